package dev.sidestep.cli;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.formats.rooms.RoomPlot;
import dev.sidestep.formats.rooms.RoomRecords;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.RoadmapView;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.rooms.RoomRoute;
import java.util.List;
import java.util.Map;

/** Routes from room to room. */
record RoomRouter(RoomPlanner planner) implements Router<RoomRoute> {
    @Override
    public void prepare() {
        planner.prepare();
    }

    @Override
    public RoadmapView roadmap() {
        return planner.roadmap();
    }

    @Override
    public boolean isThreadSafe() {
        return false;
    }

    @Override
    public RoomRoute plan(Query query) {
        return planner.plan(query.fromX(), query.fromY(), query.toX(), query.toY());
    }

    @Override
    public PathStatus status(RoomRoute route) {
        return route.status();
    }

    @Override
    public double length(RoomRoute route) {
        return route.length();
    }

    @Override
    public Map<String, Object> record(int query, RoomRoute route) {
        return RoomRecords.of(query, route);
    }

    @Override
    public void draw(SvgPlot plot, List<RoomRoute> routes) {
        RoomPlot.draw(plot, planner.map(), routes);
    }
}

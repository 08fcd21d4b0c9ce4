package dev.sidestep.cli;

import dev.sidestep.formats.paths.PathRecords;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.plot.PathPlot;
import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.path.RoadmapView;
import java.util.List;
import java.util.Map;

/** Shortest paths on the roadmap. */
record RoadmapRouter(Planner planner, double radius, int team, boolean traced) implements Router<Path> {
    @Override
    public void prepare() {
        planner.prepare(radius);
    }

    @Override
    public RoadmapView roadmap() {
        return planner.roadmap(radius);
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public Path plan(Query query) {
        PathQuery plain = PathQuery.of(query.fromX(), query.fromY(), query.toX(), query.toY())
                .radius(radius)
                .team(team);
        return planner.plan(traced ? plain.traced() : plain);
    }

    @Override
    public PathStatus status(Path path) {
        return path.status();
    }

    @Override
    public double length(Path path) {
        return path.length();
    }

    @Override
    public Map<String, Object> record(int query, Path path) {
        return PathRecords.of(query, path);
    }

    @Override
    public void draw(SvgPlot plot, List<Path> paths) {
        plot.world(planner.world());
        PathPlot.draw(plot, roadmap(), paths);
    }
}

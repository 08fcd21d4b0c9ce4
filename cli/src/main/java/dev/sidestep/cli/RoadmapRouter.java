package dev.sidestep.cli;

import dev.sidestep.formats.Heights;
import dev.sidestep.formats.paths.PathRecords;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.plot.PathPlot;
import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.path.Obstruction;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.path.RoadmapView;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
        return planner.plan(traced ? plain(query).traced() : plain(query));
    }

    @Nullable
    Obstruction explain(Query query) {
        return planner.explain(plain(query));
    }

    private PathQuery plain(Query query) {
        return PathQuery.of(
                        spot(query.fromX(), query.fromY(), query.fromZ()), spot(query.toX(), query.toY(), query.toZ()))
                .radius(radius)
                .team(team);
    }

    /** For a point on no floor, one beyond the border, which is as blocked. */
    private Spot spot(double x, double y, double z) {
        Spot spot = Heights.spotIfAny(planner.world(), x, y, z);
        return spot != null ? spot : new Spot(0, planner.world().bounds().minX() - radius, y);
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
        return PathRecords.of(query, path, planner.world().hasFloors());
    }

    @Override
    public void draw(SvgPlot plot, List<Path> paths) {
        plot.world(planner.world());
        PathPlot.draw(plot, roadmap(), paths);
    }
}

package dev.sidestep.workbench.tools;

import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.Wall;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what is under the cursor. On floors, only what lies on the cursor's own is. */
record Picker(Guide guide, Spot at) {
    /** In a larger crowd goals lie everywhere, and no box could start between them. */
    private static final int MOST_GOALS = 200;

    /** The index in the frame of the agent there, or -1. */
    int agent(Frame frame) {
        Camera camera = guide.desk().camera();
        return nearest(
                frame,
                i -> guide.desk().playback().scene().shows(frame.floor(i)) && isLevel(frame.spot(i))
                        // Seen slantwise, an agent stands up from its place.
                        ? distance(frame.spot(i)) - frame.radius(i) * (1 + 0.9 * Math.tan(camera.tilt()))
                        : Double.POSITIVE_INFINITY);
    }

    /** The same for the agent whose goal is drawn there. */
    int goal(Frame frame) {
        boolean showsAll = guide.desk().playback().scene().layers().contains(Layer.GOALS) && frame.size() <= MOST_GOALS;
        int inspected = guide.desk().selection().inspected(frame);
        return nearest(
                frame,
                i -> frame.hasGoal(i) && (showsAll || i == inspected) && isLevel(frame.goal(i))
                        ? distance(frame.goal(i)) - 0.7 * frame.radius(i)
                        : Double.POSITIVE_INFINITY);
    }

    private int nearest(Frame frame, IntToDoubleFunction gapTo) {
        int nearest = -1;
        double least = guide.reach();
        for (int i = 0; i < frame.size(); i++) {
            double gap = gapTo.applyAsDouble(i);
            if (gap < least) {
                least = gap;
                nearest = i;
            }
        }
        return nearest;
    }

    /** The newest obstacle there. A map's own belong to its file, which a scenario cannot change. */
    @Nullable
    Obstacle obstacle(LiveRun run) {
        MapSource map = run.simulation().scenario().world().map();
        List<Shape> fixed = map == null ? List.of() : map.loaded().shapes();
        return newest(
                run.simulation().world().obstacles(),
                obstacle -> obstacle.floor() == at.floor()
                        && touches(obstacle.shape())
                        && !fixed.contains(obstacle.shape()));
    }

    @Nullable
    Area area(LiveRun run) {
        return newest(run.simulation().world().areas(), area -> area.floor() == at.floor() && touches(area.shape()));
    }

    /** The same for a link that has an end there. */
    @Nullable
    Link link(LiveRun run) {
        MapSource map = run.simulation().scenario().world().map();
        List<LinkSpec> fixed = map == null ? List.of() : map.loaded().links();
        return newest(
                run.simulation().world().links(),
                link -> ((link.fromFloor() == at.floor() && touches(link.spec().from()))
                                || (link.toFloor() == at.floor()
                                        && touches(link.spec().to())))
                        && fixed.stream().noneMatch(spec -> Stage.haveSameEnds(spec, link.spec())));
    }

    private static <T> @Nullable T newest(List<T> things, Predicate<T> isThere) {
        return things.stream().filter(isThere).reduce((older, newer) -> newer).orElse(null);
    }

    private boolean touches(Shape shape) {
        return shape instanceof Wall wall ? touches(wall.points()) : shape.contains(at.x(), at.y());
    }

    private boolean touches(double[] xy) {
        return IntStream.range(0, xy.length / 2 - 1)
                .anyMatch(i -> Line2D.ptSegDist(xy[2 * i], xy[2 * i + 1], xy[2 * i + 2], xy[2 * i + 3], at.x(), at.y())
                        <= guide.reach());
    }

    private double distance(Spot other) {
        return Math.hypot(other.x() - at.x(), other.y() - at.y());
    }

    private boolean isLevel(Spot other) {
        return other.floor() == at.floor()
                || guide.levels().walk(at, other.x(), other.y()).floor() == other.floor();
    }
}

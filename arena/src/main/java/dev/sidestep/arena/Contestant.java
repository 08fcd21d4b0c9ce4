package dev.sidestep.arena;

import dev.sidestep.steering.Body;
import dev.sidestep.steering.Insight;
import dev.sidestep.steering.Others;
import dev.sidestep.steering.Vision;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * One body in the arena after a tick, in the world's units.
 *
 * @param heading radians, counter-clockwise from +x
 * @param marks the debug points that it sent in that tick, as x0, y0, x1, y1 and so on
 */
public record Contestant(String name, double x, double y, double heading, double radius, List<Double> marks) {
    public Contestant {
        marks = List.copyOf(marks);
    }

    /** What it sees of the world and of the others, for drawing. */
    public Insight.Cone cone(World world, List<Contestant> everyone) {
        List<Body> others = new ArrayList<>();
        for (Contestant other : everyone) {
            if (!other.equals(this)) {
                others.add(other.body().id(others.size() + 1));
            }
        }
        double range = Stock.VISION_RADIUS * radius / Stock.RADIUS;
        return new Vision()
                .look(world, Others.of(others), body(), range, Stock.VISION_ANGLE)
                .cone();
    }

    private Body body() {
        return new Body().position(x, y).heading(heading).size(radius);
    }
}

package dev.sidestep.steering;

import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;

/** Bodies steered without a crowd: all decide from the same state, then all move. */
final class Troupe {
    final World world;
    final List<Body> bodies = new ArrayList<>();
    final Pilot pilot;
    private final List<Body> before = new ArrayList<>();
    private final List<Behavior> behaviors = new ArrayList<>();
    private final List<double[]> memories = new ArrayList<>();
    private final long seed;

    Troupe(World world, long seed) {
        this.world = world;
        this.seed = seed;
        pilot = new Pilot(world, Others.of(before));
    }

    static World openField() {
        return World.builder().bounds(-1e5, -1e5, 1e5, 1e5).build();
    }

    static Troupe inTheOpen() {
        return new Troupe(openField(), 1);
    }

    /** Keeps whatever velocity the body has. */
    static Behavior coasting() {
        return (situation, wanted) -> {
            wanted.set(situation.self().velocityX(), situation.self().velocityY());
            return true;
        };
    }

    static Body moving(double x, double y, double heading, double speed) {
        return new Body()
                .position(x, y)
                .heading(heading)
                .velocity(speed * Math.cos(heading), speed * Math.sin(heading));
    }

    static double speed(Body body) {
        return Math.hypot(body.velocityX(), body.velocityY());
    }

    static double distance(Body a, Body b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    static double degreesBetween(double a, double b) {
        return Math.toDegrees(Math.abs(Math.IEEEremainder(a - b, 2 * Math.PI)));
    }

    Body add(Body body, Behavior behavior) {
        bodies.add(body.id(bodies.size()));
        before.add(new Body().set(body));
        behaviors.add(behavior);
        memories.add(Pilot.newMemory(behavior, seed, body.id()));
        return body;
    }

    void step(double seconds) {
        freeze();
        for (int i = 0; i < bodies.size(); i++) {
            pilot.steer(behaviors.get(i), bodies.get(i), memories.get(i), seconds);
            bodies.get(i).advance(seconds);
        }
    }

    /** Steps at 60 Hz, and runs the check after each step. */
    void run(double seconds, Runnable check) {
        for (int step = 0; step < Math.round(60 * seconds); step++) {
            step(1.0 / 60);
            check.run();
        }
    }

    void run(double seconds) {
        run(seconds, () -> {});
    }

    Insight inspect(Body body) {
        freeze();
        return pilot.inspect(behaviors.get(body.id()), body, memories.get(body.id()), 1.0 / 60);
    }

    private void freeze() {
        for (int i = 0; i < bodies.size(); i++) {
            before.get(i).set(bodies.get(i));
        }
    }
}

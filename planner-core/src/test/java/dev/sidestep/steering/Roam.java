package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Bodies let loose with no guard in a random, cluttered room, and how well they did. */
record Roam(double touching, double briskness, int leastGround, double leastClearance, double zigzag) {
    static Roam of(Behavior behavior, Body model, int count, double timestep, double seconds, long seed) {
        Random random = new Random(seed);
        double radius = model.radius();
        Troupe troupe = new Troupe(room(random, 4 * radius), seed);
        while (troupe.bodies.size() < count) {
            Body body = new Body()
                    .set(model)
                    .position(radius * random.nextDouble(-56, 56), radius * random.nextDouble(-36, 36))
                    .heading(random.nextDouble(-3, 3));
            if (troupe.world.isFree(body.x(), body.y(), radius)
                    && troupe.bodies.stream().allMatch(other -> Troupe.distance(body, other) > 2 * radius)) {
                troupe.add(body, behavior);
            }
        }
        return watch(troupe, timestep, (int) (seconds / timestep));
    }

    static World room(Random random, double unit) {
        World.Builder room = World.builder().bounds(-14 * unit, -9 * unit, 14 * unit, 9 * unit);
        for (int i = 0; i < 14; i++) {
            double x = unit * random.nextDouble(-11, 11);
            double y = unit * random.nextDouble(-6, 6);
            double dx = unit * random.nextDouble(-2, 2);
            double dy = unit * random.nextDouble(0.5, 2);
            switch (i % 7) {
                case 0 -> room.wall(x, y, x + dx, y + dy);
                case 1 -> room.polygon(x, y, x + dx, y + dy, x + dx - dy / 2, y + dy + dx / 2);
                case 2, 3 -> room.circle(x, y, dy / 2);
                default -> room.circle(x, y, 0.05 * unit);
            }
        }
        return room.build();
    }

    private static Roam watch(Troupe troupe, double timestep, int steps) {
        int count = troupe.bodies.size();
        List<Set<Long>> ground =
                Stream.<Set<Long>>generate(HashSet::new).limit(count).toList();
        double[] headings = new double[count];
        double[] turns = new double[count];
        double touches = 0;
        double pace = 0;
        double zigzags = 0;
        double clearance = Double.POSITIVE_INFINITY;
        for (int step = 0; step < steps; step++) {
            troupe.step(timestep);
            for (Body body : troupe.bodies) {
                double radius = body.radius();
                for (Body other : troupe.bodies) {
                    double apart = Planar.length(body.x() - other.x(), body.y() - other.y());
                    touches += other != body && apart < 2 * radius * 0.999 ? 1 : 0;
                }
                double fromX = body.x() - body.velocityX() * timestep;
                double fromY = body.y() - body.velocityY() * timestep;
                boolean clear = troupe.world.isClear(fromX, fromY, body.x(), body.y(), radius * 0.9999);
                clearance = Math.min(clearance, clear ? troupe.world.clearance(body.x(), body.y()) / radius : 0);
                pace += Troupe.speed(body) / body.speed();
                ground.get(body.id())
                        .add(1000 * Math.round(body.x() / (8 * radius)) + Math.round(body.y() / (8 * radius)));
                double turn = Trig.wrap(body.heading() - headings[body.id()]);
                turn = Math.abs(turn) > Math.PI / 6 && Troupe.speed(body) > 0.3 * body.speed() ? turn : 0;
                zigzags += turn * turns[body.id()] < 0 ? 1 : 0;
                turns[body.id()] = turn;
                headings[body.id()] = body.heading();
            }
        }
        double moves = (double) steps * count;
        int leastGround = ground.stream().mapToInt(Set::size).min().orElseThrow();
        return new Roam(touches / moves, pace / moves, leastGround, clearance, zigzags / moves);
    }
}

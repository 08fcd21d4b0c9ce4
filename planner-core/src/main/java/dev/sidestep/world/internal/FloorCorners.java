package dev.sidestep.world.internal;

import dev.sidestep.geometry.Trig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the corners of the floors' walls that paths can bend round. The two walls of one may be on different floors. */
final class FloorCorners {
    private FloorCorners() {}

    /** See {@link Corners}. */
    record WallCorner(double x, double y, double firstAngle, double sweep, int floor) {}

    static List<WallCorner> of(Floors floors) {
        Map<List<Double>, List<Edge>> byStart = new HashMap<>();
        for (Edge wall : floors.walls()) {
            byStart.computeIfAbsent(List.of(wall.ax(), wall.ay()), start -> new ArrayList<>())
                    .add(wall);
        }
        List<WallCorner> corners = new ArrayList<>();
        for (Edge wall : floors.walls()) {
            // The ground is on the left, so the wall that bounds it next is the one that turns most that way.
            double turn = byStart.getOrDefault(List.of(wall.bx(), wall.by()), List.of()).stream()
                    .filter(next -> floors.join(wall.floor(), next.floor(), wall.bx(), wall.by()))
                    .mapToDouble(next -> leftTurn(wall, next))
                    .max()
                    .orElse(0);
            if (turn < -Outliner.STRAIGHT) {
                double firstAngle = StrictMath.atan2(wall.bx() - wall.ax(), wall.ay() - wall.by()) + turn;
                double x = wall.bx() + floors.margin * Trig.cos(firstAngle - turn / 2);
                double y = wall.by() + floors.margin * Trig.sin(firstAngle - turn / 2);
                int floor = IntStream.range(0, floors.count())
                        .filter(other ->
                                floors.holds(other, x, y) && floors.join(wall.floor(), other, wall.bx(), wall.by()))
                        .findFirst()
                        .orElse(wall.floor());
                corners.add(new WallCorner(wall.bx(), wall.by(), firstAngle, -turn, floor));
            }
        }
        return corners;
    }

    /** In radians. Going back the same way is round the end of a thin wall, and so a turn to the right. */
    private static double leftTurn(Edge in, Edge out) {
        double turn = StrictMath.atan2(-in.outside(out.bx(), out.by()), in.along(out.bx(), out.by()) - in.length());
        return turn > Math.PI - Outliner.STRAIGHT ? -Math.PI : turn;
    }
}

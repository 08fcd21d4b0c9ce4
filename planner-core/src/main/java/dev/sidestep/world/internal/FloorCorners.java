package dev.sidestep.world.internal;

import dev.sidestep.world.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the corners of the floors' walls that paths can bend round. The two walls of one may be on different floors. */
final class FloorCorners {
    final List<WallCorner> corners = new ArrayList<>();

    /**
     * Where ground winds more than once round a corner, its walls pass under that ground. They do not count there, so the corner
     * needs a post of its own on each floor.
     */
    final List<Spot> posts = new ArrayList<>();

    /** See {@link Corners}. */
    record WallCorner(double x, double y, double firstAngle, double sweep, int floor) {}

    /** The ground that one floor has at a corner, up to an angle that runs clockwise from the wall that leads there. */
    private record Wedge(int floor, double end) {}

    FloorCorners(List<Edge> edges) {
        Map<Spot, List<Edge>> byStart = new HashMap<>();
        for (Edge edge : edges) {
            byStart.computeIfAbsent(new Spot(edge.floor(), edge.ax(), edge.ay()), start -> new ArrayList<>())
                    .add(edge);
        }
        for (Edge edge : edges) {
            if (edge.beyond() == Edge.WALL) {
                addCorners(edge, wedgesAfter(edge, byStart));
            }
        }
    }

    /** Goes round a wall's end, over the seams there, to the next wall. On a stair that can be more than a whole turn. */
    private static List<Wedge> wedgesAfter(Edge wall, Map<Spot, List<Edge>> byStart) {
        List<Wedge> wedges = new ArrayList<>();
        Set<Edge> crossed = new HashSet<>();
        double angle = 0;
        for (Edge in = wall; in.floor() != Edge.WALL && crossed.add(in); ) {
            Edge from = in;
            // The ground is on the left, so the edge that bounds it next is the one that turns most that way.
            Edge out = byStart.getOrDefault(new Spot(in.floor(), in.bx(), in.by()), List.of(wall)).stream()
                    .max(Comparator.comparingDouble(next -> leftTurn(from, next)))
                    .get();
            angle += Math.PI - leftTurn(in, out);
            wedges.add(new Wedge(in.floor(), angle));
            in = out.reversed();
        }
        return wedges;
    }

    /** None sweeps over half a turn, so all that it faces is in line with the floor in its middle. */
    private void addCorners(Edge wall, List<Wedge> wedges) {
        double sweep = wedges.get(wedges.size() - 1).end - Math.PI;
        double normal = StrictMath.atan2(wall.bx() - wall.ax(), wall.ay() - wall.by());
        int parts = (int) Math.ceil((sweep - Outliner.STRAIGHT) / Math.PI);
        if (parts > 1) {
            wedges.forEach(wedge -> posts.add(new Spot(wedge.floor, wall.bx(), wall.by())));
        }
        for (int part = 0; part < parts; part++) {
            double middle = Math.PI / 2 + (part + 0.5) * sweep / parts;
            int floor = wedges.stream()
                    .filter(wedge -> wedge.end >= middle)
                    .findFirst()
                    .get()
                    .floor;
            corners.add(
                    new WallCorner(wall.bx(), wall.by(), normal - (part + 1) * sweep / parts, sweep / parts, floor));
        }
    }

    /** In radians. Going back the same way is round the end of a thin wall, and so a turn to the right. */
    private static double leftTurn(Edge in, Edge out) {
        double turn = StrictMath.atan2(-in.outside(out.bx(), out.by()), in.along(out.bx(), out.by()) - in.length());
        return turn > Math.PI - Outliner.STRAIGHT ? -Math.PI : turn;
    }
}

package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Seam;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Cuts the floors' outlines into walls and seams. Corners that are all but one point become one, so that edges meet
 * exactly and no ray can slip between them.
 */
public final class Stitching {
    /** A share of the world's size. Drawings that were turned, and rounded, still fit together. */
    private static final double TOLERANCE = 1e-6;

    /** A share of the floors' size: heights that differ by less are one. */
    private static final double SAME_HEIGHT = 1e-3;

    private final FloorPlan plan;
    private final double size;
    final double tolerance;
    private final PointTree corners;
    private final IntList near = new IntList();
    private final List<List<Edge>> outlines = new ArrayList<>();

    /** For each edge of the outlines, the seams on it. */
    private final Map<Edge, List<Edge>> cuts = new HashMap<>();

    public Stitching(FloorPlan plan) {
        this.plan = plan;
        Bounds box = plan.bounds();
        size = box.width() + box.height();
        tolerance = TOLERANCE * size;
        corners = new PointTree(Boxes.middleX(box), Boxes.middleY(box), size / 2);
        for (FloorSpec floor : plan.floors()) {
            List<Edge> outline = new ArrayList<>();
            for (Polygon part : floor.ground()) {
                int first = outline.size();
                addRing(part.outline(), 1, outline);
                requireApart(outline.subList(first, outline.size()), floor.ground());
                part.holes().forEach(hole -> addRing(hole, -1, outline));
            }
            outlines.add(outline);
        }
    }

    /** Tries a point just inside each edge. */
    private void requireApart(List<Edge> edges, List<Polygon> ground) {
        for (Edge edge : ground.size() > 1 ? edges : List.<Edge>of()) {
            double inset = 4 * tolerance / edge.length();
            double x = (edge.ax() + edge.bx()) / 2 - inset * (edge.by() - edge.ay());
            double y = (edge.ay() + edge.by()) / 2 + inset * (edge.bx() - edge.ax());
            if (ground.stream().filter(other -> other.contains(x, y)).count() > 1) {
                throw new IllegalArgumentException(plan.describe(edge.floor()) + " overlaps itself at (" + x + ", " + y
                        + "); ground that lies over other ground needs a floor of its own");
            }
        }
    }

    private void addRing(double[] xy, int groundInside, List<Edge> outline) {
        boolean isForward = Outliner.doubleArea(xy) * groundInside > 0;
        for (int at = 0; at < xy.length; at += 2) {
            int next = (at + 2) % xy.length;
            int from = isForward ? at : next;
            int to = isForward ? next : at;
            Edge edge = snapped(xy[from], xy[from + 1], xy[to], xy[to + 1], outlines.size());
            if (edge.length() > 0) {
                outline.add(edge);
            }
        }
    }

    private Edge snapped(double ax, double ay, double bx, double by, int floor) {
        int a = corner(ax, ay);
        int b = corner(bx, by);
        return new Edge(corners.x(a), corners.y(a), corners.x(b), corners.y(b), floor, Edge.WALL);
    }

    private int corner(double x, double y) {
        corners.collect(x, y, x, y, tolerance, near);
        if (near.isEmpty()) {
            corners.add(corners.size(), x + 0.0, y + 0.0);
            return corners.size() - 1;
        }
        near.sort();
        return near.get(0);
    }

    /** The seams along all the edges that two floors share at one height. */
    public List<Seam> sharedEdges(int first, int second) {
        List<Seam> seams = shared(outline(first), outline(second)).stream()
                .map(SharedEdge::seam)
                .filter(edge ->
                        isLevel(first, second, edge.ax(), edge.ay()) && isLevel(first, second, edge.bx(), edge.by()))
                .map(edge -> new Seam(first, second, edge.ax(), edge.ay(), edge.bx(), edge.by()))
                .collect(toList());
        if (seams.isEmpty()) {
            throw new IllegalArgumentException(plan.describe(first) + " and " + plan.describe(second)
                    + " share no edge at one height. A stair within a room needs a hole in the room's ground;"
                    + " for a step between heights, give the seam's two ends");
        }
        return seams;
    }

    private boolean isLevel(int first, int second, double x, double y) {
        return Math.abs(plan.floors().get(first).relief().at(x, y)
                        - plan.floors().get(second).relief().at(x, y))
                <= SAME_HEIGHT * size;
    }

    private List<Edge> outline(int floor) {
        return outlines.get(Checks.between("a seam's floor", floor, 0, outlines.size() - 1));
    }

    /** A stretch that an edge of each of two floors has in common. */
    private record SharedEdge(Edge seam, Edge ofFirst, Edge ofSecond) {}

    private List<SharedEdge> shared(List<Edge> first, List<Edge> second) {
        List<SharedEdge> joints = new ArrayList<>();
        for (Edge one : first) {
            for (Edge other : second) {
                Edge part = one.within(other, tolerance);
                if (part != null && one.along(other.ax(), other.ay()) > one.along(other.bx(), other.by())) {
                    joints.add(new SharedEdge(part, one, other));
                }
            }
        }
        return joints;
    }

    private void cut(Seam seam) {
        Edge line = snapped(seam.ax(), seam.ay(), seam.bx(), seam.by(), seam.first());
        double covered = 0;
        for (SharedEdge joint : shared(along(line, seam.first()), along(line, seam.second()))) {
            Edge part = joint.seam.within(line, tolerance);
            if (part != null) {
                Edge outward = new Edge(part.ax(), part.ay(), part.bx(), part.by(), seam.first(), seam.second());
                cut(joint.ofFirst, outward, seam);
                cut(joint.ofSecond, outward.reversed(), seam);
                covered += part.length();
            }
        }
        if (covered == 0 || covered < line.length() - 4 * tolerance) {
            throw refusal(
                    seam,
                    "does not lie along the edges of both, with one on each side."
                            + " A stair within a room needs a hole in the room's ground");
        }
    }

    private List<Edge> along(Edge line, int floor) {
        return outline(floor).stream()
                .filter(edge -> edge.within(line, tolerance) != null)
                .collect(toList());
    }

    private void cut(Edge edge, Edge part, Seam seam) {
        List<Edge> parts = cuts.computeIfAbsent(edge, uncut -> new ArrayList<>());
        if (parts.stream().anyMatch(other -> other.within(part, tolerance) != null)) {
            throw refusal(seam, "overlaps another seam of " + plan.describe(edge.floor()));
        }
        parts.add(part);
    }

    private IllegalArgumentException refusal(Seam seam, String cause) {
        return new IllegalArgumentException("the seam from (" + seam.ax() + ", " + seam.ay() + ") to (" + seam.bx()
                + ", " + seam.by() + "), between " + plan.describe(seam.first()) + " and "
                + plan.describe(seam.second()) + ", " + cause);
    }

    /** Each floor's walls and seams, in the order of its outline. Call once. */
    List<List<Edge>> edges() {
        plan.seams().forEach(this::cut);
        return outlines.stream()
                .map(outline ->
                        outline.stream().flatMap(edge -> split(edge).stream()).collect(toList()))
                .collect(toList());
    }

    private List<Edge> split(Edge edge) {
        List<Edge> seams = new ArrayList<>(cuts.getOrDefault(edge, List.of()));
        seams.sort(Comparator.comparingDouble(seam -> edge.along(seam.ax(), seam.ay())));
        List<Edge> parts = new ArrayList<>();
        double x = edge.ax();
        double y = edge.ay();
        for (Edge seam : seams) {
            parts.add(new Edge(x, y, seam.ax(), seam.ay(), edge.floor(), Edge.WALL));
            parts.add(seam);
            x = seam.bx();
            y = seam.by();
        }
        parts.add(new Edge(x, y, edge.bx(), edge.by(), edge.floor(), Edge.WALL));
        parts.removeIf(part -> part.length() == 0);
        return parts;
    }
}

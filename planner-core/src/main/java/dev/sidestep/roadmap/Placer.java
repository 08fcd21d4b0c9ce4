package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Floors;

/** Decides where a roadmap's nodes go. Each method places those that a region takes. */
final class Placer {
    /** Corner nodes stand this much further off than the band's widest agent needs. */
    private static final double MARGIN = 1.001;

    /** A path that meets a corner node's fan this much too steeply, as a sine, still counts as taut. */
    private static final double BEND_SLACK = 0.1;

    /** In the band's radii. */
    private static final double SAME_PLACE = 0.02;

    private static final int MOST_PER_CIRCLE = 24;
    static final int TRIES_PER_SAMPLE = 50;

    private final Band band;
    private final Graph graph;
    private final IntList placed;
    private final GapFinder gaps;
    private final IntList near = new IntList();
    final CornerViews views;

    /** Tells whether an edit reaches a disc; for a first build, everything does. */
    interface Scope {
        boolean reaches(double x, double y, double radius);
    }

    /** Adds each new node to {@code placed}. */
    Placer(Band band, Graph graph, IntList placed) {
        this.band = band;
        this.graph = graph;
        this.placed = placed;
        gaps = new GapFinder(band);
        views = new CornerViews(band);
    }

    /** Places the sample with this number, and tells whether the region takes it and it is free. */
    boolean sample(long seed, int number, Scope region) {
        Bounds bounds = band.terrain().bounds();
        double x = bounds.minX() + bounds.width() * Mix.unit(seed, 2L * number);
        double y = bounds.minY() + bounds.height() * Mix.unit(seed, 2L * number + 1);
        int floor = band.floors().pick(x, y, Mix.unit(~seed, number));
        return region.reaches(x, y, band.radius())
                && floor != Floors.NONE
                && add(NodeKind.SAMPLE, floor, x, y, band.on(floor).clearance(x, y)) >= 0;
    }

    /** Places the gaps of a corner, numbered as in {@link CornerViews}, and returns how many outlines it looked at. */
    int gaps(int number, Scope region) {
        int seen = gaps.search(
                views.sheetOf(number), CornerViews.cornerOf(number), region, (floor, x, y, half, axisX, axisY) -> {
                    if (!hasGap(floor, x, y, half, axisX, axisY)) {
                        graph.setAxis(add(NodeKind.GAP, floor, x, y, half), axisX, axisY);
                    }
                });
        views.store(number, gaps);
        return seen;
    }

    /** Several corners of a curve can be as near the far side as can be told, and one gap serves for them all. */
    private boolean hasGap(int floor, double x, double y, double half, double axisX, double axisY) {
        graph.collectLevel(floor, x, y, 0.01 * half, near);
        for (int i = 0; i < near.size(); i++) {
            int node = near.get(i);
            boolean isAlike = Math.abs(graph.clearance(node) - half) < 1e-4 * half
                    && Math.abs(graph.axisX(node) * axisY - graph.axisY(node) * axisX) < 0.02;
            if (graph.kind(node) == NodeKind.GAP
                    && (isAlike || Planar.length(graph.x(node) - x, graph.y(node) - y) <= 1e-4 * half)) {
                return true;
            }
        }
        return false;
    }

    /** A ridge or summit within {@code range} of the point, or -1. */
    int skeletonNear(int floor, double x, double y, double range) {
        graph.collectLevel(floor, x, y, range, near);
        for (int i = 0; i < near.size(); i++) {
            NodeKind kind = graph.kind(near.get(i));
            if (kind == NodeKind.RIDGE || kind == NodeKind.SUMMIT) {
                return near.get(i);
            }
        }
        return -1;
    }

    void corner(int number, Scope region) {
        Corners corners = views.cornersOf(number);
        int corner = CornerViews.cornerOf(number);
        double radius = corners.radius(corner);
        if (region.reaches(corners.x(corner), corners.y(corner), 1.01 * radius + 2 * band.radius())) {
            fan(
                    number,
                    corners.x(corner),
                    corners.y(corner),
                    radius + band.radius() * MARGIN,
                    corners.firstAngle(corner),
                    corners.sweep(corner),
                    region);
        }
    }

    /** Places the corners of a polygon round an arc, with enough of them that none stands far off it. */
    private void fan(int corner, double x, double y, double radius, double firstAngle, double sweep, Scope region) {
        double widest = radius < 1.01 * band.radius() && sweep < 4
                ? Math.PI / 2
                : Planar.clamp(
                        2 * StrictMath.acos(radius / (radius + 0.42 * band.radius())),
                        2 * Math.PI / MOST_PER_CIRCLE,
                        Math.PI / 3);
        int count = Math.max(1, (int) Math.ceil(sweep / widest - 1e-3));
        double step = sweep / count;
        double halfCos = Trig.cos(step / 2);
        double halfSin = Trig.sin(step / 2);
        double distance = radius / halfCos;
        double slant = 1 / Math.min(1, halfSin + BEND_SLACK);
        // A neighbour's node can stand in on the steps of a picture's wall, but not round a sharp tip.
        double alike = sweep < 2 || sweep > 4 ? 0.3 : SAME_PLACE;
        double towardX = Trig.cos(firstAngle + step / 2);
        double towardY = Trig.sin(firstAngle + step / 2);
        for (int i = 0; i < count; i++) {
            if (region.reaches(x + distance * towardX, y + distance * towardY, 0)) {
                double atX = x + distance * towardX;
                double atY = y + distance * towardY;
                int node = offCorner(
                        NodeKind.CORNER,
                        views.sheetOf(corner).floorBeside(CornerViews.cornerOf(corner), atX, atY),
                        atX,
                        atY,
                        towardX,
                        towardY,
                        alike);
                if (node >= 0) {
                    graph.setAxis(node, slant * towardX, slant * towardY);
                }
            }
            double turnCos = halfCos * halfCos - halfSin * halfSin;
            double turnedX = towardX * turnCos - towardY * 2 * halfCos * halfSin;
            towardY = towardY * turnCos + towardX * 2 * halfCos * halfSin;
            towardX = turnedX;
        }
    }

    /** Adds a node and returns it, or -1 if it has no room or as good a one is within {@code alike} radii. */
    private int offCorner(NodeKind kind, int floor, double x, double y, double outX, double outY, double alike) {
        double clearance = band.on(floor).clearance(x, y);
        // Where the band's widest agent does not fit, a place nearer the corner may suit the others.
        for (int i = 0; i < 3 && kind == NodeKind.CORNER && clearance < 0.99 * band.radius(); i++) {
            double nearerX = x - 0.25 * band.radius() * outX;
            double nearerY = y - 0.25 * band.radius() * outY;
            int nearerFloor = band.floors().trace(floor, x, y, nearerX, nearerY);
            double nearer = band.on(nearerFloor).clearance(nearerX, nearerY);
            if (nearer < clearance) {
                break;
            }
            floor = nearerFloor;
            x = nearerX;
            y = nearerY;
            clearance = nearer;
        }
        graph.collectLevel(floor, x, y, alike * band.radius(), near);
        for (int i = 0; i < near.size(); i++) {
            if (graph.clearance(near.get(i)) >= Math.min(band.radius(), clearance) * 0.9999) {
                return -1;
            }
        }
        return add(kind, floor, x, y, clearance);
    }

    /** Places a node beside the border of an area. */
    void besideArea(NodeKind kind, int floor, double x, double y) {
        offCorner(kind, floor, x, y, 0, 0, SAME_PLACE);
    }

    /** Adds a node and returns it, or -1 if no agent of the band would fit there. */
    int add(NodeKind kind, int floor, double x, double y, double clearance) {
        if (clearance < band.least()) {
            return -1;
        }
        int node = graph.add(kind, floor, x, y, clearance);
        placed.add(node);
        return node;
    }
}

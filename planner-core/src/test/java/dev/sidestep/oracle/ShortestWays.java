package dev.sidestep.oracle;

import dev.sidestep.oracle.Plane.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * The true shortest ways for a disc between some points. Such a way is made of arcs round the grown
 * corners and of the tangents between them, so this tries every one of those.
 */
public final class ShortestWays {
    private static final double ARC_STEP = 0.02;

    private final Plane plane;
    private final double radius;
    private final double needed;
    private final Map<Disc, List<Stop>> stopsByDisc = new HashMap<>();
    private final List<Stop> ends = new ArrayList<>();

    private record Disc(double x, double y, double radius) {}

    private record Step(Stop to, double length) {}

    private static final class Stop {
        final List<Step> steps = new ArrayList<>(3);
        double angle;

        void join(Stop other, double length) {
            steps.add(new Step(other, length));
            other.steps.add(new Step(this, length));
        }
    }

    /** The points are pairs of x and y. */
    public ShortestWays(Plane plane, double radius, List<double[]> points) {
        this.plane = plane;
        this.radius = radius;
        needed = radius * (1 - 2e-6);
        Set<Disc> distinct = new LinkedHashSet<>();
        for (Piece piece : plane.pieces) {
            distinct.add(new Disc(piece.ax(), piece.ay(), piece.radius() + radius));
            distinct.add(new Disc(piece.bx(), piece.by(), piece.radius() + radius));
        }
        List<Disc> discs = new ArrayList<>(distinct);
        for (double[] point : points) {
            Disc end = new Disc(point[0], point[1], 0);
            ends.add(stopAt(end, 0));
            if (plane.clearance(point[0], point[1]) >= radius) {
                discs.add(end);
            }
        }
        for (int a = 0; a < discs.size(); a++) {
            for (int b = 0; b < a; b++) {
                addTangents(discs.get(a), discs.get(b));
            }
        }
        stopsByDisc.forEach(this::addArcs);
    }

    /** The length from one point to each; infinite where there is no way. */
    public double[] from(int point) {
        Map<Stop, Double> settled = new HashMap<>();
        PriorityQueue<Step> queue = new PriorityQueue<>(Comparator.comparingDouble(Step::length));
        queue.add(new Step(ends.get(point), 0));
        while (!queue.isEmpty()) {
            Step here = queue.remove();
            if (settled.putIfAbsent(here.to, here.length) == null) {
                here.to.steps.forEach(step -> queue.add(new Step(step.to, here.length + step.length)));
            }
        }
        return ends.stream()
                .mapToDouble(end -> settled.getOrDefault(end, Double.POSITIVE_INFINITY))
                .toArray();
    }

    private void addTangents(Disc a, Disc b) {
        double apart = Math.hypot(b.x - a.x, b.y - a.y);
        double toward = Math.atan2(b.y - a.y, b.x - a.x);
        for (int across = -1; across <= 1; across += 2) {
            double cosine = (a.radius - across * b.radius) / apart;
            for (int side = -1; side <= 1 && Math.abs(cosine) <= 1; side += 2) {
                double angle = toward + side * Math.acos(cosine);
                double ax = a.x + a.radius * Math.cos(angle);
                double ay = a.y + a.radius * Math.sin(angle);
                double bx = b.x + across * b.radius * Math.cos(angle);
                double by = b.y + across * b.radius * Math.sin(angle);
                if (isClear(plane.pieces, ax, ay, ax, ay) && isClear(plane.pieces, ax, ay, bx, by)) {
                    stopAt(a, angle)
                            .join(stopAt(b, across < 0 ? angle + Math.PI : angle), Math.hypot(bx - ax, by - ay));
                }
            }
        }
    }

    private Stop stopAt(Disc disc, double angle) {
        List<Stop> stops = stopsByDisc.computeIfAbsent(disc, unused -> new ArrayList<>());
        if (disc.radius > 0 || stops.isEmpty()) {
            Stop stop = new Stop();
            stop.angle = angle - 2 * Math.PI * Math.floor(angle / (2 * Math.PI));
            stops.add(stop);
        }
        return stops.get(stops.size() - 1);
    }

    private void addArcs(Disc disc, List<Stop> stops) {
        List<Piece> near = plane.pieces.stream()
                .filter(piece -> Plane.toSegment(disc.x, disc.y, piece) - piece.radius() < disc.radius + radius)
                .toList();
        stops.sort(Comparator.comparingDouble(stop -> stop.angle));
        for (int i = 0; i < stops.size() && disc.radius > 0; i++) {
            Stop next = stops.get((i + 1) % stops.size());
            double from = stops.get(i).angle;
            double to = next.angle + (i + 1 == stops.size() ? 2 * Math.PI : 0);
            boolean clear = true;
            for (double angle = from; angle < to && clear; angle += ARC_STEP * Math.sqrt(radius / disc.radius)) {
                double x = disc.x + disc.radius * Math.cos(angle);
                double y = disc.y + disc.radius * Math.sin(angle);
                clear = isClear(near, x, y, x, y);
            }
            if (clear) {
                stops.get(i).join(next, (to - from) * disc.radius);
            }
        }
    }

    private boolean isClear(List<Piece> pieces, double ax, double ay, double bx, double by) {
        double minX = Math.min(ax, bx) - radius;
        double maxX = Math.max(ax, bx) + radius;
        double minY = Math.min(ay, by) - radius;
        double maxY = Math.max(ay, by) + radius;
        for (Piece piece : pieces) {
            boolean apart = piece.radius() == 0
                    && ((piece.ax() < minX && piece.bx() < minX)
                            || (piece.ax() > maxX && piece.bx() > maxX)
                            || (piece.ay() < minY && piece.by() < minY)
                            || (piece.ay() > maxY && piece.by() > maxY));
            if (!apart && Plane.distance(piece, ax, ay, bx, by) < needed) {
                return false;
            }
        }
        return true;
    }
}

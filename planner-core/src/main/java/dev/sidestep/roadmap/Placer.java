package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Outliner;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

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
    private static final int NODES_PER_AREA = 32;

    private final Band band;
    private final Graph graph;
    private final IntList placed;
    private final GapFinder gaps;
    private final IntList near = new IntList();
    /** One for each of the terrain's sheets. */
    private final CornerViews[] views;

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
        views = new CornerViews[band.terrain().sheetCount()];
        Arrays.setAll(views, sheet -> new CornerViews(band.corners(sheet), band.mask(sheet)));
    }

    /** Draws samples until {@code wanted} are free or {@code tries} are drawn, and returns how many were drawn. */
    int samples(long seed, int wanted, int tries, Scope region) {
        Bounds bounds = band.terrain().bounds();
        int drawn = 0;
        for (int found = 0; found < wanted && drawn < Math.min(tries, (long) TRIES_PER_SAMPLE * wanted); drawn++) {
            double x = bounds.minX() + bounds.width() * Mix.unit(seed, 2L * drawn);
            double y = bounds.minY() + bounds.height() * Mix.unit(seed, 2L * drawn + 1);
            if (region.reaches(x, y, band.radius()) && add(NodeKind.SAMPLE, x, y, band.clearance(x, y)) >= 0) {
                found++;
            }
        }
        return drawn;
    }

    /** Looks for the gaps of every corner, or, after edits, of those that they can matter to. */
    void gaps(Scope region, @Nullable Repair edits) {
        GapFinder.Gaps sink = (x, y, half, axisX, axisY) -> {
            if (skeletonNear(x, y, 1e-4 * half, true) < 0) {
                graph.setAxis(add(NodeKind.GAP, x, y, half), axisX, axisY);
            }
        };
        for (CornerViews sheet : views) {
            sheet.findGaps(gaps, region, edits, sink);
        }
    }

    /** A node of the skeleton within {@code range} of the point, or -1. */
    int skeletonNear(double x, double y, double range, boolean gapsOnly) {
        graph.tree().collect(x, y, x, y, range, near);
        for (int i = 0; i < near.size(); i++) {
            NodeKind kind = graph.kind(near.get(i));
            if (gapsOnly ? kind == NodeKind.GAP : kind == NodeKind.RIDGE || kind == NodeKind.SUMMIT) {
                return near.get(i);
            }
        }
        return -1;
    }

    void corners(Scope region, @Nullable Repair edits) {
        for (int sheet = 0; sheet < views.length; sheet++) {
            corners(band.corners(sheet), band.mask(sheet), views[sheet].near(edits), region);
        }
    }

    private void corners(Corners corners, long mask, BitSet affected, Scope region) {
        for (int corner = affected.nextSetBit(0); corner >= 0; corner = affected.nextSetBit(corner + 1)) {
            if (!corners.blocks(corner, mask)) {
                continue;
            }
            double radius = corners.radius(corner);
            if (region.reaches(corners.x(corner), corners.y(corner), 1.01 * radius + 2 * band.radius())) {
                fan(
                        NodeKind.CORNER,
                        corners.x(corner),
                        corners.y(corner),
                        radius + band.radius() * MARGIN,
                        corners.firstAngle(corner),
                        corners.sweep(corner),
                        region);
            }
        }
    }

    /** Places the corners of a polygon round an arc, with enough of them that none stands far off it. */
    private void fan(NodeKind kind, double x, double y, double radius, double firstAngle, double sweep, Scope region) {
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
        double alike = kind == NodeKind.CORNER && (sweep < 2 || sweep > 4) ? 0.3 : SAME_PLACE;
        double towardX = Trig.cos(firstAngle + step / 2);
        double towardY = Trig.sin(firstAngle + step / 2);
        for (int i = 0; i < count; i++) {
            if (region.reaches(x + distance * towardX, y + distance * towardY, 0)) {
                int node = offCorner(kind, x + distance * towardX, y + distance * towardY, towardX, towardY, alike);
                if (node >= 0 && kind == NodeKind.CORNER) {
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
    private int offCorner(NodeKind kind, double x, double y, double outX, double outY, double alike) {
        double clearance = band.clearance(x, y);
        // Where the band's widest agent does not fit, a place nearer the corner may suit the others.
        for (int i = 0; i < 3 && kind == NodeKind.CORNER && clearance < 0.99 * band.radius(); i++) {
            double nearerX = x - 0.25 * band.radius() * outX;
            double nearerY = y - 0.25 * band.radius() * outY;
            double nearer = band.clearance(nearerX, nearerY);
            if (nearer < clearance) {
                break;
            }
            x = nearerX;
            y = nearerY;
            clearance = nearer;
        }
        graph.tree().collect(x, y, x, y, alike * band.radius(), near);
        for (int i = 0; i < near.size(); i++) {
            if (graph.clearance(near.get(i)) >= Math.min(band.radius(), clearance) * 0.9999) {
                return -1;
            }
        }
        return add(kind, x, y, clearance);
    }

    /** Lines the border of each area that has a cost with nodes, on both sides. */
    void areas(Scope region) {
        double off = 0.05 * band.radius();
        for (Shape shape : band.terrain().costs().shapes()) {
            double spacing = Math.max(
                    2 * band.radius(),
                    2 * (shape.bounds().width() + shape.bounds().height()) / NODES_PER_AREA);
            Outliner.trace(shape, new Outliner.Parts() {
                @Override
                public void piece(double ax, double ay, double bx, double by, double radius) {
                    double length = Planar.length(bx - ax, by - ay);
                    int count = (int) Math.ceil(length / spacing);
                    for (int i = 0; i < 2 * count; i++) {
                        double share = ((i >> 1) + 0.5) / count;
                        double side = (i % 2 == 0 ? off : -off) / length;
                        double x = ax + share * (bx - ax) + side * (ay - by);
                        double y = ay + share * (by - ay) + side * (bx - ax);
                        if (region.reaches(x, y, 0)) {
                            offCorner(NodeKind.AREA_SIDE, x, y, 0, 0, SAME_PLACE);
                        }
                    }
                }

                @Override
                public void corner(double x, double y, double radius, double firstAngle, double sweep) {
                    fan(NodeKind.AREA_CORNER, x, y, radius + off, firstAngle, sweep, region);
                }
            });
        }
    }

    /** Adds a node and returns it, or -1 if no agent of the band would fit there. */
    int add(NodeKind kind, double x, double y, double clearance) {
        if (clearance < band.least()) {
            return -1;
        }
        int node = graph.add(kind, x, y, clearance);
        placed.add(node);
        return node;
    }

    CornerViews views(int sheet) {
        return views[sheet];
    }
}

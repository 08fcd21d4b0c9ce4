package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Outliner;
import java.util.Arrays;

/** Decides where a roadmap's nodes go. Each method places those that a region takes. */
final class Placer {
    /** Corner nodes stand this much further off than the band's widest agent needs. */
    private static final double MARGIN = 1.001;

    private static final int MOST_PER_CIRCLE = 24;
    static final int TRIES_PER_SAMPLE = 50;
    private static final int NODES_PER_AREA = 32;

    private final Band band;
    private final Graph graph;
    private final IntList placed;
    private final GapFinder gaps;
    private final IntList near = new IntList();
    private double[] gapReach = new double[0];

    /** Tells whether an edit reaches a disc; for a first build, everything does. */
    interface Region {
        boolean reaches(double x, double y, double radius);
    }

    /** Adds each new node to {@code placed}. */
    Placer(Band band, Graph graph, IntList placed) {
        this.band = band;
        this.graph = graph;
        this.placed = placed;
        gaps = new GapFinder(band);
    }

    /** Draws samples until {@code wanted} are free or {@code tries} are drawn, and returns how many were drawn. */
    int samples(long seed, int wanted, int tries, Region region) {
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

    void gaps(Region region) {
        Corners corners = band.terrain().corners();
        if (gapReach.length < corners.limit()) {
            gapReach = Arrays.copyOf(gapReach, corners.limit() + corners.limit() / 4);
        }
        GapFinder.Sink sink = (x, y, half, axisX, axisY) -> {
            if (region.reaches(x, y, half * MARGIN) && skeletonNear(x, y, 1e-4 * half, true) < 0) {
                graph.setAxis(add(NodeKind.GAP, x, y, half), axisX, axisY);
            }
        };
        for (int corner = 0; corner < corners.limit(); corner++) {
            if (corners.blocks(corner, band.team())
                    && region.reaches(corners.x(corner), corners.y(corner), gapReach[corner] + band.radius())) {
                gapReach[corner] = gaps.search(corner, sink);
            }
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

    void corners(Region region) {
        Corners corners = band.terrain().corners();
        for (int corner = 0; corner < corners.limit(); corner++) {
            if (!corners.blocks(corner, band.team())) {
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
    private void fan(NodeKind kind, double x, double y, double radius, double firstAngle, double sweep, Region region) {
        double widest = radius < 1.01 * band.radius() && sweep < 4
                ? Math.PI / 2
                : Planar.clamp(
                        2 * StrictMath.acos(radius / (radius + 0.42 * band.radius())),
                        2 * Math.PI / MOST_PER_CIRCLE,
                        Math.PI / 3);
        int count = Math.max(1, (int) Math.ceil(sweep / widest - 1e-3));
        double step = sweep / count;
        double distance = radius / StrictMath.cos(step / 2);
        for (int i = 0; i < count; i++) {
            double towardX = StrictMath.cos(firstAngle + (i + 0.5) * step);
            double towardY = StrictMath.sin(firstAngle + (i + 0.5) * step);
            if (region.reaches(x + distance * towardX, y + distance * towardY, 0)) {
                offCorner(kind, x + distance * towardX, y + distance * towardY, towardX, towardY);
            }
        }
    }

    private void offCorner(NodeKind kind, double x, double y, double outX, double outY) {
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
        graph.tree().collect(x, y, x, y, (kind == NodeKind.CORNER ? 0.3 : 0.02) * band.radius(), near);
        for (int i = 0; i < near.size(); i++) {
            if (graph.clearance(near.get(i)) >= Math.min(band.radius(), clearance) * 0.9999) {
                return;
            }
        }
        add(kind, x, y, clearance);
    }

    /** Lines the border of each area that has a cost with nodes, on both sides. */
    void areas(Region region) {
        double off = 0.05 * band.radius();
        for (Shape shape : band.terrain().costs().shapes()) {
            double spacing = Math.max(
                    2 * band.radius(),
                    2 * (shape.bounds().width() + shape.bounds().height()) / NODES_PER_AREA);
            Outliner.trace(shape, new Outliner.Sink() {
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
                            offCorner(NodeKind.AREA, x, y, 0, 0);
                        }
                    }
                }

                @Override
                public void corner(double x, double y, double radius, double firstAngle, double sweep) {
                    fan(NodeKind.AREA, x, y, radius + off, firstAngle, sweep, region);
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

    /** What is known of the corners in the {@code edited} region is out of date, and is left out. */
    void write(Encoder out, Region edited) {
        Corners corners = band.terrain().corners();
        int[] order = corners.inOrderOfPlace(band.team());
        out.writeInt(order.length);
        for (int corner : order) {
            out.writeDouble(edited.reaches(corners.x(corner), corners.y(corner), 0) ? 0 : gapReach[corner]);
        }
    }

    void read(Decoder in) {
        int[] order = band.terrain().corners().inOrderOfPlace(band.team());
        in.require(in.readInt() == order.length, "the corners do not match the world's");
        gapReach = new double[band.terrain().corners().limit()];
        for (int corner : order) {
            gapReach[corner] = in.readFinite();
        }
    }
}

package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Moves outlines off the cells and on to the walls that they stand for, so that the cells' size narrows no door. */
final class Fitter {
    /** In cells. Nearer to a nook than this, the wall that is felt may be the other one. */
    private static final double NOOK = 2;

    private final Surface surface;
    private final Feeler feeler;

    /** A point of it, and its unit direction. */
    private record Line(double x, double y, double dx, double dy) {
        static Line through(double ax, double ay, double bx, double by) {
            double length = Planar.length(bx - ax, by - ay);
            return new Line(ax, ay, (bx - ax) / length, (by - ay) / length);
        }

        double along(double px, double py) {
            return (px - x) * dx + (py - y) * dy;
        }

        /** To the right, which is off the ground. */
        double beyond(double px, double py) {
            return (px - x) * dy - (py - y) * dx;
        }

        double xAt(double along, double beyond) {
            return x + along * dx + beyond * dy;
        }

        double yAt(double along, double beyond) {
            return y + along * dy - beyond * dx;
        }

        /** Above 0 if the other turns left from this. */
        double turnTo(Line other) {
            return dx * other.dy - dy * other.dx;
        }
    }

    /** A place where the ground ends, measured from an edge. */
    private record Touch(double along, double beyond) {}

    Fitter(Surface surface, Feeler feeler) {
        this.surface = surface;
        this.feeler = feeler;
    }

    /** Slides one end of a seam along it, as far as the tiles on both sides allow. */
    void fitSeamEnd(Corner end, int tile, int across, int side) {
        double reach = Double.POSITIVE_INFINITY;
        for (int each : new int[] {tile, across}) {
            reach = feel(each, Lattice.stepX(side), 0) ? Math.min(reach, feeler.ahead) : reach;
        }
        if (Double.isFinite(reach)) {
            end.x = surface.column(tile) + 0.5 + reach * Lattice.stepX(side);
        }
    }

    private boolean feel(int tile, double aheadX, double aheadY) {
        return feeler.feel(surface.column(tile) + 0.5, surface.row(tile) + 0.5, surface.height(tile), aheadX, aheadY);
    }

    /** Moves all corners but the ends of seams. */
    void fit(Ring ring) {
        int[] starts = ring.starts();
        Line[] lines = Arrays.stream(starts)
                .mapToObj(from -> ring.step(from).isSeam() ? edge(ring, from) : fitted(ring, from))
                .toArray(Line[]::new);
        for (int i = 0; i < starts.length; i++) {
            if (!ring.endsSeam(starts[i])) {
                place(ring.corner(starts[i]), lines[Math.floorMod(i - 1, lines.length)], lines[i]);
            }
        }
    }

    private static Line edge(Ring ring, int from) {
        Corner a = ring.corner(from);
        Corner b = ring.corner(ring.next(from));
        return Line.through(a.homeX, a.homeY, b.homeX, b.homeY);
    }

    private Line fitted(Ring ring, int from) {
        int to = ring.next(from);
        Line edge = edge(ring, from);
        double length = edge.along(ring.corner(to).homeX, ring.corner(to).homeY);
        double nook = Math.min(NOOK, length / 3);
        double first = edge(ring, ring.previous(from)).turnTo(edge) > 0 ? nook : Double.NEGATIVE_INFINITY;
        double last = edge.turnTo(edge(ring, to)) > 0 ? length - nook : Double.POSITIVE_INFINITY;
        List<Touch> touches = new ArrayList<>();
        for (int index = from; index < to; index++) {
            int tile = ring.step(index).tile();
            double x = surface.column(tile) + 0.5;
            double y = surface.row(tile) + 0.5;
            double along = edge.along(x, y);
            boolean isNew = index == from || tile != ring.step(index - 1).tile();
            if (isNew && along >= first && along <= last && feel(tile, edge.dy, -edge.dx)) {
                touches.add(new Touch(along + feeler.left, edge.beyond(x, y) + feeler.ahead));
            }
        }
        return touches.isEmpty() ? edge : before(touches, edge, length);
    }

    /** Of the lines that have all the touches beyond them, the one that gives up least ground. */
    private static Line before(List<Touch> touches, Line edge, double length) {
        touches.sort(Comparator.comparingDouble(Touch::along));
        List<Touch> hull = new ArrayList<>();
        for (Touch touch : touches) {
            while (hull.size() > 1 && !isBent(hull.get(hull.size() - 2), hull.get(hull.size() - 1), touch)) {
                hull.remove(hull.size() - 1);
            }
            hull.add(touch);
        }
        double atStart = touches.stream().mapToDouble(Touch::beyond).min().orElseThrow();
        double atEnd = atStart;
        for (int i = 1; i < hull.size(); i++) {
            Touch a = hull.get(i - 1);
            Touch b = hull.get(i);
            double tilt = (b.beyond - a.beyond) / (b.along - a.along);
            if (a.along <= length / 2 && b.along > length / 2 && Math.abs(tilt) * length <= Feeler.REACH) {
                atStart = a.beyond - tilt * a.along;
                atEnd = atStart + tilt * length;
            }
        }
        return Line.through(
                edge.xAt(0, atStart), edge.yAt(0, atStart), edge.xAt(length, atEnd), edge.yAt(length, atEnd));
    }

    private static boolean isBent(Touch a, Touch b, Touch c) {
        return (b.along - a.along) * (c.beyond - a.beyond) > (b.beyond - a.beyond) * (c.along - a.along);
    }

    /** Where the lines cross; or if that is far off, beside its home on the one that takes less ground. */
    private static void place(Corner corner, Line in, Line out) {
        double along = out.beyond(in.x, in.y) / -in.turnTo(out);
        Line line = in;
        if (!(Math.abs(along - in.along(corner.homeX, corner.homeY)) <= 2 * Feeler.REACH)) {
            line = in.beyond(corner.homeX, corner.homeY) > out.beyond(corner.homeX, corner.homeY) ? in : out;
            along = line.along(corner.homeX, corner.homeY);
        }
        corner.x = line.xAt(along, 0);
        corner.y = line.yAt(along, 0);
    }
}

package dev.sidestep.path.internal;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Band;
import dev.sidestep.world.internal.CostField;

/** Bends a path where it crosses the border of an area, as light bends, if that makes it cheaper. */
final class Refraction {
    private static final int HALVINGS = 8;
    private static final double LEAST_GAIN = 1e-4;

    private final CostField.Scratch scratch;
    private final PointList crossings = new PointList();
    private final double[] along = new double[2];

    Refraction(CostField.Scratch scratch) {
        this.scratch = scratch;
    }

    /** Copies the path to {@code out} with the new bends, each with the given tag, and returns how many there are. */
    int bend(Band band, double radius, PointList path, PointList out, int tag) {
        out.clear();
        out.add(path, 0);
        for (int i = 1; i < path.size(); i++) {
            slideAll(band, radius, path, i, out, tag);
            out.add(path, i);
        }
        return out.size() - path.size();
    }

    /** Each floor has borders of its own, so it takes a leg one floor at a time. */
    private void slideAll(Band band, double radius, PointList path, int to, PointList out, int tag) {
        int floor = path.floor(to - 1);
        double x = path.x(to - 1);
        double y = path.y(to - 1);
        for (double share = 0; share < 1; ) {
            share = band.floors().exitShare(floor, x, y, path.x(to), path.y(to));
            double endX = share < 1 ? x + share * (path.x(to) - x) : path.x(to);
            double endY = share < 1 ? y + share * (path.y(to) - y) : path.y(to);
            band.terrain().on(floor).costs().crossings(x, y, endX, endY, scratch, crossings);
            for (int k = 0; k < crossings.size(); k++) {
                slide(band.on(floor), radius, k, path, to, out, tag);
            }
            floor = band.floors().trace(floor, x, y, endX, endY);
            x = endX;
            y = endY;
        }
    }

    private void slide(Band band, double radius, int crossing, PointList path, int to, PointList out, int tag) {
        CostField costs = band.terrain().costs();
        double toX = path.x(to);
        double toY = path.y(to);
        int border = crossings.tag(crossing);
        double x = crossings.x(crossing);
        double y = crossings.y(crossing);
        double straight = band.terrain().on(out.lastFloor()).costs().along(out.lastX(), out.lastY(), toX, toY, scratch);
        double best = straight * (1 - LEAST_GAIN);
        boolean gained = false;
        double step = Planar.length(toX - out.lastX(), toY - out.lastY()) / 4;
        for (int trial = 0; trial < 2 * HALVINGS; trial++, step *= trial % 2 == 0 ? -0.5 : -1) {
            costs.directionOf(border, x, y, along);
            double triedX = x + step * along[0];
            double triedY = y + step * along[1];
            double cost = band.costVia(out, triedX, triedY, toX, toY, scratch);
            if (cost < best && band.joinsVia(out, triedX, triedY, path, to, radius)) {
                best = cost;
                gained = true;
                x = triedX;
                y = triedY;
            }
        }
        if (gained) {
            out.add(x, y, tag);
            band.floors().retrace(out, out.size() - 1);
        }
    }
}

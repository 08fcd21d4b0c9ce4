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
            band.terrain().costs().crossings(path.x(i - 1), path.y(i - 1), path.x(i), path.y(i), scratch, crossings);
            for (int k = 0; k < crossings.size(); k++) {
                slide(band, radius, k, path.x(i), path.y(i), out, tag);
            }
            out.add(path, i);
        }
        return out.size() - path.size();
    }

    private void slide(Band band, double radius, int crossing, double toX, double toY, PointList out, int tag) {
        CostField costs = band.terrain().costs();
        int border = crossings.tag(crossing);
        double x = crossings.x(crossing);
        double y = crossings.y(crossing);
        double straight = costs.along(out.lastX(), out.lastY(), toX, toY, scratch);
        double best = straight * (1 - LEAST_GAIN);
        boolean gained = false;
        double step = Planar.length(toX - out.lastX(), toY - out.lastY()) / 4;
        for (int trial = 0; trial < 2 * HALVINGS; trial++, step *= trial % 2 == 0 ? -0.5 : -1) {
            costs.directionOf(border, x, y, along);
            double triedX = x + step * along[0];
            double triedY = y + step * along[1];
            double cost = costs.along(out.lastX(), out.lastY(), triedX, triedY, scratch)
                    + costs.along(triedX, triedY, toX, toY, scratch);
            if (cost < best
                    && band.isClear(out.lastX(), out.lastY(), triedX, triedY, radius)
                    && band.isClear(triedX, triedY, toX, toY, radius)) {
                best = cost;
                gained = true;
                x = triedX;
                y = triedY;
            }
        }
        if (gained) {
            out.add(x, y, tag);
        }
    }
}

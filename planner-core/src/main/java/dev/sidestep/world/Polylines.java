package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.PointList;

/** What walls and polygons do alike with their flat arrays of points. */
final class Polylines {
    private Polylines() {}

    /** A copy without points that repeat the one before. */
    static double[] withoutRepeats(double[] xy) {
        PointList kept = new PointList();
        for (int i = 0; i < xy.length; i += 2) {
            if (i == 0 || xy[i] != kept.lastX() || xy[i + 1] != kept.lastY()) {
                kept.add(xy[i], xy[i + 1]);
            }
        }
        return kept.toArray();
    }

    static Bounds bounds(double[] xy) {
        double minX = xy[0];
        double minY = xy[1];
        double maxX = minX;
        double maxY = minY;
        for (int i = 2; i < xy.length; i += 2) {
            minX = Math.min(minX, xy[i]);
            maxX = Math.max(maxX, xy[i]);
            minY = Math.min(minY, xy[i + 1]);
            maxY = Math.max(maxY, xy[i + 1]);
        }
        return new Bounds(minX, minY, maxX, maxY);
    }

    static double[] translated(double[] xy, double dx, double dy) {
        double[] moved = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            moved[i] = xy[i] + dx;
            moved[i + 1] = xy[i + 1] + dy;
        }
        return Checks.points("the moved shape", moved, 1);
    }
}

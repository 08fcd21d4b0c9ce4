package dev.sidestep.mesh;

import dev.sidestep.geometry.IntList;

/** Finds on the triangles themselves where the ground ahead of a tile ends: at a wall, under a low ceiling, or at an edge. */
final class Feeler {
    /** In cells. A tile at an outline is no farther from what ends the ground there. */
    static final double REACH = 2.5;

    /** In cells. Outlines keep this far off, so that the two sides of a wall with no thickness stay apart. */
    private static final double SKIN = 0.06;

    /** Enough that the strips ahead of an outline's tiles leave no gap. */
    private static final double HALF_WIDTH = 0.5;

    private final Triangles level;
    private final Voxels voxels;
    private final Walker walker;
    private final Facet facet = new Facet();
    private final IntList near = new IntList();

    /** What {@link #feel} has found, in cells from where it started. */
    double ahead;

    double left;

    Feeler(Triangles level, Voxels voxels, Walker walker) {
        this.level = level;
        this.voxels = voxels;
        this.walker = walker;
    }

    /** Looks along a unit vector from a point of the ground, and tells whether that ends within reach. */
    boolean feel(double x, double y, double z, double aheadX, double aheadY) {
        double endX = x + REACH * aheadX;
        double endY = y + REACH * aheadY;
        voxels.collect(
                Math.min(x, endX) - HALF_WIDTH,
                Math.min(y, endY) - HALF_WIDTH,
                Math.max(x, endX) + HALF_WIDTH,
                Math.max(y, endY) + HALF_WIDTH,
                near);
        ahead = REACH;
        double groundEnd = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            int triangle = near.get(i);
            double top = level.most(triangle, 2);
            double bottom = level.least(triangle, 2);
            if (top > z + walker.climb && bottom < z + walker.headroom) {
                facet.set(level, triangle);
                facet.viewFrom(x, y, aheadX, aheadY);
                meetWall(z);
            }
            if (groundEnd < REACH
                    && voxels.isTread(triangle)
                    && top >= z - walker.climb
                    && bottom <= z + walker.climb) {
                facet.set(level, triangle);
                facet.viewFrom(x, y, aheadX, aheadY);
                if (facet.keep(1, 0, 0)
                        && facet.keep(0, -1, REACH)
                        && facet.keep(2, z - walker.climb, z + walker.climb)) {
                    facet.measure(0);
                    groundEnd = Math.max(groundEnd, facet.most);
                }
            }
        }
        if (groundEnd < ahead && groundEnd > Double.NEGATIVE_INFINITY) {
            ahead = groundEnd;
            left = 0;
        }
        boolean ends = ahead < REACH;
        ahead -= SKIN;
        return ends;
    }

    private void meetWall(double z) {
        if (facet.keep(1, -HALF_WIDTH, HALF_WIDTH)
                && facet.keep(0, 0, REACH)
                && facet.keep(2, z + walker.climb, z + walker.headroom)) {
            for (int corner = 0; corner < facet.size(); corner++) {
                if (facet.at(corner, 0) < ahead) {
                    ahead = facet.at(corner, 0);
                    left = facet.at(corner, 1);
                }
            }
        }
    }
}

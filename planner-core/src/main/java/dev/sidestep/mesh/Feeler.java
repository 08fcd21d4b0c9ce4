package dev.sidestep.mesh;

import dev.sidestep.geometry.IntList;

/**
 * Finds on the triangles themselves where the ground beside a tile ends: at a wall, under a low ceiling, or at an edge. So the
 * size of the cells narrows no door, and puts no steps in a slanted wall.
 */
final class Feeler {
    /** In cells. A tile at an outline is no farther from what ends the ground there. */
    private static final double REACH = 2.5;

    /** In cells. Outlines keep this far off, so that the two sides of a wall with no thickness stay apart. */
    private static final double SKIN = 0.08;

    private final Triangles level;
    private final Voxels voxels;
    private final Surface surface;
    private final Walker walker;
    private final Facet facet = new Facet();
    private final IntList near = new IntList();

    /** In cells from the tile's middle. */
    private double ahead;

    private double left;
    private double groundEnd;
    private double groundLeft;

    /** What {@link #feel} has found. */
    double x;

    double y;

    Feeler(Triangles level, Voxels voxels, Surface surface, Walker walker) {
        this.level = level;
        this.voxels = voxels;
        this.surface = surface;
        this.walker = walker;
    }

    /** Looks along a tile's row or column, and tells whether the ground ends within reach. */
    boolean feel(int tile, int side) {
        x = surface.column(tile) + 0.5;
        y = surface.row(tile) + 0.5;
        int dx = Lattice.stepX(side);
        int dy = Lattice.stepY(side);
        double z = surface.height(tile);
        double step = walker.step(surface.rise(tile), REACH + 1);
        double middle = (REACH - 0.5) / 2;
        double halfX = 0.5 + Math.abs(dx) * middle;
        double halfY = 0.5 + Math.abs(dy) * middle;
        voxels.collect(
                x + middle * dx - halfX,
                y + middle * dy - halfY,
                x + middle * dx + halfX,
                y + middle * dy + halfY,
                z - step,
                z + walker.headroom,
                near);
        ahead = REACH;
        groundEnd = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            int triangle = near.get(i);
            if (level.most(triangle, 2) > z + step && level.least(triangle, 2) < z + walker.headroom) {
                facet.set(level, triangle);
                facet.viewFrom(x, y, dx, dy);
                meetWall(z + step, z + walker.headroom);
            }
            if (groundEnd < REACH && voxels.isTread(triangle) && level.least(triangle, 2) <= z + step) {
                facet.set(level, triangle);
                facet.viewFrom(x, y, dx, dy);
                meetGround(z - step, z + step);
            }
        }
        if (groundEnd < ahead - SKIN && groundEnd > Double.NEGATIVE_INFINITY) {
            ahead = groundEnd;
            left = groundLeft;
        }
        x += (ahead - SKIN) * dx - left * dy;
        y += (ahead - SKIN) * dy + left * dx;
        return ahead < REACH;
    }

    /** Takes the whole width of the row, so that no post is missed, and the corner that juts out most is found exactly. */
    private boolean keep(double from, double bottom, double top) {
        return facet.keep(1, -0.5, 0.5) && facet.keep(0, from, REACH) && facet.keep(2, bottom, top);
    }

    private void meetGround(double bottom, double top) {
        if (keep(-0.5, bottom, top)) {
            for (int corner = 0; corner < facet.size(); corner++) {
                if (facet.at(corner, 0) > groundEnd
                        || (facet.at(corner, 0) == groundEnd && facet.at(corner, 1) < groundLeft)) {
                    groundEnd = facet.at(corner, 0);
                    groundLeft = facet.at(corner, 1);
                }
            }
        }
    }

    private void meetWall(double bottom, double top) {
        if (keep(0, bottom, top)) {
            for (int corner = 0; corner < facet.size(); corner++) {
                if (facet.at(corner, 0) < ahead || (facet.at(corner, 0) == ahead && facet.at(corner, 1) < left)) {
                    ahead = facet.at(corner, 0);
                    left = facet.at(corner, 1);
                }
            }
        }
    }
}

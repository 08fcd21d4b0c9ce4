package dev.sidestep.mesh;

/** The grid over a level, with an empty cell all round. Cells are numbered row after row, and heights count from the base. */
record Lattice(double originX, double originY, double base, double cell, int columns, int rows) {
    static final double ANY_SIZE = 0;

    /** By side: east, north, west and south. */
    static final int SIDES = 4;

    static final int EAST = 0;
    static final int NORTH = 1;
    static final int WEST = 2;
    static final int SOUTH = 3;

    /** In cells. Its odd part keeps walls at round coordinates off the lines, where rounding would decide their cells. */
    private static final double MARGIN = 1.37;

    /** On a longer side the world would take corners that are a tenth of a cell apart for one. */
    private static final int LONGEST_SIDE = 16_384;

    private static final double USUAL_CELL = 0.1;
    private static final double COARSEST_CELL = 0.25;
    private static final double COARSENING = 1.1;

    /** @throws IllegalArgumentException if there would be too many cells or voxels */
    static Lattice over(Triangles level, Walker walker, double cellSize) {
        double area = 0;
        double girth = 0;
        for (int triangle = 0; triangle < level.count(); triangle++) {
            area += Math.abs(level.normal(triangle, 2)) / 2;
            girth += level.most(triangle, 0)
                    - level.least(triangle, 0)
                    + level.most(triangle, 1)
                    - level.least(triangle, 1);
        }
        double coarsest = cellSize == ANY_SIZE ? COARSEST_CELL * walker.height : cellSize;
        for (double cell = cellSize == ANY_SIZE ? USUAL_CELL * walker.height : cellSize;
                ;
                cell = Math.min(coarsest, cell * COARSENING)) {
            double columns = Math.floor(level.extent(0) / cell + MARGIN) + 2;
            double rows = Math.floor(level.extent(1) / cell + MARGIN) + 2;
            double voxels = area / (cell * cell) + girth / cell + level.count();
            String excess = columns * rows > Mesh.MOST_CELLS
                    ? Mesh.MOST_CELLS + " cells"
                    : Math.max(columns, rows) > LONGEST_SIDE
                            ? LONGEST_SIDE + " cells along a side"
                            : voxels > Mesh.MOST_VOXELS ? Mesh.MOST_VOXELS + " voxels" : "";
            if (excess.isEmpty()) {
                return new Lattice(
                        level.least(0) - MARGIN * cell,
                        level.least(1) - MARGIN * cell,
                        level.least(2),
                        cell,
                        (int) columns,
                        (int) rows);
            }
            if (cell == coarsest) {
                throw new IllegalArgumentException(
                        "the mesh is " + level.size() + ", which with cells of " + Triangles.rounded(cell)
                                + " passes the limit of " + excess
                                + ". If it has another scale, such as centimetres, give the height and"
                                + " the climb in its units; or else crop it, or give a larger cell size");
            }
        }
    }

    static int stepX(int side) {
        return side == EAST ? 1 : side == WEST ? -1 : 0;
    }

    static int stepY(int side) {
        return side == NORTH ? 1 : side == SOUTH ? -1 : 0;
    }

    /** What is added to a cell's number to get its neighbour's. */
    int step(int side) {
        return stepX(side) + stepY(side) * columns;
    }

    double worldX(double x) {
        return originX + x * cell;
    }

    double worldY(double y) {
        return originY + y * cell;
    }
}

package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import java.util.Objects;

/** Uneven ground: a height at the middle of each square cell, blended between them. Cells are laid out as a {@link Grid}'s are. */
public final class HeightGrid implements Relief {
    private final int columns;
    private final float[] heights;
    private final double originX;
    private final double originY;
    private final double cellSize;

    private HeightGrid(int columns, float[] heights, double originX, double originY, double cellSize) {
        this.columns = columns;
        this.heights = heights;
        this.originX = originX;
        this.originY = originY;
        this.cellSize = cellSize;
    }

    /**
     * Copies the heights. Beyond the outermost cells the ground is level.
     *
     * @param heights row after row
     * @throws IllegalArgumentException if they do not fill whole rows, or a number is not finite
     */
    public static HeightGrid of(int columns, float[] heights, double originX, double originY, double cellSize) {
        Checks.between("columns", columns, 1, Math.max(1, heights.length));
        if (heights.length == 0 || heights.length % columns != 0) {
            throw new IllegalArgumentException(
                    "there are " + heights.length + " heights; they must fill rows of " + columns);
        }
        Checks.point(originX, originY);
        float[] copy = heights.clone();
        for (float height : copy) {
            Checks.coordinate("a height", height);
        }
        return new HeightGrid(columns, copy, originX, originY, Checks.positive("cellSize", cellSize));
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return heights.length / columns;
    }

    /** The height at the middle of a cell. */
    public float height(int column, int row) {
        return heights[Objects.checkIndex(row, rows()) * columns + Objects.checkIndex(column, columns)];
    }

    public double originX() {
        return originX;
    }

    public double originY() {
        return originY;
    }

    public double cellSize() {
        return cellSize;
    }

    @Override
    public double at(double x, double y) {
        double u = Planar.clamp((x - originX) / cellSize - 0.5, 0, columns - 1);
        double v = Planar.clamp((y - originY) / cellSize - 0.5, 0, rows() - 1);
        int row = (int) v;
        double near = alongRow(row, u);
        return near + (v - row) * (alongRow(Math.min(row + 1, rows() - 1), u) - near);
    }

    private double alongRow(int row, double u) {
        int column = (int) u;
        double left = heights[row * columns + column];
        return left + (u - column) * (heights[row * columns + Math.min(column + 1, columns - 1)] - left);
    }
}

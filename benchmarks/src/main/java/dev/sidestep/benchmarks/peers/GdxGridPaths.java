package dev.sidestep.benchmarks.peers;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.sidestep.world.Grid;

/** gdx-ai's A* over a grid's cells: eight moves, no cut corners, and no smoothing. */
public final class GdxGridPaths {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private final Grid grid;
    private final Cell[] cells;
    private final IndexedAStarPathFinder<Cell> finder;
    private final DefaultGraphPath<Connection<Cell>> path = new DefaultGraphPath<>();

    private static final class Cell {
        private final int column;
        private final int row;
        private final Array<Connection<Cell>> moves = new Array<>(0);

        Cell(int column, int row) {
            this.column = column;
            this.row = row;
        }
    }

    private record Move(Cell getFromNode, Cell getToNode, float getCost) implements Connection<Cell> {}

    public GdxGridPaths(Grid grid) {
        this.grid = grid;
        cells = new Cell[grid.columns() * grid.rows()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = new Cell(i % grid.columns(), i / grid.columns());
        }
        for (Cell cell : cells) {
            connect(cell);
        }
        finder = new IndexedAStarPathFinder<>(new Graph());
    }

    /** NaN if there is no path. */
    public double length(double fromX, double fromY, double toX, double toY) {
        path.clear();
        if (!finder.searchConnectionPath(
                cell((int) fromX, (int) fromY), cell((int) toX, (int) toY), GdxGridPaths::octile, path)) {
            return Double.NaN;
        }
        double length = 0;
        for (int i = 0; i < path.getCount(); i++) {
            length += path.get(i).getCost();
        }
        return length;
    }

    private void connect(Cell cell) {
        for (int row = cell.row - 1; row <= cell.row + 1; row++) {
            for (int column = cell.column - 1; column <= cell.column + 1; column++) {
                boolean moves = column != cell.column || row != cell.row;
                if (moves && isFree(column, row) && isFree(cell.column, row) && isFree(column, cell.row)) {
                    cell.moves.add(new Move(cell, cell(column, row), octile(cell, cell(column, row))));
                }
            }
        }
    }

    private boolean isFree(int column, int row) {
        return column >= 0 && row >= 0 && column < grid.columns() && row < grid.rows() && !grid.isBlocked(column, row);
    }

    private Cell cell(int column, int row) {
        return cells[row * grid.columns() + column];
    }

    private static float octile(Cell a, Cell b) {
        int across = Math.abs(a.column - b.column);
        int down = Math.abs(a.row - b.row);
        return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
    }

    private final class Graph implements IndexedGraph<Cell> {
        @Override
        public int getIndex(Cell cell) {
            return cell.row * grid.columns() + cell.column;
        }

        @Override
        public int getNodeCount() {
            return cells.length;
        }

        @Override
        public Array<Connection<Cell>> getConnections(Cell cell) {
            return cell.moves;
        }
    }
}

package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import java.util.Arrays;
import java.util.Objects;

/** A shape that blocks agents. Changing it after {@link #remove} throws {@link IllegalStateException}. */
public final class Obstacle {
    private final World world;
    private Shape shape;
    private int floor;
    private int solid;

    private int openTeams;

    Obstacle(World world, int floor, Shape shape, boolean isLoose, int openTeams) {
        this.floor = floor;
        this.world = world;
        this.shape = shape;
        this.openTeams = openTeams;
        solid = Terrain.of(world).addObstacle(shape, floor, isLoose, openTeams);
    }

    int solid() {
        return solid;
    }

    public Shape shape() {
        return shape;
    }

    /** The number of its floor. That changes when its middle is moved off that floor, over a seam. */
    public int floor() {
        return floor;
    }

    /** Whether it is still in its world. */
    public boolean isPresent() {
        return solid != Sheet.NONE;
    }

    /**
     * Cheap enough to call in every frame, for a door or a cart. A crowd's agents dodge what moves, and their routes lead
     * round it once it rests or holds them up. A grid that lies on the old one, cell for cell, is edited only where it differs.
     */
    public void setShape(Shape newShape) {
        Objects.requireNonNull(newShape, "shape");
        requirePresent();
        Terrain terrain = Terrain.of(world);
        int[] cells = shape instanceof Grid old && newShape instanceof Grid grid ? old.differences(grid) : null;
        if (cells != null) {
            terrain.solids().flipCells(solid, (Grid) newShape, cells);
        } else if (!newShape.equals(shape)) {
            terrain.unblock(solid);
            floor = terrain.floors().afterMove(floor, shape, newShape);
            solid = terrain.addObstacle(newShape, floor, !(newShape instanceof Grid), openTeams);
        }
        shape = newShape;
        terrain.commit();
    }

    /** As {@link #setShape}, for the same shape in another place. */
    public void moveBy(double dx, double dy) {
        setShape(shape.translated(dx, dy));
    }

    /** As {@link #setCells}, for one cell. */
    public void setCell(int column, int row, boolean blocked) {
        setCells(new int[] {column, row}, blocked);
    }

    /**
     * Fills or digs out cells of an obstacle that is a {@link Grid}, at the cost of a small edit round each. Its
     * {@link #shape} is then a new grid; the old one stays as it was.
     *
     * @param columnsAndRows column, row, column, row and so on
     * @throws IllegalArgumentException if a cell is off the grid; no cell has changed then
     * @throws IllegalStateException if the obstacle is not a grid
     */
    public void setCells(int[] columnsAndRows, boolean blocked) {
        requirePresent();
        if (!(shape instanceof Grid grid)) {
            throw new IllegalStateException(
                    "the obstacle is a " + shape.getClass().getSimpleName() + "; only a Grid has cells");
        }
        if (columnsAndRows.length % 2 != 0) {
            throw new IllegalArgumentException("the list of cells has " + columnsAndRows.length
                    + " numbers; they must be pairs of column and row");
        }
        IntList changed = new IntList();
        for (int at = 0; at < columnsAndRows.length; at += 2) {
            int column = columnsAndRows[at];
            int row = columnsAndRows[at + 1];
            if (column < 0 || column >= grid.columns() || row < 0 || row >= grid.rows()) {
                throw new IllegalArgumentException(
                        "cell (" + column + ", " + row + ") is off the grid, whose columns run from 0 to "
                                + (grid.columns() - 1) + " and rows from 0 to " + (grid.rows() - 1));
            }
            changed.addTimes(row * grid.columns() + column, grid.isBlocked(column, row) == blocked ? 0 : 1);
        }
        if (!changed.isEmpty()) {
            int[] cells = Arrays.stream(changed.toArray()).distinct().toArray();
            Grid edited = grid.flipped(cells);
            shape = edited;
            Terrain.of(world).solids().flipCells(solid, edited, cells);
            Terrain.of(world).commit();
        }
    }

    /** Bit {@code team} is set for each team that ignores it. */
    public int openTeams() {
        return openTeams;
    }

    /**
     * Has the agents and paths of these teams, each from 0 to 31, ignore it, as fliers or ghosts would; it blocks all others.
     * The world's own queries still meet it. While it is open to any, moving it is an edit like adding one, which nobody foresees.
     */
    public void openTo(int... teams) {
        requirePresent();
        int mask = Checks.teams(teams);
        if (mask != openTeams) {
            Terrain terrain = Terrain.of(world);
            openTeams = mask;
            terrain.unblock(solid);
            solid = terrain.addObstacle(shape, floor, false, mask);
            terrain.commit();
        }
    }

    public void remove() {
        requirePresent();
        Terrain.of(world).unblock(solid);
        solid = Sheet.NONE;
        world.forget(this);
        Terrain.of(world).commit();
    }

    private void requirePresent() {
        if (!isPresent()) {
            throw new IllegalStateException("the obstacle has been removed");
        }
    }
}

package dev.sidestep.mesh;

import dev.sidestep.geometry.Checks;
import dev.sidestep.world.World;

/**
 * A 3D level, and what makes its ground walkable. The floors that it gives reach to the walls, so they serve agents of any
 * radius. Immutable; each setting returns a copy. The same input gives the same world on every machine.
 *
 * <p>Only the front of a triangle can be walked on: the side from which its corners run counter-clockwise, in right-handed
 * axes. Both sides block. Lengths are in the level's units; the defaults are for metres.
 */
public final class Mesh {
    public static final double DEFAULT_HEIGHT = 2;
    public static final double DEFAULT_CLIMB = 0.9;
    public static final double DEFAULT_SLOPE = 45;

    public static final int MOST_TRIANGLES = 5_000_000;

    /** Of the grid that covers the level, seen from above. */
    public static final int MOST_CELLS = 4096 * 4096;

    /** Each triangle counts one for each cell that it lies over. */
    public static final int MOST_VOXELS = 4 * MOST_CELLS;

    private final Triangles triangles;
    private final double height;
    private final double climb;
    private final double slope;
    private final double cellSize;

    private Mesh(Triangles triangles, double height, double climb, double slope, double cellSize) {
        this.triangles = triangles;
        this.height = height;
        this.climb = climb;
        this.slope = slope;
        this.cellSize = cellSize;
    }

    /**
     * A level whose third axis is up, as the world's is. Copies the arrays.
     *
     * @param vertices x, y and z of each
     * @param triangles the numbers of three vertices for each, from 0
     * @throws IllegalArgumentException if a number is not finite or names no vertex, or there are no triangles or too many
     */
    public static Mesh zUp(double[] vertices, int[] triangles) {
        return of(new Triangles(vertices, triangles, /* isYUp= */ false));
    }

    /** The same for a level whose second axis is up, as in most engines. Its (X, Y, Z) is the world's (x, y, z) = (X, Z, Y). */
    public static Mesh yUp(double[] vertices, int[] triangles) {
        return of(new Triangles(vertices, triangles, /* isYUp= */ true));
    }

    private static Mesh of(Triangles triangles) {
        return new Mesh(triangles, DEFAULT_HEIGHT, DEFAULT_CLIMB, DEFAULT_SLOPE, Lattice.ANY_SIZE);
    }

    /** The headroom that ground needs. It is the world's {@linkplain World#heightTolerance height tolerance} too. */
    public Mesh height(double headroom) {
        return new Mesh(triangles, Checks.positive("height", headroom), climb, slope, cellSize);
    }

    /** The highest step that agents take, up or down. It must be less than the height. */
    public Mesh climb(double step) {
        return new Mesh(triangles, height, Checks.notNegative("climb", step), slope, cellSize);
    }

    /** The steepest incline that can be walked on, from 0 up to 90. */
    public Mesh slope(double degrees) {
        if (!(degrees >= 0 && degrees < 90)) {
            throw new IllegalArgumentException("slope is " + degrees + "; it must be from 0 up to 90 degrees");
        }
        return new Mesh(triangles, height, climb, degrees, cellSize);
    }

    /**
     * The width of the voxels. An opening under three cells wide may be lost, and a crack under two bridged. Unless set it is
     * a tenth of the height, or up to a quarter for a level that would have too many cells.
     */
    public Mesh cellSize(double width) {
        return new Mesh(triangles, height, climb, slope, Checks.positive("cellSize", width));
    }

    /**
     * A new world with the level's floors and seams. Ground that leads nowhere is left out if it is a mere ledge, or smaller
     * than a square about three quarters as wide as the height.
     *
     * @throws IllegalArgumentException if the level passes a limit, or has no walkable ground; the message gives the likely cause
     */
    public World toWorld() {
        if (climb >= height) {
            throw new IllegalArgumentException(
                    "climb is " + climb + "; it must be less than the height, which is " + height);
        }
        Walker walker = new Walker(height, climb, slope);
        Lattice lattice = Lattice.over(triangles, walker, cellSize);
        Triangles inCells = triangles.on(lattice);
        Voxels voxels = new Voxels(inCells, lattice, walker);
        Surface surface = new Surface(voxels, lattice, walker);
        double leastWidth = height / 2 / lattice.cell();
        Layers layers = new Layers(surface, leastWidth * leastWidth);
        if (layers.count() == 0) {
            throw new IllegalArgumentException(
                    "the mesh has no walkable ground: " + Barrenness.cause(triangles, walker));
        }
        Feeler feeler = new Feeler(inCells, voxels, surface, walker);
        return new Draft(lattice, surface, layers, feeler)
                .builder()
                .heightTolerance(height)
                .build();
    }
}

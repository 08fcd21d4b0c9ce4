package dev.sidestep.formats.maps;

import dev.sidestep.mesh.Mesh;
import org.jspecify.annotations.Nullable;

/**
 * What makes the ground of a 3D level walkable; see {@link Mesh}.
 *
 * @param slope in degrees
 * @param cellSize null to have it follow the height
 */
public record MeshOptions(double height, double climb, double slope, @Nullable Double cellSize) {
    public static final MeshOptions DEFAULT =
            new MeshOptions(Mesh.DEFAULT_HEIGHT, Mesh.DEFAULT_CLIMB, Mesh.DEFAULT_SLOPE, null);

    /** @throws IllegalArgumentException if a value is out of range */
    public Mesh applyTo(Mesh mesh) {
        Mesh set = mesh.height(height).climb(climb).slope(slope);
        return cellSize == null ? set : set.cellSize(cellSize);
    }
}

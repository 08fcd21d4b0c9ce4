package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a map file may leave open.
 *
 * @param resolution the width of one pixel of a bare image, in world units
 * @param level the level of a WAD or an LDtk project, or null for its first
 * @param solid the layers, tile properties or IntGrid values that block in a Tiled or LDtk level; none for the usual ones
 * @param mesh what is walkable in a 3D level
 */
public record MapOptions(double resolution, @Nullable String level, List<String> solid, MeshOptions mesh) {
    /** Five centimetres a pixel, the first level, and the usual solids. */
    public static final MapOptions DEFAULT = new MapOptions(0.05, null);

    /** Checks the resolution and copies the list. */
    public MapOptions {
        if (!(resolution > 0) || Double.isInfinite(resolution)) {
            throw new BadInputException("resolution is " + resolution + "; it must be a number above 0");
        }
        solid = List.copyOf(solid);
    }

    /** With the usual walker for a 3D level. */
    public MapOptions(double resolution, @Nullable String level, List<String> solid) {
        this(resolution, level, solid, MeshOptions.DEFAULT);
    }

    /** With the usual solids. */
    public MapOptions(double resolution, @Nullable String level) {
        this(resolution, level, List.of());
    }

    /** A copy in which these names block, in place of the usual ones. */
    public MapOptions withSolid(List<String> names) {
        return new MapOptions(resolution, level, names, mesh);
    }

    public MapOptions withMesh(MeshOptions walkable) {
        return new MapOptions(resolution, level, solid, walkable);
    }
}

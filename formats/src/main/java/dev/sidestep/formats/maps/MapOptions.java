package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * What a map file may leave open.
 *
 * @param resolution the width of one pixel of a bare image, in world units
 * @param level the level of a WAD, or null for its first
 */
public record MapOptions(double resolution, @Nullable String level) {
    /** Five centimetres a pixel, and the first level. */
    public static final MapOptions DEFAULT = new MapOptions(0.05, null);

    /** Checks the resolution. */
    public MapOptions {
        if (!(resolution > 0) || Double.isInfinite(resolution)) {
            throw new BadInputException("resolution is " + resolution + "; it must be a number above 0");
        }
    }
}

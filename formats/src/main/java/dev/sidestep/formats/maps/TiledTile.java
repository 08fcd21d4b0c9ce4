package dev.sidestep.formats.maps;

import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * One tile of a tileset.
 *
 * @param shapes its collision shapes, in the pixels of its picture
 */
record TiledTile(TiledTileset tileset, int width, int height, Map<String, Boolean> properties, List<Outline> shapes) {
    private static final int FLIPPED_ACROSS = 1 << 31;
    private static final int FLIPPED_DOWN = 1 << 30;
    private static final int TRANSPOSED = 1 << 29;

    /** A gid without its flips, or the bit that turns a hexagon, which other maps can inherit. */
    static int withoutFlags(int gid) {
        return gid & 0x0FFF_FFFF;
    }

    /** What blocks, in the pixels of its picture, given whether its layer is solid and whether a property is. */
    List<Outline> solidParts(SolidNames names, boolean byLayer, boolean byProperty) {
        if (isWhollySolid(byLayer, byProperty)) {
            return List.of(Outline.rectangle(0, 0, width, height));
        }
        return byProperty || names.areUsual() ? shapes : List.of();
    }

    boolean isWhollySolid(boolean byLayer, boolean byProperty) {
        return byLayer || (byProperty && shapes.isEmpty());
    }

    /** From the pixels of its picture to a box whose lower left corner is (0, 0), flipped as the gid says. */
    AffineTransformation drawnIn(double boxWidth, double boxHeight, int gid) {
        double scaleX = boxWidth / width;
        double scaleY = boxHeight / height;
        if (tileset.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        AffineTransformation drawn = AffineTransformation.translationInstance(-width / 2.0, -height / 2.0)
                .scale(scaleX, scaleY);
        boolean transposed = (gid & TRANSPOSED) != 0;
        if (transposed) {
            drawn.compose(new AffineTransformation(0, 1, 0, 1, 0, 0));
        }
        return drawn.scale((gid & FLIPPED_ACROSS) == 0 ? 1 : -1, (gid & FLIPPED_DOWN) == 0 ? 1 : -1)
                .translate((transposed ? boxHeight : boxWidth) / 2, -(transposed ? boxWidth : boxHeight) / 2)
                .translate(tileset.offset("x") * scaleX, tileset.offset("y") * scaleY);
    }
}

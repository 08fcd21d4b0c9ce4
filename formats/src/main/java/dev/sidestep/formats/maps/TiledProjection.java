package dev.sidestep.formats.maps;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * How a grid lies on the editor's screen, whose pixels are the world's units.
 *
 * @param rows the map's height, which says how far right an isometric map's top corner is
 */
record TiledProjection(boolean isometric, int tileWidth, int tileHeight, int rows) {
    /** From columns and rows. */
    AffineTransformation ofCells() {
        double across = tileWidth / 2.0;
        double down = tileHeight / 2.0;
        return isometric
                ? new AffineTransformation(across, -across, rows * across, down, down, 0)
                : AffineTransformation.scaleInstance(tileWidth, tileHeight);
    }

    /** From an object's own lengths. Isometric ones run along the grid's axes, where a cell is a tile's height long. */
    AffineTransformation slant() {
        double across = tileWidth / (2.0 * tileHeight);
        return isometric ? new AffineTransformation(across, -across, 0, 0.5, 0.5, 0) : new AffineTransformation();
    }

    /** From an object's position. */
    Coordinate place(double x, double y) {
        return slant().translate(isometric ? rows * (tileWidth / 2.0) : 0, 0)
                .transform(new Coordinate(x, y), new Coordinate());
    }

    /** The left side of the box round a cell. */
    double left(int column, int row) {
        return isometric ? ((double) column - row - 1 + rows) * tileWidth / 2 : (double) column * tileWidth;
    }

    /** The bottom of that box, on which a tile of any height stands. */
    double bottom(int column, int row) {
        return isometric ? (column + 2.0 + row) * tileHeight / 2 : (row + 1.0) * tileHeight;
    }
}

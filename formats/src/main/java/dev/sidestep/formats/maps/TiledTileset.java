package dev.sidestep.formats.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a tileset says of its tiles' sizes, places, properties and collision shapes. Its pictures are never opened. */
final class TiledTileset {
    /** The first nine are in rows of three. */
    private static final String[] ALIGNMENTS = {
        "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright", "unspecified"
    };

    private final TiledElement element;
    private final TiledLibrary library;
    private final Map<Integer, TiledElement> described;
    private final Map<Integer, TiledTile> tiles = new HashMap<>();
    private final TiledTile plain;

    TiledTileset(TiledElement element, TiledLibrary library) {
        this.element = element;
        this.library = library;
        described = element.tiles();
        plain = new TiledTile(this, size(element, "tilewidth", 1), size(element, "tileheight", 1), Map.of(), List.of());
    }

    /** A size of 0 is how Tiled writes one that it does not know. */
    private static int size(TiledElement of, String key, int unknown) {
        int size = of.integer(key, 0, Integer.MAX_VALUE, 0);
        return size == 0 ? unknown : size;
    }

    TiledTile tile(int id) {
        TiledElement tile = described.get(id);
        return tile == null ? plain : tiles.computeIfAbsent(id, unused -> read(tile));
    }

    Stream<String> propertyNames() {
        return described.values().stream().flatMap(tile -> tile.properties().keySet().stream());
    }

    private TiledTile read(TiledElement tile) {
        int width = size(tile, "width", tile.imageSize("width", plain.width()));
        int height = size(tile, "height", tile.imageSize("height", plain.height()));
        if (width == 0 || height == 0) {
            throw tile.error("has a picture of no size");
        }
        return new TiledTile(this, width, height, tile.properties(), shapes(tile, height));
    }

    private List<Outline> shapes(TiledElement tile, int height) {
        TiledElement group = tile.child("objectgroup");
        if (group == null) {
            return List.of();
        }
        // In an isometric tileset, shapes are drawn on one cell of its grid, at the foot of the picture.
        TiledElement grid = element.child("grid");
        boolean isometric = grid != null
                && grid.choice("orientation", "", "orthogonal", "isometric").equals("isometric");
        int cellWidth = grid == null ? plain.width() : size(grid, "width", plain.width());
        int cellHeight = grid == null ? plain.height() : size(grid, "height", plain.height());
        TiledProjection projection = new TiledProjection(isometric, cellWidth, cellHeight, 1);
        List<Outline> shapes = new ArrayList<>();
        for (TiledElement object : group.children("object")) {
            Outline shape = library.object(object).figure(projection);
            if (shape != null) {
                shapes.add(shape.translated(0, isometric ? height - cellHeight : 0));
            }
        }
        return shapes;
    }

    double offset(String axis) {
        TiledElement offset = element.child("tileoffset");
        return offset == null ? 0 : offset.number(axis, 0);
    }

    /** Whether a tile layer scales these tiles to its cells. */
    boolean fitsCells() {
        return element.choice("tilerendersize", "", "tile", "grid").equals("grid");
    }

    boolean keepsAspect() {
        return element.choice("fillmode", "", "stretch", "preserve-aspect-fit").equals("preserve-aspect-fit");
    }

    /** The point of a tile object that its position gives, in shares of its width and height from the top left. */
    double[] anchor(boolean isometricMap) {
        String alignment = element.choice("objectalignment", "unspecified", ALIGNMENTS);
        String usual = isometricMap ? "bottom" : "bottomleft";
        int place = List.of(ALIGNMENTS).indexOf(alignment.equals("unspecified") ? usual : alignment);
        int column = place % 3;
        int row = place / 3;
        return new double[] {column / 2.0, row / 2.0};
    }
}

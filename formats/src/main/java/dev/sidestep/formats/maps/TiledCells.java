package dev.sidestep.formats.maps;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Turns a map's tile layers into obstacles. Whole cells are merged, across all layers that have the same offset. */
final class TiledCells {
    private final TiledProjection projection;
    private final TiledLibrary library;
    private final SolidNames names;
    private final Solids solids;
    private final Envelope frame = new Envelope();
    private final Map<Offset, SolidCells> wholeCells = new LinkedHashMap<>();

    private record Offset(double x, double y) {}

    /** What a gid blocks: its whole cell, or shapes measured from the lower left corner of the box round that cell. */
    private record Footprint(boolean wholeCell, List<Outline> shapes) {}

    TiledCells(TiledProjection projection, TiledLibrary library, SolidNames names, Solids solids) {
        this.projection = projection;
        this.library = library;
        this.names = names;
        this.solids = solids;
    }

    /** Returns the columns and rows that the layers span. */
    Envelope add(List<TiledLayer> layers) {
        for (TiledLayer layer : layers) {
            for (TiledChunk chunk : layer.chunks()) {
                solids.allowCells(chunk.columns(), chunk.rows());
                frame.expandToInclude(chunk.column(), chunk.row());
                frame.expandToInclude(chunk.column() + chunk.columns(), chunk.row() + chunk.rows());
            }
        }
        for (TiledLayer layer : layers) {
            Painter painter = new Painter(layer);
            layer.chunks().forEach(chunk -> chunk.forEach(painter));
        }
        wholeCells.forEach(this::addWhole);
        return frame;
    }

    private void addWhole(Offset offset, SolidCells cells) {
        int size = projection.tileWidth();
        if (!projection.isometric() && size == projection.tileHeight()) {
            solids.add(cells.toGrid(frame.getMinX() * size + offset.x(), frame.getMinY() * size + offset.y(), size));
            return;
        }
        AffineTransformation place = AffineTransformation.translationInstance(frame.getMinX(), frame.getMinY())
                .compose(projection.ofCells())
                .translate(offset.x(), offset.y());
        cells.forEachBlock(
                block -> solids.add(Outline.rectangle(block.column(), block.row(), block.columns(), block.rows())
                        .transformed(place)));
    }

    private Footprint footprint(int gid, TiledLayer layer) {
        TiledTile tile = library.tile(gid, layer.element());
        boolean byProperty = names.hasTrue(tile.properties());
        if (projection.isometric() && tile.isWhollySolid(layer.solid(), byProperty)) {
            // The picture shows the tile's height too, but only its cell is on the ground.
            return new Footprint(true, List.of());
        }
        int width = projection.tileWidth();
        int height = projection.tileHeight();
        AffineTransformation drawn = tile.tileset().fitsCells()
                ? tile.drawnIn(width, height, gid)
                : tile.drawnIn(tile.width(), tile.height(), gid);
        List<Outline> shapes = tile.solidParts(names, layer.solid(), byProperty).stream()
                .map(shape -> shape.transformed(drawn))
                .toList();
        boolean whole =
                !projection.isometric() && shapes.size() == 1 && shapes.get(0).fills(width, -height);
        return new Footprint(whole, whole ? List.of() : shapes);
    }

    private final class Painter implements TiledChunk.Visitor {
        /** More than a real layer has; a damaged one could fill memory with them. */
        private static final int MOST_FOOTPRINTS = 1 << 16;

        private final TiledLayer layer;
        private final Map<Integer, Footprint> footprints = new HashMap<>();
        private @Nullable SolidCells cells;

        Painter(TiledLayer layer) {
            this.layer = layer;
        }

        @Override
        public void cell(int column, int row, int gid) {
            if (TiledTile.withoutFlags(gid) == 0) {
                return;
            }
            if (footprints.size() > MOST_FOOTPRINTS) {
                footprints.clear();
            }
            Footprint footprint = footprints.computeIfAbsent(gid, key -> footprint(key, layer));
            if (footprint.wholeCell()) {
                cells().set(column - (int) frame.getMinX(), row - (int) frame.getMinY());
            }
            for (Outline shape : footprint.shapes()) {
                solids.add(shape.translated(
                        projection.left(column, row) + layer.offsetX(),
                        projection.bottom(column, row) + layer.offsetY()));
            }
        }

        private SolidCells cells() {
            if (cells == null) {
                cells = wholeCells.computeIfAbsent(
                        new Offset(layer.offsetX(), layer.offsetY()),
                        unused -> solids.newCells((int) frame.getWidth(), (int) frame.getHeight()));
            }
            return cells;
        }
    }
}

package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import dev.sidestep.renderer.gl.Texture;
import dev.sidestep.world.Grid;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** A grid's blocked cells as textures, so that a million cells cost no more to draw than one. */
final class GridImage implements AutoCloseable {
    private record Tile(Texture texture, double x, double y, double width, double height) {}

    private final List<Tile> tiles = new ArrayList<>();

    GridImage(Grid grid) {
        int side = Math.min(8192, glGetInteger(GL_MAX_TEXTURE_SIZE));
        for (int row = 0; row < grid.rows(); row += side) {
            for (int column = 0; column < grid.columns(); column += side) {
                addTile(grid, column, row, Math.min(side, grid.columns() - column), Math.min(side, grid.rows() - row));
            }
        }
    }

    private void addTile(Grid grid, int firstColumn, int firstRow, int columns, int rows) {
        Texture texture = new Texture();
        ByteBuffer texels = MemoryUtil.memAlloc(columns * rows);
        try {
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    texels.put((byte) (grid.isBlocked(firstColumn + column, firstRow + row) ? 0xFF : 0));
                }
            }
            texture.setBytes(columns, rows, texels.flip());
        } finally {
            MemoryUtil.memFree(texels);
        }
        texture.addMipmaps();
        double cell = grid.cellSize();
        tiles.add(new Tile(
                texture,
                grid.originX() + firstColumn * cell,
                grid.originY() + firstRow * cell,
                columns * cell,
                rows * cell));
    }

    void draw(Brushes brushes, Camera camera) {
        for (Tile tile : tiles) {
            brushes.drawImage(brushes.cells, tile.texture(), camera, tile.x(), tile.y(), tile.width(), tile.height());
        }
    }

    @Override
    public void close() {
        tiles.forEach(tile -> tile.texture().close());
    }
}

package dev.sidestep.renderer;

import dev.sidestep.renderer.gl.Texture;
import java.util.Arrays;

/** Agents that are smaller than a point, gathered in one image. Its cost hardly depends on how many there are. */
final class Dust implements AutoCloseable {
    private final Texture texture = new Texture();
    private int[] texels = new int[0];
    private int columns;
    private int rows;

    /** Starts an empty image of the camera's view, with a texel for each point and a border of one. */
    void begin(Camera camera) {
        columns = (int) (camera.width() / camera.pixelRatio()) + 3;
        rows = (int) (camera.height() / camera.pixelRatio()) + 3;
        if (texels.length != columns * rows) {
            texels = new int[columns * rows];
        } else {
            Arrays.fill(texels, 0);
        }
    }

    /** Shares a grain among the four texels round a place, in points from the view's top left corner. */
    void add(double x, double y, int colour) {
        double column = Math.max(0, Math.min(columns - 1.001, x + 0.5));
        double row = Math.max(0, Math.min(rows - 1.001, y + 0.5));
        int at = ((int) row) * columns + (int) column;
        int right = (int) (16 * (column - (int) column));
        int down = (int) (16 * (row - (int) row));
        cover(at, (16 - right) * (16 - down), colour);
        cover(at + 1, right * (16 - down), colour);
        cover(at + columns, (16 - right) * down, colour);
        cover(at + columns + 1, right * down, colour);
    }

    /** Lays a colour over a premultiplied texel, two channels at a time. A whole grain has a share of 256. */
    private void cover(int at, int share, int colour) {
        int over = Math.min(256, share * 3 / 2);
        int under = texels[at];
        int redBlue = (colour & 0xFF00FF) * over + (under & 0xFF00FF) * (256 - over);
        int alphaGreen = (colour >>> 8 & 0xFF00FF) * over + (under >>> 8 & 0xFF00FF) * (256 - over);
        texels[at] = (redBlue >>> 8 & 0xFF00FF) | (alphaGreen & 0xFF00FF00);
    }

    void draw(Brushes brushes, Camera camera) {
        double ratio = camera.pixelRatio();
        double left = camera.worldX(-ratio);
        double top = camera.worldY(-ratio);
        texture.setColours(columns, rows, texels);
        brushes.drawImage(
                brushes.copy,
                texture,
                camera,
                left,
                top,
                columns * camera.point(),
                camera.worldY((rows - 1) * ratio) - top);
    }

    @Override
    public void close() {
        texture.close();
    }
}

package dev.sidestep.renderer;

import dev.sidestep.renderer.gl.Texture;
import dev.sidestep.world.Bounds;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;

/** A heat map of the share of the floor that bodies cover, averaged over a few body widths. */
final class Density implements AutoCloseable {
    private static final int MOST_CELLS = 192;
    private static final double CELL_RADII = 2;
    private static final int BLUR_PASSES = 2;

    private final Texture texture = new Texture();
    private final float[] cover = new float[MOST_CELLS * MOST_CELLS];
    private final ByteBuffer texels = BufferUtils.createByteBuffer(MOST_CELLS * MOST_CELLS);

    void draw(Frame frame, Brushes brushes, Camera camera) {
        if (frame.size() > 0) {
            Bounds box = fill(frame, frame.scenery().bounds(), i -> true);
            brushes.drawImage(brushes.heat, texture, camera, box.minX(), box.minY(), box.width(), box.height());
        }
    }

    /** The same on each floor that is on show and has somebody on it. Those just over a seam count too. */
    void draw(Scene scene, Frame frame, Grounds grounds, Brushes brushes, Camera camera) {
        Levels levels = frame.scenery().levels();
        for (int floor : IntStream.range(0, frame.size())
                .map(frame::floor)
                .distinct()
                .filter(scene::shows)
                .toArray()) {
            Bounds bounds = levels.box(floor);
            Bounds box = fill(
                    frame,
                    bounds,
                    i -> frame.floor(i) == floor
                            || (bounds.distance(frame.x(i), frame.y(i)) < CELL_RADII * frame.radius(i)
                                    && Math.abs(frame.z(i) - levels.height(floor, frame.x(i), frame.y(i)))
                                            < levels.headroom));
            grounds.mesh(floor).drape(brushes.heat, texture, box, brushes, camera);
        }
    }

    /** Fills the texture for the agents that count, and returns the box that it covers. */
    private Bounds fill(Frame frame, Bounds bounds, IntPredicate counts) {
        double radii = 0;
        for (int i = 0; i < frame.size(); i++) {
            radii += frame.radius(i);
        }
        double cell = Math.max(
                CELL_RADII * radii / frame.size(), Math.max(bounds.width(), bounds.height()) / (MOST_CELLS - 3));
        int columns = (int) (bounds.width() / cell) + 3;
        int rows = (int) (bounds.height() / cell) + 3;
        Arrays.fill(cover, 0, columns * rows, 0);
        for (int i = 0; i < frame.size(); i++) {
            if (!counts.test(i)) {
                continue;
            }
            double column = Math.max(0, Math.min(columns - 1.001, (frame.x(i) - bounds.minX()) / cell + 0.5));
            double row = Math.max(0, Math.min(rows - 1.001, (frame.y(i) - bounds.minY()) / cell + 0.5));
            spread(column, row, columns, Math.PI * frame.radius(i) * frame.radius(i) / (cell * cell));
        }
        for (int pass = 0; pass < BLUR_PASSES; pass++) {
            blur(rows, columns, columns, 1);
            blur(columns, 1, rows, columns);
        }
        texels.clear();
        for (int i = 0; i < columns * rows; i++) {
            texels.put((byte) Math.min(255, (int) (255 * cover[i])));
        }
        texture.setBytes(columns, rows, texels.flip());
        return new Bounds(
                bounds.minX() - cell,
                bounds.minY() - cell,
                bounds.minX() + (columns - 1) * cell,
                bounds.minY() + (rows - 1) * cell);
    }

    private void spread(double column, double row, int columns, double amount) {
        int at = ((int) row) * columns + (int) column;
        double right = column - (int) column;
        double up = row - (int) row;
        cover[at] += (float) (amount * (1 - right) * (1 - up));
        cover[at + 1] += (float) (amount * right * (1 - up));
        cover[at + columns] += (float) (amount * (1 - right) * up);
        cover[at + columns + 1] += (float) (amount * right * up);
    }

    private void blur(int lines, int lineStride, int length, int stride) {
        for (int line = 0; line < lines; line++) {
            int at = line * lineStride;
            float before = cover[at];
            for (int i = 0; i < length; i++, at += stride) {
                float here = cover[at];
                cover[at] = 0.25f * (before + 2 * here + (i + 1 < length ? cover[at + stride] : here));
                before = here;
            }
        }
    }

    @Override
    public void close() {
        texture.close();
    }
}

package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;

import dev.sidestep.renderer.gl.DepthImage;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The floors' ground on the GPU. Drawing it leaves the height that each pixel shows, by which all else is hidden or not. */
final class Grounds implements AutoCloseable {
    private static final int LOWEST = 0xFFD3D8DF;
    private static final int SIDE = 0xFF7C889C;
    private static final double WALL_POINTS = 1.5;

    private final List<SketchMesh> meshes = new ArrayList<>();
    private final SketchMesh edges = new SketchMesh(GL_STATIC_DRAW);
    private final SketchMesh sides = new SketchMesh(GL_STATIC_DRAW);
    private final DepthImage surface = new DepthImage();
    private @Nullable Levels levels;
    private int chosen;
    private double lowest;
    private double highest;

    void upload(Levels newLevels, int chosenFloor) {
        boolean isNew = !newLevels.hasGroundOf(levels);
        if (!isNew && chosenFloor == chosen) {
            return;
        }
        levels = newLevels;
        chosen = chosenFloor;
        if (isNew) {
            build(newLevels);
        }
        Sketch lines = new Sketch().drape(newLevels, Scene.ALL_FLOORS, 1);
        Sketch bands = new Sketch().drape(newLevels, Scene.ALL_FLOORS, 1);
        for (int floor = 0; floor < newLevels.count(); floor++) {
            outline(newLevels, floor, lines.on(floor), bands.on(floor));
        }
        edges.upload(lines);
        sides.upload(bands);
    }

    /** Floors that are not on show stay as wire, so that the chosen one can be told in its place. */
    private void outline(Levels ground, int floor, Sketch lines, Sketch bands) {
        Edges.walls(ground, floor, (ax, ay, bx, by, unused) -> {
            if (isShown(floor)) {
                lines.roundLine(ax, ay, bx, by, WALL_POINTS, Palette.SOLID);
                Drape.cut(
                        new double[] {ax, ay, bx, by},
                        ground.relief(floor),
                        piece -> skirt(piece, ground.headroom / 4, bands));
            } else {
                lines.line(ax, ay, bx, by, 1, Palette.fade(Palette.GREY, 0.45));
            }
        });
    }

    private void build(Levels ground) {
        meshes.forEach(SketchMesh::close);
        meshes.clear();
        Heights heights = new Heights(ground);
        lowest = heights.lowest();
        highest = heights.highest();
        for (int floor = 0; floor < ground.count(); floor++) {
            Sketch sketch = new Sketch().drape(ground, Scene.ALL_FLOORS, 1).on(floor);
            Relief relief = ground.relief(floor);
            for (Polygon part : ground.ground(floor)) {
                double[] xy = Triangles.of(part.outline(), part.holes());
                for (int at = 0; at < xy.length; at += 6) {
                    Drape.cut(
                            Arrays.copyOfRange(xy, at, at + 6),
                            relief,
                            piece -> sketch.fan(piece, shade(piece, relief, ground.headroom)));
                }
            }

            meshes.add(new SketchMesh(GL_STATIC_DRAW));
            meshes.get(floor).upload(sketch);
        }
    }

    /** A piece of a line comes as a polygon with no area. */
    private static void skirt(double[] piece, double depth, Sketch sketch) {
        for (int at = 2; at < piece.length; at += 2) {
            sketch.skirt(piece[at - 2], piece[at - 1], piece[at], piece[at + 1], depth, SIDE);
        }
    }

    /** Higher ground is lighter, and slopes are lit from one side. */
    private int shade(double[] piece, Relief relief, double headroom) {
        double x = 0;
        double y = 0;
        for (int at = 0; at < piece.length; at += 2) {
            x += piece[at] * 2 / piece.length;
            y += piece[at + 1] * 2 / piece.length;
        }
        double reach = headroom / 2;
        double slopeX = (relief.at(x + reach, y) - relief.at(x - reach, y)) / (2 * reach);
        double slopeY = (relief.at(x, y + reach) - relief.at(x, y - reach)) / (2 * reach);
        double dusk = 0.16 * Math.hypot(slopeX, slopeY) - 0.06 * (slopeX + slopeY);
        int level = Palette.mix(
                LOWEST, Palette.FLOOR, (relief.at(x, y) - lowest + headroom) / (highest - lowest + headroom));
        return Palette.mix(level, Palette.SOLID, Math.min(0.3, dusk));
    }

    private boolean isShown(int floor) {
        return chosen == Scene.ALL_FLOORS || floor == chosen;
    }

    /** Into a framebuffer of our own, which has the camera's size. */
    void draw(Brushes brushes, Camera camera, boolean upsideDown) {
        brushes.setSurface(lowest, highest, Objects.requireNonNull(levels).headroom, upsideDown, camera);
        surface.fill(camera.width(), camera.height(), () -> {
            IntStream.range(0, meshes.size()).filter(this::isShown).forEach(floor -> meshes.get(floor)
                    .drawFills(brushes.ground, brushes, camera));
            sides.drawFills(brushes.ground, brushes, camera);
        });
        bindSurface();
    }

    void drawEdges(Brushes brushes, Camera camera) {
        edges.draw(brushes, camera);
    }

    void bindSurface() {
        surface.bindForReading();
    }

    SketchMesh mesh(int floor) {
        return meshes.get(floor);
    }

    @Override
    public void close() {
        meshes.forEach(SketchMesh::close);
        edges.close();
        sides.close();
        surface.close();
    }
}

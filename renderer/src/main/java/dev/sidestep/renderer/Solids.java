package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;

import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.util.IdentityHashMap;
import java.util.List;

/** The obstacles on the GPU. An edit keeps the triangles and textures of the shapes that it did not touch. */
final class Solids implements AutoCloseable {
    private static final double WALL_POINTS = 2.5;
    private static final double FINE_WALL_POINTS = 1.4;
    private static final int MANY_WALL_POINTS = 400;

    private final SketchMesh mesh = new SketchMesh(GL_STATIC_DRAW);
    private IdentityHashMap<Shape, double[]> triangles = new IdentityHashMap<>();
    private IdentityHashMap<Shape, GridImage> grids = new IdentityHashMap<>();

    void upload(Scenery scenery, Sketch sketch) {
        List<Shape> shapes = scenery.solids();
        IdentityHashMap<Shape, double[]> keptTriangles = new IdentityHashMap<>();
        IdentityHashMap<Shape, GridImage> keptGrids = new IdentityHashMap<>();
        int wallPoints = shapes.stream()
                .mapToInt(shape -> shape instanceof Wall wall ? wall.points().length / 2 : 0)
                .sum();
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            sketch.on(scenery.levels().floorOfSolid(i));
            if (shape instanceof Polygon polygon) {
                double[] cut = triangles.get(shape);
                cut = cut != null ? cut : Triangles.of(polygon.outline(), polygon.holes());
                keptTriangles.put(shape, cut);
                sketch.triangles(cut, Palette.SOLID);
                // Triangles have hard edges; the outline smooths them.
                sketch.outline(shape, 1, Palette.SOLID);
            } else if (shape instanceof Grid grid && scenery.levels().hasFloors()) {
                rows(grid, sketch);
            } else if (shape instanceof Grid grid) {
                if (!keptGrids.containsKey(shape)) {
                    GridImage image = grids.remove(shape);
                    keptGrids.put(shape, image != null ? image : new GridImage(grid));
                }
            } else if (shape instanceof Wall) {
                sketch.outline(shape, wallPoints > MANY_WALL_POINTS ? FINE_WALL_POINTS : WALL_POINTS, Palette.SOLID);
            } else {
                sketch.fill(shape, Palette.SOLID);
            }
        }
        grids.values().forEach(GridImage::close);
        grids = keptGrids;
        triangles = keptTriangles;
        mesh.upload(sketch);
    }

    /** An image cannot lie on uneven ground, so each run of blocked cells is a box. */
    private static void rows(Grid grid, Sketch sketch) {
        double cell = grid.cellSize();
        for (int row = 0; row < grid.rows(); row++) {
            double y = grid.originY() + row * cell;
            for (int column = 0, first = 0; column <= grid.columns(); column++) {
                if (column == grid.columns() || !grid.isBlocked(column, row)) {
                    if (column > first) {
                        sketch.box(
                                grid.originX() + first * cell,
                                y,
                                grid.originX() + column * cell,
                                y + cell,
                                Palette.SOLID);
                    }
                    first = column + 1;
                }
            }
        }
    }

    void draw(Brushes brushes, Camera camera) {
        for (GridImage grid : grids.values()) {
            grid.draw(brushes, camera);
        }
        mesh.draw(brushes, camera);
    }

    @Override
    public void close() {
        grids.values().forEach(GridImage::close);
        mesh.close();
    }
}

package dev.sidestep.renderer;

import dev.sidestep.renderer.gl.Mesh;

/** A sketch's copy on the GPU. */
final class SketchMesh implements AutoCloseable {
    private final Mesh fills = Mesh.ofTriangles(2);
    private final Mesh strokes = Mesh.ofQuads(4, 3);
    private final int usage;
    private double originX;
    private double originY;

    SketchMesh(int usage) {
        this.usage = usage;
    }

    void upload(Sketch sketch) {
        fills.setTriangles(sketch.vertices, sketch.indices, usage);
        strokes.setInstances(sketch.strokes, usage);
        originX = sketch.originX;
        originY = sketch.originY;
    }

    void draw(Brushes brushes, Camera camera) {
        brushes.draw(brushes.fill, fills, camera, originX, originY);
        brushes.draw(brushes.stroke, strokes, camera, originX, originY);
    }

    @Override
    public void close() {
        fills.close();
        strokes.close();
    }
}

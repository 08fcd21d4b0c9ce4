package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.glUniform4f;

import dev.sidestep.renderer.gl.Mesh;
import dev.sidestep.renderer.gl.Program;
import dev.sidestep.renderer.gl.Texture;
import dev.sidestep.world.Bounds;

/** A sketch's copy on the GPU. */
final class SketchMesh implements AutoCloseable {
    private final Mesh fills = Mesh.ofTriangles(3);
    private final Mesh strokes = Mesh.ofQuads(3, 3, 3);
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
        drawFills(brushes.fill, brushes, camera);
        brushes.draw(brushes.stroke, strokes, camera, originX, originY);
    }

    void drawFills(Program program, Brushes brushes, Camera camera) {
        brushes.draw(program, fills, camera, originX, originY);
    }

    /** Lays a texture, which covers a box in the world, on the fills. */
    void drape(Program program, Texture texture, Bounds box, Brushes brushes, Camera camera) {
        program.use();
        glUniform4f(
                program.uniform("box"),
                (float) (box.minX() - originX),
                (float) (box.minY() - originY),
                (float) box.width(),
                (float) box.height());
        texture.bind();
        drawFills(program, brushes, camera);
    }

    @Override
    public void close() {
        fills.close();
        strokes.close();
    }
}

package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import dev.sidestep.renderer.gl.Mesh;
import dev.sidestep.renderer.gl.Program;
import dev.sidestep.renderer.gl.Texture;
import dev.sidestep.renderer.gl.Words;
import java.util.List;
import org.joml.Matrix3x2dc;

/** The shaders, and the one place from which draw calls are made. */
final class Brushes implements AutoCloseable {
    final Program stroke = new Program("stroke", "stroke");
    final Program fill = new Program("fill", "fill");
    final Program agent = new Program("agent", "agent");
    final Program speck = new Program("speck", "speck");
    final Program cells = new Program("image", "cells");
    final Program heat = new Program("image", "heat");
    final Program copy = new Program("image", "copy");

    private final Mesh quad = Mesh.ofQuads();
    private int drawCalls;
    private int shadowColour;
    private boolean upsideDown;

    Brushes() {
        quad.setInstances(new Words().add(0), GL_STATIC_DRAW);
    }

    /** Until it is set back to 0, everything is drawn in this colour, a little down and to the right. */
    void setShadow(int colour) {
        shadowColour = colour;
    }

    void setUpsideDown(boolean value) {
        upsideDown = value;
    }

    /** Draws a mesh whose coordinates are relative to an origin in the world. */
    void draw(Program program, Mesh mesh, Camera camera, double originX, double originY) {
        if (!mesh.isEmpty()) {
            aim(program, camera, originX, originY);
            mesh.draw();
            drawCalls++;
        }
    }

    /** Stretches a texture over a box in the world, with its first row at {@code y}. */
    void drawImage(Program program, Texture texture, Camera camera, double x, double y, double width, double height) {
        program.use();
        glUniform2f(program.uniform("extent"), (float) width, (float) height);
        setColour(program, "solid", Palette.SOLID);
        texture.bind();
        draw(program, quad, camera, x, y);
    }

    /** The number of draw calls since this was last asked. */
    int takeDrawCalls() {
        int count = drawCalls;
        drawCalls = 0;
        return count;
    }

    private void aim(Program program, Camera camera, double originX, double originY) {
        Matrix3x2dc toPixels = camera.toPixels(originX, originY);
        double shift = shadowColour == 0 ? 0 : camera.pixelRatio();
        program.use();
        glUniform4f(
                program.uniform("view"),
                (float) toPixels.m00(),
                (float) toPixels.m11(),
                (float) (toPixels.m20() + 1.5 * shift),
                (float) (toPixels.m21() + 2.5 * shift));
        glUniform2f(program.uniform("pixelSize"), 2f / camera.width(), (upsideDown ? 2f : -2f) / camera.height());
        glUniform1f(program.uniform("pixelRatio"), (float) camera.pixelRatio());
        setColour(program, "shadow", shadowColour);
    }

    private static void setColour(Program program, String name, int colour) {
        glUniform4f(
                program.uniform(name),
                (colour >> 16 & 0xFF) / 255f,
                (colour >> 8 & 0xFF) / 255f,
                (colour & 0xFF) / 255f,
                (colour >>> 24) / 255f);
    }

    @Override
    public void close() {
        List.of(stroke, fill, agent, speck, cells, heat, copy).forEach(Program::close);
        quad.close();
    }
}

package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3x2fv;

import dev.sidestep.renderer.gl.DepthImage;
import dev.sidestep.renderer.gl.Mesh;
import dev.sidestep.renderer.gl.Program;
import dev.sidestep.renderer.gl.Texture;
import dev.sidestep.renderer.gl.Words;
import java.util.List;

/** The shaders, and the one place from which draw calls are made. */
final class Brushes implements AutoCloseable {
    final Program stroke;
    final Program fill;
    final Program agent;
    final Program speck;
    final Program cells;
    final Program heat;
    final Program copy;
    /** Fills that set the depth. In a plane they are plain ones. */
    final Program ground;

    private final boolean floors;
    private final float[] surfaceMap = new float[3];
    private final float[] heights = {0, 1, 1};
    private float ghost;
    private final Mesh quad = Mesh.ofQuads();
    private int drawCalls;
    private int shadowColour;
    private boolean upsideDown;

    /** Those for a world with floors cost more, since they hide what is under the ground. */
    Brushes(boolean floors) {
        this.floors = floors;
        stroke = new Program("stroke", "stroke", floors);
        fill = new Program("fill", "fill", floors);
        agent = new Program("agent", "agent", floors);
        speck = new Program("speck", "speck", floors);
        cells = new Program("image", "cells", false);
        heat = new Program(floors ? "ground" : "image", "heat", floors);
        copy = new Program("image", "copy", false);
        ground = floors ? new Program("ground", "ground", true) : new Program("fill", "fill", false);
        quad.setInstances(new Words().add(0), GL_STATIC_DRAW);
    }

    /** Until it is set back to 0, everything is drawn in this colour, a little down and to the right. */
    void setShadow(int colour) {
        shadowColour = colour;
    }

    void setUpsideDown(boolean value) {
        upsideDown = value;
    }

    /** Says what the depths of the surface stand for, and how its image lies. */
    void setSurface(double lowest, double highest, double headroom, boolean isUpsideDown, Camera camera) {
        heights[0] = (float) ((lowest + highest) / 2);
        heights[1] = (float) ((highest - lowest) / 2 + 2 * headroom);
        heights[2] = (float) headroom;
        surfaceMap[0] = 1f / camera.width();
        surfaceMap[1] = (isUpsideDown ? 1f : -1f) / camera.height();
        surfaceMap[2] = isUpsideDown ? 0 : 1;
    }

    /** Sets the opacity of what the ground hides. */
    void setGhost(double opacity) {
        ghost = (float) opacity;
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

    /** Stretches a texture over the whole view, with its first row at the bottom. */
    void drawOverView(Texture texture, Camera camera) {
        Camera pixels = new Camera().resize(camera.width(), camera.height());
        double bottom = pixels.worldY(camera.height());
        drawImage(
                copy,
                texture,
                pixels,
                pixels.worldX(0),
                bottom,
                camera.width() / pixels.scale(),
                pixels.worldY(0) - bottom);
    }

    /** The number of draw calls since this was last asked. */
    int takeDrawCalls() {
        int count = drawCalls;
        drawCalls = 0;
        return count;
    }

    private void aim(Program program, Camera camera, double originX, double originY) {
        // Floats stay exact far from zero, since the origin is taken to pixels in doubles.
        double shift = shadowColour == 0 ? 0 : camera.pixelRatio();
        program.use();
        glUniform4f(
                program.uniform("view"),
                (float) camera.scale(),
                (float) (camera.isYDown() ? camera.scale() : -camera.scale()),
                (float) (camera.pixelX(originX, originY) + 1.5 * shift),
                (float) (camera.pixelY(originX, originY, 0) + 2.5 * shift));
        glUniform2f(program.uniform("pixelSize"), 2f / camera.width(), (upsideDown ? 2f : -2f) / camera.height());
        glUniform1f(program.uniform("pixelRatio"), (float) camera.pixelRatio());
        setColour(program, "shadow", shadowColour);
        if (floors) {
            glUniformMatrix3x2fv(program.uniform("axes"), false, camera.axes());
            glUniform1f(program.uniform("squash"), (float) Math.cos(camera.tilt()));
            glUniform1i(program.uniform("surface"), DepthImage.UNIT);
            glUniform3fv(program.uniform("surfaceMap"), surfaceMap);
            glUniform3fv(program.uniform("heights"), heights);
            glUniform1f(program.uniform("ghost"), ghost);
        }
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
        List.of(stroke, fill, agent, speck, cells, heat, copy, ground).forEach(Program::close);
        quad.close();
    }
}

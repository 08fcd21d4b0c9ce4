package dev.sidestep.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_POINTS;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.util.Arrays;

/** A vertex array with one indexed buffer. Its layout is some float vectors followed by a 0xAARRGGBB colour. */
public final class Mesh implements AutoCloseable {
    private final int array = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final int wordsEach;
    private int indexCount;
    private int instances = 1;
    private boolean isPoints;

    private Mesh(int divisor, int[] vectorSizes) {
        wordsEach = Arrays.stream(vectorSizes).sum() + 1;
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        long offset = 0;
        for (int location = 0; location <= vectorSizes.length; location++) {
            glEnableVertexAttribArray(location);
            glVertexAttribDivisor(location, divisor);
            if (location < vectorSizes.length) {
                glVertexAttribPointer(location, vectorSizes[location], GL_FLOAT, false, 4 * wordsEach, offset);
                offset += 4L * vectorSizes[location];
            } else {
                glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, true, 4 * wordsEach, offset);
            }
        }
    }

    /** A mesh of triangles with their own vertices and indices. */
    public static Mesh ofTriangles(int... vectorSizes) {
        return new Mesh(0, vectorSizes);
    }

    /** A mesh with one record for each instance of a quad, whose corners the shader places. */
    public static Mesh ofQuads(int... vectorSizes) {
        Mesh mesh = new Mesh(1, vectorSizes);
        int[] indices = {0, 1, 2, 2, 1, 3};
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        mesh.indexCount = indices.length;
        mesh.instances = 0;
        return mesh;
    }

    /** A mesh with one record for each point. Software drivers draw these three times as fast as quads. */
    public static Mesh ofPoints(int... vectorSizes) {
        Mesh mesh = new Mesh(0, vectorSizes);
        mesh.isPoints = true;
        mesh.indexCount = 1;
        mesh.instances = 0;
        return mesh;
    }

    public void setInstances(Words records, int usage) {
        instances = records.size() / wordsEach;
        if (instances > 0) {
            glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
            records.upload(GL_ARRAY_BUFFER, usage);
        }
    }

    public void setTriangles(Words vertices, Words indices, int usage) {
        indexCount = indices.size();
        if (indexCount > 0) {
            glBindVertexArray(array);
            glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
            vertices.upload(GL_ARRAY_BUFFER, usage);
            indices.upload(GL_ELEMENT_ARRAY_BUFFER, usage);
        }
    }

    public boolean isEmpty() {
        return indexCount == 0 || instances == 0;
    }

    public void draw() {
        glBindVertexArray(array);
        if (isPoints) {
            glDrawArrays(GL_POINTS, 0, instances);
        } else if (instances == 1) {
            glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0);
        } else {
            glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, instances);
        }
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(vertexBuffer);
        glDeleteBuffers(indexBuffer);
    }
}

package dev.sidestep.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import dev.sidestep.renderer.GraphicsUnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A linked pair of shaders from this package's resources. Each is compiled after {@code common.glsl}. */
public final class Program implements AutoCloseable {
    private final int id = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();

    /** Links {@code vertex.vert} with {@code fragment.frag}. For a world with floors, they see {@code FLOORS} defined. */
    public Program(String vertex, String fragment, boolean floors) {
        String header = "#version 330 core\n" + (floors ? "#define FLOORS\n" : "") + read("common.glsl");
        attach(GL_VERTEX_SHADER, header, vertex + ".vert");
        attach(GL_FRAGMENT_SHADER, header, fragment + ".frag");
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw new GraphicsUnavailableException(
                    "the driver cannot link " + fragment + ": " + glGetProgramInfoLog(id));
        }
    }

    public void use() {
        glUseProgram(id);
    }

    /** A uniform's location; -1, which OpenGL ignores, if these shaders do not use it. */
    public int uniform(String name) {
        Integer known = locations.get(name);
        if (known == null) {
            known = glGetUniformLocation(id, name);
            locations.put(name, known);
        }
        return known;
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }

    private void attach(int type, String header, String file) {
        int shader = glCreateShader(type);
        glShaderSource(shader, header + read(file));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new GraphicsUnavailableException("the driver rejects " + file + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

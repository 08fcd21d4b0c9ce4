package dev.sidestep.renderer.gl;

import static org.lwjgl.opengl.GL33C.glBufferData;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/** A growing array of 32-bit words, ints and floats mixed, on its way to a buffer. */
public final class Words {
    private int[] words = new int[64];
    private int size;

    public Words add(int word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, 2 * size);
        }
        words[size++] = word;
        return this;
    }

    public Words addFloat(double value) {
        return add(Float.floatToRawIntBits((float) value));
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Replaces the contents of the buffer bound to {@code target}. */
    void upload(int target, int usage) {
        IntBuffer staging = MemoryUtil.memAllocInt(Math.max(1, size));
        try {
            glBufferData(target, staging.put(words, 0, size).flip(), usage);
        } finally {
            MemoryUtil.memFree(staging);
        }
    }
}

package dev.sidestep.crowd;

import dev.sidestep.avoidance.ForceKernel;

/** The code that computes the time-to-collision force. The choice changes the speed, never a result. */
public enum Kernel {
    /** The Vector API, which needs the JVM flag {@code --add-modules jdk.incubator.vector}. */
    SIMD,
    SCALAR;

    /** SIMD where this JVM has it. */
    public static Kernel best() {
        return ForceKernel.hasVectors() ? SIMD : SCALAR;
    }
}

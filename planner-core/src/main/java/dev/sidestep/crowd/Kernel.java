package dev.sidestep.crowd;

import dev.sidestep.avoidance.Sieve;

/** The code that finds who may collide with whom. The choice changes the speed, never a result. */
public enum Kernel {
    /** The Vector API, whenever it is quicker. It needs the JVM flag {@code --add-modules jdk.incubator.vector}. */
    SIMD,
    SCALAR;

    /** SIMD where this JVM has it. */
    public static Kernel best() {
        return Sieve.hasVectors() ? SIMD : SCALAR;
    }
}

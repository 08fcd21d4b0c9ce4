package dev.sidestep.steering;

import org.joml.Vector2d;

/**
 * Decides what velocity a body wants. {@link Behaviors} has the stock ones; write your own as a
 * lambda or a class.
 *
 * <p>One behaviour serves many agents on many threads, so it keeps no state of its own: what an
 * agent must remember goes through {@link Situation#remember}, and chance comes from {@link
 * Situation#random}.
 */
@FunctionalInterface
public interface Behavior {
    /**
     * Sets the wanted velocity, in world coordinates. The body's limits are applied afterwards.
     *
     * @return false to have no opinion: a blend then leaves this behaviour out, and alone it stops
     */
    boolean steer(Situation situation, Vector2d wanted);

    /** How many numbers this behaviour remembers for each agent. They start at 0. */
    default int memorySize() {
        return 0;
    }
}

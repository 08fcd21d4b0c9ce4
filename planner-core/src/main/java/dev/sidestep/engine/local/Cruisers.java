package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;

/**
 * Moves those who cruise with nothing to heed, which most agents do in most steps. The loops are short and plain, so that the
 * JIT inlines all that they call and takes the checks of arrays out of them. One for each thread.
 */
final class Cruisers {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final Propulsion velocity;
    private final double[] stepBeats = new double[Long.SIZE];

    Cruisers(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
        velocity = new Propulsion(crowd);
    }

    /** @param carefree a bit for each of the slots */
    void move(int first, int end, long carefree) {
        if (carefree != 0) {
            steer(first, end, carefree);
            walk(first, end, carefree);
            turn(first, end, carefree);
        }
    }

    private void steer(int first, int end, long carefree) {
        for (int slot = first; slot < end; slot++) {
            if ((carefree >>> (slot - first) & 1) != 0) {
                double beats = velocity.beats(slot);
                stepBeats[slot - first] = beats;
                velocity.cruise(slot, bodies.frustration[slot], beats);
                Locomotion.temper(crowd, slot, velocity.x, velocity.y);
                bodies.veer[slot] = 0;
            }
        }
    }

    private void walk(int first, int end, long carefree) {
        for (int slot = first; slot < end; slot++) {
            if ((carefree >>> (slot - first) & 1) != 0) {
                Locomotion.stride(crowd, slot);
                Locomotion.feel(crowd, slot, stepBeats[slot - first]);
            }
        }
    }

    private void turn(int first, int end, long carefree) {
        for (int slot = first; slot < end; slot++) {
            if ((carefree >>> (slot - first) & 1) != 0) {
                Locomotion.turn(crowd, slot, stepBeats[slot - first]);
            }
        }
    }
}

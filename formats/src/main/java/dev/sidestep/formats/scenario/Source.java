package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.world.Bounds;

/**
 * Adds agents while the run goes on, wherever its area has room.
 *
 * @param rate agents a second
 * @param until when it stops; infinite if the file does not say
 * @param count after how many agents it stops; {@link #ENDLESS} if the file does not say
 * @param z the {@linkplain Heights height} of its area
 */
public record Source(
        Bounds area, double rate, double from, double until, int count, Goal goal, Traits traits, double z) {
    public static final int ENDLESS = Integer.MAX_VALUE;

    /** With no height. */
    public Source(Bounds area, double rate, double from, double until, int count, Goal goal, Traits traits) {
        this(area, rate, from, until, count, goal, traits, Heights.NONE);
    }
}

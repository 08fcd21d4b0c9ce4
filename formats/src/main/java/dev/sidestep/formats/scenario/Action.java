package dev.sidestep.formats.scenario;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** What an event does to an agent, other than give it a {@link Goal}. Later releases may add kinds. */
public sealed interface Action {
    /** Gives it the values of the listed traits, and leaves its others as they are. */
    record Change(Set<Trait> traits, Traits values) implements Action {
        /** @throws IllegalArgumentException if there is no trait, or one that cannot change or has not just one value */
        public Change {
            if (traits.isEmpty() || !traits.stream().allMatch(trait -> trait.isChangeable)) {
                throw new IllegalArgumentException("the traits to change are " + traits + "; they must be some of "
                        + String.join(", ", TraitKeys.CHANGEABLE));
            }
            if ((traits.contains(Trait.MAX_SPEED) && values.maxSpeed() == null)
                    || !values.radius().isSingle()
                    || !values.speed().isSingle()) {
                throw new IllegalArgumentException("a change needs one value for each of its traits, and no range");
            }
            traits = Collections.unmodifiableSet(EnumSet.copyOf(traits));
        }
    }

    record Teleport(double x, double y) implements Action {}

    /** Takes it out of the run. That is neither an arrival nor a failure. */
    record Leave() implements Action {}
}

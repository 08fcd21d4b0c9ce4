package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.steering.Target;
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

    record Teleport(double x, double y, double z) implements Action {
        /** With no height. */
        public Teleport(double x, double y) {
            this(x, y, Heights.NONE);
        }
    }

    /** Puts it at a point, with its velocity and its path as they were. */
    record Correct(double x, double y) implements Action {}

    /** Carries it by (dx, dy) over so many seconds. */
    record Push(double dx, double dy, double seconds) implements Action {}

    /**
     * Pushes it a distance straight away from a centre, if its disc is then within range of that.
     *
     * @param centre a point, or an agent by its number
     * @param z the height of a point
     */
    record Repel(Target centre, double range, double distance, double seconds, double z) implements Action {
        public Repel {
            if (centre instanceof Target.Nearest) {
                throw new IllegalArgumentException("the centre of a push must be a point or one agent");
            }
        }

        /** With no height. */
        public Repel(Target centre, double range, double distance, double seconds) {
            this(centre, range, distance, seconds, Heights.NONE);
        }
    }

    /** Takes it out of the run. That is neither an arrival nor a failure. */
    record Leave() implements Action {}
}

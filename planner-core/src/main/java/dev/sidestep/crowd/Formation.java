package dev.sidestep.crowd;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.engine.state.SlotPattern;
import dev.sidestep.geometry.Checks;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the members of a squad stand; see {@link Crowd#moveTogether}. Immutable; each setting returns a copy, or throws {@link
 * IllegalArgumentException}. The stock ones fit any number of members, and have their middle at the goal.
 */
public final class Formation {
    final SlotPattern pattern;

    private Formation(SlotPattern pattern) {
        this.pattern = pattern;
    }

    private static Formation stock(SlotPattern.Kind kind) {
        return new Formation(new SlotPattern(kind, List.of(), 0, Double.NaN));
    }

    /** All abreast. */
    public static Formation line() {
        return stock(SlotPattern.Kind.LINE);
    }

    /** One behind the other. */
    public static Formation column() {
        return stock(SlotPattern.Kind.COLUMN);
    }

    /** One in front, two behind it, then three, and so on. */
    public static Formation wedge() {
        return stock(SlotPattern.Kind.WEDGE);
    }

    /** As near a square as their number allows. */
    public static Formation box() {
        return stock(SlotPattern.Kind.BOX);
    }

    /** Slots at these offsets from the goal, each as the way ahead and the way to the left. A smaller squad takes the first. */
    public static Formation of(double... aheadAndLeft) {
        double[] offsets = Checks.points("the list of offsets", aheadAndLeft.clone(), 1);
        return new Formation(new SlotPattern(
                SlotPattern.Kind.OFFSETS, Arrays.stream(offsets).boxed().collect(toList()), 0, Double.NaN));
    }

    /**
     * The distance between the centres of neighbours: three times the widest member's radius unless set, and never so little that
     * they touch. For offsets of your own, it counts only where the squad has to narrow.
     */
    public Formation spacing(double distance) {
        return new Formation(new SlotPattern(
                pattern.kind(), pattern.offsets(), Checks.positive("spacing", distance), pattern.facing()));
    }

    /** The way it faces at the goal, in radians counter-clockwise from +x: the way that it came unless set. */
    public Formation facing(double radians) {
        return new Formation(new SlotPattern(
                pattern.kind(), pattern.offsets(), pattern.spacing(), Checks.coordinate("facing", radians)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formation formation && formation.pattern.equals(pattern);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }
}

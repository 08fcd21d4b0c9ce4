package dev.sidestep.path;

import dev.sidestep.path.internal.Diagnosis;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.Floors;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Why an agent cannot get to a goal, as the world was when that was asked. {@link #toString} says it in words. Immutable. */
public final class Obstruction {
    private static final MathContext DIGITS = new MathContext(4);

    /** What stops the agent. Later releases may add to these. */
    public enum Cause {
        /** Every way is too narrow; {@link #narrows} is the widest. */
        GAP,
        /** An {@link #area} that is closed to its team. */
        CLOSED_AREA,
        /** A {@link #link} that leads only the other way. */
        ONE_WAY_LINK,
        /** An immovable agent at rest. */
        IMMOVABLE_AGENT,
        /** No opening of any width leads there. */
        NO_OPENING,
        /** It does not fit where it starts. */
        START_BLOCKED,
        /** It does not fit at the goal. */
        GOAL_BLOCKED
    }

    private final Diagnosis.Verdict verdict;
    private final double radius;
    private final Floors floors;

    Obstruction(Diagnosis.Verdict verdict, double radius, Floors floors) {
        this.verdict = verdict;
        this.radius = radius;
        this.floors = floors;
    }

    public Cause cause() {
        return verdict.culprit().cause();
    }

    /** Where the agent is stopped: in the gap, at the area, link or body that it meets, or else at the blocked start or the goal. */
    public Spot place() {
        return verdict.culprit().place();
    }

    /**
     * The radius of the widest disc that gets from the start to the goal, whatever the cause; one that is 3% wider does not.
     * It is 0 if not even a thousandth of the agent's radius does.
     */
    public double largestRadius() {
        return verdict.largestRadius();
    }

    /** The place that keeps a wider disc than that out; null if there is no such disc, or the room at an end sets its size. */
    public @Nullable Narrows narrows() {
        return verdict.narrows();
    }

    public @Nullable Area area() {
        return verdict.culprit().area();
    }

    public @Nullable Link link() {
        return verdict.culprit().link();
    }

    @Override
    public String toString() {
        String place = words(place());
        Narrows narrows = narrows();
        String cause =
                switch (cause()) {
                    case GAP ->
                        "the widest way is " + words(narrows == null ? 2 * largestRadius() : narrows.width())
                                + " wide at " + place + ", and the body " + words(2 * radius);
                    case CLOSED_AREA -> "a closed area bars the way at " + place;
                    case ONE_WAY_LINK ->
                        "link " + Objects.requireNonNull(link()).id() + " at " + place + " leads only the other way";
                    case IMMOVABLE_AGENT -> "an immovable agent bars the way at " + place;
                    case NO_OPENING -> "no opening or link leads there";
                    case START_BLOCKED -> "a body " + words(2 * radius) + " wide does not fit at the start";
                    case GOAL_BLOCKED -> "a body " + words(2 * radius) + " wide does not fit at the goal";
                };
        if (largestRadius() == 0) {
            return cause;
        }
        return cause + "; a radius of " + words(largestRadius()) + " gets there"
                + (narrows == null || cause() == Cause.GAP ? "" : " by the gap at " + words(narrows.middle()));
    }

    private String words(Spot spot) {
        // To a few digits of the radius, which is as near as anybody can use.
        int places = DIGITS.getPrecision()
                - 2
                + new BigDecimal(radius, DIGITS).scale()
                - new BigDecimal(radius, DIGITS).precision();
        return DoubleStream.of(spot.x(), spot.y(), floors.height(spot.floor(), spot.x(), spot.y()))
                .limit(floors.isPlane() ? 2 : 3)
                .mapToObj(value -> plain(new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN)))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String words(double length) {
        return plain(new BigDecimal(length, DIGITS));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}

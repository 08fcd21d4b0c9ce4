package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Walker;
import java.util.Objects;

/** Who gives way to whom: a strict order over all agents. */
public final class Rank {
    private static final int RESTING = 0;
    private static final int WAITING = 1;
    private static final int RETURNING = 2;
    private static final int TRAVELLING = 3;
    private static final int IN_PASSAGE = 4;
    private static final int ON_ERRAND = 5;
    private static final int UNYIELDING = 6;

    private Rank() {}

    /** Whether a goes before b, counting the ranks that pushes have lent them. */
    public static boolean outranks(Bodies bodies, Walker a, Walker b) {
        Walker rootA = a.root();
        Walker rootB = b.root();
        return rootA.id == rootB.id ? a.depth() < b.depth() : isAbove(bodies, rootA, rootB);
    }

    /** Whether a goes before b, each by its own rank. */
    public static boolean isAbove(Bodies bodies, Walker a, Walker b) {
        int tierA = tier(bodies, a);
        int tierB = tier(bodies, b);
        if (tierA != tierB) {
            return tierA > tierB;
        }
        if (a.priority != b.priority && tierA != ON_ERRAND) {
            return a.priority > b.priority;
        }
        double placeA = place(bodies, a, tierA);
        double placeB = place(bodies, b, tierB);
        return placeA != placeB ? placeA < placeB : a.id < b.id;
    }

    /** Whether the agent asks others for room on its own account. */
    public static boolean presses(Bodies bodies, Walker walker) {
        return tier(bodies, walker) > WAITING;
    }

    private static int tier(Bodies bodies, Walker walker) {
        double left = bodies.left[walker.slot];
        double radius = bodies.radius[walker.slot];
        if (walker.isUnyielding()) {
            return UNYIELDING;
        } else if (walker.errand != null) {
            return left > radius ? ON_ERRAND : WAITING;
        } else if (walker.isSteered()) {
            return RETURNING;
        } else if (walker.isResting() || walker.route.isEmpty()) {
            return RESTING;
        } else if (walker.waitingAt != null) {
            return WAITING;
        } else if (walker.route.loose ? left < 12 * radius : !walker.leaves && left <= walker.tolerance(radius)) {
            return RESTING;
        } else if (walker.isInPassage()) {
            return IN_PASSAGE;
        }
        return walker.returning ? RETURNING : TRAVELLING;
    }

    /** Within a tier, the lower number goes first. Each falls, or stays, as the agent gets its way. */
    private static double place(Bodies bodies, Walker walker, int tier) {
        return switch (tier) {
            case ON_ERRAND -> Objects.requireNonNull(walker.errand).since;
            case IN_PASSAGE -> bodies.left[walker.slot] - walker.passageEnd;
            case RETURNING -> walker.returningSince;
            case WAITING -> walker.ticket;
            default -> bodies.left[walker.slot];
        };
    }
}

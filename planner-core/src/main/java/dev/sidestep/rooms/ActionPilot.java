package dev.sidestep.rooms;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Gives steps and turns from a short plan, and makes a new one when the agent is not where that expected. */
final class ActionPilot implements MoveMaker {
    /** The share of a step or a turn by which the agent may be off before the plan is dropped. */
    private static final double DRIFT = 0.4;

    private final Footing footing;
    private final double step;
    private final double turn;
    private Deque<ActionSearch.Pose> plan = new ArrayDeque<>();
    /** Where the last move should have put the agent; null on a new stretch. */
    private ActionSearch.@Nullable Pose expected;

    ActionPilot(Footing footing, double step, double turn) {
        this.footing = footing;
        this.step = step;
        this.turn = turn;
    }

    /** A point far down a narrow passage is in sight from too few of the places that steps lead to. */
    @Override
    public double longestLeg() {
        return ActionSearch.HORIZON * Math.max(step, footing.radius);
    }

    @Override
    public void follow(Stretch stretch) {
        plan.clear();
        expected = null;
    }

    @Override
    public @Nullable Move next(Stretch stretch, double x, double y, double heading) {
        int target = stretch.firstTarget();
        if (expected != null) {
            target = expected.target();
            double off = Planar.length(x - expected.x(), y - expected.y());
            if (off > 2 * Math.max(step, footing.radius)
                    || (off > 0 && !footing.canWalk(expected.x(), expected.y(), x, y, 0))) {
                return null;
            }
            if (off > DRIFT * step || Math.abs(Trig.wrap(heading - expected.heading())) > DRIFT * turn) {
                plan.clear();
            }
        }
        double aheadX = x + step * Trig.cos(heading);
        double aheadY = y + step * Trig.sin(heading);
        if (plan.isEmpty()
                || (plan.element().move() == Move.Kind.FORWARD
                        && !footing.canWalk(x, y, aheadX, aheadY, stretch.size(x, y)))) {
            plan = new ActionSearch(footing, stretch, step, turn).from(x, y, heading, target);
            if (plan.isEmpty()) {
                return null;
            }
        }
        expected = plan.remove();
        return expected.move() == Move.Kind.FORWARD
                ? Move.of(Move.Kind.FORWARD, aheadX, aheadY)
                : Move.of(expected.move(), x, y);
    }
}

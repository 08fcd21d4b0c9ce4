package dev.sidestep.engine.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The goals with a range that a crowd has, oldest first. Some may no longer stand. */
public final class RangeGoals {
    public final List<RangeGoal> all = new ArrayList<>();
    private final Map<RangeTarget, RangeGoal> byTarget = new HashMap<>();

    /** One that nobody has any more is not taken up again, since a snapshot would not have it. */
    public RangeGoal of(RangeTarget target) {
        RangeGoal goal = byTarget.get(target);
        return goal != null && goal.stands() ? goal : add(target);
    }

    public RangeGoal add(RangeTarget target) {
        RangeGoal goal = new RangeGoal(target);
        all.add(goal);
        byTarget.put(target, goal);
        return goal;
    }

    /** Call before it is taken off the list. */
    public void forget(RangeGoal goal) {
        byTarget.remove(goal.target, goal);
    }
}

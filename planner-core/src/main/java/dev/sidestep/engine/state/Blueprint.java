package dev.sidestep.engine.state;

import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.steering.Behavior;
import org.jspecify.annotations.Nullable;

/** What an agent is made from. A goal, heading or top speed of NaN is one that was not given. */
public record Blueprint(
        double x,
        double y,
        double radius,
        double speed,
        double maxSpeed,
        double goalX,
        double goalY,
        double heading,
        OnArrival onArrival,
        Avoidance avoidance,
        Control control,
        double maxAcceleration,
        double maxTurnRate,
        int layer,
        int avoids,
        long userValue,
        int team,
        int priority,
        boolean immovable,
        @Nullable Behavior behavior) {
    public static final Blueprint BLANK = new Blueprint(
            0, 0, 1, 1, 1, 0, 0, 0, OnArrival.STAY, Avoidance.FULL, Control.CROWD, 1, 1, 0, -1, 0, 0, 0, false, null);
}

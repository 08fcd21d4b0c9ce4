package dev.sidestep.engine.state;

import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.OnArrival;

/** What an agent is made from. A limit of infinity is none. */
public record AgentTraits(
        double radius,
        double speed,
        double maxSpeed,
        double maxAcceleration,
        double maxTurnRate,
        OnArrival onArrival,
        Avoidance avoidance,
        Control control,
        int team,
        int priority,
        int layer,
        int avoids,
        boolean immovable,
        long userValue) {}

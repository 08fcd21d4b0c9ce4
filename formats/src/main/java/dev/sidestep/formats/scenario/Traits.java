package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.OnArrival;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** What agents are like. A null {@code maxSpeed} or {@code heading} leaves it to the crowd. */
public record Traits(
        Range radius,
        Range speed,
        @Nullable Double maxSpeed,
        OnArrival onArrival,
        Avoidance avoidance,
        int team,
        int priority,
        boolean immovable,
        @Nullable Double heading) {
    public static final double DEFAULT_RADIUS = 0.25;
    public static final double DEFAULT_SPEED = 1.4;
    public static final Traits DEFAULT = new Traits(
            Range.of(DEFAULT_RADIUS), Range.of(DEFAULT_SPEED), null, OnArrival.STAY, Avoidance.FULL, 0, 0, false, null);

    public Traits withRadius(double value) {
        return sized(Range.of(value), speed, maxSpeed);
    }

    /** A top speed below the new speed is dropped. */
    public Traits withSpeed(double value) {
        return sized(radius, Range.of(value), maxSpeed == null || maxSpeed < value ? null : maxSpeed);
    }

    /** One agent's traits, with a single radius and speed. */
    public Traits draw(SplittableRandom random) {
        return radius.isSingle() && speed.isSingle()
                ? this
                : sized(Range.of(radius.draw(random)), Range.of(speed.draw(random)), maxSpeed);
    }

    /** An agent with no goal yet, and the largest radius and speed that these traits allow. */
    public AgentSpec specAt(double x, double y) {
        AgentSpec spec = AgentSpec.at(x, y)
                .radius(radius.max())
                .speed(speed.max())
                .onArrival(onArrival)
                .avoidance(avoidance)
                .team(team)
                .priority(priority);
        spec = maxSpeed == null ? spec : spec.maxSpeed(maxSpeed);
        spec = heading == null ? spec : spec.heading(heading);
        return immovable ? spec.immovable() : spec;
    }

    private Traits sized(Range newRadius, Range newSpeed, @Nullable Double newMaxSpeed) {
        return new Traits(newRadius, newSpeed, newMaxSpeed, onArrival, avoidance, team, priority, immovable, heading);
    }
}

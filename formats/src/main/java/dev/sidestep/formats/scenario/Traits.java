package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.crowd.Preset;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What agents are like, as in {@link AgentSpec}. A null {@code maxSpeed} or {@code heading} leaves it to the crowd. Make
 * one with {@link #builder}.
 */
public record Traits(
        Range radius,
        Range speed,
        @Nullable Double maxSpeed,
        OnArrival onArrival,
        Avoidance avoidance,
        int team,
        int priority,
        boolean immovable,
        @Nullable Double heading,
        double maxAcceleration,
        double maxTurnRate,
        int layer,
        int avoids,
        Control control,
        long userValue,
        boolean paused,
        double timeGap,
        Range delay) {
    private static final int ALL_LAYERS = -1;

    public static final double DEFAULT_RADIUS = 0.25;
    public static final double DEFAULT_SPEED = 1.4;
    public static final Traits DEFAULT = builder().build();

    /** With no time gap and no delay. */
    public Traits(
            Range radius,
            Range speed,
            @Nullable Double maxSpeed,
            OnArrival onArrival,
            Avoidance avoidance,
            int team,
            int priority,
            boolean immovable,
            @Nullable Double heading,
            double maxAcceleration,
            double maxTurnRate,
            int layer,
            int avoids,
            Control control,
            long userValue,
            boolean paused) {
        this(
                radius,
                speed,
                maxSpeed,
                onArrival,
                avoidance,
                team,
                priority,
                immovable,
                heading,
                maxAcceleration,
                maxTurnRate,
                layer,
                avoids,
                control,
                userValue,
                paused,
                0,
                Range.of(0));
    }

    /** With the defaults for the rest. */
    public Traits(
            Range radius,
            Range speed,
            @Nullable Double maxSpeed,
            OnArrival onArrival,
            Avoidance avoidance,
            int team,
            int priority,
            boolean immovable,
            @Nullable Double heading) {
        this(
                radius,
                speed,
                maxSpeed,
                onArrival,
                avoidance,
                team,
                priority,
                immovable,
                heading,
                Double.POSITIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                0,
                ALL_LAYERS,
                Control.CROWD,
                0,
                false);
    }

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

    /** An agent with no goal or pause yet, and the largest radius and speed that these traits allow. */
    public AgentSpec specAt(double x, double y) {
        return applyTo(AgentSpec.at(x, y));
    }

    /** The same on a given floor. */
    public AgentSpec specAt(Spot place) {
        return applyTo(AgentSpec.at(place));
    }

    private AgentSpec applyTo(AgentSpec bare) {
        // As one chain of copies, these keep JDK 17's optimising compiler from all other work for ten seconds.
        List<UnaryOperator<AgentSpec>> setters = List.of(
                old -> old.radius(radius.max()),
                old -> old.speed(speed.max()),
                old -> old.onArrival(onArrival),
                old -> old.avoidance(avoidance),
                old -> old.team(team),
                old -> old.timeGap(timeGap),
                old -> old.priority(priority),
                old -> old.maxAcceleration(maxAcceleration),
                old -> old.maxTurnRate(maxTurnRate),
                old -> old.layer(layer),
                old -> old.avoids(avoids),
                old -> old.control(control),
                old -> old.userValue(userValue));
        AgentSpec spec = bare;
        for (UnaryOperator<AgentSpec> setter : setters) {
            spec = setter.apply(spec);
        }
        spec = maxSpeed == null ? spec : spec.maxSpeed(maxSpeed);
        spec = heading == null ? spec : spec.heading(heading);
        return immovable ? spec.immovable() : spec;
    }

    private Traits sized(Range newRadius, Range newSpeed, @Nullable Double newMaxSpeed) {
        return toBuilder()
                .radius(newRadius)
                .speed(newSpeed)
                .maxSpeed(newMaxSpeed)
                .build();
    }

    /** Starts with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts with all of this one's values. */
    public Builder toBuilder() {
        return builder()
                .radius(radius)
                .speed(speed)
                .maxSpeed(maxSpeed)
                .onArrival(onArrival)
                .avoidance(avoidance)
                .team(team)
                .priority(priority)
                .immovable(immovable)
                .heading(heading)
                .maxAcceleration(maxAcceleration)
                .maxTurnRate(maxTurnRate)
                .layer(layer)
                .avoids(avoids)
                .control(control)
                .userValue(userValue)
                .paused(paused)
                .timeGap(timeGap)
                .delay(delay);
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private Range radius = Range.of(DEFAULT_RADIUS);
        private Range speed = Range.of(DEFAULT_SPEED);
        private @Nullable Double maxSpeed;
        private OnArrival onArrival = OnArrival.STAY;
        private Avoidance avoidance = Avoidance.FULL;
        private int team;
        private int priority;
        private boolean immovable;
        private @Nullable Double heading;
        private double maxAcceleration = Double.POSITIVE_INFINITY;
        private double maxTurnRate = Double.POSITIVE_INFINITY;
        private int layer;
        private int avoids = ALL_LAYERS;
        private Control control = Control.CROWD;
        private long userValue;
        private boolean paused;
        private double timeGap;
        private Range delay = Range.of(0);

        private Builder() {}

        public Builder radius(Range value) {
            radius = value;
            return this;
        }

        public Builder speed(Range value) {
            speed = value;
            return this;
        }

        public Builder maxSpeed(@Nullable Double value) {
            maxSpeed = value;
            return this;
        }

        public Builder onArrival(OnArrival value) {
            onArrival = value;
            return this;
        }

        public Builder avoidance(Avoidance value) {
            avoidance = value;
            return this;
        }

        public Builder team(int value) {
            team = value;
            return this;
        }

        public Builder priority(int value) {
            priority = value;
            return this;
        }

        public Builder immovable(boolean value) {
            immovable = value;
            return this;
        }

        public Builder heading(@Nullable Double value) {
            heading = value;
            return this;
        }

        public Builder maxAcceleration(double value) {
            maxAcceleration = value;
            return this;
        }

        public Builder maxTurnRate(double value) {
            maxTurnRate = value;
            return this;
        }

        public Builder layer(int value) {
            layer = value;
            return this;
        }

        public Builder avoids(int value) {
            avoids = value;
            return this;
        }

        public Builder control(Control value) {
            control = value;
            return this;
        }

        public Builder userValue(long value) {
            userValue = value;
            return this;
        }

        public Builder paused(boolean value) {
            paused = value;
            return this;
        }

        public Builder timeGap(double value) {
            timeGap = value;
            return this;
        }

        /** The seconds for which it is paused once it has been added. */
        public Builder delay(Range value) {
            delay = value;
            return this;
        }

        /** Sets the radius, the speeds and the time gap. */
        public Builder preset(Preset value) {
            return radius(Range.of(value.radius()))
                    .speed(new Range(value.leastSpeed(), value.mostSpeed()))
                    .timeGap(value.timeGap());
        }

        public Traits build() {
            return new Traits(
                    radius,
                    speed,
                    maxSpeed,
                    onArrival,
                    avoidance,
                    team,
                    priority,
                    immovable,
                    heading,
                    maxAcceleration,
                    maxTurnRate,
                    layer,
                    avoids,
                    control,
                    userValue,
                    paused,
                    timeGap,
                    delay);
        }
    }
}

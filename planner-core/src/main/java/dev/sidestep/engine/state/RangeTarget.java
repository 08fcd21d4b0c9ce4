package dev.sidestep.engine.state;

import dev.sidestep.world.Obstacle;
import org.jspecify.annotations.Nullable;

/**
 * What to come within range of: an agent, an obstacle, or with neither a point. The point is 0, 0 on floor 0 for the first two, and NaN
 * for an obstacle that had been removed when a snapshot was taken.
 */
public record RangeTarget(
        int floor,
        double x,
        double y,
        @Nullable AgentState agent,
        @Nullable Obstacle obstacle,
        double range,
        boolean needsSight) {
    public boolean isPoint() {
        return agent == null && obstacle == null && !isGone();
    }

    public boolean isGone() {
        return agent != null ? !agent.isPresent() : obstacle != null ? !obstacle.isPresent() : Double.isNaN(x);
    }

    /** How near the centre of a disc must come. A shorter range than this would leave it no room to stand. */
    public double reach(double radius) {
        return Math.max(range, isPoint() ? radius : 2 * radius);
    }

    /** How near it goes, so that being nudged leaves it in range. */
    public double standOff(double radius) {
        return Math.max(range - radius, isPoint() ? 0 : 1.1 * radius);
    }
}

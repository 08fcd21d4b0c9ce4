package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.world.internal.Floors;

/** Tells whether two bodies in a world with floors are side by side, and not one above the other. One for each thread. */
final class SeamSight {
    /** A line of sight ends so much of its way short of a wall's end. */
    private static final double SHORT = 0.999;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Floors.SeamEndTest seenByBoth = this::isSeenByBoth;
    private int first;
    private int second;

    SeamSight(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    boolean joins(int slot, int other) {
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double distance = bodies.distance(other, x, y);
        if (!crowd.floors.mayWalk(bodies.floor[slot], bodies.floor[other], 2 * distance)) {
            return false;
        }
        if (crowd.floors.areLevel(bodies.floor[slot], x, y, bodies.floor[other], bodies.x[other], bodies.y[other])) {
            return true;
        }
        // Two on either side of the end of a thin wall, as between two flights, could meet round it within a step.

        double gap = distance - bodies.radius[slot] - bodies.radius[other];
        first = slot;
        second = other;
        return gap >= 0
                && gap < (bodies.maxSpeed[slot] + bodies.maxSpeed[other]) * crowd.seconds
                && crowd.floors.anySeamEnd(bodies.floor[slot], x, y, distance + gap, seenByBoth);
    }

    private boolean isSeenByBoth(double x, double y) {
        return sees(first, x, y)
                && sees(second, x, y)
                && crowd.floors.join(crowd.floorToward(first, x, y), crowd.floorToward(second, x, y), x, y);
    }

    private boolean sees(int slot, double x, double y) {
        double fromX = bodies.x[slot];
        double fromY = bodies.y[slot];
        return crowd.walls(bodies.agent[slot])
                .isClear(fromX, fromY, fromX + SHORT * (x - fromX), fromY + SHORT * (y - fromY), 0);
    }
}

package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.internal.CostField;

/**
 * Makes the edge of dearer ground a soft wall. An agent goes onto it as fast as its route asks, but is jostled onto it as
 * much more slowly as it costs more. One for each thread.
 */
final class Verge {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final double[] away = new double[2];

    /** The unit vector to the dearer side. */
    double towardX;

    double towardY;

    Verge(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    /** How much to take off the velocity, toward the dearer side. */
    double excess(AgentState agent, double velocityX, double velocityY) {
        int slot = agent.slot;
        CostField costs = crowd.walls(agent).costs();
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double reach = bodies.radius[slot] / 2 + bodies.maxSpeed[slot] * crowd.seconds;
        // One that has to make room, or has a part to play, may not be held back.
        if (agent.role != null
                || (agent.pusher != null && agent.isResting())
                || !costs.findBorder(x, y, reach, scratch, away)) {
            return 0;
        }
        double side = velocityX * away[0] + velocityY * away[1] > 0 ? 1 : -1;
        towardX = side * away[0];
        towardY = side * away[1];
        double ratio = costs.at(x - reach * towardX, y - reach * towardY, scratch)
                / costs.at(x + reach * towardX, y + reach * towardY, scratch);
        double wanted = Planar.greatest(0, bodies.wantX[slot] * towardX + bodies.wantY[slot] * towardY);
        return Planar.greatest(0, velocityX * towardX + velocityY * towardY - wanted) * Planar.greatest(0, 1 - ratio);
    }
}

package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.CostField;

/**
 * Makes the edge of dearer ground a soft wall. An agent goes onto it as fast as its route asks, but is jostled onto it as
 * much more slowly as it costs more. One for each thread.
 */
final class Verge {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final PointList normals = new PointList();

    Verge(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    /** Limits the agent's speed toward the dearer side of each edge that it is at. Standing still stays allowed. */
    void limit(AgentState agent, double velocityX, double velocityY, Guard guard) {
        int slot = agent.slot;
        CostField costs = crowd.walls(agent).costs();
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double reach = bodies.radius[slot] / 2 + bodies.maxSpeed[slot] * crowd.seconds;
        // One that has to make room, or has a part to play, may not be held back.
        if (agent.role != null || (agent.pusher != null && agent.isResting())) {
            return;
        }
        costs.normalsNear(x, y, reach, scratch, normals);
        for (int i = 0; i < normals.size(); i++) {
            double acrossX = normals.x(i);
            double acrossY = normals.y(i);
            double ratio = costAt(agent, x - reach * acrossX, y - reach * acrossY)
                    / costAt(agent, x + reach * acrossX, y + reach * acrossY);
            double towardX = ratio < 1 ? acrossX : -acrossX;
            double towardY = ratio < 1 ? acrossY : -acrossY;
            double wanted = Planar.greatest(0, bodies.wantX[slot] * towardX + bodies.wantY[slot] * towardY);
            double jostled = Planar.greatest(0, velocityX * towardX + velocityY * towardY - wanted);
            if (ratio != 1) {
                guard.limit(towardX, towardY, wanted + jostled * Planar.least(ratio, 1 / ratio));
            }
        }
    }

    private double costAt(AgentState agent, double x, double y) {
        return crowd.walls(agent)
                .on(crowd.floorToward(agent.slot, x, y))
                .costs()
                .at(x, y, scratch);
    }
}

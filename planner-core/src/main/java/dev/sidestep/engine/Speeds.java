package dev.sidestep.engine;

import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.OwnSpeeds;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;
import java.util.stream.IntStream;

/** Gives each body the speeds for this step: its own, times the factor of the ground, and enough for a push. */
final class Speeds {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final boolean floorsHaveFactors;
    private final CostField.Scratch scratch = new CostField.Scratch();

    /** False only if no body has other speeds than its own, pushes aside. */
    private boolean mayDiffer = true;

    Speeds(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
        floorsHaveFactors =
                IntStream.range(0, crowd.floors.count()).anyMatch(floor -> crowd.floors.speedFactor(floor) != 1);
    }

    void update() {
        boolean hasFactors = !crowd.level.speedFactors(Floors.FIRST).isFlat() || floorsHaveFactors;
        if (hasFactors || mayDiffer) {
            mayDiffer = hasFactors;
            for (int slot = 0; slot < bodies.count; slot++) {
                if (bodies.mode[slot] != Bodies.GONE && !(hasFactors && bodies.mode[slot] == Bodies.ASLEEP)) {
                    update(bodies.agent[slot]);
                }
            }
        } else {
            for (int i = 0; i < crowd.pushed.size(); i++) {
                if (crowd.pushed.get(i).isPresent()) {
                    update(crowd.pushed.get(i));
                }
            }
        }
    }

    private void update(AgentState agent) {
        int slot = agent.slot;
        double factor = agent.control == Control.HOST || agent.ride != null
                ? 1
                : crowd.floors.speedFactor(bodies.floor[slot])
                        * crowd.level.speedFactors(bodies.floor[slot]).at(bodies.x[slot], bodies.y[slot], scratch);
        double speed = factor * agent.ownSpeed(bodies);
        double top = factor * agent.ownMaxSpeed(bodies);
        if (agent.order instanceof Order.Push push) {
            top = Math.max(top, push.secondsLeft > 0 ? Planar.length(push.velocityX, push.velocityY) : 0);
        } else if (agent.limits != null) {
            // It slows as fast as it can brake.
            top = Math.max(
                    top,
                    Math.min(bodies.maxSpeed[slot], Planar.length(bodies.velocityX[slot], bodies.velocityY[slot])));
        }
        if (speed != bodies.speed[slot] || top != bodies.maxSpeed[slot]) {
            if (agent.ownSpeeds == null) {
                agent.ownSpeeds = new OwnSpeeds(bodies.speed[slot], bodies.maxSpeed[slot]);
            }
            bodies.speed[slot] = speed;
            bodies.maxSpeed[slot] = top;
            crowd.grid.allowForSpeed(slot);
        }
        mayDiffer |= top != agent.ownMaxSpeed(bodies) && !(agent.order instanceof Order.Push);
    }
}

package dev.sidestep.engine;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Interruption;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.StateMachine;
import java.util.function.Predicate;

/** Begins and ends pauses and pushes. */
public final class Interruptions {
    /** The share of a step that is left of a push by rounding. */
    private static final double ROUNDING = 1e-9;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Predicate<AgentState> goesOn = this::advance;

    Interruptions(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    public void pause(AgentState agent) {
        if (agent.interruption != null) {
            agent.interruption.isPaused = true;
            return;
        }
        if (agent.limits == null && agent.ride == null) {
            bodies.halt(agent.slot);
        }
        standPaused(agent);
    }

    private void standPaused(AgentState agent) {
        machine.interrupt(agent, new Order.Hold(bodies.floor[agent.slot])).isPaused = true;
        machine.placeFootprint(agent);
    }

    public void resume(AgentState agent) {
        Interruption interruption = agent.interruption;
        if (interruption != null && agent.order instanceof Order.Push) {
            interruption.isPaused = false;
        } else if (interruption != null) {
            machine.resume(agent, interruption);
        }
    }

    /** It ends with the velocity that the agent has now, if the push is that way, so that a dash does not end in a stop. */
    public void push(AgentState agent, double dx, double dy, double seconds) {
        double finalX = bodies.velocityX[agent.slot];
        double finalY = bodies.velocityY[agent.slot];
        if (agent.order instanceof Order.Push old) {
            dx += old.velocityX * old.secondsLeft;
            dy += old.velocityY * old.secondsLeft;
            seconds = Math.max(seconds, old.secondsLeft);
            finalX = old.finalX;
            finalY = old.finalY;
        }
        double kept = !agent.isPaused() && !(agent.givenOrder() instanceof Order.Hold) && dx * finalX + dy * finalY > 0
                ? 1
                : 0;
        machine.interrupt(
                agent,
                new Order.Push(
                        bodies.floor[agent.slot], dx / seconds, dy / seconds, kept * finalX, kept * finalY, seconds));
    }

    /** Call after the move. */
    void advance() {
        Lists.retain(crowd.pushed, goesOn);
    }

    private boolean advance(AgentState agent) {
        Interruption interruption = agent.interruption;
        if (interruption == null || !(agent.order instanceof Order.Push push)) {
            return false;
        } else if (push.secondsLeft > 0) {
            push.secondsLeft = push.secondsLeft > (1 + ROUNDING) * crowd.seconds ? push.secondsLeft - crowd.seconds : 0;
            return true;
        } else if (interruption.isPaused) {
            standPaused(agent);
        } else {
            machine.resume(agent, interruption);
        }
        return false;
    }
}

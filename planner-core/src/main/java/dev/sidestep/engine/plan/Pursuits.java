package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.StateMachine;
import java.util.function.Predicate;

/** Has followers plan again as their targets move. */
public final class Pursuits {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Predicate<Order.Follow> goesOn = this::advance;

    public Pursuits(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    public void advance() {
        Lists.retain(crowd.pursuits, goesOn);
    }

    private boolean advance(Order.Follow pursuit) {
        if (pursuit.stands() && pursuit.target.isPresent()) {
            keepUp(pursuit);
        } else if (pursuit.stands()) {
            machine.give(pursuit.follower, new Order.Hold(pursuit.floor));
        }
        return pursuit.stands();
    }

    private void keepUp(Order.Follow pursuit) {
        AgentState follower = pursuit.follower;
        int target = pursuit.target.slot;
        double way = follower.corridor.isEmpty() ? 0 : bodies.left[follower.slot];
        if (follower.queuedForPlan
                || follower.isEscaping()
                || follower.ride != null
                || follower.role != null
                || bodies.distance(target, pursuit.seenX, pursuit.seenY)
                        < crowd.tuning.noticeableMove * bodies.radius[follower.slot]
                                + crowd.tuning.pursuitSlack * way) {
            return;
        }
        pursuit.look(bodies);
        follower.homeAt = Double.NaN;
        follower.restartProgress();
        if (follower.isResting()) {
            machine.takeUpPursuit(follower);
        } else {
            crowd.pathQueue.require(follower);
        }
    }
}

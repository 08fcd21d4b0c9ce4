package dev.sidestep.engine.coordinate;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.engine.plan.Routing;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Errand;
import dev.sidestep.engine.state.Proximity;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Shun;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settles what stepping aside cannot: it sends a cornered agent to a bay, or has two agents change places. */
public final class MakingWay {
    /** Times are in beats. */
    private static final double PATIENCE = 4;

    private static final double RETRY = 10;
    private static final double CROWD_RADII = 40;

    private final Scene scene;
    private final Bodies bodies;
    private final Routing routing;
    private final Proximity proximity;
    private final Bays bays;
    private final List<Walker> stuck = new ArrayList<>();

    public MakingWay(Scene scene, Routing routing, Proximity proximity) {
        this.scene = scene;
        this.routing = routing;
        bodies = scene.bodies;
        this.proximity = proximity;
        bays = new Bays(scene, proximity);
    }

    public void transfer(Transfer transfer) {
        transfer.walkers(stuck);
    }

    public void serve(Walker walker) {
        if (walker.errand != null) {
            review(walker, walker.errand);
            return;
        }
        Walker traveller = walker.root();
        if (traveller.id == walker.id
                || traveller.route.isEmpty()
                || walker.isSteered()
                || walker.escaping
                || Double.isNaN(walker.goalX)
                || walker.status == AgentStatus.STUCK) {
            return;
        }
        if (bays.findAhead(walker, traveller)) {
            send(walker, traveller, bays.passedAt(), false);
        } else if (traveller.errand != null || walker.depth() > 1) {
            return;
        } else if (scene.time > traveller.shun.until() + RETRY * bodies.beat(traveller.slot)) {
            turnBack(traveller, walker);
        } else if (traveller.queuedForPlan) {
            return;
        } else if (bays.findBeyond(walker, traveller)) {
            changePlaces(walker, traveller);
        } else if (bays.findBeyond(traveller, walker)) {
            changePlaces(traveller, walker);
        } else {
            giveUp(traveller, walker);
            if (walker.hasGoal && !walker.hasArrived && !walker.isResting()) {
                giveUp(walker, traveller);
            }
        }
    }

    /** Has the traveller look for another way, which it takes if that is not much longer than changing places. */
    private void turnBack(Walker traveller, Walker blocker) {
        int slot = traveller.slot;
        double x = (bodies.x[slot] + bodies.x[blocker.slot]) / 2;
        double y = (bodies.y[slot] + bodies.y[blocker.slot]) / 2;
        double halfX = 1.5 * (bodies.y[slot] - bodies.y[blocker.slot]);
        double halfY = 1.5 * (bodies.x[blocker.slot] - bodies.x[slot]);
        traveller.shun = new Shun(
                x - halfX,
                y - halfY,
                x + halfX,
                y + halfY,
                120 * bodies.radius[slot],
                scene.time + RETRY * bodies.beat(slot));
        routing.require(traveller);
    }

    /** The agent waits outside until the other is back where they met. */
    private void changePlaces(Walker walker, Walker other) {
        send(walker, other, bodies.left[other.slot] + 4 * bodies.radius[other.slot], true);
    }

    private void send(Walker walker, Walker other, double passedAt, boolean leadsThroughOther) {
        if (walker.isResting() && walker.status != AgentStatus.UNREACHABLE) {
            walker.returning = true;
            walker.returningSince = scene.time;
        }
        walker.errand = new Errand(other, bays.x(), bays.y(), passedAt, leadsThroughOther, scene.time);

        walker.stalledAt = scene.time;
        walker.status = AgentStatus.MOVING;
        routing.forget(walker);
        routing.require(walker);
        bodies.wake(walker.slot);
    }

    /** Ends an errand once the other agent is past, or nobody has got anywhere for a while. */
    private void review(Walker walker, Errand errand) {
        int slot = walker.slot;
        Walker other = errand.other;
        boolean there = bodies.left[slot] < 1.5 * bodies.radius[slot];
        boolean over = !other.isPresent() || ((there || !errand.leadsThroughOther) && isPast(walker, other, errand));
        if (!over && (!there || (other.errand == null && !other.route.isEmpty()))) {
            double left = there ? bodies.left[other.slot] : bodies.left[slot] + 1e6 * bodies.radius[slot];
            if (left < errand.bestLeft - 0.5 * bodies.radius[slot]) {
                errand.bestLeft = left;
                walker.stalledAt = scene.time;
            }
        }
        if (over || scene.time - walker.stalledAt > PATIENCE * bodies.beat(slot)) {
            walker.progressAt += over ? scene.time - errand.since : 0;
            walker.stalledAt = scene.time;
            walker.errand = null;
            walker.weighsQueues = true;
            routing.forget(walker);
            routing.require(walker);
        }
    }

    private boolean isPast(Walker walker, Walker other, Errand errand) {
        if (other.route.isEmpty()) {
            return other.isResting();
        } else if (other.errand == null) {
            return bodies.left[other.slot] < errand.passedAt;
        }
        // The other has come out to let this one in first.
        return other.errand.leadsThroughOther
                && other.errand.other.equals(walker)
                && bodies.left[other.slot] < Math.max(errand.passedAt, 1.5 * bodies.radius[other.slot]);
    }

    /** An agent has long made no progress. It goes on trying if it is only in a crowd that is still moving. */
    public void timeOut(Walker walker) {
        int slot = walker.slot;
        IntList near = proximity.near(bodies.x[slot], bodies.y[slot], CROWD_RADII * bodies.radius[slot]);
        int active = 0;
        for (int i = 0; i < near.size(); i++) {
            Walker other = bodies.walker[near.get(i)];
            active += !other.route.isEmpty() && scene.time - other.progressAt < RETRY * bodies.beat(slot) ? 1 : 0;
        }
        if (walker.timeouts++ < active) {
            walker.restartProgress(scene.time);
        } else {
            giveUp(walker, null);
        }
    }

    /** Makes the agent stand. It tries again when the blocker has moved on, or after a while if there is none. */
    public void giveUp(Walker walker, @Nullable Walker blocker) {
        routing.forget(walker);
        walker.errand = null;
        bodies.wake(walker.slot);
        if (!walker.hasGoal) {
            walker.goalX = bodies.x[walker.slot];
            walker.goalY = bodies.y[walker.slot];
            walker.status = AgentStatus.IDLE;
        } else if (walker.status != AgentStatus.STUCK) {
            walker.status = AgentStatus.STUCK;
            walker.stuckBehind = blocker;
            walker.stalledAt = scene.time;
            stuck.add(walker);
            scene.report(CrowdEventType.STUCK, walker);
        }
    }

    public void retryStuck() {
        int kept = 0;
        for (int i = 0; i < stuck.size(); i++) {
            Walker walker = stuck.get(i);
            if (!walker.isPresent() || walker.status != AgentStatus.STUCK) {
                continue;
            }
            if (mayRetry(walker)) {
                walker.status = AgentStatus.PLANNING;
                routing.require(walker);
            } else {
                stuck.set(kept++, walker);
            }
        }
        while (stuck.size() > kept) {
            stuck.remove(stuck.size() - 1);
        }
    }

    private boolean mayRetry(Walker walker) {
        Walker blocker = walker.stuckBehind;
        if (blocker == null) {
            return scene.time - walker.stalledAt > RETRY * bodies.beat(walker.slot);
        }
        return !blocker.isPresent()
                || bodies.distance(walker.slot, bodies.x[blocker.slot], bodies.y[blocker.slot])
                        > 4 * (bodies.radius[walker.slot] + bodies.radius[blocker.slot]);
    }
}

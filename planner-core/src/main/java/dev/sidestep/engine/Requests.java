package dev.sidestep.engine;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.engine.coordinate.MakingWay;
import dev.sidestep.engine.follow.Rides;
import dev.sidestep.engine.plan.Escapes;
import dev.sidestep.engine.plan.Routing;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Gathering;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.engine.traffic.Passages;
import java.util.ArrayList;
import java.util.List;

/** The serial phase that follows the move: it does what agents have asked for, in the order of their slots. */
public final class Requests {
    private final Scene scene;
    private final Bodies bodies;
    private final Routing routing;
    private final Passages passages;
    private final MakingWay makingWay;
    private final Rides rides;
    private final Escapes escapes;
    private final List<Walker> leavers = new ArrayList<>();

    public Requests(
            Scene scene, Routing routing, Passages passages, MakingWay makingWay, Rides rides, Escapes escapes) {
        this.scene = scene;
        this.routing = routing;
        this.passages = passages;
        this.makingWay = makingWay;
        this.rides = rides;
        this.escapes = escapes;
        bodies = scene.bodies;
    }

    /** Those that have arrived and are to be removed. */
    public List<Walker> leavers() {
        return leavers;
    }

    public void serve(Walker walker) {
        int asks = walker.asks;
        walker.asks = 0;
        if ((asks & Walker.ASK_REPORT_EXCESS) != 0) {
            scene.report(CrowdEventType.LIMIT_EXCEEDED, walker);
        }
        if ((asks & Walker.ASK_REST) != 0 && arrive(walker)) {
            return;
        }
        if ((asks & Walker.ASK_RESUME) != 0) {
            escapes.check(walker);
            if (!walker.escaping && walker.status != AgentStatus.UNREACHABLE) {
                routing.resume(walker);
            }
            return;
        }
        if ((asks & Walker.ASK_SLEEP) != 0
                && (walker.isResting() || walker.status == AgentStatus.PLANNING)
                && mayHalt(walker)
                && bodies.alerted[walker.slot] == 0
                && (walker.push == null || walker.push.next.pusher == null)) {
            bodies.halt(walker.slot);
            bodies.mode[walker.slot] = Bodies.ASLEEP;
            scene.placeFootprint(walker);
        }
        if ((asks & Walker.ASK_BAY) != 0) {
            makingWay.serve(walker);
        }
        if (walker.route.isEmpty()) {
            return;
        }
        if ((asks & Walker.ASK_LINK) != 0) {
            rides.board(walker);
        } else if ((asks & Walker.ASK_GIVE_UP) != 0) {
            makingWay.timeOut(walker);
        } else {
            serveTraveller(walker, asks);
        }
    }

    private void serveTraveller(Walker walker, int asks) {
        if ((asks & Walker.ASK_JOIN) != 0 && walker.gatherer != null) {
            join(walker, walker.gatherer);
        }
        if ((asks & Walker.ASK_PASSAGE) != 0) {
            passages.update(walker);
            routing.review(walker);
        }
        if ((asks & Walker.ASK_PLAN) != 0) {
            routing.require(walker);
        }
    }

    private void join(Walker walker, Walker host) {
        walker.gatherer = null;
        if (host.gathering == null) {
            host.gathering = new Gathering();
            host.gathering.join(bodies.radius[host.slot]);
        }
        double radius = bodies.radius[walker.slot];
        if (bodies.left[walker.slot] <= 0.9 * radius + host.gathering.radius(radius)) {
            walker.gathering = host.gathering;
            host.gathering.join(radius);
        }
    }

    private boolean mayHalt(Walker walker) {
        int slot = walker.slot;
        return walker.limits == null ? bodies.isSlow(slot) : bodies.velocityX[slot] == 0 && bodies.velocityY[slot] == 0;
    }

    /** Brings the agent to rest, or marks it to leave, if it is still where it should be. */
    public boolean arrive(Walker walker) {
        int slot = walker.slot;
        double radius = bodies.radius[slot];
        double distance = bodies.distance(slot, walker.goalX, walker.goalY);
        boolean leaves = walker.leaves && walker.hasGoal && distance <= radius;
        if (leaves && walker.waypoints != null && walker.waypoints.size() > 0) {
            walker.waypoints.handOver(walker);
            routing.resume(walker);
            scene.report(CrowdEventType.WAYPOINT_REACHED, walker);
            return true;
        }
        boolean endsShort = walker.route.endsShort && !leaves;
        if (!leaves) {
            boolean near = walker.route.loose || distance <= walker.tolerance(radius) + 0.09 * radius;
            if (!near || walker.errand != null || !mayHalt(walker)) {
                return false;
            }
            bodies.halt(slot);
        }
        if (walker.pursuit != null) {
            walker.goalX = bodies.x[slot];
            walker.goalY = bodies.y[slot];
        }
        routing.forget(walker);
        if (!walker.hasGoal) {
            walker.status = AgentStatus.IDLE;
        } else if (endsShort) {
            walker.status = AgentStatus.UNREACHABLE;
            scene.report(CrowdEventType.UNREACHABLE, walker);
        } else {
            walker.status = AgentStatus.ARRIVED;
            if (!walker.hasArrived) {
                scene.report(CrowdEventType.ARRIVED, walker);
            }
            walker.hasArrived = true;
        }
        if (leaves) {
            leavers.add(walker);
        }
        return true;
    }
}

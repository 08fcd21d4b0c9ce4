package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.traffic.Queueing;
import dev.sidestep.geometry.Planar;

/** The velocity that an agent wants on its route, and its record of progress there. One for each thread. */
final class RouteFollower {
    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final LookAhead lookAhead;
    private final Pace pace;

    RouteFollower(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        lookAhead = new LookAhead(crowd, neighbourhood);
        pace = new Pace(crowd);
    }

    /** Heads straight for the aim, on the arrays alone; false if the aim is too near for that. */
    boolean cruise(int slot) {
        double dx = bodies.aimX[slot] - bodies.x[slot];
        double dy = bodies.aimY[slot] - bodies.y[slot];
        double distance = Planar.length(dx, dy);
        double left = distance + bodies.beyond[slot];
        if (!isFar(slot, distance, left)) {
            return false;
        }
        double scale = bodies.speed[slot] / distance;
        bodies.want(slot, dx * scale, dy * scale);
        bodies.left[slot] = (float) left;
        return true;
    }

    /** How far it may walk before it next looks. */
    private double lookout(int slot) {
        return 4 * tuning.lookPeriod * Bodies.RADII_A_BEAT * bodies.radius[slot];
    }

    private boolean isFar(int slot, double distance, double left) {
        double strides = 2 * bodies.maxSpeed[slot] * crowd.seconds;
        return distance > tuning.noticeableMove * bodies.radius[slot] + strides
                && left > tuning.homing * bodies.radius[slot] + strides;
    }

    void travel(AgentState agent, boolean looks) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        double radius = bodies.radius[slot];
        double distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        boolean atAim = distance < tuning.noticeableMove * radius + 2 * bodies.maxSpeed[slot] * crowd.seconds
                && bodies.beyond[slot] > 0;
        if (looks || atAim) {
            if (looks && (corridor.berth == 0 || agent.isSlowedByGap(0)) && corridor.next < corridor.last() && !atAim) {
                lookAhead.widen(agent);
            }
            agent.requests |= lookAhead.look(agent) ? 0 : Request.PLAN;
            distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        }
        double left = distance + bodies.beyond[slot];
        bodies.left[slot] = (float) left;
        if (looks) {
            review(agent, left);
        }

        bodies.headFor(slot, bodies.aimX[slot], bodies.aimY[slot], pace.of(agent, distance, left));
        if (agent.waitingAt != null) {
            Queueing.hold(crowd, agent, agent.waitingAt);
        } else if (corridor.isLink(corridor.next)
                && agent.hasPath()
                && distance < (tuning.noticeableMove + bodies.frustration[slot]) * radius) {
            agent.requests |= Request.LINK;
        } else if (agent.hasPath() && isDone(agent, left)) {
            bodies.want(slot, 0, 0);
            agent.homeAt = crowd.time;
            agent.requests |= bodies.isSlow(slot) ? Request.REST : 0;
        } else if (agent.mayCruise()
                && isFar(slot, distance, left)
                && agent.gathering == null
                && !(agent.passesGoal() && left < crowd.passingRange(agent) + lookout(slot))) {
            bodies.mode[slot] = Bodies.CRUISING;
        }
    }

    /** Whether it is as near the end of its route as it needs to be, or is likely to get. */
    private boolean isDone(AgentState agent, double left) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        boolean heldUp = bodies.frustration[slot] > tuning.heldUp;
        if (agent.passesGoal() && !agent.corridor.loose) {
            return false;
        }
        // The route to a goal against a wall ends off it, so near the end need not be near enough.
        boolean mayEnd = agent.corridor.loose || agent.corridor.endsShort || crowd.mayRest(agent);
        // One that cannot stop or turn at will would circle the very point.
        return left < (agent.mayCruise() || !mayEnd ? 0.1 : 0.8) * tuning.noticeableMove * radius
                || (agent.gathering != null
                        && crowd.distanceToPlace(agent) <= crowd.tolerance(agent)
                        && (heldUp || agent.corridor.next == agent.corridor.last() || seesGoal(agent)))
                || (heldUp
                        && mayEnd
                        && left <= (agent.corridor.loose ? tuning.looseEnd * radius : crowd.tolerance(agent)));
    }

    /** Past footprints, which its route has to wind round. */
    private boolean seesGoal(AgentState agent) {
        return crowd.adjoins(agent, agent.order.floor, agent.order.x, agent.order.y);
    }

    private void review(AgentState agent, double left) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        agent.requests |= agent.corridor.firstCrossing < agent.corridor.crossings.size()
                        || agent.isInPassage()
                        || ((bodies.contention[slot] > 0 || agent.isSlowedByGap(tuning.heldUp))
                                && (!agent.corridor.crossings.isEmpty() || agent.passesGoal()))
                ? Request.PASSAGE
                : 0;
        if (bodies.wallRoom[slot] < tuning.openGround * radius && bodies.wallRoom[slot] > tuning.wallSight * radius) {
            // The bound shrinks with every stride, and would have an agent in the open taken for one near walls.
            bodies.wallRoom[slot] = (float)
                    (0.999 * crowd.walls(agent).clearance(bodies.x[slot], bodies.y[slot], tuning.wallSurvey * radius));
        }
        if (!agent.hasPath()) {
            return;
        }
        if (!agent.hasBeenHome() && !agent.passesGoal() && left < tuning.homing * radius) {
            agent.homeAt = crowd.time;
        }
        if (left < agent.bestLeft - tuning.noticeableMove * radius) {
            agent.bestLeft = left;
            agent.progressAt = crowd.time;
            agent.struggle = 0;
            agent.attempts = 0;
        } else if (agent.struggle > tuning.patience * bodies.beat(slot)) {
            agent.requests |= Request.JOINT_PLAN;
        }
    }
}

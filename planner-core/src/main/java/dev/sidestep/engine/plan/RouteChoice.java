package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.PathJob;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.Search;
import java.util.List;

/** Decides whether an agent wants another route, and whether it takes the one that a search has found. */
public final class RouteChoice {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final Tuning tuning;
    private final StateMachine machine;
    private final Admission admission;
    private final PointList rest = new PointList();

    public RouteChoice(CrowdState crowd, StateMachine machine, Admission admission) {
        this.crowd = crowd;
        this.machine = machine;
        this.admission = admission;
        bodies = crowd.bodies;
        tuning = crowd.tuning;
    }

    /** From time to time, looks for a way round the queues on the agent's route. */
    public void review(AgentState agent) {
        int slot = agent.slot;
        if (crowd.time < agent.nextReview) {
            return;
        }
        agent.nextReview =
                crowd.time + (agent.gait == null ? tuning.reviewPeriod : tuning.queueReview) * bodies.beat(slot);
        double beats = Exits.queueAhead(crowd, agent, agent.order.floor, agent.order.x, agent.order.y)
                / (Bodies.RADII_A_BEAT * bodies.radius[slot]);
        List<Crossing> crossings = agent.corridor.crossings;
        for (int i = agent.corridor.firstCrossing; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);
            beats += crossing.passed
                    ? 0
                    : crowd.traffic.tolls.beats(
                            crossing.place,
                            crossing.place.demand(crossing.direction) - 1,
                            crossing.place.demand(-crossing.direction),
                            bodies.radius[slot]);
        }
        if (beats > leastGain(agent)
                && (agent.waitingAt != null || bodies.contention[slot] > 0 || agent.isSlowedByGap(tuning.heldUp))) {
            crowd.pathQueue.suggest(agent);
        }
    }

    /** In beats. */
    private double leastGain(AgentState agent) {
        return (1 + agent.switches) * tuning.leastGain;
    }

    /** An agent has arrived within its radius of its goal, so a goal against a wall can be reached. */
    boolean endsShort(AgentState agent, Search search, int goalFloor, double goalX, double goalY) {
        double reach = crowd.passingRange(agent)
                - 0.2 * bodies.radius[agent.slot]
                + (agent.order instanceof Order.Follow pursuit ? pursuit.standOff(bodies) : 0);
        return search.status() != PathStatus.FOUND && shortfall(search.path(), goalFloor, goalX, goalY) >= reach;
    }

    private double shortfall(PointList path, int goalFloor, double goalX, double goalY) {
        return crowd.floors.apart(path.lastFloor(), path.lastX(), path.lastY(), goalFloor, goalX, goalY);
    }

    /** What a path to a goal costs the job's agent, with the traffic on it and the queue there. */
    double costOf(PathJob job, AgentState agent, PointList path, int goalFloor, double goalX, double goalY) {
        double cost = job.search.cost(path);
        for (int leg = 0; leg < path.size() - 1; leg++) {
            cost += path.tag(leg) != PointList.NO_TAG
                    ? 0
                    : job.tolls.along(path.floor(leg), path.x(leg), path.y(leg), path.x(leg + 1), path.y(leg + 1));
        }
        return cost + Exits.queueAhead(crowd, agent, goalFloor, goalX, goalY);
    }

    /** Whether the job's best path is clearly better than the agent's route. */
    boolean isBetter(PathJob job, AgentState agent) {
        PathCorridor corridor = agent.corridor;
        if (corridor.endsShort || job.bestEndsShort) {
            return corridor.endsShort;
        }
        corridor.copyRest(bodies, agent.slot, rest);
        // A saving on the traffic may be gone by the time that the agent gets there. One on the way itself is sure.
        double cost = costOf(job, agent, rest, agent.order.floor, agent.order.x, agent.order.y);
        double doubt = cost - tuning.worthwhileShortcut * job.search.cost(rest);
        return job.bestCost
                < cost - Math.min(doubt, leastGain(agent) * Bodies.RADII_A_BEAT * bodies.radius[agent.slot]);
    }

    /** As the next, for the job's best path. */
    long adopt(PathJob job, AgentState agent) {
        return adopt(
                agent,
                job.best,
                job.goals.floor(job.bestGoal),
                job.goals.x(job.bestGoal),
                job.goals.y(job.bestGoal),
                job.bestEndsShort,
                /* isRough= */ false);
    }

    /** Gives the agent a path to a goal, unless that leads nowhere new, and returns the work done. */
    long adopt(
            AgentState agent,
            PointList best,
            int goalFloor,
            double goalX,
            double goalY,
            boolean endsShort,
            boolean isRough) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;

        if (agent.order.exits() != null) {
            agent.order.setPlace(goalFloor, goalX, goalY);
        }
        boolean stays = endsShort
                && crowd.distance(slot, best.lastFloor(), best.lastX(), best.lastY())
                        < tuning.looseEnd * bodies.radius[slot];
        if (agent.status == AgentStatus.UNREACHABLE && stays) {
            return 0;
        }
        if (endsShort && !agent.hasGoal()) {
            // Its place has been built over or cut off, and no other is better than where it is.
            machine.stopShort(agent);
            return 0;
        }
        if (agent.order instanceof Order.Follow pursuit) {
            shorten(best, Math.max(0, pursuit.standOff(bodies) - shortfall(best, goalFloor, goalX, goalY)));
            pursuit.setPlace(best.lastFloor(), best.lastX(), best.lastY());
            pursuit.see(goalFloor, goalX, goalY);
        }
        corridor.set(best, endsShort, agent.order instanceof Order.Follow);
        corridor.driftX = 0;
        corridor.driftY = 0;
        corridor.isRough = isRough;
        corridor.aimAtNext(bodies, slot);
        machine.setOff(agent);
        admission.follow(agent);
        return Router.LEG_WORK * (corridor.surveyedLegs(tuning.roughSurvey * bodies.radius[slot]) - 1L)
                + corridor.last() / 4;
    }

    /** Cuts a length off the end of a path, but no link. */
    private void shorten(PointList path, double length) {
        while (path.tag(path.size() - 2) == PointList.NO_TAG) {
            int leg = path.size() - 2;
            double whole = path.legLength(leg);
            if (whole > length || leg == 0) {
                double share = whole > length ? 1 - length / whole : 0;
                path.set(
                        leg + 1,
                        path.x(leg) + share * (path.lastX() - path.x(leg)),
                        path.y(leg) + share * (path.lastY() - path.y(leg)));
                crowd.floors.retrace(path, leg + 1);
                return;
            }
            length -= whole;
            path.truncate(leg + 1);
        }
    }
}

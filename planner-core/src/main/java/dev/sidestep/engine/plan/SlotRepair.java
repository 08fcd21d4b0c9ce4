package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;

/** Finds another slot for a member of a squad whose own has been built over, or is the place of someone who came first. */
final class SlotRepair {
    /** Radii from the old slot within which a new one is sought. */
    private static final int REACH = 16;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;

    SlotRepair(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    /** Returns the units of work that it did. */
    long mend(SquadMember member) {
        AgentState agent = member.agent;
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        Order order = agent.order;
        boolean isThere = agent.status == AgentStatus.UNREACHABLE
                || agent.status == AgentStatus.STUCK
                || (agent.hasPath() && bodies.left[slot] < crowd.tuning.homing * radius);
        if (!isThere
                || crowd.distanceToPlace(agent) > REACH * radius
                || (crowd.scenery(agent).on(order.floor).isFree(order.x, order.y, 0.99 * radius)
                        && !isTaken(agent, order.floor, order.x, order.y, 1))) {
            return 0;
        }
        double toward = Trig.atan2(bodies.y[slot] - order.y, bodies.x[slot] - order.x);
        long work = 0;
        for (int ring = 1; ring <= REACH; ring++) {
            for (int i = 1; i <= 6 * ring; i++, work += 2) {
                double bearing = toward + (i % 2 == 0 ? 1 : -1) * (i >> 1) * Trig.TURN / (6 * ring);
                double x = order.x + ring * radius * Trig.cos(bearing);
                double y = order.y + ring * radius * Trig.sin(bearing);
                int floor = crowd.floorToward(slot, x, y);
                if (crowd.scenery(agent).on(floor).isFree(x, y, radius)
                        && !isTaken(agent, floor, x, y, crowd.tuning.elbowRoom)
                        && !isMatesSlot(member, x, y)
                        && crowd.scenery(agent).isClear(bodies.x[slot], bodies.y[slot], x, y, 0.99 * radius)) {
                    machine.redirect(agent, member.moveTo(floor, x, y, null));
                    return work;
                }
            }
        }
        return work;
    }

    /** One in a gathering holds the place where it stands. Idle agents and those who wait hold none. */
    private boolean isTaken(AgentState agent, int floor, double x, double y, double room) {
        double radius = bodies.radius[agent.slot];
        IntList near = crowd.neighbourhood.near(floor, x, y, crowd.tuning.homing * radius);
        for (int i = 0; i < near.size(); i++) {
            int at = near.get(i);
            AgentState other = bodies.agent[at];
            boolean stays = other.hasGoal()
                    && !other.passesGoal()
                    && (other.hasBeenHome() || other.hasArrived)
                    && !(other.order.assignment instanceof RangeSeeker seeker
                            && seeker.leg != RangeSeeker.Leg.STATIONED);
            double apart = other.gathering != null
                    ? bodies.distance(at, x, y)
                    : other.order.distance(crowd.floors, floor, x, y);
            if (stays && !other.equals(agent) && agent.avoids(other) && apart < room * (radius + bodies.radius[at])) {
                return true;
            }
        }
        return false;
    }

    private boolean isMatesSlot(SquadMember member, double x, double y) {
        for (SquadMember mate : member.squad.members) {
            Order order = mate.agent.givenOrder();
            if (!mate.equals(member)
                    && Planar.length(order.x - x, order.y - y)
                            < crowd.tuning.elbowRoom
                                    * (bodies.radius[member.agent.slot] + bodies.radius[mate.agent.slot])) {
                return true;
            }
        }
        return false;
    }
}

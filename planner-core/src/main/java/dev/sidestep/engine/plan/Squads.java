package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Assignment;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.MarchRoute;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.SlotPattern;
import dev.sidestep.engine.state.Squad;
import dev.sidestep.engine.state.Squad.Activity;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes squads to their goals. One member's route serves as the squad's. A squad that is held up for long disperses for a
 * while, and then each member has an ordinary goal, its slot; so whatever frees a jam of single agents frees one of squads.
 */
public final class Squads {
    private static final int MOST_DOUBLINGS = 6;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Marching marching;
    private final Mustering mustering;
    private final SlotRepair repair;

    private final Predicate<Squad> goesOn = this::advance;
    private long workLimit;

    public Squads(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        marching = new Marching(crowd, machine);
        mustering = new Mustering(crowd, machine, marching);
        repair = new SlotRepair(crowd, machine);
    }

    /** A squad that is given its own formation again goes on, and plans again only once its goal has moved far enough. */
    public void send(List<AgentState> agents, int floor, double x, double y, SlotPattern pattern) {
        Squad squad = squadOf(agents.get(0));
        Squad old = squad;
        if (squad != null
                && squad.pattern.equals(pattern)
                && squad.standing().size() == agents.size()
                && agents.stream().allMatch(agent -> Objects.equals(squadOf(agent), old))) {
            squad.goalFloor = floor;
            squad.goalX = x;
            squad.goalY = y;
            if (isOutdated(squad)) {
                regroup(squad, true);
            }
            return;
        }
        squad = new Squad(crowd.floors, pattern, floor, x, y);
        crowd.squads.add(squad);
        for (AgentState agent : agents) {
            machine.give(agent, squad.enrol(agent).moveTo(floor, x, y, null));
            crowd.charts.provide(agent);
        }
        squad.planForGoal();
    }

    private static @Nullable Squad squadOf(AgentState agent) {
        return agent.givenOrder().assignment instanceof SquadMember member ? member.squad : null;
    }

    private boolean isOutdated(Squad squad) {
        double drift = crowd.floors.apart(
                squad.goalFloor, squad.goalX, squad.goalY, squad.plannedFloor, squad.plannedX, squad.plannedY);
        double way = squad.activity == Activity.MARCHING ? Math.max(0, squad.route.length() - squad.front) : 0;
        for (int i = 0; squad.activity == Activity.PLANNING && drift > 0 && i < squad.members.size(); i++) {
            way = squad.members.get(i).stands()
                    ? Math.max(way, bodies.distance(squad.members.get(i).agent.slot, squad.goalX, squad.goalY))
                    : way;
        }
        return !(drift <= tuning.pursuitSlack * way);
    }

    /** Returns the units of work that it did. */
    public long advance(long budget) {
        marching.work = 0;
        workLimit = Math.max(1, budget);
        Lists.retain(crowd.squads, goesOn);
        return marching.work;
    }

    private boolean advance(Squad squad) {
        Lists.retain(squad.members, Assignment::stands);
        if (squad.members.isEmpty()) {
            return false;
        }
        if (isOutdated(squad)) {
            regroup(squad, /* isNews= */ !Double.isNaN(squad.plannedX));
        }
        if (squad.activity == Activity.PLANNING && marching.work < workLimit) {
            plan(squad);
        }
        if (squad.activity == Activity.MARCHING) {
            march(squad);
        }
        if (squad.activity == Activity.DEPLOYING) {
            deploy(squad);
        }
        if (squad.activity == Activity.DISPERSED) {
            review(squad);
        }
        return true;
    }

    private void regroup(Squad squad, boolean isNews) {
        squad.activity = Activity.PLANNING;
        squad.guide = null;
        squad.planForGoal();
        squad.slots.clear();
        for (SquadMember member : squad.standing()) {
            member.isLed = false;
            Order order = member.moveTo(squad.goalFloor, squad.goalX, squad.goalY, null);
            if (isNews) {
                machine.give(member.agent, order);
            } else {
                machine.redirect(member.agent, order);
            }
        }
    }

    private void plan(Squad squad) {
        AgentState guide = squad.guide;
        if (guide == null
                || !Objects.equals(guide.order.assignment instanceof SquadMember member ? member.squad : null, squad)
                || !guide.isPresent()) {
            guide = mustering.chooseGuide(squad);
            squad.guide = guide;
        }
        if (guide == null) {
            return;
        }
        MarchRoute route = squad.route;
        boolean reaches = guide.status == AgentStatus.ARRIVED || (guide.hasPath() && !guide.corridor.endsShort);
        if (guide.status == AgentStatus.ARRIVED) {
            route.path.clear();
            bodies.addPlace(guide.slot, route.path);
            if (crowd.walls(guide)
                    .on(squad.plannedFloor)
                    .isFree(squad.plannedX, squad.plannedY, bodies.radius[guide.slot])) {
                route.path.addOn(squad.plannedFloor, squad.plannedX, squad.plannedY);
            } else {
                bodies.addPlace(guide.slot, route.path);
            }
        } else if (guide.hasPath() && !guide.corridor.isRough && guide.role == null) {
            guide.corridor.copyRest(bodies, guide.slot, route.path);
        } else {
            if (guide.isResting()) {
                disperse(squad);
                mustering.sendToSlots(squad);
            }
            return;
        }
        mustering.setOff(squad, guide, reaches);
    }

    private void march(Squad squad) {
        MarchRoute route = squad.route;
        AgentState first = squad.members.get(0).agent;
        boolean hasLosses = squad.arrayed != squad.members.size();
        if (hasLosses || crowd.isTimeToLook(first)) {
            if (hasLosses
                    || !route.isOpen(
                            squad.front, squad.front + tuning.openGround * route.radius, crowd.scenery(first))) {
                regroup(squad, false);
                return;
            }
            marching.fit(squad, crowd.scenery(first));
        }
        if (squad.front + Marching.AIM * route.radius >= route.length()) {
            squad.activity = Activity.DEPLOYING;
            mustering.sendToSlots(squad);
            return;
        }
        marching.march(squad, true);
        disperseIfHeldUp(squad);
    }

    private void deploy(Squad squad) {
        MarchRoute route = squad.route;
        boolean leadsAny = false;
        for (int i = 0; i < squad.members.size(); i++) {
            SquadMember member = squad.members.get(i);
            if (member.isLed
                    && member.isInCharge()
                    && (member.along + Marching.AIM * route.radius >= route.length() || mayLeave(member))) {
                marching.release(member);
            }
            leadsAny |= member.isLed;
        }
        if (leadsAny) {
            marching.march(squad, false);
            disperseIfHeldUp(squad);
        } else {
            disperse(squad);
        }
    }

    private boolean mayLeave(SquadMember member) {
        AgentState agent = member.agent;
        MarchRoute route = member.squad.route;
        int slot = agent.slot;
        boolean narrows = route.narrowest(member.along, route.length()) + route.radius / 2
                < Math.min(
                        route.narrowest(member.along, member.along),
                        2 * member.squad.halfWidth + SlotPattern.TIGHTEST * route.radius);
        route.find(member.along);
        boolean isAbreast =
                (agent.order.x - bodies.x[slot]) * route.aheadX + (agent.order.y - bodies.y[slot]) * route.aheadY
                        < Marching.AIM * route.radius;
        return (isAbreast || !narrows)
                && crowd.sees(agent, agent.order.floor, agent.order.x, agent.order.y, bodies.radius[slot]);
    }

    private void disperseIfHeldUp(Squad squad) {
        if (crowd.time - squad.recordAt > 2 * tuning.reviewPeriod * beatOf(squad)) {
            disperse(squad);
            squad.holdUps = Math.min(squad.holdUps + 1, MOST_DOUBLINGS);
        }
    }

    private double beatOf(Squad squad) {
        double beat = 0;
        for (int i = 0; i < squad.members.size(); i++) {
            beat = Math.max(beat, bodies.beat(squad.members.get(i).agent.slot));
        }
        return beat;
    }

    private void disperse(Squad squad) {
        squad.activity = Activity.DISPERSED;
        squad.reviewAt = crowd.time + Math.scalb(tuning.retry * beatOf(squad), squad.holdUps);
        for (SquadMember member : squad.members) {
            if (member.isInCharge()) {
                marching.release(member);
            }
            member.isLed = false;
        }
    }

    /** Turns those who have arrived to the front, and from time to time sees whether there is cause to gather again. */
    private void review(Squad squad) {
        for (int i = 0; i < squad.members.size() && squad.slots.size() > 0; i++) {
            SquadMember member = squad.members.get(i);
            AgentState agent = member.agent;
            if (agent.status == AgentStatus.ARRIVED) {
                turn(agent, squad.facing);
            } else if (member.isInCharge() && crowd.isTimeToLook(agent) && marching.work < workLimit) {
                marching.work += repair.mend(member);
            }
        }
        if (crowd.time >= squad.reviewAt) {
            squad.reviewAt = crowd.time + tuning.reviewPeriod * beatOf(squad);
            if (hasCauseToRegroup(squad)) {
                regroup(squad, false);
            }
        }
    }

    /** A way has opened, or all have far to go. */
    private boolean hasCauseToRegroup(Squad squad) {
        boolean hasSlots = squad.slots.size() > 0;
        boolean allAreFar = hasSlots;
        for (int i = 0; i < squad.members.size(); i++) {
            AgentState agent = squad.members.get(i).agent;
            boolean hasWay = agent.hasPath() && !agent.corridor.endsShort;
            if (!hasSlots && (hasWay || agent.status == AgentStatus.ARRIVED)) {
                return true;
            }
            allAreFar &= hasWay && bodies.left[agent.slot] > 2 * tuning.openGround * squad.route.radius;
        }
        return allAreFar;
    }

    private void turn(AgentState agent, double facing) {
        int slot = agent.slot;
        if (bodies.headingX[slot] * Trig.cos(facing) + bodies.headingY[slot] * Trig.sin(facing) < 1 - 1e-5) {
            double most = crowd.seconds
                    * Math.min(
                            tuning.turnRate / 2 / bodies.beat(slot),
                            agent.limits == null ? Double.POSITIVE_INFINITY : agent.limits.turnRate);
            double heading = agent.heading(bodies);
            heading = Trig.wrap(heading + Planar.clamp(Trig.wrap(facing - heading), -most, most));
            bodies.face(slot, heading);
            if (agent.limits != null) {
                agent.limits.heading = heading;
            }
        }
    }
}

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
import dev.sidestep.engine.state.Squad.Phase;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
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
    private final SlotLayout layout = new SlotLayout();
    private final SlotRepair repair;
    private final PointList points = new PointList();
    private final Predicate<Squad> goesOn = this::advance;
    private long workLimit;

    public Squads(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        marching = new Marching(crowd, machine);
        repair = new SlotRepair(crowd, machine);
    }

    /** A squad that is given its own formation again goes on, and plans again only once its goal has moved far enough. */
    public void send(List<AgentState> agents, double x, double y, SlotPattern pattern) {
        Squad squad = squadOf(agents.get(0));
        Squad old = squad;
        if (squad != null
                && squad.pattern.equals(pattern)
                && squad.standing().size() == agents.size()
                && agents.stream().allMatch(agent -> Objects.equals(squadOf(agent), old))) {
            squad.goalX = x;
            squad.goalY = y;
            if (isOutdated(squad)) {
                regroup(squad, true);
            }
            return;
        }
        squad = new Squad(pattern, x, y);
        crowd.squads.add(squad);
        for (AgentState agent : agents) {
            machine.give(agent, squad.enrol(agent).moveTo(bodies.floor[agent.slot], x, y, null));
            crowd.charts.provide(agent);
        }
        squad.plannedX = x;
        squad.plannedY = y;
    }

    private static @Nullable Squad squadOf(AgentState agent) {
        return agent.givenOrder().assignment instanceof SquadMember member ? member.squad : null;
    }

    private boolean isOutdated(Squad squad) {
        double drift = Planar.length(squad.goalX - squad.plannedX, squad.goalY - squad.plannedY);
        double way = squad.phase == Phase.MARCHING ? Math.max(0, squad.route.length() - squad.front) : 0;
        for (int i = 0; squad.phase == Phase.PLANNING && drift > 0 && i < squad.members.size(); i++) {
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
        if (squad.phase == Phase.PLANNING && marching.work < workLimit) {
            plan(squad);
        }
        if (squad.phase == Phase.MARCHING) {
            march(squad);
        }
        if (squad.phase == Phase.DEPLOYING) {
            deploy(squad);
        }
        if (squad.phase == Phase.DISPERSED) {
            review(squad);
        }
        return true;
    }

    private void regroup(Squad squad, boolean isNews) {
        squad.phase = Phase.PLANNING;
        squad.guide = null;
        squad.plannedX = squad.goalX;
        squad.plannedY = squad.goalY;
        squad.slots.clear();
        for (SquadMember member : squad.standing()) {
            member.isLed = false;
            Order order = member.moveTo(member.agent.order.floor, squad.goalX, squad.goalY, null);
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
            guide = chooseGuide(squad);
            squad.guide = guide;
        }
        if (guide == null) {
            return;
        }
        MarchRoute route = squad.route;
        boolean reaches = guide.status == AgentStatus.ARRIVED || (guide.hasPath() && !guide.corridor.endsShort);
        if (guide.status == AgentStatus.ARRIVED) {
            route.path.clear();
            route.path.add(bodies.x[guide.slot], bodies.y[guide.slot]);
            boolean isFree = crowd.walls(guide).isFree(squad.plannedX, squad.plannedY, bodies.radius[guide.slot]);
            route.path.add(
                    isFree ? squad.plannedX : bodies.x[guide.slot], isFree ? squad.plannedY : bodies.y[guide.slot]);
        } else if (guide.hasPath() && !guide.corridor.isRough && guide.role == null) {
            guide.corridor.copyRest(bodies, guide.slot, route.path);
        } else {
            if (guide.isResting()) {
                disperse(squad);
                sendToSlots(squad);
            }
            return;
        }
        setOff(squad, guide, reaches);
    }

    /** The widest, so that its route fits all; and of those the one nearest their middle. */
    private @Nullable AgentState chooseGuide(Squad squad) {
        double x = 0;
        double y = 0;
        for (SquadMember member : squad.members) {
            x += bodies.x[member.agent.slot] / squad.members.size();
            y += bodies.y[member.agent.slot] / squad.members.size();
        }
        AgentState best = null;
        for (SquadMember member : squad.members) {
            AgentState agent = member.agent;
            int order = best == null ? -1 : Boolean.compare(agent.isKnownUnreachable, best.isKnownUnreachable);
            order = order != 0 || best == null
                    ? order
                    : Double.compare(bodies.radius[best.slot], bodies.radius[agent.slot]);
            order = order != 0 || best == null
                    ? order
                    : Double.compare(bodies.distance(agent.slot, x, y), bodies.distance(best.slot, x, y));
            best = order < 0 && agent.interruption == null ? agent : best;
        }
        return best;
    }

    private void setOff(Squad squad, AgentState guide, boolean reaches) {
        MarchRoute route = squad.route;
        PointList path = route.path;
        double radius = squad.members.stream()
                .mapToDouble(member -> bodies.radius[member.agent.slot])
                .max()
                .orElseThrow();
        int from = path.size() - 2;
        while (from > 0
                && Planar.length(path.lastX() - path.x(from), path.lastY() - path.y(from)) < Marching.AIM * radius) {
            from--;
        }
        // One that only re-forms on the spot keeps its front.
        boolean goesSomewhere = (path.size() > 2 && bodies.left[guide.slot] > tuning.openGround * radius)
                || Planar.length(path.lastX() - path.x(0), path.lastY() - path.y(0))
                        > (Double.isNaN(squad.facing) ? 2 : tuning.openGround) * radius;
        squad.facing = !Double.isNaN(squad.pattern.facing())
                ? squad.pattern.facing()
                : goesSomewhere
                        ? Trig.atan2(path.lastY() - path.y(from), path.lastX() - path.x(from))
                        : Double.isNaN(squad.facing) ? guide.heading(bodies) : squad.facing;
        route.radius = radius;
        if (reaches) {
            marching.work += layout.lay(squad, path.lastX(), path.lastY(), crowd.scenery(guide));
        }
        for (int i = 0; i < path.size() - 1; i++) {
            if (path.tag(i) != PointList.NO_TAG) {
                path.truncate(i + 1);
                path.add(path.lastX(), path.lastY());
                break;
            }
        }
        route.begin(radius, marching.formationWidth(squad, radius) + 2 * tuning.berth * radius);
        marching.begin(squad, crowd.scenery(guide));
        marching.fit(squad, crowd.scenery(guide));

        squad.phase = Phase.MARCHING;
        sendToSlots(squad);
    }

    /** Matches them as they would stand if the route were straightened out behind its end. */
    private void sendToSlots(Squad squad) {
        PointList slots = squad.slots;
        MarchRoute route = squad.route;
        if (slots.size() > 0) {
            if (slots.size() != squad.members.size()) {
                slots.truncate(squad.members.size());
            }
            int last = route.path.size() - 1;
            double aheadX = route.path.lastX() - route.path.x(last - 1);
            double aheadY = route.path.lastY() - route.path.y(last - 1);
            double heading = aheadX == 0 && aheadY == 0 ? squad.facing : Trig.atan2(aheadY, aheadX);
            points.clear();
            for (SquadMember member : squad.members) {
                int slot = member.agent.slot;
                double behind = member.along - route.length();
                double lateral = marching.lateralOf(member);
                boolean sees = crowd.level.adjoin(
                        member.agent, bodies.x[slot], bodies.y[slot], route.path.lastX(), route.path.lastY());
                points.add(
                        sees
                                ? bodies.x[slot]
                                : route.path.lastX() + behind * Trig.cos(heading) - lateral * Trig.sin(heading),
                        sees
                                ? bodies.y[slot]
                                : route.path.lastY() + behind * Trig.sin(heading) + lateral * Trig.cos(heading));
            }
            marching.work += Matching.match(points, slots) + slots.size();
        }
        for (int i = 0; i < squad.members.size(); i++) {
            SquadMember member = squad.members.get(i);
            double x = slots.size() > 0 ? slots.x(i) : squad.plannedX;
            double y = slots.size() > 0 ? slots.y(i) : squad.plannedY;
            if (member.isLed) {
                member.agent.givenOrder().setPlace(x, y);
            } else if (member.agent.order.x != x
                    || member.agent.order.y != y
                    || member.agent.status == AgentStatus.ARRIVED
                    || member.agent.interruption != null) {
                machine.redirect(member.agent, member.moveTo(member.agent.order.floor, x, y, null));
            }
        }
    }

    private void march(Squad squad) {
        MarchRoute route = squad.route;
        AgentState first = squad.members.get(0).agent;
        if (crowd.isTimeToLook(first) || squad.arrayed != squad.members.size()) {
            boolean hasLosses = squad.arrayed != squad.members.size();
            if (hasLosses
                    || !route.isOpen(
                            squad.front, squad.front + tuning.openGround * route.radius, crowd.scenery(first))) {
                regroup(squad, false);
                return;
            }
            marching.fit(squad, crowd.scenery(first));
        }
        if (squad.front + Marching.AIM * route.radius >= route.length()) {
            squad.phase = Phase.DEPLOYING;
            sendToSlots(squad);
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
                && crowd.scenery(agent)
                        .isClear(bodies.x[slot], bodies.y[slot], agent.order.x, agent.order.y, bodies.radius[slot]);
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
        squad.phase = Phase.DISPERSED;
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

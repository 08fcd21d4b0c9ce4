package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MarchRoute;
import dev.sidestep.engine.state.Squad;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import org.jspecify.annotations.Nullable;

/** Makes one member's route that of its squad, lays out the slots at its end, and shares them out. */
final class Mustering {
    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Marching marching;
    private final SlotLayout layout = new SlotLayout();
    private final PointList points = new PointList();

    Mustering(CrowdState crowd, StateMachine machine, Marching marching) {
        this.crowd = crowd;
        this.machine = machine;
        this.marching = marching;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** The widest, so that its route fits all; and of those the one nearest their middle. */
    @Nullable
    AgentState chooseGuide(Squad squad) {
        double x = 0;
        double y = 0;
        for (SquadMember member : squad.members) {
            x += bodies.x[member.agent.slot] / squad.members.size();
            y += bodies.y[member.agent.slot] / squad.members.size();
        }
        AgentState best = null;
        for (SquadMember member : squad.members) {
            AgentState agent = member.agent;
            if (agent.interruption == null && (best == null || guidesBetter(agent, best, x, y))) {
                best = agent;
            }
        }
        return best;
    }

    private boolean guidesBetter(AgentState a, AgentState b, double middleX, double middleY) {
        if (a.isKnownUnreachable != b.isKnownUnreachable) {
            return b.isKnownUnreachable;
        } else if (bodies.radius[a.slot] != bodies.radius[b.slot]) {
            return bodies.radius[a.slot] > bodies.radius[b.slot];
        }
        return bodies.distance(a.slot, middleX, middleY) < bodies.distance(b.slot, middleX, middleY);
    }

    void setOff(Squad squad, AgentState guide, boolean reaches) {
        MarchRoute route = squad.route;
        PointList path = route.path;
        double radius = squad.members.stream()
                .mapToDouble(member -> bodies.radius[member.agent.slot])
                .max()
                .getAsDouble();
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
            marching.work += layout.lay(
                    squad, path.lastX(), path.lastY(), crowd.scenery(guide).on(path.lastFloor()));
        }
        for (int i = 0; i < path.size() - 1; i++) {
            if (path.tag(i) != PointList.NO_TAG) {
                path.truncate(i + 1);
                path.addOn(path.lastFloor(), path.lastX(), path.lastY());
                break;
            }
        }
        route.begin(radius, marching.formationWidth(squad, radius) + 2 * tuning.berth * radius);
        marching.begin(squad, crowd.scenery(guide));
        marching.fit(squad, crowd.scenery(guide));

        squad.activity = Squad.Activity.MARCHING;
        sendToSlots(squad);
    }

    /** Matches them as they would stand if the route were straightened out behind its end. */
    void sendToSlots(Squad squad) {
        PointList slots = squad.slots;
        MarchRoute route = squad.route;
        if (slots.size() > 0) {

            int last = route.path.size() - 1;
            double aheadX = route.path.lastX() - route.path.x(last - 1);
            double aheadY = route.path.lastY() - route.path.y(last - 1);
            double heading = aheadX == 0 && aheadY == 0 ? squad.facing : Trig.atan2(aheadY, aheadX);
            points.clear();
            for (SquadMember member : squad.members) {
                int slot = member.agent.slot;
                double behind = member.along - route.length();
                double lateral = marching.lateralOf(member);
                boolean sees =
                        crowd.adjoins(member.agent, route.path.lastFloor(), route.path.lastX(), route.path.lastY());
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
            int floor = slots.size() > 0 ? slots.floor(i) : squad.plannedFloor;
            double x = slots.size() > 0 ? slots.x(i) : squad.plannedX;
            double y = slots.size() > 0 ? slots.y(i) : squad.plannedY;
            if (member.isLed) {
                member.agent.givenOrder().setPlace(floor, x, y);
            } else if (!member.agent.order.isAt(floor, x, y)
                    || member.agent.status == AgentStatus.ARRIVED
                    || member.agent.interruption != null) {
                machine.redirect(member.agent, member.moveTo(floor, x, y, null));
            }
        }
    }
}

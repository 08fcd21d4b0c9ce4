package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;

/** Chooses the farthest waypoint that an agent can walk straight to, and how wide to take it. One for each thread. */
public final class LookAhead {

    /** The guard slides an agent round a corner that it only clips, so this share of its radius must be clear. */
    private static final double THIN = 0.8;

    private static final int MOST_SKIPS = 8;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Neighbourhood neighbourhood;
    private final CostField.Scratch scratch = new CostField.Scratch();
    private double aimX;
    private double aimY;
    private double berth;

    public LookAhead(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        this.neighbourhood = neighbourhood;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** Updates the agent's aim; false if it has lost sight of its route. */
    public boolean look(AgentState agent) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        boolean advanced = false;
        for (int skips = 0;
                skips < MOST_SKIPS
                        && corridor.next < corridor.last()
                        && !corridor.isLink(corridor.next)
                        && advance(agent);
                skips++) {
            advanced = true;
        }
        double thin = thin(agent);
        advanced = advanced || rejoin(agent);
        if (advanced) {
            return true;
        }
        if (sees(agent, corridor.next, bodies.aimX[slot], bodies.aimY[slot], thin)) {
            stayOnCheapGround(agent);
            return true;
        }
        // Going back may bring it to the same pass for ever, so one that has long got nowhere asks for a route from
        // here.
        boolean mayGoBack = crowd.time - agent.progressAt < tuning.retry * bodies.beat(slot)
                || bodies.frustration[slot] > tuning.blocked;
        for (int waypoint = corridor.next; waypoint >= Math.max(1, corridor.next - (mayGoBack ? 4 : 0)); waypoint--) {
            boolean isNear = bodies.distance(slot, corridor.points.x(waypoint), corridor.points.y(waypoint))
                    < tuning.crowdRange * bodies.radius[slot];
            if ((waypoint == corridor.next || isNear)
                    && sees(agent, waypoint, corridor.points.x(waypoint), corridor.points.y(waypoint), thin)) {
                corridor.next = waypoint;
                corridor.aimAtNext(bodies, slot);
                return true;
            }
            if (corridor.isLink(waypoint - 1)) {
                break;
            }
        }
        return false;
    }

    /** Takes the present waypoint as wide as there is room for. */
    public void widen(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        placeAim(agent, corridor.next);
        if (berth > corridor.berth && sees(agent, corridor.next, aimX, aimY, bodies.radius[agent.slot])) {
            take(agent, corridor.next);
        }
    }

    private boolean advance(AgentState agent) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        int ahead = corridor.next + 1;
        double radius = bodies.radius[slot];
        double aheadX = corridor.points.x(ahead);
        double aheadY = corridor.points.y(ahead);
        double offX = bodies.x[slot] - bodies.aimX[slot];
        double offY = bodies.y[slot] - bodies.aimY[slot];
        double distance = Planar.length(offX, offY);
        boolean there = distance < 0.2 * radius;
        boolean near = distance < radius + corridor.berth / 2 + bodies.speed[slot] * crowd.seconds
                || offX * (aheadX - corridor.points.x(corridor.next))
                                + offY * (aheadY - corridor.points.y(corridor.next))
                        > 0;
        boolean plainInSight = sees(agent, ahead, aheadX, aheadY, 0.9999 * radius);
        if (!(near || plainInSight)) {
            return false;
        }
        placeAim(agent, ahead);
        if (!there && costsMore(agent, bodies.aimX[slot], bodies.aimY[slot], aimX, aimY)) {
            return false;
        }
        double spare = near || bodies.frustration[slot] > tuning.heldUp
                ? 0
                : 0.6 * (berth > 0 ? Math.min(berth, corridor.berth) : corridor.berth);
        if (spare > 0) {
            spare = 0.99 * crowd.scenery(agent).clearance(bodies.x[slot], bodies.y[slot], radius + spare) - radius;
        }
        if (!sees(agent, ahead, aimX, aimY, 0.9999 * radius + Math.max(0, spare))) {
            boolean slidesThere = near && sees(agent, ahead, aheadX, aheadY, thin(agent));
            if (there && !slidesThere && corridor.berth > 0) {
                corridor.aimAtNext(bodies, slot);
                return false;
            }
            if (!(there || slidesThere)) {
                return false;
            }
            aimX = aheadX;
            aimY = aheadY;
            berth = 0;
        }
        take(agent, ahead);
        return true;
    }

    /** Moves an aim that is partway along a leg on, or in a press takes the next leg where it passes by. */
    private boolean rejoin(AgentState agent) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        int next = corridor.next;
        if (corridor.berth == 0
                && (bodies.aimX[slot] != corridor.points.x(next) || bodies.aimY[slot] != corridor.points.y(next))) {
            return aimAlong(agent, next, 1);
        }
        return bodies.contention[slot] > 0
                && next < corridor.last()
                && !corridor.isLink(next)
                && crowd.scenery(agent).costs().isFlat()
                && shareAbreast(agent, next + 1) > -2 * bodies.radius[slot] / corridor.points.legLength(next)
                && aimAlong(agent, next + 1, 0.75);
    }

    /** The share of the leg to a waypoint that is behind the agent. */
    private double shareAbreast(AgentState agent, int waypoint) {
        PointList points = agent.corridor.points;
        double dx = points.x(waypoint) - points.x(waypoint - 1);
        double dy = points.y(waypoint) - points.y(waypoint - 1);
        return ((bodies.x[agent.slot] - points.x(waypoint - 1)) * dx
                        + (bodies.y[agent.slot] - points.y(waypoint - 1)) * dy)
                / (dx * dx + dy * dy);
    }

    /** Aims as far along the leg to a waypoint as the agent can see, up to a share of what is left of it. */
    private boolean aimAlong(AgentState agent, int waypoint, double most) {
        PointList points = agent.corridor.points;
        int slot = agent.slot;
        double fromX = points.x(waypoint - 1);
        double fromY = points.y(waypoint - 1);
        double abreast = Planar.clamp(shareAbreast(agent, waypoint), 0, 1);
        for (double share = most; share > 0.1; share /= 2) {
            double at = abreast + share * (1 - abreast);
            aimX = share == 1 ? points.x(waypoint) : fromX + at * (points.x(waypoint) - fromX);
            aimY = share == 1 ? points.y(waypoint) : fromY + at * (points.y(waypoint) - fromY);
            if (sees(agent, waypoint, aimX, aimY, thin(agent))) {
                berth = 0;
                take(agent, waypoint);
                bodies.beyond[slot] += (float) Planar.length(points.x(waypoint) - aimX, points.y(waypoint) - aimY);
                return true;
            }
        }
        return false;
    }

    private void take(AgentState agent, int waypoint) {
        agent.corridor.berth = berth;
        agent.corridor.aim(bodies, agent.slot, waypoint, aimX, aimY);
    }

    /**
     * One that has been pushed aside goes back by the last waypoint, if dearer ground now lies between it and its aim. Not if
     * that has got it nowhere for a while: what pushed it may do so every time.
     */
    private void stayOnCheapGround(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        int before = corridor.next - 1;
        int slot = agent.slot;
        if (before <= 0
                || corridor.isLink(before)
                || corridor.isLink(before - 1)
                || crowd.scenery(agent).costs().isFlat()
                || crowd.time - agent.progressAt > tuning.reviewPeriod * bodies.beat(slot)) {
            return;
        }
        // By the very point that it would aim at, or it would no sooner have turned back than go on again.
        placeAim(agent, before);
        if (costsMore(agent, aimX, aimY, bodies.aimX[slot], bodies.aimY[slot])
                && sees(agent, before, corridor.points.x(before), corridor.points.y(before), thin(agent))) {
            corridor.next = before;
            corridor.aimAtNext(bodies, slot);
            widen(agent);
        }
    }

    /** Whether going straight to a point, and not by way of another, would cut across dearer ground. */
    private boolean costsMore(AgentState agent, double viaX, double viaY, double toX, double toY) {
        CostField costs = crowd.scenery(agent).costs();
        if (costs.isFlat()) {
            return false;
        }
        double x = bodies.x[agent.slot];
        double y = bodies.y[agent.slot];

        return costs.along(x, y, toX, toY, scratch)
                > costs.along(x, y, viaX, viaY, scratch)
                        + crowd.scenery(agent).toward(x, y, viaX, viaY).costs().along(viaX, viaY, toX, toY, scratch)
                        + bodies.radius[agent.slot];
    }

    /** Finds the point to aim at for a waypoint: further from the corner that the path bends round there. */
    private void placeAim(AgentState agent, int waypoint) {
        PathCorridor corridor = agent.corridor;
        PointList points = corridor.points;
        aimX = points.x(waypoint);
        aimY = points.y(waypoint);
        berth = 0;
        if (waypoint == 0
                || waypoint == corridor.last()
                || corridor.isLink(waypoint)
                || corridor.isLink(waypoint - 1)) {
            return;
        }
        double in = points.legLength(waypoint - 1);
        double out = points.legLength(waypoint);
        double outwardX = (aimX - points.x(waypoint - 1)) / in - (points.x(waypoint + 1) - aimX) / out;
        double outwardY = (aimY - points.y(waypoint - 1)) / in - (points.y(waypoint + 1) - aimY) / out;
        double bend = Planar.length(outwardX, outwardY);
        if (!(bend > 1e-6)) {
            return;
        }
        outwardX /= bend;
        outwardY /= bend;
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double spaciousness = agent.gait == null ? 1 : tuning.spaciousness;
        double crowding = Math.min(
                1,
                (neighbourhood
                                        .near(
                                                bodies.floor[agent.slot],
                                                bodies.x[slot],
                                                bodies.y[slot],
                                                spaciousness * tuning.crowdRange * radius)
                                        .size()
                                - 1.0)
                        / tuning.fullCrowd);
        double lane = crowding * Mix.unit(crowd.seed, agent.id);
        double wanted = radius * tuning.berth + spaciousness * lane * laneRoom(corridor, waypoint, radius);
        double share = 0.4 + 0.3 * lane;
        Walls there = crowd.scenery(agent).on(points.floor(waypoint));
        if (agent.gait != null) {
            // Time gaps limit what a lane passes, so a queue must spread over the street, or its width would be of no
            // use.
            double detour = agent.gait.lost * bodies.speed[slot];
            double wide = (tuning.innerLane + (1 - tuning.innerLane) * lane)
                    * streetWidth(there, outwardX, outwardY, radius, detour);
            wanted = Math.max(wanted, Math.min(wide, bodies.distance(slot, aimX, aimY)));
        }
        if (isTwoWay(corridor, waypoint, radius)) {
            // In two-way traffic each keeps to its own right half: close to a corner on its right, and wide of one on
            // its left.
            boolean turnsLeft =
                    outwardX * (aimY - points.y(waypoint - 1)) - outwardY * (aimX - points.x(waypoint - 1)) > 0;
            wanted = turnsLeft
                    ? tuning.passingBerth * radius + lane * laneRoom(corridor, waypoint, radius)
                    : radius * tuning.berth * 0.3;
            share = turnsLeft ? 0.8 : 0.4;
        }
        berth = share * there.freeRun(aimX, aimY, outwardX, outwardY, wanted / share, radius);
        berth = Math.min(berth, tuning.berth * radius + 0.5 * corridor.after(waypoint));
        if (!there.isClear(aimX, aimY, aimX + berth * outwardX, aimY + berth * outwardY, 0.9999 * radius)) {
            berth = 0;
        }
        // From an aim that hides the next waypoint, the agent would have to turn back to the corner.
        while (berth > 0 && !seesOnward(agent, aimX + berth * outwardX, aimY + berth * outwardY, waypoint + 1)) {
            berth = berth > radius ? berth / 2 : 0;
        }
        aimX += berth * outwardX;
        aimY += berth * outwardY;
    }

    /** The diameter of the widest free disc that touches the corner by the aim, less a body's; at most so much. */
    private double streetWidth(Walls there, double outwardX, double outwardY, double radius, double most) {
        double half = most / 2;
        while (half > radius && !there.isFree(aimX + half * outwardX, aimY + half * outwardY, 0.9 * (half + radius))) {
            half *= 0.8;
        }
        return 2 * half;
    }

    private boolean isTwoWay(PathCorridor corridor, int waypoint, double radius) {
        for (int i = corridor.firstCrossing; i < corridor.crossings.size(); i++) {
            Crossing crossing = corridor.crossings.get(i);
            if (Math.abs(crossing.left - corridor.after(waypoint)) < tuning.crowdRange * radius) {
                if (crossing.oneLane || crossing.place.demand(-crossing.direction) > 0) {
                    return !crossing.oneLane;
                }
            }
        }
        return false;
    }

    /** How far lanes may spread at a waypoint. At a door they would only lead agents across each other's way. */
    private double laneRoom(PathCorridor corridor, int waypoint, double radius) {
        double room = tuning.laneSpread * radius;
        for (int i = corridor.firstCrossing; i < corridor.crossings.size(); i++) {
            Crossing crossing = corridor.crossings.get(i);
            if (Math.abs(crossing.left - corridor.after(waypoint)) < tuning.crowdRange * radius) {
                room = Math.min(room, Math.max(0, 2 * crossing.place.halfWidth - tuning.oneLane * radius));
            }
        }
        return room;
    }

    private boolean seesOnward(AgentState agent, double x, double y, int waypoint) {
        PointList points = agent.corridor.points;
        double thin = thin(agent);
        return crowd.scenery(agent)
                .on(floorBeside(points, waypoint - 1, x, y))
                .leadsTo(x, y, points.floor(waypoint), points.x(waypoint), points.y(waypoint), thin);
    }

    /** For a point that is at or in sight of a waypoint. */
    private boolean sees(AgentState agent, int waypoint, double x, double y, double radius) {
        return crowd.sees(agent, floorBeside(agent.corridor.points, waypoint, x, y), x, y, radius);
    }

    private int floorBeside(PointList points, int waypoint, double x, double y) {
        return crowd.floors.isPlane()
                ? Floors.FIRST
                : crowd.floors.trace(points.floor(waypoint), points.x(waypoint), points.y(waypoint), x, y);
    }

    private double thin(AgentState agent) {
        return THIN * agent.corridor.fit * bodies.radius[agent.slot];
    }
}

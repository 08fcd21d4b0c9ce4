package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.Proximity;
import dev.sidestep.engine.state.Route;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.engine.traffic.Gates;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.CostField;

/** Chooses the farthest waypoint that an agent can walk straight to, and how wide to take it. One for each thread. */
public final class Sighting {
    /** A lone agent gives corners this many radii of room. */
    private static final double BERTH_RADII = 0.6;

    /** In a crowd, each takes a lane of its own, up to this many radii further out. */
    private static final double LANE_RADII = 9;

    /** The guard slides an agent round a corner that it only clips, so this share of its radius must be clear. */
    private static final double THIN = 0.8;

    private static final double CROWD_RADII = 8;
    private static final int FULL_CROWD = 6;
    private static final int MOST_SKIPS = 8;

    private final Scene scene;
    private final Bodies bodies;
    private final Proximity proximity;
    private final CostField.Scratch scratch = new CostField.Scratch();
    private double aimX;
    private double aimY;
    private double berth;

    public Sighting(Scene scene, Proximity proximity) {
        this.scene = scene;
        this.proximity = proximity;
        bodies = scene.bodies;
    }

    /** Updates the agent's aim; false if it has lost sight of its route. */
    public boolean look(Walker walker) {
        int slot = walker.slot;
        Route route = walker.route;
        boolean advanced = false;
        for (int skips = 0;
                skips < MOST_SKIPS && route.next < route.last() && !route.isLink(route.next) && advance(walker);
                skips++) {
            advanced = true;
        }
        double thin = THIN * bodies.radius[slot];
        if (advanced || sees(walker, bodies.aimX[slot], bodies.aimY[slot], thin)) {
            return true;
        }
        for (int waypoint = route.next; waypoint >= Math.max(1, route.next - 4); waypoint--) {
            if (sees(walker, route.points.x(waypoint), route.points.y(waypoint), thin)) {
                route.next = waypoint;
                route.aimAtNext(bodies, slot);
                return true;
            }
            if (route.isLink(waypoint - 1)) {
                break;
            }
        }
        return false;
    }

    /** Takes the present waypoint as wide as there is room for. */
    public void widen(Walker walker) {
        Route route = walker.route;
        placeAim(walker, route.next);
        if (berth > 0 && sees(walker, aimX, aimY, bodies.radius[walker.slot])) {
            take(walker, route.next);
        }
    }

    private boolean advance(Walker walker) {
        int slot = walker.slot;
        Route route = walker.route;
        int ahead = route.next + 1;
        double radius = bodies.radius[slot];
        double aheadX = route.points.x(ahead);
        double aheadY = route.points.y(ahead);
        double offX = bodies.x[slot] - bodies.aimX[slot];
        double offY = bodies.y[slot] - bodies.aimY[slot];
        double distance = Planar.length(offX, offY);
        boolean there = distance < 0.2 * radius;
        boolean near = distance < radius + route.berth / 2 + bodies.speed[slot] * scene.seconds
                || offX * (aheadX - route.points.x(route.next)) + offY * (aheadY - route.points.y(route.next)) > 0;
        boolean plainInSight = sees(walker, aheadX, aheadY, 0.9999 * radius);
        if (!(near || plainInSight) || (!there && costsMore(walker, aheadX, aheadY))) {
            return false;
        }
        placeAim(walker, ahead);
        double spare = near || bodies.frustration[slot] > 0.5
                ? 0
                : 0.6 * (berth > 0 ? Math.min(berth, route.berth) : route.berth);
        if (spare > 0) {
            spare = 0.99
                            * scene.terrain
                                    .outlines()
                                    .clearance(bodies.x[slot], bodies.y[slot], radius + spare, walker.teamBit())
                    - radius;
        }
        if (!sees(walker, aimX, aimY, 0.9999 * radius + Math.max(0, spare))) {
            boolean slidesThere = near && sees(walker, aheadX, aheadY, THIN * radius);
            if (there && !slidesThere && route.berth > 0) {
                route.aimAtNext(bodies, slot);
                return false;
            }
            if (!(there || slidesThere)) {
                return false;
            }
            aimX = aheadX;
            aimY = aheadY;
            berth = 0;
        }
        take(walker, ahead);
        return true;
    }

    private void take(Walker walker, int waypoint) {
        walker.route.berth = berth;
        walker.route.aim(bodies, walker.slot, waypoint, aimX, aimY);
    }

    /** Whether going straight to the waypoint after the next would cut across dearer ground. */
    private boolean costsMore(Walker walker, double toX, double toY) {
        CostField costs = scene.terrain.costs();
        if (costs.isFlat()) {
            return false;
        }
        double x = bodies.x[walker.slot];
        double y = bodies.y[walker.slot];
        double viaX = walker.route.points.x(walker.route.next);
        double viaY = walker.route.points.y(walker.route.next);
        return costs.along(x, y, toX, toY, scratch)
                > costs.along(x, y, viaX, viaY, scratch)
                        + costs.along(viaX, viaY, toX, toY, scratch)
                        + bodies.radius[walker.slot];
    }

    /** Finds the point to aim at for a waypoint: further from the corner that the path bends round there. */
    private void placeAim(Walker walker, int waypoint) {
        Route route = walker.route;
        PointList points = route.points;
        aimX = points.x(waypoint);
        aimY = points.y(waypoint);
        berth = 0;
        if (waypoint == 0 || waypoint == route.last() || route.isLink(waypoint) || route.isLink(waypoint - 1)) {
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
        int slot = walker.slot;
        double radius = bodies.radius[slot];
        double crowding = Math.min(
                1,
                (proximity
                                        .near(bodies.x[slot], bodies.y[slot], CROWD_RADII * radius)
                                        .size()
                                - 1.0)
                        / FULL_CROWD);
        double lane = crowding * Mix.unit(scene.seed, walker.id);
        double wanted = radius * BERTH_RADII + lane * laneRoom(route, waypoint, radius);
        double share = 0.4 + 0.3 * lane;
        berth = share * scene.freeRun(aimX, aimY, outwardX, outwardY, wanted / share, radius, walker.teamBit());
        berth = Math.min(berth, BERTH_RADII * radius + 0.5 * route.after(waypoint));
        if (!scene.terrain
                .outlines()
                .isClear(
                        aimX,
                        aimY,
                        aimX + berth * outwardX,
                        aimY + berth * outwardY,
                        0.9999 * radius,
                        walker.teamBit())) {
            berth = 0;
        }
        // From an aim that hides the next waypoint, the agent would have to turn back to the corner.
        while (berth > 0 && !seesOnward(walker, aimX + berth * outwardX, aimY + berth * outwardY, waypoint + 1)) {
            berth = berth > radius ? berth / 2 : 0;
        }
        aimX += berth * outwardX;
        aimY += berth * outwardY;
    }

    /** How far lanes may spread at a waypoint. At a door they would only lead agents across each other's way. */
    private static double laneRoom(Route route, int waypoint, double radius) {
        double room = LANE_RADII * radius;
        for (int i = route.firstCrossing; i < route.crossings.size(); i++) {
            Crossing crossing = route.crossings.get(i);
            if (Math.abs(crossing.left - route.after(waypoint)) < CROWD_RADII * radius) {
                room = Math.min(room, Math.max(0, crossing.gate.halfWidth - Gates.ONE_LANE * radius));
            }
        }
        return room;
    }

    private boolean seesOnward(Walker walker, double x, double y, int waypoint) {
        PointList points = walker.route.points;
        double thin = THIN * bodies.radius[walker.slot];
        return scene.terrain.outlines().isClear(x, y, points.x(waypoint), points.y(waypoint), thin, walker.teamBit());
    }

    private boolean sees(Walker walker, double x, double y, double radius) {
        int slot = walker.slot;
        return scene.terrain.outlines().isClear(bodies.x[slot], bodies.y[slot], x, y, radius, walker.teamBit());
    }
}

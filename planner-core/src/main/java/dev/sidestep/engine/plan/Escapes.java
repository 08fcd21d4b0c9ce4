package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.Terrain;

/** Sends an agent that overlaps an obstacle or a closed area to a free point, through no wall if it can help it. */
public final class Escapes {
    private static final int DIRECTIONS = 32;
    private static final int RINGS = 40;
    private static final double RING_GROWTH = 1.2;

    /** So that it ends up clear, and not just touching. */
    private static final double SPARE = 1.02;

    private final Scene scene;
    private final Terrain terrain;
    private final NearestPoint nearest = new NearestPoint();
    private double toX;
    private double toY;

    public Escapes(Scene scene) {
        this.scene = scene;
        terrain = scene.terrain;
    }

    /** Starts or ends the agent's escape, by where it stands now. */
    public void check(Walker walker) {
        Bodies bodies = scene.bodies;
        int slot = walker.slot;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double radius = bodies.radius[slot];
        walker.escaping = walker.canBeMoved()
                && walker.ride == null
                && (walker.guarded || !walker.isSteered())
                && !terrain.isFree(x, y, radius, walker.teamBit());
        if (!walker.escaping) {
            return;
        }
        if (!findWayOut(walker, x, y, radius)) {
            walker.escaping = false;
            walker.route.clear();
            if (walker.hasGoal && walker.status != AgentStatus.UNREACHABLE) {
                walker.status = AgentStatus.UNREACHABLE;
                scene.report(CrowdEventType.UNREACHABLE, walker);
            }
            return;
        }
        bodies.aimX[slot] = toX;
        bodies.aimY[slot] = toY;
        if (walker.isResting()) {
            walker.status = AgentStatus.MOVING;
        }
        bodies.wake(slot);
    }

    private boolean findWayOut(Walker walker, double x, double y, double radius) {
        long team = walker.teamBit();
        if (!nearest.findFree(terrain, x, y, SPARE * radius, team) && !nearest.findFree(terrain, x, y, radius, team)) {
            return false;
        }
        toX = nearest.x();
        toY = nearest.y();
        double room = terrain.clearance(x, y, radius, Terrain.OBSTACLES);
        walker.crossesWalls = room == 0 || !(isInSight(x, y, toX, toY, room) || lookAround(x, y, radius, room, team));
        // One that touches no obstacle would rather stay in a closed area than go through a wall.
        return !walker.crossesWalls || room < radius;
    }

    private boolean lookAround(double x, double y, double radius, double room, long team) {
        double distance = 0.5 * radius;
        for (int ring = 0; ring < RINGS; ring++, distance *= RING_GROWTH) {
            for (int i = 0; i < DIRECTIONS; i++) {
                double atX = x + distance * Trig.cos(Trig.TURN * i / DIRECTIONS);
                double atY = y + distance * Trig.sin(Trig.TURN * i / DIRECTIONS);
                if (terrain.isFree(atX, atY, SPARE * radius, team) && isInSight(x, y, atX, atY, room)) {
                    toX = atX;
                    toY = atY;
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInSight(double x, double y, double atX, double atY, double room) {
        return terrain.outlines().isClear(x, y, atX, atY, 0.99 * room, Terrain.OBSTACLES);
    }
}

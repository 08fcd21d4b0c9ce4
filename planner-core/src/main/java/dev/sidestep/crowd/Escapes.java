package dev.sidestep.crowd;

import dev.sidestep.world.internal.NearestPoint;

/** Sends an agent that overlaps an obstacle to the nearest free point. */
final class Escapes {
    private final Scene scene;
    private final NearestPoint nearest = new NearestPoint();

    Escapes(Scene scene) {
        this.scene = scene;
    }

    /** Starts or ends the agent's escape, by where it stands now. */
    void check(Walker walker) {
        Bodies bodies = scene.bodies;
        int slot = walker.slot;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double radius = bodies.radius[slot];
        walker.escaping = !walker.immovable
                && walker.control != Control.HOST
                && walker.ride == null
                && (walker.guarded || !walker.isSteered())
                && !scene.terrain.isFree(x, y, radius, walker.teamBit());
        if (!walker.escaping) {
            return;
        }
        boolean found = nearest.findFree(scene.terrain, x, y, 1.02 * radius, walker.teamBit())
                || nearest.findFree(scene.terrain, x, y, radius, walker.teamBit());
        if (!found) {
            walker.escaping = false;
            walker.route.clear();
            if (walker.hasGoal && walker.status != AgentStatus.UNREACHABLE) {
                walker.status = AgentStatus.UNREACHABLE;
                scene.report(CrowdEventType.UNREACHABLE, walker);
            }
            return;
        }
        bodies.aimX[slot] = nearest.x();
        bodies.aimY[slot] = nearest.y();
        double clearance = scene.terrain.clearance(x, y, radius, walker.teamBit());
        walker.crossesWalls = clearance == 0
                || !scene.terrain
                        .outlines()
                        .isClear(x, y, nearest.x(), nearest.y(), 0.99 * clearance, walker.teamBit());
        if (walker.isResting()) {
            walker.status = AgentStatus.MOVING;
        }
        bodies.wake(slot);
    }
}

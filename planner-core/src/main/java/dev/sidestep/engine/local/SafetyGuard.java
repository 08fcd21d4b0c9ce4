package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MotionLimits;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Squeeze;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import org.jspecify.annotations.Nullable;

/** Turns an agent from the walls ahead, and applies the guard that keeps it off walls and agents. One for each thread. */
public final class SafetyGuard {

    /** What is left of every gap, as a share of the radius, so that rounding cannot close it. */
    private static final double HAIR = 1e-5;

    private final CrowdState crowd;
    private final Bodies bodies;

    private final Verge verge;
    private final Braking braking;
    private final Guard guard = new Guard();
    private final Squeeze squeeze = new Squeeze();
    private final IntList walls = new IntList();
    private final double[] away = new double[2];

    private double x;
    private double y;

    public SafetyGuard(CrowdState crowd, Neighbourhood neighbourhood) {
        braking = new Braking(crowd, neighbourhood);
        this.crowd = crowd;
        bodies = crowd.bodies;
        verge = new Verge(crowd);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** How far from the agent's centre walls are heeded. */
    static double wallSight(CrowdState crowd, int slot) {
        Bodies bodies = crowd.bodies;
        return crowd.tuning.wallSight * bodies.radius[slot] + bodies.maxSpeed[slot] * crowd.seconds;
    }

    /** Finds the walls near the agent, and tells whether there are any. Most steps need not look. */
    public boolean findWalls(int slot) {
        double sight = wallSight(crowd, slot);
        if (bodies.wallRoom[slot] > sight) {
            return false;
        }
        AgentState agent = bodies.agent[slot];
        Walls all = crowd.walls(agent);
        Capsules outlines = all.shapes();
        all.collect(bodies.x[slot], bodies.y[slot], sight, walls);

        if (agent.escape != null && agent.isEscaping()) {
            squeeze.survey(all, bodies.x[slot], bodies.y[slot], bodies.radius[slot]);
            return !walls.isEmpty();
        }
        double room = walls.isEmpty()
                ? all.clearance(bodies.x[slot], bodies.y[slot], sight + crowd.tuning.wallSurvey * bodies.radius[slot])
                : sight;
        for (int i = 0; i < walls.size(); i++) {
            room = Math.min(room, outlines.distance(walls.get(i), bodies.x[slot], bodies.y[slot]));
        }
        bodies.wallRoom[slot] = (float) (0.999 * room);
        return room < sight;
    }

    public void constrain(
            int slot,
            IntList neighbours,
            boolean nearWalls,
            double velocityX,
            double velocityY,
            @Nullable MotionLimits limits) {
        x = velocityX;
        y = velocityY;
        double hair = HAIR * bodies.radius[slot] + 4 * Math.ulp(Math.abs(bodies.x[slot]) + Math.abs(bodies.y[slot]));
        guard.clear();
        if (nearWalls) {
            AgentState agent = bodies.agent[slot];
            Walls all = crowd.walls(agent);
            double wallHair = fitsSnugly(slot, all.shapes(), hair) && isOnItsWay(agent, all)
                    ? -Walls.SNUG * bodies.radius[slot]
                    : hair;
            for (int i = 0; i < walls.size(); i++) {
                double room = agent.escape != null && agent.isEscaping()
                        ? squeeze.room(all, walls.get(i), agent.escape)
                        : bodies.radius[slot];
                if (room > 0) {
                    heedWall(slot, all.shapes(), walls.get(i), room, wallHair);
                }
            }
        }
        for (int i = 0; i < neighbours.size(); i++) {
            heedAgent(slot, neighbours.get(i), hair);
        }
        if (!crowd.level.isFlat()) {
            verge.limit(bodies.agent[slot], x, y, guard);
        }
        double speed = Planar.length(x, y);
        double scale = speed > bodies.maxSpeed[slot] ? bodies.maxSpeed[slot] / speed : 1;
        if (limits == null) {
            guard.solve(x * scale, y * scale);
        } else {
            braking.apply(bodies.agent[slot], limits, x * scale, y * scale);
            // A top speed that has just been lowered holds at once.
            double allowed = Math.min(1, bodies.maxSpeed[slot] * (1 + 1e-9) / Planar.length(limits.x, limits.y));
            guard.solve(allowed * limits.x, allowed * limits.y);
        }
        x = guard.x();
        y = guard.y();
    }

    /** Whether it touches walls on opposite sides, so that a hair from each would keep it out of a door that it just fits. */
    private boolean fitsSnugly(int slot, Capsules outlines, double hair) {
        if (bodies.wallRoom[slot] > bodies.radius[slot] + 4 * hair) {
            return false;
        }
        double firstX = 0;
        double firstY = 0;
        for (int i = 0; i < walls.size(); i++) {
            if (outlines.away(walls.get(i), bodies.x[slot], bodies.y[slot], away, 0) < bodies.radius[slot] + 4 * hair) {
                if (away[0] * firstX + away[1] * firstY < -0.99) {
                    return true;
                }
                firstX = away[0];
                firstY = away[1];
            }
        }
        return false;
    }

    /** One that is only pushed must stay out of a slot that it just fits: no path would lead out of it again. */
    private boolean isOnItsWay(AgentState agent, Walls all) {
        int slot = agent.slot;
        return !agent.corridor.isEmpty()
                && x * bodies.wantX[slot] + y * bodies.wantY[slot] > 0
                && all.isClear(
                        bodies.x[slot], bodies.y[slot], bodies.aimX[slot], bodies.aimY[slot], bodies.radius[slot] / 2);
    }

    private void heedWall(int slot, Capsules outlines, int wall, double room, double hair) {
        double gap = outlines.away(wall, bodies.x[slot], bodies.y[slot], away, 0) - room;
        if (gap - hair < bodies.maxSpeed[slot] * crowd.seconds) {
            // An outline is convex, so all of it lies beyond the line through its nearest point.
            guard.limit(-away[0], -away[1], (gap - hair) / crowd.seconds);
        }
        double closing = -(x * away[0] + y * away[1]);
        if (closing <= 0 || gap <= 0 || bodies.agreed[slot]) {
            return;
        }
        // The force of a wall: it takes away the closing speed over the time to the collision.
        double horizon = crowd.tuning.relaxation * bodies.beat(slot);
        double share = outlines.hitShare(
                wall, bodies.x[slot], bodies.y[slot], bodies.x[slot] + x * horizon, bodies.y[slot] + y * horizon, room);
        if (share < 1) {
            double taken = closing * (1 - share) * Math.min(1, crowd.seconds / ((share + 0.1) * horizon));
            x += taken * away[0];
            y += taken * away[1];
        }
    }

    private void heedAgent(int slot, int other, double hair) {
        double dx = bodies.x[other] - bodies.x[slot];
        double dy = bodies.y[other] - bodies.y[slot];
        double distance = Planar.length(dx, dy);
        double gap = distance - bodies.radius[slot] - bodies.radius[other];
        if (gap - hair > 2 * bodies.maxSpeed[slot] * crowd.seconds) {
            return;
        }
        if (distance == 0) {
            // As if each stood a little way off, in a direction of its own: then none is hemmed in.
            dx = Trig.cos(bodies.id[other]) - Trig.cos(bodies.id[slot]);
            dy = Trig.sin(bodies.id[other]) - Trig.sin(bodies.id[slot]);
            distance = Planar.length(dx, dy);
        }
        dx /= distance;
        dy /= distance;
        guard.limit(dx, dy, (gap - hair) * shareOfGap(slot, other, dx, dy, gap) / crowd.seconds);
    }

    /**
     * The two shares add up to one, so two agents cannot meet whatever the other one chooses. Each has half, but in a close
     * file the one behind gets what the one ahead has no use for. Else long steps would hold a queue far apart.
     */
    private double shareOfGap(int slot, int other, double towardX, double towardY, double gap) {
        double slower = Planar.least(bodies.maxSpeed[slot], bodies.maxSpeed[other]);
        // Further apart, one of them might not know of the other.
        if (gap > 2 * slower * crowd.seconds || !isHeedful(slot) || !isHeedful(other)) {
            return 0.5;
        }
        double drift = (bodies.velocityX[slot] + bodies.velocityX[other]) * towardX
                + (bodies.velocityY[slot] + bodies.velocityY[other]) * towardY;
        return 0.5 + Planar.clamp(2 * drift / slower, -0.5, 0.5);
    }

    private boolean isHeedful(int slot) {
        return bodies.agent[slot].control == Control.CROWD && bodies.agent[slot].guarded;
    }
}

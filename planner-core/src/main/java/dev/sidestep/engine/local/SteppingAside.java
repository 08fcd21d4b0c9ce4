package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Push;
import dev.sidestep.engine.state.PushPool;
import dev.sidestep.engine.state.Request;
import dev.sidestep.geometry.Planar;

/** Chooses how an agent gets out of a pusher's way. One for each thread. */
public final class SteppingAside {
    /** Times are in beats. A push lingers, so that the agent does not step straight back. */
    private static final double LINGER = 0.25;

    private static final double GENTLE_LINGER = 0.15;

    /** After this long cornered, it asks for a bay. */
    private static final double PATIENCE = 0.4;

    /** A gentle push is felt over this many radii. */
    private static final double SHELL = 1.1;

    /** A traveller is given more room than it needs. A push that is passed on must not grow. */
    private static final double GAIN = 1.5;

    /** After this long at a standstill, even one that only follows the pusher steps aside. */
    private static final double WEDGED = 1;

    private static final double SIDEWAYS = 0.7;
    private static final double OWN_WAY = 0.7;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Lanes lanes;
    private final PushPool pushes;
    private double awayX;
    private double awayY;
    private double laneX;
    private double laneY;
    private double side;

    public SteppingAside(CrowdState crowd, Lanes lanes, PushPool pushes) {
        this.pushes = pushes;
        this.crowd = crowd;
        this.lanes = lanes;
        bodies = crowd.bodies;
    }

    /** One that is in a queue does not leave it for somebody behind. */
    public void yieldTo(AgentState agent, AgentState pusher, boolean inQueue) {
        int slot = agent.slot;
        if (agent.push == null) {
            // Others may see it at once, but until it is published it says that nobody pushes.
            agent.push = pushes.take();
        }
        Push push = agent.push;
        Push.State next = push.next;
        next.pusher = pusher;
        next.root = pusher.root();
        next.depth = pusher.depth() + 1;
        next.until = crowd.time + LINGER * bodies.beat(slot) + crowd.seconds;
        double distance = bodies.distance(slot, bodies.x[pusher.slot], bodies.y[pusher.slot]);
        awayX = (bodies.x[slot] - bodies.x[pusher.slot]) / distance;
        awayY = (bodies.y[slot] - bodies.y[pusher.slot]) / distance;
        boolean goesOwnWay = bodies.wantX[slot] * awayX + bodies.wantY[slot] * awayY >= 0.45 * bodies.speed[slot]
                || (inQueue && !pusher.isSteppingAside() && lanes.agreement(slot, pusher.slot) > 0);
        boolean wedged = pusher.depth() == 0
                && crowd.time - pusher.progressAt > WEDGED * bodies.beat(pusher.slot)
                && bodies.frustration[slot] > 0.9
                && bodies.frustration[pusher.slot] > 0.9;
        next.aside = !goesOwnWay || wedged;
        if (!next.aside) {
            push.cornered = 0;
            return;
        }
        boolean hasRoom = chooseSide(agent, pusher, distance);
        double gap = distance - bodies.radius[slot] - bodies.radius[pusher.slot];
        next.gentle = hasRoom && lanes.isNearItsPlace(agent);
        if (next.gentle) {
            give(slot, pusher, gap, next);
        } else {
            leaveLane(slot, hasRoom, gap, next);
        }
        boolean inTheOpen = bodies.wallRoom[slot] > RightOfWay.OPEN_RADII * bodies.radius[slot];
        boolean moves = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot])
                > 0.1 * Planar.least(bodies.speed[slot], Planar.length(next.velocityX, next.velocityY));
        push.cornered =
                Planar.greatest(0, push.cornered + crowd.seconds * (!hasRoom ? 1 : moves || inTheOpen ? -1 : 0.2));
        if (push.cornered > PATIENCE * bodies.beat(slot) && agent.errand == null) {
            push.cornered = 0;
            agent.requests |= Request.BAY;
        }
    }

    /** Finds the pusher's lane, and the side of it to go to; false if the walls leave no room to pass. */
    private boolean chooseSide(AgentState agent, AgentState pusher, double distance) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double touch = radius + bodies.radius[pusher.slot];
        double length = Planar.length(lanes.drivenX(pusher), lanes.drivenY(pusher));
        laneX = lanes.drivenX(pusher) / length;
        laneY = lanes.drivenY(pusher) / length;
        double across = distance * (laneX * awayY - laneY * awayX);
        side = across > -0.05 * touch ? 1 : -1;
        if (bodies.wallRoom[slot] >= radius + 1.1 * touch) {
            return true;
        }
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double near = crowd.walls(agent).freeRun(x, y, -side * laneY, side * laneX, 2 * touch, radius);
        double far = crowd.walls(agent).freeRun(x, y, side * laneY, -side * laneX, 2 * touch, radius);
        // Against a wall, with the pusher further out still, the only way off its lane is across it.
        side = near + side * across < 0.3 * touch && far > near + touch ? -side : side;
        return near + far > 1.1 * touch;
    }

    /**
     * Gives only as much as the pusher needs. The push then fades from agent to agent, and closely packed
     * goals stay in order; stepping aside at full speed would stir them up faster than they fill.
     */
    private void give(int slot, AgentState pusher, double gap, Push.State next) {
        double bias = pusher.isSteppingAside() ? 0 : SIDEWAYS * side;
        double x = awayX - bias * laneY;
        double y = awayY + bias * laneX;
        double closing = lanes.drivenX(pusher) * awayX + lanes.drivenY(pusher) * awayY;
        double scale = (pusher.isSteppingAside() || pusher.returning ? 1 : GAIN)
                * closing
                * Planar.clamp(1.2 - gap / (SHELL * bodies.radius[slot]), 1e-3, 1)
                / Planar.length(x, y);
        next.velocityX = x * scale;
        next.velocityY = y * scale;
        next.until = crowd.time + GENTLE_LINGER * bodies.beat(slot) + crowd.seconds;
    }

    private void leaveLane(int slot, boolean hasRoom, double gap, Push.State next) {
        double sideways = hasRoom ? side : 0;
        double x = -sideways * laneY + 0.6 * awayX;
        double y = sideways * laneX + 0.6 * awayY;
        if (side * (laneX * awayY - laneY * awayX) < -0.05 || !hasRoom) {
            x += laneX;
            y += laneY;
        }
        if (hasRoom) {
            // It keeps as much of its own way as does not lead into the pusher or back across its lane.
            double ownX = bodies.wantX[slot] / bodies.speed[slot];
            double ownY = bodies.wantY[slot] / bodies.speed[slot];
            double into = Planar.least(0, ownX * awayX + ownY * awayY);
            ownX -= into * awayX;
            ownY -= into * awayY;
            double keep = side * (laneX * ownY - laneY * ownX) > 0 ? OWN_WAY : 0;
            x += keep * ownX;
            y += keep * ownY;
        }
        double urgency = Planar.clamp(1.2 - gap / (RightOfWay.RANGE * bodies.radius[slot]), 0.3, 1);
        double scale = urgency * bodies.speed[slot] / Planar.greatest(1e-9, Planar.length(x, y));
        next.velocityX = x * scale;
        next.velocityY = y * scale;
    }
}

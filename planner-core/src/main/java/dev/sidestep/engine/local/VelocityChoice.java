package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Mover;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import org.jspecify.annotations.Nullable;

/** One agent's choice in the {@link OrderedPass}: as near its wish as the walls allow, and those who have chosen before it. */
final class VelocityChoice {
    /** Sliding along a limit that leaves less than this share of the speed is no way to go. */
    private static final double LEAST_SLIDE = 0.3;

    private static final int WAYS_OUT = 8;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final IntList neighbours;
    private final Contact contact;
    private final LaneKeeping lane;
    private final Compromise compromise;
    private final Guard guard = new Guard();
    private final IntList walls = new IntList();
    private final double[] away = new double[2];
    private final double[] nearest = new double[4];
    private double wishX;
    private double wishY;

    VelocityChoice(CrowdState crowd, IntList neighbours) {
        this.crowd = crowd;
        this.neighbours = neighbours;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        contact = new Contact(crowd);
        lane = new LaneKeeping(crowd);
        compromise = new Compromise(tuning.firmness);
    }

    /**
     * Sets the agent's velocity, and tells whether others kept it from its wish.
     *
     * @param from where its neighbours start in the list
     * @param first it has not chosen before in this step
     */
    boolean choose(AgentState agent, @Nullable AgentState pusher, int from, int to, boolean first) {
        int slot = agent.slot;
        bodies.agree(slot, bodies.wantX[slot], bodies.wantY[slot]);
        if (agent.ignoresOthers() || !bodies.collides(slot)) {
            return false;
        }
        boolean inLane = lane.find(agent, contact.headway(slot));
        veer(agent, inLane);
        if (pusher != null && agent.role == null) {
            sidestep(slot, pusher.slot);
        }
        if (agent.waitingAt != null) {
            pushNobody(slot, from, to);
        }
        compromise.clear();
        boolean hindered = heedNeighbours(agent, from, to, first);
        if (!agent.isEscaping()) {
            heedWalls(agent);
        }
        heedMovers(agent);
        if (inLane) {
            compromise.add(lane.towardX, lane.towardY, lane.mostSpeed, tuning.laneFirmness);
        }
        compromise.solve(wishX, wishY, bodies.maxSpeed[slot]);
        if (pusher != null) {
            double most = contact.between(slot, pusher.slot).mostSpeed();
            if (most < 0 && contact.along(compromise.x(), compromise.y()) > most / 2) {
                backOut(agent, pusher.slot);
            }
        }
        bodies.agree(slot, compromise.x(), compromise.y());
        return hindered;
    }

    /** Turns the wish aside from oncoming agents, but not into a wall or out of the lane. */
    private void veer(AgentState agent, boolean inLane) {
        int slot = agent.slot;
        double turn = bodies.veer[slot] * (inLane ? tuning.veerInLane : 1);
        double scale = 1 / Math.sqrt(1 + turn * turn);
        wishX = (bodies.wantX[slot] + turn * bodies.wantY[slot]) * scale;
        wishY = (bodies.wantY[slot] - turn * bodies.wantX[slot]) * scale;
        if (turn != 0) {
            compromise.clear();
            heedWalls(agent);
            compromise.copyTo(guard).solve(wishX, wishY);
            slideTo(guard.x(), guard.y());
        }
        double excess = inLane ? wishX * lane.towardX + wishY * lane.towardY - lane.mostSpeed : 0;
        if (excess > 0) {
            double x = wishX - excess * lane.towardX;
            double y = wishY - excess * lane.towardY;
            if (!slideTo(x, y)) {
                wishX = x;
                wishY = y;
            }
        }
    }

    /** Turns the wish this way at its full speed, unless too little of it is left. */
    private boolean slideTo(double x, double y) {
        double wished = Planar.length(wishX, wishY);
        double kept = Planar.length(x, y);
        if (kept <= LEAST_SLIDE * wished) {
            return false;
        }
        wishX = x * wished / kept;
        wishY = y * wished / kept;
        return true;
    }

    /** Has a pushed agent wish to leave the pusher's line, by the nearer side. */
    private void sidestep(int slot, int pusher) {
        double pushX = bodies.nextVelocityX[pusher];
        double pushY = bodies.nextVelocityY[pusher];
        double square = pushX * pushX + pushY * pushY;
        if (square == 0 || bodies.wantX[pusher] * pushX + bodies.wantY[pusher] * pushY < square / 2) {
            // The pusher is only being pushed itself.
            return;
        }
        // One that is going the pusher's way as fast need not leave it.
        double lag = Planar.clamp(1 - (bodies.wantX[slot] * pushX + bodies.wantY[slot] * pushY) / square, 0, 1);
        double closing = -contact.between(slot, pusher).along(pushX, pushY);
        double push = Planar.clamp(closing - contact.gap / contact.headway(slot), 0, closing) / Math.sqrt(square);
        double leftward = pushY * contact.towardX - pushX * contact.towardY;
        double share = (leftward > -tuning.trifle * Math.sqrt(square) ? 1 : -1) * lag * push;
        wishX -= share * pushY;
        wishY += share * pushX;
    }

    /** One that waits for its turn has nothing to gain by pushing. */
    private void pushNobody(int slot, int from, int to) {
        guard.clear();
        for (int i = from; i < to; i++) {
            if (!bodies.agreed[neighbours.get(i)]) {
                double most = contact.between(slot, neighbours.get(i)).mostSpeed(0);
                guard.limit(contact.towardX, contact.towardY, most);
            }
        }
        guard.solve(wishX, wishY);
        wishX = guard.x();
        wishY = guard.y();
    }

    private boolean heedNeighbours(AgentState agent, int from, int to, boolean first) {
        int slot = agent.slot;
        boolean hindered = false;
        for (int i = from; i < to; i++) {
            int other = neighbours.get(i);
            if (crowd.choosy > 0 && !agent.avoids(bodies.agent[other])) {
                continue;
            }
            contact.between(slot, other);
            if (bodies.agreed[other]) {
                double most = contact.mostSpeed();
                compromise.limit(
                        contact.towardX,
                        contact.towardY,
                        agent.makesRoomFor(bodies.agent[other]) ? most : Planar.greatest(0, most));
                if (contact.along(wishX, wishY) > most + tuning.trifle * bodies.speed[slot]) {
                    hindered = true;
                    bodies.flowing[slot] |= first && bodies.flowing[other];
                    noteContact(agent, bodies.agent[other]);
                }
            } else if (contact.gap < 0) {
                compromise.limit(contact.towardX, contact.towardY, contact.mostSpeed(0));
                hindered = true;
            }
        }
        return hindered;
    }

    /** The other is in the agent's way: it may be there for good, be one to gather round, or have taken its place. */
    void noteContact(AgentState agent, AgentState other) {
        if (!other.makesRoomFor(agent) && agent.status != AgentStatus.STUCK) {
            agent.blocker = other;
        }
        if (agent.order instanceof Order.Follow pursuit
                && other.follows(pursuit.target)
                && other.isResting()
                && !agent.isResting()) {
            pursuit.ahead = other;
        }
        if (!agent.isResting() && agent.ride == null) {
            agent.requests |= agent.sharesGoalWith(other) && crowd.hasSettled(other) ? Request.JOIN : 0;
            agent.requests |= agent.hasBeenHome() && crowd.contests(other, agent) ? Request.CONTEST : 0;
        }
    }

    private void heedWalls(AgentState agent) {
        int slot = agent.slot;
        double time = Planar.greatest(contact.headway(slot) / 2, crowd.seconds);
        double reach = bodies.radius[slot] + bodies.maxSpeed[slot] * time;
        if (bodies.wallRoom[slot] > reach) {
            return;
        }
        Walls all = crowd.walls(agent);
        all.collect(bodies.x[slot], bodies.y[slot], reach, walls);
        for (int i = 0; i < walls.size(); i++) {
            double room =
                    all.shapes().away(walls.get(i), bodies.x[slot], bodies.y[slot], away, 0) - bodies.radius[slot];
            compromise.limit(-away[0], -away[1], Planar.greatest(0, room) / time);
        }
    }

    /** One that comes on presses the agent as a neighbour would, and so the push runs on through those beyond. */
    private void heedMovers(AgentState agent) {
        int slot = agent.slot;
        double time = Planar.greatest(contact.headway(slot), crowd.seconds);
        for (int at = crowd.movers.firstSighting(agent); at != Movers.NONE; at = crowd.movers.nextSighting(at)) {
            Mover mover = crowd.movers.sighted(at);
            boolean isInside = agent.escape != null && mover.pose.contains(bodies.x[slot], bodies.y[slot]);
            for (int piece = 0; piece < mover.pieces.length && !isInside; piece += Mover.PIECE) {
                mover.nearest(piece, bodies.x[slot], bodies.y[slot], nearest);
                double distance = Planar.length(nearest[0], nearest[1]);
                double gap = distance - mover.pieces[piece + Mover.RADIUS] - (1 + tuning.margin) * bodies.radius[slot];
                double most = (gap / time) + (nearest[0] * nearest[2] + nearest[1] * nearest[3]) / distance;
                if (most < bodies.maxSpeed[slot] && distance > 0) {
                    compromise.limit(nearest[0] / distance, nearest[1] / distance, most);
                }
            }
        }
    }

    /** The agent is wedged, and cannot make room straight ahead of the push. It takes the free way that gains most. */
    private void backOut(AgentState agent, int pusher) {
        int slot = agent.slot;
        double speed = bodies.speed[slot];
        double radius = bodies.radius[slot];
        double apart = bodies.distance(pusher, bodies.x[slot], bodies.y[slot]);
        double best = 0.2 * radius;
        double bestX = 0;
        double bestY = 0;
        compromise.copyTo(guard);
        for (int i = 0; i < WAYS_OUT; i++) {
            guard.solve(speed * Trig.cos(Trig.TURN * i / WAYS_OUT), speed * Trig.sin(Trig.TURN * i / WAYS_OUT));
            double length = Planar.length(guard.x(), guard.y());
            if (length < LEAST_SLIDE * speed) {
                continue;
            }
            double unitX = guard.x() / length;
            double unitY = guard.y() / length;
            double run = bodies.wallRoom[slot] > 3 * radius
                    ? 2 * radius
                    : crowd.walls(agent).freeRun(bodies.x[slot], bodies.y[slot], unitX, unitY, 2 * radius, radius);
            double gain = bodies.distance(pusher, bodies.x[slot] + run * unitX, bodies.y[slot] + run * unitY) - apart;
            if (gain > best) {
                best = gain;
                bestX = guard.x();
                bestY = guard.y();
            }
        }
        if (bestX != 0 || bestY != 0) {
            compromise.solve(bestX, bestY, bodies.maxSpeed[slot]);
        }
    }
}

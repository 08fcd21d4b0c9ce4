package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;

/** Gives the followers of a target that stands a place each round it, and leads them round to there. */
final class Posts {
    /** In radii: the room that a post takes, how far outside the posts the way round them runs, and a stride on that. */
    private static final double SPACING = 1.05;

    private static final double WAY_ROUND = 2.3;
    private static final double STRIDE = 3;
    private static final int MOST_BEARINGS = 128;
    private static final int MOST_RINGS = 6;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final IntList holders = new IntList();
    private long trials;

    Posts(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    void forgetWork() {
        trials = 0;
    }

    long work() {
        return trials / 16;
    }

    /** Takes the free post nearest the follower's own bearing, on the widest ring within range that has one. */
    boolean claim(Order.Follow pursuit, double closeRange) {
        int slot = pursuit.follower.slot;
        int target = pursuit.target.slot;
        IntList near = crowd.neighbourhood.near(bodies.floor[target], bodies.x[target], bodies.y[target], closeRange);
        holders.clear();
        for (int i = 0; i < near.size(); i++) {
            if (bodies.agent[near.get(i)].order instanceof Order.Follow other
                    && other.hasPost
                    && other.target.equals(pursuit.target)) {
                holders.add(near.get(i));
            }
        }
        trials += 16 + near.size();
        double radius = bodies.radius[slot];
        double ring = pursuit.standOff(bodies);
        if (pursuit.isInRange
                && bodies.distance(slot, bodies.x[target], bodies.y[target]) <= ring
                && isVacant(bodies.x[slot], bodies.y[slot], radius)) {
            return take(pursuit, bodies.floor[slot], bodies.x[slot], bodies.y[slot]);
        }
        for (int rings = 0;
                rings < MOST_RINGS && ring > radius + bodies.radius[target];
                rings++, ring -= 2 * SPACING * radius) {
            if (claimOn(pursuit, ring)) {
                return true;
            }
        }
        return false;
    }

    private boolean claimOn(Order.Follow pursuit, double ring) {
        int slot = pursuit.follower.slot;
        int target = pursuit.target.slot;
        double radius = bodies.radius[slot];
        double own = bearingOf(pursuit, bodies.x[slot], bodies.y[slot]);
        double step = Math.max(radius / 3 / ring, Trig.TURN / MOST_BEARINGS);
        Walls walls = crowd.scenery(pursuit.follower);
        // One bit for each way round: no wall has come between.
        int open = 3;
        for (int i = 1; (i >> 1) * step <= Trig.TURN / 2; i++) {
            int side = 1 << (i & 1);
            double bearing = own + (side == 1 ? step : -step) * (i >> 1);
            double x = bodies.x[target] + ring * Trig.cos(bearing);
            double y = bodies.y[target] + ring * Trig.sin(bearing);
            int floor = crowd.floorToward(target, x, y);
            trials += 8;
            if (!walls.on(floor).isFree(x, y, radius)) {
                open &= i == 1 ? 0 : ~side;
            } else if (isVacant(x, y, radius)
                    && ((open & side) != 0 || walls.leadsTo(bodies.x[slot], bodies.y[slot], floor, x, y, radius))
                    && crowd.level.adjoin(
                            pursuit.follower, floor, x, y, bodies.floor[target], bodies.x[target], bodies.y[target])) {
                return take(pursuit, floor, x, y);
            }
        }
        return false;
    }

    private boolean isVacant(double x, double y, double radius) {
        for (int i = 0; i < holders.size(); i++) {
            Order post = bodies.agent[holders.get(i)].order;
            if (Planar.length(post.x - x, post.y - y) < SPACING * (radius + bodies.radius[holders.get(i)])) {
                trials += i / 4;
                return false;
            }
        }
        return true;
    }

    private static boolean take(Order.Follow pursuit, int floor, double x, double y) {
        pursuit.hasPost = true;
        pursuit.setPlace(floor, x, y);
        pursuit.follower.restartProgress();
        return true;
    }

    private double bearingOf(Order.Follow pursuit, double x, double y) {
        return Trig.atan2(y - bodies.y[pursuit.target.slot], x - bodies.x[pursuit.target.slot]);
    }

    /** Has the follower go round outside the other posts until its own is in front of it. */
    void lead(Order.Follow pursuit) {
        AgentState agent = pursuit.follower;
        int slot = agent.slot;
        int target = pursuit.target.slot;
        double radius = bodies.radius[slot];
        double outside = pursuit.standOff(bodies) + WAY_ROUND * radius;
        double distance = bodies.distance(slot, bodies.x[target], bodies.y[target]);
        double own = bearingOf(pursuit, bodies.x[slot], bodies.y[slot]);
        double turn = Trig.wrap(bearingOf(pursuit, pursuit.x, pursuit.y) - own);
        double tangent = Trig.atan2(Math.sqrt(Math.max(0, distance * distance - outside * outside)), outside);
        double stride = Math.min(Math.abs(turn), Math.max(tangent, Math.min(0.6, STRIDE * radius / outside)));
        double x = bodies.x[target] + outside * Trig.cos(own + Math.copySign(stride, turn));
        double y = bodies.y[target] + outside * Trig.sin(own + Math.copySign(stride, turn));
        if (Math.abs(turn) * outside > WAY_ROUND * radius
                && crowd.scenery(agent).isClear(bodies.x[slot], bodies.y[slot], x, y, 0.8 * radius)) {
            machine.closeIn(
                    agent,
                    crowd.floorToward(slot, x, y),
                    x,
                    y,
                    (Math.abs(turn) - stride) * outside + WAY_ROUND * radius);
        } else {
            machine.closeIn(agent, pursuit.floor, pursuit.x, pursuit.y, 0);
        }
    }
}

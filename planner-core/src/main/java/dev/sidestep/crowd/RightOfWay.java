package dev.sidestep.crowd;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * What an agent that is hemmed in does about the agents next to it. It alerts those in its way, and
 * steps aside for the highest in rank whose way it is in. It then has that one's rank, so that the
 * agents behind it step aside too, as in PIBT (Okumura et al., 2022). One for each thread.
 */
final class RightOfWay {
    /** The gap within which agents deal with each other, in the smaller one's radii. */
    static final double RANGE = 1.6;

    /** From this frustration on, an agent asks for room. */
    static final float PRESSING = (float) T.p("hem", 0.3);
    static final double PUSHING = T.p("press", 0.3);
    static final double STALLED = T.p("st", 3);
    static final double BRUSH = T.p("brush", 0.1);
    static final double VEER = T.p("veer", 1.5);
    static final double VEER_CARRY = T.p("carry", 0.9);
    static final double KEEP = T.p("keep", 0.7);
    static final double TETHER = T.p("tether", 16);
    static final double SHELL = T.p("shell", 1.1);
    static final double GAIN = T.p("gain", 1.0);
    static final double SIDE = T.p("side", 0.7);
    static final double GL = T.p("gl", 0.05);
    static final double SLACK = T.p("slack", 0.2);
    static final double CROSS = T.p("cross", 0.5);

    /** Whether the other, who goes much the same way, is bound for the far side of the agent's line. */
    private boolean crosses(int slot, int other) {
        double x = bodies.aimX[slot] - bodies.x[slot];
        double y = bodies.aimY[slot] - bodies.y[slot];
        double now = x * (bodies.y[other] - bodies.y[slot]) - y * (bodies.x[other] - bodies.x[slot]);
        double then = x * (bodies.aimY[other] - bodies.y[slot]) - y * (bodies.aimX[other] - bodies.x[slot]);
        return now * then < 0 && Math.abs(then) > 8 * bodies.radius[slot] * Planar.length(x, y);
    }

    static final double CORN = T.p("corn", 0.2);
    static final double LANE = T.p("lane", 0);
    static final double MERGE = T.p("merge", -0.9);
    static final double LH = T.p("lh", 0.1);

    /** Keeps an agent from stepping in front of one that goes first, so that they merge like a zip. */
    private void keepOutOfLane(int slot, int other, double dx, double dy) {
        double length = Planar.length(bodies.wantX[other], bodies.wantY[other]);
        if (length == 0) {
            return;
        }
        double laneX = bodies.wantX[other] / length;
        double laneY = bodies.wantY[other] / length;
        double along = Math.min(-(dx * laneX + dy * laneY), LANE * bodies.radius[other]);
        double x = dx + along * laneX;
        double y = dy + along * laneY;
        double distance = Planar.length(x, y);
        if (along > 0 && distance > 0) {
            double gap = distance - 1.04 * (bodies.radius[slot] + bodies.radius[other]);
            spacing.limit(x / distance, y / distance, gap / Math.max(LH * bodies.beat(slot), scene.seconds));
        }
    }

    static final double MR = T.p("mr", 12);
    static final double HM = T.p("hm", 2);
    boolean merging;

    /** Whether two agents make for one place on their way, so that one should fall in behind the other. */
    private boolean merges(Walker walker, Walker other) {
        int a = walker.slot;
        int b = other.slot;
        return (walker.leaves || bodies.beyond[a] > 0) && !other.route.isEmpty()
                && Planar.length(bodies.aimX[a] - bodies.aimX[b], bodies.aimY[a] - bodies.aimY[b]) < MR * bodies.radius[a]
                && Math.abs(bodies.beyond[a] - bodies.beyond[b]) < 1e9;
    }

    static final double VL = T.p("vl", 8);
    static final double CLEAR = T.p("clear", 1);
    private boolean clearsWay;

    /** Whether one who has no need to go anywhere is in its way, and will make room. */
    boolean clearsWay() {
        return clearsWay;
    }
    static final double GC = T.p("gc", 0);
    static final double ALIGNED = T.p("al", 0.5);

    private static final double CHAIN_RANGE = 0.5;
    private static final int LONGEST_CHAIN = 24;

    /** Times are in beats. */
    private static final double LINGER = 0.25;

    private static final double PATIENCE = 0.4;
    static final double HEADWAY = Double.parseDouble(System.getProperty("headway", "0.2"));
    static final double FOLLOW = Double.parseDouble(System.getProperty("follow", "0.5"));

    private final Scene scene;
    private final Bodies bodies;
    private final Guard spacing = new Guard();
    private double wantX;
    private double wantY;
    private double opposition;
    private boolean inQueue;

    RightOfWay(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    double wantX() {
        return wantX;
    }

    double wantY() {
        return wantY;
    }

    /** From 0 to 1: how much the agent should veer. */
    double opposition() {
        return opposition;
    }

    /** Works out the velocity that the agent wants once it has given way, and keeps its distance. */
    void resolve(Walker walker, IntList neighbours) {
        int slot = walker.slot;
        Walker pusher = null;
        double radius = bodies.radius[slot];
        double beat = bodies.beat(slot);
        double standOff = walker.waitingAt != null && !walker.isPushed() ? 0.7 * radius : 0;
        boolean queues = !walker.isSteppingAside() && (walker.leaves || bodies.left[slot] > TETHER * radius) && !walker.isResting();
        spacing.clear();
        opposition = 0;
        inQueue = false; merging = false;
        clearsWay = false;
        for (int i = 0; i < neighbours.size(); i++) {
            int other = neighbours.get(i);
            Walker neighbour = bodies.walker[other];
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double distance = Planar.length(dx, dy);
            double gap = distance - radius - bodies.radius[other];
            clearsWay |= CLEAR > 0 && (neighbour.isResting() || neighbour.returning) && !neighbour.immovable && neighbour.control != Control.HOST && isInTheWay(walker, neighbour, dx, dy, gap);
            if (queues && LANE > 0 && alignment(slot, other) > MERGE && !neighbour.isSteppingAside() && Rank.isAbove(bodies, neighbour, walker)) {
                keepOutOfLane(slot, other, dx, dy);
            }
            if (gap > RANGE * Math.min(Math.max(radius, bodies.radius[other]), 2 * Math.min(radius, bodies.radius[other])) || distance == 0) {
                continue;
            }
            double fleeing = Math.max(0, bodies.velocityX[other] * dx + bodies.velocityY[other] * dy) / distance;
            boolean follows = alignment(slot, other) > ALIGNED && !neighbour.isSteppingAside() && !walker.isSteppingAside();
            double headway = Math.max((follows ? HEADWAY : BRUSH) * beat, scene.seconds);
            double slack = queues && Rank.outranks(bodies, neighbour, walker) ? Math.max(standOff, SLACK * radius) : standOff;
            spacing.limit(dx / distance, dy / distance, (gap - slack) / headway + FOLLOW * fleeing);
            if (isInTheWay(walker, neighbour, dx, dy, gap)) {
                meet(walker, neighbour);
            }
            if (isInTheWay(neighbour, walker, -dx, -dy, gap)
                    && mustYield(walker, neighbour)
                    && (pusher == null || Rank.outranks(bodies, neighbour, pusher))) {
                pusher = neighbour;
            }
        }
        if (pusher != null) {
            yieldTo(walker, pusher);
        }
        Push push = walker.push;
        boolean aside = push != null && push.next.pusher != null && push.next.aside;
        double turn = veers(walker) ? VEER * bodies.veer[slot] * Math.min(1, bodies.left[slot] / (VL * radius)) : 0;
        double scale = 1 / Math.sqrt(1 + turn * turn);
        double ownX = (bodies.wantX[slot] + turn * bodies.wantY[slot]) * scale;
        double ownY = (bodies.wantY[slot] - turn * bodies.wantX[slot]) * scale;
        if (push != null && aside && push.next.gentle) {
            double x = push.next.velocityX;
            double y = push.next.velocityY;
            double square = x * x + y * y;
            double missing = square > 0 ? Math.max(0, 1 - (x * ownX + y * ownY) / square) : 0;
            spacing.solve(ownX + missing * x, ownY + missing * y);
        } else if (push != null && aside) {
            spacing.solve(push.next.velocityX, push.next.velocityY);
        } else {
            spacing.solve(ownX, ownY);
        }
        wantX = spacing.x();
        wantY = spacing.y();
    }

    private boolean veers(Walker walker) {
        return Double.isNaN(walker.passageEnd) && walker.waitingAt == null && walker.errand == null && !walker.escaping;
    }

    /** The cosine of the angle between the ways that two agents want to go; 0 if one wants to stand. */
    private double alignment(int a, int b) {
        double dot = bodies.wantX[a] * bodies.wantX[b] + bodies.wantY[a] * bodies.wantY[b];
        return dot == 0 ? 0 : dot / (Planar.length(bodies.wantX[a], bodies.wantY[a]) * Planar.length(bodies.wantX[b], bodies.wantY[b]));
    }

    private void meet(Walker walker, Walker blocker) {
        boolean follows = alignment(walker.slot, blocker.slot) > ALIGNED;
        merging |= HM > 0 && merges(walker, blocker);
        inQueue |= follows && Rank.isAbove(bodies, blocker, walker);
        boolean makesRoom = blocker.isResting() || blocker.returning || blocker.waitingAt != null;
        if (veers(walker) && !merges(walker, blocker) && (!makesRoom || blocker.control == Control.HOST)) {
            opposition = Math.max(opposition, follows ? Math.max(VEER_CARRY * bodies.veer[blocker.slot], crosses(walker.slot, blocker.slot) ? CROSS : 0) : 1);
        }
        if (sharesGoal(walker, blocker)
                && walker.gathering == null
                && (blocker.gathering != null || blocker.status == AgentStatus.ARRIVED)) {
            walker.gatherer = blocker;
            walker.asks |= Walker.ASK_JOIN;
        }
        if (!blocker.immovable && mustYield(blocker, walker)) {
            // Any thread may write here, but all write the same.
            bodies.alerting[blocker.slot] = 1;
        }
    }

    private static boolean sharesGoal(Walker a, Walker b) {
        return a.goalX == b.goalX && a.goalY == b.goalY && a.hasGoal && b.hasGoal && !a.leaves;
    }

    private boolean mustYield(Walker walker, Walker pusher) {
        boolean presses = pusher.isPushed() ? Rank.presses(bodies, pusher.root()) : Rank.presses(bodies, pusher);
        if (sharesGoal(walker, pusher) && (walker.gathering == null || pusher.root().gathering != null || scene.time - pusher.root().progressAt < bodies.beat(pusher.slot))) {
            return false;
        }
        return presses && !walker.immovable && walker.control != Control.HOST
                && pusher.depth() < LONGEST_CHAIN
                && pusher.root().id != walker.id
                && (pusher.isSteppingAside() || !Rank.presses(bodies, walker) || insists(pusher, walker))
                && (walker.push != null && pusher.equals(walker.push.now.pusher)
                        ? Rank.isAbove(bodies, pusher.root(), walker)
                        : Rank.outranks(bodies, pusher, walker));
    }

    /** Between equals in the open, veering does better than giving way, until it gets them nowhere. */
    private boolean insists(Walker pusher, Walker walker) {
        if (pusher.control == Control.HOST) {
            return true;
        } else if (bodies.frustration[pusher.slot] <= PUSHING) {
            return false;
        }
        boolean equals = pusher.priority == walker.priority && pusher.returning == walker.returning && veers(pusher) && veers(walker) && !(HM > 1 && merges(pusher, walker));
        return !equals || scene.time - pusher.progressAt > STALLED * bodies.beat(pusher.slot);
    }

    private double drivenX(Walker walker) {
        return walker.push != null && walker.isSteppingAside() ? walker.push.now.velocityX : bodies.wantX[walker.slot];
    }

    private double drivenY(Walker walker) {
        return walker.push != null && walker.isSteppingAside() ? walker.push.now.velocityY : bodies.wantY[walker.slot];
    }

    /** Whether the mover would soon run into the other, who stands at the given offset from it. */
    private boolean isInTheWay(Walker mover, Walker other, double dx, double dy, double gap) {
        double x = drivenX(mover);
        double y = drivenY(mover);
        double ahead = dx * x + dy * y;
        if (ahead <= 0) {
            return false;
        }
        double speed = Planar.length(x, y);
        double touch = 1.04 * (bodies.radius[mover.slot] + bodies.radius[other.slot]);
        double across = (x * dy - y * dx) / speed;
        if (Math.abs(across) >= touch) {
            return false;
        }
        double run = ahead / speed - Math.sqrt(touch * touch - across * across);
        return mover.isSteppingAside() ? gap < CHAIN_RANGE * bodies.radius[mover.slot] : run < bodies.left[mover.slot];
    }

    private void yieldTo(Walker walker, Walker pusher) {
        int slot = walker.slot;
        if (walker.push == null) {
            // Others may see it at once, but until it is published it says that nobody pushes.
            walker.push = new Push();
        }
        Push push = walker.push;
        Push.State next = push.next;
        next.pusher = pusher;
        next.root = pusher.root();
        next.depth = pusher.depth() + 1;
        next.until = scene.time + LINGER * bodies.beat(slot) + scene.seconds;
        double awayX = bodies.x[slot] - bodies.x[pusher.slot];
        double awayY = bodies.y[slot] - bodies.y[pusher.slot];
        double distance = Planar.length(awayX, awayY);
        awayX /= distance;
        awayY /= distance;
        next.aside = bodies.wantX[slot] * awayX + bodies.wantY[slot] * awayY < 0.45 * bodies.speed[slot]
                && !(inQueue && !pusher.isSteppingAside() && alignment(slot, pusher.slot) > 0);
        if (!next.aside) {
            push.cornered = 0;
            return;
        }
        boolean hasRoom = stepAside(walker, pusher, awayX, awayY, distance, next);
        boolean moves = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot]) > 0.1 * Math.min(bodies.speed[slot], Planar.length(next.velocityX, next.velocityY));
        push.cornered = Math.max(0, push.cornered + scene.seconds * (!hasRoom ? 1 : moves ? -1 : pusher.isSteppingAside() || alignment(slot, pusher.slot) > 0 ? CORN : 0.2));
        if (push.cornered > PATIENCE * bodies.beat(slot) && walker.errand == null) {
            push.cornered = 0;
            walker.asks |= Walker.ASK_BAY;
        }
    }

    /** Sets the velocity that takes the agent out of the pusher's lane; false if the walls leave no room to pass. */
    private boolean stepAside(
            Walker walker, Walker pusher, double awayX, double awayY, double distance, Push.State next) {
        int slot = walker.slot;
        double radius = bodies.radius[slot];
        double touch = radius + bodies.radius[pusher.slot];
        double length = Planar.length(drivenX(pusher), drivenY(pusher));
        double laneX = drivenX(pusher) / length;
        double laneY = drivenY(pusher) / length;
        double across = distance * (laneX * awayY - laneY * awayX);
        double side = across > -0.05 * touch ? 1 : -1;
        boolean hasRoom = true;
        if (bodies.wallRoom[slot] < radius + 1.1 * touch) {
            double near = scene.freeRun(
                    bodies.x[slot], bodies.y[slot], -side * laneY, side * laneX, 2 * touch, radius, walker.teamBit());
            double far = scene.freeRun(
                    bodies.x[slot], bodies.y[slot], side * laneY, -side * laneX, 2 * touch, radius, walker.teamBit());
            hasRoom = near + far > 1.1 * touch;
            // Against a wall, with the pusher further out still, the only way off its lane is across it.
            side = near + side * across < 0.3 * touch && far > near + touch ? -side : side;
        }
        next.gentle = hasRoom && (walker.isResting() || GC == 2 || GC == 1 && pusher.isSteppingAside() || !walker.leaves && walker.errand == null && bodies.left[slot] < TETHER * radius);
        if (next.gentle) {
            double bias = pusher.isSteppingAside() ? 0 : SIDE * side;
            double x = awayX - bias * laneY;
            double y = awayY + bias * laneX;
            double closing = drivenX(pusher) * awayX + drivenY(pusher) * awayY;
            double scale = GAIN * closing * Planar.clamp(1.2 - (distance - touch) / (SHELL * radius), 1e-3, 1) / Planar.length(x, y);
            next.velocityX = x * scale;
            next.velocityY = y * scale;
            next.until = scene.time + GL * bodies.beat(slot) + scene.seconds;
            return true;
        }
        double sideways = hasRoom ? side : 0;
        double x = -sideways * laneY + 0.6 * awayX;
        double y = sideways * laneX + 0.6 * awayY;
        if (side * across < -0.05 * touch || !hasRoom) {
            x += laneX;
            y += laneY;
        }
        if (hasRoom) {
            // It keeps as much of its own way as does not lead into the pusher or back across its lane.
            double ownX = bodies.wantX[slot] / bodies.speed[slot];
            double ownY = bodies.wantY[slot] / bodies.speed[slot];
            double into = Math.min(0, ownX * awayX + ownY * awayY);
            ownX -= into * awayX;
            ownY -= into * awayY;
            double keep = side * (laneX * ownY - laneY * ownX) > 0 ? KEEP : 0;
            x += keep * ownX;
            y += keep * ownY;
        }
        double urgency = Planar.clamp(1.2 - (distance - touch) / (RANGE * radius), 0.3, 1);
        double scale = urgency * bodies.speed[slot] / Math.max(1e-9, Planar.length(x, y));
        next.velocityX = x * scale;
        next.velocityY = y * scale;
        return hasRoom;
    }
}

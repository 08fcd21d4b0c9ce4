package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Push;
import dev.sidestep.engine.state.PushPool;
import dev.sidestep.engine.state.Request;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * What an agent that is hemmed in does about the agents next to it. It keeps its distance, veers right
 * of those that cross its way, alerts those that must make room, and steps aside for the highest in rank
 * whose way it is in. It then has that one's rank, so that the agents behind it step aside too, as in
 * PIBT (Okumura et al., 2022). One for each thread.
 */
public final class RightOfWay {
    /** The gap within which agents deal with each other, in radii. */
    public static final double RANGE = 1.6;

    public static final double OPEN_RADII = 16;
    private static final int LONGEST_CHAIN = 24;

    /** The room left to one that goes first, in radii, so that a queue never packs solid. */
    private static final double QUEUE_GAP = 0.2;

    private static final double WAITING_GAP = 0.7;

    /** Times are in beats. How long an agent takes to close a gap: to one that it follows, and to any other. */
    private static final double HEADWAY = 0.2;

    private static final double BRUSH = 0.07;

    /** How long veering may get an agent nowhere before it insists. */
    private static final double STALLED = 3;

    /** The share of a neighbour's speed away that an agent counts on. */
    private static final double TRUST = 0.5;

    /** The tangent of the widest veer. It fades over the last radii of the way. */
    private static final double VEER = 1.5;

    private static final double VEER_FADE = 8;

    /** How much an agent veers behind one that does, and beside one that is bound for its other side. */
    private static final double VEER_CARRIED = 0.9;

    private static final double VEER_CROSSING = 0.25;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Lanes lanes;
    private final SteppingAside steppingAside;
    private final Guard spacing = new Guard();
    private double opposition;
    private boolean inQueue;
    private boolean hasPrecedence;

    public RightOfWay(CrowdState crowd, PushPool pushes) {
        this.crowd = crowd;
        bodies = crowd.bodies;
        lanes = new Lanes(bodies);
        steppingAside = new SteppingAside(crowd, lanes, pushes);
    }

    public double wantX() {
        return spacing.x();
    }

    public double wantY() {
        return spacing.y();
    }

    /** From 0 to 1: how much the agent should veer. */
    public double opposition() {
        return opposition;
    }

    /** Whether the order of going is settled, so that the time-to-collision force would only hold the agent up. */
    public boolean hasPrecedence() {
        return hasPrecedence;
    }

    /** Whether a cruising agent has anyone to deal with. One whose way it is in will alert it. */
    public boolean isBlocked(int slot, IntList neighbours) {
        double radius = bodies.radius[slot];
        if (bodies.frustration[slot] > Lanes.CAUGHT) {
            return true;
        }

        boolean heldUp =
                bodies.frustration[slot] > Bodies.HELD_UP_IN_THE_OPEN || bodies.wallRoom[slot] < OPEN_RADII * radius;
        double wantX = bodies.wantX[slot];
        double wantY = bodies.wantY[slot];
        for (int i = 0; i < neighbours.size(); i++) {
            int other = neighbours.get(i);
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double touch = radius + bodies.radius[other];
            double reach = touch + RANGE * radius;
            if (dx * wantX + dy * wantY > 0
                    && Math.abs(wantX * dy - wantY * dx) < 1.04 * touch * bodies.speed[slot]
                    && (bodies.mode[other] != Bodies.CRUISING || (heldUp && dx * dx + dy * dy < reach * reach))) {
                return true;
            }
        }
        return false;
    }

    /** Works out the velocity that the agent wants once it has given way, and keeps its distance. */
    public void resolve(AgentState agent, IntList neighbours) {
        int slot = agent.slot;
        AgentState pusher = null;
        double radius = bodies.radius[slot];
        spacing.clear();
        opposition = 0;
        inQueue = false;
        hasPrecedence = agent.isInPassage();
        for (int i = 0; i < neighbours.size(); i++) {
            int other = neighbours.get(i);

            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double distance = Planar.length(dx, dy);
            double gap = distance - radius - bodies.radius[other];
            boolean inRange = gap <= range(radius, bodies.radius[other]) && distance > 0;
            if (!inRange && bodies.mode[other] == Bodies.CRUISING) {
                continue;
            }
            AgentState neighbour = bodies.agent[other];
            boolean blocks = lanes.isInTheWay(agent, neighbour, dx, dy, gap);
            hasPrecedence |= blocks && (neighbour.isResting() || neighbour.returning) && neighbour.canBeMoved();
            if (!inRange) {
                continue;
            }
            keepDistance(agent, neighbour, dx / distance, dy / distance, gap);
            if (blocks) {
                meet(agent, neighbour);
            }
            if (lanes.isInTheWay(neighbour, agent, -dx, -dy, gap)
                    && mustYield(agent, neighbour)
                    && (pusher == null || Rank.outranks(bodies, neighbour, pusher))) {
                pusher = neighbour;
            }
        }
        if (pusher != null) {
            steppingAside.yieldTo(agent, pusher, inQueue);
        }
        choose(agent);
    }

    /** The same for both, and no more than either can see. */
    private static double range(double radius, double otherRadius) {
        return RANGE * Planar.least(Planar.greatest(radius, otherRadius), 2 * Planar.least(radius, otherRadius));
    }

    private void keepDistance(AgentState agent, AgentState neighbour, double towardX, double towardY, double gap) {
        int slot = agent.slot;
        int other = neighbour.slot;
        boolean aside = agent.isSteppingAside();
        boolean follows = !aside && !neighbour.isSteppingAside() && lanes.follows(slot, other);
        double headway = Planar.greatest((follows ? HEADWAY : BRUSH) * bodies.beat(slot), crowd.seconds);
        double fleeing = Planar.greatest(0, bodies.velocityX[other] * towardX + bodies.velocityY[other] * towardY);
        boolean queueGapBinds =
                (gap - QUEUE_GAP * bodies.radius[slot]) / headway + TRUST * fleeing < bodies.speed[slot];
        double standOff = 0;
        if (agent.waitingAt != null && !agent.isPushed()) {
            standOff = WAITING_GAP;
        } else if (queueGapBinds && !aside && !lanes.isNearItsPlace(agent) && Rank.outranks(bodies, neighbour, agent)) {
            standOff = QUEUE_GAP;
        }
        spacing.limit(towardX, towardY, (gap - standOff * bodies.radius[slot]) / headway + TRUST * fleeing);
    }

    private void choose(AgentState agent) {
        int slot = agent.slot;
        double fade = Planar.least(1, bodies.left[slot] / (VEER_FADE * bodies.radius[slot]));
        double turn = veers(agent) ? VEER * bodies.veer[slot] * fade : 0;
        double scale = 1 / Math.sqrt(1 + turn * turn);
        double ownX = (bodies.wantX[slot] + turn * bodies.wantY[slot]) * scale;
        double ownY = (bodies.wantY[slot] - turn * bodies.wantX[slot]) * scale;
        Push push = agent.push;
        if (push == null || push.next.pusher == null || !push.next.aside) {
            spacing.solve(ownX, ownY);
            return;
        }
        double x = push.next.velocityX;
        double y = push.next.velocityY;
        if (push.next.gentle) {
            double square = x * x + y * y;
            double missing = square > 0 ? Planar.greatest(0, 1 - (x * ownX + y * ownY) / square) : 0;
            spacing.solve(ownX + missing * x, ownY + missing * y);
        } else {
            spacing.solve(x, y);
        }
    }

    private static boolean veers(AgentState agent) {
        return !agent.isInPassage() && agent.waitingAt == null && agent.errand == null && !agent.isEscaping();
    }

    private void meet(AgentState agent, AgentState blocker) {
        boolean follows = lanes.follows(agent.slot, blocker.slot);
        boolean merges = lanes.merges(agent, blocker);
        boolean gathers = sharesGoal(agent, blocker);
        hasPrecedence |= merges;
        inQueue |= follows && Rank.isAbove(bodies, blocker, agent);
        boolean makesRoom = blocker.isResting() || blocker.returning || blocker.waitingAt != null;
        if (!merges && veers(agent) && (!makesRoom || blocker.control == Control.HOST)) {
            double crossing = follows && lanes.crosses(agent.slot, blocker.slot) ? VEER_CROSSING : 0;
            double veer = follows ? Planar.greatest(VEER_CARRIED * bodies.veer[blocker.slot], crossing) : 1;
            opposition = Planar.greatest(opposition, veer);
        }
        if (gathers
                && agent.gathering == null
                && (blocker.gathering != null || blocker.status == AgentStatus.ARRIVED)) {
            agent.gatherer = blocker;
            agent.requests |= Request.JOIN;
        }
        if (mustYield(blocker, agent)) {
            // Any thread may write here, but all write the same.
            bodies.alerting[blocker.slot] = 1;
        }
    }

    private static boolean sharesGoal(AgentState a, AgentState b) {
        return a.order.x == b.order.x && a.order.y == b.order.y && a.hasGoal() && b.hasGoal() && !a.passesGoal();
    }

    private boolean mustYield(AgentState agent, AgentState pusher) {
        AgentState root = pusher.root();
        if (sharesGoal(agent, pusher)
                && (agent.gathering == null || crowd.time - root.progressAt < bodies.beat(pusher.slot))) {
            return false;
        }
        return agent.canBeMoved()
                && root.id != agent.id
                && pusher.depth() < LONGEST_CHAIN
                && Rank.presses(bodies, root)
                && (pusher.isSteppingAside()
                        || (!Rank.presses(bodies, agent) && !(pusher.order instanceof Order.Steer))
                        || insists(pusher, agent))
                && (agent.push != null && pusher.equals(agent.push.now.pusher)
                        ? Rank.isAbove(bodies, root, agent)
                        : Rank.outranks(bodies, pusher, agent));
    }

    /** Between equals in the open, veering does better than giving way, until it gets them nowhere. */
    private boolean insists(AgentState pusher, AgentState agent) {
        if (pusher.control == Control.HOST
                || (agent.returning && !pusher.returning && !(pusher.order instanceof Order.Steer))) {
            return true;
        } else if (bodies.frustration[pusher.slot] <= Bodies.PRESSING) {
            return false;
        }
        boolean equals = pusher.priority == agent.priority
                && pusher.returning == agent.returning
                && veers(pusher)
                && veers(agent)
                && !lanes.merges(pusher, agent);
        boolean noRoomToVeer = pusher.byAWall && agent.byAWall && lanes.agreement(pusher.slot, agent.slot) < 0;
        return !equals
                || noRoomToVeer
                || crowd.time - pusher.progressAt
                        > STALLED * Planar.least(bodies.beat(pusher.slot), bodies.beat(agent.slot));
    }
}

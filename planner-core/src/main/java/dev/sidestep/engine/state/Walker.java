package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Trig;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.internal.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * An agent's state beyond its body. In a parallel phase only the agent's own slot writes it, and
 * nothing that the second phase writes is read there by another.
 */
public final class Walker {
    /** Things that a parallel phase asks the serial one to do. */
    public static final int ASK_PLAN = 1;

    public static final int ASK_PASSAGE = 2;
    public static final int ASK_BAY = 4;
    public static final int ASK_REST = 8;
    public static final int ASK_LINK = 16;
    public static final int ASK_GIVE_UP = 32;
    public static final int ASK_RESUME = 64;

    public static final int ASK_JOIN = 128;
    public static final int ASK_SLEEP = 256;
    public static final int ASK_REPORT_EXCESS = 512;

    public static final int ALL_LAYERS = -1;

    public final int id;
    /** The facade's handle to it. */
    public @Nullable Object handle;

    public final Route route = new Route();
    public int team;
    public boolean leavesAtEnd;
    public boolean guarded;
    public Control control;

    /** Its place in {@link Bodies}, or -1 once it has been removed. */
    public int slot;

    public int priority;
    public int layer;
    public int avoids;
    public long userValue;

    /** It does not stop at its goal: it leaves there, or goes on to a waypoint. */
    public boolean leaves;

    /** The host has reported its position since the last step. */
    public boolean reported;

    public @Nullable Limits limits;

    public @Nullable Waypoints waypoints;

    public @Nullable Pursuit pursuit;

    /** Never {@code WAITING} or {@code YIELDING}, which are shown on top of it. */
    public AgentStatus status = AgentStatus.IDLE;

    public int asks;

    /** Without a goal, goalX and goalY are where it came to rest, to which it returns; NaN until then. */
    public boolean hasGoal;

    public double goalX;
    public double goalY;
    public double @Nullable [] exits;

    /** It has been at or near its goal, and now ranks below those that have not. */
    public boolean returning;

    public boolean hasArrived;
    public boolean wasSlow;
    public boolean byAWall;
    public double returningSince;

    public @Nullable Gathering gathering;

    /** An agent at rest round the same goal, which this one has come up against. */
    public @Nullable Walker gatherer;

    public boolean queuedForPlan;
    public boolean needsPlan;
    public boolean weighsQueues;
    public double nextReview;
    public int switches;

    /** How often it has gone a long time without progress, on the way to this goal. */
    public int timeouts;

    public double bestLeft;
    public double progressAt;
    public double stalledAt;

    /** Since when it has waited at a passage; infinite if it does not. */
    public double ticket = Double.POSITIVE_INFINITY;

    /** The crossing that it waits to enter. */
    public @Nullable Crossing waitingAt;

    /** The route's length after the passage that it has been let into; NaN if there is none. */
    public double passageEnd = Double.NaN;

    public @Nullable Push push;

    public @Nullable Errand errand;

    public Shun shun = Shun.NONE;

    /** The agent whose moving on would end its being stuck. */
    public @Nullable Walker stuckBehind;

    /** It overlaps an obstacle, and walks out to its aim. */
    public boolean escaping;

    /** No way out of the obstacle keeps off all walls. */
    public boolean crossesWalls;

    public @Nullable Ride ride;

    public @Nullable Helm helm;

    /** The velocity that the host has asked for, in place of a goal or behaviour. */
    public double @Nullable [] course;

    public boolean immovable;
    public int footprint = Terrain.NONE;

    public Walker(int id, Blueprint spec) {
        this.id = id;
        team = spec.team();
        leavesAtEnd = spec.onArrival() == OnArrival.LEAVE;
        leaves = leavesAtEnd;
        control = spec.control();
        layer = spec.layer();
        avoids = spec.avoids();
        userValue = spec.userValue();
        guarded = spec.avoidance() == Avoidance.FULL;
        priority = spec.priority();
    }

    /** What its handle still tells once it has been removed. */
    public void transferKeepsakes(Transfer transfer) {
        status = transfer.choice(status);
        userValue = transfer.bits(userValue);
    }

    /** All but its ride, pursuit and crossings, which their keepers transfer. */
    public void transfer(Transfer transfer) {
        transferKeepsakes(transfer);
        transferTraits(transfer);
        transferOrders(transfer);
        route.transfer(transfer);
        queuedForPlan = transfer.flag(queuedForPlan);
        needsPlan = transfer.flag(needsPlan);
        weighsQueues = transfer.flag(weighsQueues);
        nextReview = transfer.number(nextReview);
        switches = transfer.whole(switches);
        timeouts = transfer.whole(timeouts);
        bestLeft = transfer.number(bestLeft);
        progressAt = transfer.number(progressAt);
        stalledAt = transfer.number(stalledAt);
        ticket = transfer.number(ticket);
        passageEnd = transfer.number(passageEnd);
        push = transfer.flag(push != null) ? (push != null ? push : new Push()).transfer(transfer) : null;
        errand = transfer.flag(errand != null)
                ? (errand != null ? errand : new Errand(this, 0, 0, 0, false, 0)).transfer(transfer)
                : null;
        shun = shun.transfer(transfer);
        stuckBehind = transfer.walker(stuckBehind);
        escaping = transfer.flag(escaping);
        crossesWalls = transfer.flag(crossesWalls);
        footprint = transfer.whole(footprint);
    }

    private void transferTraits(Transfer transfer) {
        team = transfer.whole(team, 0, Checks.TEAMS - 1);
        leavesAtEnd = transfer.flag(leavesAtEnd);
        guarded = transfer.flag(guarded);
        control = transfer.choice(control);
        priority = transfer.whole(priority);
        layer = transfer.whole(layer, 0, Integer.SIZE - 1);
        avoids = transfer.whole(avoids);
        immovable = transfer.flag(immovable);
        limits = transfer.flag(limits != null)
                ? (limits != null ? limits : new Limits(0, 0, 0)).transfer(transfer)
                : null;
    }

    private void transferOrders(Transfer transfer) {
        hasGoal = transfer.flag(hasGoal);
        goalX = transfer.number(goalX);
        goalY = transfer.number(goalY);
        exits = transfer.optional(exits);
        leaves = transfer.flag(leaves);
        waypoints = transfer.flag(waypoints != null)
                ? (waypoints != null ? waypoints : new Waypoints()).transfer(transfer)
                : null;
        returning = transfer.flag(returning);
        returningSince = transfer.number(returningSince);
        hasArrived = transfer.flag(hasArrived);
        wasSlow = transfer.flag(wasSlow);
        byAWall = transfer.flag(byAWall);
        gathering = transfer.gathering(gathering);
        reported = transfer.flag(reported);
        course = transfer.optional(course);
        Behavior behavior = transfer.behavior(this);
        helm = behavior == null
                ? null
                : (helm != null ? helm : new Helm(behavior, new double[0], 0)).transfer(transfer);
    }

    public double heading(Bodies bodies) {
        if (limits != null && limits.limitsTurning()) {
            return limits.heading;
        }
        return helm != null ? helm.heading : Trig.atan2(bodies.headingY[slot], bodies.headingX[slot]);
    }

    public boolean isSteered() {
        return helm != null || course != null;
    }

    public boolean isInPassage() {
        return !Double.isNaN(passageEnd);
    }

    public boolean canBeMoved() {
        return !immovable && control != Control.HOST;
    }

    public long teamBit() {
        return Terrain.team(team);
    }

    public boolean isPresent() {
        return slot >= 0;
    }

    /** Whether the arrays of {@link Bodies} hold all that a straight walk needs. */
    public boolean mayCruise() {
        return guarded && control == Control.CROWD && limits == null;
    }

    /** Whether nothing makes it give way. */
    public boolean isUnyielding() {
        return escaping || !guarded || control == Control.HOST;
    }

    /** Whether it has nowhere to go. */
    public boolean isResting() {
        return status == AgentStatus.IDLE
                || status == AgentStatus.ARRIVED
                || status == AgentStatus.UNREACHABLE
                || status == AgentStatus.STUCK;
    }

    /** Whether a route is of any use to it just now. */
    public boolean wantsRoute() {
        return !escaping
                && ride == null
                && (status == AgentStatus.PLANNING
                        || status == AgentStatus.MOVING
                        || status == AgentStatus.UNREACHABLE);
    }

    public void restartProgress(double time) {
        bestLeft = Double.POSITIVE_INFINITY;
        progressAt = time;
        stalledAt = time;
    }

    public boolean isPushed() {
        return push != null && push.now.pusher != null;
    }

    /** Whether a push has turned it from its own way. */
    public boolean isSteppingAside() {
        return push != null && push.now.pusher != null && push.now.aside;
    }

    /** The agent whose rank it has: itself, unless it is pushed. */
    public Walker root() {
        return push != null && push.now.root != null && push.now.root.isPresent() ? push.now.root : this;
    }

    /** How many pushes lie between it and its root. */
    public int depth() {
        return push != null && push.now.pusher != null ? push.now.depth : 0;
    }

    /** How near its goal it must be to rest. */
    public double tolerance(double radius) {
        return 0.9 * radius + (gathering == null ? 0 : gathering.radius(0));
    }
}

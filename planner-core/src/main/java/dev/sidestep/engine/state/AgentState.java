package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.geometry.Trig;
import org.jspecify.annotations.Nullable;

/**
 * An agent's state beyond its {@linkplain Bodies body}. In a parallel phase only the thread that has the agent writes
 * it. {@code ArchitectureTest} says which class may write which field.
 */
public final class AgentState {
    public static final int ALL_LAYERS = -1;
    public static final int NO_FOOTPRINT = -1;
    /** It has one, which is out of the way of its own search for now. */
    public static final int HIDDEN_FOOTPRINT = -2;

    public final int id;
    /** The facade's handle to it. */
    public @Nullable Object handle;
    /** Its place in {@link Bodies}, or -1 once it has been removed. */
    public int slot = -1;

    // What the host has made it.
    public int team;
    public int priority;
    public int layer;
    public int avoids = ALL_LAYERS;
    public long userValue;
    public boolean leavesOnArrival;
    public boolean guarded;
    public boolean immovable;
    public Control control = Control.CROWD;
    public @Nullable MotionLimits limits;
    /** The host has reported its position since the last step. */
    public boolean reported;

    // What it is doing.
    public Order order;
    /** Never {@code WAITING} or {@code YIELDING}, which are shown on top of it. */
    public AgentStatus status = AgentStatus.IDLE;
    /** Its arrival under this order has been reported. */
    public boolean hasArrived;

    public @Nullable Ride ride;
    public @Nullable Escape escape;
    public int footprint = NO_FOOTPRINT;

    public final PathCorridor corridor = new PathCorridor();
    /** The bits of its {@link Request}s in this step. */
    public int requests;

    // Its place in the path queue.
    public boolean queuedForPlan;
    public boolean needsPlan;

    // How it is getting on.
    /** It has been at or near its goal, and now ranks below those that have not. */
    public boolean returning;

    public boolean wasSlow;
    public boolean byAWall;
    public double returningSince;
    public @Nullable Gathering gathering;
    /** An agent at rest round the same goal, which this one has come up against. */
    public @Nullable AgentState gatherer;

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
    public @Nullable AgentState stuckBehind;

    public AgentState(int id) {
        this.id = id;
        order = new Order.Hold(Level.GROUND_FLOOR);
    }

    public boolean isPresent() {
        return slot >= 0;
    }

    public boolean hasGoal() {
        return order.hasGoal();
    }

    /** Whether it does not stop at its goal: it leaves there, or goes on to a waypoint. */
    public boolean passesGoal() {
        return order instanceof Order.MoveTo move && (leavesOnArrival || move.waypointCount() > 0);
    }

    public boolean isSteered() {
        return order instanceof Order.Steer || order instanceof Order.MoveAt;
    }

    public boolean isEscaping() {
        return escape != null && escape.way.size() > 0;
    }

    public boolean canBeMoved() {
        return !immovable && control != Control.HOST;
    }

    /** Whether the arrays of {@link Bodies} hold all that a straight walk needs. */
    public boolean mayCruise() {
        return guarded && control == Control.CROWD && limits == null;
    }

    /** Whether nothing makes it give way. */
    public boolean isUnyielding() {
        return isEscaping() || !guarded || control == Control.HOST;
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
        return !isEscaping()
                && ride == null
                && (status == AgentStatus.PLANNING
                        || status == AgentStatus.MOVING
                        || status == AgentStatus.UNREACHABLE);
    }

    /** The way it faces, in radians. */
    public double heading(Bodies bodies) {
        if (limits != null && limits.limitsTurning()) {
            return limits.heading;
        }
        return order instanceof Order.Steer steer
                ? steer.heading
                : Trig.atan2(bodies.headingY[slot], bodies.headingX[slot]);
    }

    public void restartProgress(double time) {
        bestLeft = Double.POSITIVE_INFINITY;
        progressAt = time;
        stalledAt = time;
    }

    public boolean isInPassage() {
        return !Double.isNaN(passageEnd);
    }

    public boolean isPushed() {
        return push != null && push.now.pusher != null;
    }

    /** Whether a push has turned it from its own way. */
    public boolean isSteppingAside() {
        return push != null && push.now.pusher != null && push.now.aside;
    }

    /** The agent whose rank it has: itself, unless it is pushed. */
    public AgentState root() {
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

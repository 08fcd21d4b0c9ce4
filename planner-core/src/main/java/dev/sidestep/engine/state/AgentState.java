package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.internal.Floors;
import org.jspecify.annotations.Nullable;

/**
 * An agent's state beyond its {@linkplain Bodies body}. In a parallel phase only the thread that has the agent writes
 * it. {@code OwnershipTest} says which class may write which field.
 */
public final class AgentState {
    public static final int ALL_LAYERS = -1;
    public static final int NO_FOOTPRINT = -1;
    /** It has one, which is out of the way of its own search for now. */
    public static final int HIDDEN_FOOTPRINT = -2;

    public static final long NOT_PARKED = -1;
    /** It has been parked, and its roadmap has caught up with that moment. */
    public static final long HAS_WAITED = -2;

    public final int id;
    /** The facade's handle to it. */
    public @Nullable Object handle;
    /** Its place in {@link Bodies}, or -1 once it has been removed. */
    public int slot = -1;

    // What the host has made it.
    public byte team;
    public int priority;
    public byte layer;
    public int avoids = ALL_LAYERS;
    public long userValue;
    public boolean leavesOnArrival;
    public boolean guarded;
    public boolean immovable;
    public Control control = Control.CROWD;
    public @Nullable MotionLimits limits;

    /** Null unless it keeps a time gap. */
    public @Nullable Gait gait;

    /** Null while its body has always had them. */
    public @Nullable OwnSpeeds ownSpeeds;
    /** For a body that the host moves. */
    public @Nullable ReportedMotion motion;

    /** The host has reported its position since the last step. */
    public boolean reported;

    // What it is doing.
    public Order order;

    public @Nullable Interruption interruption;
    /** Never {@code WAITING} or {@code YIELDING}, which are shown on top of it. */
    public AgentStatus status = AgentStatus.IDLE;
    /** Its arrival under this order has been reported, or that it cannot arrive. */
    public boolean hasArrived;

    public boolean isKnownUnreachable;

    /** The way that it had left when it was last reported stuck, under this order. */
    public float stuckWith = Float.POSITIVE_INFINITY;

    public @Nullable Ride ride;
    public @Nullable Escape escape;
    /** Something may have come to cover it, and it is in the queue to be checked. */
    public boolean mayBeCovered;

    public int footprint = NO_FOOTPRINT;

    public final PathCorridor corridor = new PathCorridor();
    /** The bits of its {@link Request}s in this step. */
    public int requests;

    // Its place in the path queue.
    public PathQueue.Line line = PathQueue.Line.NONE;
    public boolean needsPlan;
    /** An edit may have opened a shorter way, which is sought when nobody needs a route. */
    public boolean isCurious;
    /** The step since which it waits for its roadmap to be built or repaired. */
    public long parkedAt = NOT_PARKED;

    public double nextReview;
    /** How often it has changed its route for the traffic, under this order. */
    public int switches;

    // How it is getting on.
    /** The least way that it has ever had left, under this order, and when that was. */
    public double bestLeft;

    public double progressAt;
    /** The seconds that it has spent in conflicts that got nobody anywhere, since then. */
    public double struggle;
    /** How many joint plans have been sought for it since then. */
    public int attempts;
    /** When it was last at its place, or came near it; NaN if it has not been. */
    public double homeAt = Double.NaN;

    // Its dealings with others.
    /** Whom it makes room for, while it is in the ordered pass. */
    public @Nullable AgentState pusher;
    /** A body that cannot be moved, and was in its way in the last pass; or, while it is stuck, whoever is. */
    public @Nullable AgentState blocker;

    public JointPlan.@Nullable Role role;
    public @Nullable Gathering gathering;
    /** The seconds that it has spent against the gathering at its goal, with no room to join. */
    public double knocking;
    /** Since when it has waited at a passage; infinite if it does not. */
    public double ticket = Double.POSITIVE_INFINITY;
    /** The crossing that it waits to enter. */
    public @Nullable Crossing waitingAt;
    /** The route's length after the passage that it has been let into; NaN if there is none. */
    public double passageEnd = Double.NaN;
    /** That passage is in use the other way, so it has no right of way there. */
    public boolean isAgainstFlow;

    public AgentState(int id) {
        this.id = id;
        order = new Order.Hold(Floors.FIRST);
    }

    public boolean isPresent() {
        return slot >= 0;
    }

    public boolean hasGoal() {
        return order.hasGoal();
    }

    /** Whether it does not stop at its goal: it leaves there, or goes on to a waypoint. */
    public boolean passesGoal() {
        return order instanceof Order.MoveTo move && (leavesOnArrival || move.waypointCount() > 0) && !defersArrival();
    }

    public boolean defersArrival() {
        return order.assignment != null && order.assignment.defersArrival();
    }

    public boolean isSteered() {
        return order instanceof Order.Steer || order instanceof Order.MoveAt || order instanceof Order.Push;
    }

    /** The order that the host has given it, even if that has been set aside. */
    public Order givenOrder() {
        return interruption != null ? interruption.order : order;
    }

    public boolean isPaused() {
        return interruption != null && interruption.isPaused;
    }

    /** Whether it goes just as it is told, but for the guard. */
    public boolean isDriven() {
        return (order instanceof Order.Push || (order instanceof Order.MoveAt course && course.isDirect))
                && !isEscaping();
    }

    public double ownSpeed(Bodies bodies) {
        return ownSpeeds != null ? ownSpeeds.speed() : bodies.speed[slot];
    }

    public double ownMaxSpeed(Bodies bodies) {
        return ownSpeeds != null ? ownSpeeds.maxSpeed() : bodies.maxSpeed[slot];
    }

    public double timeGap() {
        return gait == null ? 0 : gait.timeGap;
    }

    /** Whether its time gap denies it more than this share of its speed. */
    public boolean isSlowedByGap(double share) {
        return gait != null && gait.mostShare < 1 - share;
    }

    public boolean isEscaping() {
        return escape != null && escape.way.size() > 0;
    }

    public boolean avoids(AgentState other) {
        return (avoids >>> other.layer & 1) != 0;
    }

    /** Immovable agents on their way make room for each other, or they would lock; but for nobody else. Nobody is herded by a follower. */
    public boolean makesRoomFor(AgentState other) {
        return control != Control.HOST && (!immovable || (other.immovable && !standsFirm())) && !other.follows(this);
    }

    public boolean follows(AgentState other) {
        return order instanceof Order.Follow pursuit
                ? pursuit.target.equals(other)
                : order.assignment instanceof RangeSeeker seeker && other.equals(seeker.goal.target.agent());
    }

    public boolean followsClosely() {
        return order instanceof Order.Follow pursuit && pursuit.isClose;
    }

    /** Whether it is told in every step where to walk, and so needs no route. */
    public boolean isLed() {
        return followsClosely() || (order.assignment instanceof SquadMember member && member.isLed);
    }

    /** What the host is told. A follower has arrived while it is in range, and waits if it is kept out of it. */
    public AgentStatus shownStatus() {
        if (interruption != null && ride == null) {
            return order instanceof Order.Push ? AgentStatus.PUSHED : AgentStatus.PAUSED;
        } else if (order.assignment instanceof RangeSeeker seeker && ride == null) {
            return seeker.shownStatus(statusOfOrder());
        }
        return status == AgentStatus.ARRIVED && defersArrival() ? AgentStatus.PLANNING : statusOfOrder();
    }

    private AgentStatus statusOfOrder() {
        if (order instanceof Order.Follow pursuit && ride == null) {
            return pursuit.isInRange
                    ? AgentStatus.ARRIVED
                    : status != AgentStatus.ARRIVED
                            ? status
                            : pursuit.isClose || pursuit.ahead != null ? AgentStatus.WAITING : AgentStatus.MOVING;
        }
        return status;
    }

    public boolean standsFirm() {
        return immovable && (isResting() || gathering != null);
    }

    /** Whether the arrays of {@link Bodies} hold all that a straight walk needs. */
    public boolean mayCruise() {
        return guarded && control == Control.CROWD && limits == null;
    }

    /** Whether nothing makes it give way. */
    public boolean isUnyielding() {
        return isEscaping() || ignoresOthers();
    }

    /** Whether it heeds nobody in choosing its velocity. */
    public boolean ignoresOthers() {
        return !guarded
                || control == Control.HOST
                || (order instanceof Order.MoveAt course
                        && course.isDirect
                        && (course.velocityX != 0 || course.velocityY != 0));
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
                && role == null
                && !isLed()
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

    /** Forgets its record, because the way has changed through no doing of its own. */
    public void restartProgress() {
        bestLeft = Double.POSITIVE_INFINITY;
    }

    public boolean isQueued() {
        return line != PathQueue.Line.NONE;
    }

    /** Whether its route leads to its place. One that is {@code PLANNING} may have a route too, just to walk on meanwhile. */
    public boolean hasPath() {
        return !corridor.isEmpty() && status != AgentStatus.PLANNING;
    }

    public boolean isParked() {
        return parkedAt >= 0;
    }

    public boolean hasBeenHome() {
        return !Double.isNaN(homeAt);
    }

    public boolean sharesGoalWith(AgentState other) {
        return order.isAt(other.order.floor, other.order.x, other.order.y) && bothStay(other);
    }

    /** Whether both stay at their goals. */
    public boolean bothStay(AgentState other) {
        return order instanceof Order.MoveTo
                && other.order instanceof Order.MoveTo
                && !passesGoal()
                && !other.passesGoal()
                && !defersArrival()
                && !other.defersArrival();
    }

    public boolean isInPassage() {
        return !Double.isNaN(passageEnd);
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.internal.Floors;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the host has told an agent to do. It has just one order at any time. */
public abstract sealed class Order {
    public static final int FEW_EXITS = 8;

    /** The place where the agent means to stand; NaN while it has none. */
    public double x = Double.NaN;

    public double y = Double.NaN;
    public int floor;

    /** The task that it is part of, if the engine gave it. */
    public @Nullable Assignment assignment;

    private Order(int floor) {
        this.floor = floor;
    }

    /** Whether the host would call its place a goal. */
    public final boolean hasGoal() {
        return this instanceof MoveTo || this instanceof Follow;
    }

    /** The goals to choose among, if there are several. */
    public @Nullable PointList exits() {
        return null;
    }

    /** The same, if they are too many to seek a path to each. */
    public final @Nullable PointList manyExits() {
        PointList exits = exits();
        return exits != null && exits.size() > FEW_EXITS ? exits : null;
    }

    /** The point that a path is sought to. */
    public double soughtX() {
        return x;
    }

    public double soughtY() {
        return y;
    }

    public int soughtFloor() {
        return floor;
    }

    public final boolean hasPlace() {
        return !Double.isNaN(x);
    }

    public final void setPlace(int placeFloor, double placeX, double placeY) {
        floor = placeFloor;
        x = placeX;
        y = placeY;
    }

    /** Makes it where a body is. */
    public final void setPlace(Bodies bodies, int slot) {
        setPlace(bodies.floor[slot], bodies.x[slot], bodies.y[slot]);
    }

    public final void dropPlace() {
        setPlace(floor, Double.NaN, Double.NaN);
    }

    public final boolean isAt(int otherFloor, double otherX, double otherY) {
        return x == otherX && y == otherY && floor == otherFloor;
    }

    /** How far its place is from another; see {@link Floors#apart}. */
    public final double distance(Floors floors, int otherFloor, double otherX, double otherY) {
        return floors.apart(floor, x, y, otherFloor, otherX, otherY);
    }

    /** Stay. The place is where the agent comes to rest. */
    public static final class Hold extends Order {
        public Hold(int floor) {
            super(floor);
        }
    }

    /** Go to a point, or to the quickest of several, and then on by any waypoints. The place is the present goal. */
    public static final class MoveTo extends Order {
        private @Nullable PointList exits;

        public @Nullable Waypoints waypoints;

        public MoveTo(int floor, double x, double y, @Nullable PointList exits) {
            super(floor);
            setPlace(floor, x, y);
            this.exits = exits;
        }

        @Override
        public @Nullable PointList exits() {
            return exits;
        }

        public int waypointCount() {
            return waypoints == null ? 0 : waypoints.size();
        }

        /** Its waypoints, which are made if it has none. */
        public Waypoints queue() {
            if (waypoints == null) {
                waypoints = new Waypoints();
            }
            return waypoints;
        }

        public boolean maySkip() {
            return waypoints != null && waypoints.size() > 0 && waypoints.skips(Waypoints.PRESENT);
        }

        /** Makes the next waypoint the goal. */
        public void takeWaypoint() {
            Waypoints queue = Objects.requireNonNull(waypoints);
            setPlace(queue.floor(0), queue.x(0), queue.y(0));
            queue.removeFirst();
            exits = null;
        }
    }

    /** Go after another agent. The place is where the present route stops short of it, or the post beside it. */
    public static final class Follow extends Order {
        public final AgentState follower;
        public final AgentState target;
        /** The room to leave between the two discs. */
        public final double gap;

        /** Where the target was when the follower last asked for a route. */
        public int seenFloor;

        public double seenX;

        public double seenY;

        /** It is near the target and in sight of it, so it needs no search. */
        public boolean isClose;

        /** It counts as arrived, even while it keeps pace. */
        public boolean isInRange;

        /** Its place is a post round a target that stands, which no other follower may take. */
        public boolean hasPost;

        /** The time before which it seeks no post. */
        public double nextClaim;

        /** A fellow follower at rest that it has come up against. */
        public @Nullable AgentState ahead;

        public Follow(int floor, AgentState follower, AgentState target, double gap) {
            super(floor);
            seenFloor = floor;
            this.follower = follower;
            this.target = target;
            this.gap = gap;
        }

        /** One that has yet to be looked into. Its target may have been removed. */
        public static Follow begin(AgentState follower, AgentState target, double gap, Bodies bodies) {
            int slot = target.isPresent() ? target.slot : follower.slot;
            Follow pursuit = new Follow(bodies.floor[slot], follower, target, gap);
            pursuit.see(bodies.floor[slot], bodies.x[slot], bodies.y[slot]);
            pursuit.setPlace(bodies, slot);
            return pursuit;
        }

        @Override
        public double soughtX() {
            return seenX;
        }

        @Override
        public double soughtY() {
            return seenY;
        }

        @Override
        public int soughtFloor() {
            return seenFloor;
        }

        public void see(int targetFloor, double targetX, double targetY) {
            seenFloor = targetFloor;
            seenX = targetX;
            seenY = targetY;
        }

        /** Takes note of where the target is. */
        public void look(Bodies bodies) {
            see(bodies.floor[target.slot], bodies.x[target.slot], bodies.y[target.slot]);
        }

        /** How far from its target's centre the follower stops. */
        public double standOff(Bodies bodies) {
            return target.isPresent() ? gap + 1.1 * bodies.radius[follower.slot] + bodies.radius[target.slot] : 0;
        }

        /** Whether it has not been replaced. */
        public boolean stands() {
            return follower.isPresent() && equals(follower.order);
        }
    }

    /** Be carried at a velocity for a while, with only the guard to change it. */
    public static final class Push extends Order {
        public final double velocityX;
        public final double velocityY;

        /** The velocity that it ends with, in one more step once its time is up. */
        public final double finalX;

        public final double finalY;

        public double secondsLeft;

        public Push(int floor, double velocityX, double velocityY, double finalX, double finalY, double secondsLeft) {
            super(floor);
            this.velocityX = velocityX;
            this.velocityY = velocityY;
            this.finalX = finalX;
            this.finalY = finalY;
            this.secondsLeft = secondsLeft;
        }
    }

    /** Go at a velocity, with no path. */
    public static final class MoveAt extends Order {
        /** It takes the velocity at once, and foresees nothing. */
        public final boolean isDirect;

        public double velocityX;
        public double velocityY;

        public MoveAt(int floor, double velocityX, double velocityY, boolean isDirect) {
            super(floor);
            this.isDirect = isDirect;
            this.velocityX = velocityX;
            this.velocityY = velocityY;
        }
    }

    /** Do as a behaviour says. */
    public static final class Steer extends Order {
        public final Behavior behavior;
        public double[] memory;
        public double heading;

        /** What the behaviour made of the memory, heading and velocity in this step. None counts until all behaviours have run. */
        public double[] nextMemory;

        public double nextHeading;
        public double nextVelocityX;
        public double nextVelocityY;

        /** How the behaviour changed the wanted velocity in this step. */
        public double changeX;

        public double changeY;

        public Steer(int floor, Behavior behavior, double[] memory, double heading) {
            super(floor);
            this.behavior = behavior;
            this.memory = memory;
            this.heading = heading;
            nextMemory = new double[memory.length];
        }
    }
}

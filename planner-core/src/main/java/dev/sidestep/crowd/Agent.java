package dev.sidestep.crowd;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.RangeTarget;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Insight;
import dev.sidestep.steering.Pilot;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.FloorChoice;
import dev.sidestep.world.internal.Floors;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A handle to one agent of a crowd. Use it from the thread that steps the crowd, between steps.
 *
 * <p>Once the agent has been removed, {@link #id}, {@link #userValue}, {@link #isPresent} and {@link #hasArrived} still
 * answer, and all else throws {@link IllegalStateException}. A bad argument throws {@link
 * IllegalArgumentException} and changes nothing. Giving a goal or a behaviour to a body that {@linkplain
 * Control#HOST the host moves} throws {@link IllegalStateException}.
 *
 * <p>In a world with floors, a goal given by x and y alone must lie on just one; a {@link Spot} names its floor. A position that is
 * reported or corrected is on the floor that a straight walk there leads to, or else on the one there that is nearest in height.
 */
public final class Agent {
    private final AgentState state;
    private final Engine engine;

    static Agent of(AgentState state, Engine engine) {
        if (state.handle instanceof Agent known) {
            return known;
        }
        Agent agent = new Agent(state, engine);
        state.handle = agent;
        return agent;
    }

    private Agent(AgentState state, Engine engine) {
        this.state = state;
        this.engine = engine;
    }

    /** Agents are numbered from 0 as they are added; a number is never used again. */
    public int id() {
        return state.id;
    }

    public boolean isPresent() {
        return state.isPresent();
    }

    /** Whether it is at rest at its goal, has left there, or is within range of the agent that it follows. */
    public boolean hasArrived() {
        return state.shownStatus() == AgentStatus.ARRIVED;
    }

    public AgentStatus status() {
        AgentStatus status = present().shownStatus();
        if (status == AgentStatus.ON_LINK
                || status == AgentStatus.ARRIVED
                || status == AgentStatus.STUCK
                || state.interruption != null) {
            return status;
        } else if (yieldsTo() != null) {
            return AgentStatus.YIELDING;
        }
        return state.waitingAt != null ? AgentStatus.WAITING : status;
    }

    public double x() {
        return bodies().x[slot()];
    }

    public double y() {
        return bodies().y[slot()];
    }

    /** The number of its floor. On a link, that is the first end's until it gets to the other. */
    public int floor() {
        return bodies().floor[slot()];
    }

    /** The height of the ground under it; on a link, one between those of the two ends. */
    public double z() {
        Ride ride = present().ride;
        Floors floors = engine.crowd.floors;
        if (ride == null || ride.share() == 1) {
            return floors.height(floor(), x(), y());
        }
        return (1 - ride.share()) * floors.height(floor(), ride.fromX, ride.fromY)
                + ride.share() * floors.height(ride.toFloor, ride.toX, ride.toY);
    }

    /** In units a second, over the last step. */
    public double velocityX() {
        return bodies().velocityX[slot()];
    }

    public double velocityY() {
        return bodies().velocityY[slot()];
    }

    /** The velocity that its path or behaviour asked for in the last step, before it avoided anything. */
    public double wantedVelocityX() {
        return bodies().wantX[slot()];
    }

    public double wantedVelocityY() {
        return bodies().wantY[slot()];
    }

    /** The way it faces, in radians counter-clockwise from +x. It turns smoothly. */
    public double heading() {
        return present().heading(bodies());
    }

    public double radius() {
        return bodies().radius[slot()];
    }

    /** The speed that it prefers, on ordinary ground. */
    public double speed() {
        return present().ownSpeed(bodies());
    }

    public double maxSpeed() {
        return present().ownMaxSpeed(bodies());
    }

    public int team() {
        return present().team;
    }

    public int priority() {
        return present().priority;
    }

    public boolean isImmovable() {
        return present().immovable;
    }

    public OnArrival onArrival() {
        return present().leavesOnArrival ? OnArrival.LEAVE : OnArrival.STAY;
    }

    public Avoidance avoidance() {
        return present().guarded ? Avoidance.FULL : Avoidance.NONE;
    }

    public Control control() {
        return present().control;
    }

    public int layer() {
        return present().layer;
    }

    /** See {@link AgentSpec#avoids}. */
    public int avoids() {
        return present().avoids;
    }

    public long userValue() {
        return state.userValue;
    }

    /** How many waypoints wait behind its present goal. */
    public int waypointCount() {
        return present().givenOrder() instanceof Order.MoveTo move ? move.waypointCount() : 0;
    }

    /** The agent that it follows, if any. */
    public @Nullable Agent followed() {
        Order order = present().givenOrder();
        AgentState target = order.assignment instanceof RangeSeeker seeker
                ? seeker.goal.target.agent()
                : order instanceof Order.Follow pursuit ? pursuit.target : null;
        return target != null && target.isPresent() ? of(target, engine) : null;
    }

    public boolean hasGoal() {
        return present().givenOrder().hasGoal();
    }

    /** The x of its goal; NaN if it has none. That is the one it has chosen among several, its place in a range, or its slot in a squad. */
    public double goalX() {
        return hasGoal() ? state.givenOrder().x : Double.NaN;
    }

    public double goalY() {
        return hasGoal() ? state.givenOrder().y : Double.NaN;
    }

    /** Its goal with the floor, if it has one. */
    public @Nullable Spot goal() {
        return hasGoal() ? new Spot(state.givenOrder().floor, goalX(), goalY()) : null;
    }

    /** As {@link #remainingPath}, with floors, and with a point just past each seam. */
    public List<Spot> remainingSpots() {
        return Floors.spotsOf(engine.crowd.floors.withSeams(rest()));
    }

    /** A copy of its way from where it stands, as x0, y0, x1, y1 and so on; empty if it has none. */
    public double[] remainingPath() {
        return rest().toArray();
    }

    private PointList rest() {
        PointList rest = new PointList();
        if (present().hasPath()) {
            state.corridor.copyRest(bodies(), slot(), rest);
        }
        return rest;
    }

    /** The agent that it is making room for, if any. */
    public @Nullable Agent yieldsTo() {
        AgentState other = bodies().contention[slot()] > 0 ? state.pusher : null;
        return other != null && other.isPresent() ? of(other, engine) : null;
    }

    /** The link that it is on, if any, unless that has been removed. */
    public @Nullable Link link() {
        Ride ride = present().ride;
        return ride == null ? null : engine.crowd.level.link(ride.link);
    }

    public @Nullable Behavior behavior() {
        return present().givenOrder() instanceof Order.Steer order ? order.behavior : null;
    }

    /** What its behaviour senses and weighs just now, for drawing; null if it has none. */
    public @Nullable Insight insight() {
        return present().givenOrder() instanceof Order.Steer order ? engine.inspector.inspect(state, order) : null;
    }

    /** Sends it to a goal, in place of any goal or behaviour. Giving the same goal again changes nothing, so this may be called in every frame. */
    public void moveTo(double x, double y) {
        int floor = floorAt(x, y);
        engine.commands.moveTo(steerable(), floor, x, y, null);
    }

    public void moveTo(Spot goal) {
        engine.commands.moveTo(steerable(), floorOf(goal), goal.x(), goal.y(), null);
    }

    /**
     * Sends it to the quickest place from which its centre is within a range of a point, measured straight, whatever lies between.
     * It has arrived for as long as it is in range. Agents take a place each, and those for whom there is no room wait.
     *
     * @param range counts as the agent's radius if it is less
     */
    public void moveTo(double x, double y, double range, LineOfSight sight) {
        moveIntoRange(floorAt(x, y), x + 0.0, y + 0.0, null, null, range, sight);
    }

    /** The same on a given floor. A place above or below it is not in range. */
    public void moveTo(Spot target, double range, LineOfSight sight) {
        moveIntoRange(floorOf(target), target.x() + 0.0, target.y() + 0.0, null, null, range, sight);
    }

    /**
     * The same for the nearest point of an obstacle's outline, wherever that is moved. The agent stops if it is removed.
     *
     * @param range counts as the agent's diameter if it is less, so 0 has it stand next to the obstacle
     */
    public void moveTo(Obstacle obstacle, double range, LineOfSight sight) {
        boolean isKnown = steerable().givenOrder().assignment instanceof RangeSeeker seeker
                && obstacle.equals(seeker.goal.target.obstacle());
        if (!obstacle.isPresent()
                || !(isKnown || engine.crowd.level.world().obstacles().contains(obstacle))) {
            throw new IllegalArgumentException(this + " can only go to an obstacle that is present in its world");
        }
        moveIntoRange(Floors.FIRST, 0, 0, null, obstacle, range, sight);
    }

    private void moveIntoRange(
            int floor,
            double x,
            double y,
            @Nullable AgentState agent,
            @Nullable Obstacle obstacle,
            double range,
            LineOfSight sight) {
        boolean needsSight = Objects.requireNonNull(sight, "sight") == LineOfSight.NEEDED;
        engine.ranging.send(
                steerable(),
                new RangeTarget(floor, x, y, agent, obstacle, Checks.notNegative("range", range), needsSight));
    }

    /** Sends it to the goal among x0, y0, x1, y1 and so on that is quickest, queues included. It may change its mind. */
    public void moveToNearest(double... xy) {
        PointList exits = PointList.of(Checks.points("the list of goals", xy, 1));
        for (int i = 0; i < exits.size(); i++) {
            exits.setFloor(i, floorAt(exits.x(i), exits.y(i)));
        }
        moveToNearest(exits);
    }

    public void moveToNearest(List<Spot> goals) {
        Checks.between("the number of goals", goals.size(), 1, Integer.MAX_VALUE);
        PointList exits = new PointList();
        goals.forEach(goal -> exits.addOn(floorOf(goal), goal.x(), goal.y()));
        moveToNearest(exits);
    }

    private void moveToNearest(PointList exits) {
        engine.commands.moveTo(steerable(), exits.floor(0), exits.x(0), exits.y(0), exits.size() > 1 ? exits : null);
    }

    /**
     * Queues a goal behind those that it has, or sends it there if it has none left. It passes within its
     * radius of each without stopping, and arrives at the last. Any other order empties the queue, and a waypoint replaces a range or a place in a squad.
     */
    public void addWaypoint(double x, double y) {
        addWaypoint(x, y, 0, OnUnreachable.WAIT);
    }

    /**
     * As {@link #addWaypoint(double, double)}, with options. They count only while there is another goal after this one.
     *
     * @param tolerance it has passed once its centre is this near, and in sight of the waypoint; its radius, if that is more
     */
    public void addWaypoint(double x, double y, double tolerance, OnUnreachable onUnreachable) {
        addWaypoint(new Spot(floorAt(x, y), x, y), tolerance, onUnreachable);
    }

    public void addWaypoint(Spot goal) {
        addWaypoint(goal, 0, OnUnreachable.WAIT);
    }

    public void addWaypoint(Spot goal, double tolerance, OnUnreachable onUnreachable) {
        boolean skips = Objects.requireNonNull(onUnreachable, "onUnreachable") == OnUnreachable.SKIP;
        engine.commands.addWaypoint(
                steerable(), floorOf(goal), goal.x(), goal.y(), Checks.notNegative("tolerance", tolerance), skips);
    }

    /**
     * Has it go after another agent, and stop when the way between their discs is {@code gap} long. It has arrived while it
     * is within that and its radius more, and reports so each time that it catches up. Followers spread round a target that
     * stands, and those for whom there is no room wait. It never leaves, and stops following when the other is removed.
     */
    public void follow(Agent target, double gap) {
        engine.commands.follow(steerable(), other(target), Checks.notNegative("gap", gap));
    }

    /** As {@link #moveTo(Obstacle, double, LineOfSight)}, for another agent's disc. It keeps up with that, and never leaves. */
    public void follow(Agent target, double range, LineOfSight sight) {
        moveIntoRange(Floors.FIRST, 0, 0, other(target), null, range, sight);
    }

    private AgentState other(Agent target) {
        if (!target.isIn(engine) || target.id() == id()) {
            throw new IllegalArgumentException(this + " can only follow another agent that is present in its crowd");
        }
        return target.state;
    }

    boolean isIn(Engine crowd) {
        return engine.equals(crowd) && isPresent();
    }

    /**
     * Tells the crowd where the host has moved it since the last step. For {@link Control#HOST} its
     * velocity is worked out from that; for {@link Control#ADVISED} it is taken to be the advice.
     *
     * @throws IllegalStateException if the crowd moves this agent; see {@link #teleport}
     */
    public void report(double x, double y) {
        Checks.point(x, y);
        engine.commands.report(hostMoved(), x, y, Double.NaN, Double.NaN);
    }

    /** As {@link #report(double, double)}, with its real velocity in units a second. */
    public void report(double x, double y, double velocityX, double velocityY) {
        Checks.point(x, y);
        engine.commands.report(
                hostMoved(),
                x,
                y,
                Checks.coordinate("velocityX", velocityX),
                Checks.coordinate("velocityY", velocityY));
    }

    /**
     * Has it go at a velocity, in units a second and up to its top speed, in place of any goal or behaviour.
     * It plans no path, but avoids walls and agents, and keeps this up until it gets another order.
     */
    public void moveAt(double velocityX, double velocityY) {
        engine.commands.moveAt(
                steerable(),
                Checks.coordinate("velocityX", velocityX),
                Checks.coordinate("velocityY", velocityY),
                false);
    }

    /**
     * As {@link #moveAt}, for a player's stick: it takes the velocity at once, within any limits that it has, and swerves for
     * nothing. It slides along walls and bodies, and others make room for it. At a velocity of zero it makes room for them.
     */
    public void drive(double velocityX, double velocityY) {
        engine.commands.moveAt(
                steerable(),
                Checks.coordinate("velocityX", velocityX),
                Checks.coordinate("velocityY", velocityY),
                true);
    }

    /**
     * Knocks it back, or has it dash: it is carried by (dx, dy) over so many seconds, whatever its speed and limits, and faces as
     * before. It slides along walls and bodies, and loses the way that they deny it. Then it goes on with its order. A push adds
     * to what is left of another, and does not move an agent that is on a link.
     */
    public void push(double dx, double dy, double seconds) {
        Checks.point(dx, dy);
        Checks.coordinate("the push's speed", Planar.length(dx, dy) / Checks.positive("seconds", seconds));
        engine.interruptions.push(steerable(), dx, dy, seconds);
    }

    /** Has it stand, and make room, as an idle agent does. It keeps its order, or any later one, for {@link #resume}. */
    public void pause() {
        engine.interruptions.pause(steerable());
    }

    /** Ends its pause, if it is in one. */
    public void resume() {
        engine.interruptions.resume(present());
    }

    public boolean isPaused() {
        return present().isPaused();
    }

    /** Drops its goal or behaviour. It comes to rest, and returns to that place after making room. */
    public void stop() {
        engine.commands.stop(present());
    }

    /** Has a behaviour steer it, in place of any goal; null stops it. One of the same kind as the last takes over its memory. */
    public void setBehavior(@Nullable Behavior behavior) {
        if (behavior == null) {
            stop();
        } else {
            engine.commands.steer(
                    steerable(), behavior, Pilot.newMemory(behavior, engine.crowd.seed, state.id), heading());
        }
    }

    /** Puts it somewhere else at once, also off a link. If it overlaps something there, it walks out. */
    public void teleport(double x, double y) {
        teleport(new Spot(floorAt(x, y), x, y));
    }

    public void teleport(Spot place) {
        engine.commands.teleport(present(), floorOf(place), place.x(), place.y());
    }

    /**
     * Corrects its position, as a server's word would: it keeps its velocity and its path. If it overlaps something there, it
     * walks out. On a link, this does nothing.
     */
    public void correct(double x, double y) {
        Checks.point(x, y);
        engine.commands.correct(steerable(), x, y);
    }

    /**
     * Ends its trip on a link: it is set down at the far end in the next step in which there is room.
     *
     * @throws IllegalStateException if it is on no link
     */
    public void finishLink() {
        Ride ride = present().ride;
        if (ride == null) {
            throw new IllegalStateException("agent " + state.id + " is on no link");
        }
        engine.commands.finishLink(ride);
    }

    /** Changes its size. If it then overlaps something, it walks out. */
    public void setRadius(double radius) {
        engine.commands.setRadius(present(), Checks.positive("radius", radius));
    }

    /** Changes the speed that it prefers, and its top speed in proportion. */
    public void setSpeed(double speed) {
        engine.commands.setSpeeds(present(), Checks.positive("speed", speed), maxSpeed() / speed() * speed);
    }

    /** Changes its top speed, and lowers the preferred one to that if need be. */
    public void setMaxSpeed(double maxSpeed) {
        engine.commands.setSpeeds(present(), speed(), Checks.positive("maxSpeed", maxSpeed));
    }

    /** See {@link AgentSpec#maxAcceleration} and {@link AgentSpec#maxTurnRate}; infinity lifts a limit. */
    public void setLimits(double maxAcceleration, double maxTurnRate) {
        engine.commands.setLimits(
                present(),
                AgentSpec.limit("maxAcceleration", maxAcceleration),
                AgentSpec.limit("maxTurnRate", maxTurnRate),
                heading());
    }

    /** See {@link AgentSpec#layer} and {@link AgentSpec#avoids}. */
    public void setLayers(int layer, int avoids) {
        engine.commands.setLayers(present(), AgentSpec.layerIn(layer), avoids);
    }

    public void setUserValue(long value) {
        engine.commands.setUserValue(present(), value);
    }

    /** See {@link AgentSpec#timeGap}. */
    public double timeGap() {
        return present().timeGap();
    }

    /** See {@link AgentSpec#timeGap}. */
    public void setTimeGap(double seconds) {
        engine.commands.setTimeGap(present(), Checks.notNegative("timeGap", seconds));
    }

    /** See {@link AgentSpec#priority}. */
    public void setPriority(int priority) {
        engine.commands.setPriority(present(), priority);
    }

    /**
     * An immovable agent never makes room, but on its way for another immovable one. While it is at rest, paths in its world lead round it, as
     * round an obstacle, but for agents that do not avoid its layer. The world itself does not change: its queries, lists and
     * revision do not show the agent.
     */
    public void setImmovable(boolean immovable) {
        engine.commands.setImmovable(present(), immovable);
    }

    public void remove() {
        engine.commands.remove(present());
    }

    @Override
    public String toString() {
        return "agent " + state.id;
    }

    private AgentState present() {
        if (!state.isPresent()) {
            throw new IllegalStateException("agent " + state.id + " has been removed");
        }
        return state;
    }

    AgentState steerable() {
        if (present().control == Control.HOST) {
            throw new IllegalStateException(this + " is moved by the host, and takes no goal or behaviour");
        }
        return state;
    }

    private AgentState hostMoved() {
        if (present().control == Control.CROWD) {
            throw new IllegalStateException(
                    this + " is moved by the crowd; use teleport, or add it with another Control");
        }
        return state;
    }

    private int floorAt(double x, double y) {
        return FloorChoice.at(engine.crowd.floors, x, y);
    }

    private int floorOf(Spot spot) {
        return engine.crowd.floors.checked(spot.floor());
    }

    private int slot() {
        return present().slot;
    }

    private Bodies bodies() {
        return engine.crowd.bodies;
    }
}

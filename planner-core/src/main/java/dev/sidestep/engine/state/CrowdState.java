package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.Planner;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.world.internal.ChangeReader;
import dev.sidestep.world.internal.FloorChoice;
import dev.sidestep.world.internal.Floors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a crowd knows. The phases of a step share it, and keep nothing else from one step to the next, but for the joint search under way. */
public final class CrowdState {
    public final Tuning tuning = new Tuning();
    public final Level level;
    public final Floors floors;
    public final long seed;

    public final Roster roster = new Roster();
    public final Bodies bodies = new Bodies(tuning);
    public final ProximityGrid grid = new ProximityGrid(bodies);
    public final PathQueue pathQueue;
    public final Charts charts;
    public final Movers movers = new Movers(this);
    public final Traffic traffic;
    public final Blockades blockades = new Blockades(this);
    public final Events events = new Events();

    // Each list may hold entries that have ended since the last step.
    public final List<Ride> rides = new ArrayList<>();
    public final List<Order.Follow> pursuits = new ArrayList<>();

    /** By slot, and for this step only: those that are closely followed. */
    public final BitSet quarries = new BitSet();

    public final List<AgentState> pushed = new ArrayList<>();
    public final RangeGoals rangeGoals = new RangeGoals();
    public final List<Squad> squads = new ArrayList<>();
    public final List<JointPlan> jointPlans = new ArrayList<>();
    /** Those that have asked for a joint plan. */
    public final ArrayDeque<AgentState> knots = new ArrayDeque<>();

    public final List<AgentState> stuck = new ArrayList<>();
    /** The host's bodies that have been moved since the last step. */
    public final List<AgentState> reporters = new ArrayList<>();

    /** Those that have arrived and are to be removed. */
    public final List<AgentState> leavers = new ArrayList<>();

    /** How many agents do not avoid every layer. */
    public int choosy;
    /** How many agents a behaviour steers. */
    public int steered;

    /** How many agents keep a time gap. */
    public int gapKeepers;

    /** Those that an edit may have come to cover. */
    public final ArrayDeque<AgentState> covered = new ArrayDeque<>();

    /** The one whose way out is being sought. */
    public @Nullable AgentState escaper;

    /** How far it has got in the level's logs. */
    public final List<ChangeReader> readers;

    /** The units of work that the host allows a step; 0 for the usual. */
    public int workBudget;

    /** How much more work roadmaps have lately had than searches. */
    public long upkeepLead;

    public boolean closed;
    public long steps;
    public double time;
    /** The length of the present step, or of the last one. */
    public double seconds = 1.0 / 60;

    /** The length of the step that behaviours are deciding. */
    public double nextSeconds;

    private final GridNeighbourhood ownNeighbourhood = new GridNeighbourhood(this);
    /** For the thread that steps the crowd. */
    public final Neighbourhood neighbourhood = ownNeighbourhood;

    public CrowdState(Planner planner, long seed) {
        level = new Level(planner);
        floors = level.floors();
        this.seed = seed;
        traffic = new Traffic(floors, tuning);
        pathQueue = new PathQueue(traffic, tuning);
        charts = new Charts(this);
        readers = level.newReaders();
    }

    /** For one thread of the parallel phases. */
    public Neighbourhood newNeighbourhood() {
        return new GridNeighbourhood(this);
    }

    public void beginStep(double stepSeconds) {
        seconds = stepSeconds;
        events.forgetTold();
        for (int i = 0; i < reporters.size(); i++) {
            AgentState body = reporters.get(i);
            if (body.isPresent() && body.motion != null) {
                body.motion.settle(this, body.slot);
            }
        }
        reporters.clear();
    }

    public void sortIfDue(Halves halves) {
        if (grid.refresh(halves)) {
            ownNeighbourhood.forgetNewcomers();
        }
    }

    /** Makes the moves that the step has chosen. */
    public void advance() {
        for (int slot = 0; slot < bodies.count && !floors.isPlane(); slot++) {
            if (bodies.mode[slot] != Bodies.ASLEEP) {
                bodies.floor[slot] = (short)
                        (bodies.mode[slot] == Bodies.UNGUARDED
                                ? floorAfterStray(slot, bodies.nextX[slot], bodies.nextY[slot])
                                : floorToward(slot, bodies.nextX[slot], bodies.nextY[slot]));
            }
        }
        bodies.flip();
        grid.elapse(seconds);
        time += seconds;
        steps++;
    }

    /** Moves an agent other than by its velocity. The grid already allows for a move of {@code expected}. */
    public void place(int slot, int floor, double x, double y, double expected) {
        boolean jumps = !floors.leadsTo(bodies.floor[slot], bodies.x[slot], bodies.y[slot], floor, x, y);
        double distance = bodies.distance(slot, x, y);
        if (distance > expected) {
            grid.disturb(distance);
        } else {
            grid.expect(distance);
        }
        ownNeighbourhood.forgetNewcomers();
        bodies.floor[slot] = (short) floor;
        bodies.x[slot] = x;
        bodies.y[slot] = y;
        bodies.wallRoom[slot] = jumps ? 0 : bodies.wallRoom[slot] - (float) (1.001 * distance);
    }

    public void resize(int slot, double radius) {
        grid.disturb(Math.max(0, radius - bodies.radius[slot]));
        ownNeighbourhood.forgetNewcomers();
        bodies.radius[slot] = radius;
    }

    /** For the serial phases: true in one step of each look period, and for different agents in different ones. */
    public boolean isTimeToLook(AgentState agent) {
        return (steps + agent.id) % (long) Math.max(1, tuning.lookPeriod * bodies.beat(agent.slot) / seconds) == 0;
    }

    public Walls walls(AgentState agent) {
        return level.walls(agent).on(floorOf(agent));
    }

    public Walls scenery(AgentState agent) {
        return level.scenery(agent).on(floorOf(agent));
    }

    public int floorOf(AgentState agent) {
        return bodies.floor[agent.slot];
    }

    /** The floor on which a straight walk from a body to the point would end. */
    public int floorToward(int slot, double x, double y) {
        return floors.trace(bodies.floor[slot], bodies.x[slot], bodies.y[slot], x, y);
    }

    /** The same for a move that no guard has checked; see {@link FloorChoice#afterStray}. */
    public int floorAfterStray(int slot, double x, double y) {
        return FloorChoice.afterStray(floors, bodies.floor[slot], bodies.x[slot], bodies.y[slot], x, y);
    }

    /** How far a body is from a place; see {@link Floors#apart}. */
    public double distance(int slot, int floor, double x, double y) {
        return floors.apart(bodies.floor[slot], bodies.x[slot], bodies.y[slot], floor, x, y);
    }

    public double distance(int slot, int other) {
        return distance(slot, bodies.floor[other], bodies.x[other], bodies.y[other]);
    }

    /** Whether a disc of this radius could go straight from the agent to a place, as its scenery is. */
    public boolean sees(AgentState agent, int floor, double x, double y, double radius) {
        return scenery(agent).leadsTo(bodies.x[agent.slot], bodies.y[agent.slot], floor, x, y, radius);
    }

    /** As {@link Level#adjoin}, from where the agent stands. */
    public boolean adjoins(AgentState agent, int floor, double x, double y) {
        return level.adjoin(agent, floorOf(agent), bodies.x[agent.slot], bodies.y[agent.slot], floor, x, y);
    }

    /** It may be half built, or behind the world. */
    public Roadmap roadmapOf(AgentState agent) {
        return charts.of(agent).roadmap;
    }

    /** Whether a disc of this radius can walk each leg of a path, as the agent's scenery now is, and its links are still there. */
    public boolean isPassable(AgentState agent, PointList path, double radius) {
        for (int leg = 0; leg < path.size() - 1; leg++) {
            if (path.tag(leg) != PointList.NO_TAG
                    ? level.link(path.tag(leg)) == null
                    : !scenery(agent)
                            .on(path.floor(leg))
                            .leadsTo(
                                    path.x(leg),
                                    path.y(leg),
                                    path.floor(leg + 1),
                                    path.x(leg + 1),
                                    path.y(leg + 1),
                                    radius)) {
                return false;
            }
        }
        return true;
    }

    /** How near its place the agent must get. The promise is one radius, so this leaves a little to be nudged by. */
    public double tolerance(AgentState agent) {
        double radius = bodies.radius[agent.slot];
        if (agent.gathering == null) {
            return (agent.order.assignment instanceof SquadMember ? tuning.dressing : 0.9) * radius;
        }
        return 0.9 * radius + ring(agent, agent.gathering.squaredRadii());
    }

    /** How near the agent must come to a goal that it only passes. */
    public double passingRange(AgentState agent) {
        double radius = bodies.radius[agent.slot];
        return agent.order instanceof Order.MoveTo move && move.waypoints != null && move.waypointCount() > 0
                ? Math.max(radius, move.waypoints.tolerance(Waypoints.PRESENT))
                : radius;
    }

    /** Whether a move from a to b passes the agent's goal. A waypoint may be passed on the way; an exit is left at the end. */
    public boolean passesGoalOn(AgentState agent, double ax, double ay, double bx, double by) {
        Order order = agent.order;
        if (!(order instanceof Order.MoveTo move) || move.waypointCount() == 0) {
            return agent.passesGoal()
                    && Planar.length(bx - order.x, by - order.y) <= bodies.radius[agent.slot]
                    && isLevelWithPlace(agent);
        }
        double distance = Planar.pointToSegment(order.x, order.y, ax, ay, bx, by);
        return (distance <= bodies.radius[agent.slot] && isLevelWithPlace(agent))
                || (distance <= passingRange(agent)
                        && (level.adjoin(agent, floorToward(agent.slot, bx, by), bx, by, order.floor, order.x, order.y)
                                || (agent.hasPath() && bodies.left[agent.slot] <= passingRange(agent))));
    }

    private boolean isLevelWithPlace(AgentState agent) {
        return floors.areLevel(
                floorOf(agent),
                bodies.x[agent.slot],
                bodies.y[agent.slot],
                agent.order.floor,
                agent.order.x,
                agent.order.y);
    }

    /** Whether the agent has settled at its goal or round it, so that others with that goal gather round it. */
    public boolean hasSettled(AgentState agent) {
        return agent.gathering != null || agent.status == AgentStatus.ARRIVED || mayRest(agent);
    }

    /** Whether two have goals that differ, but lie so close that they, or the gatherings there, cannot both stand at them. */
    public boolean areRivals(AgentState a, AgentState b) {
        double apart = a.order.distance(floors, b.order.floor, b.order.x, b.order.y);
        return apart > 0 && apart < tolerance(a) + tolerance(b) && a.bothStay(b);
    }

    /** Whether one is such a rival of an agent, has come to its own goal, and means to stay there. */
    public boolean contests(AgentState rival, AgentState agent) {
        return rival.hasBeenHome()
                && rival.status != AgentStatus.STUCK
                && rival.status != AgentStatus.UNREACHABLE
                && areRivals(rival, agent);
    }

    /** Whether the agent is near enough its place to stay where it is. */
    public boolean mayRest(AgentState agent) {
        return distanceToPlace(agent) <= (agent.gathering == null ? 1.1 : tuning.gatherSlack) * tolerance(agent);
    }

    /** The speed from which the agent can still stop within a distance. */
    public double stoppingSpeed(AgentState agent, double distance) {
        double speed = bodies.stoppingSpeed(agent.slot, distance, seconds);
        return agent.limits == null || distance <= 0
                ? speed
                : Math.min(speed, Math.sqrt(2 * tuning.brakingShare * agent.limits.acceleration * distance));
    }

    /** The distance in which the agent stops from this speed, as {@link #stoppingSpeed} has it. */
    public double stoppingDistance(AgentState agent, double speed) {
        double share = speed / bodies.speed[agent.slot];
        double distance = Math.max(
                bodies.radius[agent.slot] * Math.max(share * share / tuning.braking, share / 1.5), speed * seconds);
        return agent.limits == null
                ? distance
                : Math.max(distance, speed * speed / (2 * tuning.brakingShare * agent.limits.acceleration));
    }

    /** How far from the goal the agent may stand in a gathering of this size. It grows as it knocks, so gathering ends. */
    public double ring(AgentState agent, double squaredRadii) {
        double waited = agent.knocking / (tuning.gatherPatience * bodies.beat(agent.slot));
        return tuning.gatherRing * Math.sqrt(squaredRadii) + waited * waited * waited * bodies.radius[agent.slot];
    }

    /** How far the agent is from the place of its order; NaN if that has none. */
    public double distanceToPlace(AgentState agent) {
        return distance(agent.slot, agent.order.floor, agent.order.x, agent.order.y);
    }
}

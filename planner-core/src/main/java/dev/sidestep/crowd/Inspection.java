package dev.sidestep.crowd;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Holdups;
import dev.sidestep.engine.state.JointPlan;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.RangeTarget;
import dev.sidestep.engine.state.SharedGoal;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.Narrows;
import dev.sidestep.path.Obstruction;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.internal.Branches;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.Boxes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells why a crowd does what it does, for messages and debugging views. Each answer is worked out when it is asked for,
 * between steps and on the crowd's thread. Asking never changes a run, and a step does no work for it.
 */
public final class Inspection {
    private static final int LONGEST_CHAIN = 16;

    private final Crowd crowd;
    private final CrowdState state;

    /** A narrow place that routes cross. Forward is with its first end on the left, if y is up. */
    public record Load(Narrows place, int forward, int backward) {}

    /** A node of a shared search, and the next on its way to the goal. */
    public record Branch(Spot from, Spot to) {}

    Inspection(Crowd crowd, CrowdState state) {
        this.crowd = crowd;
        this.state = state;
    }

    /** Whether it has found that it cannot reach its goal. It may still be walking to the nearest point that it can reach. This is cheap. */
    public boolean isCutOff(Agent agent) {
        AgentState own = stateOf(agent);
        boolean hasOtherPlaces = own.order.assignment != null && own.order.assignment.hasAlternatives();
        return own.shownStatus() == AgentStatus.UNREACHABLE
                || (own.hasGoal() && own.hasPath() && own.corridor.endsShort && !hasOtherPlaces);
    }

    /**
     * Why no path leads from where the agent stands to its goal, or to the agent that it follows; null if one does, or it has
     * no goal. See {@link dev.sidestep.path.Planner#explain} for what this costs.
     */
    public @Nullable Obstruction obstruction(Agent agent) {
        AgentState own = stateOf(agent);
        Order order = own.givenOrder();
        if (!order.hasGoal() || own.ride != null) {
            return null;
        }
        AgentState leader = order instanceof Order.Follow pursuit && pursuit.target.isPresent() ? pursuit.target : null;
        Spot goal = leader != null ? spotOf(leader) : new Spot(order.floor, order.x, order.y);
        // Neither its own footprint nor its leader's is in its way, and footprints can be left out only by the layer.
        int avoids = own.avoids & ~footprintLayer(own) & ~footprintLayer(leader);
        return crowd.planner()
                .explain(PathQuery.of(spotOf(own), goal).radius(agent.radius()).team(own.team), avoids);
    }

    private static int footprintLayer(@Nullable AgentState agent) {
        return agent == null || agent.footprint < 0 ? 0 : 1 << agent.layer;
    }

    /**
     * Whom it is held up by, if anybody: the one that it makes room for, that has the passage or the place that it needs, or
     * that stands in its way. It looks at every agent.
     */
    public @Nullable Agent waitsFor(Agent agent) {
        AgentState other = new Holdups(state).of(stateOf(agent));
        return other == null ? null : crowd.agent(other.id);
    }

    /** Whom it waits for, whom that one waits for, and so on, up to 16. If they wait in a circle, the last is one that came before. */
    public List<Agent> waitingChain(Agent agent) {
        List<Agent> chain = new ArrayList<>();
        Set<Agent> seen = new HashSet<>(Set.of(agent));
        for (Agent next = waitsFor(agent);
                next != null && chain.size() < LONGEST_CHAIN;
                next = seen.add(next) ? waitsFor(next) : null) {
            chain.add(next);
        }
        return chain;
    }

    /** Its order in a few words, such as "follow" or "go within range". The wording may change. */
    public String order(Agent agent) {
        Order order = stateOf(agent).givenOrder();
        if (agent.control() == Control.HOST) {
            return "none: the host moves it";
        } else if (order.assignment != null) {
            return order.assignment instanceof RangeSeeker ? "go within range" : "go with a squad";
        } else if (order instanceof Order.MoveTo move) {
            return move.waypointCount() > 0
                    ? "go by waypoints"
                    : move.exits() != null ? "go to the nearest" : "go to a point";
        } else if (order instanceof Order.MoveAt course) {
            return course.isDirect ? "drive" : "move at a velocity";
        }
        return order instanceof Order.Follow ? "follow" : order instanceof Order.Steer ? "steer" : "hold its place";
    }

    /** What its order is about, if that is a place: the agent that it follows, the middle of what it is to come within range of, or its goal. */
    public @Nullable Spot target(Agent agent) {
        Order order = stateOf(agent).givenOrder();
        Agent followed = agent.followed();
        if (followed != null) {
            return spotOf(stateOf(followed));
        } else if (order.assignment instanceof RangeSeeker seeker && !seeker.goal.target.isGone()) {
            RangeTarget target = seeker.goal.target;
            Obstacle obstacle = target.obstacle();
            return obstacle == null
                    ? new Spot(target.floor(), target.x(), target.y())
                    : new Spot(
                            obstacle.floor(),
                            Boxes.middleX(obstacle.shape().bounds()),
                            Boxes.middleY(obstacle.shape().bounds()));
        }
        return agent.goal();
    }

    /** How many are planned through each narrow place. Routes pay tolls for these. */
    public List<Load> traffic() {
        return state.traffic.all.stream()
                .filter(place -> place.demand(1) + place.demand(-1) > 0)
                .map(Inspection::loadAt)
                .collect(toList());
    }

    private static Load loadAt(Bottleneck place) {
        double halfX = place.axisX * place.halfWidth;
        double halfY = place.axisY * place.halfWidth;
        return new Load(
                new Narrows(place.floor, place.x - halfX, place.y - halfY, place.x + halfX, place.y + halfY),
                place.demand(1),
                place.demand(-1));
    }

    /** The places that a joint plan has yet to take the agent to, in order; empty if it is in none. */
    public List<Spot> jointPlan(Agent agent) {
        JointPlan.Role role = stateOf(agent).role;
        return role == null
                ? List.of()
                : IntStream.range(role.next, role.visitCount())
                        .mapToObj(visit -> spotOf(role.plan.places, role.place(visit)))
                        .collect(toList());
    }

    /** The trees of the goals that many agents share, each as far as it has grown. */
    public List<List<Branch>> searchTrees() {
        List<List<Branch>> trees = new ArrayList<>();
        for (Chart chart : state.charts.all) {
            for (SharedGoal goal : chart.goals) {
                if (goal.growth != SharedGoal.Growth.NONE) {
                    PointList pairs = Branches.of(goal.tree(), chart.roadmap.graph());
                    trees.add(IntStream.range(0, pairs.size() / 2)
                            .mapToObj(i -> new Branch(spotOf(pairs, 2 * i), spotOf(pairs, 2 * i + 1)))
                            .collect(toList()));
                }
            }
        }
        return trees;
    }

    private AgentState stateOf(Agent agent) {
        AgentState found = state.roster.find(agent.id());
        if (found == null || !agent.equals(found.handle)) {
            throw new IllegalArgumentException(agent + " is not present in this crowd");
        }
        return found;
    }

    private Spot spotOf(AgentState agent) {
        return new Spot(state.floorOf(agent), state.bodies.x[agent.slot], state.bodies.y[agent.slot]);
    }

    private static Spot spotOf(PointList points, int index) {
        return new Spot(points.floor(index), points.x(index), points.y(index));
    }
}

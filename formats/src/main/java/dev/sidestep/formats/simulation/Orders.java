package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.AgentNumbers;
import dev.sidestep.formats.scenario.BehaviorReader;
import dev.sidestep.formats.scenario.BehaviorWriter;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Waypoint;
import dev.sidestep.steering.Behavior;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a scenario's goals into the crowd's orders, and back. */
final class Orders {
    private final Crowd crowd;
    private final Briefs briefs;
    private final AgentNumbers numbers;
    private final Map<Node, Behavior> behaviors = new HashMap<>();

    Orders(Crowd crowd, Briefs briefs, List<AgentEntry> listed) {
        this.crowd = crowd;
        this.briefs = briefs;
        numbers = new AgentNumbers(listed);
    }

    /** Whether the goal is one that paths lead to. */
    static boolean needsPaths(Goal goal) {
        return !(goal instanceof Goal.Steered || goal instanceof Goal.Velocity || goal instanceof Goal.None);
    }

    /** Whether {@link #specOf} holds the goal, so that it need not be given. */
    static boolean isInSpec(Goal goal) {
        return goal instanceof Goal.Point || goal instanceof Goal.Steered || goal instanceof Goal.None;
    }

    /** The entry is one placed agent. */
    AgentSpec specOf(AgentEntry entry) {
        Start.Point start = (Start.Point) entry.start();
        AgentSpec spec = entry.traits().specAt(start.x(), start.y());
        if (entry.goal() instanceof Goal.Point goal) {
            return spec.goal(goal.x(), goal.y());
        } else if (entry.goal() instanceof Goal.Steered steered) {
            return spec.behavior(behavior(steered));
        } else if (entry.traits().heading() != null) {
            return spec;
        } else if (entry.goal() instanceof Goal.Route route) {
            Waypoint first = route.waypoints().get(0);
            return spec.heading(StrictMath.atan2(first.y() - start.y(), first.x() - start.x()));
        }
        return entry.goal() instanceof Goal.Velocity velocity
                ? spec.heading(StrictMath.atan2(velocity.y(), velocity.x()))
                : spec;
    }

    /** Whether the goal can be given: the agent that it names has not gone. */
    boolean isPossible(Goal goal) {
        return !(goal instanceof Goal.Follow follow && crowd.agent(follow.agent()) == null);
    }

    /** The goal must be {@linkplain #isPossible possible}, and no trip. */
    void give(Agent agent, Goal goal) {
        if (goal instanceof Goal.Route route) {
            briefs.note(agent, giveRoute(agent, route));
            return;
        }
        briefs.note(agent, goal);
        if (goal instanceof Goal.Point point) {
            agent.moveTo(point.x(), point.y());
        } else if (goal instanceof Goal.Exits exits) {
            agent.moveToNearest(exits.xy());
        } else if (goal instanceof Goal.Follow follow) {
            agent.follow(Objects.requireNonNull(crowd.agent(follow.agent())), follow.gap());
        } else if (goal instanceof Goal.Velocity velocity && velocity.isDirect()) {
            agent.drive(velocity.x(), velocity.y());
        } else if (goal instanceof Goal.Velocity velocity) {
            agent.moveAt(velocity.x(), velocity.y());
        } else if (goal instanceof Goal.Steered steered) {
            agent.setBehavior(behavior(steered));
        } else {
            agent.stop();
        }
    }

    /** Returns a route that ends with all that the agent then has left. */
    private Goal.Route giveRoute(Agent agent, Goal.Route route) {
        Goal.Route whole = route;
        if (route.isQueued()) {
            List<Waypoint> all = new ArrayList<>(waypointsLeft(agent));
            all.addAll(route.waypoints());
            whole = new Goal.Route(all, false);
        } else {
            agent.stop();
        }
        for (Waypoint next : route.waypoints()) {
            agent.addWaypoint(next.x(), next.y(), next.tolerance(), next.onUnreachable());
        }
        return whole;
    }

    /** The goal that the agent has now. The exits are those that it was last given, if any. */
    Goal goalOf(Agent agent, Goal.@Nullable Exits exits, IntUnaryOperator numberOfAgent) {
        Goal given = briefs.goalOf(agent);
        Agent leader = agent.followed();
        Behavior behavior = agent.behavior();
        if (leader != null) {
            return new Goal.Follow(
                    numberOfAgent.applyAsInt(leader.id()), given instanceof Goal.Follow follow ? follow.gap() : 0);
        } else if (behavior != null) {
            return new Goal.Steered(BehaviorWriter.write(behavior, numberOfAgent));
        } else if (!agent.hasGoal()) {
            return given instanceof Goal.Velocity && agent.status() != AgentStatus.IDLE ? given : new Goal.None();
        }
        List<Waypoint> left = waypointsLeft(agent);
        if (left.size() > 1) {
            return new Goal.Route(left, false);
        }
        for (int i = 0; exits != null && i < exits.xy().length; i += 2) {
            if (exits.xy()[i] == agent.goalX() && exits.xy()[i + 1] == agent.goalY()) {
                return exits;
            }
        }
        return new Goal.Point(agent.goalX(), agent.goalY());
    }

    /** Its present goal, and those behind it that the scenario gave it. */
    private List<Waypoint> waypointsLeft(Agent agent) {
        if (!agent.hasGoal()) {
            return List.of();
        }
        Waypoint present = Waypoint.at(agent.goalX(), agent.goalY());
        List<Waypoint> given = briefs.goalOf(agent) instanceof Goal.Route route ? route.waypoints() : List.of();
        int first = given.size() - 1 - agent.waypointCount();
        if (first < 0) {
            return List.of(present);
        }
        List<Waypoint> left = new ArrayList<>(given.subList(first, given.size()));
        if (left.get(0).x() != present.x() || left.get(0).y() != present.y()) {
            // It has changed its mind among exits, or the host has redirected it.
            left.set(0, present);
        }
        return left;
    }

    /** Whether a behaviour or a velocity moves the agent, so that it has no end to reach. */
    boolean roams(Agent agent) {
        if (agent.isPaused()) {
            return false;
        }
        return agent.behavior() != null
                || (!agent.hasGoal()
                        && briefs.goalOf(agent) instanceof Goal.Velocity velocity
                        && (velocity.x() != 0 || velocity.y() != 0)
                        && agent.status() != AgentStatus.IDLE);
    }

    /** The same goal in a file whose agents have other numbers. It must be {@linkplain #isPossible possible}. */
    Goal renumbered(Goal goal, IntUnaryOperator numberOfAgent) {
        if (goal instanceof Goal.Steered steered) {
            return new Goal.Steered(BehaviorWriter.write(behavior(steered), numberOfAgent));
        }
        return goal instanceof Goal.Follow follow
                ? new Goal.Follow(numberOfAgent.applyAsInt(follow.agent()), follow.gap())
                : goal;
    }

    private Behavior behavior(Goal.Steered steered) {
        return behaviors.computeIfAbsent(steered.behavior(), node -> BehaviorReader.read(node, this::target));
    }

    /** A described agent may pursue one that was added after the file was read. */
    private int target(Node reference) {
        return reference.isNumber() ? reference.integer(0, Integer.MAX_VALUE) : numbers.single(reference);
    }
}

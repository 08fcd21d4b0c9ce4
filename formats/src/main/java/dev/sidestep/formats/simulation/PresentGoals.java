package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.BehaviorWriter;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Waypoint;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads an agent's goal off the crowd, and fills in from its brief what the crowd does not tell. */
final class PresentGoals {
    private final Briefs briefs;
    private final World world;

    PresentGoals(Briefs briefs, World world) {
        this.world = world;
        this.briefs = briefs;
    }

    /** The goal that the agent has now. The exits are those that it was last given, if any. */
    Goal of(Agent agent, Goal.@Nullable Exits exits, IntUnaryOperator numberOfAgent) {
        Goal given = briefs.goalOf(agent);
        Agent leader = agent.followed();
        Behavior behavior = agent.behavior();
        if (leader != null) {
            int number = numberOfAgent.applyAsInt(leader.id());
            return given instanceof Goal.AfterAgent after ? after.withAgent(number) : new Goal.Follow(number, 0);
        } else if (behavior != null) {
            return new Goal.Steered(BehaviorWriter.write(behavior, numberOfAgent));
        } else if (!agent.hasGoal()) {
            return given instanceof Goal.Velocity && agent.status() != AgentStatus.IDLE ? given : new Goal.None();
        } else if (Briefs.isPlacedByCrowd(given)) {
            return given;
        }
        List<Waypoint> left = waypointsLeft(agent);
        if (left.size() > 1) {
            return new Goal.Route(left, false);
        }
        for (int i = 0; exits != null && i < exits.xy().length; i += 2) {
            if (exits.xy()[i] == agent.goalX() && exits.xy()[i + 1] == agent.goalY()) {
                return given instanceof Goal.Exits withHeights ? withHeights : exits;
            }
        }
        return new Goal.Point(agent.goalX(), agent.goalY(), goalHeight(agent));
    }

    private double goalHeight(Agent agent) {
        return Heights.of(world, Objects.requireNonNull(agent.goal()));
    }

    /** Its present goal, and those behind it that the scenario gave it. */
    List<Waypoint> waypointsLeft(Agent agent) {
        if (!agent.hasGoal()) {
            return List.of();
        }
        Waypoint present = Waypoint.at(agent.goalX(), agent.goalY(), goalHeight(agent));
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
}

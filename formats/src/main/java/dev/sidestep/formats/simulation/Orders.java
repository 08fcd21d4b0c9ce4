package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.AgentNumbers;
import dev.sidestep.formats.scenario.BehaviorReader;
import dev.sidestep.formats.scenario.BehaviorWriter;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Waypoint;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a scenario's goals into the crowd's orders. */
final class Orders {
    private final Crowd crowd;
    private final Scenery scenery;
    private final Briefs briefs;
    private final PresentGoals present;
    private final AgentNumbers numbers;
    private final Map<Node, Behavior> behaviors = new HashMap<>();

    /** Those who wait for {@link #muster}. */
    private final Map<Agent, Goal.Squad> recruits = new LinkedHashMap<>();

    Orders(Crowd crowd, Scenery scenery, Briefs briefs, List<AgentEntry> listed) {
        this.scenery = scenery;
        present = new PresentGoals(briefs, crowd.world());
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
        AgentSpec spec = entry.traits().specAt(spot(start.x(), start.y(), start.z()));
        if (entry.goal() instanceof Goal.Point goal) {
            return spec.goal(spot(goal.x(), goal.y(), goal.z()));
        } else if (entry.goal() instanceof Goal.Steered steered) {
            return spec.behavior(behavior(steered));
        }
        double[] way = firstWay(entry.goal(), start);
        return entry.traits().heading() != null || way.length == 0
                ? spec
                : spec.heading(StrictMath.atan2(way[1], way[0]));
    }

    /** The way in which the goal lies, if that can be told beforehand. */
    private static double[] firstWay(Goal goal, Start.Point start) {
        if (goal instanceof Goal.Route route) {
            Waypoint first = route.waypoints().get(0);
            return new double[] {first.x() - start.x(), first.y() - start.y()};
        } else if (goal instanceof Goal.Squad squad) {
            return new double[] {squad.x() - start.x(), squad.y() - start.y()};
        } else if (goal instanceof Goal.NearPoint near) {
            return new double[] {near.x() - start.x(), near.y() - start.y()};
        }
        return goal instanceof Goal.Velocity velocity ? new double[] {velocity.x(), velocity.y()} : new double[0];
    }

    /** Whether the goal can be given: the agent or obstacle that it names is there. */
    boolean isPossible(Goal goal) {
        return goal instanceof Goal.NearObstacle near
                ? scenery.find(near.id()) instanceof Obstacle
                : !(goal instanceof Goal.AfterAgent after && crowd.agent(after.agent()) == null);
    }

    /** The goal must be {@linkplain #isPossible possible}, and no trip. A squad's takes effect in {@link #muster}. */
    void give(Agent agent, Goal goal) {
        if (goal instanceof Goal.Squad squad) {
            recruits.put(agent, squad);
            return;
        }
        boolean wasRecruit = recruits.remove(agent) != null;
        if (goal instanceof Goal.Route route) {
            briefs.note(agent, giveRoute(agent, route, route.isQueued() && !wasRecruit));
        } else {
            giveSingle(agent, goal);
            briefs.note(agent, goal);
        }
    }

    /** Sends off the squads, once all the goals of one moment have been given. */
    void muster() {
        if (recruits.isEmpty()) {
            return;
        }
        Map<Goal.Squad, List<Agent>> squads = recruits.keySet().stream()
                .filter(Agent::isPresent)
                .collect(Collectors.groupingBy(recruits::get, LinkedHashMap::new, Collectors.toList()));
        recruits.clear();
        squads.forEach((order, members) -> {
            crowd.moveTogether(members, spot(order.x(), order.y(), order.z()), order.formation());
            members.forEach(member -> briefs.note(member, order));
        });
    }

    private void giveSingle(Agent agent, Goal goal) {
        if (goal instanceof Goal.Point point) {
            agent.moveTo(spot(point.x(), point.y(), point.z()));
        } else if (goal instanceof Goal.Exits exits) {
            agent.moveToNearest(IntStream.range(0, exits.z().length)
                    .mapToObj(exit -> spot(exits.xy()[2 * exit], exits.xy()[2 * exit + 1], exits.z()[exit]))
                    .toList());
        } else if (goal instanceof Goal.Follow follow) {
            agent.follow(leader(follow), follow.gap());
        } else if (goal instanceof Goal.NearAgent near) {
            agent.follow(leader(near), near.range(), near.sight());
        } else if (goal instanceof Goal.NearPoint near) {
            agent.moveTo(spot(near.x(), near.y(), near.z()), near.range(), near.sight());
        } else if (goal instanceof Goal.NearObstacle near && scenery.find(near.id()) instanceof Obstacle obstacle) {
            agent.moveTo(obstacle, near.range(), near.sight());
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

    private Spot spot(double x, double y, double z) {
        return Heights.spot(crowd.world(), x, y, z);
    }

    private Agent leader(Goal.AfterAgent goal) {
        return Objects.requireNonNull(crowd.agent(goal.agent()));
    }

    /** Returns a route that ends with all that the agent then has left. */
    private Goal.Route giveRoute(Agent agent, Goal.Route route, boolean isQueued) {
        Goal.Route whole = route;
        if (isQueued) {
            List<Waypoint> all = new ArrayList<>(present.waypointsLeft(agent));
            all.addAll(route.waypoints());
            whole = new Goal.Route(all, false);
        } else {
            agent.stop();
        }
        for (Waypoint next : route.waypoints()) {
            agent.addWaypoint(spot(next.x(), next.y(), next.z()), next.tolerance(), next.onUnreachable());
        }
        return whole;
    }

    /** The same goal in a file whose agents have other numbers. It must be {@linkplain #isPossible possible}. */
    Goal renumbered(Goal goal, IntUnaryOperator numberOfAgent) {
        if (goal instanceof Goal.Steered steered) {
            return new Goal.Steered(BehaviorWriter.write(behavior(steered), numberOfAgent));
        }
        return goal instanceof Goal.AfterAgent after ? after.withAgent(numberOfAgent.applyAsInt(after.agent())) : goal;
    }

    private Behavior behavior(Goal.Steered steered) {
        return behaviors.computeIfAbsent(steered.behavior(), node -> BehaviorReader.read(node, this::target));
    }

    /** A described agent may pursue one that was added after the file was read. */
    private int target(Node reference) {
        return reference.isNumber() ? reference.integer(0, Integer.MAX_VALUE) : numbers.single(reference);
    }
}

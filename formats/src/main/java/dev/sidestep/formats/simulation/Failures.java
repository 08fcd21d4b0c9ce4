package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Names the agents who have not arrived, and says why. */
final class Failures {
    private Failures() {}

    static List<String> of(Crowd crowd, Roster roster, boolean excuseSpawned) {
        List<String> failures = new ArrayList<>();
        Map<Agent, Boolean> roamers = new HashMap<>();
        for (Agent agent : crowd.agents()) {
            boolean underWay = agent.status() != AgentStatus.STUCK && agent.status() != AgentStatus.UNREACHABLE;
            if (agent.hasGoal()
                    && !agent.hasArrived()
                    && (!agent.isPaused() || roster.delays.holds(agent))
                    && !waitsForRoom(agent)
                    && !(underWay
                            && ((excuseSpawned && roster.wasSpawned(agent))
                                    || followsRoamer(agent, roster, roamers)))) {
                String id = roster.idOf(agent);
                failures.add("agent " + agent.id() + (id == null ? "" : " (" + Spelling.quote(id) + ")") + " "
                        + cause(agent, crowd.world())
                        + (failures.size() < Explanations.MOST ? Explanations.inWords(crowd, agent) : ""));
            }
        }
        return failures;
    }

    /** One for whom there is no room in range has done all that it can, as has one at the edge of a gathering. One that waits at a door has a path left. */
    static boolean waitsForRoom(Agent agent) {
        if (!agent.hasGoal() || agent.status() != AgentStatus.WAITING || agent.remainingPath().length > 0) {
            return false;
        }
        Agent leader = agent.followed();
        return leader == null
                || (leader.status() != AgentStatus.MOVING && leader.status() != AgentStatus.STEERING)
                || (leader.velocityX() == 0 && leader.velocityY() == 0);
    }

    /** Whether the head of its file has no end to reach, and so neither has it. The map spares a long file being walked again. */
    private static boolean followsRoamer(Agent agent, Roster roster, Map<Agent, Boolean> known) {
        List<Agent> file = new ArrayList<>();
        Agent head = agent;
        for (Agent next = head.followed();
                next != null && known.putIfAbsent(head, false) == null;
                next = head.followed()) {
            file.add(head);
            head = next;
        }
        boolean roams = known.getOrDefault(head, roster.goals.roams(head));
        file.forEach(follower -> known.put(follower, roams));
        return roams;
    }

    private static String cause(Agent agent, World world) {
        Agent leader = agent.followed();
        String here = point(world, Ground.under(agent));
        String goal = leader != null ? "agent " + leader.id() : point(world, Objects.requireNonNull(agent.goal()));
        return switch (agent.status()) {
            case PAUSED -> "has not set off: it waits out its delay at " + here;
            case STUCK -> "is stuck at " + here + " on its way to " + goal;
            case UNREACHABLE -> "is at " + here + "; its goal " + goal + " is unreachable";
            default -> "did not arrive in time: it is at " + here + " on its way to " + goal;
        };
    }

    private static String point(World world, Spot spot) {
        return "(" + coordinate(spot.x()) + ", " + coordinate(spot.y())
                + (world.hasFloors() ? ", " + coordinate(world.heightAt(spot)) : "") + ")";
    }

    private static String coordinate(double value) {
        return Numbers.text(Math.rint(value * 1000) / 1000 + 0.0);
    }
}

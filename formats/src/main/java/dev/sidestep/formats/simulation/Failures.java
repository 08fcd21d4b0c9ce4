package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Names the agents who have not arrived, and says why. */
final class Failures {
    private Failures() {}

    static List<String> of(Crowd crowd, Roster roster, boolean excuseSpawned) {
        List<String> failures = new ArrayList<>();
        for (Agent agent : crowd.agents()) {
            boolean underWay = agent.status() != AgentStatus.STUCK && agent.status() != AgentStatus.UNREACHABLE;
            if (agent.hasGoal() && !agent.hasArrived() && !(underWay && excuseSpawned && roster.wasSpawned(agent))) {
                String id = roster.idOf(agent);
                failures.add("agent " + agent.id() + (id == null ? "" : " (" + Spelling.quote(id) + ")") + " "
                        + cause(agent));
            }
        }
        return failures;
    }

    private static String cause(Agent agent) {
        String here = point(agent.x(), agent.y());
        String goal = point(agent.goalX(), agent.goalY());
        return switch (agent.status()) {
            case STUCK -> "is stuck at " + here + " on its way to " + goal;
            case UNREACHABLE -> "is at " + here + "; its goal " + goal + " is unreachable";
            default -> "did not arrive in time: it is at " + here + " on its way to " + goal;
        };
    }

    private static String point(double x, double y) {
        return "(" + coordinate(x) + ", " + coordinate(y) + ")";
    }

    private static String coordinate(double value) {
        return Numbers.text(Math.rint(value * 1000) / 1000 + 0.0);
    }
}

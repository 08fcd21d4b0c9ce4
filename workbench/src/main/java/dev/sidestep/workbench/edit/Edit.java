package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A change and its undoing. Both name things by value or key, so they apply to any stage of the same scenario. */
public record Edit(String label, Consumer<Stage> forward, Consumer<Stage> back) {
    /** Adds, moves or deletes an obstacle; null stands for its absence. */
    public static Edit ofObstacle(String label, @Nullable Shape before, @Nullable Shape after) {
        return new Edit(
                label, stage -> stage.replaceObstacle(before, after), stage -> stage.replaceObstacle(after, before));
    }

    /** Adds, changes or deletes an area; null stands for its absence. */
    public static Edit ofArea(String label, @Nullable Patch before, @Nullable Patch after) {
        return new Edit(label, stage -> stage.replaceArea(before, after), stage -> stage.replaceArea(after, before));
    }

    /** Adds agents under keys from {@link EditLog#newKey}. */
    public static Edit addingAgents(String label, Map<Integer, AgentEntry> entries) {
        return new Edit(label, stage -> entries.forEach(stage::add), stage -> entries.keySet()
                .forEach(key -> stage.withAgent(key, Agent::remove)));
    }

    public static Edit removingAgents(Stage now, List<Agent> agents) {
        Map<Integer, AgentEntry> entries = new LinkedHashMap<>();
        agents.forEach(agent -> entries.put(now.keyOf(agent), now.simulation().describe(agent)));
        Edit adding = addingAgents("", entries);
        return new Edit("delete " + count(agents.size()), /* forward= */ adding.back(), /* back= */ adding.forward());
    }

    /** Applies {@code change} to each agent; {@code restorer} says, beforehand, how to put one back as it was. */
    public static Edit changingAgents(
            String label,
            Stage now,
            List<Agent> agents,
            Consumer<Agent> change,
            Function<Agent, Consumer<Agent>> restorer) {
        Map<Integer, Consumer<Agent>> restorers = new LinkedHashMap<>();
        agents.forEach(agent -> restorers.put(now.keyOf(agent), restorer.apply(agent)));
        return new Edit(
                label,
                stage -> restorers.keySet().forEach(key -> stage.withAgent(key, change)),
                stage -> restorers.forEach(stage::withAgent));
    }

    /** How to give an agent back the goal or behaviour that it has now. */
    public static Consumer<Agent> ordersOf(Stage now, Agent agent) {
        Behavior behavior = agent.behavior();
        if (behavior != null) {
            return other -> other.setBehavior(behavior);
        }
        if (now.simulation().describe(agent).goal() instanceof Goal.Exits exits) {
            return other -> other.moveToNearest(exits.xy());
        }
        return agent.hasGoal() ? sendingTo(agent.goalX(), agent.goalY()) : Edit::halt;
    }

    public static Consumer<Agent> sendingTo(double x, double y) {
        return agent -> {
            agent.setBehavior(null);
            agent.moveTo(x, y);
        };
    }

    /** Takes away an agent's goal and behaviour. */
    public static void halt(Agent agent) {
        agent.setBehavior(null);
        agent.stop();
    }

    /** "1 agent", "2 agents". */
    public static String count(int agents) {
        return agents + (agents == 1 ? " agent" : " agents");
    }
}

package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A change and its undoing. Both name things by value or key, so they apply to any stage of the same scenario. */
public record Edit(String label, Consumer<Stage> forward, Consumer<Stage> back) {
    /** Adds, moves or deletes an obstacle; null stands for its absence. */
    public static Edit ofObstacle(String label, int floor, @Nullable Shape before, @Nullable Shape after) {
        return new Edit(
                label,
                stage -> stage.replaceObstacle(floor, before, after),
                stage -> stage.replaceObstacle(floor, after, before));
    }

    /** Adds, changes or deletes an area; null stands for its absence. */
    public static Edit ofArea(String label, @Nullable Patch before, @Nullable Patch after) {
        return new Edit(label, stage -> stage.replaceArea(before, after), stage -> stage.replaceArea(after, before));
    }

    /** Adds a link between two floors, which the spec need not name. */
    public static Edit addingLink(String label, LinkSpec spec, int fromFloor, int toFloor) {
        return new Edit(
                label,
                stage -> stage.addLink(spec, fromFloor, toFloor),
                stage -> stage.removeLink(spec, fromFloor, toFloor));
    }

    public Edit reversed(String newLabel) {
        return new Edit(newLabel, /* forward= */ back, /* back= */ forward);
    }

    /** Adds agents under keys from {@link EditLog#newKey}. */
    public static Edit addingAgents(String label, Map<Integer, AgentEntry> entries) {
        return new Edit(label, stage -> entries.forEach(stage::add), stage -> entries.keySet()
                .forEach(key -> stage.withAgent(key, Agent::remove)));
    }

    public static Edit removingAgents(Stage now, List<Agent> agents) {
        Map<Integer, AgentEntry> entries = new LinkedHashMap<>();
        agents.forEach(agent -> entries.put(now.keyOf(agent), now.simulation().describe(agent)));
        return addingAgents("", entries).reversed("delete " + count(agents.size()));
    }

    /** Puts agents elsewhere. Saved, or after a restart, they start there. */
    public static Edit movingAgents(Stage now, Map<Agent, Spot> places) {
        Map<Integer, Spot> before = new LinkedHashMap<>();
        Map<Integer, Spot> after = new LinkedHashMap<>();
        places.forEach((agent, place) -> {
            before.put(now.keyOf(agent), Stage.spotOf(agent));
            after.put(now.keyOf(agent), place);
        });
        return new Edit("move " + count(places.size()), putting(after), putting(before));
    }

    private static Consumer<Stage> putting(Map<Integer, Spot> places) {
        return stage -> places.forEach((key, place) -> stage.withAgent(key, agent -> agent.teleport(place)));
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
            List<Spot> spots = IntStream.range(0, exits.z().length)
                    .mapToObj(i -> Heights.spot(
                            now.simulation().world(), exits.xy()[2 * i], exits.xy()[2 * i + 1], exits.z()[i]))
                    .toList();
            return other -> other.moveToNearest(spots);
        }
        Spot goal = agent.goal();
        return goal != null ? sendingTo(goal) : Edit::halt;
    }

    public static Consumer<Agent> sendingTo(Spot goal) {
        return agent -> {
            agent.setBehavior(null);
            agent.moveTo(goal);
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

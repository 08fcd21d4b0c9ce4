package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.world.Area;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A simulation as edits see it. An agent's id depends on when it was added, so edits use keys: the id for the
 * scenario's own agents, and a negative number for the user's. An edit of something that is not there does nothing.
 */
public final class Stage {
    private static final int SEARCH_SPOTS = 4000;
    private static final double GOLDEN_ANGLE = 2.399963229728653;

    private final Simulation simulation;
    private final Map<Integer, Integer> idOfKey = new HashMap<>();
    private final Map<Integer, Integer> keyOfId = new HashMap<>();

    Stage(Simulation simulation, Map<Integer, Integer> userAgents) {
        this(simulation);
        userAgents.forEach((id, key) -> {
            keyOfId.put(id, key);
            idOfKey.merge(key, id, Math::max);
        });
    }

    public Stage(Simulation simulation) {
        this.simulation = simulation;
    }

    /** The key of each agent that the user has added, by id. An agent that was added again has had several ids. */
    Map<Integer, Integer> userAgents() {
        return Map.copyOf(keyOfId);
    }

    public Simulation simulation() {
        return simulation;
    }

    public int keyOf(Agent agent) {
        return keyOfId.getOrDefault(agent.id(), agent.id());
    }

    /** The present agent with this id. */
    public @Nullable Agent agent(int id) {
        List<Agent> agents = simulation.crowd().agents();
        int low = 0;
        int high = agents.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Agent agent = agents.get(middle);
            if (agent.id() == id) {
                return agent;
            } else if (agent.id() < id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return null;
    }

    void withAgent(int key, Consumer<Agent> change) {
        Agent agent = agent(idOfKey.getOrDefault(key, key));
        if (agent != null && keyOf(agent) == key) {
            change.accept(agent);
        }
    }

    void add(int key, AgentEntry entry) {
        Start.Point start = (Start.Point) entry.start();
        Vector2d spot = roomNear(start.x(), start.y(), entry.traits().radius().max());
        if (spot != null) {
            int id = simulation
                    .add(entry.withStart(new Start.Point(spot.x, spot.y)))
                    .get(0)
                    .id();
            idOfKey.put(key, id);
            keyOfId.put(id, key);
        }
    }

    void replaceObstacle(@Nullable Shape before, @Nullable Shape after) {
        World world = simulation.world();
        if (before == null) {
            world.add(Objects.requireNonNull(after));
            return;
        }
        world.obstacles().stream()
                .filter(obstacle -> obstacle.shape().equals(before))
                .reduce((older, newer) -> newer)
                .ifPresent(after == null ? Obstacle::remove : obstacle -> obstacle.setShape(after));
    }

    void replaceArea(@Nullable Patch before, @Nullable Patch after) {
        World world = simulation.world();
        if (before == null) {
            Objects.requireNonNull(after).applyTo(world.addArea(after.shape(), after.cost()));
            return;
        }
        world.areas().stream()
                .filter(area -> Patch.of(area).equals(before))
                .reduce((older, newer) -> newer)
                .ifPresent(after == null ? Area::remove : after::applyTo);
    }

    /** Moves each agent that stands in an obstacle or in another agent to the nearest room, as a start must be. */
    void makeRoom() {
        Crowd crowd = simulation.crowd();
        double largest =
                crowd.agents().stream().mapToDouble(Agent::radius).max().orElse(0);
        for (Agent agent : List.copyOf(crowd.agents())) {
            boolean overlaps = crowd.agentsWithin(agent.x(), agent.y(), agent.radius() + largest).stream()
                    .anyMatch(other -> other.id() > agent.id()
                            && Math.hypot(other.x() - agent.x(), other.y() - agent.y())
                                    < other.radius() + agent.radius());
            if (overlaps || !crowd.world().isFree(agent.x(), agent.y(), agent.radius())) {
                Vector2d spot = roomNear(agent.x(), agent.y(), agent.radius());
                if (spot == null) {
                    throw new IllegalArgumentException("there is no room for agent " + agent.id() + " near its start");
                }
                agent.teleport(spot.x, spot.y);
            }
        }
    }

    private @Nullable Vector2d roomNear(double x, double y, double radius) {
        Vector2d centre = new Vector2d(x, y);
        if (!simulation.world().isFree(x, y, radius) && !simulation.world().nearestFreePoint(x, y, radius, centre)) {
            return null;
        }
        for (int i = 0; i < SEARCH_SPOTS; i++) {
            double distance = 0.5 * radius * Math.sqrt(i);
            double spotX = centre.x + distance * StrictMath.cos(i * GOLDEN_ANGLE);
            double spotY = centre.y + distance * StrictMath.sin(i * GOLDEN_ANGLE);
            if (simulation.crowd().hasRoom(spotX, spotY, radius)) {
                return new Vector2d(spotX, spotY);
            }
        }
        return null;
    }
}

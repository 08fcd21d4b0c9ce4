package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.world.Area;
import dev.sidestep.world.Floor;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.Arrays;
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
        return simulation.crowd().agent(id);
    }

    void withAgent(int key, Consumer<Agent> change) {
        Agent agent = agent(idOfKey.getOrDefault(key, key));
        if (agent != null && keyOf(agent) == key) {
            change.accept(agent);
        }
    }

    void add(int key, AgentEntry entry) {
        Start.Point start = (Start.Point) entry.start();
        Spot spot = roomNear(
                Heights.spot(simulation.world(), start.x(), start.y(), start.z()),
                entry.traits().radius().max());
        if (spot != null) {
            int id = simulation.add(entry.withStart(startAt(spot))).get(0).id();
            idOfKey.put(key, id);
            keyOfId.put(id, key);
        }
    }

    void replaceObstacle(int floor, @Nullable Shape before, @Nullable Shape after) {
        World world = simulation.world();
        if (before == null) {
            world.floor(floor).add(Objects.requireNonNull(after));
            return;
        }
        world.obstacles().stream()
                .filter(obstacle -> obstacle.shape().equals(before))
                .reduce((older, newer) -> older.floor() == floor && newer.floor() != floor ? older : newer)
                .ifPresent(after == null ? Obstacle::remove : obstacle -> obstacle.setShape(after));
    }

    void replaceArea(@Nullable Patch before, @Nullable Patch after) {
        World world = simulation.world();
        if (before == null) {
            Objects.requireNonNull(after).applyTo(world.floor(after.floor()).addArea(after.shape(), after.cost()));
            return;
        }
        world.areas().stream()
                .filter(area -> Patch.of(area).equals(before))
                .reduce((older, newer) -> newer)
                .ifPresent(after == null ? Area::remove : after::applyTo);
    }

    void addLink(LinkSpec spec, int fromFloor, int toFloor) {
        simulation.world().addLink(simulation.world().hasFloors() ? spec.floors(fromFloor, toFloor) : spec);
    }

    void removeLink(LinkSpec spec, int fromFloor, int toFloor) {
        simulation.world().links().stream()
                .filter(link ->
                        link.fromFloor() == fromFloor && link.toFloor() == toFloor && haveSameEnds(link.spec(), spec))
                .reduce((older, newer) -> newer)
                .ifPresent(Link::remove);
    }

    public static boolean haveSameEnds(LinkSpec a, LinkSpec b) {
        return Arrays.equals(a.from(), b.from()) && Arrays.equals(a.to(), b.to());
    }

    public Start.Point startAt(Spot spot) {
        return new Start.Point(spot.x(), spot.y(), Heights.of(simulation.world(), spot));
    }

    public static Spot spotOf(Agent agent) {
        return new Spot(agent.floor(), agent.x(), agent.y());
    }

    /** The nearest place at which a disc overlaps no obstacle: the given one, if it is such. */
    public static @Nullable Spot freeNear(World world, Spot spot, double radius) {
        Floor floor = world.floor(spot.floor());
        Vector2d free = new Vector2d();
        return floor.nearestFreePoint(spot.x(), spot.y(), radius, free)
                ? floor.walk(spot.x(), spot.y(), free.x, free.y)
                : null;
    }

    /** Moves each agent that stands in an obstacle or in another agent to the nearest room, as a start must be. */
    void makeRoom() {
        Crowd crowd = simulation.crowd();
        double largest =
                crowd.agents().stream().mapToDouble(Agent::radius).max().orElse(0);
        for (Agent agent : List.copyOf(crowd.agents())) {
            boolean overlaps = crowd.agentsWithin(spotOf(agent), agent.radius() + largest).stream()
                    .anyMatch(other -> other.id() > agent.id()
                            && Math.hypot(other.x() - agent.x(), other.y() - agent.y())
                                    < other.radius() + agent.radius());
            if (overlaps || !crowd.world().floor(agent.floor()).isFree(agent.x(), agent.y(), agent.radius())) {
                Spot spot = roomNear(spotOf(agent), agent.radius());
                if (spot == null) {
                    throw new IllegalArgumentException("there is no room for agent " + agent.id() + " near its start");
                }
                agent.teleport(spot);
            }
        }
    }

    private @Nullable Spot roomNear(Spot wanted, double radius) {
        Spot centre = freeNear(simulation.world(), wanted, radius);
        for (int i = 0; centre != null && i < SEARCH_SPOTS; i++) {
            double distance = 0.5 * radius * Math.sqrt(i);
            Spot spot = simulation
                    .world()
                    .floor(centre.floor())
                    .walk(
                            centre.x(),
                            centre.y(),
                            centre.x() + distance * StrictMath.cos(i * GOLDEN_ANGLE),
                            centre.y() + distance * StrictMath.sin(i * GOLDEN_ANGLE));
            if (simulation.crowd().hasRoom(spot, radius)) {
                return spot;
            }
        }
        return null;
    }
}

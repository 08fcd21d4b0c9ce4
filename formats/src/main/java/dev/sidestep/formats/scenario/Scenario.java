package dev.sidestep.formats.scenario;

import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.path.Planner;
import dev.sidestep.path.Sampler;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * All that a run depends on.
 *
 * @param name how messages refer to it: a file's path or a demo's name
 * @param events in the order in which they act
 * @param layers what a window shows at first; empty for its default
 */
public record Scenario(
        String name,
        String description,
        long seed,
        double duration,
        double timestep,
        int nodes,
        Sampler sampler,
        WorldSpec world,
        List<AgentEntry> agents,
        List<Source> sources,
        List<CountingLine> lines,
        List<Event> events,
        List<String> layers) {
    public static final int VERSION = 1;
    public static final long DEFAULT_SEED = 1;
    public static final double DEFAULT_DURATION = 120;
    public static final double DEFAULT_TIMESTEP = 1.0 / 60;
    public static final int DEFAULT_NODES = 500;

    public Scenario {
        agents = List.copyOf(agents);
        sources = List.copyOf(sources);
        lines = List.copyOf(lines);
        events = events.stream().sorted(Comparator.comparingDouble(Event::at)).toList();
        layers = List.copyOf(layers);
    }

    /** A world with nobody in it, on default settings. */
    public static Scenario of(String name, WorldSpec world) {
        return new Scenario(
                name,
                "",
                DEFAULT_SEED,
                DEFAULT_DURATION,
                DEFAULT_TIMESTEP,
                DEFAULT_NODES,
                Sampler.COMPLETE,
                world,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    /** A map file with nobody in it. */
    public static Scenario ofMap(Path file, MapOptions options) {
        return of(file.toString(), WorldSpec.of(MapSource.open(file, options)));
    }

    /** A planner with this scenario's roadmap settings. */
    public Planner planner(World built) {
        return Planner.builder(built).nodes(nodes).seed(seed).sampler(sampler).build();
    }

    public Scenario withName(String newName) {
        return withSettings(newName, seed, duration, nodes, sampler);
    }

    public Scenario withSeed(long newSeed) {
        return withSettings(name, newSeed, duration, nodes, sampler);
    }

    public Scenario withDuration(double newDuration) {
        return withSettings(name, seed, newDuration, nodes, sampler);
    }

    public Scenario withNodes(int newNodes) {
        return withSettings(name, seed, duration, newNodes, sampler);
    }

    public Scenario withSampler(Sampler newSampler) {
        return withSettings(name, seed, duration, nodes, newSampler);
    }

    public Scenario withWorld(WorldSpec newWorld) {
        return withContents(newWorld, agents, events);
    }

    public Scenario withAgents(List<AgentEntry> newAgents) {
        return withContents(world, newAgents, events);
    }

    public Scenario withEvents(List<Event> newEvents) {
        return withContents(world, agents, newEvents);
    }

    private Scenario withSettings(String newName, long newSeed, double newDuration, int newNodes, Sampler newSampler) {
        return new Scenario(
                newName,
                description,
                newSeed,
                newDuration,
                timestep,
                newNodes,
                newSampler,
                world,
                agents,
                sources,
                lines,
                events,
                layers);
    }

    private Scenario withContents(WorldSpec newWorld, List<AgentEntry> newAgents, List<Event> newEvents) {
        return new Scenario(
                name,
                description,
                seed,
                duration,
                timestep,
                nodes,
                sampler,
                newWorld,
                newAgents,
                sources,
                lines,
                newEvents,
                layers);
    }
}

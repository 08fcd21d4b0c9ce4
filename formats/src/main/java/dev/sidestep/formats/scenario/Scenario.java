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
        List<String> layers,
        List<MeasurementArea> measurements) {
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
        measurements = List.copyOf(measurements);
    }

    /** With no measurement areas. */
    public Scenario(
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
        this(
                name,
                description,
                seed,
                duration,
                timestep,
                nodes,
                sampler,
                world,
                agents,
                sources,
                lines,
                events,
                layers,
                List.of());
    }

    /** A world with nobody in it, on default settings. */
    public static Scenario of(String name, WorldSpec world) {
        return builder(name, world).build();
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
        return toBuilder().name(newName).build();
    }

    public Scenario withSeed(long newSeed) {
        return toBuilder().seed(newSeed).build();
    }

    public Scenario withDuration(double newDuration) {
        return toBuilder().duration(newDuration).build();
    }

    public Scenario withNodes(int newNodes) {
        return toBuilder().nodes(newNodes).build();
    }

    public Scenario withSampler(Sampler newSampler) {
        return toBuilder().sampler(newSampler).build();
    }

    public Scenario withWorld(WorldSpec newWorld) {
        return toBuilder().world(newWorld).build();
    }

    public Scenario withAgents(List<AgentEntry> newAgents) {
        return toBuilder().agents(newAgents).build();
    }

    public Scenario withEvents(List<Event> newEvents) {
        return toBuilder().events(newEvents).build();
    }

    /** Starts with nobody in the world, on default settings. */
    public static Builder builder(String name, WorldSpec world) {
        return new Builder(name, world);
    }

    /** A builder that starts with all of this one's values. */
    public Builder toBuilder() {
        return builder(name, world)
                .description(description)
                .seed(seed)
                .duration(duration)
                .timestep(timestep)
                .nodes(nodes)
                .sampler(sampler)
                .agents(agents)
                .sources(sources)
                .lines(lines)
                .events(events)
                .layers(layers)
                .measurements(measurements);
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private String name;
        private String description = "";
        private long seed = DEFAULT_SEED;
        private double duration = DEFAULT_DURATION;
        private double timestep = DEFAULT_TIMESTEP;
        private int nodes = DEFAULT_NODES;
        private Sampler sampler = Sampler.COMPLETE;
        private WorldSpec world;
        private List<AgentEntry> agents = List.of();
        private List<Source> sources = List.of();
        private List<CountingLine> lines = List.of();
        private List<Event> events = List.of();
        private List<String> layers = List.of();
        private List<MeasurementArea> measurements = List.of();

        private Builder(String name, WorldSpec world) {
            this.name = name;
            this.world = world;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder description(String value) {
            description = value;
            return this;
        }

        public Builder seed(long value) {
            seed = value;
            return this;
        }

        public Builder duration(double value) {
            duration = value;
            return this;
        }

        public Builder timestep(double value) {
            timestep = value;
            return this;
        }

        public Builder nodes(int value) {
            nodes = value;
            return this;
        }

        public Builder sampler(Sampler value) {
            sampler = value;
            return this;
        }

        public Builder world(WorldSpec value) {
            world = value;
            return this;
        }

        public Builder agents(List<AgentEntry> value) {
            agents = value;
            return this;
        }

        public Builder sources(List<Source> value) {
            sources = value;
            return this;
        }

        public Builder lines(List<CountingLine> value) {
            lines = value;
            return this;
        }

        public Builder events(List<Event> value) {
            events = value;
            return this;
        }

        public Builder layers(List<String> value) {
            layers = value;
            return this;
        }

        public Builder measurements(List<MeasurementArea> value) {
            measurements = value;
            return this;
        }

        public Scenario build() {
            return new Scenario(
                    name,
                    description,
                    seed,
                    duration,
                    timestep,
                    nodes,
                    sampler,
                    world,
                    agents,
                    sources,
                    lines,
                    events,
                    layers,
                    measurements);
        }
    }
}

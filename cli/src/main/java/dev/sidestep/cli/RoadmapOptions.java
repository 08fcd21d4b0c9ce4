package dev.sidestep.cli;

import dev.sidestep.formats.Limits;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.path.Sampler;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Options that override a scenario's own values. */
final class RoadmapOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The seed, in place of the file's.")
    private @Nullable Long seed;

    @Option(names = "--nodes", paramLabel = "N", description = "Random samples in the roadmap, in place of the file's.")
    private @Nullable Integer nodes;

    @Option(
            names = "--sampler",
            paramLabel = "complete|uniform",
            description = "uniform is the plain PRM, which can miss narrow ways.")
    private @Nullable Sampler sampler;

    boolean isGiven() {
        return seed != null || nodes != null || sampler != null;
    }

    Scenario applyTo(Scenario scenario) {
        return scenario.withSeed(seed == null ? scenario.seed() : seed)
                .withNodes(
                        nodes == null ? scenario.nodes() : (int) Arguments.between("--nodes", nodes, 0, Limits.NODES))
                .withSampler(sampler == null ? scenario.sampler() : sampler);
    }
}

package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.maps.FloorLayout;
import dev.sidestep.formats.maps.LoadedMap;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.scenario.AreaEntry;
import dev.sidestep.formats.scenario.LinkEntry;
import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.formats.scenario.ObstacleEntry;
import dev.sidestep.formats.scenario.SavedScenario;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.WorldSpec;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Format;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a run as one versioned, checksummed file: its scenario and map, the crowd, and how
 * far its events, sources, trips and counting lines have got. A run that this release saved goes on bit for bit;
 * one from another release plans its paths afresh.
 */
public final class Snapshots {
    /** All of Sidestep's binary formats start so, and no scenario can. */
    private static final String FAMILY = "SIDESTEP";

    private static final Format RUN = new Format("snapshot", FAMILY + "-RUN");
    private static final long MOST_BYTES = Integer.MAX_VALUE - 8;

    private Snapshots() {}

    /** Whether the file starts as a snapshot does, whatever its name. A pipe never does, as looking would empty it. */
    public static boolean isSnapshot(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(FAMILY.length()), FAMILY.getBytes(StandardCharsets.US_ASCII));
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** The run as it is between two steps. Its observers and timings are left out. */
    public static byte[] write(Simulation run) {
        return RUN.write(out -> {
            out.durable("scenario", section -> section.writeBytes(SavedScenario.write(run.scenario())));
            out.durable("crowd", section -> section.writeBytes(run.crowd().snapshot()));
            out.durable("progress", run::save);
            if (run.hasBriefs()) {
                out.durable("briefs", run::saveBriefs);
            }
            if (run.hasStudy()) {
                out.durable("study", run::saveStudy);
            }
        });
    }

    /**
     * Takes up the run in a file that holds the bytes of {@link #write}, or of {@link Crowd#snapshot}.
     * A bare crowd is given the default timestep, and the default duration from now on.
     *
     * @throws BadInputException if the file is damaged, cut short or of a newer version
     */
    public static Simulation read(Path file, int threads, Kernel kernel) {
        return read(file, threads, kernel, warning -> {});
    }

    /** The same, and tells of agents that are left standing because a program's own code steered them. */
    public static Simulation read(Path file, int threads, Kernel kernel, Consumer<String> warnings) {
        Function<byte[], Crowd> crowds = bytes -> AbsentCode.restore(
                Crowd.restoring(bytes).threads(threads).kernel(kernel),
                warning -> warnings.accept(file + ": " + warning));
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw BadInputException.in(file, "the file is over the limit of 2 GiB for a snapshot");
            }
            byte[] bytes = Files.readAllBytes(file);
            if (RUN.matches(bytes)) {
                // Version 1 has the same three parts, one after another.
                return RUN.read(
                        bytes,
                        in -> restore(SavedScenario.read(file, in.readBytes()), in, in, null, null, crowds),
                        sections -> restore(
                                SavedScenario.read(
                                        file, sections.durable("scenario").readBytes()),
                                sections.durable("crowd"),
                                sections.durable("progress"),
                                sections.durableIfAny("briefs"),
                                sections.durableIfAny("study"),
                                crowds));
            }
            return Simulation.around(crowds.apply(bytes), crowd -> Simulation.adopt(scenarioOf(file, crowd), crowd));
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        } catch (IllegalArgumentException refusal) {
            throw BadInputException.in(file, String.valueOf(refusal.getMessage()));
        }
    }

    private static Simulation restore(
            Scenario scenario,
            Decoder saved,
            Decoder progress,
            @Nullable Decoder briefs,
            @Nullable Decoder study,
            Function<byte[], Crowd> crowds) {
        return Simulation.around(
                crowds.apply(saved.readBytes()), crowd -> Simulation.restore(scenario, crowd, progress, briefs, study));
    }

    private static Scenario scenarioOf(Path file, Crowd crowd) {
        return Scenario.of(file.toString(), specOf(file, crowd.world()))
                .withDuration(crowd.steps() * Scenario.DEFAULT_TIMESTEP + Scenario.DEFAULT_DURATION);
    }

    /** Only a map can hold a grid, and only an entry a height. */
    private static WorldSpec specOf(Path file, World world) {
        WorldSpec.Builder spec = WorldSpec.builder(world.bounds())
                .areas(world.areas().stream()
                        .map(area -> AreaEntry.of(null, area, world))
                        .toList());
        LoadedMap.Builder map = LoadedMap.builder(world.bounds()).floors(FloorLayout.of(world));
        if (world.hasFloors()) {
            spec.obstacles(world.obstacles().stream()
                            .map(obstacle -> ObstacleEntry.of(null, obstacle, world))
                            .toList())
                    .links(world.links().stream()
                            .map(link -> LinkEntry.of(null, link, world))
                            .toList());
        } else {
            map.shapes(world.obstacles().stream().map(Obstacle::shape).toList())
                    .links(world.links().stream().map(Link::spec).toList());
        }
        return spec.map(new MapSource(file, MapOptions.DEFAULT, map.build())).build();
    }
}

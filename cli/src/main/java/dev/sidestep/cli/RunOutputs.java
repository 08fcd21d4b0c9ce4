package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.plot.RunPlot;
import dev.sidestep.formats.simulation.RunReport;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.formats.trajectory.TrajectoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a run writes. They are opened before it starts, so that a wrong path costs no time. */
final class RunOutputs implements AutoCloseable {
    @Option(names = "--trajectory", paramLabel = "F.csv", description = "Write every step.")
    private @Nullable Path trajectory;

    @Option(names = "--every", paramLabel = "N", description = "Write only every Nth step of the trajectory (1).")
    private int every = 1;

    @Option(names = "--report", paramLabel = "F.json", description = "Write the summary.")
    private @Nullable Path report;

    @Option(names = "--plot", paramLabel = "F.svg", description = "Draw the world and the trails; needs no OpenGL.")
    private @Nullable Path plot;

    @Option(
            names = "--save",
            paramLabel = "F",
            description = "Write a snapshot of the last state, which run takes up again.")
    private @Nullable Path save;

    private final List<OutputFile> files = new ArrayList<>();
    private final RunPlot trails = new RunPlot();
    private @Nullable OutputFile reportFile;
    private @Nullable OutputFile plotFile;
    private @Nullable OutputFile saveFile;

    void attachTo(Simulation run) {
        Arguments.between("--every", every, 1, Long.MAX_VALUE);
        checkDistinct(Path.of(run.scenario().name()));
        if (trajectory != null) {
            run.observe(
                    new TrajectoryWriter(open(trajectory), every, run.world().hasFloors()));
        }
        if (report != null) {
            reportFile = open(report);
        }
        if (save != null) {
            saveFile = open(save);
        }
        if (plot != null) {
            plotFile = open(plot);
            run.observe(trails);
        }
    }

    /** Finishes every file; {@code extra} joins the report. */
    void commit(Simulation run, Map<String, Object> extra) {
        // First, because the report may build a roadmap that the run itself had not.
        if (saveFile != null) {
            saveFile.put(Snapshots.write(run));
        }
        if (reportFile != null) {
            Map<String, Object> summary = RunReport.of(run);
            summary.putAll(extra);
            reportFile.print(Json.pretty(summary));
        }
        if (plotFile != null) {
            plotFile.print(trails.draw(run).toSvg());
        }
        files.forEach(OutputFile::commit);
    }

    boolean usesStandardOutput() {
        return paths().anyMatch(path -> OutputFile.isStandardOutput(path) || path.equals(Path.of("/dev/stdout")));
    }

    @Override
    public void close() {
        files.forEach(OutputFile::close);
    }

    private OutputFile open(Path path) {
        OutputFile file = OutputFile.open(path);
        files.add(file);
        return file;
    }

    private void checkDistinct(Path scenario) {
        List<Path> seen = new ArrayList<>();
        for (Path path : paths().filter(each -> Files.isRegularFile(each) || !Files.exists(each))
                .toList()) {
            boolean renewsSnapshot = path.equals(save) && Snapshots.isSnapshot(scenario);
            if (Files.exists(scenario) && isSame(path, scenario) && !renewsSnapshot) {
                throw BadInputException.in(path, "this is the scenario; write the output to another file");
            }
            if (seen.stream().anyMatch(other -> isSame(path, other))) {
                throw BadInputException.in(path, "two outputs would go to this one file");
            }
            seen.add(path);
        }
    }

    private static boolean isSame(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException notThereYet) {
            return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
        }
    }

    private Stream<Path> paths() {
        return Stream.of(trajectory, report, plot, save).filter(Objects::nonNull);
    }
}

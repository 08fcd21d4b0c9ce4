package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioFiles;
import dev.sidestep.formats.simulation.Snapshots;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Opens what the user named, and passes on what its reader warns of. */
final class Inputs {
    private Inputs() {}

    static boolean isSnapshot(String fileOrDemo) {
        try {
            return Snapshots.isSnapshot(Path.of(fileOrDemo));
        } catch (InvalidPathException notAFile) {
            return false;
        }
    }

    static Scenario open(String fileOrDemo, MapOptionsMixin options) {
        if (isSnapshot(fileOrDemo)) {
            throw new BadInputException(
                    fileOrDemo + ": this is a snapshot, which only run reads; give a scenario or a map");
        }
        Scenario scenario = ScenarioFiles.open(fileOrDemo, options.toOptions());
        scenario.world().warnings().forEach(warning -> System.err.println("warning: " + warning));
        return scenario;
    }
}

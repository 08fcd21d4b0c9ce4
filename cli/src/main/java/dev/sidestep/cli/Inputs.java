package dev.sidestep.cli;

import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioFiles;

/** Opens what the user named, and passes on what its reader warns of. */
final class Inputs {
    private Inputs() {}

    static Scenario open(String fileOrDemo, MapOptionsMixin options) {
        Scenario scenario = ScenarioFiles.open(fileOrDemo, options.toOptions());
        scenario.world().warnings().forEach(warning -> System.err.println("warning: " + warning));
        return scenario;
    }
}

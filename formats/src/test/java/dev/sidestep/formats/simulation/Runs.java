package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.scenario.ScenarioReader;
import java.nio.file.Path;

/** Starts and plays small scenarios, which are written as YAML. */
final class Runs {
    static final String HALL = "world: {bounds: [-10, -5, 10, 5]}\n";

    private Runs() {}

    static Simulation start(Path folder, String yaml) {
        Path file = folder.resolve("run.yaml");
        OutputFile.write(file, yaml);
        return Simulation.start(ScenarioReader.read(file), 1, Kernel.SCALAR);
    }

    static Simulation finish(Simulation run) {
        while (!run.isOver()) {
            run.step();
        }
        return run;
    }

    static void advance(Simulation run, int steps) {
        for (int i = 0; i < steps; i++) {
            run.step();
        }
    }
}

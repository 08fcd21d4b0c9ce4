package dev.sidestep.cli;

import dev.sidestep.formats.simulation.Egress;
import dev.sidestep.formats.simulation.Measurement;
import dev.sidestep.formats.simulation.RunReport;
import dev.sidestep.formats.simulation.Simulation;
import java.util.List;
import java.util.Map;

/** What is kept of one of several runs. */
record RunResult(
        long seed, Map<String, Object> report, Egress egress, List<Measurement> measurements, List<String> failures) {
    static RunResult of(Simulation run) {
        return new RunResult(
                run.scenario().seed(), RunReport.of(run), run.egress(), run.measurements(), run.failures());
    }
}

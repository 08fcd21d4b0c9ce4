package dev.sidestep.formats.simulation;

import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.report.Reports;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The summary of a run, ready for {@link Json}. */
public final class RunReport {
    private RunReport() {}

    public static Map<String, Object> of(Simulation run) {
        long roadmapNanos = run.roadmapNanos();
        Map<String, Object> report = Json.object("version", Reports.VERSION);
        report.put("agents", run.agentCount());
        report.put("arrived", run.arrivedCount());
        report.put("steps", run.steps());
        report.put("time", run.time());
        report.put("hash", HexFormat.of().toHexDigits(run.crowd().hash()));
        report.put("kernel", run.crowd().kernel().name().toLowerCase(Locale.ROOT));
        report.put("threads", run.crowd().threads());
        report.put("roadmap", Reports.roadmap(run.planner(), run.roadmapRadius(), roadmapNanos));
        report.put("stepMs", run.stepTimes().millis());
        if (!run.counts().isEmpty()) {
            report.put("lines", run.counts().stream().map(RunReport::line).toList());
        }
        if (!run.measurements().isEmpty()) {
            report.put(
                    "measurements",
                    run.measurements().stream().map(RunReport::measurement).toList());
        }
        Egress egress = run.egress();
        if (egress.expected() > 0) {
            report.put("left", left(egress));
        }
        if (run.isOver()) {
            report.put("failures", run.failures());
        }
        List<Map<String, Object>> reasons = Explanations.records(run.crowd());
        if (!reasons.isEmpty()) {
            report.put("reasons", reasons);
        }
        return report;
    }

    private static Map<String, Object> left(Egress egress) {
        Map<String, Object> left = Json.object("count", egress.count(), "expected", egress.expected());
        left.put("time50", egress.timeFor(50));
        left.put("time95", egress.timeFor(95));
        left.put("time100", egress.timeFor(100));
        return left;
    }

    private static Map<String, Object> measurement(Measurement measured) {
        Map<String, Object> area =
                Json.object("id", measured.area().id(), "size", measured.area().size());
        area.put("density", measured.density());
        area.put("peakDensity", measured.peakDensity());
        area.put("speed", measured.speed());
        area.put(
                "series",
                measured.samples().stream()
                        .map(sample -> Json.object(
                                "time", sample.time(), "density", sample.density(), "speed", sample.speed()))
                        .toList());
        return area;
    }

    private static Map<String, Object> line(LineCount count) {
        Map<String, Object> line = Json.object("id", count.line().id(), "count", count.count());
        line.put("forward", count.forward());
        line.put("backward", count.backward());
        line.put("first", count.first());
        line.put("last", count.last());
        line.put("flow", count.flow());
        line.put("flowPerWidth", count.flowPerWidth());
        return line;
    }
}

package dev.sidestep.formats.plot;

import dev.sidestep.formats.simulation.Egress;
import dev.sidestep.formats.simulation.Measurement;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Graphs of what one run or several have measured. */
public final class StudyPlots {
    private static final int MOST_STEPS = 2000;

    private StudyPlots() {}

    /** How many have left over time, with a curve for each run. */
    public static SvgPlot egress(String name, List<Egress> runs) {
        double end = runs.stream()
                .flatMap(run -> run.times().stream())
                .max(Double::compare)
                .orElse(0.0);
        long most = runs.stream().mapToLong(Egress::expected).max().orElse(0);
        Graph graph = new Graph(
                "People out over time: " + name, new Graph.Axis("seconds", end), new Graph.Axis("people out", most));
        runs.forEach(run -> graph.line(curve(run), SvgPlot.colour(0), runs.size() == 1 ? 2 : 1));
        return graph.plot;
    }

    /** Speed against density, with a dot for each sample and a colour for each area's id. */
    public static SvgPlot speedByDensity(String name, List<Measurement> measurements) {
        Graph graph = new Graph(
                "Speed against density: " + name,
                new Graph.Axis("density (people in a square unit)", most(measurements, Measurement.Sample::density)),
                new Graph.Axis("speed", most(measurements, Measurement.Sample::speed)));
        List<String> ids =
                measurements.stream().map(each -> each.area().id()).distinct().toList();
        for (Measurement measurement : measurements) {
            String colour = SvgPlot.colour(ids.indexOf(measurement.area().id()));
            graph.dots(
                    measurement.occupied().stream()
                            .flatMapToDouble(sample -> DoubleStream.of(sample.density(), sample.speed()))
                            .toArray(),
                    colour);
            graph.plot.legend(measurement.area().id(), colour);
        }
        return graph.plot;
    }

    /** A stair, with several agents to a step if there are many. */
    private static double[] curve(Egress run) {
        List<Double> times = run.times();
        int untimed = run.count() - times.size();
        int stride = 1 + times.size() / MOST_STEPS;
        DoubleStream steps = IntStream.iterate(0, out -> out < times.size(), out -> out + stride)
                .boxed()
                .flatMapToDouble(out -> {
                    int next = Math.min(times.size(), out + stride);
                    return DoubleStream.of(times.get(next - 1), untimed + out, times.get(next - 1), untimed + next);
                });
        return DoubleStream.concat(DoubleStream.of(0, untimed), steps).toArray();
    }

    private static double most(List<Measurement> measurements, ToDoubleFunction<Measurement.Sample> figure) {
        return measurements.stream()
                .flatMap(each -> each.occupied().stream())
                .mapToDouble(figure)
                .max()
                .orElse(0);
    }
}

package dev.sidestep.formats.simulation;

import dev.sidestep.formats.scenario.MeasurementArea;
import java.util.List;

/** The density and speed in a measurement area, with a sample for each of its intervals that has passed. */
public record Measurement(MeasurementArea area, List<Sample> samples) {
    /**
     * @param time when its interval ended
     * @param density the mean number of centres in the area, over its size
     * @param speed the mean speed of those agents; NaN if there were none
     */
    public record Sample(double time, double density, double speed) {}

    public Measurement {
        samples = List.copyOf(samples);
    }

    /** The mean over the intervals in which anybody was there; 0 if there was none. */
    public double density() {
        return occupied().stream().mapToDouble(Sample::density).average().orElse(0);
    }

    public double peakDensity() {
        return samples.stream().mapToDouble(Sample::density).max().orElse(0);
    }

    /** The mean over all who were there, each for as long as it was; NaN if nobody was. */
    public double speed() {
        return occupied().stream()
                        .mapToDouble(sample -> sample.density() * sample.speed())
                        .sum()
                / samples.stream().mapToDouble(Sample::density).sum();
    }

    /** The samples that have a speed. */
    public List<Sample> occupied() {
        return samples.stream().filter(sample -> sample.density() > 0).toList();
    }
}

package dev.sidestep.benchmarks.table;

import dev.sidestep.benchmarks.Figures;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures each trial when it is first asked for, and only once. */
final class Results {
    private final Options given;
    private final Map<Trial, RunResult> measured = new HashMap<>();

    /** The trial cannot run here; the message says what is missing. */
    static final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unavailable(String what) {
            super(what);
        }
    }

    Results(Options given) {
        this.given = given;
    }

    double millis(Trial trial) {
        return result(trial).getPrimaryResult().getScore();
    }

    double percentile(Trial trial, double rank) {
        return result(trial).getPrimaryResult().getStatistics().getPercentile(rank);
    }

    double figure(Trial trial, String name) {
        var figure = result(trial).getSecondaryResults().get(name);
        if (figure == null) {
            throw new IllegalStateException(trial.method() + " gave no " + name);
        }
        return figure.getScore();
    }

    private RunResult result(Trial trial) {
        trial.missingMap().ifPresent(map -> {
            throw new Unavailable("needs " + map.getFileName());
        });
        return measured.computeIfAbsent(
                trial, first -> first.isReleased() ? Release.inForks(() -> measure(first)) : measure(first));
    }

    private RunResult measure(Trial trial) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .include("\\." + Pattern.quote(trial.method()) + "$")
                .timeUnit(TimeUnit.MILLISECONDS)
                .shouldFailOnError(true)
                .addProfiler(Figures.class);
        trial.parameters().forEach(options::param);
        if (trial.countsGarbage()) {
            options.addProfiler(GCProfiler.class);
        }
        try {
            return new Runner(
                            options.build(),
                            OutputFormatFactory.createFormatInstance(
                                    System.err, given.verbosity().orElse(VerboseMode.NORMAL)))
                    .runSingle();
        } catch (RunnerException failure) {
            throw new IllegalStateException(trial.method() + " failed: " + failure.getMessage(), failure);
        }
    }
}

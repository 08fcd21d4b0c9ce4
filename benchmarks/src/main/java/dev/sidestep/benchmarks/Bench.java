package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.table.RatioTable;
import dev.sidestep.formats.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** {@code ./sidestep bench}. */
public final class Bench {
    private static final int DONE = 0;
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;
    private static final String USAGE =
            """
            Usage: sidestep bench [--set NAME,... | --budget | --smoke | PATTERN...] [JMH options]
              (nothing)    A short set that ends in a table of ratios.
              --set NAMES  These sets: %s.
              --budget     Exit with 1 if a frame, or building the 500-node roadmap, takes over 16.7 ms,
                           or the worst steps in a changing world take over half of that.
              --smoke      Every suite once, small and briefly, to see that it works.
              PATTERN      The JMH suites that match; -l lists them, and -h lists JMH's options.
            Suites on the Moving AI maps, which are not part of Sidestep, need JAVA_OPTS=-Dsidestep.maps=FOLDER.
            """;

    private Bench() {}

    public static void main(String[] args) throws IOException {
        try {
            System.exit(run(new ArrayList<>(List.of(args))));
        } catch (CommandLineOptionException | BadInputException misuse) {
            System.err.println("sidestep bench: " + misuse.getMessage() + "\nSee 'sidestep bench --help'.");
            System.exit(BAD_USAGE);
        } catch (RunnerException | IllegalStateException failure) {
            System.err.println("sidestep bench: "
                    + (failure.getMessage() == null ? "no suite matches; -l lists them" : failure.getMessage()));
            System.exit(FAILED);
        }
    }

    public static Path projectRoot() {
        return Path.of(System.getProperty("sidestep.demos", "assets/demos"), "..", "..")
                .toAbsolutePath()
                .normalize();
    }

    private static int run(List<String> args) throws CommandLineOptionException, RunnerException, IOException {
        if (args.contains("--help")) {
            System.out.print(USAGE.replace("%s", String.join(", ", RatioTable.setNames())));
            return DONE;
        }
        boolean budget = args.remove("--budget");
        boolean smoke = args.remove("--smoke");
        List<String> sets = budget ? List.of("budget") : takeSets(args);
        String[] rest = args.toArray(String[]::new);
        CommandLineOptions jmh = new CommandLineOptions(rest);
        if (jmh.shouldHelp()
                || jmh.shouldList()
                || jmh.shouldListWithParams()
                || jmh.shouldListProfilers()
                || jmh.shouldListResultFormats()) {
            Main.main(rest);
        } else if (smoke) {
            new Runner(briefly(jmh)).run();
        } else if (!sets.isEmpty() && !jmh.getIncludes().isEmpty()) {
            throw new BadInputException("give either sets or patterns, not both");
        } else if (sets.isEmpty()
                && (!jmh.getIncludes().isEmpty()
                        || jmh.getResult().hasValue()
                        || jmh.getResultFormat().hasValue())) {
            new Runner(new OptionsBuilder()
                            .parent(jmh)
                            .shouldFailOnError(jmh.shouldFailOnError().orElse(true))
                            .build())
                    .run();
        } else if (!RatioTable.print(sets.isEmpty() ? List.of("default") : sets, jmh) && budget) {
            return FAILED;
        }
        return DONE;
    }

    private static List<String> takeSets(List<String> args) {
        int at = args.indexOf("--set");
        if (at < 0) {
            return List.of();
        }
        if (at + 1 == args.size()) {
            throw new BadInputException("--set needs a name");
        }
        args.remove(at);
        return List.of(args.remove(at).split(",", -1));
    }

    private static Options briefly(Options given) {
        return new OptionsBuilder()
                .parent(given)
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(20))
                .param("agents", "1000")
                .param("grid", "den312d")
                .param("level", "nav_test")
                .param("trouble", "MOVING_DISCS")
                .shouldFailOnError(true)
                .build();
    }
}

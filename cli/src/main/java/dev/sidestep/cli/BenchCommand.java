package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** A checkout's launcher hands {@code bench} to the benchmarks module, so that JMH and the peers are never shipped. */
@Command(name = "bench", description = "Runs the benchmarks; in a checkout only.")
final class BenchCommand implements Callable<Integer> {
    @Unmatched
    String[] options = {};

    @Override
    public Integer call() {
        throw new BadInputException(
                "the benchmarks are not part of this package; run ./sidestep bench in a checkout of the source");
    }
}

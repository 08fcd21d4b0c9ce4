package dev.sidestep.cli;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Options that change the speed of the work and never its result. */
final class EngineOptions {
    private static final int MOST_THREADS = 256;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to work on (all cores).")
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--kernel",
            paramLabel = "simd|scalar",
            description = "The force kernel (simd, where the JVM has it).")
    private @Nullable Kernel kernel;

    int threads() {
        return (int) Arguments.between("--threads", threads, 1, MOST_THREADS);
    }

    Kernel kernel() {
        if (kernel == Kernel.SIMD && Kernel.best() != Kernel.SIMD) {
            throw new BadInputException(
                    "--kernel is simd, but this JVM has no Vector API; use a full JDK, or --kernel scalar");
        }
        return kernel == null ? Kernel.best() : kernel;
    }
}

package dev.sidestep.cli;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Plays a scenario on its own seed and those after it, side by side. */
record Repeats(Scenario scenario, @Nullable Long steps, Kernel kernel) {
    /** In the order of the seeds. Each is what that seed gives alone. */
    List<RunResult> play(int runs, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(runs, threads));
        try {
            List<CompletableFuture<RunResult>> pending = LongStream.range(0, runs)
                    .mapToObj(run -> CompletableFuture.supplyAsync(
                            () -> playOne(scenario.seed() + run, Math.max(1, threads / runs)), pool))
                    .toList();
            List<RunResult> results = new ArrayList<>();
            for (CompletableFuture<RunResult> result : pending) {
                results.add(result.join());
                System.err.println("run " + results.size() + " of " + runs + " is done");
            }
            return results;
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof BadInputException refusal ? refusal : failure;
        } finally {
            pool.shutdownNow();
        }
    }

    private RunResult playOne(long seed, int threads) {
        try (Simulation run = Simulation.start(scenario.withSeed(seed), threads, kernel)) {
            while ((steps == null ? !run.isOver() : run.steps() < steps)
                    && !Thread.currentThread().isInterrupted()) {
                run.step();
            }
            return RunResult.of(run);
        } catch (BadInputException refusal) {
            throw new BadInputException(refusal.getMessage() + " (with seed " + seed + ")");
        }
    }
}

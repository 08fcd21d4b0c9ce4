package dev.sidestep.cli;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.report.Timings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ObjIntConsumer;

/** Answers queries on several threads, a few at a time, and hands the answers on in order. */
final class QueryBatch {
    private static final int AT_A_TIME = 1024;

    private record Timed<A>(A answer, long nanos) {}

    private QueryBatch() {}

    static <A> Timings answer(Router<A> router, List<Query> queries, int threads, ObjIntConsumer<A> receiver) {
        Timings timings = new Timings();
        ExecutorService workers = Executors.newFixedThreadPool(router.isThreadSafe() ? threads : 1);
        try {
            for (int first = 0; first < queries.size(); first += AT_A_TIME) {
                List<CompletableFuture<Timed<A>>> pending = new ArrayList<>();
                for (Query query : queries.subList(first, Math.min(queries.size(), first + AT_A_TIME))) {
                    pending.add(CompletableFuture.supplyAsync(() -> timed(router, query), workers));
                }
                // Writing waits for the whole batch, so that it takes no core from a timed search.
                CompletableFuture.allOf(pending.toArray(CompletableFuture<?>[]::new))
                        .join();
                for (int i = 0; i < pending.size(); i++) {
                    Timed<A> timed = pending.get(i).join();
                    timings.add(timed.nanos());
                    receiver.accept(timed.answer(), first + i);
                }
            }
        } finally {
            workers.shutdownNow();
        }
        return timings;
    }

    private static <A> Timed<A> timed(Router<A> router, Query query) {
        long start = System.nanoTime();
        A answer = router.plan(query);
        return new Timed<>(answer, System.nanoTime() - start);
    }
}

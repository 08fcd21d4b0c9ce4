package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.throng;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    private static long hashAfterAWhile(Crowd crowd) {
        try (crowd) {
            eventsOver(crowd, 2);
            return crowd.hash();
        }
    }

    private static long workers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("sidestep"))
                .count();
    }

    @Test
    void neitherThreadsNorKernelChangeTheResult() {
        long expected = hashAfterAWhile(throng(builder -> builder.threads(1).kernel(Kernel.SCALAR)));
        assertThat(hashAfterAWhile(throng(builder -> builder.threads(2).kernel(Kernel.SIMD))))
                .isEqualTo(expected);
        assertThat(hashAfterAWhile(throng(builder -> builder.threads(5).kernel(Kernel.SCALAR))))
                .isEqualTo(expected);
        assertThat(hashAfterAWhile(throng(builder -> builder.threads(1).seed(2))))
                .isNotEqualTo(expected);
    }

    @Test
    void closingLeavesNoThread() {
        long before = workers();
        try (Crowd crowd = throng(builder -> builder.threads(3))) {
            crowd.step(STEP);
            assertThat(workers()).isEqualTo(before + 2);
        }
        assertThat(workers()).isEqualTo(before);
    }

    @Test
    void theHostsExecutorTakesThePlaceOfThreadsEvenIfItNeverRunsATask() {
        long expected = hashAfterAWhile(throng(builder -> builder.threads(1)));
        long before = workers();
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicInteger tasks = new AtomicInteger();
        Crowd lent = throng(builder -> builder.threads(3).executor(task -> {
            tasks.incrementAndGet();
            assertThat(workers()).isEqualTo(before);
            pool.execute(task);
        }));
        assertThat(hashAfterAWhile(lent)).isEqualTo(expected);
        assertThat(tasks.get()).isPositive();
        pool.shutdown();
        assertThat(hashAfterAWhile(throng(builder -> builder.threads(3).executor(pool))))
                .isEqualTo(expected);
        assertThat(hashAfterAWhile(throng(builder -> builder.threads(3).executor(task -> {}))))
                .isEqualTo(expected);
    }
}

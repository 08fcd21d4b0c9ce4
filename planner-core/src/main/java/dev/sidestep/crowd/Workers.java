package dev.sidestep.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Runs a job over numbered items on the calling thread and a few more: the host's, or its own, which start when first needed. */
final class Workers {
    /** Enough items that waking a thread for them is worth it. */
    private static final int CHUNK = 8;

    private static final int FEWEST_SHARED = 4 * CHUNK;

    /** Spinning this long bridges the pauses within a step, but not those between frames. */
    private static final long SPIN_NANOS = 200_000;

    private final Thread[] helpers;
    private final @Nullable Executor executor;
    private final List<Task> tasks = new ArrayList<>();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile Job job = (worker, item) -> {};
    private volatile int items;
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;
    private boolean started;

    /** Items may be done in any order, so each must write nothing that another reads. */
    interface Job {
        void run(int worker, int item);
    }

    /** One worker's share, for the host's executor. However late it starts, nothing waits for it. */
    private final class Task implements Runnable {
        private final int worker;
        private volatile boolean pending;

        Task(int worker) {
            this.worker = worker;
        }

        void submit(Executor host) {
            if (!pending) {
                pending = true;
                try {
                    host.execute(this);
                } catch (RejectedExecutionException e) {
                    // The caller does its share.
                    pending = false;
                }
            }
        }

        @Override
        public void run() {
            drain(worker);
            pending = false;
        }
    }

    Workers(int threads, @Nullable Executor executor) {
        this.executor = executor;
        helpers = new Thread[threads - 1];
        for (int worker = 1; executor != null && worker < threads; worker++) {
            tasks.add(new Task(worker));
        }
    }

    void run(int count, Job work) {
        if (helpers.length == 0 || count < FEWEST_SHARED) {
            for (int item = 0; item < count; item++) {
                work.run(0, item);
            }
            return;
        }
        start();
        job = work;
        items = count;
        int chunks = (count + CHUNK - 1) / CHUNK;
        unfinished.set(chunks);
        unclaimed.set(chunks);
        for (int i = 0; i < Math.min(helpers.length, chunks / 2); i++) {
            if (executor != null) {
                tasks.get(i).submit(executor);
            } else {
                LockSupport.unpark(helpers[i]);
            }
        }
        drain(0);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins > 2000) {
                Thread.yield();
            }
            Thread.onSpinWait();
        }
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw (RuntimeException) thrown;
        }
    }

    private void start() {
        if (executor != null) {
            return;
        }
        for (int i = 0; !started && i < helpers.length; i++) {
            int worker = i + 1;
            helpers[i] = new Thread(() -> serve(worker), "sidestep-worker-" + worker);
            helpers[i].setDaemon(true);
            helpers[i].start();
        }
        started = true;
    }

    private void serve(int worker) {
        while (!closed) {
            drain(worker);
            long since = System.nanoTime();
            while (unclaimed.get() <= 0 && !closed) {
                if (System.nanoTime() - since < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.park(this);
                }
            }
        }
    }

    private void drain(int worker) {
        for (int remaining = unclaimed.get(); remaining > 0; remaining = unclaimed.get()) {
            if (!unclaimed.compareAndSet(remaining, remaining - 1)) {
                continue;
            }
            try {
                Job work = job;
                for (int item = (remaining - 1) * CHUNK, end = Math.min(items, item + CHUNK); item < end; item++) {
                    work.run(worker, item);
                }
            } catch (RuntimeException | Error e) {
                failure = e;
            } finally {
                unfinished.decrementAndGet();
            }
        }
    }

    /** Ends the threads and waits for them. */
    void close() {
        closed = true;
        for (int i = 0; started && i < helpers.length; i++) {
            LockSupport.unpark(helpers[i]);
            try {
                helpers[i].join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

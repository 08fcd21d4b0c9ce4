package dev.sidestep.engine;

import dev.sidestep.engine.state.Halves;
import dev.sidestep.portable.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Runs a job over numbered items on the calling thread and a few more: the host's, or its own, which start when first needed. */
final class Workers implements Halves {
    /** Enough items that waking a thread for them is worth it. */
    private static final int CHUNK = 8;

    /** Longer chunks read memory in longer streams, but a worker needs several for all to end together. */
    private static final int LONGEST_CHUNK = 8 * CHUNK;

    private static final int CHUNKS_A_WORKER = 24;

    private static final int FEWEST_SHARED = 4 * CHUNK;

    /** Keeps the shares on cache lines of their own. */
    private static final int SPREAD = 16;

    /** Spinning this long bridges the pauses within a step, but not those between frames. */
    private static final long SPIN_NANOS = 200_000;

    private final Thread[] helpers;
    private final @Nullable Executor executor;
    private final List<Task> tasks = new ArrayList<>();
    /** For each worker, its chunks that nobody has taken: the first in the high half, and the end in the low. */
    private final AtomicLongArray shares;

    private final Runnable[] halves = new Runnable[2];
    private final Job runHalves = (worker, half, end) -> halves[half].run();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile Job job = (worker, from, to) -> {};
    private volatile int items;
    private volatile int chunkLength;
    private final AtomicInteger round = new AtomicInteger();
    private volatile boolean closed;
    /** What the lowest item that failed threw, so that the caller gets the same for any number of threads. */
    private volatile @Nullable Throwable failure;

    private int failedChunk;
    private boolean started;

    /** Items may be done in any order, so each must write nothing that another reads. */
    interface Job {
        void run(int worker, int from, int to);

        static Job oneByOne(ItemJob work) {
            return (worker, from, to) -> {
                for (int item = from; item < to; item++) {
                    work.run(worker, item);
                }
            };
        }
    }

    interface ItemJob {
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
        shares = new AtomicLongArray(SPREAD * (threads + 1));
        for (int worker = 1; executor != null && worker < threads; worker++) {
            tasks.add(new Task(worker));
        }
    }

    @Override
    public void run(Runnable one, Runnable other) {
        halves[0] = one;
        halves[1] = other;
        share(halves.length, 1, runHalves);
    }

    void run(int count, Job work) {
        if (helpers.length == 0 || count < FEWEST_SHARED) {
            for (int from = 0; from < count; from += LONGEST_CHUNK) {
                work.run(0, from, Math.min(count, from + LONGEST_CHUNK));
            }
            return;
        }
        share(
                count,
                Math.min(LONGEST_CHUNK, CHUNK * (1 + count / (CHUNK * CHUNKS_A_WORKER * (helpers.length + 1)))),
                work);
    }

    @SuppressWarnings(
            "ThreadPriorityCheck") // With more threads than cores, a helper needs the caller's core to finish.
    private void share(int count, int length, Job work) {
        start();
        job = work;
        items = count;
        chunkLength = length;
        int chunks = (count + length - 1) / length;
        unfinished.set(chunks);
        // Each worker gets the same part of the crowd in every step, and so finds it in its own cache.
        int team = 1 + Math.min(helpers.length, chunks / 2);
        for (int worker = 0; worker < team; worker++) {
            shares.set(
                    SPREAD * (worker + 1),
                    (((long) chunks * worker / team) << Integer.SIZE) + (long) chunks * (worker + 1) / team);
        }
        round.incrementAndGet();
        for (int i = 0; i < team - 1; i++) {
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
            Backports.onSpinWait();
        }
        if (failure != null) {
            Workers.<RuntimeException>rethrow(takeFailure());
        }
    }

    /** A behaviour that is not written in Java may throw a checked exception, which reaches the caller as on one thread. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private synchronized Throwable takeFailure() {
        Throwable thrown = Objects.requireNonNull(failure);
        failure = null;
        return thrown;
    }

    private synchronized void noteFailure(int chunk, Throwable thrown) {
        if (failure == null || chunk < failedChunk) {
            failure = thrown;
            failedChunk = chunk;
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
            int served = round.get();
            drain(worker);
            long since = System.nanoTime();
            while (round.get() == served && !closed) {
                if (System.nanoTime() - since < SPIN_NANOS) {
                    Backports.onSpinWait();
                } else {
                    LockSupport.park(this);
                }
            }
        }
    }

    private void drain(int worker) {
        int done = 0;
        for (int i = 0; i <= helpers.length; i++) {
            int owner = (worker + i) % (helpers.length + 1);
            for (int chunk = take(owner, i == 0); chunk >= 0; chunk = take(owner, i == 0), done++) {
                runChunk(worker, chunk);
            }
        }
        unfinished.addAndGet(-done);
    }

    /** Takes a share's first chunk, or another's last; -1 if it has none left. */
    private int take(int owner, boolean own) {
        while (true) {
            long share = shares.get(SPREAD * (owner + 1));
            int first = (int) (share >>> Integer.SIZE);
            int end = (int) share;
            if (first == end) {
                return -1;
            } else if (shares.compareAndSet(
                    SPREAD * (owner + 1), share, own ? share + (1L << Integer.SIZE) : share - 1)) {
                return own ? first : end - 1;
            }
        }
    }

    private void runChunk(int worker, int chunk) {
        try {
            job.run(worker, chunk * chunkLength, Math.min(items, (chunk + 1) * chunkLength));
        } catch (Throwable thrown) {
            noteFailure(chunk, thrown);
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

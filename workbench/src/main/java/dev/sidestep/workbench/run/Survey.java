package dev.sidestep.workbench.run;

import dev.sidestep.renderer.Scenery;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Something that takes up to a second to work out from a world and a radius, and so is done off the window's thread. */
final class Survey<T> {
    /** The pause between two, so that a drag or a moving obstacle does not keep a core busy. */
    private static final long REST_NANOS = 250_000_000;

    private final BiFunction<Scenery, Double, T> work;
    private @Nullable CompletableFuture<T> underWay;
    private @Nullable Scenery scenery;
    private double radius;
    private long endedAt = System.nanoTime() - REST_NANOS;

    Survey(BiFunction<Scenery, Double, T> work) {
        this.work = work;
    }

    /** Starts the work if the last was for something else, and hands over any result. */
    @SuppressWarnings("ReferenceEquality") // A scenery is immutable and large: a new one means a change.
    void update(Scenery now, double radiusNow, boolean waits, Consumer<T> result) {
        if (underWay == null
                && (now != scenery || radiusNow != radius)
                && (waits || System.nanoTime() - endedAt >= REST_NANOS)) {
            scenery = now;
            radius = radiusNow;
            underWay = CompletableFuture.supplyAsync(() -> work.apply(now, radiusNow));
        }
        if (underWay != null && (waits || underWay.isDone())) {
            CompletableFuture<T> finished = underWay;
            underWay = null;
            endedAt = System.nanoTime();
            result.accept(finished.join());
        }
    }

    boolean isUnderWay() {
        return underWay != null;
    }
}

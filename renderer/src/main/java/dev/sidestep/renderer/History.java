package dev.sidestep.renderer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The frames of a whole run in bounded memory. When it is full, it drops the frame that will be missed least. */
public final class History {
    private static final int MOST_FRAMES = 8192;
    /** The start, and the two frames that drawing blends. */
    private static final int ALWAYS_KEPT = 3;

    private final List<Frame> frames = new ArrayList<>();
    private final long budgetBytes;
    private final boolean favoursRecent;
    private long bytesBeforeLast;
    private long revision;
    private @Nullable Frame spare;

    private History(long budgetBytes, boolean favoursRecent) {
        if (budgetBytes <= 0) {
            throw new IllegalArgumentException("the budget is " + budgetBytes + " bytes; it must be above 0");
        }
        this.budgetBytes = budgetBytes;
        this.favoursRecent = favoursRecent;
    }

    /** A history for a live run: frames thin out with their age. */
    public static History favouringRecent(long budgetBytes) {
        return new History(budgetBytes, true);
    }

    /** A history for a run that is watched afterwards: frames thin out evenly. */
    public static History even(long budgetBytes) {
        return new History(budgetBytes, false);
    }

    /** Starts an empty frame for the caller to fill. It replaces any frames at or after that time. */
    public Frame begin(long step, double time, Scenery scenery, int expectedAgents) {
        if (!Double.isFinite(time)) {
            throw new IllegalArgumentException("the time is " + time + "; it must be finite");
        }
        while (!frames.isEmpty() && last().time() >= time) {
            spare = frames.remove(frames.size() - 1);
            bytesBeforeLast -= frames.isEmpty() ? 0 : last().bytes();
        }
        while (frames.size() >= ALWAYS_KEPT
                && (frames.size() >= MOST_FRAMES || bytes() + last().bytes() > budgetBytes)) {
            Frame dropped = frames.remove(leastMissed());
            bytesBeforeLast -= dropped.bytes();
            spare = dropped;
        }
        bytesBeforeLast = bytes();
        revision++;
        Frame frame = spare != null ? spare : new Frame(scenery);
        spare = null;
        frame.reset(step, time, scenery, expectedAgents);
        frames.add(frame);
        return frame;
    }

    public int size() {
        return frames.size();
    }

    /** A frame, oldest first. Its arrays may be reused by the next {@link #begin}. */
    public Frame get(int index) {
        return frames.get(index);
    }

    /** The newest frame. */
    public Frame last() {
        if (frames.isEmpty()) {
            throw new IllegalStateException("nothing has been recorded yet");
        }
        return frames.get(frames.size() - 1);
    }

    /** The index of the last frame at or before this time, or 0 if all are later. */
    public int indexAt(double time) {
        int low = 0;
        int high = frames.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (frames.get(middle).time() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The memory that the frames hold. It exceeds the budget only if three frames do. */
    public long bytes() {
        return frames.isEmpty() ? 0 : bytesBeforeLast + last().bytes();
    }

    /** Grows with every frame that is begun. */
    long revision() {
        return revision;
    }

    private int leastMissed() {
        double now = last().time();
        int best = 1;
        double leastLoss = Double.POSITIVE_INFINITY;
        for (int i = 1; i < frames.size() - 1; i++) {
            double gap = frames.get(i + 1).time() - frames.get(i - 1).time();
            double loss = favoursRecent ? gap / (now - frames.get(i).time()) : gap;
            if (loss < leastLoss) {
                leastLoss = loss;
                best = i;
            }
        }
        return best;
    }
}

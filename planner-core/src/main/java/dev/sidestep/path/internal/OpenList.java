package dev.sidestep.path.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * A search's nodes, by keys that are not negative. With a good estimate most are never taken, so only
 * those with keys just above the least go into a heap; the others wait in no order.
 */
final class OpenList {
    /** How far above the last key taken the heap reaches at first, in steps of a float: about 0.1%. */
    private static final long FIRST_MARGIN = 1L << (32 + 13);

    /** An entry is its key's float bits over its node. */
    private long[] heap = new long[256];

    private long[] waiting = new long[256];
    private int heapSize;

    /** Entries from {@code heapSize} up to here have yet to find their place in the heap. */
    private int heapEnd;

    private int waitingSize;
    private long leastWaiting;
    private long limit;
    private long margin;

    void clear() {
        heapSize = 0;
        heapEnd = 0;
        waitingSize = 0;
        leastWaiting = Long.MAX_VALUE;
        limit = 0;
        margin = FIRST_MARGIN;
    }

    void add(float key, int node) {
        if (heapEnd + waitingSize == heap.length) {
            heap = Arrays.copyOf(heap, 2 * heap.length);
            waiting = Arrays.copyOf(waiting, heap.length);
        }
        sort((long) Float.floatToRawIntBits(key) << 32 | node);
    }

    /** Has no branch, so that the processor can work on several keys at once. */
    private void sort(long entry) {
        long below = (entry - limit) >> 63;
        heap[heapEnd] = entry;
        waiting[waitingSize] = entry;
        heapEnd -= (int) below;
        waitingSize += 1 + (int) below;
        long gain = (entry | below >>> 1) - leastWaiting;
        leastWaiting += gain & gain >> 63;
    }

    /** Whether there is a node with a key under the bound; if so, {@link #pop} may be called. */
    boolean hasBelow(double bound) {
        siftNewcomers();
        if (waitingSize > 0 && (heapSize == 0 || heap[0] > leastWaiting)) {
            refill();
        }
        return heapSize > 0 && leastKey() < bound;
    }

    float leastKey() {
        return Float.intBitsToFloat((int) (heap[0] >> 32));
    }

    int pop() {
        int node = (int) heap[0];
        limit = heap[0] + Math.min(margin, Long.MAX_VALUE - heap[0]);
        long moved = heap[--heapSize];
        heapEnd = heapSize;
        int at = 0;
        for (int child = 1; child < heapSize; child = 2 * at + 1) {
            child += (int) ((heap[child + 1] - heap[child]) >>> 63);
            if (heap[child] >= moved) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = moved;
        return node;
    }

    private void refill() {
        limit = leastWaiting + Math.min(margin, Long.MAX_VALUE - leastWaiting);
        // Doubled, so that a search that its estimate has misled goes through the waiting only a few times.
        margin = Math.min(2 * margin, 1L << 60);
        int count = waitingSize;
        waitingSize = 0;
        leastWaiting = Long.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            sort(waiting[i]);
        }
        siftNewcomers();
    }

    private void siftNewcomers() {
        for (; heapSize < heapEnd; heapSize++) {
            long entry = heap[heapSize];
            int at = heapSize;
            while (at > 0 && heap[(at - 1) >> 1] > entry) {
                heap[at] = heap[(at - 1) >> 1];
                at = (at - 1) >> 1;
            }
            heap[at] = entry;
        }
    }

    /** Entries leave in their own order, wherever they wait. */
    void write(Encoder out) {
        out.writeInt(heapEnd + waitingSize);
        LongStream.concat(Arrays.stream(heap, 0, heapEnd), Arrays.stream(waiting, 0, waitingSize))
                .sorted()
                .forEach(out::writeLong);
    }

    void read(Decoder in, int nodes) {
        for (int left = in.readCount(Long.BYTES); left > 0; left--) {
            add(Math.abs(in.readFloat()), in.readInt(0, nodes - 1));
        }
    }
}

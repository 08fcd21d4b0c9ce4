package dev.sidestep.engine.state;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/**
 * Keeps the bodies sorted by size class, by horizontal strip and along each strip, so that neighbours
 * lie in a few runs of slots. Empty space takes no memory. A sort serves until the agents may have
 * drifted a set distance, and queries widen by the drift so far.
 */
public final class ProximityGrid {
    /** Radii within a factor of four share a class; those outside the range share the first or last. */
    private static final int CLASSES = 16;

    private static final double STRIP_RADII = 14;
    private static final double DRIFT_RADII = 2.5;
    private static final int CELLS_PER_STRIP = 4;
    private static final int MOST_CELLS = 1 << 26;

    /** A longer batch would cost its floats too much precision. */
    private static final int LONGEST_BATCH_CELLS = 256;

    private static final int DIGIT_BITS = 11;

    /** Testing this many bodies is quicker than searching among them. */
    private static final int FEW = 6;

    private final Bodies bodies;
    private final int[] classStart = new int[CLASSES + 1];
    private final double[] largest = new double[CLASSES];
    private final double[] fastest = new double[CLASSES];
    private final double[] perCell = new double[CLASSES];
    private final int[] digits = new int[(1 << DIGIT_BITS) + 1];
    private final IntList batchStarts = new IntList();
    private long[] keys = {};
    private int[] order = {};

    /** For each bucket of keys, its first slot. Keys go by their high bits, so that there are no more buckets than bodies. A sort uses it as a spare. */
    private int[] directory = new int[2];

    private int bucketBits;
    private int buckets;
    private int classCount;
    private int firstExponent;
    private int cellBits;
    private int stripBits;
    private double minX;
    private double minY;
    private double age;
    private double disturbance;
    private boolean stale;
    private long sorts;
    private double placed;

    public ProximityGrid(Bodies bodies) {
        this.bodies = bodies;
        batchStarts.add(0);
    }

    public void write(Encoder out) {
        out.writeInt(classCount);
        for (int size = 0; size < classCount; size++) {
            out.writeInt(classStart[size + 1]);
            out.writeDouble(largest[size]);
            out.writeDouble(fastest[size]);
            out.writeDouble(perCell[size]);
        }
        out.writeInt(cellBits);
        out.writeInt(stripBits);
        out.writeDouble(minX);
        out.writeDouble(minY);
        out.writeDouble(age);
        out.writeDouble(disturbance);
        out.writeBoolean(stale);
        for (int slot = 0; slot < sorted(); slot++) {
            out.writeLong(keys[slot]);
        }
    }

    /** The bodies must be in the slots that they had. */
    public void read(Decoder in) {
        classCount = in.readInt(0, CLASSES);
        for (int size = 0; size < classCount; size++) {
            classStart[size + 1] = in.readInt(classStart[size], bodies.count);
            largest[size] = in.readFinite();
            fastest[size] = in.readFinite();
            perCell[size] = in.readDouble();
        }
        cellBits = in.readInt(0, bitsFor(MOST_CELLS));
        stripBits = in.readInt(0, bitsFor(MOST_CELLS));
        minX = in.readFinite();
        minY = in.readFinite();
        age = in.readFinite();
        disturbance = in.readFinite();
        stale = in.readBoolean();
        reserve();
        for (int slot = 0; slot < sorted(); slot++) {
            keys[slot] = in.readLong();
            in.require(keys[slot] >= (slot == 0 ? 0 : keys[slot - 1]), "the bodies are out of order");
        }
        cutBatches(sorted());
    }

    /** Slots from this one on were added since the last sort. */
    public int sorted() {
        return classStart[classCount];
    }

    public int batchCount() {
        return batchStarts.size() - 1;
    }

    public int batchStart(int batch) {
        return batchStarts.get(batch);
    }

    /** Notes that an agent has moved or grown by this much outside a step, or has changed its speed or left. */
    public void disturb(double distance) {
        disturbance += distance;
        stale = true;
    }

    /** Notes that a body's top speed has risen. */
    public void allowForSpeed(int slot) {
        for (int size = 0; size < classCount; size++) {
            if (slot >= classStart[size] && slot < classStart[size + 1]) {
                fastest[size] = Planar.greatest(fastest[size], bodies.maxSpeed[slot]);
            }
        }
    }

    /** Notes a move outside a step that the drift allows for already. */
    public void expect(double distance) {
        placed += distance;
    }

    /** Changes whenever slots or batches do. */
    public long sorts() {
        return sorts;
    }

    /** No body is faster. */
    public double fastest() {
        double speed = 0;
        for (int size = 0; size < classCount; size++) {
            speed = Planar.greatest(speed, fastest[size]);
        }
        return speed;
    }

    /** Between two readings with no sort between them, no body has moved or grown by more than their difference. */
    public double travel() {
        return age * fastest() + disturbance + placed;
    }

    public void elapse(double seconds) {
        age += seconds;
    }

    /** Sorts if it is due, and tells whether it was. */
    public boolean refresh(Halves halves) {
        boolean due = stale || sorted() != bodies.count;
        for (int size = 0; size < classCount; size++) {
            due |= age * fastest[size] > DRIFT_RADII * largest[size];
        }
        if (due) {
            sort(halves);
        }
        return due;
    }

    /** Replaces the list's contents by pairs of slots, from and to, that hold every sorted body that meets the rectangle. */
    void runs(double left, double bottom, double right, double top, IntList runs) {
        runs.clear();
        for (int size = 0; size < classCount; size++) {
            int end = classStart[size + 1];
            if (classStart[size] == end) {
                continue;
            }
            double pad = largest[size] + age * fastest[size] + disturbance;
            long firstCell = cell(left - pad, size);
            long lastCell = cell(right + pad, size);
            long lastStrip = strip(top + pad, size);
            int at = classStart[size];
            for (long strip = strip(bottom - pad, size); strip <= lastStrip && at < end; ) {
                int from = Math.max(at, boundary(key(size, strip, firstCell), 0));
                at = Math.max(at, Math.min(end, boundary(key(size, strip, lastCell) + 1, 1)));
                if (at > from) {
                    runs.add(from);
                    runs.add(at);
                    strip++;
                } else if (at < end) {
                    strip = Math.max(strip + 1, keys[at] >>> cellBits & (1L << stripBits) - 1);
                }
            }
        }
    }

    /** The first slot with this key or a greater one; or perhaps one a little before it (side 0) or after it (side 1). */
    private int boundary(long key, int side) {
        if ((key - side) >>> bucketBits >= buckets) {
            return sorted();
        }
        int bucket = (int) ((key - side) >>> bucketBits);
        return directory[bucket + 1] - directory[bucket] <= FEW || bucketBits == 0
                ? directory[bucket + side]
                : firstAtLeast(key, directory[bucket], directory[bucket + 1]);
    }

    private int firstAtLeast(long key, int from, int to) {
        for (int length = to - from; length > 1; ) {
            int half = length >>> 1;
            from += (int) ((keys[from + half - 1] - key) >> 63) & half;
            length -= half;
        }
        return keys[from] < key ? from + 1 : from;
    }

    private long cell(double x, int size) {
        return (long) Planar.clamp((x - minX) * perCell[size], 0, (1 << cellBits) - 1);
    }

    private long strip(double y, int size) {
        return (long) Planar.clamp((y - minY) * perCell[size] * (1.0 / CELLS_PER_STRIP), 0, (1 << stripBits) - 1);
    }

    private long key(int size, long strip, long cell) {
        return (((long) size << stripBits) + strip << cellBits) + cell;
    }

    private long keyOf(int slot) {
        int size = sizeClass(bodies.radius[slot]);
        return key(size, strip(bodies.y[slot], size), cell(bodies.x[slot], size));
    }

    private int sizeClass(double radius) {
        return Math.min(CLASSES - 1, (Math.getExponent(radius) - firstExponent) >> 1);
    }

    private void reserve() {
        if (keys.length < bodies.count) {
            keys = new long[bodies.x.length];
            order = new int[keys.length + 2];
            directory = new int[keys.length + 2];
        }
    }

    private void sort(Halves halves) {
        reserve();
        int count = measure();
        for (int i = 0; i < count; i++) {
            keys[order[i]] = keyOf(order[i]);
        }
        int bits = cellBits + stripBits + Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, classCount - 1));
        for (int shift = 0; shift < bits; shift += DIGIT_BITS) {
            sortByDigit(count, shift, Math.min(DIGIT_BITS, bits - shift));
        }
        bodies.reorder(order, count, halves);
        for (int slot = 0; slot < count; slot++) {
            keys[slot] = keyOf(slot);
        }
        cutBatches(count);
        age = 0;
        disturbance = 0;
        stale = false;
    }

    private void cutBatches(int count) {
        sorts++;
        placed = 0;
        batchStarts.clear();
        for (int slot = 0, first = -1; slot < count; slot++) {
            if (first < 0
                    || slot - first == Batch.LANES
                    || keys[slot] >>> cellBits != keys[first] >>> cellBits
                    || keys[slot] - keys[first] > LONGEST_BATCH_CELLS) {
                batchStarts.add(slot);
                first = slot;
            }
        }
        batchStarts.add(count);
        fillDirectory(count);
    }

    private void fillDirectory(int count) {
        long last = count == 0 ? 0 : keys[count - 1];
        bucketBits = 0;
        while (last >>> bucketBits > count) {
            bucketBits++;
        }
        buckets = (int) (last >>> bucketBits) + 1;
        Arrays.fill(directory, 0, buckets + 1, 0);
        for (int slot = 0; slot < count; slot++) {
            directory[(int) (keys[slot] >>> bucketBits) + 1]++;
        }
        for (int bucket = 0; bucket < buckets; bucket++) {
            directory[bucket + 1] += directory[bucket];
        }
    }

    /** Lists the slots that are in use, fits the classes and their cells to them, and returns their number. */
    private int measure() {
        int count = 0;
        double maxX = -Double.MAX_VALUE;
        double maxY = maxX;
        double smallest = Double.MAX_VALUE;
        minX = Double.MAX_VALUE;
        minY = minX;
        for (int slot = 0; slot < bodies.count; slot++) {
            if (bodies.mode[slot] != Bodies.GONE) {
                order[count++] = slot;
                minX = Planar.least(minX, bodies.x[slot]);
                minY = Planar.least(minY, bodies.y[slot]);
                maxX = Planar.greatest(maxX, bodies.x[slot]);
                maxY = Planar.greatest(maxY, bodies.y[slot]);
                smallest = Planar.least(smallest, bodies.radius[slot]);
            }
        }
        firstExponent = Math.getExponent(smallest);
        Arrays.fill(largest, 0);
        Arrays.fill(fastest, 0);
        Arrays.fill(classStart, 0);
        classCount = 0;
        for (int i = 0; i < count; i++) {
            int size = sizeClass(bodies.radius[order[i]]);
            largest[size] = Planar.greatest(largest[size], bodies.radius[order[i]]);
            fastest[size] = Planar.greatest(fastest[size], bodies.maxSpeed[order[i]]);
            classStart[size + 1]++;
            classCount = Math.max(classCount, size + 1);
        }
        for (int size = 0; size < classCount; size++) {
            classStart[size + 1] += classStart[size];
            perCell[size] = Math.min(
                    CELLS_PER_STRIP / (STRIP_RADII * largest[size]), MOST_CELLS / Math.max(maxX - minX, maxY - minY));
        }
        cellBits = bitsFor((maxX - minX) * perCell[0]);
        stripBits = bitsFor((maxY - minY) * perCell[0] / CELLS_PER_STRIP);
        return count;
    }

    private static int bitsFor(double most) {
        return Integer.SIZE - Integer.numberOfLeadingZeros((int) Planar.clamp(most, 0, MOST_CELLS));
    }

    private void sortByDigit(int count, int shift, int bits) {
        int mask = (1 << bits) - 1;
        Arrays.fill(digits, 0, mask + 2, 0);
        for (int i = 0; i < count; i++) {
            digits[((int) (keys[order[i]] >>> shift) & mask) + 1]++;
        }
        for (int digit = 0; digit < mask; digit++) {
            digits[digit + 1] += digits[digit];
        }
        for (int i = 0; i < count; i++) {
            directory[digits[(int) (keys[order[i]] >>> shift) & mask]++] = order[i];
        }
        int[] oldOrder = order;
        order = directory;
        directory = oldOrder;
    }
}

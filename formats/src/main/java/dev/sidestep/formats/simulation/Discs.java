package dev.sidestep.formats.simulation;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** A growing set of discs of any sizes, which finds one that a new disc would overlap. */
final class Discs {
    static final int NONE = -1;

    /** One hashed grid for each power of two of the radius, so that a huge disc does not coarsen the rest. */
    private final Map<Integer, Layer> layers = new TreeMap<>();

    /** {@code tag} is what {@link #overlapping} gives back for this disc. */
    void add(double x, double y, double radius, int tag) {
        layers.computeIfAbsent(Math.getExponent(radius), exponent -> new Layer(Math.scalb(2.0, exponent)))
                .add(x, y, radius, tag);
    }

    /** The tag of a disc that this one overlaps, or {@link #NONE}. */
    int overlapping(double x, double y, double radius) {
        return overlapping(x, y, radius, tag -> true);
    }

    /** The same, among the discs whose tags count. */
    int overlapping(double x, double y, double radius, IntPredicate counts) {
        for (Layer layer : layers.values()) {
            int tag = layer.overlapping(x, y, radius, counts);
            if (tag != NONE) {
                return tag;
            }
        }
        return NONE;
    }

    private static final class Layer {
        private final double largestRadius;
        private double[] discs = new double[3 * 16];
        private int[] tags = new int[16];
        private int[] next = new int[16];
        private int[] buckets = emptyBuckets(32);
        private int size;

        Layer(double largestRadius) {
            this.largestRadius = largestRadius;
        }

        void add(double x, double y, double radius, int tag) {
            if (size == tags.length) {
                discs = Arrays.copyOf(discs, 6 * size);
                tags = Arrays.copyOf(tags, 2 * size);
                next = new int[2 * size];
                buckets = emptyBuckets(4 * size);
                for (int i = 0; i < size; i++) {
                    link(i);
                }
            }
            discs[3 * size] = x;
            discs[3 * size + 1] = y;
            discs[3 * size + 2] = radius;
            tags[size] = tag;
            link(size++);
        }

        int overlapping(double x, double y, double radius, IntPredicate counts) {
            double reach = radius + largestRadius;
            double cellsAcross = reach / largestRadius + 1;
            if (cellsAcross * cellsAcross > size) {
                for (int i = 0; i < size; i++) {
                    if (overlaps(i, x, y, radius) && counts.test(tags[i])) {
                        return tags[i];
                    }
                }
                return NONE;
            }
            for (long row = cell(y - reach); row <= cell(y + reach); row++) {
                for (long column = cell(x - reach); column <= cell(x + reach); column++) {
                    for (int i = buckets[bucket(column, row)]; i != NONE; i = next[i]) {
                        if (overlaps(i, x, y, radius) && counts.test(tags[i])) {
                            return tags[i];
                        }
                    }
                }
            }
            return NONE;
        }

        private boolean overlaps(int disc, double x, double y, double radius) {
            double dx = discs[3 * disc] - x;
            double dy = discs[3 * disc + 1] - y;
            double apart = discs[3 * disc + 2] + radius;
            return dx * dx + dy * dy < apart * apart;
        }

        private void link(int disc) {
            int bucket = bucket(cell(discs[3 * disc]), cell(discs[3 * disc + 1]));
            next[disc] = buckets[bucket];
            buckets[bucket] = disc;
        }

        private long cell(double coordinate) {
            return (long) Math.floor(coordinate / (2 * largestRadius));
        }

        /** Cells of one row get buckets side by side, which spares the cache. */
        private int bucket(long column, long row) {
            return (int) (column + (row * 0x9E3779B97F4A7C15L >>> 32)) & (buckets.length - 1);
        }

        private static int[] emptyBuckets(int count) {
            int[] buckets = new int[count];
            Arrays.fill(buckets, NONE);
            return buckets;
        }
    }
}

package dev.sidestep.formats.simulation;

import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** A growing set of discs of any sizes, which finds one that a new disc would overlap. */
final class Discs {
    static final int NONE = -1;

    /** One hashed grid for each power of two of the radius, so that a huge disc does not coarsen the rest. */
    private final Map<Integer, Layer> layers = new TreeMap<>();

    private final World world;

    Discs(World world) {
        this.world = world;
    }

    /** {@code tag} is what {@link #overlapping} gives back for this disc. */
    void add(Spot centre, double radius, int tag) {
        layers.computeIfAbsent(Math.getExponent(radius), exponent -> new Layer(Math.scalb(2.0, exponent)))
                .add(centre, radius, tag);
    }

    /** The tag of a disc that this one overlaps, or {@link #NONE}. */
    int overlapping(Spot centre, double radius) {
        return overlapping(centre, radius, tag -> true);
    }

    /** The same, among the discs whose tags count. */
    int overlapping(Spot centre, double radius, IntPredicate counts) {
        for (Layer layer : layers.values()) {
            int tag = layer.overlapping(centre, radius, counts);
            if (tag != NONE) {
                return tag;
            }
        }
        return NONE;
    }

    private final class Layer {
        private final double largestRadius;
        private double[] discs = new double[3 * 16];
        private int[] tags = new int[16];
        private int[] floors = new int[16];
        private int[] next = new int[16];
        private int[] buckets = emptyBuckets(32);
        private int size;

        Layer(double largestRadius) {
            this.largestRadius = largestRadius;
        }

        void add(Spot centre, double radius, int tag) {
            if (size == tags.length) {
                discs = Arrays.copyOf(discs, 6 * size);
                tags = Arrays.copyOf(tags, 2 * size);
                floors = Arrays.copyOf(floors, 2 * size);
                next = new int[2 * size];
                buckets = emptyBuckets(4 * size);
                for (int i = 0; i < size; i++) {
                    link(i);
                }
            }
            floors[size] = centre.floor();
            discs[3 * size] = centre.x();
            discs[3 * size + 1] = centre.y();
            discs[3 * size + 2] = radius;
            tags[size] = tag;
            link(size++);
        }

        int overlapping(Spot centre, double radius, IntPredicate counts) {
            double x = centre.x();
            double y = centre.y();
            double reach = radius + largestRadius;
            double cellsAcross = reach / largestRadius + 1;
            if (cellsAcross * cellsAcross > size) {
                for (int i = 0; i < size; i++) {
                    if (overlaps(i, centre, radius) && counts.test(tags[i])) {
                        return tags[i];
                    }
                }
                return NONE;
            }
            for (long row = cell(y - reach); row <= cell(y + reach); row++) {
                for (long column = cell(x - reach); column <= cell(x + reach); column++) {
                    for (int i = buckets[bucket(column, row)]; i != NONE; i = next[i]) {
                        if (overlaps(i, centre, radius) && counts.test(tags[i])) {
                            return tags[i];
                        }
                    }
                }
            }
            return NONE;
        }

        private boolean overlaps(int disc, Spot centre, double radius) {
            double dx = discs[3 * disc] - centre.x();
            double dy = discs[3 * disc + 1] - centre.y();
            double apart = discs[3 * disc + 2] + radius;
            return dx * dx + dy * dy < apart * apart
                    && Ground.areLevel(world, centre, new Spot(floors[disc], discs[3 * disc], discs[3 * disc + 1]));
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

package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import java.util.Arrays;

/**
 * For each turn a <i>label</i>: a few hubs, with the distance from each. A shortest way from a to b passes a hub in b's label
 * whose reverse is in the label of a's reverse. Hubs have numbers of their own, which are reversed as those of turns are.
 *
 * <p>A label's entries are in the order of where on the arc their ways arrive, since a path that leaves sooner has no use for
 * the rest. Immutable.
 */
final class HubLabels {
    static final float FAR = Float.POSITIVE_INFINITY;
    /** The distance to a hub that is out of reach, as {@link #lower} stores one. */
    static final long UNREACHED = (long) Float.floatToRawIntBits(FAR) << Integer.SIZE;

    private static final int HUB_BITS = 16;
    private static final int HUB = (1 << HUB_BITS) - 1;

    /** For each turn, its first entry. A last one, with the highest key, ends each label. */
    private final int[] starts;
    /** For each entry: its distance's float bits, over its key. */
    private final long[] entries;
    /** For each entry: its turn, and the entry before it on the way from the hub. */
    private final char[] turns;

    private final int[] previous;

    HubLabels(Labelling found, int turnCount) {
        int count = found.turns.size();
        starts = new int[turnCount + 1];
        for (int i = 0; i < count; i++) {
            starts[found.turns.get(i) + 1]++;
        }
        for (int turn = 0; turn < turnCount; turn++) {
            starts[turn + 1] += starts[turn] + 1;
        }
        entries = new long[starts[turnCount]];
        turns = new char[entries.length];
        previous = new int[entries.length];
        Arrays.fill(entries, Integer.MAX_VALUE);
        int[] next = starts.clone();
        int[] places = new int[count];
        for (int i : byArrival(found.keys)) {
            places[i] = next[found.turns.get(i)]++;
        }
        for (int i = 0; i < count; i++) {
            entries[places[i]] = (long) found.distances.get(i) << Integer.SIZE | found.keys.get(i);
            turns[places[i]] = (char) found.turns.get(i);
            previous[places[i]] = found.previous.get(i) == Spread.NONE ? Spread.NONE : places[found.previous.get(i)];
        }
    }

    private static int[] byArrival(IntList keys) {
        int[] next = new int[Tangent.MARKS + 1];
        for (int i = 0; i < keys.size(); i++) {
            next[(keys.get(i) >> HUB_BITS) + 1]++;
        }
        for (int mark = 0; mark < Tangent.MARKS; mark++) {
            next[mark + 1] += next[mark];
        }
        int[] order = new int[keys.size()];
        for (int i = 0; i < keys.size(); i++) {
            order[next[keys.get(i) >> HUB_BITS]++] = i;
        }
        return order;
    }

    /** @param arrival a {@linkplain Tangent#mark mark} */
    static int key(int arrival, int hub) {
        return arrival << HUB_BITS | hub;
    }

    private static int firstUselessKey(int departure) {
        return key(departure + Tangent.SLACK_MARKS + 1, 0);
    }

    private float distance(int entry) {
        return distanceOf(entries[entry]);
    }

    /**
     * Lowers the distances to the hubs to those by way of the reverse of a turn, which is so far away. Each is stored as its
     * float bits, over the entry that gave it.
     */
    void lower(long[] toHubs, int turn, int departure, float distance) {
        int useless = firstUselessKey(departure);
        for (int entry = starts[turn]; (int) entries[entry] < useless; entry++) {
            int hub = Arcs.reverse((int) entries[entry] & HUB);
            long gain = pack(distance + distance(entry), entry) - toHubs[hub];
            toHubs[hub] += gain & gain >> 63;
        }
    }

    /** The least distance to a point so far beyond a turn, given those to the hubs, and stored as they are. */
    long distanceBy(long[] toHubs, int turn, int departure, float beyond) {
        int useless = firstUselessKey(departure);
        long least = UNREACHED;
        for (int entry = starts[turn]; (int) entries[entry] < useless; entry++) {
            float toHub = distanceOf(toHubs[(int) entries[entry] & HUB]);
            long gain = pack(toHub + (beyond + distance(entry)), entry) - least;
            least += gain & gain >> 63;
        }
        return least;
    }

    /** Floats that are not negative are in the order of their bits, and the lesser of two longs takes no branch. */
    private static long pack(float distance, int entry) {
        return (long) Float.floatToRawIntBits(distance) << Integer.SIZE | entry;
    }

    static float distanceOf(long stored) {
        return Float.intBitsToFloat((int) (stored >> Integer.SIZE));
    }

    int hubOf(int entry) {
        return (int) entries[entry] & HUB;
    }

    int turnOf(int entry) {
        return turns[entry];
    }

    /** Appends an entry's turn, and those before it, back to its hub. */
    void appendWayBack(int entry, IntList way) {
        for (; entry != Spread.NONE; entry = previous[entry]) {
            way.add(turns[entry]);
        }
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import java.util.Arrays;

/**
 * Works out {@link HubLabels}: a search from each hub in turn, which stops wherever an earlier hub has as short a way (Akiba,
 * Iwata and Yoshida, 2013).
 */
final class Labelling {
    /** Ways that differ by rounding alone need only one hub. */
    private static final float ALIKE = 1.000001f;

    private static final int FIRST_TREES = 16;

    /** For each entry of any label: its turn, the entry before it on the way from the hub, its key and its distance's bits. */
    final IntList turns = new IntList();

    final IntList previous = new IntList();
    final IntList keys = new IntList();
    final IntList distances = new IntList();

    private final Spread spread;
    /** For each turn: pairs of a hub and a distance's float bits, and where those end. */
    private final int[][] labels;

    private final int[] ends;
    private final int[] latestEntries;
    private final float[] toHubs;
    private final IntList uncovered = new IntList();

    Labelling(TangentGraph graph, Allowance allowance) {
        spread = new Spread(graph);
        labels = new int[graph.size()][32];
        ends = new int[graph.size()];
        latestEntries = new int[graph.size()];
        toHubs = new float[graph.size()];
        Arrays.fill(toHubs, HubLabels.FAR);
        HubOrder order = new HubOrder(graph.size());
        // As much work goes into sampling trees as into the labels, which repays it.
        long forSampling = 0;
        for (int hub = 0, trees = 0; hub < graph.size() && allowance.isLeft(); hub += 2) {
            for (; trees < FIRST_TREES || forSampling > 0; trees++) {
                long work = search(order.drawRoot());
                order.addTree(uncovered, spread.parents);
                allowance.spend(work);
                forSampling -= trees < FIRST_TREES ? 0 : work;
            }
            int arc = order.takeBest();
            long work = label(hub, 2 * arc) + label(Arcs.reverse(hub), Arcs.reverse(2 * arc));
            allowance.spend(work);
            forSampling += work;
        }
    }

    private long label(int hub, int root) {
        long work = search(root);
        for (int i = 0; i < uncovered.size(); i++) {
            int turn = uncovered.get(i);
            int distance = Float.floatToRawIntBits(spread.distances[turn]);
            if (ends[turn] == labels[turn].length) {
                labels[turn] = Arrays.copyOf(labels[turn], 2 * ends[turn]);
            }
            labels[turn][ends[turn]++] = hub;
            labels[turn][ends[turn]++] = distance;
            previous.add(i == 0 ? Spread.NONE : latestEntries[spread.parents[turn]]);
            latestEntries[turn] = turns.size();
            turns.add(turn);
            keys.add(HubLabels.key(spread.arrivals[turn], hub));
            distances.add(distance);
        }
        return work;
    }

    /** Lists the turns to which no hub has a shortest way from the root, and returns the work. */
    private long search(int root) {
        int[] behind = labels[Arcs.reverse(root)];
        int end = ends[Arcs.reverse(root)];
        for (int at = 0; at < end; at += 2) {
            toHubs[Arcs.reverse(behind[at])] = Float.intBitsToFloat(behind[at + 1]);
        }
        long work = end;
        uncovered.clear();
        spread.start(root);
        for (int turn = spread.next(); turn != Spread.NONE; turn = spread.next()) {
            work += 10 + ends[turn] / 8;
            if (turn == root || !hasWayWithin(turn, ALIKE * spread.distances[turn])) {
                uncovered.add(turn);
                work += spread.goOnFrom(turn);
            }
        }
        for (int at = 0; at < end; at += 2) {
            toHubs[Arcs.reverse(behind[at])] = HubLabels.FAR;
        }
        return work;
    }

    private boolean hasWayWithin(int turn, float bound) {
        int[] label = labels[turn];
        for (int at = ends[turn] - 2; at >= 0; at -= 2) {
            if (toHubs[label[at]] + Float.intBitsToFloat(label[at + 1]) <= bound) {
                return true;
            }
        }
        return false;
    }
}

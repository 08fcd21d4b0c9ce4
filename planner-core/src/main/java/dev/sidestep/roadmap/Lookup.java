package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.Floors;
import java.util.Arrays;

/**
 * Looks up one path after another in an {@link Atlas}. It takes the best pair of turns that may be in sight of the two ends,
 * and only then checks that they are. For one thread.
 */
public final class Lookup {
    /** After so many turns that were not in sight after all, a search is quicker. */
    private static final int MOST_MISSES = 24;

    /** The length that is tried first, over the least that a path could have. */
    private static final float FIRST_GUESS = 1.015f;

    private final PathEnd start = new PathEnd();
    private final PathEnd goal = new PathEnd();
    private final IntList way = new IntList();
    private final Tracing tracing = new Tracing();
    /** For each turn, where its reverse was last found among the turns of a start's square. */
    private int[] places = {};

    /** Only the turns that could be on a path this long have been looked up. On open ground those are few. */
    private float admitted;

    private boolean isTaut;
    private long[] toHubs = {};
    /** For each of the goal's turns, at most the length of the way by it. */
    private long[] totals = {};

    /**
     * Replaces the list's contents by a clear path, if the roadmap has an atlas that knows one.
     *
     * @return false if it cannot tell; there may be a way all the same
     */
    public boolean find(
            Roadmap on,
            double radius,
            int fromFloor,
            double fromX,
            double fromY,
            int toFloor,
            double toX,
            double toY,
            PointList path) {
        Atlas atlas = on.atlas;
        Band band = on.band();
        if (atlas == null
                || !atlas.serves(radius)
                || !band.on(fromFloor).isFree(fromX, fromY, atlas.endRadius)
                || !band.on(toFloor).isFree(toX, toY, atlas.endRadius)) {
            return false;
        }
        isTaut = true;
        if (band.joins(fromFloor, fromX, fromY, toFloor, toX, toY, Math.min(radius, atlas.arcs.discRadius()))) {
            path.clear();
            path.addOn(fromFloor, fromX, fromY);
            path.addOn(toFloor, toX, toY);
            return true;
        }
        start.place(atlas, band.floors(), fromFloor, fromX, fromY, toX, toY);
        goal.place(atlas, band.floors(), toFloor, toX, toY, fromX, fromY);
        addSharedTurns(atlas, band.floors());
        return findWay(band, atlas) && trace(band, atlas.arcs, radius, path);
    }

    /** Whether the last path needs no smoothing. */
    public boolean isTaut() {
        return isTaut;
    }

    /** A narrower agent goes round the same corners more closely, unless that leaves it clear of one. */
    private boolean trace(Band band, Arcs arcs, double radius, PointList path) {
        boolean isNarrower = radius < arcs.discRadius();
        if (isNarrower) {
            Arcs closer = new Arcs(arcs, radius);
            if (tracing.trace(band, closer, way, start, goal, path)
                    && tracing.isTaut()
                    && Tracing.isClear(band, closer, path)) {
                return true;
            }
        }
        boolean fits = tracing.trace(band, arcs, way, start, goal, path);
        isTaut = tracing.isTaut() && !isNarrower;
        return fits;
    }

    /** A dead end matters only if the other end of the path is in it. */
    private void addSharedTurns(Atlas atlas, Floors floors) {
        Sightlines sightlines = atlas.sightlines;
        if (places.length < atlas.arcs.turns()) {
            places = new int[atlas.arcs.turns()];
        }
        int first = sightlines.starts[start.square];
        int end = sightlines.starts[start.square + 1];
        for (int at = first; at < end; at++) {
            places[Arcs.reverse(sightlines.turns[at])] = at;
        }
        for (int at = sightlines.starts[goal.square]; at < sightlines.starts[goal.square + 1]; at++) {
            int turn = sightlines.turns[at];
            int place = places[turn];
            if (Integer.compareUnsigned(place - first, end - first) < 0
                    && sightlines.turns[place] == Arcs.reverse(turn)) {
                start.addIfDeadEnd(atlas, floors, place);
                goal.addIfDeadEnd(atlas, floors, at);
            }
        }
    }

    private boolean findWay(Band band, Atlas atlas) {
        HubLabels labels = atlas.labels;
        admitted = -1;
        measureFromStart(atlas);
        if (totals.length < goal.count) {
            totals = new long[goal.distances.length];
        }
        Arrays.fill(totals, 0, goal.count, HubLabels.UNREACHED);
        admit(labels, FIRST_GUESS * Math.max(start.leastBound, goal.leastBound));
        for (int misses = 0; misses < MOST_MISSES; ) {
            int best = leastTotal();
            float length =
                    best < 0 ? HubLabels.FAR : HubLabels.distanceOf(totals[best]) - 2 * (float) atlas.arcs.discRadius();
            if (length > admitted) {
                admit(labels, length);
                continue;
            }
            if (best < 0) {
                return false;
            }
            long total = totalBy(labels, best);
            if (total != totals[best]) {
                // It has counted on a turn that has since been dropped.
                totals[best] = total;
                continue;
            }
            int last = (int) total;
            int first = (int) toHubs[labels.hubOf(last)];
            if (!start.confirm(band, atlas.arcs, labels.turnOf(first))) {
                measureFromStart(atlas);
            } else if (goal.confirm(band, atlas.arcs, labels.turnOf(last))) {
                unpack(labels, first, last);
                return true;
            }
            misses++;
        }
        return false;
    }

    /** Takes in the turns that could be on a path of this length. */
    private void admit(HubLabels labels, float length) {
        float measured = admitted;
        for (int i = 0; i < start.count; i++) {
            if (start.bounds[i] > admitted && start.bounds[i] <= length) {
                labels.lower(toHubs, start.turns[i], start.departures[i], start.distances[i]);
                measured = -1;
            }
        }
        for (int i = 0; i < goal.count; i++) {
            if (goal.bounds[i] > measured && goal.bounds[i] <= length) {
                totals[i] = totalBy(labels, i);
            }
        }
        admitted = length;
    }

    private void measureFromStart(Atlas atlas) {
        if (toHubs.length < atlas.arcs.turns()) {
            toHubs = new long[atlas.arcs.turns()];
        }
        Arrays.fill(toHubs, 0, atlas.arcs.turns(), HubLabels.UNREACHED);
        for (int i = 0; i < start.count; i++) {
            if (start.bounds[i] <= admitted) {
                atlas.labels.lower(toHubs, start.turns[i], start.departures[i], start.distances[i]);
            }
        }
    }

    private long totalBy(HubLabels labels, int index) {
        return labels.distanceBy(toHubs, goal.turns[index], goal.departures[index], goal.distances[index]);
    }

    /** The place of the least, or -1 if all are out of reach. */
    private int leastTotal() {
        int best = -1;
        long least = HubLabels.UNREACHED;
        for (int i = 0; i < goal.count; i++) {
            if (totals[i] < least) {
                least = totals[i];
                best = i;
            }
        }
        return best;
    }

    /** Takes an entry at each end. The way to the hub is the way from its reverse, taken backwards. */
    private void unpack(HubLabels labels, int first, int last) {
        way.clear();
        labels.appendWayBack(first, way);
        way.pop();
        int beforeHub = way.size();
        for (int i = 0; i < beforeHub; i++) {
            way.set(i, Arcs.reverse(way.get(i)));
        }
        labels.appendWayBack(last, way);
        for (int low = beforeHub, high = way.size() - 1; low < high; low++, high--) {
            int kept = way.get(low);
            way.set(low, way.get(high));
            way.set(high, kept);
        }
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import java.util.Arrays;

/**
 * Looks up one path after another in an {@link Atlas}. It takes the best pair of turns that may be in sight of the two ends,
 * and only then checks that they are. For one thread.
 */
public final class Lookup {
    /** After so many turns that were not in sight after all, a search is quicker. */
    private static final int MOST_MISSES = 24;

    private final End start = new End();
    private final End goal = new End();
    private final Tangent tangent = new Tangent();
    private final IntList way = new IntList();
    private final Tracing tracing = new Tracing();
    private boolean isTaut;
    private long[] toHubs = {};
    /** For each of the goal's turns, at most the length of the way by it. */
    private long[] totals = {};

    /** A point, and the turns that have a tangent to it. */
    private final class End {
        final IntList turns = new IntList();
        /** From the middle of each turn, and a radius more, so that none is negative. */
        float[] distances = {};
        /** The mark at which each tangent leaves its turn. */
        int[] departures = {};

        double x;
        double y;
        private int lastInSight;

        void place(Atlas atlas, double atX, double atY) {
            x = atX;
            y = atY;
            lastInSight = Spread.NONE;
            turns.clear();
            int[] near = atlas.sightlines.turnsAt(atlas.sightlines.squares.at(x, y));
            if (distances.length < near.length) {
                distances = new float[2 * near.length];
                departures = new int[distances.length];
            }
            for (int turn : near) {
                turns.addTimes(turn, atlas.sightlines.sees(turn, x, y));
            }
            int kept = 0;
            for (int i = 0; i < turns.size(); i++) {
                int turn = turns.get(i);
                tangent.aimAtPoint(atlas.arcs, turn, x, y);
                double pastMiddle = tangent.pastMiddle(atlas.arcs, turn);
                turns.set(kept, turn);
                distances[kept] = (float) (atlas.arcs.discRadius() + pastMiddle + tangent.length);
                departures[kept] = Tangent.mark(atlas.arcs, pastMiddle);
                kept += tangent.touches(atlas.arcs, turn) ? 1 : 0;
            }
            turns.truncate(kept);
        }

        /** Checks one of its turns, and puts it out of reach if it is not in sight. */
        boolean confirm(Band band, Arcs arcs, int turn) {
            tangent.aimAtPoint(arcs, turn, x, y);
            if (turn == lastInSight
                    || band.isClear(x, y, tangent.touchX(arcs, turn), tangent.touchY(arcs, turn), arcs.discRadius())) {
                lastInSight = turn;
                return true;
            }
            for (int i = 0; i < turns.size(); i++) {
                distances[i] = turns.get(i) == turn ? HubLabels.FAR : distances[i];
            }
            return false;
        }
    }

    /**
     * Replaces the list's contents by a clear path, if the roadmap has an atlas that knows one.
     *
     * @return false if it cannot tell; there may be a way all the same
     */
    public boolean find(Roadmap on, double radius, double fromX, double fromY, double toX, double toY, PointList path) {
        Atlas atlas = on.atlas;
        Band band = on.band();
        if (atlas == null
                || !atlas.serves(radius)
                || !band.isFree(fromX, fromY, atlas.endRadius)
                || !band.isFree(toX, toY, atlas.endRadius)) {
            return false;
        }
        isTaut = true;
        if (band.isClear(fromX, fromY, toX, toY, Math.min(radius, atlas.arcs.discRadius()))) {
            path.clear();
            path.add(fromX, fromY);
            path.add(toX, toY);
            return true;
        }
        start.place(atlas, fromX, fromY);
        goal.place(atlas, toX, toY);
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
            if (tracing.trace(band, closer, way, start.x, start.y, goal.x, goal.y, path)
                    && tracing.isTaut()
                    && Tracing.isClear(band, closer, path)) {
                return true;
            }
        }
        boolean fits = tracing.trace(band, arcs, way, start.x, start.y, goal.x, goal.y, path);
        isTaut = tracing.isTaut() && !isNarrower;
        return fits;
    }

    private boolean findWay(Band band, Atlas atlas) {
        HubLabels labels = atlas.labels;
        measureFromStart(atlas);
        if (totals.length < goal.turns.size()) {
            totals = new long[goal.distances.length];
        }
        for (int i = 0; i < goal.turns.size(); i++) {
            totals[i] = totalBy(labels, i);
        }
        for (int misses = 0; misses < MOST_MISSES; ) {
            int best = leastTotal();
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

    private void measureFromStart(Atlas atlas) {
        if (toHubs.length < atlas.arcs.turns()) {
            toHubs = new long[atlas.arcs.turns()];
        }
        Arrays.fill(toHubs, 0, atlas.arcs.turns(), HubLabels.UNREACHED);
        for (int i = 0; i < start.turns.size(); i++) {
            atlas.labels.lower(toHubs, start.turns.get(i), start.departures[i], start.distances[i]);
        }
    }

    private long totalBy(HubLabels labels, int index) {
        return labels.distanceBy(toHubs, goal.turns.get(index), goal.departures[index], goal.distances[index]);
    }

    /** The place of the least, or -1 if all are out of reach. */
    private int leastTotal() {
        int best = -1;
        long least = HubLabels.UNREACHED;
        for (int i = 0; i < goal.turns.size(); i++) {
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

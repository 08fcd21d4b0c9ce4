package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import java.util.Arrays;

/**
 * The clear tangents between turns, as one-way edges. Each costs the way from the middle of one arc to the middle of the
 * next, so along a taut path the costs add up to its length, and along any other to more than that path needs. Every edge
 * has a twin between the reverse turns.
 */
final class TangentGraph {
    private static final int FIELDS = 5;
    private static final int LAST_MARK = Tangent.MARKS - 1;

    /** Where each turn's edges begin, and where the last one's end. */
    final int[] starts;

    final int[] targets;
    final float[] costs;
    /** The {@linkplain Tangent#mark marks} at which each leaves its first arc and arrives on its second. */
    final int[] departures;

    final int[] arrivals;

    private final Band band;
    private final Arcs arcs;
    private final Sightlines sightlines;
    private final Tangent tangent = new Tangent();
    /** For one of each pair of twins: its two ends, its cost's float bits, and its two marks. */
    private final IntList found = new IntList();

    TangentGraph(Band band, Arcs arcs, Sightlines sightlines, Allowance allowance) {
        this.band = band;
        this.arcs = arcs;
        this.sightlines = sightlines;
        int[] triedFor = new int[arcs.turns()];
        Arrays.fill(triedFor, -1);
        for (int turn = 0; turn < arcs.turns() && allowance.isLeft(); turn += 2) {
            allowance.spend(findTangentsTo(turn, triedFor));
            joinToNext(turn);
        }
        starts = new int[arcs.turns() + 1];
        targets = new int[2 * found.size() / FIELDS];
        departures = new int[targets.length];
        arrivals = new int[targets.length];
        costs = new float[targets.length];
        for (int at = 0; at < found.size(); at += FIELDS) {
            starts[found.get(at)]++;
            starts[Arcs.reverse(found.get(at + 1))]++;
        }
        for (int turn = 0; turn < arcs.turns(); turn++) {
            starts[turn + 1] += starts[turn];
        }
        for (int at = 0; at < found.size(); at += FIELDS) {
            int from = found.get(at);
            int to = found.get(at + 1);
            enter(from, to, found.get(at + 2), found.get(at + 3), found.get(at + 4));
            enter(
                    Arcs.reverse(to),
                    Arcs.reverse(from),
                    found.get(at + 2),
                    LAST_MARK - found.get(at + 4),
                    LAST_MARK - found.get(at + 3));
        }
    }

    int size() {
        return starts.length - 1;
    }

    /** The least mark at which an edge arrives on a turn; {@link Tangent#MARKS} if none does. */
    int firstArrival(int turn) {
        int first = Tangent.MARKS;
        for (int twin = starts[Arcs.reverse(turn)]; twin < starts[Arcs.reverse(turn) + 1]; twin++) {
            first = Math.min(first, LAST_MARK - departures[twin]);
        }
        return first;
    }

    private void enter(int from, int to, int costBits, int departure, int arrival) {
        targets[--starts[from]] = to;
        costs[starts[from]] = Float.intBitsToFloat(costBits);
        departures[starts[from]] = departure;
        arrivals[starts[from]] = arrival;
    }

    /** Tries those from earlier arcs to a counter-clockwise turn and to its reverse, and returns the work. */
    private long findTangentsTo(int turn, int[] triedFor) {
        Squares squares = sightlines.squares;
        double reach = 0.51 * Arcs.LONGEST * arcs.discRadius();
        double x = arcs.middleX(turn);
        double y = arcs.middleY(turn);
        long work = 0;
        for (int row = squares.row(y - reach); row <= squares.row(y + reach); row++) {
            for (int column = squares.column(x - reach); column <= squares.column(x + reach); column++) {
                int square = row * squares.columns + column;
                for (int at = sightlines.starts[square]; at < sightlines.starts[square + 1]; at++) {
                    int from = sightlines.turns[at];
                    if (from < turn
                            && triedFor[from] != turn
                            && band.floors()
                                    .mayWalk(
                                            arcs.floor(from),
                                            arcs.floor(turn),
                                            4 * reach
                                                    + Math.abs(arcs.middleX(from) - x)
                                                    + Math.abs(arcs.middleY(from) - y))) {
                        triedFor[from] = turn;
                        work += tryTangent(from, turn) + tryTangent(from, Arcs.reverse(turn));
                    }
                }
            }
        }
        return work;
    }

    private int tryTangent(int from, int to) {
        tangent.aimAtTurn(arcs, from, to);
        if (!tangent.touches(arcs, to) || !tangent.touches(arcs, from)) {
            return 2;
        }
        double fromX = tangent.touchX(arcs, from);
        double fromY = tangent.touchY(arcs, from);
        double toX = tangent.touchX(arcs, to);
        double toY = tangent.touchY(arcs, to);
        if (sightlines.maySee(from, toX, toY)
                && sightlines.maySee(Arcs.reverse(to), fromX, fromY)
                && band.joins(
                        arcs.floorAt(band.floors(), from, fromX, fromY),
                        fromX,
                        fromY,
                        arcs.floorAt(band.floors(), to, toX, toY),
                        toX,
                        toY,
                        arcs.discRadius())) {
            double leaves = tangent.pastMiddle(arcs, from);
            double arrives = tangent.pastMiddle(arcs, to);
            add(from, to, leaves + tangent.length - arrives, Tangent.mark(arcs, leaves), Tangent.mark(arcs, arrives));
        }
        return 50;
    }

    /** The arcs of one circle are numbered in a row, counter-clockwise. */
    private void joinToNext(int turn) {
        int next = turn + 2;
        if (next == arcs.turns() || !arcs.areOnOneCircle(turn, next)) {
            do {
                next -= 2;
            } while (next > 0 && arcs.areOnOneCircle(turn, next - 2));
        }
        if (arcs.leadsInto(turn, next)) {
            double sine = arcs.halfSine(turn);
            add(turn, next, 2 * arcs.radius(turn) * Tangent.arcsine(sine), LAST_MARK, 0);
        }
    }

    private void add(int from, int to, double cost, int departure, int arrival) {
        found.add(from);
        found.add(to);
        // Through a tight chicane the sum can be under 0, which no search could work with.
        found.add(Float.floatToRawIntBits((float) Math.max(cost, 1e-3 * arcs.discRadius())));
        found.add(departure);
        found.add(arrival);
    }
}

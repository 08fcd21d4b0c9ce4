package dev.sidestep.engine.coordinate;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import java.util.Arrays;

/**
 * Solves a {@link Puzzle} as LaCAM does (Okumura, 2023): depth first through the group's configurations, with {@link Pibt}
 * proposing each next one. Every return to a configuration forces some members' moves in a new way, until all ways have
 * been tried, so it finds a solution if there is one. It then looks for shortcuts for a while. It can stop at any time.
 */
final class ConfigurationSearch {
    /** Tries for shortcuts, for each step by which the solution is longer than it could be. */
    private static final int POLISH = 400;

    private static final int TRIES_A_RESTART = 30;

    private final Puzzle puzzle;
    private final int count;
    private final Pibt pibt;
    private final Configurations seen;
    private final IntList stack = new IntList();
    private final short[] waits;
    private final int[] order;
    private final long mostWork;

    private IntList solution = new IntList();
    private long polishUntil;
    private long tries;
    private long work;
    private boolean done;

    ConfigurationSearch(Puzzle puzzle, long mostWork) {
        this.puzzle = puzzle;
        this.mostWork = mostWork;
        count = puzzle.members.size();
        pibt = new Pibt(puzzle);
        seen = new Configurations(count);
        waits = new short[count];
        order = new int[count];
        short[] starts = new short[count];
        for (int i = 0; i < count; i++) {
            starts[i] = (short) puzzle.members.get(i).start();
        }
        stack.add(seen.add(starts, waits));
        if (isSolution(0)) {
            solution.add(0);
            done = true;
        }
    }

    long work() {
        return work;
    }

    boolean isDone() {
        return done;
    }

    boolean isSolved() {
        return !solution.isEmpty();
    }

    /** Whether it has shown that there is no solution. */
    boolean isExhausted() {
        return stack.isEmpty() && !isSolved();
    }

    /** For each step of the solution, from the start, the place of each member or {@link Pibt#GONE}. */
    short[][] steps() {
        return Arrays.stream(solution.toArray())
                .mapToObj(node -> Arrays.copyOfRange(seen.places(), count * node, count * (node + 1)))
                .toArray(short[][]::new);
    }

    /** Goes on until it is done, or has done this much work in all. */
    void advanceTo(long limit) {
        while (!done && work < limit) {
            work += 2L * count + 2;
            if (isSolved() && (stack.isEmpty() || tries % TRIES_A_RESTART == 0)) {
                stack.clear();
                stack.add(solution.get((int) (Mix.unit(1, tries) * solution.size())));
            }
            tries++;
            tryNext(stack.get(stack.size() - 1));
            if (isSolved() && (tries >= polishUntil || work >= mostWork)) {
                polish();
            }
            done |= work >= mostWork || isExhausted();
        }
    }

    private void tryNext(int node) {
        pibt.begin(seen.places(), count * node);
        sortByWait(node);
        long forced = seen.countVisit(node);
        // The nth visit forces the first few members: none, then each move of one, then of two, and so on.
        int depth = 0;
        for (long ways = 1; forced >= ways; ways *= pibt.moveCount(order[depth++])) {
            forced -= ways;
            if (depth == count) {
                stack.pop();
                return;
            }
        }
        boolean possible = true;
        for (int i = 0; i < depth && possible; forced /= pibt.moveCount(order[i++])) {
            possible = pibt.force(order[i], (int) (forced % pibt.moveCount(order[i])));
        }
        for (int i = 0; i < count && possible; i++) {
            possible = pibt.complete(order[i]);
        }
        if (possible) {
            reach(node);
        }
    }

    /** Those that have been longest from their ends go first, then those that started furthest. */
    private void sortByWait(int node) {
        for (int i = 0; i < count; i++) {
            order[i] = Math.min(Short.MAX_VALUE, seen.wait(node, i)) << 8 | count - 1 - i;
        }
        Arrays.sort(order);
        for (int low = 0, high = count - 1; low <= high; low++, high--) {
            int first = count - 1 - (order[high] & 0xff);
            order[high] = count - 1 - (order[low] & 0xff);
            order[low] = first;
        }
    }

    private void reach(int from) {
        for (int i = 0; i < count; i++) {
            waits[i] = (short) (stepsLeft(i, pibt.to[i]) == 0 ? 0 : Math.min(Short.MAX_VALUE, seen.wait(from, i) + 1));
        }
        int node = seen.add(pibt.to, waits);
        if (node == from) {
            return;
        }
        seen.link(from, node);
        if (goneCount(from) == goneCount(node)) {
            seen.link(node, from);
        }
        stack.add(node);
        if (!isSolved() && isSolution(node)) {
            polish();
        }
    }

    /** Takes the shortest way through all that has been seen, and goes on only while that gains. */
    private void polish() {
        IntList shorter = seen.shortestWay(this::isSolution);
        work += seen.linkCount() / 4;
        int least = 1;
        for (Puzzle.Member member : puzzle.members) {
            least = Math.max(least, 1 + member.stepsLeft()[member.start()]);
        }
        done = (isSolved() && shorter.size() >= solution.size()) || shorter.size() <= least + 2;
        solution = shorter;
        polishUntil = tries + (long) POLISH * Math.min(30, solution.size() - least);
    }

    private int stepsLeft(int member, int place) {
        return place == Pibt.GONE ? 0 : puzzle.members.get(member).stepsLeft()[place];
    }

    private boolean isSolution(int node) {
        for (int i = 0; i < count; i++) {
            if (stepsLeft(i, seen.places()[count * node + i]) > 0) {
                return false;
            }
        }
        return true;
    }

    private int goneCount(int node) {
        int gone = 0;
        for (int i = 0; i < count; i++) {
            gone += seen.places()[count * node + i] == Pibt.GONE ? 1 : 0;
        }
        return gone;
    }
}

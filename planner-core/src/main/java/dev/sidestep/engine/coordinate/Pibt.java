package dev.sidestep.engine.coordinate;

import dev.sidestep.geometry.Mix;
import java.util.Arrays;

/**
 * Makes one step of a {@link Puzzle} by priority inheritance with backtracking (Okumura et al., 2022), in which two that
 * must swap in a lane back up to a junction (Okumura, 2023). No members go round in a circle, so each step can be walked
 * one member after another.
 */
final class Pibt {
    static final short GONE = -1;
    private static final short UNDECIDED = -2;
    private static final int NOBODY = -1;
    private static final int JUNCTION = -1;
    private static final int DEAD_END = -2;
    private static final int CHOICES = Region.MOST_STEPS + 1;

    private final Region region;
    private final Puzzle.Member[] members;
    private final short[] from;
    /** The step that was last made. */
    final short[] to;

    private final int[] standing;
    private final int[] entering;
    /** For each member, its choices: a key in the high bits, and the place in the low. */
    private final int[] choices;

    private long draws;

    Pibt(Puzzle puzzle) {
        region = puzzle.region;
        members = puzzle.members.toArray(new Puzzle.Member[0]);
        from = new short[members.length];
        to = new short[members.length];
        standing = new int[region.size()];
        entering = new int[region.size()];
        choices = new int[CHOICES * members.length];
        Arrays.fill(standing, NOBODY);
        Arrays.fill(entering, NOBODY);
        Arrays.fill(from, GONE);
        Arrays.fill(to, GONE);
    }

    /** Starts a step from the places at {@code at}. Members that have reached their way out are gone after it. */
    void begin(short[] places, int at) {
        for (int i = 0; i < members.length; i++) {
            if (from[i] >= 0) {
                standing[from[i]] = NOBODY;
            }
            if (to[i] >= 0) {
                entering[to[i]] = NOBODY;
            }
        }
        for (int i = 0; i < members.length; i++) {
            short place = places[at + i];
            from[i] = place == GONE || (members[i].leaves() && members[i].stepsLeft()[place] == 0) ? GONE : place;
            to[i] = from[i] == GONE ? GONE : UNDECIDED;
            if (from[i] != GONE) {
                standing[place] = i;
            }
        }
    }

    /** How many moves {@link #force} takes for the member. */
    int moveCount(int member) {
        return from[member] == GONE ? 1 : region.degree(from[member]) + 1;
    }

    /** Fixes a member's move, and tells whether that is possible. */
    boolean force(int member, int move) {
        int here = from[member];
        if (here == GONE) {
            return true;
        }
        boolean stays = move == region.degree(here);
        return (stays || region.admits(here, move, members[member].radius()))
                && take(member, stays ? here : region.neighbour(here, move));
    }

    /** Has a member choose, unless it has, and tells whether the step is still possible. */
    boolean complete(int member) {
        return to[member] != UNDECIDED || choose(member);
    }

    private boolean take(int member, int place) {
        if (entering[place] != NOBODY) {
            return false;
        }
        for (int ahead = standing[place];
                place != from[member] && ahead != NOBODY && to[ahead] >= 0;
                ahead = standing[to[ahead]]) {
            if (to[ahead] == from[member]) {
                return false;
            }
        }
        entering[place] = member;
        to[member] = (short) place;
        return true;
    }

    private boolean choose(int member) {
        int here = from[member];
        int first = CHOICES * member;
        int count = listChoices(member, first);
        int partner = swapPartner(member, choices[first] & 0xffff);
        for (int i = 0; i < count; i++) {
            int place = choices[first + (partner == NOBODY ? i : count - 1 - i)] & 0xffff;
            if (!take(member, place)) {
                continue;
            }
            int occupant = standing[place];
            if (occupant != NOBODY && occupant != member && to[occupant] == UNDECIDED && !choose(occupant)) {
                to[member] = UNDECIDED;
                continue;
            }
            if (i == 0 && partner != NOBODY && to[partner] == UNDECIDED && mayStep(partner, here)) {
                take(partner, here);
            }
            return true;
        }
        // It stays, whoever wanted its place.
        entering[here] = member;
        to[member] = (short) here;
        return false;
    }

    /** Nearest its end first; among equals staying, then vacant places, then at random. */
    private int listChoices(int member, int first) {
        int here = from[member];
        short[] left = members[member].stepsLeft();
        int count = 0;
        choices[first + count++] = left[here] << 22 | here;
        for (int step = 0; step < region.degree(here); step++) {
            int place = region.neighbour(here, step);
            if (region.admits(here, step, members[member].radius())) {
                int tie = (standing[place] == NOBODY ? 16 : 32) + (int) (Mix.hash(0, draws++) & 15);
                choices[first + count++] = left[place] << 22 | tie << 16 | place;
            }
        }
        Arrays.sort(choices, first, first + count);
        return count;
    }

    private boolean mayStep(int member, int place) {
        for (int step = 0; step < region.degree(from[member]); step++) {
            if (region.neighbour(from[member], step) == place) {
                return region.admits(from[member], step, members[member].radius());
            }
        }
        return false;
    }

    /** The member that this one must lead back to a junction, or let pass, in place of going on to its best place. */
    private int swapPartner(int member, int best) {
        int here = from[member];
        if (best == here || !hasJunctionBehind(best, here)) {
            return NOBODY;
        }
        int ahead = standing[best];
        if (ahead != NOBODY && to[ahead] == UNDECIDED && mustSwap(member, ahead, here, best)) {
            return ahead;
        }
        for (int step = 0; step < region.degree(here); step++) {
            int behind = standing[region.neighbour(here, step)];
            if (behind != NOBODY && behind != ahead && mustSwap(behind, member, here, best)) {
                return behind;
            }
        }
        return NOBODY;
    }

    /** Whether pushing the other along the lane ends with it still on the wrong side. */
    private boolean mustSwap(int pusher, int other, int pusherAt, int otherAt) {
        short[] left = members[pusher].stepsLeft();
        while (left[otherAt] < left[pusherAt]) {
            int onward = onlyWayOn(pusherAt, otherAt);
            if (onward == JUNCTION) {
                return false;
            } else if (onward == DEAD_END) {
                break;
            }
            pusherAt = otherAt;
            otherAt = onward;
        }
        short[] othersLeft = members[other].stepsLeft();
        return othersLeft[pusherAt] < othersLeft[otherAt] && (left[pusherAt] == 0 || left[otherAt] < left[pusherAt]);
    }

    private boolean hasJunctionBehind(int ahead, int here) {
        for (int steps = 0; steps < region.size(); steps++) {
            int onward = onlyWayOn(ahead, here);
            if (onward < 0) {
                return onward == JUNCTION;
            }
            ahead = here;
            here = onward;
        }
        return false;
    }

    /** Where a lane leads on. A niche that holds a member at its end does not count as a way. */
    private int onlyWayOn(int previous, int place) {
        int onward = DEAD_END;
        for (int step = 0; step < region.degree(place); step++) {
            int next = region.neighbour(place, step);
            boolean taken = region.degree(next) == 1
                    && standing[next] != NOBODY
                    && members[standing[next]].stepsLeft()[next] == 0;
            if (next != previous && !taken) {
                if (onward != DEAD_END) {
                    return JUNCTION;
                }
                onward = next;
            }
        }
        return onward;
    }
}

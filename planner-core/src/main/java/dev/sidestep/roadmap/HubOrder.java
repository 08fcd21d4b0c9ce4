package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import java.util.Arrays;

/**
 * Chooses hubs from sampled trees of shortest ways: next is always the arc on most of those that pass no hub yet (Delling,
 * Goldberg, Pajor and Werneck, 2014).
 */
final class HubOrder {
    private static final int NONE = Spread.NONE;
    private static final int TAKEN = Integer.MIN_VALUE / 2;

    /** For each node of any tree: its arc, its parent, its first child, its next sibling, and the next node of that arc. */
    private final IntList arcOf = new IntList();

    private final IntList parents = new IntList();
    private final IntList children = new IntList();
    private final IntList siblings = new IntList();
    private final IntList others = new IntList();
    /** For each node, the ways through it that pass no hub yet. */
    private final IntList ways = new IntList();

    /** For each arc: the same over all trees, and its first node. */
    private final int[] totals;

    private final int[] firsts;
    /** For each turn, its node in the tree that is being grown. */
    private final int[] nodes;

    private final IntList stack = new IntList();
    private int draws;

    HubOrder(int turns) {
        totals = new int[turns / 2];
        firsts = new int[turns / 2];
        nodes = new int[turns];
        Arrays.fill(firsts, NONE);
    }

    /** A random turn that is no hub yet. */
    int drawRoot() {
        int turn;
        do {
            turn = (int) (Mix.unit(0, draws++) * nodes.length);
        } while (totals[turn >> 1] < 0);
        return turn;
    }

    /** Adds a tree, whose turns are listed with each after its parent. */
    void addTree(IntList turns, int[] parentTurns) {
        int root = ways.size();
        for (int i = 0; i < turns.size(); i++) {
            int turn = turns.get(i);
            int parent = i == 0 ? NONE : nodes[parentTurns[turn]];
            nodes[turn] = root + i;
            arcOf.add(turn >> 1);
            parents.add(parent);
            children.add(NONE);
            siblings.add(i == 0 ? NONE : children.get(parent));
            if (i > 0) {
                children.set(parent, root + i);
            }
            others.add(firsts[turn >> 1]);
            firsts[turn >> 1] = root + i;
            ways.add(1);
        }
        // The root is left out: that it is on all its own ways says nothing.
        ways.set(root, 0);
        for (int node = ways.size() - 1; node > root; node--) {
            totals[arcOf.get(node)] += ways.get(node);
            if (parents.get(node) != root) {
                ways.set(parents.get(node), ways.get(parents.get(node)) + ways.get(node));
            }
        }
    }

    /** Makes the best arc a hub, and returns it. */
    int takeBest() {
        int best = 0;
        for (int arc = 1; arc < totals.length; arc++) {
            if (totals[arc] > totals[best]) {
                best = arc;
            }
        }
        for (int node = firsts[best]; node != NONE; node = others.get(node)) {
            cover(node);
        }
        totals[best] = TAKEN;
        return best;
    }

    private void cover(int hub) {
        int covered = ways.get(hub);
        for (int node = parents.get(hub); covered > 0 && parents.get(node) != NONE; node = parents.get(node)) {
            uncount(node, covered);
        }
        for (stack.add(hub); !stack.isEmpty(); ) {
            int node = stack.pop();
            uncount(node, ways.get(node));
            for (int child = children.get(node); child != NONE; child = siblings.get(child)) {
                stack.add(child);
            }
            children.set(node, NONE);
        }
    }

    private void uncount(int node, int count) {
        ways.set(node, ways.get(node) - count);
        totals[arcOf.get(node)] -= count;
    }
}

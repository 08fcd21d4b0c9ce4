package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The nodes of a {@link BoxTree}. An item comes or goes at the cost of its depth, and a branch that grows lopsided is
 * built again by itself, so edits never wear the tree out.
 */
abstract class BoxHierarchy {
    static final int END = -1;

    private static final int FORK = -1;
    private static final int DEEPEST = 1000;
    /** In leaves. Building a larger branch again would be a spike of its own. */
    private static final int LARGEST_REBUILT = 4096;

    /** For each node: centre x, centre y, half width, half height. */
    double[] box = new double[8];

    /** For each node: its first child, or the complement of its item; then the node after its subtree. */
    int[] link = new int[4];

    int root = END;
    /** As {@link #box}, for each item. */
    double[] itemBox = new double[16];

    private int[] leafOf = new int[4];
    private int[] parent = new int[2];
    private int[] leaves = new int[2];
    /** The root is node 0, and children come in pairs after it. */
    private int nodes;

    private final IntList sparePairs = new IntList();

    final int item(int leaf) {
        return ~link[2 * leaf];
    }

    final int after(int node) {
        return link[2 * node + 1];
    }

    final void makeRoomFor(int item) {
        if (item >= leafOf.length) {
            leafOf = Arrays.copyOf(leafOf, 2 * item);
            itemBox = Arrays.copyOf(itemBox, 8 * item);
        }
    }

    /** Replaces the whole tree. */
    final void build(int[] items) {
        clear(items.length);
        if (items.length > 0) {
            link[1] = END;
            build(0, items, 0, items.length, 48);
        }
    }

    private void clear(int items) {
        nodes = 1;
        sparePairs.clear();
        root = items == 0 ? END : 0;
        reserveNodes(2 * items + items / 4);
    }

    private void reserveNodes(int count) {
        if (parent.length < count) {
            box = Arrays.copyOf(box, 4 * count);
            link = Arrays.copyOf(link, 2 * count);
            parent = Arrays.copyOf(parent, count);
            leaves = Arrays.copyOf(leaves, count);
        }
    }

    /** Below so many levels it halves by count, which bounds the depth. */
    private void build(int node, int[] items, int from, int to, int levels) {
        if (to - from == 1) {
            makeLeaf(node, items[from]);
            return;
        }
        int middle = levels < 0 ? from : partition(items, from, to);
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        int child = fork(node);
        build(child, items, from, middle, levels - 1);
        build(child + 1, items, middle, to, levels - 1);
        fit(node);
    }

    /** Gives the node two empty children, and returns the first. */
    private int fork(int node) {
        if (sparePairs.isEmpty()) {
            sparePairs.add(nodes);
            nodes += 2;
            reserveNodes(nodes > parent.length ? nodes + nodes / 2 : 0);
        }
        int child = sparePairs.pop();
        link[2 * node] = child;
        link[2 * child + 1] = child + 1;
        link[2 * child + 3] = after(node);
        parent[child] = node;
        parent[child + 1] = node;
        return child;
    }
    /** Splits at the middle of the wider axis, but first sets aside items that span most of the group. */
    private int partition(int[] items, int from, int to) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = maxX;
        for (int i = from; i < to; i++) {
            minX = Planar.least(minX, itemBox[4 * items[i]]);
            maxX = Planar.greatest(maxX, itemBox[4 * items[i]]);
            minY = Planar.least(minY, itemBox[4 * items[i] + 1]);
            maxY = Planar.greatest(maxY, itemBox[4 * items[i] + 1]);
        }
        int axis = maxX - minX >= maxY - minY ? 0 : 1;
        int small =
                to - from < 16 ? to : moveBelow(items, from, to, 2 + axis, 0.4 * Math.max(maxX - minX, maxY - minY));
        if (small < to && 4 * (to - small) < to - from) {
            return small;
        }
        return moveBelow(items, from, to, axis, axis == 0 ? (minX + maxX) / 2 : (minY + maxY) / 2);
    }

    private int moveBelow(int[] items, int from, int to, int field, double limit) {
        int end = from;
        for (int i = from; i < to; i++) {
            int item = items[i];
            if (itemBox[4 * item + field] < limit) {
                items[i] = items[end];
                items[end++] = item;
            }
        }
        return end;
    }

    final void insert(int item) {
        if (root == END) {
            build(new int[] {item});
            return;
        }
        int node = root;
        while (link[2 * node] >= 0) {
            int child = link[2 * node];
            node = growth(child, item) <= growth(child + 1, item) ? child : child + 1;
        }
        int old = item(node);
        int child = fork(node);
        makeLeaf(child, old);
        makeLeaf(child + 1, item);
        int lopsided = END;
        for (int height = 1; node != END; height++) {
            fit(node);
            lopsided = leaves[node] <= LARGEST_REBUILT && height > 3 * levelsFor(node) ? node : lopsided;
            node = node == root ? END : parent[node];
        }
        if (lopsided != END) {
            rebuild(lopsided);
        }
    }

    private int levelsFor(int node) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(leaves[node]);
    }

    private void rebuild(int branch) {
        IntList items = new IntList();
        for (int node = branch, end = after(branch); node != end; ) {
            if (link[2 * node] < 0) {
                items.add(item(node));
                node = after(node);
            } else {
                node = link[2 * node];
                sparePairs.add(node);
            }
        }
        build(branch, items.toArray(), 0, items.size(), levelsFor(branch));
        fitAbove(branch);
    }

    /** The item's sibling takes their parent's place. */
    final void takeOut(int item) {
        int leaf = leafOf[item];
        if (leaf == root) {
            root = END;
            return;
        }
        int node = parent[leaf];
        int pair = link[2 * node];
        int sibling = 2 * pair + 1 - leaf;
        sparePairs.add(pair);
        if (link[2 * sibling] < 0) {
            makeLeaf(node, item(sibling));
        } else {
            int child = link[2 * sibling];
            link[2 * node] = child;
            parent[child] = node;
            parent[child + 1] = node;
            for (int last = node; link[2 * last] >= 0; ) {
                last = link[2 * last] + 1;
                link[2 * last + 1] = after(node);
            }
            fit(node);
        }
        fitAbove(node);
    }

    private void fitAbove(int node) {
        for (; node != root; node = parent[node]) {
            fit(parent[node]);
        }
    }

    private double growth(int node, int item) {

        double sum = 0;
        for (int axis = 0; axis < 2; axis++) {
            double reach = Math.abs(itemBox[4 * item + axis] - box[4 * node + axis]) + itemBox[4 * item + 2 + axis];
            sum += Math.max(0, reach - box[4 * node + 2 + axis]) + 0.1 * reach;
        }
        return sum;
    }

    private void makeLeaf(int node, int item) {
        System.arraycopy(itemBox, 4 * item, box, 4 * node, 4);
        link[2 * node] = ~item;
        leaves[node] = 1;
        leafOf[item] = node;
    }

    /** A node's box depends on its children's alone, so the tree's shape is all that must be saved. */
    private void fit(int node) {
        int child = link[2 * node];
        int a = 4 * child;
        int b = a + 4;
        leaves[node] = leaves[child] + leaves[child + 1];
        store(
                box,
                node,
                Planar.least(box[a] - box[a + 2], box[b] - box[b + 2]),
                Planar.least(box[a + 1] - box[a + 3], box[b + 1] - box[b + 3]),
                Planar.greatest(box[a] + box[a + 2], box[b] + box[b + 2]),
                Planar.greatest(box[a + 1] + box[a + 3], box[b + 1] + box[b + 3]));
    }

    static void store(double[] boxes, int index, double minX, double minY, double maxX, double maxY) {
        // The slack covers the rounding of centres and half sizes.
        double slack = 1e-15 * (Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY));
        boxes[4 * index] = (minX + maxX) / 2;
        boxes[4 * index + 1] = (minY + maxY) / 2;
        boxes[4 * index + 2] = (maxX - minX) / 2 + slack;
        boxes[4 * index + 3] = (maxY - minY) / 2 + slack;
    }

    final void writeShape(Encoder out) {
        for (int node = root; node != END; node = link[2 * node] < 0 ? after(node) : link[2 * node]) {
            out.writeInt(link[2 * node] < 0 ? item(node) : FORK);
        }
    }

    /** Takes each item out of the set as it finds its leaf. */
    final void readShape(Decoder in, BitSet items) {
        clear(items.cardinality());
        if (root != END) {
            link[1] = END;
            read(root, 0, in, items);
        }
        in.require(items.isEmpty(), "an index has lost items");
    }

    private void read(int node, int depth, Decoder in, BitSet items) {
        int item = in.readInt(FORK, Integer.MAX_VALUE);
        in.require(item == FORK ? depth < DEEPEST : items.get(item), "an index does not match its shapes");
        if (item == FORK) {
            int child = fork(node);
            read(child, depth + 1, in, items);
            read(child + 1, depth + 1, in, items);
            fit(node);
        } else {
            items.clear(item);
            makeLeaf(node, item);
        }
    }
}

package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bounding-box hierarchy over numbered items, which may come and go. Each node knows the node
 * that follows its subtree, so a query needs no stack and any number of threads can read at once.
 */
public final class BoxTree {
    static final int END = -1;

    /** For each node: centre x, centre y, half width, half height. */
    double[] box = new double[8];

    /** For each node: its first child, or the complement of its item; then the node after its subtree. */
    int[] link = new int[4];

    int root = END;

    /** Grids over the same items, upright and turned; null where the items do not suit one. */
    @Nullable
    Cells cells;

    private @Nullable Cells turnedCells;

    private int nodes;
    private double[] itemBox = new double[16];
    private int[] leafOf = new int[4];
    private final BitSet live = new BitSet();
    private final IntList spare = new IntList();
    private final IntList pending = new IntList();
    private int issued;
    private int editsLeft;

    /** The edits since the last rebuild, from which a saved tree gets its exact shape back. */
    private final List<Edit> journal = new ArrayList<>();

    private record Edit(int item, boolean added, double[] box) {}

    /** Adds a box and returns its item number. Queries find it after {@link #commit}. */
    public int add(double minX, double minY, double maxX, double maxY) {
        int item = spare.isEmpty() ? issued++ : spare.pop();
        makeRoomFor(item);
        store(itemBox, item, minX, minY, maxX, maxY);
        live.set(item);
        pending.add(item);
        return item;
    }

    /** Removes an item that has been committed. */
    public void remove(int item) {
        takeOut(item);
        spare.add(item);
        editsLeft--;
    }

    private void takeOut(int item) {
        box[4 * leafOf[item] + 2] = Double.NEGATIVE_INFINITY;
        live.clear(item);
        note(item, false);
        if (editsLeft < 0) {
            cells = null;
        } else if (cells != null && turnedCells != null) {
            cells.remove(item, itemBox);
            turnedCells.remove(item, itemBox);
        }
    }

    private void note(int item, boolean added) {
        if (editsLeft >= 0) {
            journal.add(new Edit(item, added, Arrays.copyOfRange(itemBox, 4 * item, 4 * item + 4)));
        }
    }

    /** Writes what decides the order of answers and of future item numbers, but not the items' boxes. */
    public void write(Encoder out) {
        out.writeInt(issued);
        spare.write(out);
        out.writeInt(journal.size());
        for (Edit edit : journal) {
            out.writeInt(edit.item);
            out.writeBoolean(edit.added);
            out.writeDoubles(edit.box, 4);
        }
    }

    /** Has the next {@link #add}s, to a new tree, take these numbers. {@link #read} must follow them. */
    public void reserve(IntList numbers) {
        for (int i = numbers.size() - 1; i >= 0; i--) {
            spare.add(numbers.get(i));
        }
    }

    /** Takes the place of {@link #commit} once the saved items have been added again. */
    public void read(Decoder in) {
        issued = in.readInt();
        in.require(spare.isEmpty() && live.cardinality() == pending.size(), "an index does not match its shapes");
        spare.read(in, issued);
        BitSet numbers = (BitSet) live.clone();
        in.require(issued == pending.size() + spare.size(), "an index has lost items");
        for (int i = 0; i < spare.size(); i++) {
            numbers.set(spare.get(i));
        }
        in.require(numbers.cardinality() == issued && numbers.length() == issued, "an index has lost items");
        pending.clear();
        makeRoomFor(issued);
        Edit[] edits = new Edit[in.readCount(4 * Double.BYTES)];
        Arrays.setAll(edits, i -> new Edit(in.readInt(0, issued - 1), in.readBoolean(), in.readDoubles()));
        for (int i = edits.length - 1; i >= 0; i--) {
            in.require(live.get(edits[i].item) == edits[i].added && edits[i].box.length == 4, "an edit makes no sense");
            live.flip(edits[i].item);
            System.arraycopy(edits[i].box, 0, itemBox, 4 * edits[i].item, 4);
        }
        rebuild();
        editsLeft -= edits.length;
        in.require(editsLeft >= 0 && (edits.length == 0 || root != END), "an index has too many edits");
        for (Edit edit : edits) {
            System.arraycopy(edit.box, 0, itemBox, 4 * edit.item, 4);
            if (edit.added) {
                live.set(edit.item);
                insert(edit.item);
            } else {
                takeOut(edit.item);
            }
        }
    }

    private void makeRoomFor(int item) {
        if (item >= leafOf.length) {
            leafOf = Arrays.copyOf(leafOf, 2 * item);
            itemBox = Arrays.copyOf(itemBox, 8 * item);
        }
    }

    /** One more than the highest item number in use. */
    public int limit() {
        return issued;
    }

    public boolean has(int item) {
        return live.get(item);
    }

    public boolean isEmpty() {
        return issued == spare.size();
    }

    public void commit() {
        editsLeft -= pending.size();
        if (editsLeft < 0 || root == END) {
            rebuild();
        } else {
            for (int i = 0; i < pending.size(); i++) {
                insert(pending.get(i));
            }
        }
        pending.clear();
    }

    /** Replaces the list's contents by the items whose boxes meet the given one. */
    public void collect(double minX, double minY, double maxX, double maxY, IntList found) {
        found.clear();
        appendAround((minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2, found);
    }

    /** Adds to the list the items whose boxes meet the one with this centre and these half sizes. */
    void appendAround(double x, double y, double halfX, double halfY, IntList found) {
        Cells grid = cells;
        if (grid == null) {
            for (int leaf = next(root, x, y, halfX, halfY); leaf != END; leaf = next(after(leaf), x, y, halfX, halfY)) {
                found.add(item(leaf));
            }
            return;
        }
        double u = grid.u(x, y);
        double v = grid.v(x, y);
        int from = grid.column(u - halfX * grid.scale);
        int to = grid.column(u + halfX * grid.scale);
        // An item that is in several cells is taken from the first of them that the box covers.
        int excused = Cells.FIRST_ROW;
        for (int row = grid.row(v - halfY * grid.scale), last = grid.row(v + halfY * grid.scale); row <= last; row++) {
            int[] entries = grid.rows[row];
            int firstCellEnd = entries[from + 1];
            for (int at = entries[from], end = entries[to + 1]; at < end; at++) {
                int item = entries[at] >> Cells.FLAGS;
                int flags = entries[at] | excused | (at - firstCellEnd) >>> 31;
                int apart = Planar.negative(itemBox[4 * item + 2] + halfX - Math.abs(itemBox[4 * item] - x))
                        | Planar.negative(itemBox[4 * item + 3] + halfY - Math.abs(itemBox[4 * item + 1] - y));
                found.addTimes(item, flags & flags >> 1 & ~apart & 1);
            }
            excused = 0;
        }
    }

    /**
     * Replaces the list's contents by the items whose boxes come within {@code reach} of the segment
     * ab, some of them more than once, and some others.
     */
    public void collectRoughly(double ax, double ay, double bx, double by, double reach, IntList found) {
        found.clear();
        Cells grid = cellsAlong(bx - ax, by - ay);
        if (grid == null) {
            double hx = (bx - ax) / 2;
            double hy = (by - ay) / 2;
            double half = Planar.length(hx, hy);
            for (int leaf = root; ; leaf = after(leaf)) {
                leaf = nextAlong(leaf, ax + hx, ay + hy, hx, hy, reach, half);
                if (leaf == END) {
                    return;
                }
                found.add(item(leaf));
            }
        }
        double u = grid.u(ax, ay);
        double v = grid.v(ax, ay);
        double du = grid.u(bx, by) - u;
        double dv = grid.v(bx, by) - v;
        double pad = reach * grid.scale + Cells.SLACK;
        double slope = Cells.slope(du, dv);
        double spread = Cells.spread(du, dv, pad);
        int least = grid.column(u + (du - Math.abs(du)) / 2 - pad);
        int most = grid.column(u + (du + Math.abs(du)) / 2 + pad);
        int last = grid.row(v + (dv + Math.abs(dv)) / 2 + pad);
        for (int row = grid.row(v + (dv - Math.abs(dv)) / 2 - pad); row <= last; row++) {
            long run = grid.run(row, u + (row + 0.5 - v) * slope, spread, least, most);
            int[] entries = grid.rows[row];
            for (int at = (int) (run >> 32); at < (int) run; at++) {
                found.add(entries[at] >> Cells.FLAGS);
            }
        }
    }

    /** The first leaf, from {@code node} on, that meets a box given by its centre and half sizes. */
    int next(int node, double x, double y, double halfX, double halfY) {
        double[] boxes = box;
        int[] links = link;
        while (node != END) {
            int at = 4 * node;
            if (Math.abs(boxes[at] - x) > boxes[at + 2] + halfX
                    || Math.abs(boxes[at + 1] - y) > boxes[at + 3] + halfY) {
                node = links[2 * node + 1];
            } else if (links[2 * node] < 0) {
                break;
            } else {
                node = links[2 * node];
            }
        }
        return node;
    }

    /** As {@link #next}, for what lies within {@code pad} of the segment from (x, y) - h to (x, y) + h. */
    int nextAlong(int node, double x, double y, double hx, double hy, double pad, double halfLength) {
        double[] boxes = box;
        int[] links = link;
        double spanX = Math.abs(hx);
        double spanY = Math.abs(hy);
        while (node != END) {
            int at = 4 * node;
            double dx = boxes[at] - x;
            double dy = boxes[at + 1] - y;
            double halfX = boxes[at + 2];
            double halfY = boxes[at + 3];
            if (Math.abs(dx) > halfX + spanX + pad
                    || Math.abs(dy) > halfY + spanY + pad
                    || Math.abs(hx * dy - hy * dx) > spanX * halfY + spanY * halfX + pad * halfLength) {
                node = links[2 * node + 1];
            } else if (links[2 * node] < 0) {
                break;
            } else {
                node = links[2 * node];
            }
        }
        return node;
    }

    int item(int leaf) {
        return ~link[2 * leaf];
    }

    int after(int node) {
        return link[2 * node + 1];
    }

    double squaredDistance(int node, double x, double y) {
        double dx = Planar.greatest(0, Math.abs(box[4 * node] - x) - box[4 * node + 2]);
        double dy = Planar.greatest(0, Math.abs(box[4 * node + 1] - y) - box[4 * node + 3]);
        return dx * dx + dy * dy;
    }

    /** Whether the test, which must fail outside an item's box, holds for any item at the point. */
    public boolean anyAt(double x, double y, long argument, PointTest test) {
        Cells grid = cells;
        if (grid != null) {
            int[] entries = grid.rows[grid.row(grid.v(x, y))];
            int column = grid.column(grid.u(x, y));
            for (int at = entries[column]; at < entries[column + 1]; at++) {
                if (test.holds(entries[at] >> Cells.FLAGS, x, y, argument)) {
                    return true;
                }
            }
            return false;
        }
        for (int leaf = next(root, x, y, 0, 0); leaf != END; leaf = next(after(leaf), x, y, 0, 0)) {
            if (test.holds(item(leaf), x, y, argument)) {
                return true;
            }
        }
        return false;
    }

    /** Takes all it needs as arguments, so that one instance serves every query. */
    public interface PointTest {
        boolean holds(int item, double x, double y, long argument);
    }

    private void rebuild() {
        int[] items = new int[live.cardinality()];
        journal.clear();
        for (int i = 0, item = live.nextSetBit(0); item >= 0; item = live.nextSetBit(item + 1)) {
            items[i++] = item;
        }
        editsLeft = 16 + Math.min(items.length / 4, 2048);
        int most = 2 * (items.length + editsLeft);
        if (link.length < 2 * most) {
            link = new int[2 * most];
            box = new double[4 * most];
        }
        nodes = 1;
        root = items.length == 0 ? END : 0;
        cells = null;
        if (root != END) {
            build(root, END, items, 0, items.length, 0);
            double[] extent = {box[0] - box[2], box[1] - box[3], 2 * box[2], 2 * box[3]};
            Cells upright = new Cells(extent, items.length, false);
            turnedCells = new Cells(extent, items.length, true);
            cells = upright.fill(items, itemBox) && turnedCells.fill(items, itemBox) ? upright : null;
        }
    }

    /** The grid in which a segment with this direction crosses fewer rows, if there are grids. */
    @Nullable
    Cells cellsAlong(double dx, double dy) {
        return cells == null || Math.abs(dx) >= Math.abs(dy) ? cells : turnedCells;
    }

    private void build(int node, int next, int[] items, int from, int to, int depth) {
        if (to - from == 1) {
            makeLeaf(node, next, items[from]);
            return;
        }
        int middle = depth > 48 ? from : partition(items, from, to);
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        int child = nodes;
        nodes += 2;
        link[2 * node] = child;
        link[2 * node + 1] = next;
        build(child, child + 1, items, from, middle, depth + 1);
        build(child + 1, next, items, middle, to, depth + 1);
        System.arraycopy(box, 4 * child, box, 4 * node, 4);
        enclose(node, box, child + 1);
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

    private void insert(int item) {
        note(item, true);
        if (cells != null
                && turnedCells != null
                && !(cells.insert(item, itemBox) && turnedCells.insert(item, itemBox))) {
            cells = null;
        }
        int node = root;
        while (link[2 * node] >= 0) {
            enclose(node, itemBox, item);
            int child = link[2 * node];
            node = growth(child, item) <= growth(child + 1, item) ? child : child + 1;
        }
        if (box[4 * node + 2] < 0) {
            makeLeaf(node, after(node), item);
            return;
        }
        int child = nodes;
        nodes += 2;
        makeLeaf(child, child + 1, item(node));
        makeLeaf(child + 1, after(node), item);
        link[2 * node] = child;
        enclose(node, itemBox, item);
    }

    private double growth(int node, int item) {
        if (box[4 * node + 2] < 0) {
            return 0;
        }
        double sum = 0;
        for (int axis = 0; axis < 2; axis++) {
            double reach = Math.abs(itemBox[4 * item + axis] - box[4 * node + axis]) + itemBox[4 * item + 2 + axis];
            sum += Math.max(0, reach - box[4 * node + 2 + axis]) + 0.1 * reach;
        }
        return sum;
    }

    private void makeLeaf(int node, int next, int item) {
        System.arraycopy(itemBox, 4 * item, box, 4 * node, 4);
        link[2 * node] = ~item;
        link[2 * node + 1] = next;
        leafOf[item] = node;
    }

    private void enclose(int node, double[] source, int index) {
        int a = 4 * node;
        int b = 4 * index;
        store(
                box,
                node,
                Math.min(box[a] - box[a + 2], source[b] - source[b + 2]),
                Math.min(box[a + 1] - box[a + 3], source[b + 1] - source[b + 3]),
                Math.max(box[a] + box[a + 2], source[b] + source[b + 2]),
                Math.max(box[a + 1] + box[a + 3], source[b + 1] + source[b + 3]));
    }

    private static void store(double[] boxes, int index, double minX, double minY, double maxX, double maxY) {
        // The slack covers the rounding of centres and half sizes.
        double slack = 1e-15 * (Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY));
        boxes[4 * index] = (minX + maxX) / 2;
        boxes[4 * index + 1] = (minY + maxY) / 2;
        boxes[4 * index + 2] = (maxX - minX) / 2 + slack;
        boxes[4 * index + 3] = (maxY - minY) / 2 + slack;
    }
}

package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A bounding-box hierarchy over numbered items, which may come and go. Each node knows the node
 * that follows its subtree, so a query needs no stack and any number of threads can read at once.
 */
public final class BoxTree extends BoxHierarchy {
    /** So few items more or less are not worth building again for. */
    private static final int SLACK = 16;

    /** Grids over the same items, upright and turned; null where the items do not suit one. */
    @Nullable
    Cells cells;

    private @Nullable Cells turnedCells;

    private final BitSet live = new BitSet();
    private final IntList spare = new IntList();
    private final IntList pending = new IntList();
    private int issued;

    /** How many items there were at the last build, and the box round them: least x and y, width and height. */
    private int builtFor;

    private double[] extent = new double[4];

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
        live.clear(item);
        spare.add(item);
        if (cells != null && turnedCells != null) {
            cells.remove(item, itemBox);
            turnedCells.remove(item, itemBox);
        }
    }

    /** Writes what decides the order of answers and of future item numbers, but not the items' boxes. */
    public void write(Encoder out) {
        out.writeInt(issued);
        spare.write(out);
        writeShape(out);
        out.writeInt(builtFor);
        out.writeDoubles(extent, 4);
        out.writeBoolean(cells != null);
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
        readShape(in, (BitSet) live.clone());
        builtFor = in.readInt(0, 4 * size() + SLACK);
        extent = in.readDoubles();
        in.require(
                extent.length == 4
                        && extent[2] >= 0
                        && extent[3] >= 0
                        && Double.isFinite(Arrays.stream(extent).sum()),
                "an index has no size");
        if (in.readBoolean()) {
            in.require(fillCells(live.stream().toArray(), false), "an index has too many entries");
        }
    }

    private int size() {
        return issued - spare.size();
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
        if (size() > 2 * builtFor + SLACK
                || 4 * size() + SLACK < builtFor
                || pending.size() > builtFor / 4 + SLACK
                || builtFor == 0
                || isEmpty()) {
            rebuild();
        } else {
            for (int i = 0; i < pending.size(); i++) {
                int item = pending.get(i);
                insert(item);
                if (cells != null
                        && turnedCells != null
                        && !(cells.insert(item, itemBox) && turnedCells.insert(item, itemBox))) {
                    cells = null;
                }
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
        int[] items = live.stream().toArray();
        builtFor = items.length;
        cells = null;
        if (items.length > 0) {
            build(items.clone());
            extent = new double[] {box[0] - box[2], box[1] - box[3], 2 * box[2], 2 * box[3]};
            fillCells(items, true);
        }
    }

    private boolean fillCells(int[] items, boolean onlyIfEven) {
        Cells upright = new Cells(extent, builtFor, false);
        turnedCells = new Cells(extent, builtFor, true);
        cells = upright.fill(items, itemBox, onlyIfEven) && turnedCells.fill(items, itemBox, onlyIfEven)
                ? upright
                : null;
        return cells != null;
    }

    /** The grid in which a segment with this direction crosses fewer rows, if there are grids. */
    @Nullable
    Cells cellsAlong(double dx, double dy) {
        return cells == null || Math.abs(dx) >= Math.abs(dy) ? cells : turnedCells;
    }
}

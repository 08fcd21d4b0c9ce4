package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.BitSet;

/** A quadtree of numbered points, which may come and go, that yields them nearest first. */
public final class PointTree {
    private static final int BUCKET = 12;
    private static final int DEEPEST = 44;
    private static final int END = -1;

    /** For each cell: centre x, centre y and half size. */
    private double[] cells = new double[3 * 64];

    /** For each cell, the first of its four children; 0 for a leaf. */
    private int[] children = new int[64];

    private int[] first = new int[64];
    private int[] count = new int[64];
    private int cellCount;
    private double[] xy = new double[128];
    private int[] next = new int[64];

    public PointTree(double centreX, double centreY, double halfSize) {
        newCell(centreX, centreY, halfSize);
    }

    public double x(int point) {
        return xy[2 * point];
    }

    public double y(int point) {
        return xy[2 * point + 1];
    }

    public void add(int point, double x, double y) {
        locate(point, x, y);
        int cell = 0;
        int depth = 0;
        for (; children[cell] != 0; depth++) {
            cell = childAt(cell, point);
        }
        put(cell, point);
        if (count[cell] > BUCKET && depth < DEEPEST) {
            split(cell);
        }
    }

    private void locate(int point, double x, double y) {
        if (point >= next.length) {
            next = Arrays.copyOf(next, 2 * point);
            xy = Arrays.copyOf(xy, 4 * point);
        }
        xy[2 * point] = x;
        xy[2 * point + 1] = y;
    }

    public void remove(int point) {
        int cell = leafAt(point);
        count[cell]--;
        if (first[cell] == point) {
            first[cell] = next[point];
            return;
        }
        int before = first[cell];
        while (next[before] != point) {
            before = next[before];
        }
        next[before] = next[point];
    }

    /** Replaces the list's contents by the points within {@code reach} of the segment ab. */
    public void collect(double ax, double ay, double bx, double by, double reach, IntList found) {
        found.clear();
        collect(0, ax, ay, bx - ax, by - ay, reach, found);
    }

    private void collect(int cell, double x, double y, double dx, double dy, double reach, IntList found) {
        double range = reach + 1.4143 * cells[3 * cell + 2];
        if (Planar.offsetSquared(cells[3 * cell] - x, cells[3 * cell + 1] - y, dx, dy) > range * range) {
            return;
        }
        if (children[cell] != 0) {
            for (int child = 0; child < 4; child++) {
                collect(children[cell] + child, x, y, dx, dy, reach, found);
            }
        }
        for (int point = first[cell]; point != END; point = next[point]) {
            if (Planar.offsetSquared(x(point) - x, y(point) - y, dx, dy) <= reach * reach) {
                found.add(point);
            }
        }
    }

    private int leafAt(int point) {
        int cell = 0;
        while (children[cell] != 0) {
            cell = childAt(cell, point);
        }
        return cell;
    }

    private int childAt(int cell, int point) {
        return children[cell] + (x(point) < cells[3 * cell] ? 0 : 1) + (y(point) < cells[3 * cell + 1] ? 0 : 2);
    }

    private void put(int cell, int point) {
        next[point] = first[cell];
        first[cell] = point;
        count[cell]++;
    }

    private void split(int cell) {
        double half = cells[3 * cell + 2] / 2;
        int firstChild = cellCount;
        for (int child = 0; child < 4; child++) {
            newCell(
                    cells[3 * cell] + ((child & 1) == 0 ? -half : half),
                    cells[3 * cell + 1] + (child < 2 ? -half : half),
                    half);
        }
        children[cell] = firstChild;
        while (first[cell] != END) {
            int point = first[cell];
            first[cell] = next[point];
            put(childAt(cell, point), point);
        }
    }

    private void newCell(double x, double y, double half) {
        if (cellCount == first.length) {
            cells = Arrays.copyOf(cells, 6 * cellCount);
            children = Arrays.copyOf(children, 2 * cellCount);
            first = Arrays.copyOf(first, 2 * cellCount);
            count = Arrays.copyOf(count, 2 * cellCount);
        }
        cells[3 * cellCount] = x;
        cells[3 * cellCount + 1] = y;
        cells[3 * cellCount + 2] = half;
        first[cellCount++] = END;
    }

    /** Writes the points and the cells that hold them, on which the order of answers depends. */
    public void write(Encoder out) {
        write(0, out);
    }

    private void write(int cell, Encoder out) {
        out.writeBoolean(children[cell] != 0);
        if (children[cell] != 0) {
            for (int child = 0; child < 4; child++) {
                write(children[cell] + child, out);
            }
            return;
        }
        out.writeInt(count[cell]);
        for (int point = first[cell]; point != END; point = next[point]) {
            out.writeInt(point);
            out.writeDouble(x(point));
            out.writeDouble(y(point));
        }
    }

    /** Fills a new tree, of the same place and size as the saved one, and returns the points: all under {@code limit}. */
    public BitSet read(Decoder in, int limit) {
        BitSet points = new BitSet();
        read(0, 0, in, limit, points);
        return points;
    }

    private void read(int cell, int depth, Decoder in, int limit, BitSet points) {
        if (in.readBoolean()) {
            in.require(depth < DEEPEST, "an index is too deep");
            split(cell);
            count[cell] = BUCKET + 1;
            for (int child = 0; child < 4; child++) {
                read(children[cell] + child, depth + 1, in, limit, points);
            }
            return;
        }
        IntList held = new IntList();
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            int point = in.readInt(0, limit - 1);
            locate(point, in.readFinite(), in.readFinite());
            in.require(!points.get(point) && leafAt(point) == cell, "a point is out of place in its index");
            points.set(point);
            held.add(point);
        }
        while (!held.isEmpty()) {
            put(cell, held.pop());
        }
    }

    /** One thread's walk through a tree's points, nearest first. */
    public static final class Walk {
        private final MinHeap queue = new MinHeap();
        private double x;
        private double y;

        public void start(double fromX, double fromY) {
            x = fromX;
            y = fromY;
            queue.clear();
            queue.add(0, ~0);
        }

        /** The next point, or a negative number when there is none. */
        public int next(PointTree tree) {
            while (!queue.isEmpty()) {
                int entry = queue.pop();
                if (entry >= 0) {
                    return entry;
                }
                open(tree, ~entry);
            }
            return END;
        }

        private void open(PointTree tree, int cell) {
            for (int point = tree.first[cell]; point != END; point = tree.next[point]) {
                double dx = tree.x(point) - x;
                double dy = tree.y(point) - y;
                queue.add(dx * dx + dy * dy, point);
            }
            int firstChild = tree.children[cell];
            for (int child = firstChild; firstChild != 0 && child < firstChild + 4; child++) {
                if (tree.count[child] > 0) {
                    double half = tree.cells[3 * child + 2];
                    double dx = Planar.greatest(0, Math.abs(tree.cells[3 * child] - x) - half);
                    double dy = Planar.greatest(0, Math.abs(tree.cells[3 * child + 1] - y) - half);
                    queue.add(dx * dx + dy * dy, ~child);
                }
            }
        }
    }
}

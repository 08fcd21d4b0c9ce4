package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.BitSet;

/** A quadtree of numbered points, which may come and go, within a square. */
public final class PointTree {
    private static final int BUCKET = 32;
    private static final int DEEPEST = 44;
    private static final int[] NO_POINTS = {};

    /** For each cell: centre x, centre y and half size. */
    private double[] cells = new double[3 * 16];

    /** For each cell, the first of its four children; 0 for a leaf. */
    private int[] children = new int[16];

    private int[] count = new int[16];
    private int[][] buckets = new int[16][];
    private int cellCount;
    private double[] xy = new double[128];

    public PointTree(double centreX, double centreY, double halfSize) {
        newCell(centreX, centreY, halfSize);
    }

    public int size() {
        return count[0];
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
            count[cell]++;
            cell = childAt(cell, x, y);
        }
        put(cell, point);
        if (count[cell] >= BUCKET && depth < DEEPEST) {
            split(cell);
        }
    }

    private void locate(int point, double x, double y) {
        if (2 * point >= xy.length) {
            xy = Arrays.copyOf(xy, 4 * point);
        }
        xy[2 * point] = x;
        xy[2 * point + 1] = y;
    }

    public void remove(int point) {
        int cell = 0;
        while (children[cell] != 0) {
            count[cell]--;
            cell = childAt(cell, x(point), y(point));
        }
        int at = 0;
        while (buckets[cell][at] != point) {
            at++;
        }
        buckets[cell][at] = buckets[cell][--count[cell]];
    }

    /** Replaces the list's contents by the points within {@code reach} of the segment ab. */
    public void collect(double ax, double ay, double bx, double by, double reach, IntList found) {
        found.clear();
        double hx = (bx - ax) / 2;
        double hy = (by - ay) / 2;
        collect(0, ax + hx, ay + hy, hx, hy, reach, reach * Planar.length(hx, hy), found);
    }

    private void collect(int cell, double x, double y, double hx, double hy, double reach, double area, IntList found) {
        if (children[cell] == 0) {
            int[] bucket = buckets[cell];
            for (int i = 0; i < count[cell]; i++) {
                double dx = x(bucket[i]) - x;
                double dy = y(bucket[i]) - y;
                if (Math.abs(hx * dy - hy * dx) <= area
                        && Planar.offsetSquared(dx + hx, dy + hy, 2 * hx, 2 * hy) <= reach * reach) {
                    found.add(bucket[i]);
                }
            }
            return;
        }
        double half = cells[3 * cell + 2] / 2;
        double across = area + 1.001 * half * (Math.abs(hx) + Math.abs(hy));
        for (int met = quartersMet(cell, x, y, Math.abs(hx) + reach, Math.abs(hy) + reach); met != 0; met &= met - 1) {
            int child = children[cell] + Integer.numberOfTrailingZeros(met);
            if (Math.abs(hx * (cells[3 * child + 1] - y) - hy * (cells[3 * child] - x)) <= across) {
                collect(child, x, y, hx, hy, reach, area, found);
            }
        }
    }

    /** A bit for each child that a box meets, worked out from sign bits, since no branch here could be predicted. */
    private int quartersMet(int cell, double x, double y, double halfX, double halfY) {
        double dx = x - cells[3 * cell];
        double dy = y - cells[3 * cell + 1];
        int columns = Planar.negative(dx - halfX) | (1 - Planar.negative(dx + halfX)) << 1;
        return columns * (Planar.negative(dy - halfY) | (1 - Planar.negative(dy + halfY)) << 2);
    }

    /** A guess, from the density round a place, at the radius of a disc that holds so many points. */
    double reachFor(double x, double y, int wanted) {
        int cell = 0;
        while (children[cell] != 0 && count[childAt(cell, x, y)] > BUCKET / 4) {
            cell = childAt(cell, x, y);
        }
        return 2 * cells[3 * cell + 2] * Math.sqrt(wanted / (Math.PI * Math.max(1, count[cell])));
    }

    void gather(Nearby nearby) {
        gather(0, nearby);
    }

    private void gather(int cell, Nearby nearby) {
        if (children[cell] != 0) {
            int met = quartersMet(cell, nearby.x, nearby.y, nearby.reach, nearby.reach);
            for (; met != 0 && nearby.size <= Nearby.MOST; met &= met - 1) {
                gather(children[cell] + Integer.numberOfTrailingZeros(met), nearby);
            }
            return;
        }
        int[] bucket = buckets[cell];
        nearby.makeRoom(count[cell]);
        int[] points = nearby.points;
        double[] offsets = nearby.offsets;
        double square = nearby.reach * nearby.reach;
        int size = nearby.size;
        for (int i = 0, end = count[cell]; i < end; i++) {
            double dx = x(bucket[i]) - nearby.x;
            double dy = y(bucket[i]) - nearby.y;
            points[size] = bucket[i];
            offsets[2 * size] = dx;
            offsets[2 * size + 1] = dy;
            size += Planar.negative(dx * dx + dy * dy - square);
        }
        nearby.size = size;
    }

    private int childAt(int cell, double x, double y) {
        return children[cell] + 3 - Planar.negative(x - cells[3 * cell]) - 2 * Planar.negative(y - cells[3 * cell + 1]);
    }

    private void put(int cell, int point) {
        if (count[cell] == buckets[cell].length) {
            buckets[cell] = Arrays.copyOf(buckets[cell], Math.max(BUCKET, 2 * count[cell]));
        }
        buckets[cell][count[cell]++] = point;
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
        for (int i = 0; i < count[cell]; i++) {
            int point = buckets[cell][i];
            put(childAt(cell, x(point), y(point)), point);
        }
        buckets[cell] = NO_POINTS;
    }

    private void newCell(double x, double y, double half) {
        if (cellCount == count.length) {
            cells = Arrays.copyOf(cells, 6 * cellCount);
            children = Arrays.copyOf(children, 2 * cellCount);
            buckets = Arrays.copyOf(buckets, 2 * cellCount);
            count = Arrays.copyOf(count, 2 * cellCount);
        }
        cells[3 * cellCount] = x;
        cells[3 * cellCount + 1] = y;
        cells[3 * cellCount + 2] = half;
        buckets[cellCount++] = NO_POINTS;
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
        for (int i = 0; i < count[cell]; i++) {
            out.writeInt(buckets[cell][i]);
            out.writeDouble(x(buckets[cell][i]));
            out.writeDouble(y(buckets[cell][i]));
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
            for (int child = children[cell]; child < children[cell] + 4; child++) {
                read(child, depth + 1, in, limit, points);
                count[cell] += count[child];
            }
            return;
        }
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            int point = in.readInt(0, limit - 1);
            locate(point, in.readFinite(), in.readFinite());
            in.require(!points.get(point) && leafOf(point) == cell, "a point is out of place in its index");
            points.set(point);
            put(cell, point);
        }
    }

    private int leafOf(int point) {
        int cell = 0;
        while (children[cell] != 0) {
            cell = childAt(cell, x(point), y(point));
        }
        return cell;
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
            return -1;
        }

        private void open(PointTree tree, int cell) {
            int firstChild = tree.children[cell];
            for (int i = 0; firstChild == 0 && i < tree.count[cell]; i++) {
                int point = tree.buckets[cell][i];
                double dx = tree.x(point) - x;
                double dy = tree.y(point) - y;
                queue.add(dx * dx + dy * dy, point);
            }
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

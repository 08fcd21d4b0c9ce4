package dev.sidestep.geometry;

import java.util.Arrays;

/** Capsules that come and go, in a tree of boxes. */
public final class CapsuleIndex implements Capsules {

    private static final int STRIDE = 5;

    private final BoxTree tree = new BoxTree();
    private double[] data = new double[8 * STRIDE];
    private long[] masks = new long[8];

    /** Hands a capsule to a receiver that this package does not know, with no adapter to allocate. */
    public interface Courier<T> {
        void deliver(T receiver, double ax, double ay, double bx, double by, double radius);
    }

    public int add(double ax, double ay, double bx, double by, double radius, long teams) {
        int id = tree.add(
                Math.min(ax, bx) - radius,
                Math.min(ay, by) - radius,
                Math.max(ax, bx) + radius,
                Math.max(ay, by) + radius);
        if (id >= masks.length) {
            masks = Arrays.copyOf(masks, 2 * id);
            data = Arrays.copyOf(data, 2 * id * STRIDE);
        }
        data[STRIDE * id] = ax;
        data[STRIDE * id + 1] = ay;
        data[STRIDE * id + 2] = bx;
        data[STRIDE * id + 3] = by;
        data[STRIDE * id + 4] = radius;
        masks[id] = teams;
        return id;
    }

    public void remove(int id) {
        tree.remove(id);
    }

    /** Makes added capsules visible to queries. */
    public void commit() {
        tree.commit();
    }

    /** The index, for saving and restoring it. */
    public BoxTree index() {
        return tree;
    }

    @Override
    public double ax(int id) {
        return data[STRIDE * id];
    }

    @Override
    public double ay(int id) {
        return data[STRIDE * id + 1];
    }

    @Override
    public double bx(int id) {
        return data[STRIDE * id + 2];
    }

    @Override
    public double by(int id) {
        return data[STRIDE * id + 3];
    }

    @Override
    public double radius(int id) {
        return data[STRIDE * id + 4];
    }

    @Override
    public double distance(int id, double x, double y) {
        return Planar.pointToSegment(x, y, ax(id), ay(id), bx(id), by(id)) - radius(id);
    }

    @Override
    public double away(int id, double x, double y, double[] out, int at) {
        double px = x - ax(id);
        double py = y - ay(id);
        double dx = bx(id) - ax(id);
        double dy = by(id) - ay(id);
        double share = Planar.nearestShare(px, py, dx, dy);
        px -= share * dx;
        py -= share * dy;
        double length = Planar.length(px, py);
        if (length > 0) {
            double inverse = 1 / length;
            out[at] = px * inverse;
            out[at + 1] = py * inverse;
        } else {
            double span = Planar.length(dx, dy);
            out[at] = span > 0 ? dy / span : 1;
            out[at + 1] = span > 0 ? -dx / span : 0;
        }
        return length - radius(id);
    }

    @Override
    public double clearance(double x, double y, double cap, long team) {
        Cells grid = tree.cells;
        if (grid == null) {
            return tree.root == BoxTree.END ? cap : nearest(tree.root, x, y, cap, team);
        }
        double reach = Planar.least(cap, 0.7 / grid.scale);
        double best = nearestInCells(grid, x, y, reach, cap, team);
        if (best <= reach) {
            return best;
        }
        return best * grid.scale < 3
                ? nearestInCells(grid, x, y, best, best, team)
                : nearest(tree.root, x, y, best, team);
    }

    private double nearestInCells(Cells grid, double x, double y, double reach, double best, long team) {
        double u = grid.u(x, y);
        double v = grid.v(x, y);
        double pad = reach * grid.scale;
        int from = grid.column(u - pad);
        int to = grid.column(u + pad);
        for (int row = grid.row(v - pad), last = grid.row(v + pad); row <= last; row++) {
            int[] entries = grid.rows[row];
            for (int at = entries[from], end = entries[to + 1]; at < end; at++) {
                int id = entries[at] >> Cells.FLAGS;
                if ((masks[id] & team) != 0) {
                    best = Math.min(best, distance(id, x, y));
                }
            }
        }
        return Planar.greatest(0, best);
    }

    private double nearest(int node, double x, double y, double best, long team) {
        int child = tree.link[2 * node];
        if (child < 0) {
            return (masks[~child] & team) == 0 ? best : Planar.least(best, Planar.greatest(0, distance(~child, x, y)));
        }
        double first = tree.squaredDistance(child, x, y);
        double second = tree.squaredDistance(child + 1, x, y);
        int nearer = second < first ? 1 : 0;
        if (Planar.least(first, second) <= best * best) {
            best = nearest(child + nearer, x, y, best, team);
        }
        return Planar.greatest(first, second) <= best * best ? nearest(child + 1 - nearer, x, y, best, team) : best;
    }

    @Override
    public double clearanceAlong(double ax, double ay, double bx, double by, double floor, double cap, long team) {
        double dx = bx - ax;
        double dy = by - ay;
        Cells grid = tree.cellsAlong(dx, dy);
        if (grid == null) {
            return clearanceInTree(ax, ay, dx, dy, floor, cap, team);
        }
        double u = grid.u(ax, ay);
        double v = grid.v(ax, ay);
        double du = grid.u(bx, by) - u;
        double dv = grid.v(bx, by) - v;
        double pad = cap * grid.scale + Cells.SLACK;
        double slope = Cells.slope(du, dv);
        double spread = Cells.spread(du, dv, pad);
        int least = grid.column(u + (du - Math.abs(du)) / 2 - pad);
        int most = grid.column(u + (du + Math.abs(du)) / 2 + pad);
        int last = grid.row(v + (dv + Math.abs(dv)) / 2 + pad);
        double length = Planar.length(dx, dy);
        double best = cap;
        for (int row = grid.row(v + (dv - Math.abs(dv)) / 2 - pad); row <= last; row++) {
            long run = grid.run(row, u + (row + 0.5 - v) * slope, spread, least, most);
            int[] entries = grid.rows[row];
            for (int at = (int) (run >> 32); at < (int) run; at++) {
                int id = entries[at] >> Cells.FLAGS;
                if (mayBeNear(id, ax, ay, dx, dy, length, best) && (masks[id] & team) != 0) {
                    best = Planar.least(best, distanceToMove(id, ax, ay, dx, dy));
                    if (best < floor) {
                        return best;
                    }
                }
            }
        }
        return best;
    }

    /** False if the capsule is wholly to one side of the move d from (x, y), behind it or beyond it. */
    private boolean mayBeNear(int id, double x, double y, double dx, double dy, double length, double reach) {
        double px = ax(id) - x;
        double py = ay(id) - y;
        double qx = bx(id) - x;
        double qy = by(id) - y;
        double room = 2.000001 * (reach + radius(id)) * length;
        double acrossP = dx * py - dy * px;
        double acrossQ = dx * qy - dy * qx;
        double alongP = dx * px + dy * py;
        double alongQ = dx * qx + dy * qy;
        double square = length * length;
        return (Planar.negative(room + Math.abs(acrossP - acrossQ) - Math.abs(acrossP + acrossQ))
                        | Planar.negative(room
                                + 1.000001 * square
                                + Math.abs(alongP - alongQ)
                                - Math.abs(alongP + alongQ - square)))
                == 0;
    }

    private double distanceToMove(int id, double x, double y, double dx, double dy) {
        return Math.sqrt(Planar.segmentsSquared(dx, dy, ax(id) - x, ay(id) - y, bx(id) - x, by(id) - y)) - radius(id);
    }

    private double clearanceInTree(double ax, double ay, double dx, double dy, double floor, double cap, long team) {
        double x = ax + dx / 2;
        double y = ay + dy / 2;
        double half = Planar.length(dx, dy) / 2;
        double best = cap;
        for (int leaf = tree.root; ; leaf = tree.after(leaf)) {
            leaf = tree.nextAlong(leaf, x, y, dx / 2, dy / 2, best, half);
            if (leaf == BoxTree.END) {
                return best;
            }
            int id = tree.item(leaf);
            if ((masks[id] & team) != 0) {
                best = Planar.least(best, distanceToMove(id, ax, ay, dx, dy));
                if (best < floor) {
                    return best;
                }
            }
        }
    }

    @Override
    public int firstHit(double ax, double ay, double bx, double by, double radius, long team) {
        // Most moves hit nothing, and the grid tells that sooner than the tree.
        if (tree.cells != null && radius > 0 && isClear(ax, ay, bx, by, 1.000001 * radius, team)) {
            return NONE;
        }
        double hx = (bx - ax) / 2;
        double hy = (by - ay) / 2;
        double half = Planar.length(hx, hy);
        double share = 1;
        int first = NONE;
        for (int leaf = tree.root; ; leaf = tree.after(leaf)) {
            // Only the part of the move before the best hit so far is still of interest.
            leaf = tree.nextAlong(leaf, ax + share * hx, ay + share * hy, share * hx, share * hy, radius, share * half);
            if (leaf == BoxTree.END) {
                return first;
            }
            int id = tree.item(leaf);
            double hit = (masks[id] & team) == 0 ? Double.POSITIVE_INFINITY : hitShare(id, ax, ay, bx, by, radius);
            if (hit < share || (hit == share && (first == NONE || id < first))) {
                share = hit;
                first = id;
            }
        }
    }

    @Override
    public double hitShare(int id, double ax, double ay, double bx, double by, double radius) {
        double reach = radius + radius(id);
        double px = ax(id) - ax;
        double py = ay(id) - ay;
        if (Planar.offsetSquared(-px, -py, bx(id) - ax(id), by(id) - ay(id)) < reach * reach) {
            return 0;
        }
        return Planar.enterCapsule(bx - ax, by - ay, px, py, bx(id) - ax, by(id) - ay, reach);
    }

    @Override
    public void collect(double x, double y, double halfX, double halfY, long team, IntList found) {
        found.clear();
        append(x, y, halfX, halfY, team, found);
    }

    void append(double x, double y, double halfX, double halfY, long team, IntList found) {
        int kept = found.size();
        tree.appendAround(x, y, halfX, halfY, found);
        for (int i = kept; i < found.size(); i++) {
            if ((masks[found.get(i)] & team) != 0) {
                found.set(kept++, found.get(i));
            }
        }
        found.truncate(kept);
    }

    @Override
    public void collectWithin(double x, double y, double reach, int most, long team, IntList found) {
        found.clear();
        appendWithin(x, y, reach, most, team, found);
    }

    void appendWithin(double x, double y, double reach, int most, long team, IntList found) {
        for (int leaf = tree.next(tree.root, x, y, reach, reach);
                leaf != BoxTree.END && found.size() < most;
                leaf = tree.next(tree.after(leaf), x, y, reach, reach)) {
            if ((masks[tree.item(leaf)] & team) != 0 && distance(tree.item(leaf), x, y) <= reach) {
                found.add(tree.item(leaf));
            }
        }
    }

    @Override
    public void collectAlong(double ax, double ay, double bx, double by, double reach, long team, IntList found) {
        found.clear();
        appendAlong(ax, ay, bx, by, reach, team, found);
    }

    void appendAlong(double ax, double ay, double bx, double by, double reach, long team, IntList found) {
        double hx = (bx - ax) / 2;
        double hy = (by - ay) / 2;
        double half = Planar.length(hx, hy);
        for (int leaf = tree.root; ; leaf = tree.after(leaf)) {
            leaf = tree.nextAlong(leaf, ax + hx, ay + hy, hx, hy, reach, half);
            if (leaf == BoxTree.END) {
                return;
            }
            if ((masks[tree.item(leaf)] & team) != 0) {
                found.add(tree.item(leaf));
            }
        }
    }

    public <T> void visit(double x, double y, double halfX, double halfY, long team, T receiver, Courier<T> courier) {
        for (int leaf = tree.root; ; leaf = tree.after(leaf)) {
            leaf = tree.next(leaf, x, y, halfX, halfY);
            if (leaf == BoxTree.END) {
                return;
            }
            int id = tree.item(leaf);
            if ((masks[id] & team) != 0) {
                courier.deliver(receiver, ax(id), ay(id), bx(id), by(id), radius(id));
            }
        }
    }
}

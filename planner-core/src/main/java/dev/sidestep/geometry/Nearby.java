package dev.sidestep.geometry;

import java.util.Arrays;

/** About as many of a tree's points as were asked for: all those within some distance of a place. For one thread. */
public final class Nearby {
    /** There are never more than this. */
    public static final int MOST = 1024;

    private static final int MOST_TRIES = 40;

    int size;
    int[] points = new int[64];
    double[] offsets = new double[128];
    double x;
    double y;
    double reach;

    public int size() {
        return size;
    }

    public int point(int index) {
        return points[index];
    }

    /** The x of the vector from the place to a point. */
    public double dx(int index) {
        return offsets[2 * index];
    }

    public double dy(int index) {
        return offsets[2 * index + 1];
    }

    /** How far it looked. */
    public double reach() {
        return reach;
    }

    /** Gathers at least {@code fewest} points, if there are that many and they do not come in too dense a clump. */
    public void gather(PointTree tree, double fromX, double fromY, int fewest) {
        x = fromX;
        y = fromY;
        reach = tree.reachFor(x, y, fewest + fewest / 2);
        double tooShort = 0;
        double tooLong = Double.POSITIVE_INFINITY;
        for (int tries = 1; ; tries++) {
            size = 0;
            tree.gather(this);
            boolean tooMany = size > MOST;
            if (tries == MOST_TRIES || (!tooMany && size >= Math.min(fewest, tree.size()))) {
                size = Math.min(size, MOST);
                return;
            }
            tooShort = tooMany ? tooShort : reach;
            tooLong = tooMany ? reach : tooLong;
            reach = Math.min((tooShort + tooLong) / 2, reach * Math.sqrt((1.5 * fewest + 4) / (size + 4)));
            reach = reach > tooShort ? reach : (tooShort + tooLong) / 2;
        }
    }

    /** Puts one of its points in another's place. */
    public void move(int from, int to) {
        points[to] = points[from];
        offsets[2 * to] = offsets[2 * from];
        offsets[2 * to + 1] = offsets[2 * from + 1];
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    void makeRoom(int more) {
        if (points.length < size + more) {
            points = Arrays.copyOf(points, 2 * (size + more));
            offsets = Arrays.copyOf(offsets, 4 * (size + more));
        }
    }
}

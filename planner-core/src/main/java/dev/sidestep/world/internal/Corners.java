package dev.sidestep.world.internal;

import dev.sidestep.geometry.BoxTree;
import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/**
 * The places that a shortest path can bend round: convex corners, ends of walls, and circles. Each
 * faces a fan of directions, from its first angle counter-clockwise through its sweep.
 */
public final class Corners {
    private static final int STRIDE = 5;

    private final BoxTree tree = new BoxTree();
    private double[] data = new double[8 * STRIDE];
    private long[] masks = new long[8];
    private double largestRadius;

    int add(double x, double y, double radius, double firstAngle, double sweep, long teams) {
        int id = tree.add(x - radius, y - radius, x + radius, y + radius);
        if (id >= masks.length) {
            masks = Arrays.copyOf(masks, 2 * id);
            data = Arrays.copyOf(data, 2 * id * STRIDE);
        }
        data[STRIDE * id] = x;
        data[STRIDE * id + 1] = y;
        data[STRIDE * id + 2] = radius;
        data[STRIDE * id + 3] = firstAngle;
        data[STRIDE * id + 4] = sweep;
        masks[id] = teams;
        largestRadius = Math.max(largestRadius, radius);
        return id;
    }

    void remove(int id) {
        tree.remove(id);
        masks[id] = 0;
    }

    void commit() {
        tree.commit();
    }

    BoxTree index() {
        return tree;
    }

    /** One more than the highest number in use. */
    public int limit() {
        return tree.limit();
    }

    /** Whether the number is in use, by a corner that blocks the team. */
    public boolean blocks(int id, long team) {
        return id < masks.length && (masks[id] & team) != 0;
    }

    /** No circle is larger. */
    public double largestRadius() {
        return largestRadius;
    }

    public double x(int id) {
        return data[STRIDE * id];
    }

    public double y(int id) {
        return data[STRIDE * id + 1];
    }

    public double radius(int id) {
        return data[STRIDE * id + 2];
    }

    public double firstAngle(int id) {
        return data[STRIDE * id + 3];
    }

    public double sweep(int id) {
        return data[STRIDE * id + 4];
    }

    /** Replaces the list's contents by the corners, of any team, whose boxes meet the rectangle. */
    public void collect(double minX, double minY, double maxX, double maxY, IntList found) {
        tree.collect(minX, minY, maxX, maxY, found);
    }

    /** As {@link BoxTree#collectRoughly}, for corners of any team. */
    public void collectRoughly(double ax, double ay, double bx, double by, double reach, IntList found) {
        tree.collectRoughly(ax, ay, bx, by, reach, found);
    }

    /** The largest radius is that of any that it has ever had, so adding the present ones again does not restore it. */
    void write(Encoder out) {
        tree.write(out);
        out.writeDouble(largestRadius);
    }

    void read(Decoder in) {
        tree.read(in);
        largestRadius = in.readFinite();
    }
}

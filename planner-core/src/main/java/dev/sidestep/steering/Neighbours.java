package dev.sidestep.steering;

import java.util.Arrays;
import java.util.Objects;

/** A reusable list of the bodies round one agent, in world coordinates. */
public final class Neighbours {
    private static final int FIELDS = 5;

    private int[] ids = new int[64];
    private double[] values = new double[64 * FIELDS];
    private int size;
    private int askerId;
    private double askerX;
    private double askerY;
    private double range;

    Neighbours() {}

    void reset(Body asker, double range) {
        size = 0;
        askerId = asker.id();
        askerX = asker.x();
        askerY = asker.y();
        this.range = range;
    }

    /** Offers a body; the asker itself, and a body out of range, are left out. */
    public void add(int id, double x, double y, double velocityX, double velocityY, double radius) {
        double dx = x - askerX;
        double dy = y - askerY;
        double reach = range + radius;
        if (id == askerId || !(dx * dx + dy * dy <= reach * reach)) {
            return;
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
            values = Arrays.copyOf(values, 2 * size * FIELDS);
        }
        int at = size * FIELDS;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = velocityX;
        values[at + 3] = velocityY;
        values[at + 4] = radius;
        ids[size++] = id;
    }

    void add(Body body) {
        add(body.id(), body.x(), body.y(), body.velocityX(), body.velocityY(), body.radius());
    }

    public int size() {
        return size;
    }

    public int id(int index) {
        return ids[Objects.checkIndex(index, size)];
    }

    public double x(int index) {
        return field(index, 0);
    }

    public double y(int index) {
        return field(index, 1);
    }

    public double velocityX(int index) {
        return field(index, 2);
    }

    public double velocityY(int index) {
        return field(index, 3);
    }

    public double radius(int index) {
        return field(index, 4);
    }

    private double field(int index, int field) {
        return values[Objects.checkIndex(index, size) * FIELDS + field];
    }
}

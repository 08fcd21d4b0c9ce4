package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/** A growable list of points, each with an int tag, that keeps its storage when cleared. */
public final class PointList {
    public static final int NO_TAG = -1;

    private static final double[] NO_POINTS = {};
    private static final int[] NO_TAGS = {};

    private double[] xy = NO_POINTS;
    private int[] tags = NO_TAGS;
    private int size;

    public int size() {
        return size;
    }

    public double x(int index) {
        return xy[2 * index];
    }

    public double y(int index) {
        return xy[2 * index + 1];
    }

    public int tag(int index) {
        return tags[index];
    }

    public double lastX() {
        return x(size - 1);
    }

    public double lastY() {
        return y(size - 1);
    }

    public void add(double x, double y) {
        add(x, y, NO_TAG);
    }

    public void add(double x, double y, int tag) {
        if (size == tags.length) {
            // Every agent has a list, and most hold a straight line or nothing.
            tags = Arrays.copyOf(tags, size == 0 ? 2 : Math.max(8, 2 * size));
            xy = Arrays.copyOf(xy, 2 * tags.length);
        }
        set(size, x, y);
        tags[size++] = tag;
    }

    public void add(PointList source, int index) {
        add(source.x(index), source.y(index), source.tag(index));
    }

    public void set(int index, double x, double y) {
        xy[2 * index] = x;
        xy[2 * index + 1] = y;
    }

    public void setTag(int index, int tag) {
        tags[index] = tag;
    }

    public void copyFrom(PointList source) {
        if (tags.length < source.size) {
            // In one go: when thousands get their first routes at once, each step of a doubling would be garbage.
            tags = new int[source.size > 2 ? source.size + source.size / 4 + 2 : 2];
            xy = new double[2 * tags.length];
        }
        size = source.size;
        System.arraycopy(source.xy, 0, xy, 0, 2 * size);
        System.arraycopy(source.tags, 0, tags, 0, size);
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public void clear() {
        size = 0;
    }

    /** The length of the leg from point {@code index} to the next. */
    public double legLength(int index) {
        return Planar.length(x(index + 1) - x(index), y(index + 1) - y(index));
    }

    public double[] toArray() {
        return Arrays.copyOf(xy, 2 * size);
    }

    public void write(Encoder out) {
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeDouble(x(i));
            out.writeDouble(y(i));
            out.writeInt(tag(i));
        }
    }

    /** Replaces the contents by saved ones. */
    public void read(Decoder in) {
        clear();
        for (int left = in.readCount(2 * Double.BYTES + Integer.BYTES); left > 0; left--) {
            add(in.readFinite(), in.readFinite(), in.readInt(NO_TAG, Integer.MAX_VALUE));
        }
    }
}

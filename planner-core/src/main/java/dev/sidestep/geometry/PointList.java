package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A growable list of points, each with an int tag and a floor, that keeps its storage when cleared. */
public final class PointList {
    public static final int NO_TAG = -1;

    private static final double[] NO_POINTS = {};
    private static final int[] NO_TAGS = {};

    private double[] xy = NO_POINTS;
    private int[] tags = NO_TAGS;

    /** Empty for as long as all have been on floor 0. */
    private int[] floors = NO_TAGS;

    private int size;

    /** The points x0, y0, x1, y1 and so on, on floor 0. */
    public static PointList of(double[] xy) {
        PointList points = new PointList();
        for (int at = 0; at < xy.length; at += 2) {
            points.add(xy[at], xy[at + 1]);
        }
        return points;
    }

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

    public int floor(int index) {
        return floors.length == 0 ? 0 : floors[index];
    }

    public int lastFloor() {
        return floor(size - 1);
    }

    public void setFloor(int index, int floor) {
        if (floor != 0 && floors.length == 0) {
            floors = new int[tags.length];
        }
        if (floors.length > 0) {
            floors[index] = floor;
        }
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

    public void addOn(int floor, double x, double y) {
        addOn(floor, x, y, NO_TAG);
    }

    public void addOn(int floor, double x, double y, int tag) {
        add(x, y, tag);
        setFloor(size - 1, floor);
    }

    public void add(double x, double y, int tag) {
        if (size == tags.length) {
            // Every agent has a list, and most hold a straight line or nothing.
            tags = Arrays.copyOf(tags, size == 0 ? 2 : Math.max(8, 2 * size));
            xy = Arrays.copyOf(xy, 2 * tags.length);
            floors = floors.length == 0 ? floors : Arrays.copyOf(floors, tags.length);
        }
        set(size, x, y);
        setFloor(size, 0);
        tags[size++] = tag;
    }

    public void add(PointList source, int index) {
        addOn(source.floor(index), source.x(index), source.y(index), source.tag(index));
    }

    public void set(int index, double x, double y) {
        xy[2 * index] = x;
        xy[2 * index + 1] = y;
    }

    public void setOn(int index, int floor, double x, double y) {
        set(index, x, y);
        setFloor(index, floor);
    }

    public void setTag(int index, int tag) {
        tags[index] = tag;
    }

    public void copyFrom(PointList source) {
        if (tags.length < source.size) {
            // In one go: when thousands get their first routes at once, each step of a doubling would be garbage.
            tags = new int[source.size > 2 ? source.size + source.size / 4 + 2 : 2];
            xy = new double[2 * tags.length];
            floors = NO_TAGS;
        }
        size = source.size;
        System.arraycopy(source.xy, 0, xy, 0, 2 * size);
        System.arraycopy(source.tags, 0, tags, 0, size);
        for (int i = 0; i < size && floors.length + source.floors.length > 0; i++) {
            setFloor(i, source.floor(i));
        }
    }

    public PointList copy() {
        PointList copy = new PointList();
        copy.copyFrom(this);
        return copy;
    }

    /** Whether two lists, of which either may be absent, have the same points on the same floors. */
    public static boolean areSame(@Nullable PointList a, @Nullable PointList b) {
        if (a == null || b == null || a.equals(b)) {
            return Objects.equals(a, b);
        }
        boolean same = a.size == b.size;
        for (int i = 0; i < a.size && same; i++) {
            same = a.x(i) == b.x(i) && a.y(i) == b.y(i) && a.floor(i) == b.floor(i);
        }
        return same;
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
        int[] kept = IntStream.range(0, size).map(this::floor).toArray();
        out.writeInts(kept, Arrays.stream(kept).anyMatch(floor -> floor != 0) ? size : 0);
    }

    /** Replaces the contents by saved ones. */
    public void read(Decoder in) {
        clear();
        for (int left = in.readCount(2 * Double.BYTES + Integer.BYTES); left > 0; left--) {
            add(in.readFinite(), in.readFinite(), in.readInt(NO_TAG, Integer.MAX_VALUE));
        }
        int[] kept = in.readInts();
        in.require(kept.length <= size, "a floor has no point");
        for (int i = 0; i < kept.length; i++) {
            setFloor(i, kept[i]);
        }
    }
}

package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/** A growable list of ints that keeps its storage when cleared. */
public final class IntList {
    private int[] items;
    private int size;

    public IntList() {
        this(16);
    }

    private IntList(int room) {
        items = new int[room];
    }

    /** For a step's scratch work: it seldom has to grow, which would be garbage. */
    public static IntList roomy() {
        return new IntList(1024);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int value) {
        items[index] = value;
    }

    public void add(int value) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = value;
    }

    /** Adds the value 0 times or 1, with no branch to mispredict. */
    public void addTimes(int value, int times) {
        add(value);
        size += times - 1;
    }

    public int pop() {
        return items[--size];
    }

    public boolean contains(int value) {
        for (int i = 0; i < size; i++) {
            if (items[i] == value) {
                return true;
            }
        }
        return false;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public void clear() {
        size = 0;
    }

    public void sort() {
        Arrays.sort(items, 0, size);
    }

    public void reserve(int room) {
        items = room > items.length ? Arrays.copyOf(items, room) : items;
    }

    public void copyTo(int[] target, int at) {
        System.arraycopy(items, 0, target, at, size);
    }

    /** Replaces the contents. */
    public void copyFrom(int[] source, int at, int count) {
        reserve(count);
        System.arraycopy(source, at, items, 0, count);
        size = count;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public void write(Encoder out) {
        out.writeInts(items, size);
    }

    /** Replaces the contents by saved ones, each from 0 up to {@code limit}. */
    public void read(Decoder in, int limit) {
        clear();
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            add(in.readInt(0, limit - 1));
        }
    }
}

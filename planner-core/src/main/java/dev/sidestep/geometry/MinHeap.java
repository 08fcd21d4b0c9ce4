package dev.sidestep.geometry;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/** A binary heap of ints by double key. Equal keys leave in an order fixed by the order of the calls. */
public final class MinHeap {
    private double[] keys = new double[64];
    private int[] values = new int[64];
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public double leastKey() {
        return keys[0];
    }

    public void add(double key, int value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        int at = size++;
        while (at > 0 && keys[(at - 1) >> 1] > key) {
            int parent = (at - 1) >> 1;
            keys[at] = keys[parent];
            values[at] = values[parent];
            at = parent;
        }
        keys[at] = key;
        values[at] = value;
    }

    public int pop() {
        int least = values[0];
        double key = keys[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= key) {
                break;
            }
            keys[at] = keys[child];
            values[at] = values[child];
            at = child;
        }
        keys[at] = key;
        values[at] = values[size];
        return least;
    }

    public void write(Encoder out) {
        out.writeDoubles(keys, size);
        out.writeInts(values, size);
    }

    /** Replaces the contents by saved ones, each from 0 up to {@code limit}. */
    public void read(Decoder in, int limit) {
        double[] saved = in.readDoubles();
        IntList numbers = new IntList();
        numbers.read(in, limit);
        in.require(numbers.size() == saved.length, "a queue has lost its keys");
        clear();
        // They are in a heap's order, so each stays where it is put.
        for (int i = 0; i < saved.length; i++) {
            add(saved[i], numbers.get(i));
        }
    }
}

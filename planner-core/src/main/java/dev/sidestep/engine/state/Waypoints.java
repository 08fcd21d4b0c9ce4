package dev.sidestep.engine.state;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The goals that wait behind an agent's present one, and the options of all. That one's index is {@link #PRESENT}. */
public final class Waypoints {
    public static final int PRESENT = -1;
    private static final int NUMBERS = 5;

    /** For each, from the present one on: x, y, its tolerance, 1 if it may be skipped, and its floor. */
    private double[] numbers = new double[4 * NUMBERS];

    private int next = 1;
    private int end = 1;

    public int size() {
        return end - next;
    }

    public void add(int floor, double x, double y) {
        if (NUMBERS * end == numbers.length) {
            // A patrol adds for ever, so those that have been passed go.
            numbers = Arrays.copyOfRange(numbers, at(PRESENT), at(PRESENT) + 2 * NUMBERS * (size() + 2));
            end = size() + 1;
            next = 1;
        }
        numbers[NUMBERS * end + 4] = floor;
        numbers[NUMBERS * end] = x;
        numbers[NUMBERS * end++ + 1] = y;
    }

    public void setOptions(int index, double tolerance, boolean skips) {
        numbers[at(index) + 2] = tolerance;
        numbers[at(index) + 3] = skips ? 1 : 0;
    }

    public int floor(int index) {
        return (int) numbers[at(index) + 4];
    }

    public void setFloor(int index, int floor) {
        numbers[at(index) + 4] = floor;
    }

    public double x(int index) {
        return numbers[at(index)];
    }

    public double y(int index) {
        return numbers[at(index) + 1];
    }

    public double tolerance(int index) {
        return numbers[at(index) + 2];
    }

    public boolean skips(int index) {
        return numbers[at(index) + 3] != 0;
    }

    public boolean haveOptions() {
        return IntStream.range(PRESENT, size()).anyMatch(index -> tolerance(index) > 0 || skips(index));
    }

    private int at(int index) {
        return NUMBERS * (next + index);
    }

    void removeFirst() {
        next++;
    }
}

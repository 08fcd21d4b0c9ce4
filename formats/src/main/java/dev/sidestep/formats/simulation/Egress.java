package dev.sidestep.formats.simulation;

import java.util.List;

/**
 * When agents left at their goals.
 *
 * @param expected how many have left or are to, those whom a source with a count still owes included
 * @param count how many have left
 * @param times in order, one for each of them; but none for those who left before a snapshot that kept no times
 */
public record Egress(long expected, int count, List<Double> times) {
    public Egress {
        times = List.copyOf(times);
    }

    /** The time by which so many in a hundred of those expected had left; NaN if they have not yet. */
    public double timeFor(int percent) {
        long needed = (expected * percent + 99) / 100 - (count - times.size());
        return needed >= 1 && needed <= times.size() ? times.get((int) needed - 1) : Double.NaN;
    }
}

package dev.sidestep.formats.simulation;

import dev.sidestep.formats.scenario.CountingLine;

/**
 * Who has crossed a counting line. Each agent counts once, when it first crosses, so that jostling adds nothing.
 *
 * @param first the time of the first crossing, and {@code last} that of the latest; NaN if there was none
 */
public record LineCount(CountingLine line, int forward, int backward, double first, double last) {
    public int count() {
        return forward + backward;
    }

    /** Agents a second between the first crossing and the last; 0 until those differ. */
    public double flow() {
        return last > first ? (count() - 1) / (last - first) : 0;
    }

    /** The flow for each unit of the line's length. */
    public double flowPerWidth() {
        return flow() / StrictMath.hypot(line.bx() - line.ax(), line.by() - line.ay());
    }
}

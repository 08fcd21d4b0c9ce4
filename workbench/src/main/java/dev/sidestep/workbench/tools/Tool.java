package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Sketch;

/** What the left button does. Positions are in the world. */
public interface Tool {
    String name();

    /** How to use it, or what it has found, in one line. */
    String hint();

    /** Whether it is of no use on a run that can only be watched. */
    default boolean edits() {
        return true;
    }

    void press(double x, double y, boolean shift);

    /** Called once a frame with the cursor's place, whether or not the button is down. */
    default void track(double x, double y) {}

    /** {@code dragged} tells a drag from a click. */
    default void release(double x, double y, boolean dragged) {}

    /** Ends what it is in the middle of, and returns whether there was anything. */
    default boolean cancel() {
        return false;
    }

    default void sketch(Sketch sketch, double x, double y) {}
}

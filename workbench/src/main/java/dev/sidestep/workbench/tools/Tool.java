package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.world.Spot;

/** What the left button does. */
public interface Tool {
    String name();

    /** How to use it, or what it has found, in one line. */
    String hint();

    /** Whether it is of no use on a run that can only be watched. */
    default boolean edits() {
        return true;
    }

    /** The floor that the cursor is to stay on for now, or {@link Scene#ALL_FLOORS} for whichever is under it. */
    default int floor() {
        return Scene.ALL_FLOORS;
    }

    void press(Spot at, boolean shift);

    /** Called once a frame with the cursor's place, whether or not the button is down. */
    default void track(Spot at) {}

    /** {@code dragged} tells a drag from a click. */
    default void release(Spot at, boolean dragged) {}

    /** Ends what it is in the middle of, and returns whether there was anything. */
    default boolean cancel() {
        return false;
    }

    /** The sketch is on the cursor's floor. */
    default void sketch(Sketch sketch, Spot at) {}
}

package dev.sidestep.workbench;

import dev.sidestep.workbench.run.WatchedRun;
import dev.sidestep.world.World;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A window on figures that another thread moves, such as an arena's. */
public final class LiveWindow {
    private LiveWindow() {}

    /** Returns when the window is closed or {@code finished} says so. Both suppliers are asked once a frame. */
    public static void show(
            String title, World world, boolean yDown, Supplier<List<Figure>> figures, BooleanSupplier finished) {
        FrameLoop.run(new WatchedRun(title, world, yDown, figures, finished), View.DEFAULT);
    }
}

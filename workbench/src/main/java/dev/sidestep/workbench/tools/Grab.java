package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Spot;
import org.jspecify.annotations.Nullable;

/** Something that is being dragged. It moves at once, and the whole drag is undone as one edit. */
interface Grab {
    /** See {@link Tool#floor}. */
    default int floor() {
        return Scene.ALL_FLOORS;
    }

    void moveTo(LiveRun run, Spot at);

    /** What it has done so far, if anything. */
    @Nullable
    Edit edit();
}

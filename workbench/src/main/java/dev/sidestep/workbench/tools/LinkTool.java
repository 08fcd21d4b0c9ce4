package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Spot;
import org.jspecify.annotations.Nullable;

/** Draws a link with a drag, or with two clicks, between which another floor can be chosen. */
public final class LinkTool implements Tool {
    private final Guide guide;
    private @Nullable Spot start;
    private boolean hasClicked;
    private boolean isOneWay;

    LinkTool(Guide guide) {
        this.guide = guide;
    }

    @Override
    public String name() {
        return "Link";
    }

    @Override
    public String hint() {
        return start == null
                ? "Drag from one end of a jump, lift or teleporter to the other, or click each. Hold Shift to make it one-way."
                : "Now the other end, on any floor.";
    }

    @Override
    public void press(Spot at, boolean shift) {
        if (start == null && guide.desk().readyToEdit() != null) {
            start = guide.placeOnGround(at);
            isOneWay = shift || guide.brush().linkIsOneWay;
        }
    }

    @Override
    public void release(Spot at, boolean dragged) {
        Spot from = start;
        Spot to = from != null && (dragged || hasClicked) ? guide.placeOnGround(at) : null;
        LiveRun run = to == null || to.equals(from) ? null : guide.desk().readyToEdit();
        hasClicked = from != null;
        if (from != null && to != null && run != null) {
            cancel();
            LinkSpec spec = LinkSpec.between(from.x(), from.y(), to.x(), to.y());
            run.apply(Edit.addingLink("draw a link", isOneWay ? spec.oneWay() : spec, from.floor(), to.floor()));
        }
    }

    @Override
    public boolean cancel() {
        boolean wasDrawing = start != null;
        start = null;
        hasClicked = false;
        return wasDrawing;
    }

    @Override
    public void sketch(Sketch sketch, Spot at) {
        Spot end = guide.fit(at);
        sketch.dot(end.x(), end.y(), 4, Palette.PURPLE);
        if (start != null) {
            sketch.on(start.floor()).dot(start.x(), start.y(), 4, Palette.PURPLE);
            sketch.way(start, end, 2, Palette.PURPLE);
        }
    }
}

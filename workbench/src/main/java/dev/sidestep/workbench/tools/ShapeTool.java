package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.Wall;
import org.jspecify.annotations.Nullable;

/** Draws a wall, a box, a pillar or an area with one drag. */
public final class ShapeTool implements Tool {
    enum Kind {
        WALL("Wall", "a wall", "Drag to draw a wall. Hold Shift to keep it level or upright."),
        BOX("Box", "a box", "Drag from corner to corner to draw a solid box."),
        PILLAR("Pillar", "a pillar", "Drag from the centre to draw a round pillar."),
        AREA("Area", "an area", "Drag from corner to corner to mark ground as costly or closed.");

        private final String title;
        private final String noun;
        private final String hint;

        Kind(String title, String noun, String hint) {
            this.title = title;
            this.noun = noun;
            this.hint = hint;
        }
    }

    private final Desk desk;
    private final Brush brush;
    private final Kind kind;
    private final Guide guide;
    private @Nullable Spot start;
    private boolean keepsSquare;

    ShapeTool(Guide guide, Kind kind) {
        this.guide = guide;
        this.kind = kind;
        desk = guide.desk();
        brush = guide.brush();
    }

    static Bounds between(Spot a, Spot b) {
        return new Bounds(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
    }

    static void marquee(Sketch sketch, Spot a, Spot b) {
        sketch.box(a.x(), a.y(), b.x(), b.y(), Palette.fade(Palette.SKY, 0.15));
        sketch.polyline(new double[] {a.x(), a.y(), b.x(), a.y(), b.x(), b.y(), a.x(), b.y()}, true, 1.2, Palette.BLUE);
    }

    public boolean drawsAreas() {
        return kind == Kind.AREA;
    }

    @Override
    public String name() {
        return kind.title;
    }

    @Override
    public String hint() {
        return kind.hint;
    }

    @Override
    public int floor() {
        return start == null ? Scene.ALL_FLOORS : start.floor();
    }

    @Override
    public void press(Spot at, boolean shift) {
        start = desk.readyToEdit() == null ? null : guide.place(at);
        keepsSquare = shift;
    }

    @Override
    public void release(Spot at, boolean dragged) {
        Shape shape = dragged ? shapeTo(guide.place(at)) : null;
        int floor = floor();
        cancel();
        LiveRun run = shape == null || !guide.isOn(floor, shape) ? null : desk.readyToEdit();
        if (shape == null || run == null) {
            return;
        }
        String label = "draw " + kind.noun;
        run.apply(
                kind == Kind.AREA
                        ? Edit.ofArea(
                                label, null, new Patch(floor, shape, brush.areaCost, brush.areaClosed ? -1 : 0, 1))
                        : Edit.ofObstacle(label, floor, null, shape));
    }

    @Override
    public boolean cancel() {
        boolean wasDrawing = start != null;
        start = null;
        return wasDrawing;
    }

    @Override
    public void sketch(Sketch sketch, Spot at) {
        Shape shape = shapeTo(guide.fit(at));
        if (shape != null) {
            sketch.fill(shape, Palette.fade(Palette.SKY, 0.3));
            sketch.outline(shape, 2.5, Palette.BLUE);
        }
    }

    private @Nullable Shape shapeTo(Spot end) {
        if (start == null) {
            return null;
        }
        double startX = start.x();
        double startY = start.y();
        double x = end.x();
        double y = end.y();
        double across = Math.abs(x - startX);
        double up = Math.abs(y - startY);
        double point = desk.camera().point();
        if (Math.max(across, up) < point) {
            return null;
        }
        return switch (kind) {
            case WALL ->
                Wall.of(
                        startX,
                        startY,
                        keepsSquare && across < up ? startX : x,
                        keepsSquare && across >= up ? startY : y);
            case PILLAR -> new Circle(startX, startY, Mouse.tidy(Math.hypot(across, up), point));
            case BOX, AREA ->
                Math.min(across, up) < point ? null : Polygon.of(startX, startY, x, startY, x, y, startX, y);
        };
    }
}

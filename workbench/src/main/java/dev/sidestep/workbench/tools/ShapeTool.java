package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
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
    private boolean drawing;
    private boolean snaps;
    private double startX;
    private double startY;

    ShapeTool(Desk desk, Brush brush, Kind kind) {
        this.desk = desk;
        this.brush = brush;
        this.kind = kind;
    }

    static Bounds between(double ax, double ay, double bx, double by) {
        return new Bounds(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
    }

    static void marquee(Sketch sketch, double ax, double ay, double bx, double by) {
        sketch.box(ax, ay, bx, by, Palette.fade(Palette.SKY, 0.15));
        sketch.polyline(new double[] {ax, ay, bx, ay, bx, by, ax, by}, true, 1.2, Palette.BLUE);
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
    public void press(double x, double y, boolean shift) {
        drawing = desk.readyToEdit() != null;
        snaps = shift;
        startX = x;
        startY = y;
    }

    @Override
    public void release(double x, double y, boolean dragged) {
        Shape shape = cancel() && dragged ? shapeTo(x, y) : null;
        LiveRun run = shape == null ? null : desk.readyToEdit();
        if (shape == null || run == null) {
            return;
        }
        String label = "draw " + kind.noun;
        run.apply(
                kind == Kind.AREA
                        ? Edit.ofArea(label, null, new Patch(shape, brush.areaCost, brush.areaClosed ? -1 : 0, 1))
                        : Edit.ofObstacle(label, null, shape));
    }

    @Override
    public boolean cancel() {
        boolean wasDrawing = drawing;
        drawing = false;
        return wasDrawing;
    }

    @Override
    public void sketch(Sketch sketch, double x, double y) {
        Shape shape = drawing ? shapeTo(x, y) : null;
        if (shape != null) {
            sketch.fill(shape, Palette.fade(Palette.SKY, 0.3));
            sketch.outline(shape, 2.5, Palette.BLUE);
        }
    }

    private @Nullable Shape shapeTo(double x, double y) {
        double across = Math.abs(x - startX);
        double up = Math.abs(y - startY);
        double point = desk.camera().point();
        if (Math.max(across, up) < point) {
            return null;
        }
        return switch (kind) {
            case WALL -> Wall.of(startX, startY, snaps && across < up ? startX : x, snaps && across >= up ? startY : y);
            case PILLAR -> new Circle(startX, startY, Mouse.tidy(Math.hypot(across, up), point));
            case BOX, AREA ->
                Math.min(across, up) < point ? null : Polygon.of(startX, startY, x, startY, x, y, startX, y);
        };
    }
}

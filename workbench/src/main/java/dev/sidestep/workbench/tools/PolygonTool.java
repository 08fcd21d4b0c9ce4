package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Spot;
import java.util.Arrays;

/** Draws a solid polygon, corner by corner. */
final class PolygonTool implements Tool {
    private static final double CLOSING_POINTS = 8;

    private final Desk desk;
    private final Guide guide;
    private int floor = Scene.ALL_FLOORS;
    private double[] corners = new double[0];

    PolygonTool(Guide guide) {
        this.guide = guide;
        desk = guide.desk();
    }

    @Override
    public String name() {
        return "Polygon";
    }

    @Override
    public String hint() {
        return "Click each corner, then the first one again. Esc starts over.";
    }

    @Override
    public int floor() {
        return floor;
    }

    @Override
    public void press(Spot at, boolean shift) {
        LiveRun run = desk.readyToEdit();
        if (run == null) {
            return;
        }
        int count = corners.length;
        double x = guide.place(at).x();
        double y = guide.fit(at).y();
        if (count >= 6 && (isNear(0, x, y) || isNear(count - 2, x, y))) {
            double[] outline = corners;
            cancel();
            Polygon polygon = Polygon.of(outline);
            if (guide.isOn(at.floor(), polygon)) {
                run.apply(Edit.ofObstacle("draw a polygon", at.floor(), null, polygon));
            }
        } else if (count == 0 || !isNear(count - 2, x, y)) {
            corners = Arrays.copyOf(corners, count + 2);
            corners[count] = x;
            corners[count + 1] = y;
            floor = at.floor();
        }
    }

    @Override
    public boolean cancel() {
        boolean wasDrawing = corners.length > 0;
        corners = new double[0];
        floor = Scene.ALL_FLOORS;
        return wasDrawing;
    }

    @Override
    public void sketch(Sketch sketch, Spot at) {
        double x = guide.fit(at).x();
        double y = guide.fit(at).y();
        if (corners.length > 0) {
            sketch.polyline(corners, false, 2.5, Palette.BLUE);
            sketch.roundLine(corners[corners.length - 2], corners[corners.length - 1], x, y, 1.5, Palette.BLUE);
            sketch.dot(corners[0], corners[1], isNear(0, x, y) ? CLOSING_POINTS : 4, Palette.BLUE);
        }
    }

    private boolean isNear(int corner, double x, double y) {
        return Math.hypot(corners[corner] - x, corners[corner + 1] - y)
                <= CLOSING_POINTS * desk.camera().point();
    }
}

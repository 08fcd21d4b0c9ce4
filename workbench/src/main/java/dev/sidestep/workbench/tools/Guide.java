package dev.sidestep.workbench.tools;

import dev.sidestep.renderer.Levels;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import org.jspecify.annotations.Nullable;

/** Brings what is placed or dragged onto the grid, if that is on, and keeps it in the world. */
record Guide(Desk desk, Brush brush) {
    static final double REACH_POINTS = 5;
    private static final int GRID_DOTS = 5;

    /** The nearest point of the grid and of the bounds. */
    Spot fit(Spot at) {
        Bounds bounds = bounds();
        return new Spot(
                at.floor(),
                Math.max(bounds.minX(), Math.min(bounds.maxX(), snap(at.x()))),
                Math.max(bounds.minY(), Math.min(bounds.maxY(), snap(at.y()))));
    }

    /** The same, and says so if the bounds have held it back. */
    Spot place(Spot at) {
        if (!bounds().contains(at.x(), at.y())) {
            sayHeld();
        }
        return fit(at);
    }

    /** The same, but null, with a word, if there is no ground there. */
    @Nullable
    Spot placeOnGround(Spot at) {
        Spot spot = levels().walk(at, place(at).x(), fit(at).y());
        if (!levels().holds(spot.floor(), spot.x(), spot.y())) {
            desk.say("There is no floor there.");
            return null;
        }
        return spot;
    }

    /** The shape moved by about so much: with its first corner on the grid, and no further out of the bounds than it was. */
    Shape move(Shape shape, double dx, double dy) {
        Bounds box = shape.bounds();
        Bounds bounds = bounds();
        double[] corners = Corners.of(shape);
        double x = corners.length > 0 ? corners[0] : shape instanceof Circle circle ? circle.x() : box.minX();
        double y = corners.length > 0 ? corners[1] : shape instanceof Circle circle ? circle.y() : box.minY();
        return shape.translated(
                limit(brush.snaps ? snap(x + dx) - x : dx, bounds.minX() - box.minX(), bounds.maxX() - box.maxX()),
                limit(brush.snaps ? snap(y + dy) - y : dy, bounds.minY() - box.minY(), bounds.maxY() - box.maxY()));
    }

    /** A shape that is longer than the world may slide for as long as it spans it. */
    private double limit(double move, double toLowEdge, double toHighEdge) {
        double held = Math.max(
                Math.min(0, Math.min(toLowEdge, toHighEdge)),
                Math.min(Math.max(0, Math.max(toLowEdge, toHighEdge)), move));
        if (held != move) {
            sayHeld();
        }
        return held;
    }

    /** Whether the middle of a shape is on a floor, which decides the floor that it is saved on. If not, it says so. */
    boolean isOn(int floor, Shape shape) {
        boolean isOn = holdsMiddle(floor, shape);
        if (!isOn) {
            desk.say("Its middle must stay on " + levels().name(floor) + ".");
        }
        return isOn;
    }

    boolean holdsMiddle(int floor, Shape shape) {
        Bounds box = shape.bounds();
        return levels().holds(floor, (box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2);
    }

    double snap(double value) {
        return brush.snaps
                ? Mouse.tidy(Math.rint(value / brush.gridStep) * brush.gridStep, brush.gridStep / 1e6)
                : value;
    }

    /** How far from a thing a click still hits it. */
    double reach() {
        return REACH_POINTS * desk.camera().point();
    }

    /** The grid's points round the cursor. */
    void sketch(Sketch sketch, Spot at) {
        for (int row = -GRID_DOTS; brush.snaps && brush.gridStep > reach() && row <= GRID_DOTS; row++) {
            for (int column = -GRID_DOTS; column <= GRID_DOTS; column++) {
                double opacity = 0.8 * (1 - Math.hypot(row, column) / GRID_DOTS);
                sketch.dot(
                        snap(at.x()) + column * brush.gridStep,
                        snap(at.y()) + row * brush.gridStep,
                        1.4,
                        Palette.fade(Palette.BLUE, opacity));
            }
        }
    }

    Levels levels() {
        return desk.playback().scene().levels();
    }

    private Bounds bounds() {
        return desk.playback().planner().world().bounds();
    }

    private void sayHeld() {
        desk.say("Held at the edge of the world.");
    }
}

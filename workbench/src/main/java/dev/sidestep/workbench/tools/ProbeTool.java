package dev.sidestep.workbench.tools;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Shows the path from a clicked point to the cursor. */
public final class ProbeTool implements Tool {
    private final Desk desk;
    private final Brush brush;
    private @Nullable Vector2d start;
    private @Nullable Path path;
    private List<Double> lastQuestion = List.of();
    private long nanos;

    ProbeTool(Desk desk, Brush brush) {
        this.desk = desk;
        this.brush = brush;
    }

    @Override
    public String name() {
        return "Path probe";
    }

    @Override
    public String hint() {
        if (path == null) {
            return "Click a start, and the path follows the cursor.";
        }
        return switch (path.status()) {
            case FOUND ->
                String.format(
                        Locale.ROOT,
                        "Length %.2f, %d waypoints, %d nodes expanded, %.2f ms",
                        path.length(),
                        path.size(),
                        path.expandedPoints().length / 2,
                        nanos / 1e6);
            case UNREACHABLE -> "There is no way there. The path leads as near as it can.";
            case START_BLOCKED -> "The start is too near an obstacle for this radius. Click another.";
            case GOAL_BLOCKED -> "The cursor is too near an obstacle for this radius.";
        };
    }

    @Override
    public boolean edits() {
        return false;
    }

    @Override
    public void press(double x, double y, boolean shift) {
        start = new Vector2d(x, y);
        lastQuestion = List.of();
    }

    @Override
    public void track(double x, double y) {
        Planner planner = desk.playback().planner();
        List<Double> question =
                List.of(x, y, brush.radius, (double) planner.world().revision());
        if (start != null && !question.equals(lastQuestion)) {
            lastQuestion = question;
            long before = System.nanoTime();
            path = planner.plan(
                    PathQuery.of(start.x, start.y, x, y).radius(brush.radius).traced());
            nanos = System.nanoTime() - before;
        }
    }

    @Override
    public boolean cancel() {
        boolean wasProbing = start != null;
        start = null;
        path = null;
        return wasProbing;
    }

    @Override
    public void sketch(Sketch sketch, double x, double y) {
        int colour = path == null || path.status() == PathStatus.FOUND ? Palette.BLUE : Palette.VERMILION;
        sketch.ring(x, y, brush.radius, 1.5, colour);
        if (start != null && path != null) {
            sketch.polyline(path.points(), false, 2.5, colour);
            sketch.dot(start.x, start.y, 4.5, colour);
        }
    }

    @Nullable
    Path path() {
        return path;
    }
}

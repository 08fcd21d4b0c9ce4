package dev.sidestep.workbench.tools;

import dev.sidestep.path.Obstruction;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Reasons;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows the path from a clicked point to the cursor. */
public final class ProbeTool implements Tool {
    private final Desk desk;
    private final Brush brush;
    private @Nullable Spot start;
    private @Nullable Obstruction obstruction;
    private @Nullable Path path;
    private List<Object> lastQuestion = List.of();
    private long nanos;

    ProbeTool(Desk desk, Brush brush) {
        this.desk = desk;
        this.brush = brush;
    }

    @Override
    public String name() {
        return "Probe";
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
            case UNREACHABLE -> "There is no way there" + (obstruction == null ? "." : ": " + obstruction + ".");
            case START_BLOCKED -> "The start is too near an obstacle for this radius. Click another.";
            case GOAL_BLOCKED -> "The cursor is too near an obstacle for this radius.";
        };
    }

    @Override
    public boolean edits() {
        return false;
    }

    @Override
    public void press(Spot at, boolean shift) {
        start = at;
        lastQuestion = List.of();
    }

    @Override
    public void track(Spot at) {
        if (start == null) {
            return;
        }
        Planner planner = desk.plannerOnShow();
        List<Object> question =
                List.of(at, brush.radius, planner, planner.world().revision());
        if (!question.equals(lastQuestion)) {
            lastQuestion = question;
            PathQuery query = PathQuery.of(start, at).radius(brush.radius);
            long before = System.nanoTime();
            path = planner.plan(query.traced());
            nanos = System.nanoTime() - before;
            obstruction = path.status() == PathStatus.UNREACHABLE ? planner.explain(query) : null;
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
    public void sketch(Sketch sketch, Spot at) {
        int colour = path == null || path.status() == PathStatus.FOUND ? Palette.BLUE : Palette.VERMILION;
        sketch.ring(at.x(), at.y(), brush.radius, 1.5, colour);
        if (start != null && path != null) {
            sketch.way(path, 2.5, colour);
            sketch.on(start.floor()).dot(start.x(), start.y(), 4.5, colour);
            if (obstruction != null) {
                Reasons.sketch(obstruction, brush.radius, desk.camera(), sketch);
            }
        }
    }

    @Nullable
    Path path() {
        return path;
    }
}

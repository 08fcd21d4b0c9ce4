package dev.sidestep.workbench.tools;

import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Selection;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Selects agents by click or box, and selects and drags obstacles and areas. */
final class SelectTool implements Tool {
    private static final double REACH_POINTS = 5;

    private final Desk desk;
    private double startX;
    private double startY;
    private boolean boxing;
    private @Nullable Area areaUnderPress;
    private @Nullable Shape grabbed;

    SelectTool(Desk desk) {
        this.desk = desk;
    }

    @Override
    public String name() {
        return "Select";
    }

    @Override
    public String hint() {
        return "Click an agent to inspect it, or drag a box."
                + (desk.playback() instanceof LiveRun ? " Drag an obstacle to move it. Right-click to send." : "");
    }

    @Override
    public boolean edits() {
        return false;
    }

    @Override
    public void press(double x, double y, boolean shift) {
        startX = x;
        startY = y;
        Selection selection = desk.selection();
        Area wasSelected = selection.area();
        if (!shift) {
            selection.clear();
        }
        int agent = agentAt(x, y);
        if (agent >= 0) {
            if (!selection.agentIds().remove(agent)) {
                selection.addAgent(agent);
            }
            return;
        }
        LiveRun run = desk.presentRun();
        Obstacle obstacle = run == null ? null : obstacleAt(run, x, y);
        areaUnderPress = run == null ? null : areaAt(run, x, y);
        if (obstacle != null) {
            selection.select(obstacle);
        } else if (wasSelected != null && areaUnderPress == wasSelected) {
            // Only an area that is already selected is dragged, or no box could start inside one.
            selection.select(wasSelected);
        }
        grabbed = selection.shape();
        boxing = grabbed == null;
    }

    @Override
    public void track(double x, double y) {
        LiveRun run = desk.presentRun();
        Shape now = desk.selection().shape();
        if (run != null && grabbed != null && now != null) {
            Shape moved = grabbed.translated(x - startX, y - startY);
            if (!moved.equals(now)) {
                run.preview(move(now, moved).forward());
            }
        }
    }

    @Override
    public void release(double x, double y, boolean dragged) {
        if (dragged) {
            track(x, y);
        }
        if (boxing && dragged) {
            selectWithin(ShapeTool.between(startX, startY, x, y));
        } else if (boxing && areaUnderPress != null) {
            desk.selection().select(areaUnderPress);
        }
        cancel();
    }

    /** A drag that is cut short stays where it got to, as an edit that can be undone. */
    @Override
    public boolean cancel() {
        boolean wasBusy = boxing || grabbed != null;
        Shape now = desk.selection().shape();
        if (desk.playback() instanceof LiveRun run && grabbed != null && now != null && !now.equals(grabbed)) {
            run.remember(move(grabbed, now));
        }
        grabbed = null;
        boxing = false;
        return wasBusy;
    }

    @Override
    public void sketch(Sketch sketch, double x, double y) {
        if (boxing) {
            ShapeTool.marquee(sketch, startX, startY, x, y);
        }
    }

    private Edit move(Shape from, Shape to) {
        Area area = desk.selection().area();
        return area == null
                ? Edit.ofObstacle("move an obstacle", from, to)
                : Edit.ofArea(
                        "move an area",
                        Patch.of(area).withShape(from),
                        Patch.of(area).withShape(to));
    }

    private void selectWithin(Bounds box) {
        Frame frame = desk.playback().scene().frame();
        for (int i = 0; i < frame.size(); i++) {
            if (box.contains(frame.x(i), frame.y(i))) {
                desk.selection().addAgent(frame.id(i));
            }
        }
    }

    private int agentAt(double x, double y) {
        Frame frame = desk.playback().scene().frame();
        int nearest = -1;
        double least = REACH_POINTS * desk.camera().point();
        for (int i = 0; i < frame.size(); i++) {
            double gap = Math.hypot(frame.x(i) - x, frame.y(i) - y) - frame.radius(i);
            if (gap < least) {
                least = gap;
                nearest = frame.id(i);
            }
        }
        return nearest;
    }

    /** The newest obstacle there. A map's own belong to its file, which a scenario cannot change. */
    private @Nullable Obstacle obstacleAt(LiveRun run, double x, double y) {
        MapSource map = run.simulation().scenario().world().map();
        List<Shape> fixed = map == null ? List.of() : map.loaded().shapes();
        return run.simulation().world().obstacles().stream()
                .filter(obstacle -> touches(obstacle.shape(), x, y) && !fixed.contains(obstacle.shape()))
                .reduce((older, newer) -> newer)
                .orElse(null);
    }

    private static @Nullable Area areaAt(LiveRun run, double x, double y) {
        return run.simulation().world().areas().stream()
                .filter(area -> area.shape().contains(x, y))
                .reduce((older, newer) -> newer)
                .orElse(null);
    }

    private boolean touches(Shape shape, double x, double y) {
        if (!(shape instanceof Wall wall)) {
            return shape.contains(x, y);
        }
        double[] xy = wall.points();
        for (int i = 0; i + 3 < xy.length; i += 2) {
            if (java.awt.geom.Line2D.ptSegDist(xy[i], xy[i + 1], xy[i + 2], xy[i + 3], x, y)
                    <= REACH_POINTS * desk.camera().point()) {
                return true;
            }
        }
        return false;
    }
}

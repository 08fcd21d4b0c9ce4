package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Agent;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.steering.Insight;
import dev.sidestep.workbench.Figure;
import dev.sidestep.workbench.run.WatchedRun;
import dev.sidestep.world.Shape;
import org.jspecify.annotations.Nullable;

/** Draws the selection over the scene, and for the inspected agent what it wants, sees and waits for. */
public final class Highlights {
    private static final int MOST_RINGS = 1500;
    /** Velocities are drawn as this many seconds of travel. */
    private static final double ARROW_SECONDS = 0.8;

    private Highlights() {}

    public static void sketch(Desk desk, Sketch sketch) {
        Frame frame = desk.playback().scene().frame();
        double point = desk.camera().point();
        if (desk.playback() instanceof WatchedRun watched && watched.isAtPresent()) {
            watched.figures().forEach(figure -> figure(figure, point, sketch));
        }
        Shape shape = desk.selection().shape();
        if (shape != null && desk.presentRun() != null) {
            sketch.outline(shape, 3, Palette.SKY);
        }
        int inspected = desk.selection().inspected(frame);
        if (inspected < 0) {
            return;
        }
        if (desk.selection().agentIds().size() == 1) {
            explain(frame, inspected, desk.inspectedAgent(frame), point, sketch);
        }
        int rings = 0;
        for (int id : desk.selection().agentIds()) {
            int i = frame.indexOf(id);
            if (i >= 0 && rings++ < MOST_RINGS) {
                double radius = Math.max(frame.radius(i), 2 * point) + 2 * point;
                sketch.ring(frame.x(i), frame.y(i), radius, i == inspected ? 2 : 1.1, Palette.INK);
            }
        }
    }

    private static void explain(Frame frame, int i, @Nullable Agent agent, double point, Sketch sketch) {
        double x = frame.x(i);
        double y = frame.y(i);
        if (agent != null) {
            Insight insight = agent.insight();
            if (insight != null) {
                senses(insight, x, y, Math.max(frame.radius(i), 6 * point), sketch);
            }
            double[] path = agent.remainingPath();
            if (path.length > 0) {
                sketch.roundLine(x, y, path[0], path[1], 2.2, frame.colour(i));
                sketch.polyline(path, false, 2.2, frame.colour(i));
            }
        }
        if (frame.hasGoal(i)) {
            sketch.ring(frame.goalX(i), frame.goalY(i), Math.max(frame.radius(i), 5 * point), 2.2, frame.colour(i));
        }
        for (Encounter encounter : Encounter.around(frame, i)) {
            if (Double.isFinite(encounter.seconds())) {
                int colour = Palette.fade(Palette.VERMILION, 0.25 + 1 / (1 + encounter.seconds()));
                sketch.dashes(x, y, frame.x(encounter.index()), frame.y(encounter.index()), 4 * point, 1.5, colour);
            }
        }
        int leader = frame.indexOf(frame.yieldsTo(i));
        if (leader >= 0) {
            sketch.ring(frame.x(leader), frame.y(leader), frame.radius(leader) + 3 * point, 2.5, Palette.VERMILION);
            sketch.roundLine(x, y, frame.x(leader), frame.y(leader), 2, Palette.VERMILION);
        }
        arrow(x, y, frame.wantedX(i), frame.wantedY(i), point, Palette.GREEN, sketch);
        arrow(x, y, frame.velocityX(i), frame.velocityY(i), point, Palette.INK, sketch);
    }

    private static void arrow(double x, double y, double vx, double vy, double point, int colour, Sketch sketch) {
        sketch.arrow(x, y, x + ARROW_SECONDS * vx, y + ARROW_SECONDS * vy, 6 * point, 1.8, colour);
    }

    private static void figure(Figure figure, double point, Sketch sketch) {
        if (figure.insight() != null) {
            senses(figure.insight(), figure.x(), figure.y(), Math.max(figure.radius(), 6 * point), sketch);
        }
        double[] marks = figure.marks();
        for (int i = 0; i + 1 < marks.length; i += 2) {
            sketch.dot(marks[i], marks[i + 1], 3, Palette.PURPLE);
        }
    }

    private static void senses(Insight insight, double x, double y, double size, Sketch sketch) {
        if (insight.cone() != null) {
            double[] edge = insight.cone().outline();
            for (int i = 0; i + 3 < edge.length; i += 2) {
                sketch.triangle(x, y, edge[i], edge[i + 1], edge[i + 2], edge[i + 3], Palette.fade(Palette.SKY, 0.18));
            }
            sketch.polyline(edge, true, 1, Palette.fade(Palette.SKY, 0.7));
            double[] seen = insight.cone().seen();
            for (int i = 0; i < seen.length; i += 4) {
                sketch.roundLine(seen[i], seen[i + 1], seen[i + 2], seen[i + 3], 2.5, Palette.ORANGE);
            }
        }
        double[] whiskers = insight.whiskers();
        for (int i = 0; i < whiskers.length; i += 3) {
            boolean hit = whiskers[i + 2] != 0;
            sketch.line(
                    x, y, whiskers[i], whiskers[i + 1], 1, Palette.fade(hit ? Palette.VERMILION : Palette.GREY, 0.55));
            if (hit) {
                sketch.dot(whiskers[i], whiskers[i + 1], 2.5, Palette.VERMILION);
            }
        }
        if (insight.context() != null) {
            spokes(insight.context().interest(), x, y, size, 4, Palette.BLUE, sketch);
            spokes(insight.context().danger(), x, y, size, 2, Palette.VERMILION, sketch);
        }
    }

    private static void spokes(
            double[] values, double x, double y, double size, double width, int colour, Sketch sketch) {
        for (int slot = 0; slot < values.length; slot++) {
            double dx = size * Math.cos(2 * Math.PI * slot / values.length);
            double dy = size * Math.sin(2 * Math.PI * slot / values.length);
            double reach = 1.5 + 3 * Math.max(0, Math.min(1.5, values[slot]));
            sketch.line(x + 1.5 * dx, y + 1.5 * dy, x + reach * dx, y + reach * dy, width, colour);
        }
    }
}

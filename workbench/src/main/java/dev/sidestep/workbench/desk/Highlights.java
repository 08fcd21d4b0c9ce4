package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Agent;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Reasons;
import dev.sidestep.renderer.Senses;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.steering.Insight;
import dev.sidestep.workbench.Figure;
import dev.sidestep.workbench.run.WatchedRun;
import dev.sidestep.world.Link;
import dev.sidestep.world.Shape;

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
            figures(desk, watched, frame, sketch);
        }
        Shape shape = desk.selection().shape();
        if (shape != null && desk.presentRun() != null) {
            sketch.on(desk.selection().floor()).outline(shape, 3, Palette.SKY);
        }
        Link link = desk.selection().link();
        if (link != null && desk.presentRun() != null) {
            Reasons.sketch(link, 4, Palette.SKY, sketch);
        }
        Story story = Story.of(desk);
        if (story == null) {
            return;
        }
        int inspected = story.index();
        explain(story, desk.camera(), sketch);
        int rings = 0;
        for (int id : desk.selection().agentIds()) {
            int i = frame.indexOf(id);
            if (i >= 0 && rings++ < MOST_RINGS) {
                double radius = Math.max(frame.radius(i), 2 * point) + 2 * point;
                sketch.on(frame.floor(i)).ring(frame.x(i), frame.y(i), radius, i == inspected ? 2 : 1.1, Palette.INK);
            }
        }
    }

    private static void explain(Story story, Camera camera, Sketch sketch) {
        Frame frame = story.frame();
        int i = story.index();
        Agent agent = story.agent();
        double point = camera.point();
        double x = frame.x(i);
        double y = frame.y(i);
        if (agent != null) {
            Insight insight = agent.insight();
            if (insight != null) {
                Senses.sketch(insight, x, y, frame.radius(i), camera, sketch.on(frame.floor(i)));
            }
            sketch.way(agent.remainingSpots(), 2.2, frame.colour(i));
        }
        if (frame.hasGoal(i)) {
            sketch.on(frame.goal(i).floor())
                    .ring(frame.goalX(i), frame.goalY(i), Math.max(frame.radius(i), 5 * point), 2.2, frame.colour(i));
        }
        sketch.on(frame.floor(i));
        for (Encounter encounter : Encounter.around(frame, i)) {
            if (Double.isFinite(encounter.seconds())) {
                int colour = Palette.fade(Palette.VERMILION, 0.25 + 1 / (1 + encounter.seconds()));
                sketch.dashes(x, y, frame.x(encounter.index()), frame.y(encounter.index()), 4 * point, 1.5, colour);
            }
        }

        arrow(x, y, frame.wantedX(i), frame.wantedY(i), point, Palette.GREEN, sketch);
        arrow(x, y, frame.velocityX(i), frame.velocityY(i), point, Palette.INK, sketch);
        int waiting = i;
        for (int id : story.chain()) {
            Reasons.sketchWait(frame, waiting, frame.indexOf(id), camera, sketch);
            waiting = frame.indexOf(id);
        }
        if (story.obstruction() != null) {
            Reasons.sketch(story.obstruction(), frame.radius(i), camera, sketch);
        }
    }

    private static void arrow(double x, double y, double vx, double vy, double point, int colour, Sketch sketch) {
        sketch.arrow(x, y, x + ARROW_SECONDS * vx, y + ARROW_SECONDS * vy, 6 * point, 1.8, colour);
    }

    /** Everybody's marks, and one figure's senses: the inspected one's, or else the first's. */
    private static void figures(Desk desk, WatchedRun watched, Frame frame, Sketch sketch) {
        int inspected = desk.selection().inspected(frame);
        int index = inspected < 0 && watched.scene().layers().contains(Layer.SENSES) ? 0 : inspected;
        Figure sensing = index < 0 || index >= frame.size() ? null : watched.figure(frame.id(index));
        if (sensing != null && sensing.insight() != null) {
            Senses.sketch(sensing.insight(), sensing.x(), sensing.y(), sensing.radius(), desk.camera(), sketch);
        }
        for (Figure figure : watched.figures()) {
            double[] marks = figure.marks();
            for (int i = 0; i + 1 < marks.length; i += 2) {
                sketch.dot(marks[i], marks[i + 1], 3, Palette.PURPLE);
            }
        }
    }
}

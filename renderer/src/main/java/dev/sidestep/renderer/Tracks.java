package dev.sidestep.renderer;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Passage;
import dev.sidestep.path.Path;
import dev.sidestep.steering.Insight;
import java.util.List;
import java.util.Set;

/** Sketches the layers that move with the crowd and lie under it. Each has a budget, so none can swamp a frame. */
final class Tracks {
    private static final int MOST_PATHS = 300;
    private static final int MOST_GOALS = 1000;
    private static final int MOST_ASKED_FOR_SENSES = 16;

    private Tracks() {}

    static void sketch(Scene scene, Frame frame, Camera camera, Sketch sketch) {
        Set<Layer> layers = scene.layers();
        Crowd crowd = scene.presentCrowd();
        Path search = scene.search();
        if (layers.contains(Layer.TRAILS)) {
            Trails.sketch(scene, frame, camera, sketch);
        }
        if (crowd != null && layers.contains(Layer.PATHS)) {
            paths(crowd, frame, camera, sketch);
        }
        if (search != null) {
            search(search, layers, sketch);
        }
        if (crowd != null && layers.contains(Layer.PASSAGES)) {
            for (Passage passage : crowd.passages()) {
                passage(passage, camera, sketch);
            }
        }
        if (crowd != null && layers.contains(Layer.SENSES)) {
            senses(crowd, frame, camera, sketch);
        }
        if (layers.contains(Layer.GOALS)) {
            goals(frame, camera, sketch);
        }
    }

    private static void paths(Crowd crowd, Frame frame, Camera camera, Sketch sketch) {
        List<Agent> agents = crowd.agents();
        int every = agents.size() / (MOST_PATHS + 1) + 1;
        double opacity = agents.size() > 60 ? 0.3 : agents.size() > 10 ? 0.55 : 0.9;
        double width = agents.size() > 10 ? 1.1 : 1.6;
        for (Agent agent : agents) {
            int i = agent.id() % every == 0 ? frame.indexOf(agent.id()) : -1;
            if (i < 0 || agent.hasArrived()) {
                continue;
            }
            double[] path = agent.remainingPath();
            double x = frame.x(i);
            double y = frame.y(i);
            for (int at = 0; at < path.length; at += 2) {
                if (camera.sees(x, y, path[at], path[at + 1], 0)) {
                    sketch.line(x, y, path[at], path[at + 1], width, Palette.fade(frame.colour(i), opacity));
                }
                x = path[at];
                y = path[at + 1];
            }
        }
    }

    private static void senses(Crowd crowd, Frame frame, Camera camera, Sketch sketch) {
        int asked = 0;
        for (Agent agent : crowd.agents()) {
            Insight insight = agent.insight();
            int i = insight == null ? -1 : frame.indexOf(agent.id());
            if (insight != null
                    && i >= 0
                    && (Senses.sketch(insight, frame.x(i), frame.y(i), frame.radius(i), camera, sketch)
                            || ++asked == MOST_ASKED_FOR_SENSES)) {
                return;
            }
        }
    }

    private static void search(Path search, Set<Layer> layers, Sketch sketch) {
        if (layers.contains(Layer.SEARCH)) {
            double[] expanded = search.expandedPoints();
            for (int i = 0; i < expanded.length; i += 2) {
                sketch.dot(expanded[i], expanded[i + 1], 4, Palette.fade(Palette.GREEN, 0.6));
            }
        }
        if (layers.contains(Layer.RAW_PATH)) {
            double[] raw = search.rawPoints();
            sketch.polyline(raw, false, 1.6, Palette.VERMILION);
            for (int i = 0; i < raw.length; i += 2) {
                sketch.dot(raw[i], raw[i + 1], 2.6, Palette.VERMILION);
            }
        }
        if (layers.contains(Layer.SEARCH) || layers.contains(Layer.RAW_PATH)) {
            sketch.polyline(search.points(), false, 1.6, Palette.INK);
        }
    }

    private static void passage(Passage passage, Camera camera, Sketch sketch) {
        double direction = Math.hypot(passage.directionX(), passage.directionY());
        int colour = direction == 0 ? Palette.GREY : Palette.GREEN;
        sketch.roundLine(passage.ax(), passage.ay(), passage.bx(), passage.by(), 12, Palette.fade(colour, 0.22));
        if (direction == 0) {
            return;
        }
        double dx = 7 * camera.point() * passage.directionX() / direction;
        double dy = 7 * camera.point() * passage.directionY() / direction;
        double length = Math.hypot(passage.bx() - passage.ax(), passage.by() - passage.ay());
        int arrows = (int) Math.max(1, Math.min(40, length / (30 * camera.point())));
        for (int i = 0; i < arrows; i++) {
            double x = passage.ax() + (passage.bx() - passage.ax()) * (i + 0.5) / arrows;
            double y = passage.ay() + (passage.by() - passage.ay()) * (i + 0.5) / arrows;
            sketch.arrow(x - dx, y - dy, x + dx, y + dy, 6 * camera.point(), 2, colour);
        }
    }

    private static void goals(Frame frame, Camera camera, Sketch sketch) {
        double leastRadius = Bodies.leastPoints(frame.size()) * camera.point();
        int drawn = 0;
        for (int i = 0; i < frame.size() && drawn < MOST_GOALS; i++) {
            double radius = Math.max(frame.radius(i), leastRadius);
            // Goals of specks would only look like more specks.
            if (!frame.hasGoal(i) || radius < Bodies.detailPoints(frame.size()) * camera.point()) {
                continue;
            }
            double x = frame.goalX(i);
            double y = frame.goalY(i);
            boolean repeats = i > 0 && frame.goalX(i - 1) == x && frame.goalY(i - 1) == y;
            if (!repeats && camera.sees(x, y, x, y, radius)) {
                sketch.ring(x, y, 0.7 * radius, 1.4, Palette.fade(frame.colour(i), frame.size() > 200 ? 0.35 : 0.75));
                drawn++;
            }
        }
    }
}

package dev.sidestep.renderer;

import dev.sidestep.crowd.Inspection;
import dev.sidestep.crowd.Passage;
import dev.sidestep.path.Narrows;
import dev.sidestep.path.Path;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.Set;

/** Sketches the layers that move with the crowd and lie under it. Each has a budget, so none can swamp a frame. */
final class Tracks {

    private static final int MOST_GOALS = 1000;

    private Tracks() {}

    static void sketch(Scene scene, Frame frame, Workings workings, Camera camera, Sketch sketch) {
        Set<Layer> layers = scene.layers();
        Path search = scene.search();
        if (layers.contains(Layer.TREES)) {
            trees(workings.trees, camera, sketch);
        }
        if (layers.contains(Layer.TRAILS)) {
            Trails.sketch(scene, frame, camera, sketch);
        }
        if (layers.contains(Layer.PATHS)) {
            double opacity = frame.size() > 60 ? 0.3 : frame.size() > 10 ? 0.55 : 0.9;
            // A path starts where its agent stood, and a blended frame has it a little way off.
            workings.paths.forEach((id, path) -> onward(
                    frame,
                    id,
                    path.subList(Math.min(1, path.size()), path.size()),
                    frame.size() > 10 ? 1.1 : 1.6,
                    opacity,
                    camera,
                    sketch));
        }
        if (search != null) {
            search(search, layers, sketch);
        }
        if (layers.contains(Layer.TRAFFIC)) {
            workings.traffic.forEach(load -> load(load, camera, sketch));
        }
        if (layers.contains(Layer.PASSAGES)) {
            workings.passages.forEach(
                    (floor, passages) -> passages.forEach(passage -> passage(passage, camera, sketch.on(floor))));
        }
        if (layers.contains(Layer.JOINT_PLANS)) {
            workings.jointPlans.forEach((id, places) -> jointPlan(frame, id, places, camera, sketch));
        }
        if (layers.contains(Layer.SENSES)) {
            workings.senses.forEach((id, insight) -> {
                int i = frame.indexOf(id);
                if (i >= 0) {
                    Senses.sketch(insight, frame.x(i), frame.y(i), frame.radius(i), camera, sketch.on(frame.floor(i)));
                }
            });
        }
        if (layers.contains(Layer.GOALS)) {
            goals(frame, camera, sketch);
        }
    }

    /** A line in an agent's colour, from where it stands through these spots. */
    private static void onward(
            Frame frame, int id, List<Spot> spots, double width, double opacity, Camera camera, Sketch sketch) {
        int i = frame.indexOf(id);
        for (int leg = 0; i >= 0 && leg < spots.size(); leg++) {
            seenWay(
                    leg == 0 ? frame.spot(i) : spots.get(leg - 1),
                    spots.get(leg),
                    width,
                    Palette.fade(frame.colour(i), opacity),
                    camera,
                    sketch);
        }
    }

    private static void seenWay(Spot from, Spot to, double width, int colour, Camera camera, Sketch sketch) {
        if (camera.sees(from.x(), from.y(), to.x(), to.y(), 0)) {
            sketch.way(from, to, width, colour);
        }
    }

    private static void trees(List<List<Inspection.Branch>> trees, Camera camera, Sketch sketch) {
        for (int i = 0; i < trees.size(); i++) {
            int colour = Palette.fade(Palette.cycle(2 + i), 0.5);
            trees.get(i).forEach(branch -> seenWay(branch.from(), branch.to(), 1.1, colour, camera, sketch));
        }
    }

    private static void jointPlan(Frame frame, int id, List<Spot> places, Camera camera, Sketch sketch) {
        int i = frame.indexOf(id);
        if (i >= 0) {
            sketch.on(frame.floor(i))
                    .disc(
                            frame.x(i),
                            frame.y(i),
                            frame.radius(i) + 4 * camera.point(),
                            Palette.fade(Palette.PURPLE, 0.6));
            onward(frame, id, places, 2.5, 0.7, camera, sketch);
            places.forEach(place -> sketch.on(place.floor()).dot(place.x(), place.y(), 2.5, Palette.INK));
        }
    }

    /** A line across the place, and each way an arrow whose area tells how many. Flows that oppose each other are red. */
    private static void load(Inspection.Load load, Camera camera, Sketch sketch) {
        Narrows place = load.place();
        Spot middle = place.middle();
        int colour = load.forward() > 0 && load.backward() > 0 ? Palette.VERMILION : Palette.INK;
        sketch.on(place.floor()).line(place.ax(), place.ay(), place.bx(), place.by(), 1, Palette.fade(colour, 0.4));
        for (int count : new int[] {load.forward(), -load.backward()}) {
            double size = Math.min(8, Math.sqrt(Math.abs(count)));
            double reach = Integer.signum(count) * (6 + 4 * size) * camera.point() / place.width();
            sketch.arrow(
                    middle.x(),
                    middle.y(),
                    middle.x() - reach * (place.by() - place.ay()),
                    middle.y() + reach * (place.bx() - place.ax()),
                    (3 + size) * camera.point(),
                    0.8 + 0.4 * size,
                    colour);
        }
    }

    private static void search(Path search, Set<Layer> layers, Sketch sketch) {
        if (layers.contains(Layer.SEARCH)) {
            search.expandedSpots().forEach(node -> sketch.on(node.floor())
                    .dot(node.x(), node.y(), 4, Palette.fade(Palette.GREEN, 0.6)));
        }
        if (layers.contains(Layer.RAW_PATH)) {
            sketch.way(search.rawSpots(), 1.6, Palette.VERMILION);
            search.rawSpots().forEach(node -> sketch.on(node.floor()).dot(node.x(), node.y(), 2.6, Palette.VERMILION));
        }
        if (layers.contains(Layer.SEARCH) || layers.contains(Layer.RAW_PATH)) {
            sketch.way(search, 1.6, Palette.INK);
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
            boolean repeats = i > 0
                    && frame.goalX(i - 1) == x
                    && frame.goalY(i - 1) == y
                    && frame.goal(i - 1).floor() == frame.goal(i).floor();
            if (!repeats && camera.sees(x, y, x, y, radius)) {
                sketch.on(frame.goal(i).floor())
                        .ring(x, y, 0.7 * radius, 1.4, Palette.fade(frame.colour(i), frame.size() > 200 ? 0.35 : 0.75));
                drawn++;
            }
        }
    }
}

package dev.sidestep.renderer;

import java.util.ArrayList;
import java.util.List;

/** Sketches where the agents have been, in as few lines as look the same. */
final class Trails {
    private static final int MOST_LEGS = 3000;
    private static final int MOST_LEGS_A_TRAIL = 50;
    /** A trail fades in at least this many shades. */
    private static final int SHADES = 10;

    private static final double SHORTEST_POINTS = 2.5;
    private static final double UNSEEN_BEND_POINTS = 0.3;

    /** The frames at a trail's corners, newest first. */
    private final List<Frame> corners = new ArrayList<>();

    private final Frame now;
    private final Camera camera;
    private final Sketch sketch;
    private final int legs;
    private final double interval;

    private Trails(Scene scene, Frame now, Camera camera, Sketch sketch) {
        this.now = now;
        this.camera = camera;
        this.sketch = sketch;
        legs = Math.max(1, Math.min(MOST_LEGS_A_TRAIL, MOST_LEGS / Math.max(1, now.size())));
        // A coarse trail is also short, or it would cut through the corners that its agent went round.
        interval = Math.min(0.6, scene.trailSeconds() / legs);
        // Corners lie at fixed times, so that a trail does not crawl.
        double newest = Math.floor(now.time() / interval) * interval;
        corners.add(now);
        for (int k = 0; k <= legs; k++) {
            Frame earlier = scene.history().get(scene.history().indexAt(newest - k * interval));
            if (earlier.time() < corners.get(corners.size() - 1).time()) {
                corners.add(earlier);
            }
        }
    }

    static void sketch(Scene scene, Frame now, Camera camera, Sketch sketch) {
        Trails trails = new Trails(scene, now, camera, sketch);
        int every = now.size() / (MOST_LEGS + 1) + 1;
        for (int i = 0; i < now.size(); i++) {
            if (now.id(i) % every == 0) {
                trails.trail(now.id(i));
            }
        }
    }

    private void trail(int id) {
        int start = 0;
        for (int corner = 0; corner < corners.size(); corner++) {
            Frame here = corners.get(corner);
            int next = corner + 1 < corners.size() ? corners.get(corner + 1).indexOf(id) : -1;
            boolean goesOn = next >= 0 && here.walkedFrom(here.indexOf(id), corners.get(corner + 1), next);
            if (corner > start && !(goesOn && canSkip(id, start, corner))) {
                line(id, corners.get(start), here);
                start = corner;
            }
            if (next < 0) {
                return;
            } else if (!goesOn) {
                start = corner + 1;
            }
        }
    }

    /** Whether one line from the start to the corner after this one would look the same. */
    private boolean canSkip(int id, int start, int corner) {
        Frame from = corners.get(start);
        Frame via = corners.get(corner);
        Frame to = corners.get(corner + 1);
        int i = from.indexOf(id);
        double viaX = via.x(via.indexOf(id)) - from.x(i);
        double viaY = via.y(via.indexOf(id)) - from.y(i);
        double toX = to.x(to.indexOf(id)) - from.x(i);
        double toY = to.y(to.indexOf(id)) - from.y(i);
        double length = Math.sqrt(viaX * viaX + viaY * viaY);
        return length < SHORTEST_POINTS * camera.point()
                || (corner - start < legs / SHADES
                        && viaX * toX + viaY * toY > length * length
                        && Math.abs(viaX * toY - viaY * toX) < UNSEEN_BEND_POINTS * camera.point() * length);
    }

    private void line(int id, Frame later, Frame earlier) {
        int i = later.indexOf(id);
        int j = earlier.indexOf(id);
        if (camera.sees(earlier.x(j), earlier.y(j), later.x(i), later.y(i), 0)) {
            double age = now.time() - (later.time() + earlier.time()) / 2;
            double width = Math.max(1.2, Math.min(5, 0.5 * later.radius(i) / camera.point()));
            int colour = Palette.fade(later.colour(i), 0.5 * (1 - age / ((legs + 1) * interval)));
            if (earlier.floor(j) == later.floor(i)) {
                sketch.on(later.floor(i)).line(earlier.x(j), earlier.y(j), later.x(i), later.y(i), width, colour);
            } else {
                sketch.way(earlier.spot(j), later.spot(i), width, colour);
            }
        }
    }
}

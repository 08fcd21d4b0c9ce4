package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Relief;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The view of a world with floors that a camera starts with. */
final class Outlook {
    static final double TURN = Math.toRadians(-14);
    static final double TILT = Math.toRadians(56);
    /** The share of a storey's depth that the next is drawn above it. */
    private static final double CLEAR_SHARE = 1;

    private static final double MOST_STRETCH = 8;
    private static final int MOST_STOREYS_COMPARED = 200;

    private Outlook() {}

    /** The corners of all the ground, as x, y, z. */
    static double[] corners(Levels levels) {
        DoubleStream.Builder corners = DoubleStream.builder();
        for (int floor = 0; floor < levels.count(); floor++) {
            for (double[] ring : levels.rings(floor)) {
                for (int at = 0; at < ring.length; at += 2) {
                    corners.add(ring[at]).add(ring[at + 1]).add(levels.height(floor, ring[at], ring[at + 1]));
                }
            }
        }
        return corners.build().toArray();
    }

    /** Enough that level floors hide little of those under them. Uneven ground is left true to scale. */
    static double stretch(Levels levels) {
        int[] storeys = IntStream.range(0, levels.floors.size())
                .filter(floor -> levels.relief(floor) instanceof Relief.Flat)
                .limit(MOST_STOREYS_COMPARED)
                .toArray();
        List<Bounds> boxes = Arrays.stream(storeys).mapToObj(levels::box).toList();
        double stretch = 1;
        for (int i = 0; i < storeys.length; i++) {
            for (int k = 0; k < i; k++) {
                Bounds a = boxes.get(i);
                Bounds b = boxes.get(k);
                double overlap = Math.min(
                        Math.min(a.maxX(), b.maxX()) - Math.max(a.minX(), b.minX()),
                        Math.min(a.maxY(), b.maxY()) - Math.max(a.minY(), b.minY()));
                double apart = Math.abs(levels.height(storeys[i], 0, 0) - levels.height(storeys[k], 0, 0));
                stretch = apart > levels.headroom
                        ? Math.max(stretch, CLEAR_SHARE * overlap / (apart * Math.tan(TILT)))
                        : stretch;
            }
        }
        return Math.min(MOST_STRETCH, stretch);
    }
}

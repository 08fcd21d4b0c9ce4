package dev.sidestep.engine.plan;

import dev.sidestep.geometry.PointList;

/**
 * Matches points to slots so that no two would do better to swap, by the sum of their squared distances. Then any two keep
 * their order along the line between their slots, and do not meet if they go straight there together (Turpin et al., 2014).
 */
final class Matching {
    private static final int MOST_ROUNDS = 24;

    private Matching() {}

    /** Puts the slots in the order of the points, and returns the units of work that it did. */
    static long match(PointList points, PointList slots) {
        long pairs = 0;
        boolean swapped = true;
        for (int round = 0; round < MOST_ROUNDS && swapped; round++) {
            swapped = false;
            for (int a = 1; a < points.size(); a++) {
                pairs += a;
                for (int b = 0; b < a; b++) {
                    double x = slots.x(a);
                    double y = slots.y(a);
                    if ((points.x(a) - points.x(b)) * (x - slots.x(b)) + (points.y(a) - points.y(b)) * (y - slots.y(b))
                            < 0) {
                        int floor = slots.floor(a);
                        slots.setOn(a, slots.floor(b), slots.x(b), slots.y(b));
                        slots.setOn(b, floor, x, y);
                        swapped = true;
                    }
                }
            }
        }
        return pairs / 64;
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/** How far an agent that escapes must keep from each wall. The search for its way and the guard go by the same rule. */
public final class Squeeze {
    /** A share of the radius. A disc that only touches a solid, but for rounding, does not overlap it. */
    private static final double TOUCHING = 0.999;

    private final IntList near = new IntList();
    private final IntList overlapped = new IntList();
    private double x;
    private double y;
    private double radius;
    private double leastRoom;

    /** Looks at what a disc overlaps. */
    public void survey(Walls walls, double atX, double atY, double discRadius) {
        x = atX;
        y = atY;
        radius = discRadius;
        leastRoom = radius;
        overlapped.clear();
        walls.collect(x, y, radius, near);
        for (int i = 0; i < near.size(); i++) {
            double distance = walls.shapes().distance(near.get(i), x, y);
            if (distance < TOUCHING * radius && !walls.encloses(near.get(i), x, y)) {
                overlapped.add(walls.solidOf(near.get(i)));
                leastRoom = Planar.clamp(distance, Double.MIN_NORMAL, leastRoom);
            }
        }
    }

    /** The distance to the nearest wall that may not be crossed, up to the radius. */
    public double leastRoom() {
        return leastRoom;
    }

    /** The distance to keep from a wall; 0 if it may be crossed. */
    public double room(Walls walls, int wall, Escape escape) {
        if (escape.leeway == Escape.Leeway.THROUGH || walls.encloses(wall, x, y)) {
            return 0;
        }
        return escape.leeway == Escape.Leeway.ALL || overlapped.contains(walls.solidOf(wall)) ? escape.room : radius;
    }
}

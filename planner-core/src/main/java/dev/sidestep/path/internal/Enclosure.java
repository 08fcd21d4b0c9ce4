package dev.sidestep.path.internal;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.roadmap.Band;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import java.util.Arrays;

/**
 * A box round all that an agent can reach, so that one in a small pocket need not look at the whole
 * map for the point nearest its goal. The box grows until no reachable point is on its border.
 */
final class Enclosure {
    /** Least x and y, then greatest. */
    final double[] box = new double[4];

    private final IntList near = new IntList();
    private final MinHeap blocks = new MinHeap();

    private double margin;

    /** A further test of a free point. */
    interface Reachable {
        boolean includes(double x, double y);
    }

    void start(double x, double y, double radius) {
        margin = 16 * radius;
        box[0] = x;
        box[1] = y;
        box[2] = x;
        box[3] = y;
    }

    /** Takes in a place that the agent gets to other than by walking. */
    void include(double x, double y) {
        box[0] = Math.min(box[0], x);
        box[1] = Math.min(box[1], y);
        box[2] = Math.max(box[2], x);
        box[3] = Math.max(box[3], y);
    }

    /** Grows the box once, and tells whether that is enough. Once it has the goal it is no help, and becomes the whole world. */
    boolean grow(Band band, double radius, double goalX, double goalY, Reachable reachable) {
        Bounds world = band.terrain().bounds();
        include(Math.max(world.minX(), box[0] - margin), Math.max(world.minY(), box[1] - margin));
        include(Math.min(world.maxX(), box[2] + margin), Math.min(world.maxY(), box[3] + margin));
        margin *= 1.5;
        // With floors, a box does not enclose.
        if (!band.floors().isPlane()
                || margin > world.width() + world.height()
                || (goalX >= box[0] && goalX <= box[2] && goalY >= box[1] && goalY <= box[3])) {
            include(world.minX(), world.minY());
            include(world.maxX(), world.maxY());
            return true;
        }
        return !isCrossed(band, radius, box[0], box[1], box[2], box[3], reachable);
    }

    /** Whether a reachable point is on the border of any given box. */
    boolean isCrossed(
            Band band, double radius, double minX, double minY, double maxX, double maxY, Reachable reachable) {
        return leaks(band, radius, minX, minY, maxX, minY, reachable)
                || leaks(band, radius, minX, maxY, maxX, maxY, reachable)
                || leaks(band, radius, minX, minY, minX, maxY, reachable)
                || leaks(band, radius, maxX, minY, maxX, maxY, reachable);
    }

    /** Tries the middle of each free stretch of one side. */
    private boolean leaks(Band band, double radius, double ax, double ay, double bx, double by, Reachable reachable) {
        Capsules outlines = band.terrain().outlines();
        outlines.collectAlong(ax, ay, bx, by, radius, band.team(), near);
        blocks.clear();
        blocks.add(1, Capsules.NONE);
        for (int i = 0; i < near.size(); i++) {
            double share = outlines.hitShare(near.get(i), ax, ay, bx, by, radius);
            if (share < 1) {
                blocks.add(share, near.get(i));
            }
        }
        for (double free = 0; !blocks.isEmpty(); ) {
            double blocked = blocks.leastKey();
            double x = ax + (bx - ax) * (free + blocked) / 2;
            double y = ay + (by - ay) * (free + blocked) / 2;
            if (blocked > free && band.terrain().isFree(x, y, radius, band.team()) && reachable.includes(x, y)) {
                return true;
            }
            int outline = blocks.pop();
            if (outline != Capsules.NONE) {
                free = Math.max(free, 1 - outlines.hitShare(outline, bx, by, ax, ay, radius));
            }
        }
        return false;
    }

    void write(Encoder out) {
        Arrays.stream(box).forEach(out::writeDouble);
        out.writeDouble(margin);
    }

    void read(Decoder in) {
        Arrays.setAll(box, side -> in.readFinite());
        margin = in.readFinite();
        in.require(margin > 0, "a search cannot widen");
    }
}

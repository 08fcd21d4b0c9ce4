package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.world.Bounds;
import org.jspecify.annotations.Nullable;

/** Finds the agents near a point, also those added since the last sort. One for each thread. */
public final class Proximity {
    private static final int FEW = 64;

    private final Scene scene;
    private final IntList runs = new IntList();
    private final IntList found = new IntList();
    private @Nullable PointTree newcomers;
    private int indexed;
    private double largestNewcomer;

    public Proximity(Scene scene) {
        this.scene = scene;
    }

    /** Call when slots have been sorted, or an agent has been moved or resized. */
    public void forgetNewcomers() {
        newcomers = null;
    }

    /** The slots of the agents whose discs come within {@code range} of the point. The list is used again. */
    public IntList near(double x, double y, double range) {
        addNewcomers(x, y, range);
        scene.strips.runs(x - range, y - range, x + range, y + range, runs);
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            if (isNear(found.get(i), x, y, range)) {
                found.set(kept++, found.get(i));
            }
        }
        found.truncate(kept);
        for (int run = 0; run < runs.size(); run += 2) {
            for (int slot = runs.get(run); slot < runs.get(run + 1); slot++) {
                if (isNear(slot, x, y, range)) {
                    found.add(slot);
                }
            }
        }
        return found;
    }

    /** Whether a disc at the point would overlap no agent but, perhaps, the one in slot {@code except}. */
    public boolean isVacant(double x, double y, double radius, int except) {
        IntList slots = near(x, y, radius);
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.get(i);
            if (slot != except
                    && scene.bodies.collides(slot)
                    && scene.bodies.distance(slot, x, y) < radius + scene.bodies.radius[slot]) {
                return false;
            }
        }
        return true;
    }

    private boolean isNear(int slot, double x, double y, double range) {
        Bodies bodies = scene.bodies;
        double dx = bodies.x[slot] - x;
        double dy = bodies.y[slot] - y;
        double reach = range + bodies.radius[slot];
        return dx * dx + dy * dy <= reach * reach && bodies.mode[slot] != Bodies.GONE;
    }

    private void addNewcomers(double x, double y, double range) {
        Bodies bodies = scene.bodies;
        if (bodies.count - scene.strips.sorted() <= FEW) {
            found.clear();
            for (int slot = scene.strips.sorted(); slot < bodies.count; slot++) {
                found.add(slot);
            }
            return;
        }
        if (newcomers == null) {
            Bounds bounds = scene.terrain.bounds();
            newcomers = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
            indexed = scene.strips.sorted();
            largestNewcomer = 0;
        }
        for (; indexed < bodies.count; indexed++) {
            newcomers.add(indexed, bodies.x[indexed], bodies.y[indexed]);
            largestNewcomer = Math.max(largestNewcomer, bodies.radius[indexed]);
        }
        newcomers.collect(x, y, x, y, range + largestNewcomer, found);
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.world.Bounds;
import org.jspecify.annotations.Nullable;

/** Finds the agents near a point, also those added since the last sort. One for each thread. */
final class GridNeighbourhood implements Neighbourhood {
    private static final int FEW = 64;

    private final CrowdState crowd;
    private final IntList runs = IntList.roomy();
    private final IntList found = IntList.roomy();
    private @Nullable PointTree newcomers;
    private int indexed;
    private double largestNewcomer;

    GridNeighbourhood(CrowdState crowd) {
        this.crowd = crowd;
    }

    /** Call when slots have been sorted, or an agent has been moved or resized. */
    void forgetNewcomers() {
        newcomers = null;
    }

    @Override
    public void runsAround(double left, double bottom, double right, double top, IntList out) {
        crowd.grid.runs(left, bottom, right, top, out);
    }

    @Override
    public IntList near(int floor, double x, double y, double range) {
        addNewcomers(x, y, range);
        crowd.grid.runs(x - range, y - range, x + range, y + range, runs);
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            found.set(kept, found.get(i));
            kept += nearness(found.get(i), floor, x, y, range);
        }
        found.truncate(kept);
        for (int run = 0; run < runs.size(); run += 2) {
            for (int slot = runs.get(run), end = runs.get(run + 1); slot < end; slot++) {
                found.addTimes(slot, nearness(slot, floor, x, y, range));
            }
        }
        return found;
    }

    @Override
    public boolean isVacant(int floor, double x, double y, double radius, int except) {
        IntList slots = near(floor, x, y, radius);
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.get(i);
            if (slot != except
                    && crowd.bodies.collides(slot)
                    && crowd.bodies.distance(slot, x, y) < radius + crowd.bodies.radius[slot]) {
                return false;
            }
        }
        return true;
    }

    /** 1 if it is near, else 0: a branch on the distance would be mispredicted. */
    private int nearness(int slot, int floor, double x, double y, double range) {
        Bodies bodies = crowd.bodies;
        double dx = bodies.x[slot] - x;
        double dy = bodies.y[slot] - y;
        double reach = range + bodies.radius[slot];
        int isNear = bodies.mode[slot] != Bodies.GONE ? 1 - Planar.negative(reach * reach - (dx * dx + dy * dy)) : 0;
        return crowd.floors.isPlane()
                        || floor == ANY_FLOOR
                        || (isNear == 1
                                && crowd.floors.areLevel(
                                        floor, x, y, bodies.floor[slot], bodies.x[slot], bodies.y[slot]))
                ? isNear
                : 0;
    }

    private void addNewcomers(double x, double y, double range) {
        Bodies bodies = crowd.bodies;
        if (bodies.count - crowd.grid.sorted() <= FEW) {
            found.clear();
            for (int slot = crowd.grid.sorted(); slot < bodies.count; slot++) {
                found.add(slot);
            }
            return;
        }
        if (newcomers == null) {
            Bounds bounds = crowd.level.bounds();
            newcomers = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
            indexed = crowd.grid.sorted();
            largestNewcomer = 0;
        }
        for (; indexed < bodies.count; indexed++) {
            newcomers.add(indexed, bodies.x[indexed], bodies.y[indexed]);
            largestNewcomer = Math.max(largestNewcomer, bodies.radius[indexed]);
        }
        newcomers.collect(x, y, x, y, range + largestNewcomer, found);
    }
}

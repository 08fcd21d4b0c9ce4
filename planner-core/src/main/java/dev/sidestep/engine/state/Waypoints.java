package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;

/** The goals that wait behind an agent's present one. */
public final class Waypoints {
    public final PointList points = new PointList();
    public int next;

    public Waypoints transfer(Transfer transfer) {
        transfer.points(points);
        next = transfer.whole(next, 0, points.size());
        return this;
    }

    public int size() {
        return points.size() - next;
    }

    public void add(double x, double y) {
        // A patrol adds for ever.
        if (next > size()) {
            for (int i = 0; i < size(); i++) {
                points.set(i, points.x(next + i), points.y(next + i));
            }
            points.truncate(size());
            next = 0;
        }
        points.add(x, y);
    }

    /** Makes the next one the agent's goal. */
    public void handOver(Walker walker) {
        walker.goalX = points.x(next);
        walker.goalY = points.y(next++);
        walker.exits = null;
        walker.switches = 0;
        walker.leaves = size() > 0 || walker.leavesAtEnd;
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;

/** The goals that wait behind an agent's present one. */
public final class Waypoints {
    private final PointList points = new PointList();
    private int next;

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

    public double x(int index) {
        return points.x(next + index);
    }

    public double y(int index) {
        return points.y(next + index);
    }

    void removeFirst() {
        next++;
    }
}

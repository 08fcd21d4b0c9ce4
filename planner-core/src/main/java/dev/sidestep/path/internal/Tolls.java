package dev.sidestep.path.internal;

import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/** Line segments that cost extra to cross, for one search: doors with a queue, say. */
public final class Tolls {
    private final PointList ends = new PointList();
    private double[] costs = new double[16];

    public void clear() {
        ends.clear();
    }

    public int size() {
        return ends.size() / 2;
    }

    /** Adds a toll with one cost for crossing the line from a to b leftward, and one for rightward. */
    public void add(double ax, double ay, double bx, double by, double leftward, double rightward) {
        if (ends.size() == costs.length) {
            costs = Arrays.copyOf(costs, 2 * costs.length);
        }
        costs[ends.size()] = leftward;
        costs[ends.size() + 1] = rightward;
        ends.add(ax, ay);
        ends.add(bx, by);
    }

    /** What the straight way from a to b pays. A way that ends on a toll and one that starts there pay once together. */
    public double along(double ax, double ay, double bx, double by) {
        double sum = 0;
        for (int i = 0; i < ends.size(); i += 2) {
            double px = ends.x(i);
            double py = ends.y(i);
            double ex = ends.x(i + 1) - px;
            double ey = ends.y(i + 1) - py;
            boolean fromLeft = ex * (ay - py) > ey * (ax - px);
            if (fromLeft != (ex * (by - py) > ey * (bx - px))) {
                double side = (bx - ax) * (py - ay) - (by - ay) * (px - ax);
                sum += side * (side + (bx - ax) * ey - (by - ay) * ex) <= 0 ? costs[fromLeft ? i + 1 : i] : 0;
            }
        }
        return sum;
    }

    void write(Encoder out) {
        ends.write(out);
        out.writeDoubles(costs, ends.size());
    }

    void read(Decoder in) {
        ends.read(in);
        double[] read = in.readDoubles();
        in.require(read.length == ends.size() && read.length % 2 == 0, "a toll is not whole");
        in.require(Arrays.stream(read).allMatch(cost -> cost >= 0), "a toll is negative");
        costs = Arrays.copyOf(read, read.length + 16);
    }
}

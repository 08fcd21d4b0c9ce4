package dev.sidestep.world.internal;

import dev.sidestep.geometry.BoxTree;
import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What it costs to walk, by the areas of one moment. Immutable. */
public final class CostField {
    private final CapsuleIndex borders = new CapsuleIndex();
    private final BoxTree boxes = new BoxTree();
    private final List<Shape> shapes = new ArrayList<>();
    private final double[] costs;
    private double least = 1;

    /** Working space for one thread. */
    public static final class Scratch {
        private final IntList found = new IntList();
        private final IntList borders = new IntList();
        private final MinHeap crossings = new MinHeap();
        private final double[] normal = new double[2];
        private int lookups;

        /** The units of work, each about one expanded node, done since this was last asked. */
        public int takeWork() {
            int work = lookups / 4;
            lookups = 0;
            return work;
        }
    }

    /** @param factor an area's cost, or another factor that it has */
    CostField(List<Area> areas, ToDoubleFunction<Area> factor) {
        costs = new double[areas.size()];
        for (Area area : areas) {
            if (factor.applyAsDouble(area) != 1) {
                Bounds box = area.shape().bounds();
                costs[boxes.add(box.minX(), box.minY(), box.maxX(), box.maxY())] = factor.applyAsDouble(area);
                shapes.add(area.shape());
                least = Math.min(least, factor.applyAsDouble(area));
                Outliner.trace(
                        area.shape(),
                        (ax, ay, bx, by, radius) -> borders.add(ax, ay, bx, by, radius, Terrain.EVERYONE));
            }
        }
        borders.commit();
        boxes.commit();
    }

    /** Whether all ground costs 1. */
    public boolean isFlat() {
        return shapes.isEmpty();
    }

    /** The lowest cost of a unit of length anywhere. */
    public double least() {
        return least;
    }

    public List<Shape> shapes() {
        return shapes;
    }

    void write(Encoder out) {
        for (int i = 0; i < shapes.size(); i++) {
            SavedShapes.writeNumbered(shapes.get(i), out);
            out.writeDouble(costs[i]);
        }
    }

    /** The cost of the straight way from a to b. */
    public double along(double ax, double ay, double bx, double by, Scratch scratch) {
        double length = Planar.length(bx - ax, by - ay);
        return isFlat() || length == 0 ? length : length * meanAlong(ax, ay, bx - ax, by - ay, scratch);
    }

    /** Replaces the list's contents by the points, in order and tagged with their borders, at which the way meets one. */
    public void crossings(double ax, double ay, double bx, double by, Scratch scratch, PointList found) {
        found.clear();
        findCrossings(ax, ay, bx - ax, by - ay, scratch);
        while (!scratch.crossings.isEmpty()) {
            double share = scratch.crossings.leastKey();
            int border = scratch.crossings.pop();
            if (share > 0.01 && share < 0.99) {
                found.add(ax + share * (bx - ax), ay + share * (by - ay), border);
            }
        }
    }

    /** Stores the unit vector along a border, near a point. */
    public void directionOf(int border, double x, double y, double[] out) {
        boolean round = borders.radius(border) > 0;
        double dx = round ? borders.ay(border) - y : borders.bx(border) - borders.ax(border);
        double dy = round ? x - borders.ax(border) : borders.by(border) - borders.ay(border);
        double length = Planar.greatest(Planar.length(dx, dy), Double.MIN_NORMAL);
        out[0] = dx / length;
        out[1] = dy / length;
    }

    private void findCrossings(double x, double y, double dx, double dy, Scratch scratch) {
        borders.collectAlong(x, y, x + dx, y + dy, 0, Terrain.EVERYONE, scratch.found);
        for (int i = 0; i < scratch.found.size(); i++) {
            addCrossings(scratch.found.get(i), x, y, dx, dy, scratch.crossings);
        }
    }

    private double meanAlong(double x, double y, double dx, double dy, Scratch scratch) {
        MinHeap crossings = scratch.crossings;
        findCrossings(x, y, dx, dy, scratch);
        crossings.add(1, 0);
        scratch.lookups += 2 + scratch.found.size();
        double sum = 0;
        for (double from = 0; !crossings.isEmpty(); crossings.pop()) {
            double to = Planar.clamp(crossings.leastKey(), 0, 1);
            if (to > from) {
                sum += (to - from) * at(x + dx * (from + to) / 2, y + dy * (from + to) / 2, scratch.found);
                from = to;
            }
        }
        return sum;
    }

    /** A crossing too many does no harm: the cost between two is looked up, not toggled. */
    private void addCrossings(int border, double x, double y, double dx, double dy, MinHeap crossings) {
        double px = borders.ax(border) - x;
        double py = borders.ay(border) - y;
        double radius = borders.radius(border);
        if (radius > 0) {
            double square = dx * dx + dy * dy;
            double across = px * dy - py * dx;
            double room = radius * radius * square - across * across;
            if (room > 0) {
                crossings.add((px * dx + py * dy - Math.sqrt(room)) / square, border);
                crossings.add((px * dx + py * dy + Math.sqrt(room)) / square, border);
            }
            return;
        }
        double ex = borders.bx(border) - borders.ax(border);
        double ey = borders.by(border) - borders.ay(border);
        if (dx * ey != dy * ex) {
            crossings.add((px * ey - py * ex) / (dx * ey - dy * ex), border);
        }
    }

    private double at(double x, double y, IntList found) {
        boxes.collect(x, y, x, y, found);
        int latest = -1;
        for (int i = 0; i < found.size(); i++) {
            if (found.get(i) > latest && shapes.get(found.get(i)).contains(x, y)) {
                latest = found.get(i);
            }
        }
        return latest < 0 ? 1 : costs[latest];
    }

    /** The cost of a unit of length at a point. */
    public double at(double x, double y, Scratch scratch) {
        return at(x, y, scratch.found);
    }

    /** Replaces the list's contents by a point just across each border within reach that has cheaper ground beyond it. */
    public void cheaperGroundNear(double x, double y, double reach, double across, Scratch scratch, PointList found) {
        found.clear();
        double here = at(x, y, scratch);
        if (here > least) {
            borders.collect(x, y, reach, Terrain.EVERYONE, scratch.borders);
            for (int i = 0; i < scratch.borders.size(); i++) {
                double distance = borders.away(scratch.borders.get(i), x, y, scratch.normal, 0);
                double way = distance + Math.copySign(across, distance);
                double beyondX = x - way * scratch.normal[0];
                double beyondY = y - way * scratch.normal[1];
                if (Math.abs(distance) < reach && at(beyondX, beyondY, scratch) < here) {
                    found.add(beyondX, beyondY);
                }
            }
        }
    }

    /** Replaces the list's contents by a unit vector across each border that is within reach of the point. */
    public void normalsNear(double x, double y, double reach, Scratch scratch, PointList normals) {
        normals.clear();
        borders.collect(x, y, reach, Terrain.EVERYONE, scratch.found);
        for (int i = 0; i < scratch.found.size(); i++) {
            int border = scratch.found.get(i);
            if (Math.abs(borders.away(border, x, y, scratch.normal, 0)) < reach) {
                normals.add(scratch.normal[0], scratch.normal[1], border);
            }
        }
    }
}

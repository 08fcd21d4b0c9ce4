package dev.sidestep.world.internal;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import java.util.Arrays;

/**
 * Lists the places where a disc is free, nearest a target first. Unless it is the target itself, the nearest of any part
 * of free space is one of the {@link TouchingPoints}. Those are found square by square, in squares that are split until
 * each has few outlines. Its state is only squares and points, so it can stop at any time, and outlasts edits.
 */
public final class NearestPoint {
    private static final int FEW = 12;
    private static final int POINT = -1;

    private final IntList near = new IntList();
    private final TouchingPoints touching = new TouchingPoints();
    /** Relative to the target. A square is its least corner, tagged with how often the first has been halved. */
    private final PointList places = new PointList();

    private final MinHeap order = new MinHeap();
    private final double[] region = new double[4];
    private double targetX;
    private double targetY;
    private double radius;
    private double x;
    private double y;
    private long work;

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** All the work that it has ever done, in units of about one expanded node. */
    public long work() {
        return work;
    }

    /** Finds the nearest free place; false if there is none. */
    public boolean findFree(TerrainView terrain, double fromX, double fromY, double discRadius, long team) {
        Bounds bounds = terrain.bounds();
        start(fromX, fromY, discRadius, bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
        while (!isExhausted()) {
            if (advance(terrain, team)) {
                return true;
            }
        }
        return false;
    }

    /** Starts a list of the places within a box. */
    public void start(
            double fromX, double fromY, double discRadius, double minX, double minY, double maxX, double maxY) {
        targetX = fromX;
        targetY = fromY;
        radius = discRadius;
        region[0] = minX - fromX;
        region[1] = minY - fromY;
        region[2] = maxX - fromX;
        region[3] = maxY - fromY;
        places.clear();
        order.clear();
        add(-1, 0, 0, POINT);
        addSquare(region[0], region[1], 0);
    }

    public boolean isExhausted() {
        return order.isEmpty();
    }

    /** Does a little of the work, and tells whether that gave the next place that is level with the target, on the view's floor. */
    public boolean advance(TerrainView terrain, long team) {
        return nextCandidate(terrain, team)
                && terrain.toward(targetX, targetY, x, y).isFree(x, y, radius, team);
    }

    /** The same for the next point that may be free on some floor. */
    public boolean nextCandidate(TerrainView terrain, long team) {
        int next = order.pop();
        if (places.tag(next) != POINT) {
            open(terrain.allOutlines(), team, places.x(next), places.y(next), places.tag(next));
            return false;
        }
        work++;
        x = targetX + places.x(next);
        y = targetY + places.y(next);
        return true;
    }

    private double side(int halvings) {
        return Math.scalb(Math.max(region[2] - region[0], region[3] - region[1]), -halvings);
    }

    private void open(Capsules outlines, long team, double left, double bottom, int halvings) {
        double side = side(halvings);
        // A hair beyond touching, so that rounding leaves the places free.
        double hair = 1e-14
                * (2 * side(0)
                        + Math.abs(targetX + region[0])
                        + Math.abs(targetY + region[1])
                        + Math.abs(region[0])
                        + Math.abs(region[1]));
        double offset = radius * (1 + 1e-6) + hair;
        boolean maySplit = side > Math.max(offset, 1e-6 * side(0));
        outlines.collectWithin(
                targetX + left + side / 2,
                targetY + bottom + side / 2,
                0.7072 * side + 1.001 * offset,
                maySplit ? FEW + 1 : Integer.MAX_VALUE,
                team,
                near);
        work += 4 + near.size();
        if (maySplit && near.size() > FEW) {
            for (int quarter = 0; quarter < 4; quarter++) {
                addSquare(left + (quarter & 1) * side / 2, bottom + (quarter >> 1) * side / 2, halvings + 1);
            }
            return;
        }
        near.sort();
        touching.find(outlines, near, targetX, targetY, offset);
        work += near.size() * near.size() / 16 + touching.found.size() / 8;
        for (int i = 0; i < touching.found.size(); i++) {
            double dx = touching.found.x(i);
            double dy = touching.found.y(i);
            if (dx >= left - hair && dx <= left + side + hair && dy >= bottom - hair && dy <= bottom + side + hair) {
                add(Planar.length(dx, dy), dx, dy, POINT);
            }
        }
    }

    private void addSquare(double left, double bottom, int halvings) {
        if (left <= region[2] && bottom <= region[3]) {
            double side = side(halvings);
            add(
                    Planar.length(Planar.clamp(0, left, left + side), Planar.clamp(0, bottom, bottom + side)),
                    left,
                    bottom,
                    halvings);
        }
    }

    private void add(double distance, double dx, double dy, int tag) {
        order.add(distance, places.size());
        places.add(dx, dy, tag);
    }

    public void write(Encoder out) {
        out.writeDouble(targetX);
        out.writeDouble(targetY);
        out.writeDouble(radius);
        Arrays.stream(region).forEach(out::writeDouble);
        places.write(out);
        order.write(out);
    }

    public void read(Decoder in) {
        targetX = in.readFinite();
        targetY = in.readFinite();
        radius = in.readFinite();
        Arrays.setAll(region, side -> in.readFinite());
        places.read(in);
        order.read(in, places.size());
    }
}

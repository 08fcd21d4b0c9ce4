package dev.sidestep.world.internal;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.Bounds;

/**
 * Finds the nearest place where a disc is free and that passes a further test. Unless it is the
 * target itself, that place touches one outline at the point nearest the target, or touches two. So
 * those are the candidates, tried nearest first, in rings of growing width.
 */
public final class NearestPoint {
    private final IntList near = new IntList();
    private final IntList others = new IntList();
    private final PointList candidates = new PointList();
    private final MinHeap order = new MinHeap();
    private final double[] box = new double[4];
    private double targetX;
    private double targetY;
    private double inner;
    private double outer;
    private double offset;
    private double x;
    private double y;

    /** The further test. */
    public interface Test {
        boolean accepts(double x, double y);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public boolean findFree(TerrainView terrain, double fromX, double fromY, double radius, long team) {
        return find(terrain, fromX, fromY, radius, team, terrain.bounds(), (px, py) -> true);
    }

    /** Looks at outlines in {@code region} alone; the caller knows that nothing elsewhere passes the test. */
    public boolean find(
            TerrainView terrain, double fromX, double fromY, double radius, long team, Bounds region, Test test) {
        box[0] = region.minX();
        box[1] = region.minY();
        box[2] = region.maxX();
        box[3] = region.maxY();
        return find(terrain, fromX, fromY, radius, team, box, test);
    }

    /** The region is given as its least x and y, and then its greatest. */
    public boolean find(
            TerrainView terrain, double fromX, double fromY, double radius, long team, double[] region, Test test) {
        x = fromX;
        y = fromY;
        if (terrain.isFree(x, y, radius, team) && test.accepts(x, y)) {
            return true;
        }
        targetX = fromX;
        targetY = fromY;
        double size = region[2] - region[0] + region[3] - region[1];
        // A hair beyond touching, so that rounding leaves the candidates free.
        offset = radius * (1 + 1e-6) + 1e-14 * (size + Math.abs(region[0]) + Math.abs(region[1]));
        double start = Math.max(
                Planar.length(x - Planar.clamp(x, region[0], region[2]), y - Planar.clamp(y, region[1], region[3])),
                terrain.outlines().clearance(x, y, Double.POSITIVE_INFINITY, team) - offset);
        outer = -1;
        for (double width = Math.max(2 * offset, 1e-6 * size); outer < start + size; width *= 2) {
            inner = outer;
            outer = start + width;
            gather(terrain.outlines(), team, region);
            while (!order.isEmpty()) {
                int candidate = order.pop();
                x = targetX + candidates.x(candidate);
                y = targetY + candidates.y(candidate);
                if (terrain.isFree(x, y, radius, team) && test.accepts(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void gather(Capsules outlines, long team, double[] region) {
        candidates.clear();
        order.clear();
        double minX = Math.max(targetX - outer, region[0]);
        double minY = Math.max(targetY - outer, region[1]);
        double halfX = (Math.min(targetX + outer, region[2]) - minX) / 2;
        double halfY = (Math.min(targetY + outer, region[3]) - minY) / 2;
        outlines.collect(minX + halfX, minY + halfY, halfX + offset, halfY + offset, team, near);
        near.sort();
        for (int i = 0; i < near.size(); i++) {
            int a = near.get(i);
            if (outlines.distance(a, targetX, targetY) > outer + offset) {
                continue;
            }
            outlines.collectAlong(
                    outlines.ax(a),
                    outlines.ay(a),
                    outlines.bx(a),
                    outlines.by(a),
                    outlines.radius(a) + 2 * offset,
                    team,
                    others);
            others.sort();
            touchingOne(outlines, a);
            for (int k = 0; k < others.size() && others.get(k) < a; k++) {
                touchingTwo(outlines, a, others.get(k));
            }
        }
    }

    private void touchingOne(Capsules outlines, int id) {
        double ax = outlines.ax(id) - targetX;
        double ay = outlines.ay(id) - targetY;
        double dx = outlines.bx(id) - outlines.ax(id);
        double dy = outlines.by(id) - outlines.ay(id);
        double share = Planar.nearestShare(-ax, -ay, dx, dy);
        double px = ax + share * dx;
        double py = ay + share * dy;
        double reach = offset + outlines.radius(id);
        double length = Planar.length(dx, dy);
        if (length > 0) {
            offer(px + dy * reach / length, py - dx * reach / length);
            offer(px - dy * reach / length, py + dx * reach / length);
        }
        if (share == 0 || share == 1) {
            double distance = Planar.length(px, py);
            offer(distance > 0 ? px - px * reach / distance : reach, distance > 0 ? py - py * reach / distance : 0);
        }
    }

    private void touchingTwo(Capsules outlines, int a, int b) {
        for (int end = 0; end < 2; end++) {
            endAndSides(outlines, a, end, b);
            endAndSides(outlines, b, end, a);
            for (int other = 0; other < 2; other++) {
                twoEnds(outlines, a, end, b, other);
                twoSides(outlines, a, 2 * end - 1, b, 2 * other - 1);
            }
        }
    }

    private double endX(Capsules outlines, int id, int end) {
        return (end == 0 ? outlines.ax(id) : outlines.bx(id)) - targetX;
    }

    private double endY(Capsules outlines, int id, int end) {
        return (end == 0 ? outlines.ay(id) : outlines.by(id)) - targetY;
    }

    private void twoEnds(Capsules outlines, int a, int endA, int b, int endB) {
        double px = endX(outlines, a, endA);
        double py = endY(outlines, a, endA);
        double dx = endX(outlines, b, endB) - px;
        double dy = endY(outlines, b, endB) - py;
        double square = dx * dx + dy * dy;
        double reachA = offset + outlines.radius(a);
        double reachB = offset + outlines.radius(b);
        double along = 0.5 + (reachA - reachB) * (reachA + reachB) / (2 * square);
        double across = Math.sqrt(reachA * reachA / square - along * along);
        offer(px + along * dx - across * dy, py + along * dy + across * dx);
        offer(px + along * dx + across * dy, py + along * dy - across * dx);
    }

    private void endAndSides(Capsules outlines, int round, int end, int straight) {
        double cx = endX(outlines, round, end);
        double cy = endY(outlines, round, end);
        double ux = outlines.bx(straight) - outlines.ax(straight);
        double uy = outlines.by(straight) - outlines.ay(straight);
        double length = Planar.length(ux, uy);
        ux /= length;
        uy /= length;
        double reach = offset + outlines.radius(round);
        for (int side = -1; side <= 1; side += 2) {
            double across =
                    (endY(outlines, straight, 0) - cy) * ux - (endX(outlines, straight, 0) - cx) * uy + side * offset;
            double along = Math.sqrt(reach * reach - across * across);
            offer(cx - across * uy + along * ux, cy + across * ux + along * uy);
            offer(cx - across * uy - along * ux, cy + across * ux - along * uy);
        }
    }

    private void twoSides(Capsules outlines, int a, int sideA, int b, int sideB) {
        double ax = outlines.bx(a) - outlines.ax(a);
        double ay = outlines.by(a) - outlines.ay(a);
        double bx = outlines.bx(b) - outlines.ax(b);
        double by = outlines.by(b) - outlines.ay(b);
        double levelA = ax * endY(outlines, a, 0) - ay * endX(outlines, a, 0) + sideA * offset * Planar.length(ax, ay);
        double levelB = bx * endY(outlines, b, 0) - by * endX(outlines, b, 0) + sideB * offset * Planar.length(bx, by);
        double turn = ax * by - ay * bx;
        offer((levelA * bx - levelB * ax) / turn, (levelA * by - levelB * ay) / turn);
    }

    /** Curves that do not meet give NaN or infinity, which fails the range test. */
    private void offer(double dx, double dy) {
        double distance = Planar.length(dx, dy);
        if (distance > inner && distance <= outer) {
            order.add(distance, candidates.size());
            candidates.add(dx, dy);
        }
    }
}

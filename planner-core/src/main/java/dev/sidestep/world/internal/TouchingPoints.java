package dev.sidestep.world.internal;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;

/** The places at which a disc touches one outline at its point nearest a target, or touches two; relative to that target. */
final class TouchingPoints {
    final PointList found = new PointList();

    private double targetX;
    private double targetY;
    private double offset;

    /** Finds them for a disc of radius {@code distance}, among some outlines. */
    void find(Capsules outlines, IntList among, double x, double y, double distance) {
        targetX = x;
        targetY = y;
        offset = distance;
        found.clear();
        for (int i = 0; i < among.size(); i++) {
            int a = among.get(i);
            touchingOne(outlines, a);
            for (int k = 0; k < i; k++) {
                int b = among.get(k);
                if (outlines.distanceAlong(b, outlines.ax(a), outlines.ay(a), outlines.bx(a), outlines.by(a))
                        <= outlines.radius(a) + 2.001 * offset) {
                    touchingTwo(outlines, a, b);
                }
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

    /** Curves that do not meet give NaN or infinity. */
    private void offer(double dx, double dy) {
        if (Double.isFinite(dx + dy)) {
            found.add(dx, dy);
        }
    }
}

package dev.sidestep.engine.coordinate;

import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/** The walls round one place, and the bodies there that cannot be moved, copied out to be asked many questions. */
final class LocalWalls {
    private static final int STRIDE = 5;
    private static final int ROUNDS = 4;

    private final IntList found = new IntList();
    /** For each capsule: its two ends and its radius. */
    private double[] capsules = new double[16 * STRIDE];

    private int end;

    /** The point that {@link #nearest} or {@link #moveClear} last gave. */
    double x;

    double y;

    /** @param discs for each body, its centre and radius */
    void gather(Walls walls, double[] discs, double atX, double atY, double reach) {
        end = 0;
        walls.collect(atX, atY, reach, found);
        found.sort();
        Capsules shapes = walls.shapes();
        for (int i = 0; i < found.size(); i++) {
            int wall = found.get(i);
            add(shapes.ax(wall), shapes.ay(wall), shapes.bx(wall), shapes.by(wall), shapes.radius(wall));
        }
        for (int at = 0; at < discs.length; at += 3) {
            if (Planar.length(discs[at] - atX, discs[at + 1] - atY) < reach + discs[at + 2]) {
                add(discs[at], discs[at + 1], discs[at], discs[at + 1], discs[at + 2]);
            }
        }
    }

    int size() {
        return end / STRIDE;
    }

    private void add(double ax, double ay, double bx, double by, double radius) {
        if (end == capsules.length) {
            capsules = Arrays.copyOf(capsules, 2 * end);
        }
        capsules[end++] = ax;
        capsules[end++] = ay;
        capsules[end++] = bx;
        capsules[end++] = by;
        capsules[end++] = radius;
    }

    /** Finds the point of a capsule's spine that is nearest the given one, and returns the distance to its surface. */
    private double nearest(int at, double px, double py) {
        double dx = capsules[at + 2] - capsules[at];
        double dy = capsules[at + 3] - capsules[at + 1];
        double share = Planar.nearestShare(px - capsules[at], py - capsules[at + 1], dx, dy);
        x = capsules[at] + share * dx;
        y = capsules[at + 1] + share * dy;
        return Planar.length(px - x, py - y) - capsules[at + 4];
    }

    double clearance(double px, double py, double cap) {
        double least = cap;
        for (int at = 0; at < end; at += STRIDE) {
            least = Planar.least(least, nearest(at, px, py));
        }
        return least;
    }

    /** Pushes a point out to a distance from each wall in turn. Between two that are nearer, it ends halfway. */
    void moveClear(double px, double py, double distance) {
        for (int round = 0; round < ROUNDS; round++) {
            double shiftX = 0;
            double shiftY = 0;
            int count = 0;
            for (int at = 0; at < end; at += STRIDE) {
                double depth = distance - nearest(at, px, py);
                double apart = Planar.length(px - x, py - y);
                if (depth > 1e-6 * distance && apart > 0) {
                    shiftX += (px - x) * depth / apart;
                    shiftY += (py - y) * depth / apart;
                    count++;
                }
            }
            if (count == 0) {
                break;
            }
            px += shiftX / (round == 0 ? count : Math.min(2, count));
            py += shiftY / (round == 0 ? count : Math.min(2, count));
        }
        x = px;
        y = py;
    }

    /**
     * The radius, up to {@code cap}, of the widest disc that gets from a to b by heading straight there and sliding round
     * corners. That is half the narrowest gap that the way leads through, unless it meets a corner too squarely.
     */
    double width(double ax, double ay, double bx, double by, double cap) {
        found.clear();
        double straight = cap;
        for (int at = 0; at < end; at += STRIDE) {
            double distance = Math.sqrt(Planar.segmentsSquared(
                            bx - ax,
                            by - ay,
                            capsules[at] - ax,
                            capsules[at + 1] - ay,
                            capsules[at + 2] - ax,
                            capsules[at + 3] - ay))
                    - capsules[at + 4];
            straight = Planar.least(straight, distance);
            found.addTimes(at, distance < 2 * cap ? 1 : 0);
        }
        double width = Planar.clamp(2.5 * straight, 0, cap);
        for (int i = 0; i < found.size() && width > straight; i++) {
            int at = found.get(i);
            for (int tip = at; tip <= at + 2; tip += 2) {
                for (int k = 0; k < found.size(); k++) {
                    double half = (nearest(found.get(k), capsules[tip], capsules[tip + 1]) - capsules[at + 4]) / 2;
                    if (k != i
                            && half < width
                            && Planar.crosses(
                                    bx - ax, by - ay, capsules[tip] - ax, capsules[tip + 1] - ay, x - ax, y - ay)) {
                        width = Planar.greatest(0, half);
                    }
                }
            }
        }
        return width;
    }

    /** How far a disc can go from a point along a unit vector, up to {@code most}. */
    double freeRun(double px, double py, double towardX, double towardY, double most, double radius) {
        double share = 1;
        for (int at = 0; at < end; at += STRIDE) {
            double reach = Planar.least(radius, 0.999 * nearest(at, px, py)) + capsules[at + 4];
            share = Planar.least(
                    share,
                    Planar.enterCapsule(
                            most * towardX,
                            most * towardY,
                            capsules[at] - px,
                            capsules[at + 1] - py,
                            capsules[at + 2] - px,
                            capsules[at + 3] - py,
                            reach));
        }
        return share * most;
    }
}

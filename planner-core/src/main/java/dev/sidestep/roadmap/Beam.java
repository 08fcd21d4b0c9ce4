package dev.sidestep.roadmap;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import java.util.Arrays;

/**
 * Finds what can be seen ahead from the middle of a turn, by casting the walls' shadows strip by strip. A disc that leaves
 * the turn on a tangent covers that middle, so it gets nowhere that is not seen from there.
 *
 * <p>A place has a depth, along the heading at the middle, and a slope: how far to the left it is, over its depth.
 */
final class Beam {
    /** The beam's slopes are divided into so many equal slots, each with the greatest depth that is seen in it. */
    static final int SLOTS = 32;

    /** In the disc's radii. Beyond this, a tangent's places are within 0.1 radians of its heading. */
    private static final double NEAR = 5 * Arcs.LONGEST;

    private static final double THINNEST = 1e-9;

    /** The squares that the last cast reached. */
    final IntList reached = new IntList();
    /** The greatest depth in each slot, of the last cast. */
    final float[] depths = new float[SLOTS];

    /** Where the last cast was from, its heading, and its greatest slope. */
    double eyeX;

    double eyeY;
    double aheadX;
    double aheadY;
    double spread;

    private final Band band;
    private final Arcs arcs;
    private final Squares squares;
    private final int[] reachedBy;
    private final IntList near = new IntList();
    private final MinHeap byDepth = new MinHeap();
    /** Two points, as slope and depth, for each wall in the strip. */
    private final PointList walls = new PointList();
    /** The ranges of slopes that are still lit, as least and greatest. */
    private final PointList lit = new PointList();

    private int turn;

    Beam(Band band, Arcs arcs, Squares squares) {
        this.band = band;
        this.arcs = arcs;
        this.squares = squares;
        reachedBy = new int[squares.count()];
        Arrays.fill(reachedBy, -1);
    }

    /** Returns the work. */
    long cast(int from) {
        long work = 0;
        turn = from;
        eyeX = arcs.middleX(turn);
        eyeY = arcs.middleY(turn);
        aheadX = -Arcs.side(turn) * arcs.outY(turn);
        aheadY = Arcs.side(turn) * arcs.outX(turn);
        // Over the tangent of half the arc's angle and 0.1 radians more.
        spread = 0.11 + 1.64 * arcs.halfSine(turn);
        reached.clear();
        Arrays.fill(depths, 0);
        lit.clear();
        lit.add(-spread, spread);
        reachRoundEye();
        double farthest =
                band.terrain().bounds().width() + band.terrain().bounds().height();
        for (double start = 0; lit.size() > 0 && start < farthest; ) {
            double end = 1.25 * start + 2 * squares.side;
            walls.clear();
            for (int i = 0; i < lit.size(); i++) {
                cross(lit.x(i), lit.y(i), start, end);
                work += 5 + near.size() / 2;
            }
            while (!byDepth.isEmpty()) {
                shade(byDepth.pop());
            }
            start = end;
        }
        // What is still lit has gone through a seam.
        for (int i = 0; i < lit.size(); i++) {
            Arrays.fill(depths, slotOf(lit.x(i)), slotOf(lit.y(i)) + 1, (float) farthest);
        }
        return work + reached.size();
    }

    /** A tangent's first stretch may be outside the beam. */
    private void reachRoundEye() {
        double reach = NEAR * arcs.discRadius();
        for (int row = squares.row(eyeY - reach); row <= squares.row(eyeY + reach); row++) {
            for (int column = squares.column(eyeX - reach); column <= squares.column(eyeX + reach); column++) {
                reach(row * squares.columns + column);
            }
        }
    }

    private void reach(int square) {
        if (reachedBy[square] != turn) {
            reachedBy[square] = turn;
            reached.add(square);
        }
    }

    /** Takes the squares and the walls in one lit range of one strip. */
    private void cross(double low, double high, double start, double end) {
        double middle = (start + end) / 2;
        double half = (end - start) / 2;
        double lowX = aheadX - low * aheadY;
        double lowY = aheadY + low * aheadX;
        double highX = aheadX - high * aheadY;
        double highY = aheadY + high * aheadX;
        double minX =
                eyeX + Planar.least(middle * lowX - half * Math.abs(lowX), middle * highX - half * Math.abs(highX));
        double maxX =
                eyeX + Planar.greatest(middle * lowX + half * Math.abs(lowX), middle * highX + half * Math.abs(highX));
        double minY =
                eyeY + Planar.least(middle * lowY - half * Math.abs(lowY), middle * highY - half * Math.abs(highY));
        double maxY =
                eyeY + Planar.greatest(middle * lowY + half * Math.abs(lowY), middle * highY + half * Math.abs(highY));
        double pastLow = 0.501 * squares.side * (Math.abs(lowX) + Math.abs(lowY));
        double pastHigh = 0.501 * squares.side * (Math.abs(highX) + Math.abs(highY));
        double pastEnd = end + 0.501 * squares.side * (Math.abs(aheadX) + Math.abs(aheadY));
        int first = squares.column(minX);
        int last = squares.column(maxX);
        for (int row = squares.row(minY), lastRow = squares.row(maxY); row <= lastRow; row++) {
            double y = squares.middleY(row) - eyeY;
            for (int column = first; column <= last; column++) {
                double x = squares.middleX(column) - eyeX;
                if (lowY * x - lowX * y < pastLow
                        && highX * y - highY * x < pastHigh
                        && aheadX * x + aheadY * y < pastEnd) {
                    reach(row * squares.columns + column);
                }
            }
        }
        Capsules outlines = band.terrain().allOutlines();
        outlines.collect((minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2, band.team(), near);
        for (int i = 0; i < near.size(); i++) {
            if (band.terrain().on(arcs.floor(turn)).surelyShades(near.get(i), eyeX, eyeY)) {
                addWall(outlines, near.get(i), low, high, end);
            }
        }
    }

    /** Takes the part of a capsule up to a depth, if it is in the range. A circle's diameter stands for it. */
    private void addWall(Capsules outlines, int id, double low, double high, double end) {
        double ax = outlines.ax(id) - eyeX;
        double ay = outlines.ay(id) - eyeY;
        double bx = outlines.bx(id) - eyeX;
        double by = outlines.by(id) - eyeY;
        double depthA = ax * aheadX + ay * aheadY;
        double depthB = bx * aheadX + by * aheadY;
        double leftA = ay * aheadX - ax * aheadY - outlines.radius(id);
        double leftB = by * aheadX - bx * aheadY + outlines.radius(id);
        double start = 1e-6 * arcs.discRadius();
        if ((depthA < start && depthB < start) || (depthA > end && depthB > end)) {
            return;
        }
        double cutA = Planar.clamp(depthA, start, end);
        double cutB = Planar.clamp(depthB, start, end);
        double slopeA = (cutA == depthA ? leftA : leftA + (leftB - leftA) * (cutA - depthA) / (depthB - depthA)) / cutA;
        double slopeB = (cutB == depthB ? leftB : leftB + (leftB - leftA) * (cutB - depthB) / (depthB - depthA)) / cutB;
        if (Planar.greatest(slopeA, slopeB) > low && Planar.least(slopeA, slopeB) < high && slopeA != slopeB) {
            byDepth.add(cutA + cutB, walls.size());
            walls.add(slopeA, cutA);
            walls.add(slopeB, cutB);
        }
    }

    /** Takes a wall's shadow out of what is lit. */
    private void shade(int wall) {
        double low = Planar.least(walls.x(wall), walls.x(wall + 1));
        double high = Planar.greatest(walls.x(wall), walls.x(wall + 1));
        for (int i = lit.size() - 1; i >= 0; i--) {
            double from = lit.x(i);
            double to = lit.y(i);
            if (low < to && high > from) {
                endAt(wall, Planar.greatest(low, from), Planar.least(high, to));
                lit.set(i, lit.lastX(), lit.lastY());
                lit.truncate(lit.size() - 1);
                if (low - from > THINNEST) {
                    lit.add(from, low);
                }
                if (to - high > THINNEST) {
                    lit.add(high, to);
                }
            }
        }
    }

    /** Notes that a range of slopes is lit as far as a wall. Along a wall, the inverse of the depth is linear in the slope. */
    private void endAt(int wall, double low, double high) {
        double width = 2 * spread / SLOTS;
        double inverse = 1 / walls.y(wall);
        double rate = (1 / walls.y(wall + 1) - inverse) / (walls.x(wall + 1) - walls.x(wall));
        double least = 1 / Planar.greatest(walls.y(wall), walls.y(wall + 1));
        for (int slot = slotOf(low), last = slotOf(high); slot <= last; slot++) {
            double slope = Planar.clamp((rate < 0 ? slot + 1 : slot) * width - spread, low, high);
            double depth = 1 / Planar.greatest(least, inverse + rate * (slope - walls.x(wall)));
            depths[slot] = Math.max(depths[slot], (float) (1.0001 * depth));
        }
    }

    private int slotOf(double slope) {
        return Math.min(SLOTS - 1, (int) ((slope + spread) / (2 * spread / SLOTS)));
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Sheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The arcs on which a disc of one radius goes round corners, cut short. A shortest path is made of such arcs and the
 * tangents between them. A <i>turn</i> is an arc taken one way: twice its number counter-clockwise, and one more clockwise.
 */
final class Arcs {
    /** In the disc's radii. So a disc anywhere on an arc covers the arc's middle. */
    static final double LONGEST = 1.6;

    private static final int STRIDE = 8;

    private final double discRadius;
    /** By how much they are less than the arcs that were measured. */
    private final double shrinkage;
    /** For each arc: its centre, its radius, the unit vector to its middle, the sine of half its angle, and the floors of its centre and its middle. */
    private double[] data;

    private boolean[] roomy;
    private int count;

    private record Fan(
            Sheet sheet, int corner, int floor, double x, double y, double radius, double firstAngle, double sweep) {}

    /** They stand off by a margin more than the disc needs. Stops once it has more than {@code most}. */
    Arcs(Band band, double discRadius, double margin, int most) {
        this.discRadius = discRadius;
        shrinkage = 0;
        data = new double[64 * STRIDE];
        roomy = new boolean[64];
        for (Fan fan : fans(band)) {
            double radius = fan.radius + discRadius + margin;
            double pieces = Math.ceil(fan.sweep * radius / (LONGEST * discRadius));
            if (count + pieces > most) {
                count = most + 1;
                return;
            }
            for (int i = 0; i < pieces; i++) {
                add(band, fan, radius, fan.firstAngle + (i + 0.5) * fan.sweep / pieces, fan.sweep / pieces / 2);
            }
        }
    }

    /** The same turns, for a narrower disc. */
    Arcs(Arcs wider, double discRadius) {
        this.discRadius = discRadius;
        shrinkage = wider.discRadius - discRadius;
        data = wider.data;
        roomy = wider.roomy;
        count = wider.count;
    }

    /** In order of place, so that the order in which the obstacles were added does not matter. */
    private static List<Fan> fans(Band band) {
        List<Fan> fans = new ArrayList<>();
        for (int sheet = 0; sheet < band.terrain().sheetCount(); sheet++) {
            Corners all = band.corners(sheet);
            for (int id = 0; id < all.limit(); id++) {
                if (all.blocks(id, band.mask(sheet))) {
                    Sheet of = band.terrain().sheet(sheet);
                    fans.add(new Fan(
                            of,
                            id,
                            band.floors().leastAt(of.floorBeside(id, all.x(id), all.y(id)), all.x(id), all.y(id)),
                            all.x(id),
                            all.y(id),
                            all.radius(id),
                            all.firstAngle(id),
                            all.sweep(id)));
                }
            }
        }
        fans.sort(Comparator.comparingDouble(Fan::y)
                .thenComparingDouble(Fan::x)
                .thenComparingDouble(Fan::radius)
                .thenComparingInt(Fan::floor)
                .thenComparingDouble(Fan::firstAngle)
                .thenComparingDouble(Fan::sweep));
        return fans;
    }

    private void add(Band band, Fan fan, double radius, double angle, double half) {
        double outX = Trig.cos(angle);
        double outY = Trig.sin(angle);
        int floor = fan.sheet.floorBeside(fan.corner, fan.x + radius * outX, fan.y + radius * outY);
        if (!band.on(floor).isFree(fan.x + radius * outX, fan.y + radius * outY, discRadius - radius * half)) {
            return;
        }
        if (count == roomy.length) {
            data = Arrays.copyOf(data, 2 * data.length);
            roomy = Arrays.copyOf(roomy, 2 * count);
        }
        System.arraycopy(
                new double[] {fan.x, fan.y, radius, outX, outY, Trig.sin(half), fan.floor, floor},
                0,
                data,
                STRIDE * count,
                STRIDE);
        double tipX = fan.x + radius / Trig.cos(half) * outX;
        double tipY = fan.y + radius / Trig.cos(half) * outY;
        roomy[count] = true;
        for (double end : new double[] {angle - half, angle + half}) {
            double x = fan.x + radius * Trig.cos(end);
            double y = fan.y + radius * Trig.sin(end);
            roomy[count] &= band.on(fan.sheet.floorBeside(fan.corner, x, y)).isClear(x, y, tipX, tipY, discRadius);
        }
        count++;
    }

    double discRadius() {
        return discRadius;
    }

    int turns() {
        return 2 * count;
    }

    /** The same arc, taken the other way. */
    static int reverse(int turn) {
        return turn ^ 1;
    }

    /** 1 for counter-clockwise, and -1 for clockwise. */
    static int side(int turn) {
        return 1 - 2 * (turn & 1);
    }

    double centreX(int turn) {
        return data[STRIDE * (turn >> 1)];
    }

    double centreY(int turn) {
        return data[STRIDE * (turn >> 1) + 1];
    }

    double radius(int turn) {
        return data[STRIDE * (turn >> 1) + 2] - shrinkage;
    }

    double outX(int turn) {
        return data[STRIDE * (turn >> 1) + 3];
    }

    double outY(int turn) {
        return data[STRIDE * (turn >> 1) + 4];
    }

    double halfSine(int turn) {
        return data[STRIDE * (turn >> 1) + 5];
    }

    double middleX(int turn) {
        return centreX(turn) + radius(turn) * outX(turn);
    }

    double middleY(int turn) {
        return centreY(turn) + radius(turn) * outY(turn);
    }

    /** That of its middle. */
    int floor(int turn) {
        return (int) data[STRIDE * (turn >> 1) + 7];
    }

    /** That of a point on it. */
    int floorAt(Floors floors, int turn, double x, double y) {
        return floors.isPlane() ? Floors.FIRST : floors.trace(floor(turn), middleX(turn), middleY(turn), x, y);
    }

    /** Whether the disc fits along any polygon round the arc. If not, the arc itself may be blocked too. */
    boolean isRoomy(int turn) {
        return roomy[turn >> 1];
    }

    boolean areOnOneCircle(int a, int b) {
        return centreX(a) == centreX(b)
                && centreY(a) == centreY(b)
                && radius(a) == radius(b)
                && data[STRIDE * (a >> 1) + 6] == data[STRIDE * (b >> 1) + 6];
    }

    /** Whether the second turn is on the same circle as the first, and goes on from where that ends. */
    boolean leadsInto(int first, int second) {
        double ahead = side(first) * (outX(first) * outY(second) - outY(first) * outX(second));
        return side(first) == side(second)
                && areOnOneCircle(first, second)
                && ahead > 0
                && Planar.length(outX(first) - outX(second), outY(first) - outY(second))
                        < 1.001 * (halfSine(first) + halfSine(second));
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Sheet;
import java.util.Arrays;

/**
 * Finds a corner's gaps: the outlines across from it with an empty disc in between. Every narrowest
 * place has a corner on one side at least, so these are all the places where an agent may not fit.
 */
final class GapFinder {
    private static final int SECTORS = 16;
    private static final double SECTOR = 2 * Math.PI / SECTORS;
    private static final double TAN_SECTOR = Math.sqrt(2) - 1;
    private static final double EMPTY = 1 - 1e-5;
    private static final double[] EDGE_X = new double[SECTORS + 1];
    private static final double[] EDGE_Y = new double[SECTORS + 1];

    static {
        // Off the axes, so that a grid corner's fan ends inside a sector.
        for (int edge = 0; edge <= SECTORS; edge++) {
            EDGE_X[edge] = StrictMath.cos((edge - 0.5) * SECTOR);
            EDGE_Y[edge] = StrictMath.sin((edge - 0.5) * SECTOR);
        }
    }

    private final Band band;
    private final IntList near = new IntList();

    /** The nearest point of each outline in sight, relative to the corner. */
    private final PointList across = new PointList();

    private final double[] away = new double[2];

    /** For each sector, the distance beyond which something nearer would spoil a gap's disc. */
    private final double[] horizon = new double[SECTORS];

    private Sheet sheet;
    private int corner;
    private int cornerFloor;
    private double x;
    private double y;
    private double radius;

    interface Gaps {
        void gap(int floor, double x, double y, double halfWidth, double axisX, double axisY);
    }

    GapFinder(Band band) {
        this.band = band;
        sheet = band.terrain().sheet(0);
    }

    /** Reports the gaps that some agent of the band fits through, among those that the region takes. Returns the outlines seen. */
    int search(Sheet ofSheet, int number, Placer.Scope region, Gaps sink) {
        sheet = ofSheet;
        corner = number;
        Corners corners = sheet.corners();
        x = corners.x(corner);
        y = corners.y(corner);
        radius = corners.radius(corner);
        cornerFloor = sheet.floorBeside(corner, x, y);
        Bounds bounds = band.terrain().bounds();
        double size = bounds.width() + bounds.height();
        Arrays.fill(horizon, 0);
        int first = (int) Math.floor(corners.firstAngle(corner) / SECTOR + 0.45);
        int last = (int) Math.floor((corners.firstAngle(corner) + corners.sweep(corner)) / SECTOR + 0.55);
        for (int sector = first; sector <= last; sector++) {
            horizon[sector & (SECTORS - 1)] = radius + size;
        }
        across.clear();
        int outlines = 0;
        double seen = 0;
        double farthest = radius + size;
        // A shallow corner is one of many on a curve, and a wide first look would take in all the others.
        double firstWidth = Math.max(8 * band.radius(), 1e-4 * size) * Planar.clamp(8 * corners.sweep(corner), 1e-3, 1);
        for (double width = firstWidth; seen < farthest; width *= 2) {
            scan(seen, radius + width);
            outlines += near.size();
            seen = radius + width;
            farthest = 0;
            for (double distance : horizon) {
                farthest = Planar.greatest(farthest, distance);
            }
        }
        for (int i = 0; i < across.size(); i++) {
            report(across.x(i), across.y(i), region, sink);
        }
        return outlines;
    }

    /** Stores a box, as least x and y and then greatest, outside which no edit can give the last corner a gap. */
    void storeView(double[] boxes, int at) {
        Arrays.fill(boxes, at, at + 4, 0);
        for (int sector = 0; sector < SECTORS; sector++) {
            // A gap's disc has the corner on its rim, and its centre in the sector.
            double half = 0.51 * horizon[sector];
            boxes[at] = Planar.least(boxes[at], half * (Planar.least(EDGE_X[sector], EDGE_X[sector + 1]) - 1.02));
            boxes[at + 1] =
                    Planar.least(boxes[at + 1], half * (Planar.least(EDGE_Y[sector], EDGE_Y[sector + 1]) - 1.02));
            boxes[at + 2] =
                    Planar.greatest(boxes[at + 2], half * (Planar.greatest(EDGE_X[sector], EDGE_X[sector + 1]) + 1.02));
            boxes[at + 3] =
                    Planar.greatest(boxes[at + 3], half * (Planar.greatest(EDGE_Y[sector], EDGE_Y[sector + 1]) + 1.02));
        }
        for (int side = 0; side < 4; side++) {
            boxes[at + side] += side % 2 == 0 ? x : y;
        }
    }

    private void scan(double from, double to) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = maxX;
        for (int sector = 0; sector < SECTORS; sector++) {
            for (int tip = 0; tip < 4 && horizon[sector] > from; tip++) {
                double reach = tip < 2 ? 0.999 * from : 1.02 * Planar.least(to, horizon[sector]);
                minX = Planar.least(minX, reach * EDGE_X[sector + tip % 2]);
                maxX = Planar.greatest(maxX, reach * EDGE_X[sector + tip % 2]);
                minY = Planar.least(minY, reach * EDGE_Y[sector + tip % 2]);
                maxY = Planar.greatest(maxY, reach * EDGE_Y[sector + tip % 2]);
            }
        }
        Capsules outlines = band.terrain().allOutlines();
        outlines.collect(
                x + (minX + maxX) / 2, y + (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2, band.team(), near);
        for (int i = 0; i < near.size(); i++) {
            double distance = outlines.away(near.get(i), x, y, away, 0);
            if (distance > Planar.greatest(from, radius + 1e-3 * band.radius())
                    && distance <= to
                    && isLevel(near.get(i), x - distance * away[0], y - distance * away[1])) {
                boolean inSight = distance <= horizonToward(-away[0], -away[1]);
                if (inSight) {
                    across.add(-distance * away[0], -distance * away[1]);
                }
                if (inSight || from == 0) {
                    shorten(distance);
                }
            }
        }
    }

    private boolean isLevel(int outline, double atX, double atY) {
        return band.terrain().on(cornerFloor).mayBeWithin(outline, Planar.length(atX - x, atY - y) + band.radius())
                && band.terrain().touches(outline, sheet.floorBeside(corner, atX, atY), atX, atY);
    }

    private double horizonToward(double dx, double dy) {
        double u = dx * EDGE_X[0] + dy * EDGE_Y[0];
        double v = dy * EDGE_X[0] - dx * EDGE_Y[0];
        int below = Planar.negative(v);
        int second = below ^ Planar.negative(u);
        double along = Math.abs(u);
        double off = Math.abs(v);
        int fromAxis = Planar.negative(TAN_SECTOR * along - off)
                + Planar.negative(along - off)
                + Planar.negative(along - TAN_SECTOR * off);
        return horizon[8 * below + 4 * second + (fromAxis ^ 3 * second)];
    }

    /** Lowers each horizon to where a gap's disc would hold the outline point just seen. */
    private void shorten(double distance) {
        for (int sector = 0; sector < SECTORS; sector++) {
            if (horizon[sector] > distance) {
                double along = -distance
                        * Planar.greatest(
                                away[0] * EDGE_X[sector] + away[1] * EDGE_Y[sector],
                                away[0] * EDGE_X[sector + 1] + away[1] * EDGE_Y[sector + 1]);
                if (along > radius) {
                    horizon[sector] = Planar.least(
                            horizon[sector], 1.001 * (distance * distance - radius * along) / (along - radius));
                }
            }
        }
    }

    private void report(double dx, double dy, Placer.Scope region, Gaps sink) {
        double distance = Planar.length(dx, dy);
        double half = (distance - radius) / 2;
        double midX = dx * (radius + half) / distance;
        double midY = dy * (radius + half) / distance;
        if (half >= band.least()
                && distance <= horizonToward(dx, dy)
                && !holdsPointSeen(midX, midY, half * EMPTY)
                && region.reaches(x + midX, y + midY, half * Repair.TOUCH)) {
            int floor = sheet.floorBeside(corner, x + midX, y + midY);
            if (band.on(floor).isFree(x + midX, y + midY, half * EMPTY)) {
                sink.gap(floor, x + midX, y + midY, half, -dx / distance, -dy / distance);
            }
        }
    }

    private boolean holdsPointSeen(double midX, double midY, double half) {
        for (int i = 0; i < across.size(); i++) {
            double dx = across.x(i) - midX;
            double dy = across.y(i) - midY;
            if (dx * dx + dy * dy < half * half) {
                return true;
            }
        }
        return false;
    }
}

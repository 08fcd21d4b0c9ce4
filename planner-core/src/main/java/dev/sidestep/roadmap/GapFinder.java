package dev.sidestep.roadmap;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Corners;
import java.util.Arrays;

/**
 * Finds a corner's gaps: the outlines across from it with an empty disc in between. Every narrowest
 * place has a corner on one side at least, so these are all the places where an agent may not fit.
 */
final class GapFinder {
    private static final int SECTORS = 16;
    private static final double SECTOR = 2 * Math.PI / SECTORS;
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
    private final IntList across = new IntList();
    private final double[] away = new double[2];

    /** For each sector, the distance beyond which something nearer would spoil a gap's disc. */
    private final double[] horizon = new double[SECTORS];

    private double x;
    private double y;
    private double radius;

    interface Sink {
        void gap(double x, double y, double halfWidth, double axisX, double axisY);
    }

    GapFinder(Band band) {
        this.band = band;
    }

    /** Reports the gaps that some agent of the band fits through, and returns how far it had to look. */
    double search(int corner, Sink sink) {
        Corners corners = band.terrain().corners();
        x = corners.x(corner);
        y = corners.y(corner);
        radius = corners.radius(corner);
        Bounds bounds = band.terrain().bounds();
        double size = bounds.width() + bounds.height();
        Arrays.fill(horizon, 0);
        int first = (int) Math.floor(corners.firstAngle(corner) / SECTOR + 0.45);
        int last = (int) Math.floor((corners.firstAngle(corner) + corners.sweep(corner)) / SECTOR + 0.55);
        for (int sector = first; sector <= last; sector++) {
            horizon[sector & (SECTORS - 1)] = radius + size;
        }
        across.clear();
        double seen = 0;
        double farthest = radius + size;
        for (double width = Math.max(8 * band.radius(), 1e-4 * size); seen < farthest; width *= 2) {
            scan(seen, radius + width);
            seen = radius + width;
            farthest = 0;
            for (double distance : horizon) {
                farthest = Planar.greatest(farthest, distance);
            }
        }
        for (int i = 0; i < across.size(); i++) {
            report(across.get(i), sink);
        }
        return farthest;
    }

    private void scan(double from, double to) {
        double minX = 0;
        double minY = 0;
        double maxX = 0;
        double maxY = 0;
        for (int sector = 0; sector < SECTORS; sector++) {
            double reach = horizon[sector] <= from ? 0 : 1.02 * Planar.least(to, horizon[sector]);
            minX = Planar.least(minX, reach * Planar.least(EDGE_X[sector], EDGE_X[sector + 1]));
            maxX = Planar.greatest(maxX, reach * Planar.greatest(EDGE_X[sector], EDGE_X[sector + 1]));
            minY = Planar.least(minY, reach * Planar.least(EDGE_Y[sector], EDGE_Y[sector + 1]));
            maxY = Planar.greatest(maxY, reach * Planar.greatest(EDGE_Y[sector], EDGE_Y[sector + 1]));
        }
        Capsules outlines = band.terrain().outlines();
        outlines.collect(
                x + (minX + maxX) / 2, y + (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2, band.team(), near);
        for (int i = 0; i < near.size(); i++) {
            double distance = outlines.away(near.get(i), x, y, away, 0);
            if (distance > Planar.greatest(from, radius + 1e-3 * band.radius()) && distance <= to) {
                boolean inSight = distance <= horizonToward();
                if (inSight) {
                    across.add(near.get(i));
                }
                if (inSight || from == 0) {
                    shorten(distance);
                }
            }
        }
    }

    private double horizonToward() {
        for (int sector = 0; sector < SECTORS; sector++) {
            if (EDGE_X[sector] * away[1] <= EDGE_Y[sector] * away[0]
                    && EDGE_X[sector + 1] * away[1] >= EDGE_Y[sector + 1] * away[0]) {
                return horizon[sector];
            }
        }
        return Double.POSITIVE_INFINITY;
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

    private void report(int outline, Sink sink) {
        double distance = band.terrain().outlines().away(outline, x, y, away, 0);
        double half = (distance - radius) / 2;
        if (half >= band.least() && distance <= horizonToward()) {
            double midX = x - away[0] * (radius + half);
            double midY = y - away[1] * (radius + half);
            if (band.terrain().isFree(midX, midY, half * EMPTY, band.team())) {
                sink.gap(midX, midY, half, away[0], away[1]);
            }
        }
    }
}

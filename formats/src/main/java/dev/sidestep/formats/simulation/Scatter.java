package dev.sidestep.formats.simulation;

import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.world.Bounds;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Spreads discs over a rectangle: at random while that is easy, and else on the widest honeycomb that holds them. */
final class Scatter {
    private static final int TRIES = 1000;
    private static final double ELBOW_ROOM = 1.2;
    private static final double BARE_FIT = 1.001;
    private static final double ROW_PITCH = Math.sqrt(3) / 2;
    private static final double SHRINK = 0.94;
    private static final double MOST_SITES = 2e7;

    private final Bounds area;
    private final Ground ground;
    private final Discs taken;
    private final SplittableRandom random;

    Scatter(Bounds area, Ground ground, Discs taken, SplittableRandom random) {
        this.area = area;
        this.ground = ground;
        this.taken = taken;
        this.random = random;
    }

    static double between(double min, double max, SplittableRandom random) {
        return min + (max - min) * random.nextDouble();
    }

    /** A point where the disc fits if one turns up, with no regard to other discs. */
    static Goal.Point anyPoint(Bounds area, double radius, Ground ground, SplittableRandom random) {
        for (int i = 0; ; i++) {
            double x = between(area.minX(), area.maxX(), random);
            double y = between(area.minY(), area.maxY(), random);
            if (i == TRIES || ground.fits(x, y, radius)) {
                return new Goal.Point(x, y);
            }
        }
    }

    /** A centre for each radius, as x0, y0, x1, y1 and so on; or, if they do not fit, as many as do. */
    double[] centres(double[] radii) {
        double[] xy = atRandom(radii);
        if (xy.length == 2 * radii.length) {
            return xy;
        }
        double[] sites = honeycomb(radii.length, Arrays.stream(radii).max().orElseThrow());
        return sites.length < 2 * radii.length ? (sites.length > xy.length ? sites : xy) : pick(sites, radii.length);
    }

    private double[] atRandom(double[] radii) {
        double[] xy = new double[2 * radii.length];
        Discs own = new Discs();
        int placed = 0;
        // Misses are counted over the last few dozen discs, so that a filling area is given up early.
        double misses = 0;
        while (placed < radii.length && misses < 20 * TRIES) {
            double x = between(area.minX(), area.maxX(), random);
            double y = between(area.minY(), area.maxY(), random);
            double radius = radii[placed];
            if (!ground.fits(x, y, radius)) {
                misses++;
            } else if (own.overlapping(x, y, radius * ELBOW_ROOM) != Discs.NONE
                    || taken.overlapping(x, y, radius * ELBOW_ROOM) != Discs.NONE) {
                misses += 20;
            } else {
                own.add(x, y, radius, placed);
                xy[2 * placed] = x;
                xy[2 * placed++ + 1] = y;
                misses *= 0.97;
            }
        }
        return Arrays.copyOf(xy, 2 * placed);
    }

    private double[] honeycomb(int count, double radius) {
        double tightest = 2 * radius * BARE_FIT;
        double even =
                Math.sqrt(area.width() * area.height() / (count * ROW_PITCH)) + (area.width() + area.height()) / count;
        double[] best = {};
        for (double pitch = Math.max(tightest, even); ; pitch = Math.max(tightest, pitch * SHRINK)) {
            double[] sites = sites(pitch, radius);
            best = sites.length > best.length ? sites : best;
            boolean hopeless =
                    (area.width() / pitch + 1) * (area.height() / pitch + 1) > Math.min(MOST_SITES, 1e5 + 1e3 * count);
            if (best.length >= 2 * count || pitch == tightest || hopeless) {
                return best;
            }
        }
    }

    /** The free points of a honeycomb whose rows run along the area's longer side. */
    private double[] sites(double pitch, double radius) {
        boolean wide = area.width() >= area.height();
        double length = Math.max(area.width(), area.height());
        double breadth = Math.min(area.width(), area.height());
        double margin = breadth % (pitch * ROW_PITCH) / 2;
        double[] xy = new double[16];
        int size = 0;
        for (int row = 0; margin + row * pitch * ROW_PITCH <= breadth; row++) {
            double across = margin + row * pitch * ROW_PITCH;
            for (double along = row % 2 * pitch / 2; along <= length; along += pitch) {
                double x = area.minX() + (wide ? along : across);
                double y = area.minY() + (wide ? across : along);
                if (ground.fits(x, y, radius) && taken.overlapping(x, y, radius * BARE_FIT) == Discs.NONE) {
                    xy = size == xy.length ? Arrays.copyOf(xy, 2 * size) : xy;
                    xy[size++] = x;
                    xy[size++] = y;
                }
            }
        }
        return Arrays.copyOf(xy, size);
    }

    private double[] pick(double[] sites, int count) {
        for (int i = 0; i < count; i++) {
            int other = i + (int) (random.nextDouble() * (sites.length / 2.0 - i));
            for (int axis = 0; axis < 2; axis++) {
                double kept = sites[2 * i + axis];
                sites[2 * i + axis] = sites[2 * other + axis];
                sites[2 * other + axis] = kept;
            }
        }
        return Arrays.copyOf(sites, 2 * count);
    }
}

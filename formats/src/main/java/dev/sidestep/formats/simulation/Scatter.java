package dev.sidestep.formats.simulation;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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

    /** A point where the disc fits if one turns up, and else one on the ground, with no regard to other discs. */
    static Goal.Point anyPoint(Bounds area, double radius, Ground ground, SplittableRandom random) {
        for (int i = 0; i < TRIES * TRIES; i++) {
            double x = between(area.minX(), area.maxX(), random);
            double y = between(area.minY(), area.maxY(), random);
            Spot spot = i < TRIES ? ground.freeAt(x, y, radius) : ground.at(x, y);
            if (spot != null) {
                return new Goal.Point(x, y, Heights.of(ground.world(), spot));
            }
        }
        throw new BadInputException("the goalArea " + area + " has no ground at its height");
    }

    /** A centre for each radius; or, if they do not fit, as many as do. */
    List<Spot> centres(double[] radii) {
        List<Spot> centres = atRandom(radii);
        if (centres.size() == radii.length) {
            return centres;
        }
        List<Spot> sites = honeycomb(radii.length, Arrays.stream(radii).max().orElseThrow());
        return sites.size() < radii.length
                ? (sites.size() > centres.size() ? sites : centres)
                : pick(sites, radii.length);
    }

    private List<Spot> atRandom(double[] radii) {
        List<Spot> placed = new ArrayList<>();
        Discs own = new Discs(ground.world());
        // Misses are counted over the last few dozen discs, so that a filling area is given up early.
        double misses = 0;
        while (placed.size() < radii.length && misses < 20 * TRIES) {
            double x = between(area.minX(), area.maxX(), random);
            double y = between(area.minY(), area.maxY(), random);
            double radius = radii[placed.size()];
            Spot spot = ground.freeAt(x, y, radius);
            if (spot == null) {
                misses++;
            } else if (own.overlapping(spot, radius * ELBOW_ROOM) != Discs.NONE
                    || taken.overlapping(spot, radius * ELBOW_ROOM) != Discs.NONE) {
                misses += 20;
            } else {
                own.add(spot, radius, placed.size());
                placed.add(spot);
                misses *= 0.97;
            }
        }
        return placed;
    }

    private List<Spot> honeycomb(int count, double radius) {
        double tightest = 2 * radius * BARE_FIT;
        double even =
                Math.sqrt(area.width() * area.height() / (count * ROW_PITCH)) + (area.width() + area.height()) / count;
        List<Spot> best = List.of();
        for (double pitch = Math.max(tightest, even); ; pitch = Math.max(tightest, pitch * SHRINK)) {
            List<Spot> sites = sites(pitch, radius);
            best = sites.size() > best.size() ? sites : best;
            boolean hopeless =
                    (area.width() / pitch + 1) * (area.height() / pitch + 1) > Math.min(MOST_SITES, 1e5 + 1e3 * count);
            if (best.size() >= count || pitch == tightest || hopeless) {
                return best;
            }
        }
    }

    /** The free points of a honeycomb whose rows run along the area's longer side. */
    private List<Spot> sites(double pitch, double radius) {
        boolean wide = area.width() >= area.height();
        double length = Math.max(area.width(), area.height());
        double breadth = Math.min(area.width(), area.height());
        double margin = breadth % (pitch * ROW_PITCH) / 2;
        List<Spot> sites = new ArrayList<>();
        for (int row = 0; margin + row * pitch * ROW_PITCH <= breadth; row++) {
            double across = margin + row * pitch * ROW_PITCH;
            for (double along = row % 2 * pitch / 2; along <= length; along += pitch) {
                double x = area.minX() + (wide ? along : across);
                double y = area.minY() + (wide ? across : along);
                Spot spot = ground.freeAt(x, y, radius);
                if (spot != null && taken.overlapping(spot, radius * BARE_FIT) == Discs.NONE) {
                    sites.add(spot);
                }
            }
        }
        return sites;
    }

    private List<Spot> pick(List<Spot> sites, int count) {
        for (int i = 0; i < count; i++) {
            Collections.swap(sites, i, i + (int) (random.nextDouble() * (sites.size() - i)));
        }
        return sites.subList(0, count);
    }
}

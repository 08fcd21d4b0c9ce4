package dev.sidestep.path.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.Floors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One draw of a point, evenly over the ground that an agent can reach within a range of a place.
 *
 * <p>It tries points in cells of one size that cover that ground, and takes the first that it can reach. While all miss, it
 * quarters the cells and drops those with none of the ground. So a small pocket of a large map is found, and no part is favoured.
 */
public final class RandomPoint {
    /** Enough that open ground seldom needs a second round. */
    private static final int FIRST_TRIES = 32;

    /** Ground that outlasts either of these is a line or a point. */
    private static final int MOST_CELLS = 16_384;

    private static final int MOST_ROUNDS = 40;

    private static final int TRIES_ON_FLOORS = 4096;

    private final Search search;
    private final Roadmap roadmap;
    private final double radius;
    private final int fromFloor;
    private final double fromX;
    private final double fromY;
    private final Enclosure borders = new Enclosure();
    /** Where the agent starts, or lands from a link. Into a cell with none of these it must walk over the border. */
    private final PointList entries = new PointList();

    public RandomPoint(Search search, Roadmap roadmap, double radius, int fromFloor, double fromX, double fromY) {
        this.fromFloor = fromFloor;
        this.search = search;
        this.roadmap = roadmap;
        this.radius = radius;
        this.fromX = fromX;
        this.fromY = fromY;
    }

    /** Null if there is no such ground. */
    public @Nullable Spot draw(Spot near, double range, long seed) {
        double nearX = near.x();
        double nearY = near.y();
        Bounds world = roadmap.band().terrain().bounds();
        if (world.distance(nearX, nearY) > range || !isReachable(fromFloor, fromX, fromY)) {
            return null;
        }
        Bounds box = overlap(world, nearX - range, nearY - range, nearX + range, nearY + range);
        if (roadmap.graph().hasFloors()) {
            return drawOnFloors(near, range, seed, box);
        }
        List<Bounds> cells = List.of(box);
        long drawn = 0;
        for (int round = 0; round < MOST_ROUNDS && !cells.isEmpty() && cells.size() <= MOST_CELLS; round++) {
            for (int tries = round == 0 ? FIRST_TRIES : 2 * cells.size(); tries > 0; tries--) {
                Bounds cell = cells.get((int) (Mix.unit(seed, drawn++) * cells.size()));
                double x = cell.minX() + Mix.unit(seed, drawn++) * cell.width();
                double y = cell.minY() + Mix.unit(seed, drawn++) * cell.height();
                if (Planar.length(x - nearX, y - nearY) <= range && isReachable(x, y)) {
                    return new Spot(Floors.FIRST, x, y);
                }
            }
            cells = narrowed(round == 0 ? List.of(enclosed(box)) : cells, nearX, nearY, range);
        }
        return null;
    }

    /** Tries points in the floors' boxes, each as often as it is large. While all miss, it closes in on the start. */
    private @Nullable Spot drawOnFloors(Spot near, double range, long seed, Bounds whole) {
        Floors floors = roadmap.band().floors();
        long drawn = 0;
        for (double reach = 2 * (floors.bounds().width() + floors.bounds().height()); reach > radius / 64; reach /= 4) {
            Bounds box = overlap(whole, fromX - reach, fromY - reach, fromX + reach, fromY + reach);
            List<Bounds> parts = IntStream.range(0, floors.count())
                    .mapToObj(floor -> overlap(floors.bounds(floor), box.minX(), box.minY(), box.maxX(), box.maxY()))
                    .collect(toList());
            double[] areaUpTo = parts.stream()
                    .mapToDouble(part -> part.width() * part.height())
                    .toArray();
            for (int floor = 1; floor < areaUpTo.length; floor++) {
                areaUpTo[floor] += areaUpTo[floor - 1];
            }
            for (int tries = 0; tries < TRIES_ON_FLOORS && areaUpTo[parts.size() - 1] > 0; tries++) {
                int found = Arrays.binarySearch(areaUpTo, Mix.unit(seed, drawn++) * areaUpTo[parts.size() - 1]);
                int floor = found < 0 ? ~found : found;
                double x = parts.get(floor).minX()
                        + Mix.unit(seed, drawn++) * parts.get(floor).width();
                double y = parts.get(floor).minY()
                        + Mix.unit(seed, drawn++) * parts.get(floor).height();
                if (floors.holds(floor, x, y)
                        && (range == Double.POSITIVE_INFINITY
                                || floors.apart(near.floor(), near.x(), near.y(), floor, x, y) <= range)
                        && isReachable(floor, x, y)) {
                    return new Spot(floor, x, y);
                }
            }
        }
        return null;
    }

    /** Finds the entries, and cuts the box down to what is round them, which saves many rounds in a pocket. */
    private Bounds enclosed(Bounds box) {
        entries.add(fromX, fromY);
        borders.start(fromX, fromY, radius);
        IntList entrances = roadmap.jumps().entrances();
        for (int i = 0; i < entrances.size(); i++) {
            int exit = roadmap.jumps().at(entrances.get(i))[0];
            if (isReachable(roadmap.graph().x(exit), roadmap.graph().y(exit))) {
                entries.add(roadmap.graph().x(exit), roadmap.graph().y(exit));
                borders.include(entries.lastX(), entries.lastY());
            }
        }
        for (boolean isWhole = false; !isWhole; ) {
            isWhole = borders.grow(roadmap.band(), radius, Double.NaN, Double.NaN, this::isReachable);
        }
        return overlap(box, borders.box[0], borders.box[1], borders.box[2], borders.box[3]);
    }

    /** The part of the box within another; on its border if there is none. */
    private static Bounds overlap(Bounds box, double minX, double minY, double maxX, double maxY) {
        return new Bounds(
                Planar.clamp(minX, box.minX(), box.maxX()),
                Planar.clamp(minY, box.minY(), box.maxY()),
                Planar.clamp(maxX, box.minX(), box.maxX()),
                Planar.clamp(maxY, box.minY(), box.maxY()));
    }

    private List<Bounds> narrowed(List<Bounds> cells, double nearX, double nearY, double range) {
        List<Bounds> kept = new ArrayList<>();
        for (Bounds cell : cells) {
            for (int number = 0; number < 4 && cell.width() * cell.height() > 0; number++) {
                Bounds quarter = quarter(cell, number);
                if (quarter.distance(nearX, nearY) < range && holdsGround(quarter)) {
                    kept.add(quarter);
                }
            }
        }
        return kept;
    }

    private static Bounds quarter(Bounds cell, int number) {
        double middleX = (cell.minX() + cell.maxX()) / 2;
        double middleY = (cell.minY() + cell.maxY()) / 2;
        boolean isLeft = number % 2 == 0;
        boolean isLow = number < 2;
        return new Bounds(
                isLeft ? cell.minX() : middleX,
                isLow ? cell.minY() : middleY,
                isLeft ? middleX : cell.maxX(),
                isLow ? middleY : cell.maxY());
    }

    private boolean holdsGround(Bounds cell) {
        for (int i = 0; i < entries.size(); i++) {
            if (cell.contains(entries.x(i), entries.y(i))) {
                return true;
            }
        }
        return borders.isCrossed(
                roadmap.band(), radius, cell.minX(), cell.minY(), cell.maxX(), cell.maxY(), this::isReachable);
    }

    private boolean isReachable(double x, double y) {
        return isReachable(Floors.FIRST, x, y);
    }

    private boolean isReachable(int floor, double x, double y) {
        return search.hasWay(roadmap, radius, fromFloor, fromX, fromY, floor, x, y);
    }
}

package dev.sidestep.world.internal;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the floor that the host means by a point, or says why it cannot. */
public final class FloorChoice {
    private FloorChoice() {}

    /** The one floor that holds the point. In a plane there is only one, wherever the point is. */
    public static int at(Floors floors, double x, double y) {
        int floor = atMost(floors, x, y);
        if (floor == Floors.NONE) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") lies on no floor");
        }
        return floor;
    }

    /** The same, unless the host has named a floor in place of {@link Floors#NONE}. */
    public static int givenOrAt(Floors floors, int given, double x, double y) {
        return given == Floors.NONE ? at(floors, x, y) : floors.checked(given);
    }

    /** The same, but for a point that none holds it gives the floor with the nearest wall. */
    public static int atOrNear(Floors floors, double x, double y) {
        int floor = atMost(floors, x, y);
        return floor != Floors.NONE
                ? floor
                : floors.walls().stream()
                        .min(Comparator.comparingDouble(
                                wall -> Planar.pointToSegment(x, y, wall.ax(), wall.ay(), wall.bx(), wall.by())))
                        .map(Edge::floor)
                        .orElse(Floors.FIRST);
    }

    private static int atMost(Floors floors, double x, double y) {
        Checks.point(x, y);
        int found = floors.isPlane() ? Floors.FIRST : Floors.NONE;
        for (int floor = 0; floor < floors.count() && !floors.isPlane(); floor++) {
            if (floors.holds(floor, x, y)) {
                if (found != Floors.NONE && !floors.join(found, floor, x, y)) {
                    throw new IllegalArgumentException("(" + x + ", " + y + ") lies on several floors, at heights "
                            + heights(floors, x, y) + "; give a height to choose one");
                }
                found = found == Floors.NONE ? floor : found;
            }
        }
        return found;
    }

    /** The floor that holds the point at the nearest height. */
    public static int at(Floors floors, double x, double y, double z) {
        Checks.point(x, y);
        Checks.coordinate("z", z);
        int found = floors.isPlane() ? Floors.FIRST : nearestInHeight(floors, x, y, z);
        if (found == Floors.NONE) {
            String heights = heights(floors, x, y);
            throw new IllegalArgumentException("(" + x + ", " + y + ", " + z + ") lies on no floor"
                    + (heights.isEmpty()
                            ? ", and there is none above or below it"
                            : "; the heights there are " + heights));
        }
        return found;
    }

    /**
     * The floor of a body that has been moved from a to b with no heed of walls: where that leads, or if that is off the ground, the
     * floor there whose height is nearest its own.
     */
    public static int afterStray(Floors floors, int floor, double ax, double ay, double bx, double by) {
        int traced = floors.trace(floor, ax, ay, bx, by);
        int near = floors.isPlane() || floors.holds(traced, bx, by)
                ? traced
                : nearestInHeight(floors, bx, by, floors.height(floor, ax, ay));
        return near == Floors.NONE ? traced : near;
    }

    private static int nearestInHeight(Floors floors, double x, double y, double z) {
        int found = Floors.NONE;
        double least = Math.nextUp(floors.plan().heightTolerance());
        for (int floor = 0; floor < floors.count(); floor++) {
            if (floors.holds(floor, x, y) && Math.abs(floors.height(floor, x, y) - z) < least) {
                least = Math.abs(floors.height(floor, x, y) - z);
                found = floor;
            }
        }
        return found;
    }

    private static String heights(Floors floors, double x, double y) {
        return IntStream.range(0, floors.count())
                .filter(floor -> floors.holds(floor, x, y))
                .mapToDouble(floor -> floors.height(floor, x, y))
                .sorted()
                .mapToObj(z -> new BigDecimal(z)
                        .round(new MathContext(5))
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(", "));
    }
}

package dev.sidestep.formats;

import dev.sidestep.world.Floor;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Turns the heights that files give into floors, and back. A point with no height has {@link #NONE}. */
public final class Heights {
    public static final double NONE = Double.NaN;

    private Heights() {}

    /** @throws IllegalArgumentException if the point is on no floor, or on several; the message lists the heights there */
    public static Spot spot(World world, double x, double y, double z) {
        return Double.isNaN(z) ? world.spot(x, y) : world.spot(x, y, z);
    }

    /** The same, but null if the point is on no floor. */
    public static @Nullable Spot spotIfAny(World world, double x, double y, double z) {
        boolean isHeld = !world.hasFloors()
                || world.floors().stream().anyMatch(floor -> floor.contains(x, y) && isNear(world, floor, x, y, z));
        return isHeld ? spot(world, x, y, z) : null;
    }

    /**
     * The floor under a shape's middle. If that is off the ground, as that of a fence round a stairwell is, it is the floor
     * at that height that lies nearest.
     *
     * @throws IllegalArgumentException if there is none, or several
     */
    public static Floor floorUnder(World world, Shape shape, double z) {
        double x = middleX(shape);
        double y = middleY(shape);
        Spot spot = spotIfAny(world, x, y, z);
        return spot != null
                ? world.floor(spot.floor())
                : world.floors().stream()
                        .filter(floor -> isNear(world, floor, x, y, z))
                        .min(Comparator.comparingDouble(floor -> floor.spec().ground().stream()
                                .mapToDouble(part -> part.bounds().distance(x, y))
                                .min()
                                .orElseThrow()))
                        .orElseGet(() -> world.floor(spot(world, x, y, z).floor()));
    }

    private static boolean isNear(World world, Floor floor, double x, double y, double z) {
        return Double.isNaN(z) || Math.abs(floor.heightAt(x, y) - z) <= world.heightTolerance();
    }

    /** The height that chooses this spot; none in a world with no floors. */
    public static double of(World world, Spot spot) {
        return world.hasFloors() ? world.heightAt(spot) : NONE;
    }

    /** The same for a shape on the floor with this number. */
    public static double of(World world, int floor, Shape shape) {
        return of(world, new Spot(floor, middleX(shape), middleY(shape)));
    }

    private static double middleX(Shape shape) {
        return (shape.bounds().minX() + shape.bounds().maxX()) / 2;
    }

    private static double middleY(Shape shape) {
        return (shape.bounds().minY() + shape.bounds().maxY()) / 2;
    }
}

package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.FloorLayout;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads and writes what may have a height, and refuses what then lies on no floor, or on several. */
final class Places {
    /** For a snapshot's text, which was checked when it was first read, and is now apart from its map. */
    static final Places UNCHECKED = new Places(null, true);

    static final Places OF_A_PLANE = new Places(null, false);

    /** A rectangle is tried at so many points along each side. */
    private static final int PROBES = 32;

    private final @Nullable World ground;
    private final boolean takesHeights;

    record Point(double x, double y, double z) {}

    record Rectangle(Bounds area, double z) {}

    private Places(@Nullable World ground, boolean takesHeights) {
        this.ground = ground;
        this.takesHeights = takesHeights;
    }

    static Places of(World ground) {
        return new Places(ground, true);
    }

    boolean hasFloors() {
        return ground != null;
    }

    /** A point that must be on one floor. */
    Point point(Node node) {
        Point point = anyPoint(node);
        check(node, world -> Heights.spot(world, point.x(), point.y(), point.z()));
        return point;
    }

    Point anyPoint(Node node) {
        double[] numbers = numbers(node, 2);
        return new Point(numbers[0], numbers[1], numbers[2]);
    }

    /** A rectangle that must have ground in it, and only one layer unless it has a height. */
    Rectangle rectangle(Node node) {
        double[] numbers = numbers(node, 4);
        Bounds area = Values.rectangle(node, numbers);
        check(node, world -> probe(world, area, numbers[4]));
        return new Rectangle(area, numbers[4]);
    }

    private static void probe(World world, Bounds area, double z) {
        boolean hasGround = false;
        for (int row = 0; row < PROBES; row++) {
            for (int column = 0; column < PROBES; column++) {
                double x = area.minX() + area.width() * (column + 0.5) / PROBES;
                double y = area.minY() + area.height() * (row + 0.5) / PROBES;
                hasGround |= Heights.spotIfAny(world, x, y, z) != null;
            }
        }
        if (!hasGround) {
            Heights.spot(world, area.minX() + area.width() / 2, area.minY() + area.height() / 2, z);
        }
    }

    /** So many numbers, and then a height or {@link Heights#NONE}. */
    private double[] numbers(Node node, int count) {
        if (takesHeights && node.isList() && node.items().size() != count) {
            if (node.items().size() != count + 1) {
                throw node.mustBe("a list of " + count + " numbers, or of " + (count + 1) + " with the height");
            }
            return node.numbers(count + 1);
        }
        double[] numbers = Arrays.copyOf(node.numbers(count), count + 1);
        numbers[count] = Heights.NONE;
        return numbers;
    }

    /** The height of an obstacle or an area, from its {@code z} or the {@code floor} that it names. */
    double heightOf(Node object, Shape shape) {
        String key = Values.atMostOneOf(object, "floor", "z");
        if (!key.isEmpty() && !takesHeights) {
            throw object.get(key).error("needs a world with floors");
        }
        double z = key.equals("floor") && ground != null
                ? Heights.of(
                        ground,
                        FloorKeys.number(object.get(key), FloorLayout.of(ground).floors()),
                        shape)
                : object.number("z", Heights.NONE);
        check(object, world -> Heights.floorUnder(world, shape, z));
        return z;
    }

    /** Puts the place in the file to what the world has against a value. */
    void check(Node node, Consumer<World> use) {
        try {
            if (ground != null) {
                use.accept(ground);
            }
        } catch (IllegalArgumentException refusal) {
            throw node.error("cannot be used: " + refusal.getMessage());
        }
    }

    static List<Double> written(double x, double y, double z) {
        return Double.isNaN(z) ? List.of(x, y) : List.of(x, y, z);
    }

    static List<Double> written(Bounds area, double z) {
        return Double.isNaN(z)
                ? WorldWriter.rectangle(area)
                : List.of(area.minX(), area.minY(), area.maxX(), area.maxY(), z);
    }
}

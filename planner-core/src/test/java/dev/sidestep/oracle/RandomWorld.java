package dev.sidestep.oracle;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** An awkward world and an agent's radius, from a seed. It is drawn in radii, then scaled, turned and moved. */
public final class RandomWorld {
    /** What makes it awkward. */
    public enum Style {
        /** Circles, polygons and walls that overlap. */
        CLUTTER,
        /** Boxes and walls on a lattice, so that they touch and line up. */
        LATTICE,
        /** Needles, and walls that are almost parallel. */
        SLIVERS,
        /** Barriers whose only opening has 2.1% to spare. */
        SQUEEZES,
        /** A winding corridor with little to spare. */
        TUNNEL,
        /** Blocked cells. */
        CELLS,
        /** Shapes that dwarf the agent. */
        VAST
    }

    private static final double TIGHT = 2 * 1.021;

    public final World world;
    public final double radius;
    public final SplittableRandom random;

    private final long seed;
    private final Style style;
    private final double side;
    private final double originX;
    private final double originY;
    private final double turn;
    private final double pitch;

    public RandomWorld(long seed) {
        this.seed = seed;
        random = new SplittableRandom(seed);
        style = Style.values()[Math.floorMod(seed, Style.values().length)];
        radius = random.nextInt(4) == 0
                ? Math.scalb(1.0, random.nextInt(-6, 4))
                : Math.pow(10, random.nextDouble(-2, 1));
        side = style == Style.VAST ? random.nextDouble(200, 3000) : random.nextDouble(25, 60);
        boolean far = random.nextInt(3) == 0;
        originX = far ? random.nextDouble(-9e6, 9e6) : 0;
        originY = far ? random.nextDouble(-9e6, 9e6) : 0;
        turn = random.nextBoolean() ? 0 : random.nextDouble(2 * Math.PI);
        pitch = new double[] {TIGHT, TIGHT / 2, 1.5, 2.5, 4, 5}[random.nextInt(6)];
        double half = side * radius / 2;
        World.Builder builder = World.builder().bounds(originX - half, originY - half, originX + half, originY + half);
        shapes().forEach(builder::add);
        world = builder.build();
    }

    /** A point anywhere within the bounds. */
    public double[] point() {
        Bounds bounds = world.bounds();
        return new double[] {
            random.nextDouble(bounds.minX(), bounds.maxX()), random.nextDouble(bounds.minY(), bounds.maxY())
        };
    }

    /** Up to {@code count} points at which the agent has 2% to spare. */
    public List<double[]> freePoints(Plane plane, int count) {
        List<double[]> points = new ArrayList<>();
        for (int tries = 0; tries < 100 * count && points.size() < count; tries++) {
            double[] point = point();
            if (plane.clearance(point[0], point[1]) > 1.0201 * radius) {
                points.add(point);
            }
        }
        return points;
    }

    /** One more shape that suits the world. */
    public Shape shape() {
        return switch (style) {
            case LATTICE, CELLS -> latticeShape();
            case SLIVERS -> sliver();
            default -> looseShape();
        };
    }

    private List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>();
        switch (style) {
            case SQUEEZES -> {
                for (double x = -side / 2 + 7; x < side / 2 - 7; x += random.nextDouble(9, 14)) {
                    addBarrier(x, shapes);
                }
            }
            case TUNNEL -> addTunnel(shapes);
            case CELLS -> shapes.add(cells());
            default -> {
                for (int left = random.nextInt(4, 22); left > 0; left--) {
                    shapes.add(shape());
                }
            }
        }
        return shapes;
    }

    private Shape looseShape() {
        double x = anywhere();
        double y = anywhere();
        double size = side * random.nextDouble(0.01, 0.2);
        int kind = random.nextInt(7);
        if (kind < 2) {
            return circle(x, y, size);
        }
        int corners = random.nextInt(4, 8);
        double[] xy = new double[2 * corners];
        double[] hole = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = 2 * Math.PI * (i + random.nextDouble(0.9)) / corners;
            double reach = size * random.nextDouble(0.3, 1.5);
            xy[2 * i] = x + reach * Math.cos(angle);
            xy[2 * i + 1] = y + reach * Math.sin(angle);
            hole[2 * i] = x + 0.7 * reach * Math.cos(angle);
            hole[2 * i + 1] = y + 0.7 * reach * Math.sin(angle);
        }
        return kind < 4
                ? Wall.of(placed(xy))
                : Polygon.withHoles(placed(xy), kind == 4 ? List.of(placed(hole)) : List.of());
    }

    private Shape latticeShape() {
        double x = pitch * Math.rint(anywhere() / pitch);
        double y = pitch * Math.rint(anywhere() / pitch);
        double width = pitch * random.nextInt(1, 2 + (int) (side / pitch / 3));
        double height = pitch * random.nextInt(1, 2 + (int) (side / pitch / 3));
        return switch (random.nextInt(6)) {
            case 0 -> Wall.of(placed(x - width, y, x, y, x + width, y));
            case 1 -> Wall.of(placed(x, y - height, x, y + height, x, y));
            case 2 -> Wall.of(placed(x, y, x + width, y, x + width, y + height));
            case 3 -> circle(x, y, pitch);
            default -> Polygon.of(placed(Plane.box(x, y, x + width, y + height)));
        };
    }

    private Shape sliver() {
        double x = anywhere();
        double y = anywhere();
        double dx = anywhere();
        double dy = anywhere();
        double thin = Math.pow(10, random.nextDouble(-5, -1));
        double[] needle = placed(x, y, x + dx, y + dy, x - thin * dy, y + thin * dx);
        return switch (random.nextInt(4)) {
            case 0 -> Wall.of(needle);
            case 1 -> circle(x, y, thin);
            default -> Polygon.of(needle);
        };
    }

    private void addBarrier(double x, List<Shape> shapes) {
        double y = anywhere() / 2;
        for (int way = -1; way <= 1; way += 2) {
            double tip = y + way * TIGHT / 2;
            double size = random.nextDouble(0.2, 3);
            double end = way * 2 * side;
            switch (random.nextInt(4)) {
                case 0 -> shapes.add(circle(x, tip + way * size, size));
                case 1 -> shapes.add(Polygon.of(placed(Plane.box(x - size, tip, x + size, end))));
                case 2 -> shapes.add(Polygon.of(placed(x, tip, x + size, tip + way * 2, x - size, tip + way * 3)));
                default -> {}
            }
            shapes.add(Wall.of(placed(x, tip, x, end)));
        }
    }

    private void addTunnel(List<Shape> shapes) {
        int points = random.nextInt(3, 12);
        double half = (random.nextBoolean() ? TIGHT : random.nextDouble(TIGHT, 3)) / 2;
        double[] left = new double[2 * points + 2];
        double[] right = new double[2 * points + 2];
        double x = -side / 4;
        double y = 0;
        double heading = 0;
        for (int i = 1; i <= points; i++) {
            double next =
                    i == 1 || i == points ? heading : Math.max(-1, Math.min(1, heading + random.nextDouble(-1, 1)));
            double mitre = half / Math.cos((next - heading) / 2);
            left[2 * i] = x - mitre * Math.sin((heading + next) / 2);
            left[2 * i + 1] = y + mitre * Math.cos((heading + next) / 2);
            right[2 * i] = 2 * x - left[2 * i];
            right[2 * i + 1] = 2 * y - left[2 * i + 1];
            heading = next;
            x += (2 + side / 4 / points) * Math.cos(heading);
            y += (2 + side / 4 / points) * Math.sin(heading);
        }
        left[0] = left[2];
        left[1] = side;
        right[0] = right[2];
        right[1] = -side;
        shapes.add(Wall.of(placed(left)));
        shapes.add(Wall.of(placed(right)));
    }

    private Grid cells() {
        double cell = Math.max(pitch, TIGHT);
        int count = Math.min(11, (int) (side / cell));
        BitSet blocked = new BitSet();
        for (int i = 0; i < count * count; i++) {
            blocked.set(i, random.nextInt(4) == 0);
        }
        return Grid.of(count, count, blocked, lowEdge(originX), lowEdge(originY), cell * radius);
    }

    private double lowEdge(double centre) {
        return centre - side * radius / 2;
    }

    private double anywhere() {
        return random.nextDouble(-side / 2, side / 2);
    }

    private Circle circle(double x, double y, double size) {
        double[] centre = placed(x, y);
        return new Circle(centre[0], centre[1], size * radius);
    }

    private double[] placed(double... xy) {
        double[] moved = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            moved[i] = originX + radius * (xy[i] * Math.cos(turn) - xy[i + 1] * Math.sin(turn));
            moved[i + 1] = originY + radius * (xy[i] * Math.sin(turn) + xy[i + 1] * Math.cos(turn));
        }
        return moved;
    }

    @Override
    public String toString() {
        return "world " + seed + " (" + style + ", radius " + radius + ")";
    }
}

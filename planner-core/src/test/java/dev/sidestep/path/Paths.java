package dev.sidestep.path;

import dev.sidestep.oracle.Plane;
import dev.sidestep.world.Grid;
import dev.sidestep.world.World;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** What the path tests share. */
final class Paths {
    private Paths() {}

    static Path plan(Planner planner, double[] from, double[] to, double radius) {
        return planner.plan(from[0], from[1], to[0], to[1], radius);
    }

    /** The least clearance of the legs that are walked. */
    static double clearance(Plane plane, Path path) {
        return IntStream.range(0, path.size() - 1)
                .filter(leg -> path.link(leg) == null)
                .mapToDouble(leg -> plane.clearanceAlong(path.x(leg), path.y(leg), path.x(leg + 1), path.y(leg + 1)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    static double[] end(Path path) {
        return new double[] {path.x(path.size() - 1), path.y(path.size() - 1)};
    }

    static double distance(double[] a, double[] b) {
        return Math.hypot(a[0] - b[0], a[1] - b[1]);
    }

    /** Twenty by ten, with a wall across the middle that has a door of this width at y = 3. */
    static World twoRooms(double door) {
        return World.builder()
                .bounds(-10, -5, 10, 5)
                .wall(0, -5, 0, 3 - door / 2)
                .wall(0, 3 + door / 2, 0, 5)
                .build();
    }

    /** A square of cells, an eighth of them blocked: large enough for landmarks and shortcuts. */
    static World scatteredCells(int side) {
        SplittableRandom random = new SplittableRandom(side);
        BitSet blocked = new BitSet();
        IntStream.range(0, side * side).forEach(cell -> blocked.set(cell, random.nextInt(8) == 0));
        return World.builder()
                .bounds(0, 0, side, side)
                .add(Grid.of(side, side, blocked, 0, 0, 1))
                .build();
    }
}

package dev.sidestep.oracle;

import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Seam;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.union.UnaryUnionOp;

/** Random blocked cells, as a plane and as floors: patches of the free cells, with jagged seams and walls that hide each other. */
public final class CutGrid {
    public static final int SIDE = 20;
    public final World plane;
    public final World world;
    private final BitSet blocked = new BitSet();
    private final SplittableRandom random;

    public CutGrid(long seed) {
        random = new SplittableRandom(seed);
        double share = random.nextDouble(0.1, 0.35);
        IntStream.range(0, SIDE * SIDE).forEach(cell -> blocked.set(cell, random.nextDouble() < share));
        plane = World.builder()
                .bounds(0, 0, SIDE, SIDE)
                .add(Grid.of(SIDE, SIDE, blocked, 0, 0, 1))
                .build();
        int[] middles = IntStream.generate(this::freeCell)
                .distinct()
                .limit(random.nextInt(2, 30))
                .toArray();
        int[] floors = IntStream.range(0, SIDE * SIDE)
                .map(cell -> blocked.get(cell) ? -1 : nearest(middles, cell))
                .toArray();
        World.Builder builder = World.builder();
        IntStream.range(0, middles.length).forEach(floor -> builder.floor(FloorSpec.of(ground(floors, floor))));
        for (int cell = 0; cell < floors.length; cell++) {
            int x = cell % SIDE;
            int y = cell / SIDE;
            if (x > 0 && Math.min(floors[cell], floors[cell - 1]) >= 0 && floors[cell] != floors[cell - 1]) {
                builder.seam(new Seam(floors[cell], floors[cell - 1], x, y, x, y + 1));
            }
            if (y > 0 && Math.min(floors[cell], floors[cell - SIDE]) >= 0 && floors[cell] != floors[cell - SIDE]) {
                builder.seam(new Seam(floors[cell], floors[cell - SIDE], x, y, x + 1, y));
            }
        }
        world = builder.build();
    }

    /** The middle of a free cell, so that many lines between such points go exactly through corners. */
    public double[] freePoint() {
        int cell = freeCell();
        int row = cell / SIDE;
        return new double[] {cell % SIDE + 0.5, row + 0.5};
    }

    private int freeCell() {
        return random.ints(0, SIDE * SIDE)
                .filter(cell -> !blocked.get(cell))
                .findFirst()
                .orElseThrow();
    }

    private static int nearest(int[] middles, int cell) {
        return IntStream.range(0, middles.length)
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.hypot(
                        middles[i] % SIDE - cell % SIDE, Math.floorDiv(middles[i], SIDE) - Math.floorDiv(cell, SIDE))))
                .orElseThrow();
    }

    private static List<Polygon> ground(int[] floors, int floor) {
        GeometryFactory factory = new GeometryFactory();
        Geometry union = UnaryUnionOp.union(IntStream.range(0, floors.length)
                .filter(cell -> floors[cell] == floor)
                .mapToObj(cell -> factory.toGeometry(new Envelope(
                        cell % SIDE, cell % SIDE + 1, Math.floorDiv(cell, SIDE), Math.floorDiv(cell, SIDE) + 1)))
                .toList());
        return IntStream.range(0, union.getNumGeometries())
                .mapToObj(part -> (org.locationtech.jts.geom.Polygon) union.getGeometryN(part))
                .map(part -> Polygon.withHoles(
                        xy(part.getExteriorRing()),
                        IntStream.range(0, part.getNumInteriorRing())
                                .mapToObj(hole -> xy(part.getInteriorRingN(hole)))
                                .toList()))
                .toList();
    }

    private static double[] xy(Geometry ring) {
        return Arrays.stream(ring.getCoordinates())
                .flatMapToDouble(corner -> DoubleStream.of(corner.x, corner.y))
                .toArray();
    }
}

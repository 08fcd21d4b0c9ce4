package dev.sidestep.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshTest {
    private static Planner planner(Mesh mesh) {
        return Planner.builder(mesh.toWorld()).nodes(50).build();
    }

    private static boolean crosses(Blocks level, Mesh mesh, double radius, double endZ) {
        return level.path(planner(mesh), radius, 1, 3, 0, 11, 3, endZ).status() == PathStatus.FOUND;
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0", "7, 1, 0", "30, 100, 0", "45, 0.01, 0", "118, 1, 5e6", "270, 3, -1000"})
    void aDoorKeepsItsWidthWhateverTheWallsThickness(double degrees, double scale, double shift) {
        for (double thickness : new double[] {0, 0.15, 0.6}) {
            Blocks level = new Blocks(degrees, scale, shift)
                    .slab(0, 0, 12, 6, 0)
                    .box(6, 0, 6 + thickness, 2.5, 0, 3)
                    .box(6, 3.5, 6 + thickness, 6, 0, 3);
            assertThat(crosses(level, level.mesh(), 0.47, 0))
                    .as("a disc that fits, by a wall %s thick", thickness)
                    .isTrue();
            assertThat(crosses(level, level.mesh(), 0.501, 0))
                    .as("one that does not, by a wall %s thick", thickness)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"0", "3", "22", "45", "160"})
    void aSlantedRoomHasStraightWallsInTheirPlaces(double degrees) {
        Blocks level = new Blocks(degrees, 1, 0).slab(0, 0, 20, 9, 5);
        World world = level.mesh().toWorld();
        assertThat(world.floors()).hasSize(1);
        assertThat(world.floor(0).spec().relief()).isEqualTo(new Relief.Flat(5));
        assertThat(world.floor(0).spec().ground().get(0).outline()).hasSize(8);
        for (double[] near : new double[][] {{1, 4}, {19, 4}, {3, 1}, {17, 8}}) {
            Spot spot = level.spot(world, near[0], near[1], 5);
            assertThat(world.clearance(spot.x(), spot.y())).isBetween(0.97, 1.0);
        }
    }

    @Test
    void climbSlopeAndHeightDecideWhatIsWalked() {
        Blocks step = new Blocks(20, 1, 0).slab(0, 0, 6, 6, 0).box(6, 0, 12, 6, 0, 0.5);
        assertThat(crosses(step, step.mesh().climb(0.5), 0.3, 0.5)).isTrue();
        assertThat(crosses(step, step.mesh().climb(0.45), 0.3, 0.5)).isFalse();

        Blocks ramp =
                new Blocks(20, 1, 0).slab(0, 0, 4, 6, 0).ramp(4, 0, 8, 6, 0, 4).slab(8, 0, 12, 6, 4);
        assertThat(crosses(ramp, ramp.mesh(), 0.3, 4)).isTrue();
        assertThat(crosses(ramp, ramp.mesh().climb(0), 0.3, 4)).isTrue();
        assertThat(crosses(ramp, ramp.mesh().slope(43), 0.3, 4)).isFalse();

        Blocks lintel = new Blocks(20, 1, 0).slab(0, 0, 12, 6, 0).box(5, 0, 6, 6, 1.8, 5);
        assertThat(crosses(lintel, lintel.mesh().height(1.8), 0.3, 0)).isTrue();
        assertThat(crosses(lintel, lintel.mesh(), 0.3, 0)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0", "20", "45", "90", "200"})
    void aPathClimbsATowerByItsStairs(double degrees) {
        Blocks tower = new Blocks(degrees, 1, 0).slab(0, 0, 14, 8, 0);
        for (int storey = 0; storey < 3; storey++) {
            for (int tread = 0; tread < 15; tread++) {
                double top = 3 * storey + 0.2 * (tread + 1);
                tower.box(4 + 0.4 * tread, 0, 4.4 + 0.4 * tread, 2, top - 0.2, top);
            }
            tower.slab(0, 2, 14, 8, 3 * storey + 3)
                    .slab(0, 0, 4, 2, 3 * storey + 3)
                    .slab(10, 0, 14, 2, 3 * storey + 3);
        }
        Planner planner = planner(tower.mesh());
        assertThat(planner.world().floors().size()).isLessThanOrEqualTo(10);
        Spot onStair = tower.spot(planner.world(), 7, 1, 4);
        assertThat(planner.world().heightAt(onStair)).isCloseTo(4.6, within(0.11));
        Path path = tower.path(planner, 0.3, 2, 5, 0, 2, 5, 9);
        assertThat(path.status()).isEqualTo(PathStatus.FOUND);
        assertThat(path.z(path.size() - 1)).isCloseTo(9, within(1e-3));
        // A stair can be joined and left sideways, but only where it is within a step of the storey.
        assertThat(path.length()).isBetween(3 * 2 * 2.4, 3 * 2 * 9.0);
    }

    @Test
    void anyHeapOfFacesGivesFloorsThatFitAndLieOnThem() {
        for (int seed = 0; seed < Integer.getInteger("heaps", 25); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Blocks heap = new Blocks(seed % 3 == 0 ? 0 : random.nextDouble(360), 1, 0).slab(0, 0, 20, 20, 0);
            for (int piece = random.nextInt(5, 80); piece > 0; piece--) {
                double x = random.nextDouble(18);
                double y = random.nextDouble(18);
                double z = random.nextDouble(7);
                switch (random.nextInt(4)) {
                    case 0 -> heap.box(x, y, x + random.nextDouble(2), y + random.nextDouble(2), z - 2, z);
                    case 1 -> heap.wall(x, y, x + random.nextDouble(-3, 3), y + random.nextDouble(-3, 3), z - 3, z);
                    default ->
                        heap.ramp(
                                x,
                                y,
                                x + random.nextDouble(9),
                                y + random.nextDouble(5),
                                z - 1,
                                random.nextDouble(-1, 8));
                }
            }
            World world = heap.mesh().toWorld();
            for (Seam seam : world.seams()) {
                double x = (seam.ax() + seam.bx()) / 2;
                double y = seam.ay();
                double inward = Math.copySign(0.1, seam.bx() - seam.ax());
                assertThat(world.floor(seam.first()).heightAt(x, y + inward))
                        .as("seed %d, %s", seed, seam)
                        .isCloseTo(world.floor(seam.second()).heightAt(x, y - inward), within(1.3));
            }
        }
    }

    @Test
    void theOrderOfTrianglesAndTheUpAxisChangeNothing() {
        Blocks level = new Blocks(12, 1, 0)
                .slab(0, 0, 20, 9, 0)
                .ramp(2, 2, 9, 5, 0.01, 4)
                .slab(9, 2, 18, 5, 4)
                .box(4, 6, 5, 7, 0, 1.2);
        double[] xyz = level.vertices();
        double[] xzy = IntStream.range(0, xyz.length)
                .mapToDouble(at -> xyz[at - at % 3 + (3 - at % 3) % 3])
                .toArray();
        int[] backwards = IntStream.range(0, xyz.length / 3)
                .map(at -> xyz.length / 3 - 3 - at / 3 * 3 + (3 - at % 3) % 3)
                .toArray();
        World one = level.mesh().toWorld();
        World other = Mesh.yUp(xzy, backwards).toWorld();
        assertThat(one.seams()).isNotEmpty().isEqualTo(other.seams());
        assertThat(one.floors().stream().map(floor -> floor.spec().ground()).toList())
                .isEqualTo(other.floors().stream()
                        .map(floor -> floor.spec().ground())
                        .toList());
    }

    @Test
    void aLevelWithNoGroundGetsTheLikelyCause() {
        Blocks level = new Blocks().slab(0, 0, 9, 9, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(Mesh.zUp(level.vertices(), new int[] {2, 1, 0, 5, 4, 3})::toWorld)
                .withMessageContainingAll("no walkable ground", "wound the other way");
        assertThatIllegalArgumentException()
                .isThrownBy(Mesh.yUp(level.vertices(), level.triangles())::toWorld)
                .withMessageContainingAll("no walkable ground", "another up axis");
        assertThatIllegalArgumentException()
                .isThrownBy(new Blocks().slab(0, 0, 0.09, 0.09, 0).mesh()::toWorld)
                .withMessageContainingAll("no walkable ground", "0.09 by 0.09", "another scale");
    }

    @Test
    void whatIsMalformedOrPastALimitIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(new Blocks().slab(0, 0, 9000, 9000, 0).mesh()::toWorld)
                .withMessageContainingAll("16777216 cells", "centimetres");
        Blocks stack = new Blocks();
        IntStream.range(0, 100).forEach(storey -> stack.slab(0, 0, 500, 500, 3 * storey));
        assertThatIllegalArgumentException().isThrownBy(stack.mesh()::toWorld).withMessageContaining("67108864 voxels");
        assertThatIllegalArgumentException()
                .isThrownBy(stack.mesh().climb(2)::toWorld)
                .withMessageContaining("less than the height");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mesh.zUp(new double[9], new int[] {0, 1, 3}))
                .withMessageContaining("triangle 0 is 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mesh.zUp(new double[] {0, 0, Double.NaN}, new int[3]))
                .withMessageContaining("vertex 0");
    }
}

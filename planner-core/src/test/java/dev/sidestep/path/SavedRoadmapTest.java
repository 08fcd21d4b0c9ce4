package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

class SavedRoadmapTest {
    private static final int VERSION_AT = "SIDESTEP-ROADMAP".length();

    /** The world of the sample file, which has 10 samples and a roadmap for radius 0.25. */
    static World sampleWorld() {
        World world = Paths.twoRooms(1);
        world.add(new Circle(-4, 1, 1));
        world.addArea(Polygon.of(3, -5, 6, -5, 6, -2), 3);
        world.addLink(LinkSpec.between(1, -4, -1, -4).oneWay());
        return world;
    }

    private static byte[] sample() throws IOException {
        try (InputStream in = SavedRoadmapTest.class.getResourceAsStream("version-1.roadmap")) {
            return in.readAllBytes();
        }
    }

    @Test
    void theSampleOfVersionOneLoadsAndServes() throws IOException {
        Planner planner = Planner.load(sampleWorld(), sample());
        assertThat(PlannerAccess.roadmaps(planner).all()).hasSize(1);
        assertThat(planner.plan(-8, 0, 8, 0, 0.25).length())
                .isCloseTo(
                        Planner.builder(sampleWorld())
                                .build()
                                .plan(-8, 0, 8, 0, 0.25)
                                .length(),
                        within(0.1));
        assertThat(planner.plan(2, -4, -2, -4, 0.25).link(1)).isNotNull();
        assertThat(Planner.load(sampleWorld(), planner.save()).save()).isEqualTo(planner.save());
    }

    @Test
    void anEditedWorldsRoadmapsLoadIntoOneBuiltAfreshAndFollowItsEdits() {
        World world = Paths.scatteredCells(40);
        Planner original = Planner.builder(world).build();
        original.prepare(0.25);
        original.prepare(0.4);
        Obstacle gone = world.add(new Circle(5, 5, 2));
        world.add(Wall.of(10, 3, 10, 30));
        gone.remove();
        World.Builder again = World.builder().bounds(world.bounds());
        again.add(world.obstacles().get(1).shape()).add(world.obstacles().get(0).shape());
        Planner loaded = Planner.load(again.build(), original.save());
        double[] ends = new SplittableRandom(1).doubles(200, 0, 40).toArray();
        for (int at = 0; at < ends.length; at += 4) {
            PathQuery query = PathQuery.of(ends[at], ends[at + 1], ends[at + 2], ends[at + 3])
                    .radius(at % 8 == 0 ? 0.25 : 0.4);
            assertThat(loaded.plan(query).length())
                    .isCloseTo(original.plan(query).length(), within(1e-3));
        }
        loaded.world().obstacles().get(1).remove();
        assertThat(loaded.plan(11, 4, 9, 4, 0.25).length()).isLessThan(4);
    }

    @Test
    void anotherWorldIsRefused() throws IOException {
        byte[] sample = sample();
        List<World> others = List.of(sampleWorld(), sampleWorld(), sampleWorld(), sampleWorld());
        others.get(0).obstacles().get(2).moveBy(1e-9, 0);
        others.get(1).areas().get(0).setCost(2);
        others.get(2).areas().get(0).closeTo(5);
        others.get(3).links().get(0).remove();
        for (World other : others) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Planner.load(other, sample))
                    .withMessageContaining("is for another world");
        }
    }

    @Test
    void foreignNewerCutAndDamagedBytesAreRefusedByCause() throws IOException {
        World world = sampleWorld();
        byte[] sample = sample();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Planner.load(world, new byte[99]))
                .withMessageStartingWith("this is not a saved roadmap");
        byte[] newer = ByteBuffer.wrap(sample()).putInt(VERSION_AT, 3).array();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Planner.load(world, newer))
                .withMessageContaining("version 3, which is newer");
        for (int at = 0; at < sample.length; at += 1 + at / 20) {
            byte[] cut = Arrays.copyOf(sample, at);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Planner.load(world, cut))
                    .withMessageContaining("cut short");
            byte[] damaged = sample.clone();
            damaged[at] ^= 4;
            assertThatIllegalArgumentException().isThrownBy(() -> Planner.load(world, damaged));
        }
    }

    @Test
    void damageUnderAMatchingChecksumIsRefusedOrHarmless() throws IOException {
        World world = sampleWorld();
        byte[] sample = Planner.load(world, sample()).save();
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            byte[] damaged = sample.clone();
            damaged[random.nextInt(VERSION_AT + 8, sample.length - 4)] = (byte) random.nextInt(256);
            CRC32C crc = new CRC32C();
            crc.update(damaged, 0, damaged.length - 4);
            ByteBuffer.wrap(damaged).putInt(damaged.length - 4, (int) crc.getValue());
            Planner planner;
            try {
                planner = Planner.load(world, damaged);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageStartingWith("the saved roadmap is");
                refused++;
                continue;
            }
            assertThat(planner.plan(8, 0, -8, 0, 0.25).size()).isPositive();
        }
        assertThat(refused).isGreaterThan(300);
    }
}

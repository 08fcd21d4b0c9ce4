package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.geometry.IntList;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.path.internal.Approaches;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Format;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.SavedWorlds;
import dev.sidestep.world.internal.Terrain;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a crowd's snapshot relies on: a restored world, planner and search have the original's future. */
class SnapshotTest {
    private static final Format FORMAT = new Format("snapshot", "TEST");

    private record State(Planner planner, Search search) {
        byte[] bytes() {
            return FORMAT.write(out -> {
                SavedWorlds.write(planner.world(), out);
                PlannerAccess.write(planner, out, Roadmaps::write);
                out.ofThisRevision("search", section -> {
                    section.writeInt(
                            search.isDone()
                                    ? -1
                                    : PlannerAccess.roadmaps(planner).all().indexOf(search.roadmap()));
                    if (!search.isDone()) {
                        search.write(section);
                    }
                });
            });
        }

        State copy() {
            return FORMAT.read(bytes(), versionOne -> null, in -> {
                State copy = new State(PlannerAccess.read(SavedWorlds.read(in), in), new Search());
                Decoder section = in.ofThisRevision("search");
                int roadmap = section.readInt();
                if (roadmap >= 0) {
                    copy.search.read(
                            section, PlannerAccess.roadmaps(copy.planner).all().get(roadmap), new Approaches());
                }
                return copy;
            });
        }

        void start(double radius, int team, double[] from, double[] to) {
            search.start(
                    PlannerAccess.roadmaps(planner).get(radius, team),
                    radius,
                    0,
                    from[0],
                    from[1],
                    0,
                    to[0],
                    to[1],
                    new Approaches());
        }

        int[] outlinesInOrder(double reach, double[] at) {
            IntList found = new IntList();
            Terrain.of(planner.world()).outlines().collect(at[0], at[1], reach, Terrain.EVERYONE, found);
            return found.toArray();
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, 14);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aCopyMadeBetweenAnyTwoEditsGoesOnBitForBit(long seed) {
        RandomWorld scene = new RandomWorld(seed);
        State original = new State(
                Planner.builder(scene.world)
                        .nodes(seed % 5 == 0 ? 1600 : 40)
                        .sampler(seed % 6 == 4 ? Sampler.UNIFORM : Sampler.COMPLETE)
                        .build(),
                new Search());
        State copy = original.copy();
        for (int round = 0; round < 16; round++) {
            Consumer<World> edit = RandomEdits.ofAnything(scene);
            edit.accept(scene.world);
            edit.accept(copy.planner.world());
            copy = round % 5 == 2 ? copy.copy() : copy;
            double radius = scene.radius * (round % 4 == 0 ? 0.4 : 1);
            double[] from = scene.point();
            double[] to = scene.point();
            for (State state : new State[] {original, copy}) {

                state.start(radius, round % 2, from, to);
                state.search.advance(3);
            }
            do {
                copy = round % 3 == 0 && !copy.search.isDone() && scene.random.nextInt(8) == 0 ? copy.copy() : copy;
                long apart = copy.search.work() - original.search.work();
                original.search.advance(7);
                copy.search.advance(7);
                assertThat(copy.search.work()).isEqualTo(original.search.work() + apart);
            } while (!original.search.isDone());
            assertThat(copy.search.isDone()).isTrue();
            assertThat(copy.search.status()).isEqualTo(original.search.status());
            assertThat(copy.search.path().toArray())
                    .isEqualTo(original.search.path().toArray());
            assertThat(copy.outlinesInOrder(20 * radius, from)).isEqualTo(original.outlinesInOrder(20 * radius, from));
        }
        assertThat(copy.bytes()).isEqualTo(original.bytes());
    }
}

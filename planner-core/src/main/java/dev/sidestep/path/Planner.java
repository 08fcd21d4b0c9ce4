package dev.sidestep.path;

import dev.sidestep.geometry.Checks;
import dev.sidestep.path.internal.Diagnosis;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.path.internal.RandomPoint;
import dev.sidestep.path.internal.RoadmapsOwner;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.saved.v1.PlannerV1;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Format;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Fingerprint;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Finds short paths in a world, for discs of any radius.
 *
 * <p>It builds two roadmaps for each doubling of the radius, each when a query first needs it, and repairs
 * it after the world is edited. Any number of threads may plan at once, while none edits the world.
 *
 * <p>In a large world of flat ground a roadmap comes with an index, which makes queries several times as quick until the
 * world is edited or a crowd is made on the planner.
 */
@SuppressWarnings("exports") // The superclass has no members that a user could see.
public final class Planner extends RoadmapsOwner {
    /** The most random samples that a roadmap may have. */
    public static final int MOST_NODES = Roadmap.Sampling.MOST_SAMPLES;

    private static final Format SAVED = new Format("saved roadmap", "SIDESTEP-ROADMAP");

    private final World world;
    private final Roadmaps roadmaps = PlannerAccess.roadmaps(this);
    private final Floors floors = roadmaps.terrain().floors();
    private final Queue<Search> idleSearches = new ConcurrentLinkedQueue<>();
    private final Diagnosis diagnosis;

    private Planner(World world, Roadmaps roadmaps) {
        super(roadmaps);
        this.world = world;
        diagnosis = new Diagnosis(world, roadmaps.settings());
    }

    public static Builder builder(World world) {
        return new Builder(Objects.requireNonNull(world, "world"));
    }

    /**
     * A planner with the settings and roadmaps that {@link #save} wrote, which gives the same paths. Roadmaps that
     * another release wrote are built again.
     *
     * @param world has the same bounds, obstacles, areas and links as the saved planner's had
     * @throws IllegalArgumentException if the bytes are damaged, cut short, from a later release or for another world
     */
    public static Planner load(World world, byte[] saved) {
        Objects.requireNonNull(world, "world");
        Fingerprint fingerprint = Terrain.of(world).fingerprint();
        return SAVED.read(
                saved,
                in -> {
                    long stored = in.readLong();
                    requireMatch(in, stored == fingerprint.value() || stored == fingerprint.withFootprints());
                    return PlannerAccess.restore(world, PlannerV1.read(in), null);
                },
                sections -> {
                    Decoder in = sections.durable("fingerprint");
                    requireMatch(in, in.readLong() == fingerprint.value());
                    return PlannerAccess.read(world, sections);
                });
    }

    private static void requireMatch(Decoder in, boolean matches) {
        if (!matches) {
            throw in.unsuitable("is for another world: the bounds, obstacles, areas or links differ");
        }
    }

    /** The settings and every roadmap built so far, brought up to date, as bytes for {@link #load}. */
    public byte[] save() {
        return SAVED.write(out -> {
            out.durable(
                    "fingerprint",
                    section ->
                            section.writeLong(roadmaps.terrain().fingerprint().value()));
            PlannerAccess.write(this, out, Roadmaps::writeBare);
        });
    }

    public World world() {
        return world;
    }

    /** @throws IllegalArgumentException if a number is not finite, the radius is not above 0, or a point lies on no floor or on several */
    public Path plan(double fromX, double fromY, double toX, double toY, double radius) {
        return plan(PathQuery.of(fromX, fromY, toX, toY).radius(radius));
    }

    public Path plan(PathQuery query) {
        Roadmap roadmap = roadmaps.get(query.radius, query.team);
        Search search = borrowSearch();
        if (query.traced || !lookUp(search, roadmap, query)) {
            search.start(
                    roadmap,
                    query.radius,
                    query.fromFloor(floors),
                    query.fromX,
                    query.fromY,
                    query.toFloor(floors),
                    query.toX,
                    query.toY,
                    null);
            search.advance(Integer.MAX_VALUE);
        }
        if (query.traced) {
            // The search is only for show if the atlas has the answer, since tracing must not change a path.
            lookUp(search, roadmap, query);
        }
        Path path = new Path(search, query.traced);
        idleSearches.add(search);
        return path;
    }

    private boolean lookUp(Search search, Roadmap roadmap, PathQuery query) {
        return search.lookUp(
                roadmap,
                query.radius,
                query.fromFloor(floors),
                query.fromX,
                query.fromY,
                query.toFloor(floors),
                query.toX,
                query.toY);
    }

    /** As {@link #isReachable(PathQuery)}, for team 0. */
    public boolean isReachable(double fromX, double fromY, double toX, double toY, double radius) {
        return isReachable(PathQuery.of(fromX, fromY, toX, toY).radius(radius));
    }

    /** Whether {@link #plan} would give {@link PathStatus#FOUND}. The roadmap's components tell, with no search. */
    public boolean isReachable(PathQuery query) {
        Roadmap roadmap = roadmaps.get(query.radius, query.team);
        Search search = borrowSearch();
        boolean hasWay = search.hasWay(
                        roadmap,
                        query.radius,
                        query.fromFloor(floors),
                        query.fromX,
                        query.fromY,
                        query.toFloor(floors),
                        query.toX,
                        query.toY)
                || lookUp(search, roadmap, query);
        idleSearches.add(search);
        return hasWay;
    }

    /**
     * Why the query has no path; null if it has one, or would have with the {@linkplain Sampler#COMPLETE complete} sampler.
     * This builds and keeps a few roadmaps of its own, so it never changes a crowd's run, but the first call can take as long
     * as several {@link #prepare}s.
     */
    public @Nullable Obstruction explain(PathQuery query) {
        return explain(query, TerrainView.ALL_LAYERS);
    }

    /** The same for an agent that only the immovable agents on some layers block: bit {@code layer} is set for each. */
    public @Nullable Obstruction explain(PathQuery query, int avoids) {
        Diagnosis.Verdict verdict = diagnosis.of(
                new Spot(query.fromFloor(floors), query.fromX, query.fromY),
                new Spot(query.toFloor(floors), query.toX, query.toY),
                query.radius,
                query.team,
                avoids);
        return verdict == null ? null : new Obstruction(verdict, query.radius, floors);
    }

    /** As {@link #randomPoint(PathQuery, double, long, Vector2d)}, anywhere and for team 0. */
    public boolean randomPoint(double fromX, double fromY, double radius, long seed, Vector2d result) {
        return randomPoint(
                PathQuery.of(fromX, fromY, fromX, fromY).radius(radius), Double.POSITIVE_INFINITY, seed, result);
    }

    /**
     * Draws a point that {@linkplain #isReachable can be reached} from the query's start, near its goal. All such points are
     * equally likely. The goal itself may be blocked or out of reach.
     *
     * @param range how far from the goal it may be, measured straight; infinite for anywhere
     * @param seed the same one gives the same point; any two, such as 1 and 2, give unrelated ones
     * @return false, with {@code result} untouched, if the start is blocked or no ground with an area is in reach and range
     */
    public boolean randomPoint(PathQuery query, double range, long seed, Vector2d result) {
        Objects.requireNonNull(result, "result");
        Spot spot = randomSpot(query, range, seed);
        if (spot != null) {
            result.set(spot.x(), spot.y());
        }
        return spot != null;
    }

    /** The same with its floor, or null. Ground above or below the goal is as far from it as the nearest seam makes it. */
    public @Nullable Spot randomSpot(PathQuery query, double range, long seed) {
        if (range != Double.POSITIVE_INFINITY) {
            Checks.notNegative("range", range);
        }
        Roadmap roadmap = roadmaps.get(query.radius, query.team);
        Search search = borrowSearch();
        Spot found = new RandomPoint(search, roadmap, query.radius, query.fromFloor(floors), query.fromX, query.fromY)
                .draw(new Spot(query.toFloor(floors), query.toX, query.toY), range, seed);
        idleSearches.add(search);
        return found;
    }

    private Search borrowSearch() {
        Search idle = idleSearches.poll();
        return idle == null ? new Search() : idle;
    }

    /** As {@link #prepare(double, int)}, for team 0. */
    public void prepare(double radius) {
        prepare(radius, 0);
    }

    /**
     * Builds or repairs a team's roadmap for this radius now, so that the next query need not. A crowd on this planner that
     * has none for that size takes it, where it would have built one over many steps.
     */
    public void prepare(double radius, int team) {
        roadmaps.prepare(Checks.positive("radius", radius), Checks.team(team));
    }

    /** A copy of team 0's roadmap for this radius. */
    public RoadmapView roadmap(double radius) {
        return new RoadmapView(
                roadmaps.get(Checks.positive("radius", radius), 0).graph());
    }

    /** Collects a planner's settings. */
    public static final class Builder extends PlannerAccess.Source {
        private final World world;
        private int nodes = 500;
        private long seed = 1;
        private Sampler sampler = Sampler.COMPLETE;

        private Builder(World world) {
            this.world = world;
        }

        /** How many random samples each roadmap has: 500 unless set. The complete sampler needs none. */
        public Builder nodes(int count) {
            nodes = Checks.between("nodes", count, 0, MOST_NODES);
            return this;
        }

        /** The seed of the samples: 1 unless set. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        public Builder sampler(Sampler choice) {
            sampler = Objects.requireNonNull(choice, "sampler");
            return this;
        }

        public Planner build() {
            Roadmaps saved = PlannerAccess.savedFor(this);
            Roadmap.Sampling settings = new Roadmap.Sampling(nodes, seed, sampler == Sampler.COMPLETE);
            return new Planner(world, saved != null ? saved : new Roadmaps(Terrain.of(world), settings, null));
        }
    }
}

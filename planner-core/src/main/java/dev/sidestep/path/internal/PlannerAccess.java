package dev.sidestep.path.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import dev.sidestep.path.Planner;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.saved.SavedPlanner;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.store.Sections;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Seals;
import dev.sidestep.world.internal.Terrain;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Opens a {@link RoadmapsOwner}; a static method on that class would be inherited into the API. */
public final class PlannerAccess {
    /** Lets a planner's builder be handed saved roadmaps without putting that in the builder's API. */
    public abstract static class Source {
        @Nullable
        Roadmaps saved;

        protected Source() {}
    }

    private PlannerAccess() {}

    public static Roadmaps roadmaps(RoadmapsOwner planner) {
        return planner.roadmaps;
    }

    /** A planner with the settings of another, whose queries also meet the seals. */
    public static Planner sealed(Planner settings, Seals seals) {
        Roadmaps open = roadmaps(settings);
        return with(settings.world(), new Roadmaps(open.terrain(), open.settings(), seals));
    }

    /** Writes a planner's settings, and its roadmaps by the given method, but not its world. */
    public static void write(Planner planner, Sections.Writer out, BiConsumer<Roadmaps, Encoder> roadmapWriter) {
        Roadmaps roadmaps = roadmaps(planner);
        Roadmap.Sampling settings = roadmaps.settings();
        List<SavedPlanner.SavedBand> bands = roadmaps.distinct().stream()
                .map(Roadmap::band)
                .map(band -> new SavedPlanner.SavedBand(band.radius(), Long.numberOfTrailingZeros(band.team())))
                .collect(toList());
        out.durable(
                "planner", new SavedPlanner(settings.samples(), settings.seed(), settings.complete(), bands)::write);
        out.ofThisRevision("roadmaps", section -> roadmapWriter.accept(roadmaps, section));
    }

    public static Planner read(World world, Sections in) {
        return restore(world, SavedPlanner.read(in.durable("planner")), in.ofThisRevision("roadmaps"));
    }

    /** Roadmaps that cannot be read are built now, so that no later query has to. */
    public static Planner restore(World world, SavedPlanner saved, @Nullable Decoder stored) {
        int samples = Checks.between("the count of samples", saved.samples(), 0, Roadmap.Sampling.MOST_SAMPLES);
        Roadmaps roadmaps =
                new Roadmaps(Terrain.of(world), new Roadmap.Sampling(samples, saved.seed(), saved.complete()), null);
        if (stored != null) {
            roadmaps.read(stored);
        } else {
            saved.bands()
                    .forEach(band -> roadmaps.prepare(
                            Checks.positive("a roadmap's radius", band.radius()), Checks.team(band.team())));
        }
        return with(world, roadmaps);
    }

    private static Planner with(World world, Roadmaps roadmaps) {
        Planner.Builder builder = Planner.builder(world);
        ((Source) builder).saved = roadmaps;
        return builder.build();
    }

    /** For the builder itself: the roadmaps that it is to use, if any. */
    public static @Nullable Roadmaps savedFor(Source builder) {
        return builder.saved;
    }
}

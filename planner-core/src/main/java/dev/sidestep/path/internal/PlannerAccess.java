package dev.sidestep.path.internal;

import dev.sidestep.path.Planner;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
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

    /** Writes a planner's settings and roadmaps, but not its world, and changes nothing. */
    public static void write(Planner planner, Encoder out) {
        roadmaps(planner).write(out);
    }

    /** Reads a planner for a world in the state that its own was in. */
    public static Planner read(World world, Decoder in) {
        Planner.Builder builder = Planner.builder(world);
        ((Source) builder).saved = Roadmaps.read(Terrain.of(world), in);
        return builder.build();
    }

    /** For the builder itself: the roadmaps that it is to use, if any. */
    public static @Nullable Roadmaps savedFor(Source builder) {
        return builder.saved;
    }
}

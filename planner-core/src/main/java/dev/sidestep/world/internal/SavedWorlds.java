package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.store.Sections;
import dev.sidestep.world.World;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Saves and restores worlds. Obstacles, areas and links come back in order, and links keep their numbers. With its
 * indexes, the copy also answers every query, and takes every later edit, bit for bit as the original does.
 */
public final class SavedWorlds {
    /** Lets a world's builder be handed saved state without putting that in the builder's API. */
    public abstract static class Source {
        @Nullable
        Contents saved;

        protected Source() {}
    }

    /** What a world is restored from. */
    public record Contents(SavedWorld world, @Nullable Decoder indexes) {}

    private SavedWorlds() {}

    public static void write(World world, Sections.Writer out) {
        out.durable("world", section -> SavedWorld.write(world, section));
        SavedWorld.writeOptions(world, out);
        out.ofThisRevision("indexes", Objects.requireNonNull(((TerrainOwner) world).indexWriter));
    }

    public static World read(Sections in) {
        return restore(SavedWorld.read(in), in.ofThisRevision("indexes"));
    }

    public static World restore(SavedWorld saved, @Nullable Decoder indexes) {
        World.Builder builder = World.builder();
        ((Source) builder).saved = new Contents(saved, indexes);
        return builder.build();
    }

    /** For the world itself: says how its indexes are written. */
    public static void writeIndexesBy(TerrainOwner world, Consumer<Encoder> writer) {
        world.indexWriter = writer;
    }

    /** For the builder itself: the state that it is to build from, if any. */
    public static @Nullable Contents savedFor(Source builder) {
        return builder.saved;
    }
}

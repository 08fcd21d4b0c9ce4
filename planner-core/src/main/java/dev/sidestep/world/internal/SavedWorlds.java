package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.World;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Saves a world so that the copy answers every query, and takes every later edit, bit for bit as the
 * original does. Its obstacles, areas and links come back in order, and links and solids keep their numbers.
 */
public final class SavedWorlds {
    /** Lets a world's builder be handed saved state without putting that in the builder's API. */
    public abstract static class Source {
        @Nullable
        Decoder saved;

        protected Source() {}
    }

    private SavedWorlds() {}

    public static void write(World world, Encoder out) {
        Objects.requireNonNull(((TerrainOwner) world).writer).accept(out);
    }

    public static World read(Decoder in) {
        World.Builder builder = World.builder();
        ((Source) builder).saved = in;
        return builder.build();
    }

    /** For the world itself: says how it is written. */
    public static void writeBy(TerrainOwner world, Consumer<Encoder> writer) {
        world.writer = writer;
    }

    /** For the builder itself: the state that it is to build from, if any. */
    public static @Nullable Decoder savedFor(Source builder) {
        return builder.saved;
    }
}

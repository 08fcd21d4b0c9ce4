package dev.sidestep.world.internal;

import dev.sidestep.store.Encoder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets the core's other packages reach a world's terrain without putting it in the world's API. */
public abstract class TerrainOwner {
    final Terrain terrain;

    @Nullable
    Consumer<Encoder> indexWriter;

    protected TerrainOwner(Terrain terrain) {
        this.terrain = terrain;
    }
}

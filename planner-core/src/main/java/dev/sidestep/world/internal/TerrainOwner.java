package dev.sidestep.world.internal;

import dev.sidestep.world.Bounds;

/** Lets the core's other packages reach a world's terrain without putting it in the world's API. */
public abstract class TerrainOwner {
    final Terrain terrain;

    protected TerrainOwner(Bounds bounds) {
        terrain = new Terrain(bounds);
    }
}

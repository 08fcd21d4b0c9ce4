package dev.sidestep.formats.simulation;

import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;

/** Where one team's agents may be put: off the obstacles that block it, and off the areas that are closed to it. */
record Ground(World world, int team) {
    boolean fits(double x, double y, double radius) {
        return Terrain.of(world).bare().isFree(x, y, radius, Terrain.team(team));
    }
}

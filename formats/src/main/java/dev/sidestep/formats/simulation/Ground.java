package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.Heights;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import org.jspecify.annotations.Nullable;

/** Where one team's agents may be put: at a height if one is given, off the obstacles that block it, and off the areas that are closed to it. */
record Ground(World world, int team, double z) {
    /** Null if there is no one floor there. */
    @Nullable
    Spot at(double x, double y) {
        try {
            return Heights.spotIfAny(world, x, y, z);
        } catch (IllegalArgumentException onSeveral) {
            return null;
        }
    }

    /** Null unless the disc fits there. */
    @Nullable
    Spot freeAt(double x, double y, double radius) {
        Spot spot = at(x, y);
        return spot != null && fits(spot, radius) ? spot : null;
    }

    boolean fits(Spot spot, double radius) {
        return Terrain.of(world).bare().on(spot.floor()).isFree(spot.x(), spot.y(), radius, Terrain.team(team));
    }

    /** Whether two places are side by side, and not one above the other. */
    static boolean areLevel(World world, Spot one, Spot other) {
        return Terrain.of(world).floors().areLevel(one.floor(), one.x(), one.y(), other.floor(), other.x(), other.y());
    }

    /** Whether the agent is on the floor that this height chooses where it stands. With no height, any floor will do. */
    static boolean isAtHeight(World world, Agent agent, double z) {
        if (Double.isNaN(z)) {
            return true;
        }
        Spot spot = Heights.spotIfAny(world, agent.x(), agent.y(), z);
        return spot != null && areLevel(world, spot, under(agent));
    }

    static Spot under(Agent agent) {
        return new Spot(agent.floor(), agent.x(), agent.y());
    }
}

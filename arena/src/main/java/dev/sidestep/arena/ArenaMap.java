package dev.sidestep.arena;

import dev.sidestep.world.World;

/** The built-in map. */
public final class ArenaMap {
    private ArenaMap() {}

    /** A walled yard of 200 by 140 metres, with pillars, blocks and two screens. */
    public static World create() {
        World.Builder yard = World.builder().bounds(-100, -70, 100, 70).polygon(-12, 0, 0, -12, 12, 0, 0, 12);
        for (int side = -1; side <= 1; side += 2) {
            yard.circle(55 * side, 35 * side, 7)
                    .circle(20 * side, 45 * side, 2)
                    .circle(45 * side, 0, 3)
                    .circle(78 * side, -5 * side, 2)
                    .polygon(50 * side, -45 * side, 72 * side, -45 * side, 72 * side, -33 * side, 50 * side, -33 * side)
                    .wall(12 * side, -48 * side, 28 * side, -30 * side);
        }
        return yard.build();
    }
}

package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import org.jspecify.annotations.Nullable;

/**
 * An obstacle, with the id by which events know it.
 *
 * @param openTeams has bit {@code team} set for each team that ignores it
 * @param z the {@linkplain Heights height} that chooses its floor
 */
public record ObstacleEntry(@Nullable String id, Shape shape, int openTeams, double z) {
    /** With no height. */
    public ObstacleEntry(@Nullable String id, Shape shape, int openTeams) {
        this(id, shape, openTeams, Heights.NONE);
    }

    /** One that blocks everyone. */
    public ObstacleEntry(@Nullable String id, Shape shape) {
        this(id, shape, 0);
    }

    /** The obstacle as it now is in its world. */
    public static ObstacleEntry of(@Nullable String id, Obstacle obstacle, World world) {
        return new ObstacleEntry(
                id, obstacle.shape(), obstacle.openTeams(), Heights.of(world, obstacle.floor(), obstacle.shape()));
    }

    public Obstacle addTo(World world) {
        Obstacle obstacle = Heights.floorUnder(world, shape, z).add(shape);
        obstacle.openTo(AreaEntry.teams(openTeams));
        return obstacle;
    }
}

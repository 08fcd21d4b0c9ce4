package dev.sidestep.formats.scenario;

import dev.sidestep.world.Shape;
import org.jspecify.annotations.Nullable;

/**
 * An obstacle, with the id by which events know it.
 *
 * @param openTeams has bit {@code team} set for each team that ignores it
 */
public record ObstacleEntry(@Nullable String id, Shape shape, int openTeams) {
    /** One that blocks everyone. */
    public ObstacleEntry(@Nullable String id, Shape shape) {
        this(id, shape, 0);
    }
}

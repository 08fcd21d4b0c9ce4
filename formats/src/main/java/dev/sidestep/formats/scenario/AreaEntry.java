package dev.sidestep.formats.scenario;

import dev.sidestep.world.Area;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An area, with the id by which events know it.
 *
 * @param closedTeams has bit {@code team} set for each team that may not enter
 */
public record AreaEntry(@Nullable String id, Shape shape, double cost, int closedTeams, double speedFactor) {
    public static final int ALL_TEAMS = -1;

    /** One that changes no speed. */
    public AreaEntry(@Nullable String id, Shape shape, double cost, int closedTeams) {
        this(id, shape, cost, closedTeams, 1);
    }

    /** The area as it now is. */
    public static AreaEntry of(@Nullable String id, Area area) {
        return new AreaEntry(id, area.shape(), area.cost(), area.closedTeams(), area.speedFactor());
    }

    /** The teams whose bits are set. */
    public static int[] teams(int mask) {
        return IntStream.range(0, Integer.SIZE)
                .filter(team -> (mask >>> team & 1) != 0)
                .toArray();
    }

    public Area addTo(World world) {
        Area area = world.addArea(shape, cost);
        area.closeTo(teams(closedTeams));
        area.setSpeedFactor(speedFactor);
        return area;
    }
}

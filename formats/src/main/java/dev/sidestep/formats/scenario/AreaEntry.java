package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.world.Area;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An area, with the id by which events know it.
 *
 * @param closedTeams has bit {@code team} set for each team that may not enter
 * @param z the {@linkplain Heights height} that chooses its floor
 */
public record AreaEntry(@Nullable String id, Shape shape, double cost, int closedTeams, double speedFactor, double z) {
    public static final int ALL_TEAMS = -1;

    /** With no height. */
    public AreaEntry(@Nullable String id, Shape shape, double cost, int closedTeams, double speedFactor) {
        this(id, shape, cost, closedTeams, speedFactor, Heights.NONE);
    }

    /** One that changes no speed. */
    public AreaEntry(@Nullable String id, Shape shape, double cost, int closedTeams) {
        this(id, shape, cost, closedTeams, 1);
    }

    /** The area as it now is, with no height. */
    public static AreaEntry of(@Nullable String id, Area area) {
        return new AreaEntry(id, area.shape(), area.cost(), area.closedTeams(), area.speedFactor());
    }

    /** The same with its height in its world. */
    public static AreaEntry of(@Nullable String id, Area area, World world) {
        return new AreaEntry(
                id,
                area.shape(),
                area.cost(),
                area.closedTeams(),
                area.speedFactor(),
                Heights.of(world, area.floor(), area.shape()));
    }

    /** The teams whose bits are set. */
    public static int[] teams(int mask) {
        return IntStream.range(0, Integer.SIZE)
                .filter(team -> (mask >>> team & 1) != 0)
                .toArray();
    }

    public Area addTo(World world) {
        Area area = Heights.floorUnder(world, shape, z).addArea(shape, cost);
        area.closeTo(teams(closedTeams));
        area.setSpeedFactor(speedFactor);
        return area;
    }
}

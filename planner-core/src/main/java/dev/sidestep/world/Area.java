package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import java.util.Objects;

/**
 * A region that has a cost, and that can be closed to some teams or to all. To a team that it is
 * closed to, it is an obstacle. Changing it after {@link #remove} throws {@link IllegalStateException}.
 */
public final class Area {
    private final World world;
    private Shape shape;
    private double cost;
    private int closedTeams;
    private int solid;
    private boolean present = true;

    Area(World world, Shape shape, double cost, int closedTeams) {
        this.world = world;
        this.shape = checked(shape);
        this.cost = Checks.positive("cost", cost);
        this.closedTeams = closedTeams;
        solid = block();
    }

    int solid() {
        return solid;
    }

    private static Shape checked(Shape shape) {
        if (Objects.requireNonNull(shape, "shape") instanceof Wall) {
            throw new IllegalArgumentException("an area cannot be a wall, which has no inside");
        }
        return shape;
    }

    public Shape shape() {
        return shape;
    }

    /** What a unit of length costs in here; open ground costs 1. Where areas overlap, the latest that does not cost 1 counts. */
    public double cost() {
        return cost;
    }

    /** Bit {@code team} is set for each team that the area is closed to. */
    public int closedTeams() {
        return closedTeams;
    }

    public boolean isClosedTo(int team) {
        return (closedTeams >>> Checks.team(team) & 1) != 0;
    }

    /** Whether it is still in its world. */
    public boolean isPresent() {
        return present;
    }

    public void setShape(Shape newShape) {
        requirePresent();
        Shape old = shape;
        shape = checked(newShape);
        if (cost != 1) {
            world.costsChanged(old);
            world.costsChanged(shape);
        }
        reblock();
    }

    /** @throws IllegalArgumentException if the cost is not above 0 */
    public void setCost(double newCost) {
        requirePresent();
        if (Checks.positive("cost", newCost) != cost) {
            cost = newCost;
            world.costsChanged(shape);
            Terrain.of(world).commit();
        }
    }

    /** Closes the area to every team. */
    public void close() {
        setClosed(-1);
    }

    /** Closes the area to these teams, each from 0 to 31, and opens it to the others. */
    public void closeTo(int... teams) {
        int mask = 0;
        for (int team : teams) {
            mask |= 1 << Checks.team(team);
        }
        setClosed(mask);
    }

    /** Opens the area to every team. */
    public void open() {
        setClosed(0);
    }

    public void remove() {
        open();
        setCost(1);
        present = false;
        world.forget(this);
        Terrain.of(world).commit();
    }

    private void setClosed(int teams) {
        requirePresent();
        if (teams != closedTeams) {
            closedTeams = teams;
            reblock();
        }
    }

    private void reblock() {
        Terrain terrain = Terrain.of(world);
        if (solid != Sheet.NONE) {
            terrain.unblock(solid);
        }
        solid = block();
        terrain.commit();
    }

    private int block() {
        return closedTeams == 0 ? Sheet.NONE : Terrain.of(world).block(shape, Integer.toUnsignedLong(closedTeams));
    }

    private void requirePresent() {
        if (!present) {
            throw new IllegalStateException("the area has been removed");
        }
    }
}

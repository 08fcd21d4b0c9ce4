package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import java.util.Objects;

/**
 * A region that has a cost and a speed, and that can be closed to some teams or to all. To a team that it is
 * closed to, it is an obstacle. Changing it after {@link #remove} throws {@link IllegalStateException}.
 */
public final class Area {
    private static final double MOST_FACTOR = 1000;

    private final World world;
    private Shape shape;
    private int floor;
    private double cost;
    private double speedFactor;
    private int closedTeams;
    private int solid;
    private boolean present = true;

    Area(World world, int floor, Shape shape, double cost, int closedTeams, double speedFactor) {
        this.floor = floor;
        this.speedFactor = checkedFactor(speedFactor);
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

    static double checkedFactor(double factor) {
        if (!(factor >= 1 / MOST_FACTOR && factor <= MOST_FACTOR)) {
            throw new IllegalArgumentException("the speed factor is " + factor + "; it must be from 0.001 to 1000");
        }
        return factor;
    }

    public Shape shape() {
        return shape;
    }

    /** See {@link Obstacle#floor}. */
    public int floor() {
        return floor;
    }

    /** What a unit of length costs in here; open ground costs 1. Where areas overlap, the latest that does not cost 1 counts. */
    public double cost() {
        return cost;
    }

    /** See {@link #setSpeedFactor}. */
    public double speedFactor() {
        return speedFactor;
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
        floor = Terrain.of(world).floors().afterMove(floor, old, shape);
        if (cost != 1) {
            world.costsChanged(old);
            world.costsChanged(shape);
        }
        if (speedFactor != 1) {
            world.speedsChanged();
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

    /**
     * Multiplies the speeds of agents whose centres are in here. Routes go by {@linkplain #setCost cost} alone: for the quickest,
     * make that 1 over the factor. Where areas overlap, the latest whose factor is not 1 counts.
     *
     * @throws IllegalArgumentException if the factor is not from 0.001 to 1000
     */
    public void setSpeedFactor(double factor) {
        requirePresent();
        if (checkedFactor(factor) != speedFactor) {
            speedFactor = factor;
            world.speedsChanged();
            Terrain.of(world).commit();
        }
    }

    /** Closes the area to every team. */
    public void close() {
        setClosed(-1);
    }

    /** Closes the area to these teams, each from 0 to 31, and opens it to the others. */
    public void closeTo(int... teams) {
        setClosed(Checks.teams(teams));
    }

    /** Opens the area to every team. */
    public void open() {
        setClosed(0);
    }

    public void remove() {
        open();
        setCost(1);
        setSpeedFactor(1);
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
        return closedTeams == 0
                ? Sheet.NONE
                : Terrain.of(world).block(shape, floor, Integer.toUnsignedLong(closedTeams));
    }

    private void requirePresent() {
        if (!present) {
            throw new IllegalStateException("the area has been removed");
        }
    }
}

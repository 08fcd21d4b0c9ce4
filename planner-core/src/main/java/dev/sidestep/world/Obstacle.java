package dev.sidestep.world;

import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import java.util.Objects;

/** A shape that blocks every agent. Changing it after {@link #remove} throws {@link IllegalStateException}. */
public final class Obstacle {
    private final World world;
    private Shape shape;
    private int solid;

    Obstacle(World world, Shape shape) {
        this.world = world;
        this.shape = shape;
        solid = Terrain.of(world).block(shape, Terrain.EVERYONE);
    }

    int solid() {
        return solid;
    }

    public Shape shape() {
        return shape;
    }

    /** Whether it is still in its world. */
    public boolean isPresent() {
        return solid != Sheet.NONE;
    }

    public void setShape(Shape newShape) {
        Objects.requireNonNull(newShape, "shape");
        lift();
        shape = newShape;
        solid = Terrain.of(world).block(newShape, Terrain.EVERYONE);
        Terrain.of(world).commit();
    }

    public void moveBy(double dx, double dy) {
        setShape(shape.translated(dx, dy));
    }

    public void remove() {
        lift();
        world.forget(this);
        Terrain.of(world).commit();
    }

    private void lift() {
        if (!isPresent()) {
            throw new IllegalStateException("the obstacle has been removed");
        }
        Terrain.of(world).unblock(solid);
        solid = Sheet.NONE;
    }
}

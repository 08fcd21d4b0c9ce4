package dev.sidestep.world;

import dev.sidestep.world.internal.Terrain;

/** A link that is in a world. */
public final class Link {
    private final World world;
    private final int id;
    private final LinkSpec spec;
    private boolean present = true;

    Link(World world, int id, LinkSpec spec) {
        this.world = world;
        this.id = id;
        this.spec = spec.placedIn(Terrain.of(world).floors());
    }

    /** Links are numbered from 0 as they are added; a number is never used again. */
    public int id() {
        return id;
    }

    public LinkSpec spec() {
        return spec;
    }

    /** The number of the floor of its first end. */
    public int fromFloor() {
        return spec.fromFloor();
    }

    public int toFloor() {
        return spec.toFloor();
    }

    /** Whether it is still in its world. */
    public boolean isPresent() {
        return present;
    }

    /** @throws IllegalStateException if it has been removed already */
    public void remove() {
        if (!present) {
            throw new IllegalStateException("link " + id + " has been removed");
        }
        present = false;
        world.forget(this);
    }
}

package dev.sidestep.world;

import dev.sidestep.world.internal.HitOwner;
import dev.sidestep.world.internal.Impact;
import org.jspecify.annotations.Nullable;

/** Where a ray or a swept disc first met something, and what. The caller owns it and may use it again. */
@SuppressWarnings("exports") // The superclass has no members that a user could see.
public final class Hit extends HitOwner {
    private final Impact impact = Impact.of(this);

    public Hit() {}

    /** How far the ray, or the disc's centre, went. */
    public double distance() {
        return impact.distance;
    }

    /** The x of the ray's end, or of the disc's centre, at the contact. */
    public double x() {
        return impact.x;
    }

    public double y() {
        return impact.y;
    }

    /** The x of the unit vector that points out of what it met, at the contact. */
    public double normalX() {
        return impact.normal[0];
    }

    public double normalY() {
        return impact.normal[1];
    }

    /** The obstacle that it met; null for the world's border, or an agent. */
    public @Nullable Obstacle obstacle() {
        return impact.obstacle;
    }

    /** The id of the agent that a crowd's ray or sweep met, or -1. */
    public int agentId() {
        return impact.agentId;
    }
}

package dev.sidestep.steering;

import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * One visible part of a wall, a round obstacle or a body, in the viewer's frame: +y is ahead and +x
 * to its right. The points of an obstacle lie on its outline. Those of a body lie on its
 * cross-section, so that the centre of a body in full view is its own.
 */
public final class Sight {
    final Vector2d near = new Vector2d();
    final Vector2d centre = new Vector2d();
    final Vector2d far = new Vector2d();
    final Vector2d closest = new Vector2d();
    final Vector2d velocity = new Vector2d();
    boolean body;
    int id;

    Sight() {}

    public boolean isBody() {
        return body;
    }

    /** The body's id, or -1 for an obstacle. */
    public int id() {
        return id;
    }

    /** The nearer of the part's two ends. */
    public Vector2dc nearEdge() {
        return near;
    }

    public Vector2dc centre() {
        return centre;
    }

    public Vector2dc farEdge() {
        return far;
    }

    /** The point of the part's surface that is closest to the viewer. */
    public Vector2dc closest() {
        return closest;
    }

    /** The thing's own velocity, turned into the viewer's frame. */
    public Vector2dc velocity() {
        return velocity;
    }
}

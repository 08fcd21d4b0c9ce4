package dev.sidestep.arena;

import dev.sidestep.steering.Body;
import dev.sidestep.world.Hit;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** One body's straight move in a tick. Times are shares of the tick. */
final class Move {
    /** What is within this many radii is touched. A body stops halfway into that skin, so rounding never makes it overlap. */
    private static final double SKIN = 0.01;

    private static final int MOST_WALLS_TOUCHED = 4;
    private static final double ROUNDING = 1e-12;

    final Body body;
    private final Vector2d wish;
    private final Vector2d way;
    /** Out of each thing that it touches. */
    private final List<Vector2d> normals = new ArrayList<>();

    private double end = 1;

    Move(Body body) {
        this.body = body;
        wish = new Vector2d(body.velocityX(), body.velocityY()).mul(Stock.TICK_SECONDS);
        way = new Vector2d(wish);
    }

    double skin() {
        return SKIN * body.radius();
    }

    /** It goes no farther than this, whatever it slides along. */
    double reach() {
        return wish.length();
    }

    /** When it stops; 1 if nothing stops it. */
    double end() {
        return end;
    }

    void stopAt(double time) {
        end = Math.min(end, time);
    }

    Vector2d placeAt(double time) {
        return new Vector2d(way).mul(Math.min(time, end)).add(body.x(), body.y());
    }

    /** In world units a tick. */
    Vector2d velocityAt(double time) {
        return time < end ? new Vector2d(way) : new Vector2d();
    }

    /** Keeps as much of the wish as presses on nothing that it touches, this thing included. */
    void slideAlong(Vector2d normal) {
        normals.add(normal);
        if (isFree(way)) {
            return;
        }
        way.zero();
        for (Vector2d pressed : normals) {
            Vector2d along = new Vector2d(pressed).mul(-wish.dot(pressed)).add(wish);
            if (wish.dot(pressed) < 0 && isFree(along)) {
                way.set(along);
            }
        }
    }

    private boolean isFree(Vector2d move) {
        return normals.stream().allMatch(normal -> move.dot(normal) >= -ROUNDING * body.radius());
    }

    /** Slides along the walls that it touches, and stops at the first that it does not. */
    void meetWalls(World world, Hit hit) {
        for (int touched = 0;
                way.lengthSquared() > 0
                        && world.sweep(body.x(), body.y(), body.x() + way.x, body.y() + way.y, body.radius(), hit);
                touched++) {
            Vector2d normal = new Vector2d(hit.normalX(), hit.normalY());
            double closing = -way.dot(normal);
            double gap = closing * hit.distance() / way.length();
            if (gap > skin()) {
                stopAt((gap - skin() / 2) / closing);
                return;
            }
            if (touched == MOST_WALLS_TOUCHED) {
                way.zero();
            } else {
                slideAlong(normal);
            }
        }
    }

    void make() {
        Vector2d place = placeAt(1);
        body.position(place.x, place.y);
        if (end < 1) {
            body.velocity(0, 0);
        } else if (!way.equals(wish)) {
            body.velocity(way.x / Stock.TICK_SECONDS, way.y / Stock.TICK_SECONDS);
        }
    }
}

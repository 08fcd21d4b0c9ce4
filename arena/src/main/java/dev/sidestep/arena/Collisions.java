package dev.sidestep.arena;

import dev.sidestep.steering.Body;
import dev.sidestep.world.Hit;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** The rule for contact: a body slides along what it touches, and a new contact stops it there for the rest of the tick. */
final class Collisions {
    private Collisions() {}

    /** Moves all bodies through one tick. */
    static void move(World world, List<Body> bodies) {
        List<Move> moves = bodies.stream().map(Move::new).toList();
        List<Approach> approaches = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            for (int j = 0; j < i; j++) {
                pair(moves.get(i), moves.get(j), approaches);
            }
        }
        Hit hit = new Hit();
        moves.forEach(move -> move.meetWalls(world, hit));
        // In order of time, since a body that stops may then stand in another's way.
        while (!approaches.isEmpty()) {
            Approach first = approaches.get(0);
            double soonest = 1;
            for (Approach approach : approaches) {
                double time = approach.contactTime();
                if (time < soonest) {
                    soonest = time;
                    first = approach;
                }
            }
            if (soonest == 1) {
                break;
            }
            first.stopAt(soonest);
            approaches.remove(first);
        }
        moves.forEach(Move::make);
    }

    private static void pair(Move a, Move b, List<Approach> approaches) {
        double gap =
                Vector2d.distance(a.body.x(), a.body.y(), b.body.x(), b.body.y()) - a.body.radius() - b.body.radius();
        if (gap <= a.skin()) {
            Vector2d normal = a.placeAt(0).sub(b.placeAt(0)).normalize();
            a.slideAlong(normal);
            b.slideAlong(new Vector2d(normal).negate());
        } else if (gap < a.reach() + b.reach() + a.skin()) {
            approaches.add(new Approach(a, b));
        }
    }

    /** Two that do not touch yet, but are near enough to. */
    private record Approach(Move a, Move b) {
        /** 1 if they do not meet. */
        double contactTime() {
            double bend = Math.min(a.end(), b.end());
            double time = contactAfter(0);
            if (time > bend) {
                time = contactAfter(bend);
            }
            return time < Math.max(a.end(), b.end()) ? time : 1;
        }

        /** If both kept the velocities that they have at {@code from}. */
        private double contactAfter(double from) {
            Vector2d between = b.placeAt(from).sub(a.placeAt(from));
            Vector2d velocity = a.velocityAt(from).sub(b.velocityAt(from));
            double contact = a.body.radius() + b.body.radius() + a.skin() / 2;
            double closing = between.dot(velocity);
            double excess = Math.max(0, between.lengthSquared() - contact * contact);
            double discriminant = closing * closing - velocity.lengthSquared() * excess;
            return closing > 0 && discriminant > 0
                    ? from + excess / (closing + Math.sqrt(discriminant))
                    : Double.POSITIVE_INFINITY;
        }

        /** Stops whichever is moving toward the other. */
        void stopAt(double time) {
            Vector2d between = b.placeAt(time).sub(a.placeAt(time));
            if (a.velocityAt(time).dot(between) > 0) {
                a.stopAt(time);
            }
            if (b.velocityAt(time).dot(between) < 0) {
                b.stopAt(time);
            }
        }
    }
}

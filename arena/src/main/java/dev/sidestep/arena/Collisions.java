package dev.sidestep.arena;

import dev.sidestep.steering.Body;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;

/** The rule for contact: a move that would hit a wall or a body is not made, and the velocity drops to zero. */
final class Collisions {
    private Collisions() {}

    static void stop(World world, List<Body> bodies) {
        for (Body body : bodies) {
            double x = body.x() + body.velocityX() * Stock.TICK_SECONDS;
            double y = body.y() + body.velocityY() * Stock.TICK_SECONDS;
            if (!world.isClear(body.x(), body.y(), x, y, body.radius())) {
                body.velocity(0, 0);
            }
        }
        // A body that stops may stand in another's way. Whole rounds keep the order of the list from mattering.
        List<Body> stopped = new ArrayList<>();
        do {
            stopped.clear();
            for (int i = 0; i < bodies.size(); i++) {
                for (int j = 0; j < i; j++) {
                    blame(bodies.get(i), bodies.get(j), stopped);
                }
            }
            stopped.forEach(body -> body.velocity(0, 0));
        } while (!stopped.isEmpty());
    }

    /** If two would meet in this tick, adds whichever of them is moving toward the other. */
    private static void blame(Body a, Body b, List<Body> stopped) {
        double x = b.x() - a.x();
        double y = b.y() - a.y();
        double moveX = (a.velocityX() - b.velocityX()) * Stock.TICK_SECONDS;
        double moveY = (a.velocityY() - b.velocityY()) * Stock.TICK_SECONDS;
        double closing = x * moveX + y * moveY;
        if (closing <= 0) {
            return;
        }
        double share = Math.min(1, closing / (moveX * moveX + moveY * moveY));
        double leftX = x - share * moveX;
        double leftY = y - share * moveY;
        double contact = a.radius() + b.radius();
        if (leftX * leftX + leftY * leftY < contact * contact) {
            if (a.velocityX() * x + a.velocityY() * y > 0) {
                stopped.add(a);
            }
            if (b.velocityX() * x + b.velocityY() * y < 0) {
                stopped.add(b);
            }
        }
    }
}

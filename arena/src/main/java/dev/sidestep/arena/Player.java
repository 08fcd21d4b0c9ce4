package dev.sidestep.arena;

import dev.sidestep.steering.Body;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** A body in the game, and what it has asked for in this tick. Its velocity is in world units a second. */
final class Player {
    private static final int MOST_MARKS = 256;
    private static final double ROUNDING = 1e-9;

    final String name;
    final Body body;
    /** The world's units in a metre. */
    final double metre;

    private final List<Double> marks = new ArrayList<>();
    private boolean steered;
    private double steerRight;
    private double steerAhead;

    Player(String name, Body body) {
        this.name = name;
        this.body = body;
        metre = body.radius() / Stock.RADIUS;
    }

    /** Asks for a velocity in its own frame, in metres a tick. Only the first of a tick counts. */
    void steer(double right, double ahead) {
        if (!steered) {
            steered = true;
            steerRight = right;
            steerAhead = ahead;
        }
    }

    void mark(double right, double ahead) {
        if (marks.size() < 2 * MOST_MARKS) {
            double cos = StrictMath.cos(body.heading());
            double sin = StrictMath.sin(body.heading());
            double x = body.x() + metre * (ahead * cos + right * sin);
            double y = body.y() + metre * (ahead * sin - right * cos);
            if (Double.isFinite(x) && Double.isFinite(y)) {
                marks.addAll(List.of(x, y));
            }
        }
    }

    /** Turns, and sets the velocity. With no steer the velocity stays, and one that slides turns along it. */
    void applySteer() {
        if (!steered) {
            if (velocity().x != 0) {
                body.heading(StrictMath.atan2(body.velocityY(), body.velocityX()));
            }
            return;
        }
        steered = false;
        double speed = Math.min(Stock.MAX_SPEED, StrictMath.hypot(steerRight, steerAhead));
        double clockwise = speed == 0 ? 0 : StrictMath.atan2(steerRight + 0.0, steerAhead);
        double turn = Math.max(-Stock.MAX_TURN, Math.min(Stock.MAX_TURN, clockwise));
        double heading = StrictMath.IEEEremainder(body.heading() - turn, 2 * Math.PI);
        double perSecond = speed * metre * Stock.TICKS_A_SECOND;
        body.heading(heading).velocity(perSecond * StrictMath.cos(heading), perSecond * StrictMath.sin(heading));
    }

    /** Clockwise from north, which is +y: from 0 up to a whole turn. */
    double azimuth() {
        return (Math.PI / 2 - body.heading() + 2 * Math.PI) % (2 * Math.PI);
    }

    /** Metres a tick in its own frame: straight ahead, unless it slides. */
    Vector2d velocity() {
        double cos = StrictMath.cos(body.heading());
        double sin = StrictMath.sin(body.heading());
        double right = (body.velocityX() * sin - body.velocityY() * cos) * Stock.TICK_SECONDS / metre;
        double ahead = (body.velocityX() * cos + body.velocityY() * sin) * Stock.TICK_SECONDS / metre;
        return new Vector2d(Math.abs(right) < ROUNDING ? 0 : right, Math.min(Stock.MAX_SPEED, ahead));
    }

    /** Its state for onlookers. This uses up the marks. */
    Contestant publish() {
        Contestant contestant = new Contestant(name, body.x(), body.y(), body.heading(), body.radius(), marks);
        marks.clear();
        return contestant;
    }
}

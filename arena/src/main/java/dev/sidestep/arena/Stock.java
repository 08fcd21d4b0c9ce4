package dev.sidestep.arena;

/** The game's stock body, in metres, radians and ticks. */
final class Stock {
    static final int TICKS_A_SECOND = 20;
    static final double TICK_SECONDS = 1.0 / TICKS_A_SECOND;
    static final double RADIUS = 0.5;
    static final double MAX_SPEED = 1.25;
    /** So high that it never binds: a steer sets the speed at once. */
    static final double MAX_STEERING_FORCE = 10_000;

    static final double MAX_TURN = 15 * Math.PI / 180;
    static final double VISION_RADIUS = 150;
    static final double VISION_ANGLE = 160 * Math.PI / 180;
    static final int ENERGY = 1000;

    private Stock() {}
}

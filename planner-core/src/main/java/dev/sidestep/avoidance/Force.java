package dev.sidestep.avoidance;

/**
 * The time-to-collision force of Karamouzas, Skinner and Guy (2014): the gradient of
 * k exp(-t / t0) / t^2, with a cubic for the exponential.
 */
public final class Force {
    /** Agents aim to pass at this multiple of the distance at which they touch. */
    static final float BERTH = 1.2f;

    private static final float STRENGTH = 1.5f;
    private static final float PER_HORIZON = 1 / 3f;

    /** (1 - t / 9)^3 is close to exp(-t / 3), and ends at zero. */
    private static final float PER_CUTOFF = 1 / 9f;

    /** Nearer than the berth, the berth shrinks so as to leave this share of the squared distance. */
    private static final float LEAST_ROOM = 0.04f;

    /** These two bound the force of a graze, and of a collision that is about to happen. */
    private static final float LEAST_CLOSING = 0.4f;

    private static final float LEAST_DIVISOR = 0.35f;

    private Force() {}

    /** Adds the force of the other at this index to that on a lane. */
    public static void add(Batch batch, int lane, int other) {
        float[] others = batch.others;
        int at = Batch.OTHER * other;
        float dx = batch.x[lane] - others[at];
        float dy = batch.y[lane] - others[at + 1];
        float vx = batch.velocityX[lane] - others[at + 2];
        float vy = batch.velocityY[lane] - others[at + 3];
        float berth = (batch.radius[lane] + others[at + 4]) * BERTH;
        float square = dx * dx + dy * dy;
        float parting = dx * vx + dy * vy;
        float room = Math.max(square - berth * berth, square * LEAST_ROOM);
        float discriminant = parting * parting - (vx * vx + vy * vy) * room;
        if (parting < 0 && discriminant > 0) {
            float root = (float) Math.sqrt(discriminant);
            float seconds = room / (root - parting);
            float time = seconds * batch.tempo[lane];
            float fade = Math.max(time * -PER_CUTOFF + 1, 0);
            float closing = Math.max(root * batch.pace[lane], berth * LEAST_CLOSING);
            float divisor = Math.max(time * time * time * closing, berth * LEAST_DIVISOR);
            float strength = fade * fade * fade * (time * (STRENGTH * PER_HORIZON) + 2 * STRENGTH) / divisor;
            batch.forceX[lane] += (vx * seconds + dx) * strength;
            batch.forceY[lane] += (vy * seconds + dy) * strength;
        }
    }
}

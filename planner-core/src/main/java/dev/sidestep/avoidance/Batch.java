package dev.sidestep.avoidance;

import java.util.Arrays;

/**
 * Up to sixteen agents that stand near each other, and everyone around them, as floats relative to a
 * nearby origin. A batch is the same whatever the vector width, and so is each agent's sum of forces.
 */
public final class Batch {
    public static final int LANE_BITS = 4;
    public static final int LANES = 1 << LANE_BITS;
    public static final int OTHER = 5;

    /** How many others are sifted at a time: one for each bit of a long. */
    public static final int ROW = Long.SIZE;

    public final float[] x = new float[LANES];
    public final float[] y = new float[LANES];
    public final float[] velocityX = new float[LANES];
    public final float[] velocityY = new float[LANES];
    public final float[] radius = new float[LANES];

    /** The gap within which a neighbour counts. */
    public final float[] sight = new float[LANES];

    /** The gap within which a neighbour counts as close. */
    public final float[] closeGap = new float[LANES];

    /** Turns the agent's seconds into a walker's. */
    public final float[] tempo = new float[LANES];

    /** Turns the agent's speeds into a walker's. */
    public final float[] pace = new float[LANES];

    /** In a walker's metres per second squared. */
    public final float[] forceX = new float[LANES];

    public final float[] forceY = new float[LANES];

    /** What a {@link Sieve} leaves of a row, as a bit for each other: those who are close, the agent itself included. */
    public final long[] close = new long[LANES];

    /** The same: those in sight with whom it may collide. */
    public final long[] threats = new long[LANES];

    public int lanes;

    /** How many batches the crowd has. */
    public int batches;

    /** How far the agents and their sight reach from the origin. */
    public float left;

    public float bottom;
    public float right;
    public float top;

    /** For each neighbour: x, y, velocity x, velocity y, radius. */
    public float[] others = new float[OTHER * 512];

    public int[] otherSlots = new int[512];
    public int otherCount;

    /** A lane and an index, as one number. */
    public static int pair(int lane, int other) {
        return other << LANE_BITS | lane;
    }

    public static int laneOf(int pair) {
        return pair & (LANES - 1);
    }

    public static int otherOf(int pair) {
        return pair >>> LANE_BITS;
    }

    public void reserve(int more) {
        if (otherCount + more >= otherSlots.length) {
            otherSlots = Arrays.copyOf(otherSlots, 2 * (otherCount + more));
            others = Arrays.copyOf(others, OTHER * otherSlots.length);
        }
    }
}

package dev.sidestep.avoidance;

import java.util.Arrays;

/**
 * Up to sixteen agents that stand near each other, and everyone around them, as floats relative to a
 * nearby origin. A batch is the same whatever the vector width, and so is each agent's sum of forces.
 */
public final class Batch {
    public static final int LANES = 16;
    public static final int OTHER = 5;

    /** How many bits a float holds exactly. */
    public static final int WORD = 24;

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

    /** The result, in a walker's metres per second squared. */
    public final float[] forceX = new float[LANES];

    public final float[] forceY = new float[LANES];

    /** The result: who is close, the agent itself included, as rows of a bit set for each lane and {@link #WORD} others. */
    public float[] close = new float[LANES * (512 / WORD + 1)];

    public int lanes;

    /** For each neighbour: x, y, velocity x, velocity y, radius. */
    public float[] others = new float[OTHER * 512];

    public int[] otherSlots = new int[512];
    public int otherCount;

    public void reserve(int more) {
        if (otherCount + more >= otherSlots.length) {
            otherSlots = Arrays.copyOf(otherSlots, 2 * (otherCount + more));
            others = Arrays.copyOf(others, OTHER * otherSlots.length);
            close = new float[LANES * (otherSlots.length / WORD + 1)];
        }
    }
}

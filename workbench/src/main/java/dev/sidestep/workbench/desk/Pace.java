package dev.sidestep.workbench.desk;

/** The times of the last few seconds' frames and steps. */
public final class Pace {
    public static final int SAMPLES = 120;

    private static final double RATE_SECONDS = 0.5;

    private final float[] frameMillis = new float[SAMPLES];
    private final float[] stepMillis = new float[SAMPLES];
    private int next;
    private int framesCounted;
    private double secondsCounted;
    private long framesASecond;

    public void add(double secondsSinceLast, double frameSeconds, double stepSeconds) {
        frameMillis[next] = (float) (1000 * frameSeconds);
        // In slow motion, most frames have no step of their own.
        stepMillis[next] = stepSeconds > 0 ? (float) (1000 * stepSeconds) : stepMillis(SAMPLES - 1);
        next = (next + 1) % SAMPLES;
        framesCounted++;
        secondsCounted += secondsSinceLast;
        if (secondsCounted >= RATE_SECONDS) {
            framesASecond = Math.round(framesCounted / secondsCounted);
            framesCounted = 0;
            secondsCounted = 0;
        }
    }

    /** Sample 0 is the oldest. */
    public float frameMillis(int sample) {
        return frameMillis[(next + sample) % SAMPLES];
    }

    public float stepMillis(int sample) {
        return stepMillis[(next + sample) % SAMPLES];
    }

    public long framesASecond() {
        return framesASecond;
    }
}

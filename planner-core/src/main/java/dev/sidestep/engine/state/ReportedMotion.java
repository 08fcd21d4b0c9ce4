package dev.sidestep.engine.state;

import dev.sidestep.geometry.Planar;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Works out the velocity of a body that the host moves from the places that it reports. Some hosts report where it is at the
 * start of the coming step, and some where it will be at the end, which gives other velocities when steps differ in length.
 * A body's velocity does not jump with the length of a step, so the reading that has been steadier is the true one.
 */
public final class ReportedMotion {
    private static final int START = 0;
    private static final int END = 1;

    /** The share of a reading's unsteadiness that is kept from one report to the next. */
    private static final double MEMORY = 0.9;

    /** For each reading: the time of the last place, the last velocity, and the sum of the changes in that. */
    private final double[] times = new double[2];

    private final double[] velocities = new double[4];
    private final double[] unsteadiness = new double[2];

    /** How far it has been moved since the last step, unless its velocity was given. */
    private double movedX;

    private double movedY;
    private boolean isGiven;

    /** The step before which it was last moved; negative if it has stood since. */
    private long movedAt = -1;

    /** Takes a report, and sets the velocity as well as it can be known before the step's length is. */
    public void report(CrowdState crowd, int slot, double x, double y) {
        Bodies bodies = crowd.bodies;
        movedX += x - bodies.x[slot];
        movedY += y - bodies.y[slot];
        isGiven = false;
        if (movedX == 0 && movedY == 0) {
            breakOff();
        }
        boolean isKnown = isUnderWay(crowd) && unsteadiness[END] < unsteadiness[START];
        double seconds = isUnderWay(crowd) ? crowd.time - times[START] : crowd.seconds;
        bodies.velocityX[slot] = isKnown ? velocities[2 * END] : movedX / seconds;
        bodies.velocityY[slot] = isKnown ? velocities[2 * END + 1] : movedY / seconds;
    }

    /** It stands, has been put somewhere, or has its velocity given. */
    public void breakOff() {
        movedAt = -1;
        movedX = 0;
        movedY = 0;
        isGiven = true;
    }

    /** As with an obstacle, a few steps with no report are no stop. */
    private boolean isUnderWay(CrowdState crowd) {
        return movedAt >= 0 && crowd.steps - movedAt <= crowd.tuning.restingSteps && crowd.time > times[START];
    }

    /** Sets the velocity of one that has been reported, in the step that follows. */
    public void settle(CrowdState crowd, int slot) {
        if (isGiven) {
            return;
        }
        boolean isUnderWay = isUnderWay(crowd);
        for (int reading = START; reading <= END; reading++) {
            double now = crowd.time + reading * crowd.seconds;
            double seconds = isUnderWay && now > times[reading] ? now - times[reading] : crowd.seconds;
            double change = Planar.length(
                    movedX / seconds - velocities[2 * reading], movedY / seconds - velocities[2 * reading + 1]);
            unsteadiness[reading] = MEMORY * unsteadiness[reading] + (isUnderWay ? change : 0);
            velocities[2 * reading] = movedX / seconds;
            velocities[2 * reading + 1] = movedY / seconds;
            times[reading] = now;
        }
        int reading = unsteadiness[END] <= unsteadiness[START] ? END : START;
        crowd.bodies.velocityX[slot] = velocities[2 * reading];
        crowd.bodies.velocityY[slot] = velocities[2 * reading + 1];
        movedAt = crowd.steps;
        movedX = 0;
        movedY = 0;
    }

    public void write(Encoder out) {
        Stream.of(times, velocities, unsteadiness)
                .flatMapToDouble(Arrays::stream)
                .forEach(out::writeDouble);
        out.writeDouble(movedX);
        out.writeDouble(movedY);
        out.writeBoolean(isGiven);
        out.writeLong(movedAt);
    }

    public void read(Decoder in) {
        Stream.of(times, velocities, unsteadiness).forEach(numbers -> Arrays.setAll(numbers, i -> in.readDouble()));
        movedX = in.readDouble();
        movedY = in.readDouble();
        isGiven = in.readBoolean();
        movedAt = in.readLong();
    }
}

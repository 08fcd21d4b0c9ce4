package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.MeasurementArea;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import java.util.ArrayList;
import java.util.List;

/** One measurement area at work. It asks the crowd only for those who are near it. */
final class Gauge {
    private static final int COUNTS_AN_INTERVAL = 10;

    private final MeasurementArea area;
    private final Crowd crowd;
    private final Clock clock;
    private final long stepsAnInterval;
    private final List<Measurement.Sample> samples = new ArrayList<>();

    // Of the interval under way.
    private int counts;
    private long heads;
    private double speeds;

    Gauge(MeasurementArea area, Crowd crowd, Clock clock) {
        this.area = area;
        this.crowd = crowd;
        this.clock = clock;
        stepsAnInterval = Math.max(1, Math.round(area.interval() / clock.timestep()));
    }

    Measurement measurement() {
        return new Measurement(area, samples);
    }

    void afterStep() {
        long stepsLeft = Math.floorMod(-clock.steps(), stepsAnInterval);
        if (stepsLeft % Math.max(1, stepsAnInterval / COUNTS_AN_INTERVAL) == 0) {
            count();
        }
        if (stepsLeft == 0) {
            samples.add(new Measurement.Sample(clock.time(), heads / area.size() / counts, speeds / heads));
            counts = 0;
            heads = 0;
            speeds = 0;
        }
    }

    private void count() {
        Bounds box = area.shape().bounds();
        counts++;
        for (Agent agent : crowd.agentsWithin(
                box.minX() + box.width() / 2,
                box.minY() + box.height() / 2,
                StrictMath.hypot(box.width(), box.height()) / 2)) {
            if (area.shape().contains(agent.x(), agent.y())
                    && agent.status() != AgentStatus.ON_LINK
                    && Ground.isAtHeight(crowd.world(), agent, area.z())) {
                heads++;
                speeds += StrictMath.hypot(agent.velocityX(), agent.velocityY());
            }
        }
    }

    void save(Encoder out) {
        out.writeInt(counts);
        out.writeLong(heads);
        out.writeDouble(speeds);
        out.writeInt(samples.size());
        for (Measurement.Sample sample : samples) {
            out.writeDouble(sample.time());
            out.writeDouble(sample.density());
            out.writeDouble(sample.speed());
        }
    }

    void restore(Decoder in) {
        counts = in.readInt(0, 2 * COUNTS_AN_INTERVAL);
        heads = in.readLong();
        speeds = in.readFinite();
        samples.addAll(in.readList(() -> new Measurement.Sample(in.readFinite(), in.readFinite(), in.readDouble())));
    }
}

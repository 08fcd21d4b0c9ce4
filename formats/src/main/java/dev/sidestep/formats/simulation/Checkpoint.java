package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;

/** A run's state between two steps, kept in memory. Unlike {@link Snapshots}, it shares the scenario and its map. */
public final class Checkpoint {
    private final Scenario scenario;
    private final byte[] crowd;
    private final byte[] progress;
    private final byte[] briefs;
    private final byte[] study;
    private final long steps;

    public Checkpoint(Simulation run) {
        Encoder out = new Encoder();
        run.save(out);
        scenario = run.scenario();
        crowd = run.crowd().snapshot();
        progress = out.toBytes();
        out = new Encoder();
        run.saveBriefs(out);
        briefs = out.toBytes();
        out = new Encoder();
        run.saveStudy(out);
        study = out.toBytes();
        steps = run.steps();
    }

    /** A new run, with a world of its own, that goes on bit for bit as the original did. */
    public Simulation restore(int threads, Kernel kernel) {
        return Simulation.around(
                Crowd.restoring(crowd).threads(threads).kernel(kernel).build(),
                restored -> Simulation.restore(
                        scenario,
                        restored,
                        new Decoder("checkpoint", progress),
                        new Decoder("checkpoint", briefs),
                        new Decoder("checkpoint", study)));
    }

    public long steps() {
        return steps;
    }

    /** The memory that it takes. */
    public long bytes() {
        return (long) crowd.length + progress.length + briefs.length + study.length;
    }
}

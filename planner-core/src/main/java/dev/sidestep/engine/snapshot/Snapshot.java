package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.saved.SavedCrowd;
import dev.sidestep.saved.v1.SnapshotV1;
import dev.sidestep.steering.Behavior;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Format;
import dev.sidestep.world.internal.SavedWorlds;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes a whole crowd as bytes, and reads those of any version. */
public final class Snapshot {
    private static final Format FORMAT = new Format("snapshot", "SIDESTEP-SNAPSHOT");

    private Snapshot() {}

    public static byte[] write(Engine engine) {
        CrowdState crowd = engine.crowd;
        return FORMAT.write(out -> {
            SavedWorlds.write(crowd.level.world(), out);
            PlannerAccess.write(crowd.level.planner(), out, Roadmaps::write);
            DurableWriter durable = new DurableWriter(crowd);
            out.durable("clock", durable::writeClock);
            out.durable("agents", durable::writeAgents);
            out.durable("user values", durable::writeUserValues);
            out.durable("events", durable::writeEvents);
            durable.forEachOptional((name, contents) -> out.durable(name, contents::accept));
            out.ofThisRevision("engine", section -> new VolatileState(engine, new Saver(section)).transfer());
        });
    }

    /** A digest of all that is durable, but for user values and events, on which the future does not depend. */
    public static long hash(CrowdState crowd) {
        Digest digest = new Digest();
        digest.writeLong(crowd.level.fingerprint());
        DurableWriter durable = new DurableWriter(crowd);
        durable.writeClock(digest);
        durable.writeAgents(digest);
        durable.forEachOptional((name, contents) -> contents.accept(digest));
        return digest.value();
    }

    /** @param ownCode gives, by an agent's id, a behaviour that holds the program's own code */
    public static Engine read(
            byte[] bytes, Function<CrowdState, Engine> engines, IntFunction<? extends @Nullable Behavior> ownCode) {
        return FORMAT.read(
                bytes,
                in -> {
                    SnapshotV1 saved = SnapshotV1.read(in);
                    Planner planner =
                            PlannerAccess.restore(SavedWorlds.restore(saved.world(), null), saved.planner(), null);
                    Engine engine =
                            engines.apply(new CrowdState(planner, saved.crowd().seed()));
                    new DurableReader(engine, in, ownCode).fill(saved.crowd()).planAfresh();
                    return engine;
                },
                sections -> {
                    SavedCrowd saved = SavedCrowd.read(sections);
                    Engine engine = engines.apply(
                            new CrowdState(PlannerAccess.read(SavedWorlds.read(sections), sections), saved.seed()));
                    DurableReader durable = new DurableReader(engine, sections.durable("agents"), ownCode).fill(saved);
                    durable.readOptional(sections);
                    Decoder rest = sections.ofThisRevision("engine");
                    if (rest == null) {
                        durable.planAfresh();
                    } else {
                        new VolatileState(engine, new Loader(rest, durable::find)).transfer();
                    }
                    return engine;
                });
    }
}

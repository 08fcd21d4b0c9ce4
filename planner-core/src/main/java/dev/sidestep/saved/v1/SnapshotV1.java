package dev.sidestep.saved.v1;

import dev.sidestep.saved.SavedCrowd;
import dev.sidestep.saved.SavedPlanner;
import dev.sidestep.store.Decoder;
import dev.sidestep.world.internal.SavedWorld;

/** A crowd's snapshot. */
public record SnapshotV1(SavedWorld world, SavedPlanner planner, SavedCrowd crowd) {
    public static SnapshotV1 read(Decoder in) {
        return new SnapshotV1(WorldV1.read(in), PlannerV1.read(in), new CrowdV1(in).read());
    }
}

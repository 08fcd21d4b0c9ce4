package dev.sidestep.saved;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.List;

/** What is durable of a planner: its settings, and whom it had roadmaps for. */
public record SavedPlanner(int samples, long seed, boolean complete, List<SavedBand> bands) {
    public record SavedBand(double radius, int team) {}

    public void write(Encoder out) {
        out.writeInt(samples);
        out.writeLong(seed);
        out.writeBoolean(complete);
        out.writeInt(bands.size());
        for (SavedBand band : bands) {
            out.writeDouble(band.radius);
            out.writeInt(band.team);
        }
    }

    public static SavedPlanner read(Decoder in) {
        return new SavedPlanner(
                in.readInt(),
                in.readLong(),
                in.readBoolean(),
                in.readList(() -> new SavedBand(in.readFinite(), in.readInt())));
    }
}

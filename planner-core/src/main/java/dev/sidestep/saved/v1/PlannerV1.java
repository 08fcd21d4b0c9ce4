package dev.sidestep.saved.v1;

import dev.sidestep.saved.SavedPlanner;
import dev.sidestep.store.Decoder;

/** Reads a planner's settings, and steps over its roadmaps. */
public final class PlannerV1 {
    private static final int UNUSED_NODE = 0;
    private static final int CORNER_NODE = 2;
    private static final int GAP_NODE = 6;
    private static final int DEEPEST_CELL = 64;

    private PlannerV1() {}

    public static SavedPlanner read(Decoder in) {
        int samples = in.readInt();
        long seed = in.readLong();
        boolean complete = in.readBoolean();
        return new SavedPlanner(samples, seed, complete, in.readList(() -> {
            SavedPlanner.SavedBand band = new SavedPlanner.SavedBand(in.readFinite(), in.readInt());
            skipRoadmap(in, complete);
            return band;
        }));
    }

    private static void skipRoadmap(Decoder in, boolean complete) {
        in.skip(8 + 4); // edits behind, samples drawn
        int nodes = in.readCount(1);
        skipCell(in, 0);
        in.skipItems(4); // spare numbers
        for (int node = 0; node < nodes; node++) {
            int kind = in.readByte(0, 8);
            in.skip(kind == GAP_NODE || kind == CORNER_NODE ? 16 : 0); // axis
            if (kind != UNUSED_NODE) {
                in.skip(16); // clearance, reach
                in.skipItems(4); // edges
            }
        }
        if (complete) {
            in.skipItems(32); // corners' views
        }
        for (int links = in.readCount(1); links > 0; links--) {
            in.skip(4);
            in.skipItems(13); // jumps
        }
        in.skipItems(4); // landmarks
    }

    private static void skipCell(Decoder in, int depth) {
        in.require(depth <= DEEPEST_CELL, "an index is too deep");
        if (!in.readBoolean()) {
            in.skipItems(20);
            return;
        }
        for (int child = 0; child < 4; child++) {
            skipCell(in, depth + 1);
        }
    }
}

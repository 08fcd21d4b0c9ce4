package dev.sidestep.saved.v1;

import dev.sidestep.store.Decoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.SavedFloors;
import dev.sidestep.world.internal.SavedShapes;
import dev.sidestep.world.internal.SavedWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a world. Solids that no obstacle owns are those of closed areas and immovable agents, and are left out. */
final class WorldV1 {
    private static final int LOG_LENGTH = 256;

    private WorldV1() {}

    static SavedWorld read(Decoder in) {
        Bounds bounds = SavedShapes.readBounds(in);
        Map<Integer, Shape> solids = new HashMap<>();
        for (int id = 0, limit = in.readCount(1); id < limit; id++) {
            if (in.readBoolean()) {
                solids.put(id, SavedShapes.readNumberedShape(in));
                in.skip(8); // teams
                in.skipItems(4); // outlines
                in.skipItems(4); // corners
            }
        }
        for (int index = 0; index < 3; index++) {
            in.skip(4); // numbers issued
            in.skipItems(4); // spare numbers
            in.skipItems(4 + 1 + 4 + 32); // journal
        }
        int nextLinkId = in.readInt();
        List<SavedWorld.SavedLink> links =
                in.readList(() -> new SavedWorld.SavedLink(in.readInt(), SavedShapes.readLinkSpec(in)));
        in.skip(8); // teams singled out
        long revision = in.readLong();
        in.skip(Math.min(LOG_LENGTH, in.readLong()) * (1 + 32 + 8)); // log
        List<Shape> obstacles = in.readList(() -> {
            Shape shape = solids.get(in.readInt());
            if (shape == null) {
                throw in.damaged("an obstacle has no shape");
            }
            return shape;
        });
        List<SavedWorld.SavedArea> areas = in.readList(() -> {
            SavedWorld.SavedArea area =
                    new SavedWorld.SavedArea(SavedShapes.readNumberedShape(in), in.readDouble(), in.readInt());
            in.skip(4); // solid
            return area;
        });
        return new SavedWorld(
                bounds, revision, obstacles, areas, links, nextLinkId, Map.of(), Map.of(), SavedFloors.NONE);
    }
}

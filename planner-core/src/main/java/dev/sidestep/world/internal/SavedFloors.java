package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Sections;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What is durable of a world's floors, and of which one each thing in it is on. A world with none has no such section.
 *
 * @param linkEnds by a link's number, the floors of its two ends
 */
public record SavedFloors(
        FloorPlan plan, List<Integer> obstacles, List<Integer> areas, Map<Integer, List<Integer>> linkEnds) {
    public static final SavedFloors NONE = new SavedFloors(FloorPlan.PLANE, List.of(), List.of(), Map.of());
    private static final String SECTION = "floors";

    public int ofObstacle(int index) {
        return obstacles.isEmpty() ? Floors.FIRST : obstacles.get(index);
    }

    public int ofArea(int index) {
        return areas.isEmpty() ? Floors.FIRST : areas.get(index);
    }

    public LinkSpec ofLink(int id, LinkSpec spec) {
        List<Integer> ends = linkEnds.get(id);
        return ends == null ? spec : spec.floors(ends.get(0), ends.get(1));
    }

    static void write(World world, Sections.Writer sections) {
        if (world.hasFloors()) {
            sections.durable(SECTION, out -> {
                Terrain.of(world).floors().plan().write(out);
                world.obstacles().forEach(obstacle -> out.writeInt(obstacle.floor()));
                world.areas().forEach(area -> out.writeInt(area.floor()));
                for (Link link : world.links()) {
                    out.writeInt(link.fromFloor());
                    out.writeInt(link.toFloor());
                }
            });
        }
    }

    static SavedFloors read(Sections sections, int obstacleCount, int areaCount, List<SavedWorld.SavedLink> links) {
        Decoder in = sections.durableIfAny(SECTION);
        if (in == null) {
            return NONE;
        }
        SavedFloors saved = new SavedFloors(
                FloorPlan.read(in), readInts(in, obstacleCount), readInts(in, areaCount), new HashMap<>());
        links.forEach(link -> saved.linkEnds.put(link.id(), readInts(in, 2)));
        return saved;
    }

    private static List<Integer> readInts(Decoder in, int count) {
        return IntStream.range(0, count).mapToObj(i -> in.readInt()).collect(toList());
    }
}

package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.store.Sections;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is durable of a world. The maps go by the place of an obstacle or area in its list, and may be empty. */
public record SavedWorld(
        Bounds bounds,
        long revision,
        List<Shape> obstacles,
        List<SavedArea> areas,
        List<SavedLink> links,
        int nextLinkId,
        Map<Integer, Integer> openTeams,
        Map<Integer, Double> speedFactors,
        SavedFloors floors) {
    public record SavedArea(Shape shape, double cost, int closedTeams) {}

    public record SavedLink(int id, LinkSpec spec) {}

    public static void write(World world, Encoder out) {
        SavedShapes.write(world.bounds(), out);
        out.writeLong(world.revision());
        out.writeInt(world.obstacles().size());
        world.obstacles().forEach(obstacle -> SavedShapes.write(obstacle.shape(), out));
        out.writeInt(world.areas().size());
        for (Area area : world.areas()) {
            SavedShapes.write(area.shape(), out);
            out.writeDouble(area.cost());
            out.writeInt(area.closedTeams());
        }
        out.writeInt(world.links().size());
        for (Link link : world.links()) {
            out.writeInt(link.id());
            SavedShapes.write(link.spec(), out);
        }
        out.writeInt(Terrain.of(world).nextLinkId());
    }

    static void writeOptions(World world, Sections.Writer out) {
        List<Obstacle> obstacles = world.obstacles();
        List<Area> areas = world.areas();
        SavedFloors.write(world, out);
        if (obstacles.stream().anyMatch(obstacle -> obstacle.openTeams() != 0)) {
            out.durable(
                    "open obstacles", section -> obstacles.forEach(obstacle -> section.writeInt(obstacle.openTeams())));
        }
        if (areas.stream().anyMatch(area -> area.speedFactor() != 1)) {
            out.durable("speed factors", section -> areas.forEach(area -> section.writeDouble(area.speedFactor())));
        }
    }

    static SavedWorld read(Sections sections) {
        SavedWorld world = readMain(sections);
        Decoder open = sections.durableIfAny("open obstacles");
        for (int i = 0; open != null && i < world.obstacles.size(); i++) {
            world.openTeams.put(i, open.readInt());
        }
        Decoder factors = sections.durableIfAny("speed factors");
        for (int i = 0; factors != null && i < world.areas.size(); i++) {
            world.speedFactors.put(i, factors.readDouble());
        }
        return world;
    }

    private static SavedWorld readMain(Sections sections) {
        Decoder in = sections.durable("world");
        Bounds bounds = SavedShapes.readBounds(in);
        long revision = in.readLong();
        List<Shape> obstacles = in.readList(() -> SavedShapes.readShape(in));
        List<SavedArea> areas =
                in.readList(() -> new SavedArea(SavedShapes.readShape(in), in.readDouble(), in.readInt()));
        List<SavedLink> links = in.readList(() -> new SavedLink(in.readInt(), SavedShapes.readLinkSpec(in)));
        return new SavedWorld(
                bounds,
                revision,
                obstacles,
                areas,
                links,
                in.readInt(),
                new HashMap<>(),
                new HashMap<>(),
                SavedFloors.read(sections, obstacles.size(), areas.size(), links));
    }
}

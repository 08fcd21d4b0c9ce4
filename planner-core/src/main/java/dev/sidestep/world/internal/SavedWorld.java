package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.List;

/** What is durable of a world. */
public record SavedWorld(
        Bounds bounds,
        long revision,
        List<Shape> obstacles,
        List<SavedArea> areas,
        List<SavedLink> links,
        int nextLinkId) {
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

    public static SavedWorld read(Decoder in) {
        return new SavedWorld(
                SavedShapes.readBounds(in),
                in.readLong(),
                in.readList(() -> SavedShapes.readShape(in)),
                in.readList(() -> new SavedArea(SavedShapes.readShape(in), in.readDouble(), in.readInt())),
                in.readList(() -> new SavedLink(in.readInt(), SavedShapes.readLinkSpec(in))),
                in.readInt());
    }
}

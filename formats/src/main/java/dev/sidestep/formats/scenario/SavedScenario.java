package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.FloorLayout;
import dev.sidestep.formats.maps.Landmark;
import dev.sidestep.formats.maps.LoadedMap;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.maps.MeshOptions;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.FloorPlan;
import dev.sidestep.world.internal.SavedShapes;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** A scenario with its map inside, as a snapshot holds it, so that it needs no other file. */
public final class SavedScenario {
    /** The bytes start with minus their version. Those of version 1, which number their constants, with a length. */
    private static final int VERSION = 4;

    private static final int FIRST_WITH_NAMED_CONSTANTS = 2;
    private static final int FIRST_WITH_SOLID_NAMES = 3;
    private static final int FIRST_WITH_FLOORS = 4;

    private static final List<String> NUMBERED_LANDMARKS = List.of("START", "EXIT");

    private SavedScenario() {}

    public static byte[] write(Scenario scenario) {
        Encoder out = new Encoder();
        out.writeInt(-VERSION);
        WorldSpec world = scenario.world();
        out.writeString(Json.line(ScenarioWriter.document(scenario.withWorld(world.withMap(null)), Path.of(""))));
        MapSource map = world.map();
        out.writeBoolean(map != null);
        if (map != null) {
            write(map, out);
        }
        return out.toBytes();
    }

    /** @throws IllegalArgumentException if the bytes are not from {@link #write} */
    public static Scenario read(Path file, byte[] bytes) {
        Decoder in = new Decoder("snapshot's scenario", bytes);
        int version = bytes.length < Integer.BYTES
                ? 1
                : Math.max(1, -ByteBuffer.wrap(bytes).getInt());
        in.require(version <= VERSION, "it is of a newer version");
        in.skip(version > 1 ? Integer.BYTES : 0);
        Node root = Node.parse(file.toString(), in.readString());
        in.require(!root.get("world").has("map"), "it refers to another file");
        Scenario scenario = ScenarioReader.read(root, file, MapOptions.DEFAULT, true);
        return in.readBoolean() ? scenario.withWorld(scenario.world().withMap(readMap(in, version))) : scenario;
    }

    /** One entry by itself, for what a run has to remember of an agent. */
    public static String writeAgent(AgentEntry entry) {
        return Json.line(ScenarioWriter.agent(entry));
    }

    /** @throws dev.sidestep.formats.BadInputException if the text is not from {@link #writeAgent} */
    public static AgentEntry readAgent(String name, String text) {
        Node node = Node.parse(name, text);
        AgentEntry entry =
                AgentReader.withoutGoals(List.of(node), Places.UNCHECKED).get(0);
        GoalKeys goals = new GoalKeys(number -> number.integer(0, Integer.MAX_VALUE), Values::id, Places.UNCHECKED);
        return entry.withGoal(AgentReader.goal(node, goals, entry.traits(), 0, 0));
    }

    private static void write(MapSource source, Encoder out) {
        out.writeString(source.file().toAbsolutePath().normalize().toString());
        out.writeDouble(source.options().resolution());
        out.writeString(Objects.requireNonNullElse(source.options().level(), ""));
        out.writeInt(source.options().solid().size());
        source.options().solid().forEach(out::writeString);
        LoadedMap map = source.loaded();
        SavedShapes.write(map.bounds(), out);
        out.writeInt(map.shapes().size());
        map.shapes().forEach(shape -> SavedShapes.write(shape, out));
        out.writeInt(map.links().size());
        map.links().forEach(link -> SavedShapes.write(link, out));
        out.writeInt(map.landmarks().size());
        for (Landmark landmark : map.landmarks()) {
            out.writeName(landmark.kind());
            out.writeDouble(landmark.x());
            out.writeDouble(landmark.y());
        }
        out.writeDouble(map.defaultRadius());
        out.writeBoolean(map.yDown());
        new FloorPlan(map.floors().floors(), map.floors().seams(), map.floors().heightTolerance()).write(out);
        MeshOptions mesh = source.options().mesh();
        DoubleStream.of(mesh.height(), mesh.climb(), mesh.slope(), Objects.requireNonNullElse(mesh.cellSize(), 0.0))
                .forEach(out::writeDouble);
    }

    private static MeshOptions readMesh(Decoder in) {
        double height = in.readFinite();
        double climb = in.readFinite();
        double slope = in.readFinite();
        double cellSize = in.readFinite();
        return new MeshOptions(height, climb, slope, cellSize == 0 ? null : cellSize);
    }

    private static MapSource readMap(Decoder in, int version) {
        boolean named = version >= FIRST_WITH_NAMED_CONSTANTS;
        Path file = Path.of(in.readString());
        double resolution = in.readFinite();
        String level = in.readString();
        List<String> solid = version >= FIRST_WITH_SOLID_NAMES ? in.readList(in::readString) : List.of();
        Bounds bounds = SavedShapes.readBounds(in);
        List<Shape> shapes = in.readList(() -> named ? SavedShapes.readShape(in) : SavedShapes.readNumberedShape(in));
        List<LinkSpec> links = in.readList(() -> SavedShapes.readLinkSpec(in));
        List<Landmark> landmarks =
                in.readList(() -> new Landmark(readKind(in, named), in.readFinite(), in.readFinite()));
        double radius = in.readFinite();
        boolean yDown = in.readBoolean();
        FloorPlan plan = version >= FIRST_WITH_FLOORS ? FloorPlan.read(in) : FloorPlan.PLANE;
        FloorLayout floors = new FloorLayout(plan.floors(), plan.seams(), plan.heightTolerance());
        return new MapSource(
                file,
                new MapOptions(
                        resolution,
                        level.isEmpty() ? null : level,
                        solid,
                        version >= FIRST_WITH_FLOORS ? readMesh(in) : MeshOptions.DEFAULT),
                new LoadedMap(bounds, shapes, links, radius, yDown, List.of(), landmarks, floors));
    }

    private static Landmark.Kind readKind(Decoder in, boolean named) {
        return in.constant(
                Landmark.Kind.class,
                named ? in.readString() : NUMBERED_LANDMARKS.get(in.readByte(0, NUMBERED_LANDMARKS.size() - 1)));
    }
}

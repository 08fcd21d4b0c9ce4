package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a Tiled file in JSON. Before Tiled 1.2, tiles and properties were objects rather than lists.
 *
 * @param propertyNode its properties, which old tilesets keep apart from their tiles
 */
record TiledJson(Path file, String kind, Node node, @Nullable Node propertyNode) implements TiledElement {
    static TiledElement read(Path file, String usualKind) {
        Node root = Node.read(file);
        return new TiledJson(file, root.text("type", usualKind), root, null);
    }

    private TiledElement part(String partKind, Node part) {
        return new TiledJson(file, partKind, part, part.find("properties"));
    }

    @Override
    public BadInputException error(String complaint) {
        return node.error(complaint);
    }

    @Override
    public boolean has(String key) {
        Node value = node.find(key);
        return value != null && (!value.isBoolean() || value.bool());
    }

    @Override
    public String text(String key, String absent) {
        return node.text(key, absent);
    }

    @Override
    public double number(String key, double absent) {
        return node.number(key, absent);
    }

    @Override
    public long whole(String key, long min, long max) {
        return whole(node.get(key), min, max);
    }

    private static long whole(Node value, long min, long max) {
        long whole = value.whole();
        if (whole < min || whole > max) {
            throw value.mustBe("a whole number from " + Numbers.grouped(min) + " to " + Numbers.grouped(max));
        }
        return whole;
    }

    @Override
    public boolean flag(String key) {
        return isTrue(node.find(key));
    }

    private static boolean isTrue(@Nullable Node value) {
        if (value == null) {
            return false;
        }
        if (value.isText()) {
            return TiledElement.isTrue(value.text());
        }
        return value.isBoolean() ? value.bool() : value.isNumber() && isOne(value);
    }

    /** {@link Node#number} would refuse a large number in a property that is no concern of ours. */
    private static boolean isOne(Node number) {
        return Json.line(number).equals("1");
    }

    @Override
    public @Nullable TiledElement child(String childKind) {
        return node.has(childKind) ? part(childKind, node.get(childKind)) : null;
    }

    @Override
    public List<TiledElement> children(String childKind) {
        return node.items(childKind + "s").stream()
                .map(item -> part(childKind, item))
                .toList();
    }

    @Override
    public List<TiledElement> layers() {
        return node.get("layers").items().stream()
                .map(layer -> {
                    String type = layer.get("type").choice("tilelayer", "objectgroup", "imagelayer", "group");
                    return part(type.equals("tilelayer") ? "layer" : type, layer);
                })
                .toList();
    }

    @Override
    public Map<Integer, TiledElement> tiles() {
        Map<Integer, TiledElement> tiles = new HashMap<>();
        Node listed = node.find("tiles");
        if (listed != null && listed.isList()) {
            listed.items().forEach(tile -> tiles.put(tile.get("id").integer(0, Integer.MAX_VALUE), part("tile", tile)));
        } else if (listed != null) {
            listed.keys().forEach(id -> tiles.put(tileId(listed, id), part("tile", listed.get(id))));
        }
        Node apart = node.find("tileproperties");
        if (apart != null) {
            Node blank = Node.parse(file.toString(), "{}");
            for (String id : apart.keys()) {
                Node tile = tiles.get(tileId(apart, id)) instanceof TiledJson known ? known.node : blank;
                tiles.put(tileId(apart, id), new TiledJson(file, "tile", tile, apart.get(id)));
            }
        }
        return tiles;
    }

    private static int tileId(Node tiles, String key) {
        if (!key.matches("\\d{1,9}")) {
            throw tiles.error("has the key " + Spelling.quote(key) + "; it must be a tile's number");
        }
        return Integer.parseInt(key);
    }

    @Override
    public Map<String, Boolean> properties() {
        Map<String, Boolean> properties = new HashMap<>();
        if (propertyNode != null && propertyNode.isList()) {
            for (Node property : propertyNode.items()) {
                properties.put(SolidNames.key(property.get("name").text()), isTrue(property.find("value")));
            }
        } else if (propertyNode != null) {
            for (String name : propertyNode.keys()) {
                properties.put(SolidNames.key(name), isTrue(propertyNode.find(name)));
            }
        }
        return properties;
    }

    @Override
    public int imageSize(String dimension, int absent) {
        return integer("image" + dimension, 0, Integer.MAX_VALUE, absent);
    }

    @Override
    public double[] points(String pointsKind) {
        return node.items(pointsKind).stream()
                .flatMapToDouble(point ->
                        DoubleStream.of(point.get("x").number(), point.get("y").number()))
                .toArray();
    }

    @Override
    public TiledElement data() {
        return this;
    }

    @Override
    public boolean hasCells() {
        return node.has("data");
    }

    @Override
    public String encodedCells() {
        return node.get("data").text();
    }

    @Override
    public LongStream listedCells() {
        return node.get("data").items().stream().mapToLong(gid -> whole(gid, 0, LARGEST_GID));
    }
}

package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a Tiled file in XML. */
record TiledXml(Path file, XmlElement element) implements TiledElement {
    private static final Set<String> LAYERS = Set.of("layer", "objectgroup", "imagelayer", "group");
    private static final Pattern LIST_ITEM = Pattern.compile("[^,\\s]+");

    static TiledElement read(Path file) {
        return new TiledXml(file, XmlElement.read(file));
    }

    @Override
    public String kind() {
        return element.name();
    }

    @Override
    public BadInputException error(String complaint) {
        return BadInputException.at(file, element.line(), "<" + kind() + "> " + complaint);
    }

    @Override
    public boolean has(String key) {
        return element.attributes().containsKey(key) || child(key) != null;
    }

    @Override
    public String text(String key, String absent) {
        return element.attributes().getOrDefault(key, absent);
    }

    @Override
    public double number(String key, double absent) {
        return element.attributes().containsKey(key) ? decimal(key, text(key, "")) : absent;
    }

    private double decimal(String what, String text) {
        double number = parse(text);
        if (!(Math.abs(number) <= Limits.MAGNITUDE)) {
            throw mustBe(what, text, "a number within " + Numbers.grouped((long) Limits.MAGNITUDE) + " of 0");
        }
        return number;
    }

    @Override
    public long whole(String key, long min, long max) {
        return whole(key, required(key), min, max);
    }

    private long whole(String what, String text, long min, long max) {
        double number = parse(text);
        if (number != Math.rint(number) || number < min || number > max) {
            throw mustBe(what, text, "a whole number from " + Numbers.grouped(min) + " to " + Numbers.grouped(max));
        }
        return (long) number;
    }

    private static double parse(String text) {
        return Numbers.isDecimal(text.strip()) ? Double.parseDouble(text.strip()) : Double.NaN;
    }

    private String required(String key) {
        if (!element.attributes().containsKey(key)) {
            throw error("needs the attribute \"" + key + "\"");
        }
        return text(key, "");
    }

    private BadInputException mustBe(String what, String text, String expected) {
        return error("has " + what + " " + Spelling.quote(text) + "; it must be " + expected);
    }

    @Override
    public boolean flag(String key) {
        return TiledElement.isTrue(text(key, ""));
    }

    private Stream<TiledXml> parts(Set<String> kinds) {
        return element.children().stream()
                .filter(child -> kinds.contains(child.name()))
                .map(child -> new TiledXml(file, child));
    }

    private Stream<TiledXml> parts(String kind) {
        return parts(Set.of(kind));
    }

    @Override
    public @Nullable TiledElement child(String kind) {
        return parts(kind).findFirst().orElse(null);
    }

    @Override
    public List<TiledElement> children(String kind) {
        return List.copyOf(parts(kind).toList());
    }

    @Override
    public List<TiledElement> layers() {
        return List.copyOf(parts(LAYERS).toList());
    }

    @Override
    public Map<Integer, TiledElement> tiles() {
        Map<Integer, TiledElement> tiles = new HashMap<>();
        parts("tile").forEach(tile -> tiles.put((int) tile.whole("id", 0, Integer.MAX_VALUE), tile));
        return tiles;
    }

    @Override
    public Map<String, Boolean> properties() {
        Map<String, Boolean> properties = new HashMap<>();
        parts("properties")
                .flatMap(list -> list.parts("property"))
                .forEach(property -> properties.put(
                        SolidNames.key(property.required("name")),
                        TiledElement.isTrue(property.text("value", property.element.text()))));
        return properties;
    }

    @Override
    public int imageSize(String dimension, int absent) {
        TiledElement image = child("image");
        return image == null ? absent : image.integer(dimension, 0, Integer.MAX_VALUE, absent);
    }

    @Override
    public double[] points(String kind) {
        double[] xy = parts(kind)
                .flatMapToDouble(
                        line -> items(line.required("points")).mapToDouble(text -> line.decimal("a coordinate", text)))
                .toArray();
        if (xy.length % 2 != 0) {
            throw error("has a " + kind + " of " + xy.length + " numbers; each point must have an x and a y");
        }
        return xy;
    }

    @Override
    public TiledElement data() {
        return parts("data").findFirst().orElseThrow(() -> error("has no <data>"));
    }

    @Override
    public boolean hasCells() {
        return !element.text().isEmpty() || has("tile");
    }

    @Override
    public String encodedCells() {
        return element.text();
    }

    @Override
    public LongStream listedCells() {
        return element.text().isEmpty()
                ? parts("tile").mapToLong(tile -> tile.has("gid") ? tile.whole("gid", 0, LARGEST_GID) : 0)
                : items(element.text()).mapToLong(text -> whole("a cell", text, 0, LARGEST_GID));
    }

    private static Stream<String> items(String list) {
        return LIST_ITEM.matcher(list).results().map(MatchResult::group);
    }
}

package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.FloorLayout;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads and writes a world's {@code floors} and {@code seams}. */
final class FloorKeys {
    static final String[] PART_KEYS = {"rectangle", "polygon", "holes"};
    static final String[] KEYS = Values.join(PART_KEYS, "id", "parts", "height", "slope", "heights", "speedFactor");
    static final String[] SEAM_KEYS = {"between", "from", "to"};
    static final String[] HEIGHTS_KEYS = {"origin", "cellSize", "rows"};

    private FloorKeys() {}

    /** The world's bare ground. The function reads the keys "polygon" and "holes". */
    static World read(Node world, Function<Node, Polygon> polygons) {
        List<Node> nodes = world.items("floors");
        if (nodes.isEmpty() || nodes.size() > World.MOST_FLOORS) {
            throw world.get("floors").mustBe("a list of 1 to " + Numbers.grouped(World.MOST_FLOORS) + " floors");
        }
        Set<String> ids = new HashSet<>();
        List<FloorSpec> floors =
                nodes.stream().map(node -> floor(node, ids, polygons)).toList();
        FloorLayout apart = new FloorLayout(
                floors, List.of(), world.nonNegative("heightTolerance", FloorLayout.NONE.heightTolerance()));
        List<Node> seams = world.items("seams");
        try {
            return joined(apart, seams);
        } catch (IllegalArgumentException refusal) {
            throw blame(world, apart, seams, refusal);
        }
    }

    /** Finds the first seam that does not fit, by halving. */
    private static BadInputException blame(
            Node world, FloorLayout apart, List<Node> seams, IllegalArgumentException ofAll) {
        IllegalArgumentException refusal = ofAll;
        int fitting = -1;
        int failing = seams.size();
        while (failing - fitting > 1) {
            int tried = (fitting + failing) / 2;
            try {
                joined(apart, seams.subList(0, tried));
                fitting = tried;
            } catch (IllegalArgumentException earlier) {
                refusal = earlier;
                failing = tried;
            }
        }
        return (failing == 0 ? world.get("floors") : seams.get(failing - 1))
                .error("cannot be used: " + refusal.getMessage());
    }

    private static World joined(FloorLayout apart, List<Node> seams) {
        World.Builder builder = apart.builder();
        for (Node seam : seams) {
            Node pair = seam.isObject() ? seam.get("between") : seam;
            if (!pair.isList() || pair.items().size() != 2) {
                throw pair.mustBe("a list of two floors");
            }
            int first = number(pair.items().get(0), apart.floors());
            int second = number(pair.items().get(1), apart.floors());
            if (seam.isObject()) {
                seam.allowKeys(SEAM_KEYS);
            }
            if (seam.isObject() && (seam.has("from") || seam.has("to"))) {
                double[] from = seam.get("from").point();
                double[] to = seam.get("to").point();
                builder.seam(new Seam(first, second, from[0], from[1], to[0], to[1]));
            } else {
                builder.seam(first, second);
            }
        }
        return builder.build();
    }

    /** The floor that an id, or a place in the list, stands for. */
    static int number(Node reference, List<FloorSpec> floors) {
        if (reference.isNumber()) {
            return reference.integer(0, floors.size() - 1);
        }
        List<String> names = floors.stream().map(FloorSpec::name).toList();
        if (reference.text().isEmpty() || !names.contains(reference.text())) {
            throw reference.error("is " + Spelling.quote(reference.text()) + ", but no floor has that id"
                    + Spelling.hint(
                            reference.text(),
                            names.stream().filter(name -> !name.isEmpty()).toList()));
        }
        return names.indexOf(reference.text());
    }

    private static FloorSpec floor(Node node, Set<String> ids, Function<Node, Polygon> polygons) {
        node.allowKeys(KEYS);
        if (node.has("id") && !node.get("id").isText()) {
            throw node.get("id").mustBe("text, as a number stands for a floor's place in the list");
        }
        boolean hasParts = Values.oneOf(node, "rectangle", "polygon", "parts").equals("parts");
        Values.onlyWith(node, "holes", "rectangle", "polygon");
        node.items("parts").forEach(part -> part.allowKeys(PART_KEYS));
        try {
            return FloorSpec.of((hasParts ? node.items("parts") : List.of(node))
                            .stream().map(polygons).toList())
                    .name(Objects.requireNonNullElse(Values.newId(node, ids), ""))
                    .relief(relief(node))
                    .speedFactor(node.has("speedFactor") ? Values.speedFactor(node.get("speedFactor")) : 1);
        } catch (IllegalArgumentException refusal) {
            throw node.error("cannot be used: " + refusal.getMessage());
        }
    }

    private static Relief relief(Node floor) {
        return switch (Values.atMostOneOf(floor, "height", "slope", "heights")) {
            case "slope" -> {
                List<Node> ends = floor.items("slope");
                if (ends.size() != 2) {
                    throw floor.get("slope").mustBe("two points, [[x, y, z], [x, y, z]]");
                }
                double[] from = ends.get(0).numbers(3);
                double[] to = ends.get(1).numbers(3);
                yield new Relief.Slope(from[0], from[1], from[2], to[0], to[1], to[2]);
            }
            case "heights" -> heights(floor.get("heights"));
            default -> new Relief.Flat(floor.number("height", 0));
        };
    }

    private static HeightGrid heights(Node node) {
        node.allowKeys(HEIGHTS_KEYS);
        List<Node> rows = node.get("rows").items();
        int columns = rows.isEmpty() ? 0 : rows.get(0).items().size();
        double[] all = rows.stream()
                .flatMapToDouble(row -> Arrays.stream(row.numbers(columns)))
                .toArray();
        float[] heights = new float[all.length];
        for (int cell = 0; cell < all.length; cell++) {
            heights[cell] = (float) all[cell];
        }
        double[] origin = node.get("origin").point();
        return HeightGrid.of(columns, heights, origin[0], origin[1], Values.size(node.get("cellSize")));
    }

    static void write(Map<String, Object> world, FloorLayout layout) {
        ScenarioWriter.putAny(
                world,
                "floors",
                layout.floors().stream().map(FloorKeys::written).toList());
        ScenarioWriter.putAny(
                world,
                "seams",
                layout.seams().stream()
                        .map(seam -> Json.object(
                                "between",
                                List.of(reference(seam.first(), layout), reference(seam.second(), layout)),
                                "from",
                                List.of(seam.ax(), seam.ay()),
                                "to",
                                List.of(seam.bx(), seam.by())))
                        .toList());
        ScenarioWriter.putUnless(
                world, "heightTolerance", layout.heightTolerance(), FloorLayout.NONE.heightTolerance());
    }

    private static Object reference(int floor, FloorLayout layout) {
        String name = layout.floors().get(floor).name();
        return name.isEmpty() ? floor : name;
    }

    private static Map<String, Object> written(FloorSpec floor) {
        Map<String, Object> out = Json.object();
        ScenarioWriter.putUnless(out, "id", floor.name(), "");
        List<Map<String, Object>> parts = floor.ground().stream()
                .map(part -> WorldWriter.shape(null, part))
                .toList();
        out.putAll(parts.size() == 1 ? parts.get(0) : Map.of("parts", parts));
        if (floor.relief() instanceof Relief.Slope slope) {
            out.put(
                    "slope",
                    List.of(
                            List.of(slope.fromX(), slope.fromY(), slope.fromZ()),
                            List.of(slope.toX(), slope.toY(), slope.toZ())));
        } else if (floor.relief() instanceof HeightGrid grid) {
            List<List<Double>> rows = IntStream.range(0, grid.rows())
                    .mapToObj(row -> IntStream.range(0, grid.columns())
                            .mapToObj(column -> (double) grid.height(column, row))
                            .toList())
                    .toList();
            out.put(
                    "heights",
                    Json.object(
                            "origin",
                            List.of(grid.originX(), grid.originY()),
                            "cellSize",
                            grid.cellSize(),
                            "rows",
                            rows));
        } else {
            ScenarioWriter.putUnless(out, "height", floor.relief().at(0, 0), 0.0);
        }
        ScenarioWriter.putUnless(out, "speedFactor", floor.speedFactor(), 1.0);
        return out;
    }
}

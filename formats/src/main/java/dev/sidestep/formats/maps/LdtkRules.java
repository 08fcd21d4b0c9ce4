package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.document.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which layers and IntGrid values of an LDtk project are solid. */
final class LdtkRules {
    private static final String VALUES = "IntGrid values";

    private final Path file;
    private final SolidNames names;
    private final List<Node> layers;

    /** The IntGrid layers with a usual name, or else the only one. */
    private final List<Node> usual;

    /** {@code layers} are the project's definitions. */
    LdtkRules(Path file, List<Node> layers, SolidNames names) {
        this.file = file;
        this.names = names;
        this.layers = layers;
        List<Node> grids = layers.stream()
                .filter(layer -> layer.text("__type", layer.text("type", "")).equals("IntGrid"))
                .toList();
        usual = grids.stream()
                .filter(layer -> grids.size() == 1 || SolidNames.isUsualLayer(name(layer)))
                .toList();
        names.requireKnown(file, layerNames(), VALUES, valueNames());
    }

    /** Whether all that is on the layer blocks. */
    boolean isSolid(String layer) {
        return names.areUsual() ? isUsual(layer) : names.has(layer);
    }

    /** The values that the user named on a layer. */
    Set<Integer> solidValues(String layerName) {
        Set<Integer> solid = new HashSet<>();
        for (Node layer : layers) {
            if (name(layer).equals(layerName)) {
                for (Value value : values(layer)) {
                    if (value.names().stream().anyMatch(names::has) || isNamedByNumber(value, layerName)) {
                        solid.add(value.number());
                    }
                }
            }
        }
        return solid;
    }

    BadInputException nothingSolid() {
        return names.nothingSolid(file, layerNames(), VALUES, valueNames());
    }

    /** Every layer counts from 1, so a number means a value of the usual layer, if that has it. */
    private boolean isNamedByNumber(Value value, String layer) {
        return names.has(Integer.toString(value.number()))
                && (isUsual(layer)
                        || usual.stream()
                                .flatMap(each -> values(each).stream())
                                .noneMatch(other -> other.number() == value.number()));
    }

    private boolean isUsual(String layer) {
        return usual.stream().anyMatch(each -> name(each).equals(layer));
    }

    /** @param names its own and its group's, where they have one */
    private record Value(int number, List<String> names) {}

    private static List<Value> values(Node layer) {
        List<Value> values = new ArrayList<>();
        for (Node value : layer.items("intGridValues")) {
            List<String> known = new ArrayList<>(List.of(name(value)));
            for (Node group : layer.items("intGridValuesGroups")) {
                if (group.get("uid").number() == value.number("groupUid", 0)) {
                    known.add(name(group));
                }
            }
            known.removeIf(String::isEmpty);
            // Before LDtk 1.0, a value's place in the list could be its only number.
            int number = value.has("value") ? value.get("value").integer(0, Integer.MAX_VALUE) : values.size() + 1;
            values.add(new Value(number, known));
        }
        return values;
    }

    private static String name(Node definition) {
        return definition.text("identifier", "");
    }

    private List<String> layerNames() {
        return layers.stream().map(LdtkRules::name).toList();
    }

    private List<String> valueNames() {
        List<String> all = new ArrayList<>();
        for (Node layer : layers) {
            for (Value value : values(layer)) {
                all.add(Integer.toString(value.number()));
                all.addAll(value.names());
            }
        }
        return all;
    }
}

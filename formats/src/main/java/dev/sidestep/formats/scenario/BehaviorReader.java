package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Node;
import dev.sidestep.steering.BehaviorType;
import dev.sidestep.steering.Setting;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.steering.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an agent's {@code behavior}: a name, or an object with a {@code type} and settings. */
public final class BehaviorReader {
    static final String NEAREST = "nearest";
    /** Stands for a target that had left when the scenario was saved. */
    static final String NOBODY = "nobody";

    private static final int DEEPEST = 16;
    private static final List<Setting> LIMITS = List.of(Setting.MASS, Setting.MAX_FORCE, Setting.TURN_RATE);
    private static final String[] NAMES = Arrays.stream(BehaviorType.values())
            .filter(type -> type.needs() != BehaviorType.Needs.CODE)
            .map(BehaviorType::key)
            .toArray(String[]::new);

    private final ToIntFunction<Node> agentNumber;

    private BehaviorReader(ToIntFunction<Node> agentNumber) {
        this.agentNumber = agentNumber;
    }

    /** Reads a behaviour; {@code agentNumber} turns an agent's number or id into its id in the crowd, or throws. */
    public static StockBehavior read(Node behavior, ToIntFunction<Node> agentNumber) {
        return new BehaviorReader(agentNumber).read(behavior, null, 0);
    }

    private StockBehavior read(Node node, @Nullable BehaviorType outer, int depth) {
        if (!node.isText() && !node.isObject()) {
            throw node.mustBe("a name such as \"wander\", or an object with a \"type\"");
        }
        if (depth > DEEPEST) {
            throw node.error("is nested more than " + DEEPEST + " behaviours deep");
        }
        String name = (node.isText() ? node : node.get("type")).choice(NAMES);
        BehaviorType type = BehaviorType.valueOf(name.toUpperCase(Locale.ROOT));
        if (node.isObject()) {
            node.allowKeys(keys(type));
        }
        List<StockBehavior> parts = new ArrayList<>();
        if (type.needs() == BehaviorType.Needs.PARTS) {
            for (Node part : required(node, type).items()) {
                parts.add(read(part, type, depth + 1));
            }
        }
        List<Target> targets = targets(node, type);
        StockBehavior behavior;
        try {
            behavior = StockBehavior.of(type, targets, parts);
        } catch (IllegalArgumentException incomplete) {
            throw node.error("is not complete: " + incomplete.getMessage());
        }
        for (Setting setting : type.settings()) {
            Node given = node.isObject() ? node.find(setting.key()) : null;
            if (given != null) {
                refuseIfIgnored(given, setting, outer);
                behavior = behavior.with(setting, value(given, setting));
            }
        }
        return behavior;
    }

    /** The key that holds what a type needs besides settings, or nothing. */
    static String keyOf(BehaviorType.Needs needs) {
        return switch (needs) {
            case TARGET -> "target";
            case TWO_TARGETS_OR_NONE -> "targets";
            case PATH -> "path";
            case PARTS -> "parts";
            case NOTHING, CODE -> "";
        };
    }

    private static String[] keys(BehaviorType type) {
        return Stream.concat(
                        Stream.of("type", keyOf(type.needs())),
                        type.settings().stream().map(Setting::key))
                .filter(key -> !key.isEmpty())
                .toArray(String[]::new);
    }

    private static Node required(Node node, BehaviorType type) {
        String key = keyOf(type.needs());
        if (node.isText()) {
            throw node.error(
                    "needs a \"" + key + "\": write {\"type\": \"" + type.key() + "\", \"" + key + "\": [...]}");
        }
        return node.get(key);
    }

    private List<Target> targets(Node node, BehaviorType type) {
        boolean given = node.isObject() && node.has(keyOf(type.needs()));
        return switch (type.needs()) {
            case TARGET -> List.of(given ? target(node.get("target")) : Target.nearest());
            case TWO_TARGETS_OR_NONE ->
                given ? node.items("targets").stream().map(this::target).toList() : List.of();
            case PATH ->
                required(node, type).items().stream().map(BehaviorReader::point).toList();
            case NOTHING, PARTS, CODE -> List.of();
        };
    }

    private Target target(Node node) {
        if (node.isList()) {
            return point(node);
        }
        if (!node.isText() && !node.isNumber()) {
            throw node.mustBe("a point [x, y], an agent's id or number, or \"" + NEAREST + "\"");
        }
        return switch (node.isText() ? node.text() : "") {
            case NEAREST -> Target.nearest();
            case NOBODY -> Target.body(-1);
            default -> Target.body(agentNumber.applyAsInt(node));
        };
    }

    private static Target point(Node node) {
        double[] xy = node.point();
        return Target.point(xy[0], xy[1]);
    }

    private static double value(Node node, Setting setting) {
        if (setting.kind() == Setting.Kind.FLAG) {
            return node.bool() ? 1 : 0;
        }
        if (!setting.allows(node.number())) {
            throw node.mustBe(setting.allowed());
        }
        return node.number();
    }

    private static void refuseIfIgnored(Node given, Setting setting, @Nullable BehaviorType outer) {
        if (isIgnored(setting, outer)) {
            throw given.error("has no effect on a part; move it to the "
                    + (LIMITS.contains(setting) ? "outermost behaviour" : "context round it"));
        }
    }

    /** Whether a setting of a part gives way to that of the behaviour round it. */
    static boolean isIgnored(Setting setting, @Nullable BehaviorType outer) {
        return outer != null
                && (LIMITS.contains(setting)
                        || (outer == BehaviorType.CONTEXT
                                && setting != Setting.WEIGHT
                                && outer.settings().contains(setting)));
    }
}

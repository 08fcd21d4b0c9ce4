package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.BehaviorType;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Setting;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.steering.Target;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a behaviour back into what {@link BehaviorReader} reads. */
public final class BehaviorWriter {
    private final IntUnaryOperator numberOfAgent;

    private BehaviorWriter(IntUnaryOperator numberOfAgent) {
        this.numberOfAgent = numberOfAgent;
    }

    /**
     * The behaviour as a name, or as an object with only the settings that were given.
     *
     * @param numberOfAgent turns an id in the crowd into that agent's number in the file, or -1 if it is not in it
     * @throws BadInputException if the behaviour, or a part of it, is a user's own Java code
     */
    public static Node write(Behavior behavior, IntUnaryOperator numberOfAgent) {
        return Node.parse(
                "behavior", Json.line(new BehaviorWriter(numberOfAgent).plain(Behaviors.custom(behavior), null)));
    }

    private Object plain(StockBehavior behavior, @Nullable BehaviorType outer) {
        BehaviorType type = behavior.type();
        Map<String, Object> object = Json.object("type", type.key());
        List<Object> targets = behavior.targets().stream().map(this::plain).toList();
        Object needed =
                switch (type.needs()) {
                    case CODE ->
                        throw new BadInputException(
                                "the behaviour " + behavior + " is Java code, which a file cannot hold");
                    case TARGET -> targets.get(0);
                    case PARTS ->
                        behavior.parts().stream().map(part -> plain(part, type)).toList();
                    case NOTHING, TWO_TARGETS_OR_NONE, PATH -> targets;
                };
        if (!needed.equals(List.of())) {
            object.put(BehaviorReader.keyOf(type.needs()), needed);
        }
        for (Setting setting : type.settings()) {
            if (!BehaviorReader.isIgnored(setting, outer)) {
                behavior.given(setting)
                        .ifPresent(value -> object.put(
                                setting.key(), setting.kind() == Setting.Kind.FLAG ? (Object) (value != 0) : value));
            }
        }
        return object.size() == 1 ? type.key() : object;
    }

    private Object plain(Target target) {
        if (target instanceof Target.Point point) {
            return new double[] {point.x(), point.y()};
        }
        if (target instanceof Target.Other other) {
            int number = other.id() < 0 ? -1 : numberOfAgent.applyAsInt(other.id());
            return number < 0 ? BehaviorReader.NOBODY : number;
        }
        return BehaviorReader.NEAREST;
    }
}

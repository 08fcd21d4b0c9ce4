package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.OnArrival;
import dev.sidestep.crowd.Preset;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.document.Node;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes traits, for agents, sources and events alike. A new {@link Trait} needs a case in each switch. */
final class TraitKeys {
    private static final List<Trait> TRAITS = List.of(Trait.values());

    static final String[] ALL = Values.join(TRAITS.stream().map(Trait::key).toArray(String[]::new), "preset");
    static final String[] CHANGEABLE =
            TRAITS.stream().filter(trait -> trait.isChangeable).map(Trait::key).toArray(String[]::new);

    private static final String UNLIMITED = "unlimited";
    private static final String EVERY_LAYER = "all";

    private TraitKeys() {}

    static Traits read(Node node, OnArrival usualArrival) {
        Traits.Builder builder = Traits.builder().onArrival(usualArrival);
        if (node.has("preset")) {
            builder = builder.preset(Values.choice(node, "preset", Preset.PEDESTRIAN));
        }
        for (Trait trait : TRAITS) {
            builder = node.has(trait.key()) ? read(trait, node, builder) : builder;
        }
        Traits traits = builder.build();
        Double maxSpeed = traits.maxSpeed();
        if (maxSpeed != null && maxSpeed < traits.speed().max()) {
            if (node.has("speed")) {
                throw node.get("maxSpeed")
                        .mustBe("at least the speed, which is "
                                + Numbers.text(traits.speed().max()));
            }
            return builder.speed(new Range(Math.min(traits.speed().min(), maxSpeed), maxSpeed))
                    .build();
        }
        return traits.equals(Traits.DEFAULT) ? Traits.DEFAULT : traits;
    }

    /** The change that an event makes, if any. */
    static Action.@Nullable Change readChange(Node node) {
        Set<Trait> given = EnumSet.noneOf(Trait.class);
        TRAITS.stream().filter(trait -> node.has(trait.key())).forEach(given::add);
        for (String key : List.of("radius", "speed")) {
            if (node.has(key) && node.get(key).isList()) {
                throw node.get(key).mustBe("one number in an event");
            }
        }
        return given.isEmpty() ? null : new Action.Change(given, read(node, OnArrival.STAY));
    }

    private static Traits.Builder read(Trait trait, Node object, Traits.Builder traits) {
        Node value = object.get(trait.key());
        return switch (trait) {
            case RADIUS -> traits.radius(Values.range(value));
            case SPEED -> traits.speed(Values.range(value));
            case MAX_SPEED -> traits.maxSpeed(Values.size(value));
            case ON_ARRIVAL -> traits.onArrival(Values.choice(object, trait.key(), Traits.DEFAULT.onArrival()));
            case AVOIDANCE -> traits.avoidance(Values.choice(object, trait.key(), Traits.DEFAULT.avoidance()));
            case TEAM -> traits.team(Values.team(value));
            case PRIORITY -> traits.priority(value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
            case IMMOVABLE -> traits.immovable(value.bool());
            case HEADING -> traits.heading(value.number());
            case MAX_ACCELERATION -> traits.maxAcceleration(limit(value));
            case MAX_TURN_RATE -> traits.maxTurnRate(limit(value));
            case LAYER -> traits.layer(Values.team(value));
            case AVOIDS ->
                traits.avoids(Values.isWord(value, EVERY_LAYER) ? Traits.DEFAULT.avoids() : Values.teams(value));
            case CONTROL -> traits.control(Values.choice(object, trait.key(), Traits.DEFAULT.control()));
            case USER_VALUE -> traits.userValue(value.whole());
            case PAUSED -> traits.paused(value.bool());
            case TIME_GAP -> traits.timeGap(Values.seconds(value));
            case DELAY -> traits.delay(Values.range(value, Values::seconds));
        };
    }

    private static double limit(Node value) {
        return Values.isWord(value, UNLIMITED) ? Double.POSITIVE_INFINITY : Values.size(value);
    }

    /** Leaves out the defaults. */
    static void write(Map<String, Object> out, Traits traits, OnArrival usualArrival) {
        Traits usual = Traits.builder().onArrival(usualArrival).build();
        for (Trait trait : TRAITS) {
            ScenarioWriter.putUnless(out, trait.key(), written(trait, traits), written(trait, usual));
        }
    }

    static void write(Map<String, Object> out, Action.Change change) {
        change.traits().forEach(trait -> out.put(trait.key(), Objects.requireNonNull(written(trait, change.values()))));
    }

    private static @Nullable Object written(Trait trait, Traits traits) {
        return switch (trait) {
            case RADIUS -> written(traits.radius());
            case SPEED -> written(traits.speed());
            case MAX_SPEED -> traits.maxSpeed();
            case ON_ARRIVAL -> Values.word(traits.onArrival());
            case AVOIDANCE -> Values.word(traits.avoidance());
            case TEAM -> traits.team();
            case PRIORITY -> traits.priority();
            case IMMOVABLE -> traits.immovable();
            case HEADING -> traits.heading();
            case MAX_ACCELERATION -> writtenLimit(traits.maxAcceleration());
            case MAX_TURN_RATE -> writtenLimit(traits.maxTurnRate());
            case LAYER -> traits.layer();
            case AVOIDS ->
                traits.avoids() == Traits.DEFAULT.avoids()
                        ? EVERY_LAYER
                        : Arrays.stream(AreaEntry.teams(traits.avoids()))
                                .boxed()
                                .toList();
            case CONTROL -> Values.word(traits.control());
            case USER_VALUE -> traits.userValue();
            case PAUSED -> traits.paused();
            case TIME_GAP -> traits.timeGap();
            case DELAY -> written(traits.delay());
        };
    }

    private static Object written(Range range) {
        return range.isSingle() ? range.min() : List.of(range.min(), range.max());
    }

    private static Object writtenLimit(double limit) {
        return limit == Double.POSITIVE_INFINITY ? UNLIMITED : limit;
    }
}

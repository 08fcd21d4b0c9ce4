package dev.sidestep.steering;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A behaviour described as data, so that tools can list, change and store it. It is immutable: each
 * {@code with} returns a copy. Mass, force and turning rate are taken from the outermost behaviour
 * alone, and the settings of a context map from the context that owns the map.
 */
public final class StockBehavior implements Behavior {
    private final BehaviorType type;
    private final Settings settings;
    private final List<Target> targets;
    private final List<StockBehavior> parts;
    private final @Nullable Object code;
    private final Behavior engine;
    private final Influence influence;
    private final int memorySize;

    StockBehavior(
            BehaviorType type,
            Settings settings,
            List<Target> targets,
            List<StockBehavior> parts,
            @Nullable Object code) {
        this.type = type;
        this.settings = settings;
        this.targets = List.copyOf(targets);
        this.parts = List.copyOf(parts);
        this.code = code;
        requireComplete();
        if (type.usesContext()) {
            influence = newInfluence();
            engine = new ContextSteering(settings, influence);
        } else {
            engine = newVectorBehavior();
            influence = new Interests.Heed(engine);
        }
        memorySize = engine.memorySize();
    }

    /** For readers and editors; {@link Behaviors} is the plainer way. The lists must be as the type {@link BehaviorType#needs}. */
    public static StockBehavior of(BehaviorType type, List<Target> targets, List<StockBehavior> parts) {
        return new StockBehavior(type, Settings.NONE, targets, parts, null);
    }

    public BehaviorType type() {
        return type;
    }

    public List<Target> targets() {
        return targets;
    }

    public List<StockBehavior> parts() {
        return parts;
    }

    /** The user's own {@link Behavior} or {@link Influence} that this wraps, if it does. */
    public Optional<Object> code() {
        return Optional.ofNullable(code);
    }

    /** The value that a setting was given, if it was. */
    public OptionalDouble given(Setting setting) {
        return settings.has(setting) ? OptionalDouble.of(settings.given(setting)) : OptionalDouble.empty();
    }

    /** The value in force for this body: the given one, or else the default. */
    public double value(Setting setting, Body body) {
        return settings.get(setting, limit(new Body().set(body)));
    }

    public StockBehavior with(Setting setting, double value) {
        if (!type.settings().contains(setting)) {
            throw new IllegalArgumentException(
                    type.key() + " has no setting " + setting + "; it has " + type.settings());
        }
        if (!setting.allows(value)) {
            throw new IllegalArgumentException(setting.key() + " is " + value + "; it must be " + setting.allowed());
        }
        return new StockBehavior(type, settings.with(setting, value), targets, parts, code);
    }

    public StockBehavior with(Setting flag, boolean on) {
        if (flag.kind() != Setting.Kind.FLAG) {
            throw new IllegalArgumentException(flag.key() + " is " + on + "; it must be " + flag.allowed());
        }
        return with(flag, on ? 1 : 0);
    }

    /** A copy with this setting back at its default. */
    public StockBehavior without(Setting setting) {
        return new StockBehavior(type, settings.with(setting, Double.NaN), targets, parts, code);
    }

    public StockBehavior withTargets(List<Target> targets) {
        return new StockBehavior(type, settings, targets, parts, code);
    }

    public StockBehavior withParts(List<StockBehavior> parts) {
        return new StockBehavior(type, settings, targets, parts, code);
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        return engine.steer(situation, wanted);
    }

    @Override
    public int memorySize() {
        return memorySize;
    }

    Influence influence() {
        return influence;
    }

    double weight(Body body) {
        return settings.get(Setting.WEIGHT, body);
    }

    Body limit(Body body) {
        if (settings.has(Setting.MASS)) {
            body.mass(settings.given(Setting.MASS));
        }
        if (settings.has(Setting.MAX_FORCE)) {
            body.maxForce(settings.given(Setting.MAX_FORCE));
        }
        return settings.has(Setting.TURN_RATE) ? body.turnRate(settings.given(Setting.TURN_RATE)) : body;
    }

    private void requireComplete() {
        int count = targets.size();
        String lack =
                switch (type.needs()) {
                    case NOTHING -> count == 0 ? "" : "takes no target";
                    case TARGET -> count == 1 ? "" : "needs one target";
                    case TWO_TARGETS_OR_NONE ->
                        count == 0
                                        || (count == 2
                                                && !(targets.get(0) instanceof Target.Point
                                                        && targets.get(0).equals(targets.get(1))))
                                ? ""
                                : "needs two different targets, or none";
                    case PATH ->
                        count >= 2 && targets.stream().allMatch(Target.Point.class::isInstance)
                                ? ""
                                : "needs two or more points";
                    case PARTS -> count == 0 && !parts.isEmpty() ? "" : "needs one or more parts, and no target";
                    case CODE -> count == 0 && code != null ? "" : "is made by Behaviors." + type.key();
                };
        if (!lack.isEmpty() || (type.needs() != BehaviorType.Needs.PARTS && !parts.isEmpty())) {
            throw new IllegalArgumentException(type.key() + " " + (lack.isEmpty() ? "takes no parts" : lack));
        }
    }

    private Influence newInfluence() {
        return switch (type) {
            case WANDER -> new Meander(settings);
            case STRAFE -> new Slant.Strafe(settings, targets.get(0));
            case SWERVE -> new Slant.Swerve(settings, targets.get(0));
            case FLOCK -> new Flocking.Flock(settings);
            case CONTEXT -> new Interests.Sum(parts);
            default -> (Influence) Objects.requireNonNull(code);
        };
    }

    private Behavior newVectorBehavior() {
        return switch (type) {
            case SEEK -> new Chase(settings, targets.get(0), /* away= */ false, /* predicts= */ false);
            case FLEE -> new Chase(settings, targets.get(0), /* away= */ true, /* predicts= */ false);
            case PURSUE -> new Chase(settings, targets.get(0), /* away= */ false, /* predicts= */ true);
            case EVADE -> new Chase(settings, targets.get(0), /* away= */ true, /* predicts= */ true);
            case ARRIVE -> new Arrive(settings, targets.get(0));
            case MEANDER -> new Meander(settings);
            case BETWEEN -> new Between(settings, targets);
            case FOLLOW -> new PathFollowing(settings, targets);
            case SEPARATION -> new Flocking.Separation(settings);
            case ALIGNMENT -> new Flocking.Mean(settings, /* aligns= */ true);
            case COHESION -> new Flocking.Mean(settings, /* aligns= */ false);
            case DODGE -> new Dodge(settings);
            case BLEND -> new Blend(parts, /* byPriority= */ false);
            case PRIORITY -> new Blend(parts, /* byPriority= */ true);
            default -> (Behavior) Objects.requireNonNull(code);
        };
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof StockBehavior other
                && type == other.type
                && settings.equals(other.settings)
                && targets.equals(other.targets)
                && parts.equals(other.parts)
                && Objects.equals(code, other.code);
    }

    @Override
    public int hashCode() {
        return Objects.hash(type.key(), settings, targets, parts, code);
    }

    @Override
    public String toString() {
        return code == null ? type.key() : code.toString();
    }
}

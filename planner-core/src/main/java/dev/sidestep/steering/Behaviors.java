package dev.sidestep.steering;

import static dev.sidestep.portable.Backports.toList;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The stock behaviours. Tune one with {@link StockBehavior#with}.
 *
 * <p>{@link #wander}, {@link #strafe}, {@link #swerve}, {@link #flock} and {@link #context} steer
 * by a context map, and {@link #dodge} by sight, so they keep off walls and bodies. The others are
 * blind: put them in a context, or leave a crowd's avoidance on.
 */
public final class Behaviors {
    private Behaviors() {}

    /** Straight at the target, at full speed. */
    public static StockBehavior seek(Target target) {
        return aimed(BehaviorType.SEEK, target);
    }

    /** Straight away from the target, while it is within range. */
    public static StockBehavior flee(Target target) {
        return aimed(BehaviorType.FLEE, target);
    }

    /** To the target, slowing so as to come to rest on it. */
    public static StockBehavior arrive(Target target) {
        return aimed(BehaviorType.ARRIVE, target);
    }

    /** To where a moving target can be met. */
    public static StockBehavior pursue(Target target) {
        return aimed(BehaviorType.PURSUE, target);
    }

    /** Away from where a moving target will be, while it is within range. */
    public static StockBehavior evade(Target target) {
        return aimed(BehaviorType.EVADE, target);
    }

    /** Wandering as a plain vector behaviour, for blends. */
    public static StockBehavior meander() {
        return aimed(BehaviorType.MEANDER);
    }

    /** Through the gap between the nearest things seen on the left and on the right. */
    public static StockBehavior between() {
        return aimed(BehaviorType.BETWEEN);
    }

    /** Through the gate that two targets make, once. */
    public static StockBehavior between(Target first, Target second) {
        return aimed(BehaviorType.BETWEEN, first, second);
    }

    /** Along a polyline {x0, y0, x1, y1, ...}, from its first point, to rest on its last. */
    public static StockBehavior follow(double... xy) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException("a path needs x, y pairs, but has " + xy.length + " numbers");
        }
        Target[] points = new Target[xy.length / 2];
        Arrays.setAll(points, i -> Target.point(xy[2 * i], xy[2 * i + 1]));
        return aimed(BehaviorType.FOLLOW, points);
    }

    /** Away from close neighbours. */
    public static StockBehavior separation() {
        return aimed(BehaviorType.SEPARATION);
    }

    /** The way that the neighbours go. */
    public static StockBehavior alignment() {
        return aimed(BehaviorType.ALIGNMENT);
    }

    /** Toward the middle of the neighbours. */
    public static StockBehavior cohesion() {
        return aimed(BehaviorType.COHESION);
    }

    /**
     * Turns away from the side of the nearest thing seen within a safe distance, and otherwise
     * strolls ahead. As a part of another behaviour it leaves the strolling to the rest.
     */
    public static StockBehavior dodge() {
        return aimed(BehaviorType.DODGE);
    }

    /** The mean of the parts that have an opinion, by their {@link Setting#WEIGHT}. */
    public static StockBehavior blend(Behavior... parts) {
        return composite(BehaviorType.BLEND, parts);
    }

    /** The first part that has an opinion. */
    public static StockBehavior priority(Behavior... parts) {
        return composite(BehaviorType.PRIORITY, parts);
    }

    /** Roams at random. */
    public static StockBehavior wander() {
        return aimed(BehaviorType.WANDER);
    }

    /** Approaches the target, and blends into circling it at close range. */
    public static StockBehavior strafe(Target target) {
        return aimed(BehaviorType.STRAFE, target);
    }

    /** Dodges a threat at an angle to its bearing. */
    public static StockBehavior swerve(Target threat) {
        return aimed(BehaviorType.SWERVE, threat);
    }

    /** Separation, alignment and cohesion, with a little wandering. */
    public static StockBehavior flock() {
        return aimed(BehaviorType.FLOCK);
    }

    /**
     * One context map for all the parts. A context behaviour adds its own interest and danger, and
     * any other adds interest round the velocity that it wants.
     */
    public static StockBehavior context(Behavior... parts) {
        return composite(BehaviorType.CONTEXT, parts);
    }

    /** Your own behaviour, with settings for its weight and the body's limits. */
    public static StockBehavior custom(Behavior behavior) {
        return behavior instanceof StockBehavior stock ? stock : coded(BehaviorType.CUSTOM, behavior);
    }

    /** Your own influence, as a context behaviour or as a part of a {@link #context}. */
    public static StockBehavior influence(Influence influence) {
        return coded(BehaviorType.INFLUENCE, influence);
    }

    private static StockBehavior aimed(BehaviorType type, Target... targets) {
        return StockBehavior.of(type, List.of(targets), List.of());
    }

    private static StockBehavior composite(BehaviorType type, Behavior... parts) {
        return StockBehavior.of(
                type, List.of(), Arrays.stream(parts).map(Behaviors::custom).collect(toList()));
    }

    private static StockBehavior coded(BehaviorType type, Object code) {
        return new StockBehavior(type, Settings.NONE, List.of(), List.of(), Objects.requireNonNull(code));
    }
}

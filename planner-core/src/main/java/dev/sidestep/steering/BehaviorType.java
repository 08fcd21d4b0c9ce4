package dev.sidestep.steering;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The kinds of {@link StockBehavior}; {@link Behaviors} describes each. */
public enum BehaviorType {
    SEEK(Needs.TARGET, false, Setting.RANGE),
    FLEE(Needs.TARGET, false, Setting.RANGE),
    ARRIVE(Needs.TARGET, false, Setting.SLOWING_DISTANCE, Setting.RANGE),
    PURSUE(Needs.TARGET, false, Setting.RANGE),
    EVADE(Needs.TARGET, false, Setting.RANGE),
    MEANDER(Needs.NOTHING, false, Setting.WAYWARDNESS),
    BETWEEN(Needs.TWO_TARGETS_OR_NONE, false, Setting.RANGE, Setting.VISION_ANGLE),
    FOLLOW(Needs.PATH, false, Setting.LOOP, Setting.LEAD, Setting.SLOWING_DISTANCE),
    SEPARATION(Needs.NOTHING, false, Setting.SPACING),
    ALIGNMENT(Needs.NOTHING, false, Setting.NEIGHBOURHOOD),
    COHESION(Needs.NOTHING, false, Setting.NEIGHBOURHOOD),
    DODGE(Needs.NOTHING, false, Setting.SAFE_DISTANCE, Setting.VISION_ANGLE),
    BLEND(Needs.PARTS, false),
    PRIORITY(Needs.PARTS, false),
    WANDER(Needs.NOTHING, true, Setting.WAYWARDNESS),
    STRAFE(Needs.TARGET, true, Setting.DISTANCE, Setting.RANGE),
    SWERVE(Needs.TARGET, true, Setting.ANGLE, Setting.RANGE),
    FLOCK(
            Needs.NOTHING,
            true,
            Setting.SEPARATION,
            Setting.ALIGNMENT,
            Setting.COHESION,
            Setting.SPACING,
            Setting.NEIGHBOURHOOD,
            Setting.WAYWARDNESS),
    CONTEXT(Needs.PARTS, true),
    /** A user's own {@link Behavior}. */
    CUSTOM(Needs.CODE, false),
    /** A user's own {@link Influence}. */
    INFLUENCE(Needs.CODE, true);

    /** What a type must be given besides its settings. */
    public enum Needs {
        NOTHING,
        TARGET,
        TWO_TARGETS_OR_NONE,
        /** Two or more targets, all of them points. */
        PATH,
        /** One or more other behaviours. */
        PARTS,
        /** Java code, so it cannot be stored in a file. */
        CODE
    }

    private final Needs needs;
    private final boolean usesContext;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by List.copyOf.
    private final List<Setting> settings;

    BehaviorType(Needs needs, boolean usesContext, Setting... own) {
        this.needs = needs;
        this.usesContext = usesContext;
        List<Setting> all = new ArrayList<>(List.of(own));
        if (usesContext) {
            all.addAll(List.of(Setting.SLOTS, Setting.LOOK_AHEAD, Setting.CAUTION, Setting.LOCKED, Setting.FLEE));
        }
        all.addAll(List.of(Setting.MASS, Setting.MAX_FORCE, Setting.TURN_RATE, Setting.WEIGHT));
        settings = List.copyOf(all);
    }

    /** Its name in a scenario file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Needs needs() {
        return needs;
    }

    /** Whether it steers by a context map, and so keeps off walls and other bodies. */
    public boolean usesContext() {
        return usesContext;
    }

    public List<Setting> settings() {
        return settings;
    }
}

package dev.sidestep.steering;

import dev.sidestep.geometry.Trig;

/**
 * A number that tunes a {@link StockBehavior}. Lengths are in world units and angles in radians.
 * Every default follows from the body's radius, speed and turning rate, so none needs setting when
 * those change.
 */
public enum Setting {
    MASS("mass", Range.POSITIVE, "Divides the force"),
    MAX_FORCE("maxForce", Range.POSITIVE, "The most steering force"),
    TURN_RATE("turnRate", Range.POSITIVE, "The most turning, in radians a second"),
    WEIGHT("weight", Range.WEIGHT, "Its say as a part of a blend or a context"),
    RANGE("range", Range.POSITIVE, "How far it notices the nearest agent, or a threat"),
    SLOWING_DISTANCE("slowingDistance", Range.POSITIVE, "How far before the end it starts to slow"),
    LEAD("lead", Range.POSITIVE, "How far along the path it aims"),
    LOOP("loop", Range.FLAG, "Goes on from the last point to the first"),
    WAYWARDNESS("waywardness", Range.WEIGHT, "How much it curves when nothing is near"),
    SAFE_DISTANCE("safeDistance", Range.POSITIVE, "It turns away from what is nearer than this"),
    VISION_ANGLE("visionAngle", Range.WHOLE_TURN, "The vision cone's whole opening"),
    SPACING("spacing", Range.POSITIVE, "The gap within which neighbours push it away"),
    NEIGHBOURHOOD("neighborhood", Range.POSITIVE, "How far it minds its flock"),
    SEPARATION("separation", Range.WEIGHT, "The weight of keeping apart"),
    ALIGNMENT("alignment", Range.WEIGHT, "The weight of heading the same way"),
    COHESION("cohesion", Range.WEIGHT, "The weight of keeping together"),
    DISTANCE("distance", Range.POSITIVE, "The distance at which it circles"),
    ANGLE("angle", Range.HALF_TURN, "The angle between the threat's bearing and its escape"),
    SLOTS("slots", Range.COUNT, "The directions in its context map"),
    LOOK_AHEAD("lookAhead", Range.POSITIVE, "The gap within which things are a danger"),
    CAUTION("caution", Range.WEIGHT, "The weight of that danger"),
    LOCKED("locked", Range.FLAG, "Moves only along slots, as on a grid"),
    FLEE("flee", Range.FLAG, "Backs away, rather than stops, when the value ahead is negative");

    private static final int MOST_SLOTS = 4096;

    /** What a setting's number means. */
    public enum Kind {
        NUMBER,
        COUNT,
        /** 0 for no and 1 for yes. */
        FLAG
    }

    private enum Range {
        POSITIVE("from 1e-9 to 1e9", 1e-9, 1e9),
        WEIGHT("from 0 to 1e6", 0, 1e6),
        HALF_TURN("from 0 to 3.1416 radians", 0, 3.1416),
        WHOLE_TURN("from 0.001 to 6.2832 radians", 0.001, 6.2832),
        COUNT("a whole number from 3 to " + MOST_SLOTS, 3, MOST_SLOTS),
        FLAG("0 or 1", 0, 1);

        final String words;
        final double min;
        final double max;

        Range(String words, double min, double max) {
            this.words = words;
            this.min = min;
            this.max = max;
        }
    }

    private final String key;
    private final Range range;
    private final String description;

    Setting(String key, Range range, String description) {
        this.key = key;
        this.range = range;
        this.description = description;
    }

    /** Its name in a scenario file. */
    public String key() {
        return key;
    }

    public String description() {
        return description;
    }

    public Kind kind() {
        return range == Range.FLAG ? Kind.FLAG : range == Range.COUNT ? Kind.COUNT : Kind.NUMBER;
    }

    public boolean allows(double value) {
        return value >= range.min && value <= range.max && (kind() == Kind.NUMBER || value == Math.rint(value));
    }

    /** The values that it allows, in words. */
    public String allowed() {
        return range.words;
    }

    public double defaultFor(Body body) {
        double radius = body.radius();
        return switch (this) {
            case MASS -> body.mass();
            case MAX_FORCE -> body.maxForce();
            case TURN_RATE -> body.turnRate();
            case WEIGHT, WAYWARDNESS, CAUTION, ALIGNMENT, COHESION -> 1;
            case SEPARATION -> 1.5;
            case LOOP, LOCKED, FLEE -> 0;
            case RANGE -> 36 * radius + 4 * body.turningRadius();
            case SLOWING_DISTANCE -> 2 * radius + 2 * body.turningRadius();
            case LEAD -> 1.5 * body.turningRadius();
            // The ground covered in a half turn: 15 m for the arena's stock body.
            case SAFE_DISTANCE -> Math.max(8 * radius, Math.PI * body.turningRadius());
            case VISION_ANGLE -> Trig.TURN * 160 / 360;
            case SPACING -> 3 * radius;
            case NEIGHBOURHOOD -> 12 * radius + 2 * body.turningRadius();
            case DISTANCE -> 8 * radius + 2 * body.turningRadius();
            case ANGLE -> Trig.TURN / 3;
            case SLOTS -> 16;
            case LOOK_AHEAD -> 3 * radius + 2 * body.turningRadius();
        };
    }

    /** The low end of the values worth trying for this body. */
    public double sliderMin(Body body) {
        return range == Range.POSITIVE ? defaultFor(body) / 10 : range.min;
    }

    public double sliderMax(Body body) {
        return switch (range) {
            case POSITIVE -> 5 * defaultFor(body);
            case WEIGHT -> 5;
            case COUNT -> 64;
            case HALF_TURN -> Math.PI;
            case WHOLE_TURN -> Trig.TURN;
            case FLAG -> 1;
        };
    }
}

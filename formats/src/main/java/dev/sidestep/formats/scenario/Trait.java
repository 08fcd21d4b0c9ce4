package dev.sidestep.formats.scenario;

/** Names each of an agent's {@link Traits}. Later releases may add constants. */
public enum Trait {
    RADIUS("radius", true),
    SPEED("speed", true),
    MAX_SPEED("maxSpeed", true),
    ON_ARRIVAL("onArrival", false),
    AVOIDANCE("avoidance", false),
    TEAM("team", false),
    PRIORITY("priority", true),
    IMMOVABLE("immovable", true),
    HEADING("heading", false),
    MAX_ACCELERATION("maxAcceleration", true),
    MAX_TURN_RATE("maxTurnRate", true),
    LAYER("layer", true),
    AVOIDS("avoids", true),
    CONTROL("control", false),
    USER_VALUE("userValue", true),
    PAUSED("paused", true),
    TIME_GAP("timeGap", true),
    DELAY("delay", false);

    private final String key;
    final boolean isChangeable;

    Trait(String key, boolean isChangeable) {
        this.key = key;
        this.isChangeable = isChangeable;
    }

    /** Its name in a file. */
    public String key() {
        return key;
    }
}

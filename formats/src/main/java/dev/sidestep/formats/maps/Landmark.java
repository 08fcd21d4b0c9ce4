package dev.sidestep.formats.maps;

/** A place that the map itself names. */
public record Landmark(Kind kind, double x, double y) {
    /** What the place is for. */
    public enum Kind {
        /** Where the player starts. */
        START,
        /** Where a player stands to leave the level. */
        EXIT
    }
}

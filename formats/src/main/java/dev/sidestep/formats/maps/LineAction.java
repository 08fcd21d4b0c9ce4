package dev.sidestep.formats.maps;

/**
 * What a line's special does, as far as it changes where a player can go.
 *
 * @param tag the sectors that it acts on, or {@link #BACK_SECTOR}
 * @param amount a height for a floor, a ceiling or a stair, or the id of a teleporter's destination
 */
record LineAction(Kind kind, int tag, int amount) {
    static final int BACK_SECTOR = Integer.MIN_VALUE;
    static final LineAction NOTHING = new LineAction(Kind.NOTHING, 0, 0);
    static final LineAction UNKNOWN = new LineAction(Kind.UNKNOWN, 0, 0);
    static final LineAction EXIT = new LineAction(Kind.EXIT, 0, 0);

    enum Kind {
        NOTHING,
        UNKNOWN,
        DOOR,
        CEILING_TO_HIGHEST,
        CEILING_TO_NEXT_HIGHER,
        CEILING_TO,
        CEILING_BY,
        FLOOR_TO_LOWEST,
        FLOOR_TO_HIGHEST,
        FLOOR_TO_NEXT_HIGHER,
        FLOOR_TO_NEXT_LOWER,
        FLOOR_TO_CEILING,
        FLOOR_UP_AND_DOWN,
        FLOOR_TO,
        FLOOR_BY,
        FLOOR_AND_CEILING_BY,
        FLOOR_AND_CEILING_TO_NEXT_HIGHER,
        /** Its floor sinks by the amount, or with none to the lowest one beside it, and its ceiling opens. */
        PILLAR,
        /** Steps that have the first one's floor texture. */
        STAIRS,
        /** Hexen's, whose steps are marked by two sector specials in turn. */
        MARKED_STAIRS,
        DONUT,
        TELEPORT,
        EXIT
    }
}

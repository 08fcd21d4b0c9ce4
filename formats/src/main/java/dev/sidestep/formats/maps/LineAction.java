package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Special;

/**
 * What a line's special does, as far as it changes where a player can go.
 *
 * @param tag the sectors that it acts on, or {@link #BACK_SECTOR}
 * @param amount a height for a floor or a stair, or the id of a teleporter's destination
 */
record LineAction(Kind kind, int tag, int amount) {
    static final int BACK_SECTOR = Integer.MIN_VALUE;

    enum Kind {
        NOTHING,
        UNKNOWN,
        DOOR,
        CEILING_TO_HIGHEST,
        FLOOR_TO_LOWEST,
        FLOOR_TO_HIGHEST,
        FLOOR_TO_NEXT_HIGHER,
        FLOOR_TO_NEXT_LOWER,
        FLOOR_TO_CEILING,
        FLOOR_UP_AND_DOWN,
        FLOOR_BY,
        STAIRS,
        DONUT,
        TELEPORT,
        EXIT
    }

    private static final int LAST_DOOM_SPECIAL = 141;

    static LineAction of(Special special, boolean zdoom) {
        return zdoom ? zdoom(special) : doom(special.number(), special.arg0());
    }

    private static LineAction doom(int number, int tag) {
        return switch (number) {
            case 1, 26, 27, 28, 31, 32, 33, 34, 117, 118 -> new LineAction(Kind.DOOR, BACK_SECTOR, 0);
            case 2,
                    4,
                    29,
                    46,
                    61,
                    63,
                    86,
                    90,
                    99,
                    103,
                    105,
                    106,
                    108,
                    109,
                    111,
                    112,
                    114,
                    115,
                    133,
                    134,
                    135,
                    136,
                    137 -> new LineAction(Kind.DOOR, tag, 0);
            case 40 -> new LineAction(Kind.CEILING_TO_HIGHEST, tag, 0);
            case 10, 21, 62, 88, 120, 121, 122, 123, 23, 37, 38, 60, 82, 84 ->
                new LineAction(Kind.FLOOR_TO_LOWEST, tag, 0);
            case 19, 45, 83, 102, 30, 96 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, 0);
            case 36, 70, 71, 98 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, 8);
            case 18, 20, 22, 47, 68, 69, 95, 119, 128, 129, 130, 131, 132 ->
                new LineAction(Kind.FLOOR_TO_NEXT_HIGHER, tag, 0);
            case 5, 24, 55, 56, 64, 65, 91, 94, 101 -> new LineAction(Kind.FLOOR_TO_CEILING, tag, 0);
            case 53, 87 -> new LineAction(Kind.FLOOR_UP_AND_DOWN, tag, 0);
            case 15, 58, 59, 66, 92, 93 -> new LineAction(Kind.FLOOR_BY, tag, 24);
            case 14, 67 -> new LineAction(Kind.FLOOR_BY, tag, 32);
            case 140 -> new LineAction(Kind.FLOOR_BY, tag, 512);
            case 7, 8 -> new LineAction(Kind.STAIRS, tag, 8);
            case 100, 127 -> new LineAction(Kind.STAIRS, tag, 16);
            case 9 -> new LineAction(Kind.DONUT, tag, 0);
            case 39, 97 -> new LineAction(Kind.TELEPORT, tag, 0);
            case 11, 51, 52, 124 -> new LineAction(Kind.EXIT, 0, 0);
            // The rest of Doom's own are lights, scrolling, crushers, closing doors and the monsters' teleporters.
            default -> new LineAction(number >= 0 && number <= LAST_DOOM_SPECIAL ? Kind.NOTHING : Kind.UNKNOWN, 0, 0);
        };
    }

    private static LineAction zdoom(Special special) {
        int tag = special.arg0() == 0 ? BACK_SECTOR : special.arg0();
        return switch (special.number()) {
            case 11, 12, 13, 14, 202 -> new LineAction(Kind.DOOR, tag, 0);
            case 21, 62, 203, 206 -> new LineAction(Kind.FLOOR_TO_LOWEST, tag, 0);
            case 24, 64, 242 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, 0);
            case 25, 172 -> new LineAction(Kind.FLOOR_TO_NEXT_HIGHER, tag, 0);
            case 22 -> new LineAction(Kind.FLOOR_TO_NEXT_LOWER, tag, 0);
            case 238 -> new LineAction(Kind.FLOOR_TO_CEILING, tag, 0);
            case 60, 207 -> new LineAction(Kind.FLOOR_UP_AND_DOWN, tag, 0);
            case 20 -> new LineAction(Kind.FLOOR_BY, tag, -special.arg2());
            case 23 -> new LineAction(Kind.FLOOR_BY, tag, special.arg2());
            case 35 -> new LineAction(Kind.FLOOR_BY, tag, 8 * special.arg2());
            case 36 -> new LineAction(Kind.FLOOR_BY, tag, -8 * special.arg2());
            case 63 -> new LineAction(Kind.FLOOR_BY, tag, -8 * special.arg3());
            case 65 -> new LineAction(Kind.FLOOR_BY, tag, 8 * special.arg3());
            case 217 -> new LineAction(Kind.STAIRS, tag, special.arg2());
            case 70 -> new LineAction(Kind.TELEPORT, special.arg1(), special.arg0());
            case 71 -> new LineAction(Kind.TELEPORT, special.arg2(), special.arg0());
            case 243, 244 -> new LineAction(Kind.EXIT, 0, 0);
            // Horizons, closing doors, scrolling, lights, line ids, mirrors and glass.
            case 0, 9, 10, 100, 101, 102, 103, 109, 110, 111, 112, 113, 114, 115, 116, 117, 121, 182, 208 ->
                new LineAction(Kind.NOTHING, 0, 0);
            default -> new LineAction(Kind.UNKNOWN, 0, 0);
        };
    }
}

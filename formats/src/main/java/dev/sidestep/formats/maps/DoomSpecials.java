package dev.sidestep.formats.maps;

import static dev.sidestep.formats.maps.LineAction.BACK_SECTOR;

import dev.sidestep.formats.maps.LineAction.Kind;

/** Doom's numbering of line specials, in which a number says all but the tag. Heretic and Strife changed a few. */
final class DoomSpecials {
    private static final int LAST_OF_DOOM = 141;

    private DoomSpecials() {}

    static LineAction of(DoomGame game, int number, int tag) {
        return switch (game) {
            case HERETIC -> heretic(number, tag);
            case STRIFE -> strife(number, tag);
            case DOOM, HEXEN -> doom(number, tag);
        };
    }

    private static LineAction doom(int number, int tag) {
        return switch (number) {
            case 1, 26, 27, 28, 31, 32, 33, 34, 117, 118 -> new LineAction(Kind.DOOR, BACK_SECTOR, 0);
            case 2, 4, 29, 46, 61, 63, 86, 90, 103, 105, 106, 108, 109 -> new LineAction(Kind.DOOR, tag, 0);
            case 111, 112, 114, 115, 99, 133, 134, 135, 136, 137 -> new LineAction(Kind.DOOR, tag, 0);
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
            case 11, 51, 52, 124 -> LineAction.EXIT;
            // The rest of Doom's own are lights, scrolling, crushers, closing doors and the monsters' teleporters.
            default -> number >= 0 && number <= LAST_OF_DOOM ? LineAction.NOTHING : LineAction.UNKNOWN;
        };
    }

    private static LineAction heretic(int number, int tag) {
        return switch (number) {
            case 99 -> LineAction.NOTHING;
            case 100 -> new LineAction(Kind.DOOR, tag, 0);
            case 105 -> LineAction.EXIT;
            case 106, 107 -> new LineAction(Kind.STAIRS, tag, 16);
            default -> doom(number, tag);
        };
    }

    private static LineAction strife(int number, int tag) {
        return switch (number) {
            case 144, 156, 157, 158, 159, 160, 161, 166, 169, 170, 190 -> new LineAction(Kind.DOOR, BACK_SECTOR, 0);
            case 217, 221, 224, 225 -> new LineAction(Kind.DOOR, BACK_SECTOR, 0);
            case 151, 152, 153, 162, 163, 164, 167, 168, 171, 172, 173 -> new LineAction(Kind.DOOR, tag, 0);
            case 176, 191, 192, 207, 223 -> new LineAction(Kind.DOOR, tag, 0);
            case 36, 70, 71, 98 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, 0);
            case 58, 92 -> new LineAction(Kind.FLOOR_BY, tag, 64);
            case 146, 178 -> new LineAction(Kind.STAIRS, tag, -16);
            case 155 -> new LineAction(Kind.FLOOR_TO_NEXT_HIGHER, tag, 0);
            case 214 -> new LineAction(Kind.FLOOR_TO_LOWEST, tag, 0);
            case 185, 195, 231 -> new LineAction(Kind.TELEPORT, tag, 0);
            case 145, 186 -> LineAction.EXIT;
            default -> doom(number, tag);
        };
    }
}

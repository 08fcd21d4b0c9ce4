package dev.sidestep.formats.maps;

import static dev.sidestep.formats.maps.LineAction.BACK_SECTOR;

import dev.sidestep.formats.maps.DoomLevel.Special;
import dev.sidestep.formats.maps.LineAction.Kind;

/** Hexen's numbering of line specials, which take five arguments, with what ZDoom added to it. */
final class HexenSpecials {
    /** In the generic specials, this bit of the last argument means upward. */
    private static final int UP = 8;

    private HexenSpecials() {}

    static LineAction of(Special special) {
        int[] args = special.args();
        int tag = args[0] == 0 ? BACK_SECTOR : args[0];
        int sign = args[3] == 0 ? 1 : -1;
        return switch (special.number()) {
            case 11, 12, 13, 14, 105 -> new LineAction(Kind.DOOR, tag, 0);
            case 30 -> new LineAction(Kind.PILLAR, tag, args[2]);
            case 21, 62, 206, 241 -> new LineAction(Kind.FLOOR_TO_LOWEST, tag, 0);
            case 24, 64, 240, 256 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, 0);
            case 242 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, args[2] - 128);
            case 25, 172, 228 -> new LineAction(Kind.FLOOR_TO_NEXT_HIGHER, tag, 0);
            case 22, 247 -> new LineAction(Kind.FLOOR_TO_NEXT_LOWER, tag, 0);
            case 28, 99, 238, 259 -> new LineAction(Kind.FLOOR_TO_CEILING, tag, 0);
            case 60, 207 -> new LineAction(Kind.FLOOR_UP_AND_DOWN, tag, 0);
            case 20, 95 -> new LineAction(Kind.FLOOR_BY, tag, -args[2]);
            case 23, 239 -> new LineAction(Kind.FLOOR_BY, tag, args[2]);
            case 35, 67, 230 -> new LineAction(Kind.FLOOR_BY, tag, 8 * args[2]);
            case 36, 66 -> new LineAction(Kind.FLOOR_BY, tag, -8 * args[2]);
            case 63 -> new LineAction(Kind.FLOOR_BY, tag, -8 * args[3]);
            case 65 -> new LineAction(Kind.FLOOR_BY, tag, 8 * args[3]);
            case 37 -> new LineAction(Kind.FLOOR_TO, tag, sign * args[2]);
            case 68 -> new LineAction(Kind.FLOOR_TO, tag, 8 * sign * args[2]);
            case 41 -> new LineAction(Kind.CEILING_BY, tag, args[2]);
            case 194, 198 -> new LineAction(Kind.CEILING_BY, tag, 8 * args[2]);
            case 47 -> new LineAction(Kind.CEILING_TO, tag, sign * args[2]);
            case 69 -> new LineAction(Kind.CEILING_TO, tag, 8 * sign * args[2]);
            case 252 -> new LineAction(Kind.CEILING_TO_NEXT_HIGHER, tag, 0);
            case 262, 263 -> new LineAction(Kind.CEILING_TO_HIGHEST, tag, 0);
            case 96 -> new LineAction(Kind.FLOOR_AND_CEILING_BY, tag, args[2]);
            case 245 -> new LineAction(Kind.FLOOR_AND_CEILING_TO_NEXT_HIGHER, tag, 0);
            case 27, 32 -> new LineAction(Kind.MARKED_STAIRS, tag, args[2]);
            case 26, 31 -> new LineAction(Kind.MARKED_STAIRS, tag, -args[2]);
            case 217, 271, 273 -> new LineAction(Kind.STAIRS, tag, args[2]);
            case 270, 272 -> new LineAction(Kind.STAIRS, tag, -args[2]);
            case 250 -> new LineAction(Kind.DONUT, tag, 0);
            case 200 -> genericFloor(tag, args);
            case 201 -> genericCeiling(tag, args);
            case 202 -> genericDoor(tag, args);
            case 203 -> genericLift(tag, args);
            case 204 -> new LineAction(Kind.STAIRS, tag, (args[3] & 1) == 0 ? -args[2] : args[2]);
            case 70, 154 -> new LineAction(Kind.TELEPORT, args[1], args[0]);
            case 71 -> new LineAction(Kind.TELEPORT, args[2], args[0]);
            case 74, 75, 243, 244 -> LineAction.EXIT;
            default -> opensNothing(special.number()) ? LineAction.NOTHING : LineAction.UNKNOWN;
        };
    }

    private static boolean opensNothing(int number) {
        return switch (number) {
            // Doors that swing or slide are drawn elsewhere, so their doorways are open as they stand.
            case 1, 5, 7, 8 -> true;
            // What closes, crushes or stops.
            case 10, 29, 40, 42, 43, 44, 45, 46, 61, 94, 106, 249 -> true;
            // Scrolling and lights.
            case 100, 101, 102, 103, 109, 110, 111, 112, 113, 114, 115, 116, 117 -> true;
            // Horizons, quakes, line ids, sounds, mirrors and glass.
            case 0, 9, 120, 121, 140, 182, 208 -> true;
            default -> false;
        };
    }

    private static LineAction genericFloor(int tag, int[] args) {
        boolean up = (args[4] & UP) != 0;
        return switch (args[3]) {
            case 0 -> new LineAction(Kind.FLOOR_BY, tag, up ? args[2] : -args[2]);
            case 1 -> new LineAction(Kind.FLOOR_TO_HIGHEST, tag, 0);
            case 2 -> new LineAction(Kind.FLOOR_TO_LOWEST, tag, 0);
            case 3 -> new LineAction(up ? Kind.FLOOR_TO_NEXT_HIGHER : Kind.FLOOR_TO_NEXT_LOWER, tag, 0);
            case 4, 5 -> new LineAction(Kind.FLOOR_TO_CEILING, tag, 0);
            default -> LineAction.UNKNOWN;
        };
    }

    private static LineAction genericCeiling(int tag, int[] args) {
        if ((args[4] & UP) == 0) {
            return LineAction.NOTHING;
        }
        return switch (args[3]) {
            case 0 -> new LineAction(Kind.CEILING_BY, tag, args[2]);
            case 1 -> new LineAction(Kind.CEILING_TO_HIGHEST, tag, 0);
            case 2, 3 -> new LineAction(Kind.CEILING_TO_NEXT_HIGHER, tag, 0);
            default -> LineAction.UNKNOWN;
        };
    }

    /** Kinds 0 and 1 open, and 2 opens after it has closed. With 128 added, the tag is only that of a light. */
    private static LineAction genericDoor(int tag, int[] args) {
        return (args[2] & 63) > 2
                ? LineAction.NOTHING
                : new LineAction(Kind.DOOR, (args[2] & 128) == 0 ? tag : BACK_SECTOR, 0);
    }

    private static LineAction genericLift(int tag, int[] args) {
        return switch (args[3]) {
            case 1 -> new LineAction(Kind.FLOOR_TO_LOWEST, tag, 0);
            case 2 -> new LineAction(Kind.FLOOR_TO_NEXT_LOWER, tag, 0);
            case 3 -> LineAction.UNKNOWN;
            case 4 -> new LineAction(Kind.FLOOR_UP_AND_DOWN, tag, 0);
            default -> new LineAction(Kind.FLOOR_BY, tag, 8 * args[4]);
        };
    }
}

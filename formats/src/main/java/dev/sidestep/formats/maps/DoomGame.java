package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Sector;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The games of Doom's engine. They store levels alike, but each numbers its things in its own way. */
enum DoomGame {
    DOOM(56),
    HERETIC(56),
    HEXEN(64),
    STRIFE(56);

    private static final Pattern HERETIC_FLOOR =
            Pattern.compile("(?i)FLOOR\\d\\d|FLAT5\\d\\d|FLT[A-Z]{4}\\d|FLATHUH\\d");
    private static final Pattern HEXEN_FLOOR = Pattern.compile("(?i)[FX]_\\d{3}");

    final double playerHeight;

    DoomGame(double playerHeight) {
        this.playerHeight = playerHeight;
    }

    /** The one that a UDMF namespace is reserved for; null for a port's own, which serves any game. */
    static @Nullable DoomGame ofNamespace(String namespace) {
        for (DoomGame game : values()) {
            if (game.name().equals(namespace.toUpperCase(Locale.ROOT))) {
                return game;
            }
        }
        return null;
    }

    /** A level that does not name its game shows it in its floors, as each game names its textures in its own way. */
    static DoomGame ofFloors(List<Sector> sectors) {
        return mostly(HERETIC_FLOOR, sectors) ? HERETIC : mostly(HEXEN_FLOOR, sectors) ? HEXEN : DOOM;
    }

    private static boolean mostly(Pattern floor, List<Sector> sectors) {
        return 2
                        * sectors.stream()
                                .filter(sector ->
                                        floor.matcher(sector.floorTexture()).matches())
                                .count()
                > sectors.size();
    }

    /** Half the side of the square that a thing of this type blocks; 0 for items, monsters and markers. */
    int halfWidth(int type) {
        return switch (this) {
            case DOOM -> doomHalfWidth(type);
            case HERETIC -> hereticHalfWidth(type);
            case HEXEN -> hexenHalfWidth(type);
            case STRIFE -> strifeHalfWidth(type);
        };
    }

    /** How far a thing hangs from the ceiling, if a player can pass under it; else 0. In Doom none can be passed under. */
    int drop(int type) {
        return switch (this) {
            case DOOM -> 0;
            case HERETIC -> hereticDrop(type);
            case HEXEN -> hexenDrop(type);
            case STRIFE -> strifeDrop(type);
        };
    }

    private static int doomHalfWidth(int type) {
        return switch (type) {
            case 54 -> 32;
            case 2035 -> 10;
            case 35, 36, 37, 55, 56, 57, 70, 85, 86, 88, 2028, 5050 -> 16;
            default -> (type >= 25 && type <= 33) || (type >= 41 && type <= 53) || (type >= 73 && type <= 78) ? 16 : 0;
        };
    }

    private static int hereticHalfWidth(int type) {
        return switch (type) {
            case 37, 39, 51 -> 8;
            case 27, 38, 40, 44, 87 -> 12;
            case 47 -> 14;
            case 29, 76, 94, 95, 96, 2035 -> 16;
            default -> 0;
        };
    }

    private static int hexenHalfWidth(int type) {
        return switch (type) {
            case 91, 92, 95, 96 -> 4;
            case 90, 94, 8060 -> 5;
            case 50, 56, 71, 8061, 8104 -> 6;
            case 48, 49, 51, 52, 57, 60, 68, 69, 77, 89, 93, 8101, 8103 -> 8;
            case 5, 24, 26, 27, 61, 63, 64, 65, 66, 67, 109, 116, 117, 9011, 9012 -> 10;
            case 108, 8068 -> 11;
            case 28, 29, 103, 8067, 8069, 8070 -> 12;
            case 72, 73, 74, 76 -> 14;
            case 25, 78, 79, 98, 110, 8062, 8100 -> 15;
            case 8064, 8102 -> 16;
            case 97 -> 17;
            case 15, 88, 99, 104, 105, 106, 8042, 8043, 10091 -> 20;
            case 80, 87 -> 22;
            case 8065 -> 56;
            default -> type >= 8044 && type <= 8052 ? 14 : 0;
        };
    }

    private static int strifeHalfWidth(int type) {
        return switch (type) {
            case 43, 46 -> 3;
            case 111 -> 4;
            case 189 -> 6;
            case 197 -> 8;
            case 47, 50, 82, 94, 106, 208 -> 10;
            case 196 -> 11;
            case 165, 188, 228 -> 12;
            case 33, 51, 60, 202, 203 -> 15;
            case 35, 54, 55, 56, 69, 70, 98, 105, 113, 159, 160, 161, 162, 163, 194 -> 16;
            case 209, 210, 211, 213, 214, 221, 222, 223, 224, 229, 2028 -> 16;
            case 220 -> 17;
            case 44, 45, 48, 62, 63, 92, 110, 117 -> 20;
            case 57, 68, 227 -> 24;
            case 198 -> 25;
            case 182 -> 26;
            case 225 -> 32;
            case 26 -> 84;
            default -> 0;
        };
    }

    private static int hereticDrop(int type) {
        return switch (type) {
            case 39 -> 36;
            case 40 -> 68;
            case 51 -> 104;
            default -> 0;
        };
    }

    private static int hexenDrop(int type) {
        return switch (type) {
            case 92 -> 8;
            case 91 -> 32;
            case 57 -> 40;
            case 56, 90 -> 50;
            case 52, 89 -> 66;
            case 8103 -> 72;
            case 71 -> 75;
            case 108 -> 95;
            case 109 -> 100;
            case 8065 -> 120;
            default -> 0;
        };
    }

    private static int strifeDrop(int type) {
        return switch (type) {
            case 117 -> 16;
            case 161 -> 40;
            case 98 -> 54;
            case 223 -> 72;
            case 159 -> 128;
            default -> 0;
        };
    }
}

package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One level's lines, sectors and things, whichever layout they were stored in. Lines are added last. */
final class DoomLevel {
    static final int NONE = -1;

    /** The front is on the right when walking from a to b. */
    record Line(double ax, double ay, double bx, double by, int front, int back, boolean blocking, Special special) {
        double length() {
            return Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
        }

        /** The x of the point at a share of the length, and a distance in front of the line. */
        double x(double share, double inFront) {
            return ax + share * (bx - ax) + inFront * (by - ay) / length();
        }

        double y(double share, double inFront) {
            return ay + share * (by - ay) - inFront * (bx - ax) / length();
        }
    }

    /** The ways in which a player can set off a special. */
    enum Trigger {
        CROSS,
        /** Using, pushing or shooting the line from its front. */
        SWITCH,
        /** From its back, or by a missile that crosses it. These move sectors, but teleport no player. */
        INDIRECT
    }

    /** In Doom's numbering, where the number implies the trigger, the first argument is the tag. */
    record Special(int number, int[] args, Set<Trigger> triggers) {
        /** The only teleporters of that numbering are walked over, and for the others the trigger does not matter. */
        static Special ofDoom(int number, int tag) {
            return new Special(number, new int[] {tag}, Set.of(Trigger.CROSS));
        }
    }

    record Sector(double floor, double ceiling, String floorTexture, int special, List<Integer> tags) {}

    /** The kinds of game in which a thing appears, at one skill or more. */
    enum Presence {
        NEVER,
        MULTIPLAYER,
        SINGLE_PLAYER;

        static Presence of(boolean atAnySkill, boolean single, boolean multiplayer) {
            return !atAnySkill ? NEVER : single ? SINGLE_PLAYER : multiplayer ? MULTIPLAYER : NEVER;
        }
    }

    /** @param entrance for a player's start, which way into the level it serves; a new game comes in by 0 */
    record Thing(double x, double y, int type, int id, int entrance, Presence presence) {}

    final List<double[]> vertices = new ArrayList<>();
    final List<Sector> sectors = new ArrayList<>();
    final List<Integer> sideSectors = new ArrayList<>();
    final List<Thing> things = new ArrayList<>();
    final List<Line> lines = new ArrayList<>();
    DoomGame game = DoomGame.DOOM;
    boolean hexenSpecials;

    private final Path file;
    private final String name;
    private int linesRead;

    DoomLevel(Path file, String name) {
        this.file = file;
        this.name = name;
    }

    void addLine(int from, int to, int frontSide, int backSide, boolean blocking, Special special) {
        String line = "linedef " + linesRead++;
        double[] a = vertices.get(index(line, "vertex", from, vertices.size()));
        double[] b = vertices.get(index(line, "vertex", to, vertices.size()));
        int front = sector(line, frontSide);
        int back = sector(line, backSide);
        if (a[0] != b[0] || a[1] != b[1]) {
            lines.add(new Line(a[0], a[1], b[0], b[1], front, back, blocking, special));
        }
    }

    LineAction action(Line line) {
        Special special = line.special();
        LineAction action =
                hexenSpecials ? HexenSpecials.of(special) : DoomSpecials.of(game, special.number(), special.args()[0]);
        // Some that are unknown, such as slopes and 3D floors, need no trigger.
        return special.triggers().isEmpty() && action.kind() != LineAction.Kind.UNKNOWN ? LineAction.NOTHING : action;
    }

    /** The sector on the near side of the first line that lies to the east of the point. */
    int sectorAt(double x, double y) {
        int sector = NONE;
        double nearest = Double.POSITIVE_INFINITY;
        // Just off the whole numbers, on which corners and things lie.
        double level = y + 1.0 / 1024;
        for (Line line : lines) {
            if ((line.ay() > level) != (line.by() > level)) {
                double east = line.ax() + (level - line.ay()) * (line.bx() - line.ax()) / (line.by() - line.ay()) - x;
                if (east >= 0 && east < nearest) {
                    nearest = east;
                    sector = line.by() < line.ay() ? line.front() : line.back();
                }
            }
        }
        return sector;
    }

    void requireWithinLimit(long count, String what) {
        // Each line has two sides and two ends.
        long limit =
                what.startsWith("side") || what.startsWith("vert") ? 2L * Limits.WALL_SEGMENTS : Limits.WALL_SEGMENTS;
        if (count > limit) {
            throw error("has more than " + limit + " " + what + " entries, which is the limit");
        }
    }

    BadInputException error(String cause) {
        return BadInputException.in(file, name + ": " + cause);
    }

    String warning(String cause) {
        return file + ": " + name + ": " + cause;
    }

    private int sector(String line, int side) {
        if (side == NONE) {
            return NONE;
        }
        int sector = sideSectors.get(index(line, "sidedef", side, sideSectors.size()));
        return index("sidedef " + side, "sector", sector, sectors.size());
    }

    private int index(String owner, String kind, int index, int count) {
        if (index < 0 || index >= count) {
            throw error(owner + " names " + kind + " " + index + ", which is out of range: the level has " + count);
        }
        return index;
    }
}

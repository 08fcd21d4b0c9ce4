package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Sector;
import dev.sidestep.formats.maps.DoomLevel.Special;
import dev.sidestep.formats.maps.DoomLevel.Thing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Reads a level in Doom's binary layout, or in Hexen's, which a BEHAVIOR lump announces. */
final class BinaryLevelReader {
    private static final int NO_SIDE = 0xffff;
    private static final int BLOCKING = 0x1;
    private static final int HEXEN_BLOCKING = 0x1 | 0x4000 | 0x8000;
    private static final int MULTIPLAYER_ONLY = 0x10;
    private static final int HEXEN_SINGLE_PLAYER = 0x100;
    private static final int HEXEN_MULTIPLAYER = 0x200 | 0x400;

    private final Map<String, ByteBuffer> lumps;
    private final DoomLevel level;

    BinaryLevelReader(Map<String, ByteBuffer> lumps, DoomLevel level) {
        this.lumps = lumps;
        this.level = level;
    }

    void read() {
        boolean hexen = lumps.containsKey("BEHAVIOR");
        level.zdoomSpecials = hexen;
        each("VERTEXES", 4, v -> level.vertices.add(new double[] {v.getShort(0), v.getShort(2)}));
        each(
                "SECTORS",
                26,
                s -> level.sectors.add(new Sector(s.getShort(0), s.getShort(2), Wad.name(s, 4, 8), s.getChar(24))));
        each("SIDEDEFS", 30, side -> level.sideSectors.add((int) side.getChar(28)));
        each("THINGS", hexen ? 20 : 10, thing -> level.things.add(hexen ? hexenThing(thing) : doomThing(thing)));
        each("LINEDEFS", hexen ? 16 : 14, hexen ? this::addHexenLine : this::addDoomLine);
    }

    private static Thing doomThing(ByteBuffer thing) {
        boolean multiplayerOnly = (thing.getChar(8) & MULTIPLAYER_ONLY) != 0;
        return new Thing(thing.getShort(0), thing.getShort(2), thing.getChar(6), 0, multiplayerOnly);
    }

    private static Thing hexenThing(ByteBuffer thing) {
        int flags = thing.getChar(12);
        boolean multiplayerOnly =
                (flags & HEXEN_SINGLE_PLAYER) == 0 && (flags & (HEXEN_MULTIPLAYER | MULTIPLAYER_ONLY)) != 0;
        return new Thing(thing.getShort(2), thing.getShort(4), thing.getChar(10), thing.getChar(0), multiplayerOnly);
    }

    private void addDoomLine(ByteBuffer line) {
        Special special = new Special(line.getChar(6), line.getChar(8), 0, 0, 0);
        boolean blocking = (line.getChar(4) & BLOCKING) != 0;
        level.addLine(line.getChar(0), line.getChar(2), side(line, 10), side(line, 12), blocking, special);
    }

    private void addHexenLine(ByteBuffer line) {
        Special special = new Special(
                line.get(6) & 0xff, line.get(7) & 0xff, line.get(8) & 0xff, line.get(9) & 0xff, line.get(10) & 0xff);
        boolean blocking = (line.getChar(4) & HEXEN_BLOCKING) != 0;
        level.addLine(line.getChar(0), line.getChar(2), side(line, 12), side(line, 14), blocking, special);
    }

    private static int side(ByteBuffer line, int at) {
        return line.getChar(at) == NO_SIDE ? DoomLevel.NONE : line.getChar(at);
    }

    private void each(String name, int size, Consumer<ByteBuffer> reader) {
        ByteBuffer lump = lumps.get(name);
        if (lump == null) {
            throw level.error("has no " + name + " lump");
        }
        if (lump.limit() % size != 0) {
            throw level.error(name + " is truncated: its " + lump.limit() + " bytes are not whole entries of " + size);
        }
        level.requireWithinLimit(lump.limit() / size, name.toLowerCase(Locale.ROOT));
        for (int at = 0; at < lump.limit(); at += size) {
            reader.accept(lump.slice(at, size).order(ByteOrder.LITTLE_ENDIAN));
        }
    }
}

package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Presence;
import dev.sidestep.formats.maps.DoomLevel.Sector;
import dev.sidestep.formats.maps.DoomLevel.Special;
import dev.sidestep.formats.maps.DoomLevel.Thing;
import dev.sidestep.formats.maps.DoomLevel.Trigger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reads a level in Doom's binary layout, or in Hexen's, which a BEHAVIOR lump announces. */
final class BinaryLevelReader {
    private static final int NO_SIDE = 0xffff;
    private static final int BLOCKING = 0x1;
    private static final int HEXEN_BLOCKING = 0x1 | 0x4000 | 0x8000;
    private static final int SKILLS = 0x7;
    private static final int MULTIPLAYER_ONLY = 0x10;
    private static final int HEXEN_SINGLE_PLAYER = 0x100;
    private static final int HEXEN_MULTIPLAYER = 0x200 | 0x400;

    /** By bits 10 to 12 of a line's flags: crossed, used, crossed by a monster, shot, pushed, crossed by a missile, and two mixtures. */
    private static final List<Set<Trigger>> HEXEN_TRIGGERS = List.of(
            Set.of(Trigger.CROSS),
            Set.of(Trigger.SWITCH),
            Set.of(),
            Set.of(Trigger.SWITCH),
            Set.of(Trigger.SWITCH),
            Set.of(Trigger.INDIRECT),
            Set.of(Trigger.SWITCH),
            Set.of(Trigger.SWITCH));

    private final Map<String, ByteBuffer> lumps;
    private final DoomLevel level;

    BinaryLevelReader(Map<String, ByteBuffer> lumps, DoomLevel level) {
        this.lumps = lumps;
        this.level = level;
    }

    void read() {
        boolean hexen = lumps.containsKey("BEHAVIOR");
        level.hexenSpecials = hexen;
        each("VERTEXES", 4, v -> level.vertices.add(new double[] {v.getShort(0), v.getShort(2)}));
        each(
                "SECTORS",
                26,
                s -> level.sectors.add(new Sector(
                        s.getShort(0), s.getShort(2), Wad.name(s, 4, 8), s.getChar(22), List.of((int) s.getChar(24)))));
        level.game = DoomGame.ofFloors(level.sectors);
        each("SIDEDEFS", 30, side -> level.sideSectors.add((int) side.getChar(28)));
        each("THINGS", hexen ? 20 : 10, thing -> level.things.add(hexen ? hexenThing(thing) : doomThing(thing)));
        each("LINEDEFS", hexen ? 16 : 14, hexen ? this::addHexenLine : this::addDoomLine);
    }

    private static Thing doomThing(ByteBuffer thing) {
        int flags = thing.getChar(8);
        Presence presence = Presence.of((flags & SKILLS) != 0, (flags & MULTIPLAYER_ONLY) == 0, true);
        return new Thing(thing.getShort(0), thing.getShort(2), thing.getChar(6), 0, 0, presence);
    }

    private static Thing hexenThing(ByteBuffer thing) {
        int flags = thing.getChar(12);
        Presence presence = Presence.of(
                (flags & SKILLS) != 0, (flags & HEXEN_SINGLE_PLAYER) != 0, (flags & HEXEN_MULTIPLAYER) != 0);
        return new Thing(
                thing.getShort(2),
                thing.getShort(4),
                thing.getChar(10),
                thing.getChar(0),
                thing.get(15) & 0xff,
                presence);
    }

    private void addDoomLine(ByteBuffer line) {
        Special special = Special.ofDoom(line.getChar(6), line.getChar(8));
        boolean blocking = (line.getChar(4) & BLOCKING) != 0;
        level.addLine(line.getChar(0), line.getChar(2), side(line, 10), side(line, 12), blocking, special);
    }

    private void addHexenLine(ByteBuffer line) {
        int[] args = IntStream.range(7, 12).map(at -> line.get(at) & 0xff).toArray();
        Special special = new Special(line.get(6) & 0xff, args, HEXEN_TRIGGERS.get((line.getChar(4) >> 10) & 7));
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

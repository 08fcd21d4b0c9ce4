package dev.sidestep.formats.maps;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** A Doom level that is a row of sectors from west to east, 128 units high, to be written in any of the three layouts. */
final class LevelDraft {
    enum Layout {
        DOOM,
        HEXEN,
        UDMF
    }

    /** By their names in UDMF, in the order of their numbers in Hexen's layout. */
    enum Trigger {
        PLAYERCROSS,
        PLAYERUSE,
        MONSTERCROSS
    }

    /** Each line has its own two vertices, and each side is numbered as its sector is. */
    static final class Line {
        final int[] ends;
        final int front;
        final int back;
        boolean blocking;
        int doomSpecial;
        int zdoomSpecial;
        int tag;
        Trigger trigger = Trigger.PLAYERCROSS;

        /** The arguments after the first. */
        String later = "0";

        Line(int front, int back, int... ends) {
            this.ends = ends;
            this.front = front;
            this.back = back;
        }

        void special(int doom, int zdoom, int sectorTag) {
            doomSpecial = doom;
            zdoomSpecial = zdoom;
            tag = sectorTag;
        }

        /** ZDoom's teleporter has its tag second. */
        int argument(int number) {
            String[] all = (zdoomSpecial == 70 ? "0 " + tag : tag + " " + later).split(" ");
            return number < all.length ? Integer.parseInt(all[number]) : 0;
        }
    }

    private record Sector(int number, int floor, int ceiling) {}

    private record Thing(int x, int y, int type, boolean multiplayerOnly, int entrance) {}

    String namespace = "zdoom";
    String floorTexture = "";
    int skills = 7;
    UnaryOperator<String> edit = text -> text;
    final Map<Integer, Integer> sectorSpecials = new HashMap<>();

    private final List<Sector> sectors = new ArrayList<>();
    private final List<Thing> things = new ArrayList<>();
    private final List<Line> walls = new ArrayList<>();
    private final List<Line> borders = new ArrayList<>();
    private int east;

    /** Adds a sector at the east end. Its tag is its number plus one. */
    LevelDraft sector(int width, int floor, int ceiling) {
        int number = sectors.size();
        sectors.add(new Sector(number, floor, ceiling));
        walls.add(new Line(number, -1, east, 128, east + width, 128));
        walls.add(new Line(number, -1, east + width, 0, east, 0));
        borders.add(number == 0 ? new Line(0, -1, 0, 0, 0, 128) : new Line(number - 1, number, east, 128, east, 0));
        east += width;
        return this;
    }

    /** The line at the west end of a sector; its front looks west, but for the first. */
    Line before(int sector) {
        return borders.get(sector);
    }

    LevelDraft thing(int x, int y, int type, boolean multiplayerOnly) {
        things.add(new Thing(x, y, type, multiplayerOnly, 0));
        return this;
    }

    LevelDraft start(int x, int entrance) {
        things.add(new Thing(x, 64, 1, false, entrance));
        return this;
    }

    /** The level's lumps after its marker, to be damaged or given to {@link #wad}. */
    Map<String, byte[]> lumps(Layout layout) {
        List<Line> lines = new ArrayList<>(walls);
        lines.addAll(borders);
        lines.add(new Line(sectors.size() - 1, -1, east, 128, east, 0));
        Map<String, byte[]> lumps = new LinkedHashMap<>();
        if (layout == Layout.UDMF) {
            lumps.put("TEXTMAP", edit.apply(text(lines)).getBytes(US_ASCII));
            lumps.put("ENDMAP", new byte[0]);
            return lumps;
        }
        boolean hexen = layout == Layout.HEXEN;
        lumps.put("THINGS", pack(things, hexen ? 20 : 10, (thing, out) -> {
            int flags = skills | (thing.multiplayerOnly ? (hexen ? 0x600 : 0x10) : (hexen ? 0x700 : 0));
            shorts(
                    out,
                    hexen
                            ? new int[] {0, thing.x, thing.y, 0, 0, thing.type, flags, thing.entrance << 8}
                            : new int[] {thing.x, thing.y, 0, thing.type, flags});
        }));
        lumps.put("LINEDEFS", pack(lines, hexen ? 16 : 14, (line, out) -> {
            shorts(
                    out,
                    2 * lines.indexOf(line),
                    2 * lines.indexOf(line) + 1,
                    (line.blocking ? 1 : 0) | (hexen ? line.trigger.ordinal() << 10 : 0));
            shorts(
                    out,
                    hexen
                            ? new int[] {
                                line.zdoomSpecial | line.argument(0) << 8,
                                line.argument(1) | line.argument(2) << 8,
                                line.argument(3) | line.argument(4) << 8
                            }
                            : new int[] {line.doomSpecial, line.tag});
            shorts(out, line.front, line.back);
        }));
        lumps.put("SIDEDEFS", pack(sectors, 30, (sector, out) -> out.putShort(28, (short) sector.number)));
        lumps.put("VERTEXES", pack(lines, 8, (line, out) -> shorts(out, line.ends)));
        lumps.put("SECTORS", pack(sectors, 26, (sector, out) -> {
            shorts(out, sector.floor, sector.ceiling);
            out.put(floorTexture.getBytes(US_ASCII));
            out.putShort(22, sectorSpecials.getOrDefault(sector.number, 0).shortValue());
            out.putShort(24, (short) (sector.number + 1));
        }));
        if (hexen) {
            lumps.put("BEHAVIOR", new byte[0]);
        }
        return lumps;
    }

    /** A WAD of these levels, named MAP01, MAP02 and so on. */
    static byte[] wad(List<Map<String, byte[]>> levels) {
        ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer directory = ByteBuffer.allocate(1 << 10).order(ByteOrder.LITTLE_ENDIAN);
        data.put("PWAD".getBytes(US_ASCII)).position(12);
        BiConsumer<String, byte[]> add = (name, bytes) -> {
            directory.putInt(data.position()).putInt(bytes.length).put(Arrays.copyOf(name.getBytes(US_ASCII), 8));
            data.put(bytes);
        };
        for (int level = 0; level < levels.size(); level++) {
            add.accept("MAP0" + (level + 1), new byte[0]);
            levels.get(level).forEach(add);
        }
        data.putInt(4, directory.position() / 16).putInt(8, data.position()).put(directory.flip());
        return Arrays.copyOf(data.array(), data.position());
    }

    private String text(List<Line> lines) {
        StringBuilder text = new StringBuilder("// A comment\nnamespace = \"" + namespace + "\"; /* and another */\n");
        for (Thing thing : things) {
            text.append("thing { x = %s.0; y = %s; type = %s; single = %s; coop = true; skill4 = %s; arg0 = %s; }\n"
                    .formatted(thing.x, thing.y, thing.type, !thing.multiplayerOnly, skills != 0, thing.entrance));
        }
        for (Line line : lines) {
            int first = 2 * lines.indexOf(line);
            text.append("vertex { x = %s; y = %s; } vertex { x = %s; y = %s; }\n"
                            .formatted(line.ends[0], line.ends[1], line.ends[2], line.ends[3]))
                    .append("linedef { v1 = %s; v2 = %s; sidefront = %s; ".formatted(first, first + 1, line.front))
                    .append(line.back < 0 ? "" : "sideback = " + line.back + "; ")
                    .append("blocking = %s; special = %s; %s = true; "
                            .formatted(line.blocking, line.zdoomSpecial, line.trigger));
            for (int number = 0; number < 5; number++) {
                text.append("arg%s = %s; ".formatted(number, line.argument(number)));
            }
            text.append("}\n");
        }
        for (Sector sector : sectors) {
            text.append("sidedef { sector = %s; }\nsector { texturefloor = \"%s\"; "
                            .formatted(sector.number, floorTexture))
                    .append(sector.floor == 0 ? "" : "heightfloor = " + sector.floor + "; ")
                    .append("heightceiling = %s; id = %s; }\n".formatted(sector.ceiling, sector.number + 1));
        }
        return text.toString();
    }

    private static <T> byte[] pack(List<T> items, int size, BiConsumer<T, ByteBuffer> writer) {
        ByteBuffer all = ByteBuffer.allocate(items.size() * size);
        for (int i = 0; i < items.size(); i++) {
            writer.accept(items.get(i), all.slice(i * size, size).order(ByteOrder.LITTLE_ENDIAN));
        }
        return all.array();
    }

    private static void shorts(ByteBuffer out, int... values) {
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
    }
}

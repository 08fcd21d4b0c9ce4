package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Sector;
import dev.sidestep.formats.maps.DoomLevel.Special;
import dev.sidestep.formats.maps.DoomLevel.Thing;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a level in the Universal Doom Map Format. Unknown blocks and keys are skipped, as that format asks. */
final class UdmfReader {
    private record Linedef(int from, int to, int front, int back, boolean blocking, int id, Special special) {}

    private final UdmfTokens tokens;
    private final DoomLevel level;
    private final Map<String, String> block = new HashMap<>();
    private final List<Linedef> linedefs = new ArrayList<>();
    private String kind = "";

    UdmfReader(ByteBuffer text, DoomLevel level) {
        this.tokens = new UdmfTokens(text, level);
        this.level = level;
    }

    void read() {
        level.zdoomSpecials = true;
        while (tokens.hasNext()) {
            kind = name();
            if (tokens.accept('{')) {
                block.clear();
                while (!tokens.accept('}')) {
                    block.put(name(), value());
                }
                addBlock();
            } else {
                String value = value();
                if (kind.equals("namespace")) {
                    level.zdoomSpecials = !value.equalsIgnoreCase("Doom") && !value.equalsIgnoreCase("ZDoomTranslated");
                }
            }
        }
        for (Linedef line : linedefs) {
            Special special = line.special();
            if (!level.zdoomSpecials && special.arg0() == 0) {
                special = new Special(special.number(), line.id(), 0, 0, 0);
            }
            level.addLine(line.from(), line.to(), line.front(), line.back(), line.blocking(), special);
        }
    }

    private String name() {
        return tokens.word().toLowerCase(Locale.ROOT);
    }

    private String value() {
        tokens.expect('=');
        String value = tokens.word();
        tokens.expect(';');
        return value;
    }

    private void addBlock() {
        switch (kind) {
            case "vertex" -> add(level.vertices, new double[] {number("x"), number("y")});
            case "sidedef" -> add(level.sideSectors, whole("sector"));
            case "sector" -> add(level.sectors, sector());
            case "thing" -> add(level.things, thing());
            case "linedef" -> add(linedefs, linedef());
            default -> {}
        }
    }

    private <T> void add(List<T> list, T item) {
        list.add(item);
        level.requireWithinLimit(list.size(), kind);
    }

    private Sector sector() {
        double floor = block.containsKey("heightfloor") ? number("heightfloor") : 0;
        double ceiling = block.containsKey("heightceiling") ? number("heightceiling") : 0;
        return new Sector(floor, ceiling, block.getOrDefault("texturefloor", ""), whole("id", 0));
    }

    private Thing thing() {
        boolean multiplayerOnly = !flag("single") && (flag("coop") || flag("dm"));
        return new Thing(number("x"), number("y"), whole("type"), whole("id", 0), multiplayerOnly);
    }

    private Linedef linedef() {
        boolean blocking = flag("blocking") || flag("blockplayers") || flag("blockeverything");
        Special special = new Special(
                whole("special", 0), whole("arg0", 0), whole("arg1", 0), whole("arg2", 0), whole("arg3", 0));
        int back = whole("sideback", DoomLevel.NONE);
        return new Linedef(whole("v1"), whole("v2"), whole("sidefront"), back, blocking, whole("id", 0), special);
    }

    private boolean flag(String key) {
        return "true".equalsIgnoreCase(block.get(key));
    }

    private int whole(String key, int fallback) {
        return block.containsKey(key) ? whole(key) : fallback;
    }

    private int whole(String key) {
        double value = number(key);
        if (value != (int) value) {
            throw tokens.error(
                    "this " + kind + "'s " + key + " is " + block.get(key) + "; it must be a 32-bit whole number");
        }
        return (int) value;
    }

    private double number(String key) {
        String text = block.get(key);
        if (text == null) {
            throw tokens.error("this " + kind + " has no " + key);
        }
        double value;
        try {
            value = text.startsWith("0x") ? (double) Long.decode(text) : Double.parseDouble(text);
        } catch (NumberFormatException notANumber) {
            value = Double.NaN;
        }
        if (!(Math.abs(value) <= Integer.MAX_VALUE)) {
            throw tokens.error(
                    "this " + kind + "'s " + key + " is \"" + text + "\"; it must be a number within 32 bits");
        }
        return value;
    }
}

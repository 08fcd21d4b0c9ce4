package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Presence;
import dev.sidestep.formats.maps.DoomLevel.Sector;
import dev.sidestep.formats.maps.DoomLevel.Special;
import dev.sidestep.formats.maps.DoomLevel.Thing;
import dev.sidestep.formats.maps.DoomLevel.Trigger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a level in the Universal Doom Map Format. Unknown blocks and keys are skipped, as that format asks. */
final class UdmfReader {
    private record Linedef(int from, int to, int front, int back, boolean blocking, int id, Special special) {}

    private static final Pattern MORE_IDS = Pattern.compile("(?<!\\S)\\d{1,9}(?!\\S)");
    private static final Pattern HEX_OR_OCTAL = Pattern.compile("[+-]?0([xX]\\p{XDigit}++|[0-7]++)");
    private static final int MOST_SKILLS = 16;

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
        String namespace = "";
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
                    namespace = value;
                }
            }
        }
        DoomGame named = DoomGame.ofNamespace(namespace);
        level.game = named != null ? named : DoomGame.ofFloors(level.sectors);
        level.hexenSpecials = named != null ? named == DoomGame.HEXEN : !namespace.equalsIgnoreCase("ZDoomTranslated");
        for (Linedef line : linedefs) {
            Special special = line.special();
            if (!level.hexenSpecials) {
                special = Special.ofDoom(special.number(), special.args()[0] == 0 ? line.id() : special.args()[0]);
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
        List<Integer> tags = new ArrayList<>(List.of(whole("id", 0)));
        MORE_IDS.matcher(block.getOrDefault("moreids", ""))
                .results()
                .forEach(id -> tags.add(Integer.valueOf(id.group())));
        return new Sector(floor, ceiling, block.getOrDefault("texturefloor", ""), whole("special", 0), tags);
    }

    private Thing thing() {
        boolean atAnySkill = IntStream.rangeClosed(1, MOST_SKILLS).anyMatch(skill -> flag("skill" + skill));
        Presence presence = Presence.of(atAnySkill, flag("single"), flag("coop", "dm"));
        return new Thing(number("x"), number("y"), whole("type"), whole("id", 0), whole("arg0", 0), presence);
    }

    private Linedef linedef() {
        // A railing can only be jumped over.
        boolean blocking = flag("blocking", "blockplayers", "blockeverything", "jumpover");
        int[] args = IntStream.range(0, 5).map(arg -> whole("arg" + arg, 0)).toArray();
        Special special = new Special(whole("special", 0), args, triggers());
        int back = whole("sideback", DoomLevel.NONE);
        return new Linedef(whole("v1"), whole("v2"), whole("sidefront"), back, blocking, whole("id", 0), special);
    }

    private Set<Trigger> triggers() {
        Set<Trigger> triggers = EnumSet.noneOf(Trigger.class);
        if (flag("playercross", "anycross")) {
            triggers.add(Trigger.CROSS);
        }
        if (flag("playeruse", "playerpush", "impact", "damagespecial", "deathspecial")) {
            triggers.add(Trigger.SWITCH);
        }
        if (flag("playeruseback", "missilecross")) {
            triggers.add(Trigger.INDIRECT);
        }
        return triggers;
    }

    /** Whether any of these is true. */
    private boolean flag(String... keys) {
        return Arrays.stream(keys).anyMatch(key -> "true".equalsIgnoreCase(block.get(key)));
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
            value = HEX_OR_OCTAL.matcher(text).matches() ? (double) Long.decode(text) : Double.parseDouble(text);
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

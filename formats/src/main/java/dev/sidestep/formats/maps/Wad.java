package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The directory of a Doom WAD file: named lumps of bytes, some of which make up levels. */
final class Wad {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;
    private static final int MAX_LUMPS = 1_000_000;
    private static final Set<String> LEVEL_LUMPS = Set.of(
            "THINGS",
            "LINEDEFS",
            "SIDEDEFS",
            "VERTEXES",
            "SEGS",
            "SSECTORS",
            "NODES",
            "SECTORS",
            "REJECT",
            "BLOCKMAP",
            "BEHAVIOR",
            "SCRIPTS",
            "TEXTMAP");

    private record Lump(String name, int offset, int size) {}

    private final byte[] bytes;
    private final List<Lump> lumps = new ArrayList<>();

    private Wad(byte[] bytes) {
        this.bytes = bytes;
    }

    static Wad read(Path file) {
        Wad wad = new Wad(InputFiles.bytes(file));
        ByteBuffer data = ByteBuffer.wrap(wad.bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (data.limit() < HEADER_BYTES) {
            throw BadInputException.in(
                    file, "is truncated: it has " + data.limit() + " bytes, less than a WAD's header");
        }
        if (!Set.of("IWAD", "PWAD").contains(name(data, 0, 4))) {
            throw BadInputException.in(file, "is not a WAD: it does not begin with IWAD or PWAD");
        }
        long count = Integer.toUnsignedLong(data.getInt(4));
        long directory = Integer.toUnsignedLong(data.getInt(8));
        requireWithin(file, "its directory of " + count + " lumps", directory + count * ENTRY_BYTES, data);
        if (count > MAX_LUMPS) {
            throw BadInputException.in(file, "has " + count + " lumps; the limit is " + MAX_LUMPS);
        }
        for (int i = 0; i < count; i++) {
            int entry = (int) directory + i * ENTRY_BYTES;
            String name = name(data, entry + 8, 8);
            long size = Integer.toUnsignedLong(data.getInt(entry + 4));
            // Markers have no bytes, and editors leave any offset in them.
            long offset = size == 0 ? 0 : Integer.toUnsignedLong(data.getInt(entry));
            requireWithin(file, "lump " + name, offset + size, data);
            wad.lumps.add(new Lump(name, (int) offset, (int) size));
        }
        return wad;
    }

    private static void requireWithin(Path file, String what, long end, ByteBuffer data) {
        if (end > data.limit()) {
            throw BadInputException.in(
                    file, "is truncated: " + what + " ends at byte " + end + ", and the file at " + data.limit());
        }
    }

    /** A name of up to {@code length} letters, padded with zeros. */
    static String name(ByteBuffer data, int at, int length) {
        byte[] letters = new byte[length];
        data.get(at, letters);
        int end = 0;
        while (end < length && letters[end] != 0) {
            letters[end] = letters[end] < ' ' ? (byte) '?' : letters[end];
            end++;
        }
        return new String(letters, 0, end, StandardCharsets.US_ASCII).toUpperCase(Locale.ROOT);
    }

    List<String> levelNames() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < lumps.size(); i++) {
            if (startsLevel(i)) {
                names.add(lumps.get(i).name());
            }
        }
        return names;
    }

    /** The lumps of the first level with this name, by their own names. */
    Map<String, ByteBuffer> level(String name) {
        int marker = 0;
        while (!(startsLevel(marker) && lumps.get(marker).name().equals(name))) {
            marker++;
        }
        Map<String, ByteBuffer> parts = new LinkedHashMap<>();
        for (int i = marker + 1;
                i < lumps.size() && LEVEL_LUMPS.contains(lumps.get(i).name());
                i++) {
            Lump lump = lumps.get(i);
            parts.putIfAbsent(
                    lump.name(),
                    ByteBuffer.wrap(bytes, lump.offset(), lump.size()).slice().order(ByteOrder.LITTLE_ENDIAN));
        }
        return parts;
    }

    private boolean startsLevel(int i) {
        return i + 1 < lumps.size()
                && !LEVEL_LUMPS.contains(lumps.get(i).name())
                && Set.of("TEXTMAP", "THINGS", "LINEDEFS", "VERTEXES")
                        .contains(lumps.get(i + 1).name());
    }
}

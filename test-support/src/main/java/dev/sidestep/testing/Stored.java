package dev.sidestep.testing;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32C;

/** Takes a stored file of version 2 apart and puts it together, as the manual describes it and with none of the product's code. */
public final class Stored {
    /** A durable section has the revision 0. */
    public record Section(String name, long revision, byte[] contents) {}

    private Stored() {}

    public static List<Section> sections(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).position(headerLength(file));
        List<Section> sections = new ArrayList<>();
        while (in.get() == 1) {
            sections.add(new Section(new String(measured(in), StandardCharsets.UTF_8), in.getLong(), measured(in)));
        }
        return sections;
    }

    /** The file with other sections, and a length and checksum to match. */
    public static byte[] with(byte[] file, List<Section> sections) {
        int header = headerLength(file);
        int length = header
                + 5
                + sections.stream()
                        .mapToInt(section -> 17 + section.name.length() + section.contents.length)
                        .sum();
        ByteBuffer out = ByteBuffer.wrap(Arrays.copyOf(file, length))
                .position(header - 4)
                .putInt(length);
        for (Section section : sections) {
            out.put((byte) 1).putInt(section.name.length()).put(section.name.getBytes(StandardCharsets.UTF_8));
            out.putLong(section.revision).putInt(section.contents.length).put(section.contents);
        }
        CRC32C crc = new CRC32C();
        crc.update(out.put((byte) 0).array(), 0, length - 4);
        return out.putInt((int) crc.getValue()).array();
    }

    /** The file as if an engine that works quite differently had written it. */
    public static byte[] fromAnotherRevision(byte[] file) {
        UnaryOperator<Section> change = section -> section.revision != 0
                ? new Section(section.name, 12345, new byte[] {1, 2, 3})
                : section.name.equals("crowd")
                        ? new Section(section.name, 0, nestedFromAnotherRevision(section.contents))
                        : section;
        return with(file, sections(file).stream().map(change).toList());
    }

    private static byte[] nestedFromAnotherRevision(byte[] contents) {
        byte[] nested = fromAnotherRevision(measured(ByteBuffer.wrap(contents)));
        return ByteBuffer.allocate(4 + nested.length)
                .putInt(nested.length)
                .put(nested)
                .array();
    }

    /** The magic text ends where the version's leading zero is. */
    private static int headerLength(byte[] file) {
        return new String(file, 0, 24, StandardCharsets.ISO_8859_1).indexOf(0) + 8;
    }

    private static byte[] measured(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }
}

package dev.sidestep.portable;

import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** The CRC-32C. Java's own uses the processor's instruction, which matters to a game that saves in every frame. */
public final class Crc32c {
    private static final boolean IS_BUILT_IN = Backports.hasClass("java.util.zip.CRC32C");
    /** Castagnoli's, with its bits reversed. */
    private static final int POLYNOMIAL = 0x82F63B78;

    private static final int[] TABLE =
            IntStream.range(0, 256).map(Crc32c::remainder).toArray();

    private Crc32c() {}

    /** Of the first {@code length} bytes. */
    public static int of(byte[] bytes, int length) {
        return IS_BUILT_IN ? builtIn(bytes, length) : byTable(bytes, length);
    }

    @OnlyWherePresent
    private static int builtIn(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static int byTable(byte[] bytes, int length) {
        int crc = -1;
        for (int i = 0; i < length; i++) {
            crc = TABLE[(crc ^ bytes[i]) & 0xFF] ^ crc >>> Byte.SIZE;
        }
        return ~crc;
    }

    private static int remainder(int value) {
        int rest = value;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            rest = rest >>> 1 ^ (rest & 1) * POLYNOMIAL;
        }
        return rest;
    }
}

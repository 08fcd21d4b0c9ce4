package dev.sidestep.formats.maps;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** What must be known of a PNG file besides what the JDK's decoder tells. Its header has passed that decoder. */
record PngChunks(byte[] bytes) {
    private static final int DATA = 0x49444154;
    private static final int TRANSPARENCY = 0x74524e53;
    private static final int[] CHANNELS_BY_COLOUR_TYPE = {1, 1, 3, 1, 2, 1, 4};

    /** Whether its data unpacks to enough for so many pixels. */
    boolean holds(long pixels) throws DataFormatException {
        long needed = pixels * depth() * CHANNELS_BY_COLOUR_TYPE[colourType()] / 8;
        Inflater inflater = new Inflater();
        try {
            byte[] scratch = new byte[1 << 16];
            long total = 0;
            for (ByteBuffer chunk : chunks(DATA)) {
                inflater.setInput(chunk);
                for (int count = 1; count > 0 && total < needed; total += count) {
                    count = inflater.inflate(scratch);
                }
            }
            return total >= needed;
        } finally {
            inflater.end();
        }
    }

    /** The transparent grey of a picture of under 8 bits, from 0 to 255, which the decoder leaves opaque; or -1. */
    int clearGrey() {
        List<ByteBuffer> found = colourType() == 0 && depth() < 8 ? chunks(TRANSPARENCY) : List.of();
        int white = (1 << depth()) - 1;
        return found.isEmpty() || found.get(0).limit() != 2
                ? -1
                : 255 * (found.get(0).get(1) & white) / white;
    }

    private int depth() {
        return bytes[24];
    }

    private int colourType() {
        return bytes[25];
    }

    /** The whole ones of this type, up to any that is cut short. */
    private List<ByteBuffer> chunks(int type) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        List<ByteBuffer> found = new ArrayList<>();
        for (int at = 8; at <= bytes.length - 12; at += file.getInt(at) + 12) {
            int length = file.getInt(at);
            if (length < 0 || length > bytes.length - at - 12) {
                break;
            }
            if (file.getInt(at + 4) == type) {
                found.add(file.slice(at + 8, length));
            }
        }
        return found;
    }
}

package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import java.nio.file.Path;
import java.util.function.DoublePredicate;

/** Reads PGM and PPM pictures, as text (P2, P3) or binary (P5, P6), of up to 16 bits. */
final class NetpbmReader {
    private final Path file;
    private final byte[] bytes;
    private int at = 2;

    NetpbmReader(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    static boolean recognises(byte[] bytes) {
        return bytes.length >= 2 && bytes[0] == 'P' && "2356".indexOf(bytes[1]) >= 0;
    }

    Occupancy read(DoublePredicate isFree) {
        boolean text = bytes[1] == '2' || bytes[1] == '3';
        int channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
        Occupancy pixels = new Occupancy(file, number("the width"), number("the height"));
        long white = number("the greatest grey");
        if (white < 1 || white > 65_535) {
            throw BadInputException.in(file, "has a greatest grey of " + white + "; it must be from 1 to 65535");
        }
        int sampleBytes = text || white > 255 ? 2 : 1;
        long needed = (long) pixels.columns * pixels.rows * channels * sampleBytes;
        if (!text) {
            // One blank ends the header, but a header written on Windows ends in two.
            boolean crlf = bytes.length - at == needed + 2 && bytes[at] == '\r' && bytes[at + 1] == '\n';
            at += crlf ? 2 : 1;
        }
        if (bytes.length - at < needed) {
            throw BadInputException.in(
                    file,
                    "is truncated: " + pixels.columns + " x " + pixels.rows + " pixels need at least " + needed
                            + " bytes, and " + Math.max(0, bytes.length - at) + " follow the header");
        }
        for (int row = 0; row < pixels.rows; row++) {
            for (int column = 0; column < pixels.columns; column++) {
                long sum = 0;
                for (int channel = 0; channel < channels; channel++) {
                    long sample = text ? number("a pixel") : binary(sampleBytes);
                    if (sample > white) {
                        throw BadInputException.in(
                                file,
                                "pixel " + column + "," + row + " is " + sample + "; the greatest grey is " + white);
                    }
                    sum += sample;
                }
                if (isFree.test(255.0 * sum / (white * channels))) {
                    pixels.setFree(column, row);
                }
            }
        }
        return pixels;
    }

    private int binary(int size) {
        int first = bytes[at++] & 0xff;
        return size == 1 ? first : (first << 8) | (bytes[at++] & 0xff);
    }

    private long number(String what) {
        boolean inComment = false;
        while (at < bytes.length && (inComment || bytes[at] == '#' || Character.isWhitespace(bytes[at]))) {
            inComment = bytes[at] == '#' || (inComment && bytes[at] != '\n' && bytes[at] != '\r');
            at++;
        }
        if (at == bytes.length) {
            throw BadInputException.in(file, "is truncated: it ends where " + what + " should be");
        }
        int start = at;
        long value = 0;
        while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9' && at - start <= 18) {
            value = value * 10 + (bytes[at++] - '0');
        }
        if (at == start || at - start > 18) {
            throw BadInputException.in(
                    file, "byte " + start + ": " + what + " must be a whole number of up to 18 digits");
        }
        return value;
    }
}

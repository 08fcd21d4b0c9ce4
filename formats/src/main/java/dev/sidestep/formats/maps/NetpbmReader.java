package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads PBM, PGM and PPM pictures, as text (P1 to P3) or binary (P4 to P6), and PAM (P7), of up to 16 bits. */
final class NetpbmReader {
    private final Path file;
    private final byte[] bytes;
    private final boolean isText;
    private final boolean isBitmap;
    private int at = 2;
    private long width;
    private long height;
    private long white;
    private long channels;

    NetpbmReader(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
        this.isText = bytes[1] <= '3';
        this.isBitmap = bytes[1] == '1' || bytes[1] == '4';
    }

    static boolean recognises(byte[] bytes) {
        return bytes.length >= 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7';
    }

    Occupancy read(PixelRule rule) {
        if (bytes[1] == '7') {
            readKeyedHeader();
        } else {
            width = number("the width");
            height = number("the height");
            white = isBitmap ? 1 : number("the greatest grey");
            channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
        }
        Occupancy pixels = new Occupancy(file, width, height);
        if (white < 1 || white > 65_535) {
            throw BadInputException.in(file, "has a greatest grey of " + white + "; it must be from 1 to 65535");
        }
        findPixels();
        double[] levels = new double[(int) channels];
        for (int row = 0; row < pixels.rows; row++) {
            for (int column = 0; column < pixels.columns; column++) {
                for (int channel = 0; channel < channels; channel++) {
                    levels[channel] = 255.0 * sample(column, row) / white;
                }
                boolean isOpaque = channels % 2 == 1 || levels[levels.length - 1] == 255;
                if (isOpaque
                        && (channels < 3
                                ? rule.greyIsFree().test(levels[0])
                                : rule.isFree(levels[0], levels[1], levels[2]))) {
                    pixels.setFree(column, row);
                }
            }
        }
        return pixels;
    }

    private void readKeyedHeader() {
        for (String key = word(); !key.equals("ENDHDR"); key = word()) {
            switch (key) {
                case "WIDTH" -> width = number("the width");
                case "HEIGHT" -> height = number("the height");
                case "DEPTH" -> channels = number("the depth");
                case "MAXVAL" -> white = number("the greatest grey");
                case "TUPLTYPE" -> requireGreyOrRgb(word());
                default -> throw BadInputException.in(file, "its header has the unknown key " + Spelling.quote(key));
            }
        }
        if (channels < 1 || channels > 4) {
            throw BadInputException.in(file, "has a depth of " + channels + "; it must be from 1 to 4");
        }
    }

    private void requireGreyOrRgb(String type) {
        if (!type.matches("(BLACKANDWHITE|GRAYSCALE|RGB)(_ALPHA)?")) {
            throw BadInputException.in(
                    file,
                    "is a PAM picture of " + Spelling.quote(type) + ", which is not read; save it as grey or RGB");
        }
    }

    private void findPixels() {
        long rowBytes =
                isBitmap ? (isText ? width : (width + 7) / 8) : width * channels * (isText || white > 255 ? 2 : 1);
        long needed = rowBytes * height;
        if (!isText) {
            // One blank ends the header, but a header written on Windows ends in two.
            boolean crlf = bytes.length - at == needed + 2 && bytes[at] == '\r' && bytes[at + 1] == '\n';
            at += crlf ? 2 : 1;
        }
        if (bytes.length - at < needed) {
            throw BadInputException.in(
                    file,
                    "is truncated: " + width + " x " + height + " pixels need at least " + needed + " bytes, and "
                            + Math.max(0, bytes.length - at) + " follow the header");
        }
    }

    private long sample(int column, int row) {
        long sample = isBitmap ? bit(column) : isText ? number("a pixel") : binary();
        if (sample < 0 || sample > white) {
            throw BadInputException.in(
                    file,
                    "pixel " + column + "," + row + " is "
                            + (isBitmap ? "not 0 or 1" : sample + "; the greatest grey is " + white));
        }
        // In a bitmap, 1 is ink.
        return isBitmap ? 1 - sample : sample;
    }

    /** In text, bits need no blank between them. In binary, each row starts on a new byte. */
    private int bit(int column) {
        if (isText) {
            skipBlanks("a pixel");
            return bytes[at++] - '0';
        }
        int bit = (bytes[at] >> (7 - column % 8)) & 1;
        at += column % 8 == 7 || column == width - 1 ? 1 : 0;
        return bit;
    }

    private int binary() {
        int first = bytes[at++] & 0xff;
        return white <= 255 ? first : (first << 8) | (bytes[at++] & 0xff);
    }

    private String word() {
        skipBlanks("ENDHDR");
        int start = at;
        while (at < bytes.length && !Character.isWhitespace(bytes[at])) {
            at++;
        }
        return new String(bytes, start, at - start, StandardCharsets.US_ASCII);
    }

    private long number(String what) {
        skipBlanks(what);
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

    private void skipBlanks(String next) {
        boolean inComment = false;
        while (at < bytes.length && (inComment || bytes[at] == '#' || Character.isWhitespace(bytes[at]))) {
            inComment = bytes[at] == '#' || (inComment && bytes[at] != '\n' && bytes[at] != '\r');
            at++;
        }
        if (at == bytes.length) {
            throw BadInputException.in(file, "is truncated: it ends where " + next + " should be");
        }
    }
}

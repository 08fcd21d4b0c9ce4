package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.internal.ForeignFormats;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the pictures that ImageIO knows. */
final class RasterReader {
    /** An 8 x 8 block of a JPEG takes at least one bit, even when it is plain. */
    private static final int JPEG_PIXELS_PER_BYTE = 512;

    /** Neither deflate nor LZW packs so much as this into a byte. */
    private static final int TIFF_BITS_PER_BYTE = 8 * 4096;

    private static final int BMP_PLAIN = 0;
    private static final int BMP_OF_JPEG = 4;
    private static final int BMP_OF_PNG = 5;

    private static final Pattern NOT_DECODED = Pattern.compile("(?i)unsupported|not supported|not implemented");

    private RasterReader() {}

    static Occupancy read(Path file, byte[] bytes, PixelRule rule) {
        try (ImageInputStream stream = streamOf(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                ForeignFormats.refuse(file, bytes);
                throw BadInputException.in(file, "is not a PNG, Netpbm, BMP, GIF, JPEG or TIFF picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return decode(file, bytes, reader, rule);
            } finally {
                reader.dispose();
            }
        } catch (BadInputException explained) {
            throw explained;
        } catch (IOException | DataFormatException | RuntimeException damage) {
            // ImageIO's decoders answer damaged files with all kinds of unchecked exceptions.
            String cause = damage.getMessage() == null ? "it ends early" : Spelling.printable(damage.getMessage());
            throw BadInputException.in(
                    file,
                    NOT_DECODED.matcher(cause).find()
                            ? "is a kind of picture that is not read (" + cause + "); save it as a PNG picture"
                            : "is truncated or damaged: " + cause);
        }
    }

    /** The decoders check a header's offsets and counts only if they know the length. */
    private static ImageInputStream streamOf(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)) {
            @Override
            public long length() {
                return bytes.length;
            }
        };
    }

    private static Occupancy decode(Path file, byte[] bytes, ImageReader reader, PixelRule rule)
            throws IOException, DataFormatException {
        Occupancy pixels = new Occupancy(file, reader.getWidth(0), reader.getHeight(0));
        String format = reader.getFormatName().toLowerCase(Locale.ROOT);
        if (!canHold(format, reader, bytes, (long) pixels.columns * pixels.rows)) {
            throw BadInputException.in(
                    file,
                    "is truncated: it holds too little data for " + pixels.columns + " x " + pixels.rows + " pixels");
        }
        List<String> complaints = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> complaints.add(warning));
        BufferedImage image = reader.read(0);
        for (String complaint : complaints) {
            // The JPEG decoder fills in what is missing, and only warns.
            if (complaint.contains("Truncated") || complaint.contains("remature end")) {
                throw BadInputException.in(file, "is truncated: " + complaint);
            }
        }
        new RasterPixels(image, rule, format.equals("png") ? new PngChunks(bytes).clearGrey() : -1).markFree(pixels);
        return pixels;
    }

    /** Catches a header that lies, before the decoder reserves memory for it. */
    private static boolean canHold(String format, ImageReader reader, byte[] bytes, long pixels)
            throws IOException, DataFormatException {
        return switch (format) {
            case "png" -> new PngChunks(bytes).holds(pixels);
            case "jpeg" -> (long) bytes.length * JPEG_PIXELS_PER_BYTE >= pixels;
            case "bmp" -> bmpHolds(bytes, pixels);
            // A fax's coding has no such bound, but only one bit a pixel.
            case "tif", "tiff" ->
                tiffBits(reader, pixels) <= (double) Math.max(Limits.CELLS, (long) bytes.length * TIFF_BITS_PER_BYTE);
            default -> true;
        };
    }

    private static boolean bmpHolds(byte[] bytes, long pixels) {
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int coding = bytes.length >= 54 && bytes[14] >= 40 ? header.getInt(30) : -1;
        if (coding == BMP_PLAIN) {
            return bytes.length >= pixels * bytes[28] / 8;
        }
        boolean wrapsAnother = coding == BMP_OF_JPEG || coding == BMP_OF_PNG;
        return (long) bytes.length * JPEG_PIXELS_PER_BYTE >= pixels
                && !(wrapsAnother && Integer.toUnsignedLong(header.getInt(34)) > bytes.length);
    }

    /** What the decoder will reserve. A tile may be larger than the picture. */
    private static double tiffBits(ImageReader reader, long pixels) throws IOException {
        long tile = reader.isImageTiled(0) ? (long) reader.getTileWidth(0) * reader.getTileHeight(0) : 0;
        int[] bitsByBand = reader.getRawImageType(0).getSampleModel().getSampleSize();
        return (double) Math.max(pixels, tile) * Arrays.stream(bitsByBand).sum();
    }
}

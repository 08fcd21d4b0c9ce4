package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the pictures that ImageIO knows, from their raw samples: {@code getRGB} would apply gamma to greys. */
final class RasterReader {
    private static final int PNG_DATA_CHUNK = 0x49444154;
    private static final int[] PNG_CHANNELS_BY_COLOUR_TYPE = {1, 1, 3, 1, 2, 1, 4};
    /** An 8 x 8 block of a JPEG takes at least one bit, even when it is plain. */
    private static final int JPEG_PIXELS_PER_BYTE = 512;

    private RasterReader() {}

    static Occupancy read(Path file, byte[] bytes, DoublePredicate isFree) {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw BadInputException.in(file, "is not a PNG, PGM, PPM, BMP or JPEG picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return decode(file, bytes, reader, isFree);
            } finally {
                reader.dispose();
            }
        } catch (BadInputException explained) {
            throw explained;
        } catch (IOException | DataFormatException | RuntimeException damage) {
            // ImageIO's decoders answer damaged files with all kinds of unchecked exceptions.
            String cause = damage.getMessage() == null ? "it ends early" : damage.getMessage();
            throw BadInputException.in(file, "is truncated or damaged: " + cause);
        }
    }

    private static Occupancy decode(Path file, byte[] bytes, ImageReader reader, DoublePredicate isFree)
            throws IOException, DataFormatException {
        Occupancy pixels = new Occupancy(file, reader.getWidth(0), reader.getHeight(0));
        if (!canHold(reader.getFormatName(), bytes, (long) pixels.columns * pixels.rows)) {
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
        classify(image, pixels, isFree);
        return pixels;
    }

    /** Catches a header that lies, before the decoder reserves memory for it. */
    private static boolean canHold(String format, byte[] bytes, long pixels) throws DataFormatException {
        ByteBuffer data = ByteBuffer.wrap(bytes);
        if (format.equalsIgnoreCase("png")) {
            long needed = pixels * bytes[24] * PNG_CHANNELS_BY_COLOUR_TYPE[bytes[25]] / 8;
            return inflatesTo(data, needed);
        }
        if (format.equalsIgnoreCase("bmp") && bytes.length > 34 && bytes[14] >= 40 && bytes[30] == 0) {
            return bytes.length >= pixels * bytes[28] / 8;
        }
        return format.equalsIgnoreCase("gif") || (long) bytes.length * JPEG_PIXELS_PER_BYTE >= pixels;
    }

    private static boolean inflatesTo(ByteBuffer png, long needed) throws DataFormatException {
        Inflater inflater = new Inflater();
        try {
            byte[] scratch = new byte[1 << 16];
            long total = 0;
            int at = 8;
            while (total < needed && at <= png.limit() - 12) {
                int length = png.getInt(at);
                if (length < 0 || length > png.limit() - at - 12) {
                    return false;
                }
                if (png.getInt(at + 4) == PNG_DATA_CHUNK) {
                    inflater.setInput(png.slice(at + 8, length));
                    for (int count = 1; count > 0 && total < needed; total += count) {
                        count = inflater.inflate(scratch);
                    }
                }
                at += length + 12;
            }
            return total >= needed;
        } finally {
            inflater.end();
        }
    }

    private static void classify(BufferedImage image, Occupancy pixels, DoublePredicate isFree) {
        ColorModel model = image.getColorModel();
        int bands = image.getRaster().getNumBands();
        int[] samples = new int[pixels.columns * bands];
        for (int row = 0; row < pixels.rows; row++) {
            image.getRaster().getPixels(0, row, pixels.columns, 1, samples);
            for (int column = 0; column < pixels.columns; column++) {
                double grey = grey(model, samples, column * bands);
                if (grey >= 0 && isFree.test(grey)) {
                    pixels.setFree(column, row);
                }
            }
        }
    }

    /** The mean of the colours, from 0 to 255, or -1 where the pixel is not opaque. */
    private static double grey(ColorModel model, int[] samples, int at) {
        if (model instanceof IndexColorModel palette) {
            int index = samples[at];
            int sum = palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index);
            return palette.getAlpha(index) < 255 ? -1 : sum / 3.0;
        }
        int colours = model.getNumColorComponents();
        if (model.hasAlpha() && samples[at + colours] < (1 << model.getComponentSize(colours)) - 1) {
            return -1;
        }
        double sum = 0;
        for (int colour = 0; colour < colours; colour++) {
            sum += 255.0 * samples[at + colour] / ((1 << model.getComponentSize(colour)) - 1);
        }
        return sum / colours;
    }
}

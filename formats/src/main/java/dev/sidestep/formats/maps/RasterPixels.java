package dev.sidestep.formats.maps;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;

/** Judges a decoded picture by its raw samples: {@code getRGB} would apply gamma to greys. */
final class RasterPixels {
    private final Raster raster;
    private final ColorModel model;
    private final PixelRule rule;
    private final int clearGrey;
    private final double[] samples;

    /** For each band, the sample that is all of its colour. */
    private final double[] full;

    /** @param clearGrey the grey, from 0 to 255, that is transparent though the decoder did not mark it; or -1 */
    RasterPixels(BufferedImage image, PixelRule rule, int clearGrey) {
        this.raster = image.getRaster();
        this.model = image.getColorModel();
        this.rule = rule;
        this.clearGrey = clearGrey;
        samples = new double[raster.getWidth() * raster.getNumBands()];
        full = new double[model.getNumComponents()];
        for (int band = 0; band < full.length; band++) {
            full[band] = switch (raster.getTransferType()) {
                case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> 1;
                case DataBuffer.TYPE_SHORT -> Short.MAX_VALUE;
                default -> (double) ((1L << model.getComponentSize(band)) - 1);
            };
        }
    }

    void markFree(Occupancy pixels) {
        int bands = raster.getNumBands();
        for (int row = 0; row < pixels.rows; row++) {
            raster.getPixels(0, row, pixels.columns, 1, samples);
            for (int column = 0; column < pixels.columns; column++) {
                if (isFree(column * bands)) {
                    pixels.setFree(column, row);
                }
            }
        }
    }

    private boolean isFree(int at) {
        if (model instanceof IndexColorModel palette) {
            int index = (int) samples[at];
            return palette.getAlpha(index) == 255
                    && rule.isFree(palette.getRed(index), palette.getGreen(index), palette.getBlue(index));
        }
        int colours = model.getNumColorComponents();
        if (model.hasAlpha() && level(at, colours) < 255) {
            return false;
        }
        if (colours < 3) {
            return level(at, 0) != clearGrey && rule.greyIsFree().test(level(at, 0));
        }
        // The JDK's own spaces for CMYK, and those of profiles, all have four colours.
        if (colours == 4 && model.getColorSpace().getType() != ColorSpace.TYPE_RGB) {
            double paper = (255 - level(at, 3)) / 255;
            return rule.isFree(
                    paper * (255 - level(at, 0)), paper * (255 - level(at, 1)), paper * (255 - level(at, 2)));
        }
        return rule.isFree(level(at, 0), level(at, 1), level(at, 2));
    }

    /** From 0 to 255. */
    private double level(int at, int band) {
        double sample = samples[at + band];
        // Samples of 32 bits have no sign, but are handed out as if they had.
        double unsigned = sample < 0 && raster.getTransferType() == DataBuffer.TYPE_INT ? sample + 0x1p32 : sample;
        return 255 * unsigned / full[band];
    }
}

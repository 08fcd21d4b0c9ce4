package dev.sidestep.workbench;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a PNG file, whole or not at all. */
final class Png {
    private Png() {}

    /** The pixels are 0xRRGGBB, top row first. */
    static void write(Path file, int width, int[] pixels) {
        BufferedImage image = new BufferedImage(width, pixels.length / width, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        try (OutputFile out = OutputFile.open(file)) {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out.stream())) {
                ImageIO.write(image, "png", stream);
            }
            out.commit();
        } catch (IOException e) {
            throw BadInputException.cannot("write", file, e);
        }
    }
}

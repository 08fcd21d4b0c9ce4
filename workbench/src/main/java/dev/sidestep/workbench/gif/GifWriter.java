package dev.sidestep.workbench.gif;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a looping GIF in which each frame holds only the pixels that changed. */
public final class GifWriter {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int SAMPLES = 7;
    private static final int LAST_FRAME_CENTISECONDS = 100;

    private final int width;
    private final ColourTable table;
    private final IndexColorModel model;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final byte[] wanted;
    private final byte[] shown;
    private final byte[] changes;
    private int[] previous = new int[0];

    private GifWriter(int width, int height, ColourTable table) {
        this.width = width;
        this.table = table;
        model = table.model();
        wanted = new byte[width * height];
        shown = new byte[width * height];
        changes = new byte[width * height];
        Arrays.fill(shown, (byte) ColourTable.TRANSPARENT);
    }

    /** Asks {@code picture} for each frame's RGB pixels, top row first, and for a few of them twice. */
    public static void write(
            OutputStream out, int width, int height, int frames, int centiseconds, IntFunction<int[]> picture)
            throws IOException {
        List<int[]> samples = IntStream.range(0, SAMPLES)
                .map(i -> i * (frames - 1) / (SAMPLES - 1))
                .distinct()
                .mapToObj(picture)
                .toList();
        GifWriter gif = new GifWriter(width, height, new ColourTable(samples));
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            gif.writer.setOutput(stream);
            gif.writer.prepareWriteSequence(null);
            for (int i = 0; i < frames; i++) {
                gif.add(picture.apply(i), i == frames - 1 ? LAST_FRAME_CENTISECONDS : centiseconds);
                stream.flush();
            }
            gif.writer.endWriteSequence();
        } finally {
            gif.writer.dispose();
        }
    }

    private void add(int[] pixels, int centiseconds) throws IOException {
        boolean isFirst = previous.length == 0;
        int firstChange = -1;
        int lastChange = 0;
        for (int i = 0; i < pixels.length; i++) {
            boolean isStill = !isFirst && pixels[i] == previous[i];
            wanted[i] = isStill ? wanted[i] : table.indexOf(pixels[i]);
            // A pixel that is slowly fading may lag a little, which keeps the file small; one at rest is exact.
            byte index = !isFirst && !isStill && table.areAlike(shown[i], wanted[i]) ? shown[i] : wanted[i];
            changes[i] = index == shown[i] ? (byte) ColourTable.TRANSPARENT : index;
            if (index != shown[i]) {
                shown[i] = index;
                firstChange = firstChange < 0 ? i : firstChange;
                lastChange = i;
            }
        }
        previous = pixels;
        int top = Math.max(0, firstChange) / width;
        int rows = lastChange / width - top + 1;
        BufferedImage image = new BufferedImage(width, rows, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] data = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        System.arraycopy(changes, top * width, data, 0, rows * width);
        writer.writeToSequence(new IIOImage(image, null, metadata(image, top, centiseconds, isFirst)), null);
    }

    private IIOMetadata metadata(BufferedImage image, int top, int centiseconds, boolean isFirst) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", "0");
        place.setAttribute("imageTopPosition", Integer.toString(top));
        place.setAttribute("imageWidth", Integer.toString(width));
        place.setAttribute("imageHeight", Integer.toString(image.getHeight()));
        place.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(ColourTable.TRANSPARENT));
        control.setAttribute("delayTime", Integer.toString(centiseconds));
        if (isFirst) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }
}

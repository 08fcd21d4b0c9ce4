package dev.sidestep.formats.maps;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Colours, depths and codings, each as a ROS map's picture, in which grey 206 and above is free. */
class PictureKindsTest extends EditorFiles {
    /** White; pink, which is light by its mean alone; yellow, by its luma alone; a cream that is so by both; black. */
    private static final int[] COLOURS = {0xffffff, 0xff96ff, 0xffff00, 0xfff0c8, 0};

    /** Written by Pillow: three blocks of 8 x 8, with no ink, with 105 of magenta, and with 255 of black. */
    private static final String CMYK_JPEG =
            """
            /9j/7gAOQWRvYmUAZAAAAAAA/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
            AQEBAQEBAQEBAQEB/8AAFAgACAAYBEMRAE0RAFkRAEsRAP/EABYAAQEBAAAAAAAAAAAAAAAAAAoAC//EABQQAQAAAAAAAAAAAAAA
            AAAAAAD/2gAOBEMATQBZAEsAAD8Afwfwfwfwgt0kaQmAO//Z
            """;

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "gif", "tif"})
    void aColourIsFreeOnlyIfItsMeanAndItsLumaBothAre(String format) throws IOException {
        BufferedImage image = new BufferedImage(COLOURS.length, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, COLOURS.length, 1, COLOURS, 0, COLOURS.length);
        Path file = folder.resolve("floor." + format);
        ImageIO.write(image, format, file.toFile());
        assertThat(free(file, 1)).isEqualTo(".##.#");
        assertThat(picture(open(file), 0.05)).as("as a bare picture").isEqualTo(".####");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "P1 9 2 010000001 1 0 0 0 0 0 0 0 0||#........ .#......#",
                "P4 9 2~|40ff8000|#........ .#......#",
                "P3 3 1 255 255 150 255 255 255 0 255 240 200||##.",
                "P6 2 1 15~|0f090f0f0f0f|#.",
                "P7~WIDTH 3~HEIGHT 1~DEPTH 2~MAXVAL 255~TUPLTYPE GRAYSCALE_ALPHA~ENDHDR~|fffffffe00ff|.##",
                "P7~# note~WIDTH 2~HEIGHT 1~DEPTH 1~MAXVAL 1~TUPLTYPE BLACKANDWHITE~ENDHDR~|0100|.#",
                "P7~WIDTH 2~HEIGHT 1~DEPTH 4~MAXVAL 255~ENDHDR~|ff96ffffffffffff|#."
            })
    void everyNetpbmKindIsRead(String text, String hex, String lowestRowFirst) throws IOException {
        String binary = new String(HexFormat.of().parseHex(hex == null ? "" : hex), ISO_8859_1);
        Path file = Files.writeString(folder.resolve("floor.pnm"), text.replace('~', '\n') + binary, ISO_8859_1);
        assertThat(free(file, 1)).isEqualTo(lowestRowFirst);
    }

    /** Each row is white, the next grey down, and black. */
    @ParameterizedTest
    @CsvSource({
        "4, fe00, 14, .##",
        "4, fe00, 15, #.#",
        "4, fe00, 3, ..#",
        "8, fffe00, 254, .##",
        "16, fffffffe0000, 65534, .##"
    })
    void aTransparentGreyIsNotFreeAtAnyDepth(int depth, String row, int clear, String expected) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13).putInt(3).putInt(1).put((byte) depth).array());
        chunk(png, "tRNS", ByteBuffer.allocate(2).putShort((short) clear).array());
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (DeflaterOutputStream packer = new DeflaterOutputStream(data)) {
            packer.write(HexFormat.of().parseHex("00" + row));
        }
        chunk(png, "IDAT", data.toByteArray());
        chunk(png, "IEND", new byte[0]);
        assertThat(free(Files.write(folder.resolve("floor.png"), png.toByteArray()), 1))
                .isEqualTo(expected);
    }

    @Test
    void inkIsDark() throws IOException {
        assertThat(free(
                        Files.write(
                                folder.resolve("floor.jpg"),
                                Base64.getMimeDecoder().decode(CMYK_JPEG)),
                        8))
                .isEqualTo(".##");
    }

    @ParameterizedTest
    @CsvSource({DataBuffer.TYPE_FLOAT + ", 1", DataBuffer.TYPE_USHORT + ", 65535"})
    void aTiffsSamplesMayBeWide(int type, double white) throws IOException {
        ColorModel grey = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, Transparency.OPAQUE, type);
        BufferedImage image = new BufferedImage(grey, grey.createCompatibleWritableRaster(3, 1), false, null);
        image.getRaster().setPixels(0, 0, 3, 1, new double[] {white, 0.85 * white, 0.75 * white});
        assertThat(free(tiff(image, "Deflate"), 1)).isEqualTo("..#");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Deflate", "ZLib", "CCITT T.6"})
    void aTiffThatPacksWellIsNotCalledTruncated(String coding) throws IOException {
        BufferedImage image = new BufferedImage(4000, 200, BufferedImage.TYPE_BYTE_BINARY);
        image.setRGB(7, 199, -1);
        Path file = tiff(image, coding);
        assertThat(Files.size(file) * 512).isLessThan(4000 * 200);
        LoadedMap map = MapFiles.open(file, new MapOptions(1, null));
        assertThat(isSolid(map, 7.5, 0.5)).isFalse();
        assertThat(isSolid(map, 8.5, 0.5)).isTrue();

        byte[] whole = Files.readAllBytes(file);
        assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length - 20)), "truncated");
    }

    @Test
    void aCodingThatIsNotDecodedIsNotCalledDamage() throws IOException {
        Path file = tiff(new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_GRAY), "LZW");
        String hex = HexFormat.of().formatHex(Files.readAllBytes(file));
        String compressionTag = "0103000300000001";
        Files.write(file, HexFormat.of().parseHex(hex.replace(compressionTag + "0005", compressionTag + "c350")));
        assertRefused(file, "a kind of picture that is not read", "50000");
    }

    @Test
    void aBmpThatLiesAboutThePictureInsideItIsRefusedBeforeItFillsMemory() throws IOException {
        Path file = folder.resolve("floor.bmp");
        ImageIO.write(new BufferedImage(3, 1, BufferedImage.TYPE_INT_RGB), "bmp", file.toFile());
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        assertRefused(
                Files.write(file, bytes.putInt(30, 4).putInt(34, 2_000_000_000).array()), "holds too little data");
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(ISO_8859_1));
        checksum.update(data);
        DataOutputStream out = new DataOutputStream(png);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }

    private Path tiff(BufferedImage image, String coding) throws IOException {
        Path file = folder.resolve("floor.tiff");
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        options.setCompressionType(coding);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            out.setByteOrder(ByteOrder.BIG_ENDIAN);
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return file;
    }

    private String free(Path image, int step) {
        String keys = "\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
        return picture(open(write("floor.yaml", "image: " + image.getFileName() + keys)), step);
    }
}

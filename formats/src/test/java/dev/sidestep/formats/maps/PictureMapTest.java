package dev.sidestep.formats.maps;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each picture is the same six greys, in two rows. A result lists the free pixels as dots, the top row first. */
class PictureMapTest {
    private static final int[] GREYS = {255, 251, 250, 205, 100, 0};
    private static final String ROS =
            """
            image: floor.pgm
            resolution: 1
            origin: [0, 0, 0]
            negate: 0
            occupied_thresh: 0.65
            free_thresh: 0.196
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writePicture() throws IOException {
        write("floor.pgm", "P2\n# made for a test\n3 2\n255\n255 251 250\n205 100 0\n");
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_INDEXED
            })
    void inABarePictureGreyAbove250IsFree(int type) throws IOException {
        assertThat(free(png(type, 255))).isEqualTo("..# ###");
    }

    @Test
    void aPixelThatIsNotOpaqueIsNotFree() throws IOException {
        assertThat(free(png(BufferedImage.TYPE_INT_ARGB, 254))).isEqualTo("#.# ###");
    }

    @Test
    void binaryAndTextPicturesAgree() throws IOException {
        assertThat(free(folder.resolve("floor.pgm"))).isEqualTo("..# ###");
        String pixels = new String(GREYS, 0, GREYS.length);
        assertThat(free(write("binary.pgm", "P5 3 # wide\n2 255\n" + pixels))).isEqualTo("..# ###");
    }

    @ParameterizedTest
    @CsvSource({
        "negate: 0, negate: false, ... ###",
        "negate: 0, negate: 1, ### ##.",
        "negate: 0, negate: \"1\", ### ##.",
        "negate: 0, negate: true, ### ##.",
        "negate: 0, mode: scale, ... ###",
        "negate: 0, mode: raw, ### ##.",
        "0.196, 0.25, ... .##"
    })
    void aRosMapsKeysDecideWhatIsFree(String usual, String changed, String expected) throws IOException {
        assertThat(free(write("floor.yaml", ROS.replace(usual, changed)))).isEqualTo(expected);
    }

    @Test
    void walkableUnexploredGreyIsWarnedOf() throws IOException {
        assertThat(ros(ROS).warnings()).isEmpty();
        assertThat(ros(ROS.replace("0.196", "0.25")).warnings())
                .singleElement()
                .asString()
                .contains("205");
    }

    @Test
    void theOriginIsTheLowerLeftCornerAndYawTurnsAboutIt() throws IOException {
        String halved = ROS.replace("resolution: 1", "resolution: 0.5");
        assertThat(ros(halved.replace("0, 0, 0", "-4, 2, 0")).bounds()).isEqualTo(new Bounds(-4, 2, -2.5, 3));
        LoadedMap turned = ros(ROS.replace("0, 0, 0", "10, 0, " + Math.PI / 2));
        assertThat(turned.warnings()).singleElement().asString().contains("yaw");
        assertThat(turned.toWorld().isFree(8.5, 2.5, 0.45)).isTrue();
        assertThat(turned.toWorld().isFree(9.5, 2.5, 0.01)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "floor.pgm, gone.pgm, 'gone.pgm, which does not exist'",
        "resolution: 1, resolution: -1, resolution is -1",
        "resolution: 1, '', resolution",
        "'0, 0, 0', '0, 0', origin",
        "0.196, 0.7, must not be above occupied_thresh",
        "negate: 0, mode: fancy, 'trinary, scale or raw'"
    })
    void aFaultInTheYamlIsNamed(String good, String bad, String cause) throws IOException {
        assertRefused(write("floor.yaml", ROS.replace(good, bad)), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "P2 2 1 255 0 250, has no free space",
        "P5 30 20 255 abc, is truncated",
        "P2 2 1 255 255 300, 'pixel 1,0 is 300'",
        "P5 100000 100000 255 a, claims 100000 x 100000",
        "hello, is not a PNG"
    })
    void aFaultInAPictureIsNamed(String content, String cause) throws IOException {
        assertRefused(write("bad.pgm", content), cause);
    }

    @Test
    void aTruncatedPngIsRefused() throws IOException {
        Path file = png(BufferedImage.TYPE_INT_RGB, 255);
        byte[] whole = Files.readAllBytes(file);
        for (int length = 8; length < whole.length - 16; length += 3) {
            assertRefused(Files.write(file, Arrays.copyOf(whole, length)), "truncated");
        }
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> MapFiles.open(file, MapOptions.DEFAULT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.getFileName().toString(), cause);
    }

    private static String free(Path file) {
        World world = MapFiles.open(file, new MapOptions(1, null)).toWorld();
        StringBuilder pixels = new StringBuilder();
        for (int i = 0; i < GREYS.length; i++) {
            pixels.append(i == 3 ? " " : "").append(world.isFree(i % 3 + 0.5, i < 3 ? 1.5 : 0.5, 0.1) ? '.' : '#');
        }
        return pixels.toString();
    }

    private Path png(int type, int firstAlpha) throws IOException {
        byte[] palette = new String(GREYS, 0, GREYS.length).getBytes(ISO_8859_1);
        boolean indexed = type == BufferedImage.TYPE_BYTE_INDEXED;
        BufferedImage image = indexed
                ? new BufferedImage(3, 2, type, new IndexColorModel(8, palette.length, palette, palette, palette))
                : new BufferedImage(3, 2, type);
        for (int i = 0; i < GREYS.length; i++) {
            int sample = indexed ? i : GREYS[i] * (type == BufferedImage.TYPE_USHORT_GRAY ? 257 : 1);
            image.getRaster().setPixel(i % 3, i / 3, new int[] {sample, sample, sample, i == 0 ? firstAlpha : 255});
        }
        Path file = folder.resolve("floor.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private LoadedMap ros(String yaml) throws IOException {
        return MapFiles.open(write("floor.yaml", yaml), MapOptions.DEFAULT);
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content, ISO_8859_1);
    }
}

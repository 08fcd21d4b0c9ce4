package dev.sidestep.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsFramebuffer;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsShader;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;

import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.GraphicsUnavailableException;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Offscreen;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Renderer;
import dev.sidestep.testing.Needs;
import dev.sidestep.workbench.desk.Highlights;
import dev.sidestep.world.Bounds;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    private static final String SCENE =
            """
            {"world": {"bounds": [-8, -4, 8, 4], "obstacles": [{"circle": [0, 2.5], "radius": 1}]},
             "agents": [{"start": [-6, 0], "goal": [6, 0], "radius": 1}]}
            """;
    private static final View SMALL = new View(null, 320, 180, true, false);

    @TempDir
    Path folder;

    @BeforeEach
    void needOpenGl() {
        try {
            Capture.checkGraphics(SMALL);
        } catch (GraphicsUnavailableException e) {
            Needs.that(false, "OpenGL: " + e.getMessage());
        }
    }

    @Test
    void aGifRunsInRealTimeAndEndsOnTheScreenshot() throws IOException {
        try (Simulation run = Hand.start(Hand.read(folder, SCENE))) {
            Capture capture = Capture.of(run, SMALL, true);
            IntStream.range(0, 120).forEach(step -> run.step());
            capture.writeGif(folder.resolve("run.gif"));
            capture.writePng(folder.resolve("end.png"));
        }
        BufferedImage end = ImageIO.read(folder.resolve("end.png").toFile());
        Camera camera =
                new Camera().setPixelRatio(0.7).fit(new Bounds(-8, -4, 8, 4)).resize(320, 180);
        assertThat(end.getRGB((int) camera.pixelX(0), (int) camera.pixelY(2.5))).isEqualTo(Palette.SOLID);

        BufferedImage shown = new BufferedImage(320, 180, BufferedImage.TYPE_INT_RGB);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("run.gif").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(2 * 20 + 1);
            paint(reader, 0, shown);
            assertThat(shown.getRGB((int) camera.pixelX(-6.6), (int) camera.pixelY(0)))
                    .isNotEqualTo(Palette.FLOOR);
            assertThat(largestDifference(shown, end)).isGreaterThan(100);
            for (int i = 1; i <= 40; i++) {
                paint(reader, i, shown);
            }
        }
        assertThat(largestDifference(shown, end)).isLessThan(40);
    }

    private static void paint(ImageReader reader, int index, BufferedImage onto) throws IOException {
        IIOMetadataNode tree =
                (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
        IIOMetadataNode place =
                (IIOMetadataNode) tree.getElementsByTagName("ImageDescriptor").item(0);
        int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
        BufferedImage part = reader.read(index);
        for (int y = 0; y < part.getHeight(); y++) {
            for (int x = 0; x < part.getWidth(); x++) {
                if (part.getRGB(x, y) >>> 24 != 0) {
                    onto.setRGB(x, top + y, part.getRGB(x, y));
                }
            }
        }
    }

    private static int largestDifference(BufferedImage a, BufferedImage b) {
        int[] first = a.getRaster().getPixels(0, 0, a.getWidth(), a.getHeight(), (int[]) null);
        int[] second = b.getRaster().getPixels(0, 0, b.getWidth(), b.getHeight(), (int[]) null);
        return IntStream.range(0, first.length)
                .map(i -> Math.abs(first[i] - second[i]))
                .max()
                .orElseThrow();
    }

    @Test
    void switchingDemosAndMapsLeavesNoErrorAndNoObject() throws IOException {
        Path map = Files.writeString(folder.resolve("tiny.map"), "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
        try (Offscreen offscreen = Offscreen.open(320, 180);
                Hand hand = new Hand(Hand.read(folder, SCENE))) {
            long before = objects();
            try (Renderer renderer = new Renderer()) {
                renderer.draw(hand.run().scene(), hand.desk.camera());
                long atFirst = objects();
                assertThat(atFirst).isGreaterThan(before);
                assertThat(Demos.names()).contains("obstacles");
                for (String name : Stream.concat(Stream.of(map.toString()), Demos.names().stream())
                        .toList()) {
                    hand.desk.files().open(name);
                    assertThat(hand.run().name()).isEqualTo(name);
                    hand.run().scene().layers().addAll(EnumSet.complementOf(EnumSet.of(Layer.ROOMS)));
                    hand.desk.selection().addAgent(0);
                    hand.steps(2);
                    Highlights.sketch(hand.desk, hand.run().scene().overlay());
                    renderer.draw(hand.run().scene(), hand.desk.camera());
                    assertThat(Arrays.stream(offscreen.pixels()).distinct().count())
                            .as(name)
                            .isGreaterThan(20);
                    assertThat(glGetError()).as(name).isEqualTo(GL_NO_ERROR);
                }
                hand.desk.files().openBlank();
                renderer.draw(hand.run().scene(), hand.desk.camera());
                assertThat(objects()).isEqualTo(atFirst);
            }
            assertThat(objects()).isEqualTo(before);
        }
    }

    /** Asks the driver, not the renderer. */
    private static long objects() {
        List<IntPredicate> kinds = List.of(
                name -> glIsBuffer(name),
                name -> glIsTexture(name),
                name -> glIsVertexArray(name),
                name -> glIsFramebuffer(name),
                name -> glIsProgram(name),
                name -> glIsShader(name));
        return kinds.stream()
                .mapToLong(kind -> IntStream.range(1, 2000).filter(kind).count())
                .sum();
    }
}

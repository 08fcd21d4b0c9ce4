package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.InputFiles;
import dev.sidestep.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A private Xvfb, on which Sidestep runs as its own process and gets real input from xdotool. */
final class VirtualScreen implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Path folder;
    private final Process server;
    private final String display;
    private final List<String> javaOptions = new ArrayList<>();
    private Process program;
    private String window;

    VirtualScreen(Path folder, String... serverOptions) throws IOException {
        Needs.that(isInstalled("Xvfb") && isInstalled("xdotool"), "Xvfb and xdotool");
        this.folder = folder;
        List<String> command = new ArrayList<>(
                List.of("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"));
        command.addAll(List.of("-fbdir", folder.toString()));
        command.addAll(List.of(serverOptions));
        server = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
    }

    private static boolean isInstalled(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(path -> Files.isExecutable(Path.of(path, name)));
    }

    /** For the programs that are started from now on. */
    void addJavaOption(String option) {
        javaOptions.add(option);
    }

    void setLayout(String layout) throws IOException, InterruptedException {
        // The server makes xdotool's keyboard, with a layout of its own, at its first key.
        keys("shift");
        assertThat(onScreen(List.of("setxkbmap", layout)).start().waitFor())
                .as("setxkbmap")
                .isZero();
    }

    /** Starts Sidestep with the jars that pass the filter. */
    void start(Predicate<String> jars, String... arguments) throws IOException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jars)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dsidestep.demos=" + Needs.projectRoot().resolve("assets/demos"),
                "-cp",
                classPath,
                Main.class.getName()));
        command.addAll(1, javaOptions);
        command.addAll(List.of(arguments));
        program = onScreen(command)
                .redirectOutput(folder.resolve("output.txt").toFile())
                .start();
    }

    void awaitWindow() {
        await("a window", () -> !xdotool("search", "--name", " - Sidestep").isEmpty());
        window = xdotool("search", "--name", " - Sidestep");
        xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window);
    }

    void awaitTitle(String part) {
        await("\"" + part + "\" in the title", () -> title().contains(part));
    }

    void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline || !program.isAlive()) {
                throw new AssertionError("no " + what + "; the title is " + title() + ", and the output "
                        + output().lines().distinct().collect(Collectors.joining("\n")));
            }
            java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
        }
    }

    int awaitExit() throws InterruptedException {
        assertThat(program.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the window closed")
                .isTrue();
        return program.exitValue();
    }

    String title() {
        return window == null ? "" : xdotool("getwindowname", window);
    }

    /** The colour on the screen as 0xFFRRGGBB. */
    int pixel(int x, int y) {
        return picture(x, y, 1, 1).getRGB(0, 0);
    }

    /** How many pixels of a rectangle have just this colour. */
    long count(int colour, int left, int top, int width, int height) {
        return Arrays.stream(picture(left, top, width, height).getRGB(0, 0, width, height, null, 0, width))
                .filter(pixel -> pixel == colour)
                .count();
    }

    /** Keeps the screen for people to look at, in the folder that the property {@code sidestep.pictures} names, if it does. */
    void keepPicture(String name) throws IOException {
        String pictures = System.getProperty("sidestep.pictures");
        if (pictures != null) {
            xdotool("sleep", "0.5");
            ImageIO.write(
                    picture(0, 0, 1280, 720),
                    "png",
                    Files.createDirectories(Path.of(pictures))
                            .resolve(name + ".png")
                            .toFile());
        }
    }

    /** From the XWD file that Xvfb draws into. */
    private BufferedImage picture(int left, int top, int width, int height) {
        try {
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
            int start = file.getInt(0) + 12 * file.getInt(76);
            int rowBytes = file.getInt(48);
            file.order(ByteOrder.LITTLE_ENDIAN);
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            for (int at = 0; at < width * height; at++) {
                image.setRGB(
                        at % width,
                        at / width,
                        file.getInt(start + (top + at / width) * rowBytes + 4 * (left + at % width)));
            }
            return image;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Linux's list of what the program has in memory, its native libraries among it. */
    String mappedFiles() throws IOException {
        return Files.readString(Path.of("/proc", "" + program.pid(), "maps"));
    }

    String output() {
        return InputFiles.text(folder.resolve("output.txt"));
    }

    void keys(String... keys) {
        Stream.of(keys).forEach(key -> xdotool("key", key));
    }

    void type(String text) {
        xdotool("type", text);
    }

    void resize(int width, int height) {
        xdotool("windowsize", "--sync", window, "" + width, "" + height, "sleep", "0.5");
    }

    void click(int button, int x, int y) {
        xdotool("mousemove", "" + x, "" + y, "click", "" + button);
    }

    void drag(int fromX, int fromY, int toX, int toY) {
        drag(1, fromX, fromY, toX, toY);
    }

    void drag(int button, int fromX, int fromY, int toX, int toY) {
        xdotool(
                "mousemove",
                "" + fromX,
                "" + fromY,
                "mousedown",
                "" + button,
                "mousemove",
                "" + toX,
                "" + toY,
                "mouseup",
                "" + button);
    }

    private String xdotool(String... arguments) {
        try (InputStream in = onScreen(Stream.concat(Stream.of("xdotool"), Stream.of(arguments))
                        .toList())
                .start()
                .getInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProcessBuilder onScreen(List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("DISPLAY", display);
        builder.environment().remove("WAYLAND_DISPLAY");
        // Mesa then prints every OpenGL error.
        builder.environment().put("MESA_DEBUG", "1");
        return builder;
    }

    @Override
    public void close() {
        if (program != null) {
            program.destroyForcibly();
        }
        server.destroy();
        if (program != null) {
            assertThat(output()).doesNotContain("Mesa: User error");
        }
    }
}

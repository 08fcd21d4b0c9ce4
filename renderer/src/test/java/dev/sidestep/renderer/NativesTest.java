package dev.sidestep.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** LWJGL's native libraries, as a user's own program meets them. */
class NativesTest {
    private static final String PROGRAM =
            """
            import dev.sidestep.renderer.Offscreen;
            import dev.sidestep.renderer.Renderer;

            class Host {
                public static void main(String[] args) {
                    try (Offscreen offscreen = Offscreen.open(2, 3); Renderer renderer = new Renderer()) {
                        System.out.println("drew " + offscreen.pixels().length + " pixels");
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void theyAreFoundOnTheModulePath() throws IOException {
        try {
            Offscreen.open(1, 1).close();
        } catch (GraphicsUnavailableException e) {
            Needs.that(false, "OpenGL: " + e.getMessage());
        }
        assertThat(run("-p", librariesBut("test-"), "--add-modules", "dev.sidestep.renderer"))
                .contains("drew 6 pixels");
    }

    @Test
    void withoutThemTheDriverIsNotBlamed() throws IOException {
        assertThat(run("-cp", librariesBut("natives")))
                .contains("GraphicsUnavailableException: LWJGL's native libraries", "natives-")
                .doesNotContain("graphics driver");
    }

    private static String librariesBut(String left) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(planner-core|renderer|lwjgl|joml|jts-core|jspecify).*"))
                .filter(entry -> !Path.of(entry).getFileName().toString().contains(left))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private String run(String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(options));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:TieredStopAtLevel=1");
        // An empty folder, where LWJGL finds nothing that it unpacked before.
        command.add("-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder);
        command.add(Files.writeString(folder.resolve("Host.java"), PROGRAM).toString());
        Process host = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(host.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}

package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Palette;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Wall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real window with real mouse and key events. */
class WindowTest {
    /** The scene lies between the panels. */
    private static final Camera SCENE =
            new Camera().fit(new Bounds(-10, -8, 10, 8)).resize(1280 - 176 - 256, 720 - 104);

    @TempDir
    Path folder;

    @BeforeEach
    void writeAnEmptyFloor() throws IOException {
        Files.writeString(folder.resolve("floor.json"), "{\"world\": {\"bounds\": [-10, -8, 10, 8]}}");
    }

    @Test
    void aUserDrawsAWallAddsAgentsSendsThemUndoesAndSaves() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            screen.start(jar -> true, "run", "floor.json");
            screen.awaitWindow();
            screen.keys("2");
            screen.drag(600, 200, 600, 520);
            screen.awaitTitle("floor.json*");
            screen.keys("7");
            screen.click(1, 400, 300);
            screen.click(1, 400, 420);
            screen.awaitTitle("2 agents");
            screen.keys("1");
            screen.drag(350, 250, 450, 470);
            screen.click(3, 800, 360);
            screen.awaitTitle("0 of 2 arrived");
            screen.keys("4");
            screen.drag(800, 150, 830, 150);
            screen.keys("ctrl+z", "bracketright", "bracketright", "bracketright");
            screen.awaitTitle("2 of 2 arrived");

            screen.keys("ctrl+q");
            screen.awaitTitle("Unsaved work");
            screen.keys("Escape");
            screen.awaitTitle("floor.json*");
            // The Save button, and then the name that the dialog offers.
            screen.click(1, 298, 20);
            screen.await("saved file", () -> {
                screen.keys("Return");
                return Files.exists(folder.resolve("floor-edited.json"));
            });
            screen.awaitTitle("floor.json -");
            screen.keys("ctrl+q");
            assertThat(screen.awaitExit()).as(screen.output()).isZero();
        }
        Scenario saved = ScenarioReader.read(folder.resolve("floor-edited.json"));
        assertThat(saved.world().obstacles()).hasSize(1);
        assertThat(((Wall) saved.world().obstacles().get(0).shape()).points())
                .containsExactly(new double[] {0, SCENE.worldY(200 - 40), 0, SCENE.worldY(520 - 40)}, within(0.02));
        assertThat(saved.agents()).hasSize(2).allSatisfy(agent -> {
            assertThat(((Start.Point) agent.start()).x()).isCloseTo(SCENE.worldX(400 - 176), within(0.02));
            assertThat(((Goal.Point) agent.goal()).x()).isCloseTo(SCENE.worldX(800 - 176), within(0.02));
        });
        assertThat(Main.execute("run", folder.resolve("floor-edited.json").toString(), "--headless"))
                .isZero();
    }

    @Test
    void aUserSeesTheSceneTunesAnAgentAndRewinds() throws Exception {
        Files.writeString(
                folder.resolve("walk.json"),
                """
        {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [{"circle": [-5, 5], "radius": 2}]},
         "agents": [{"start": [-5, -4], "goal": [5, -4], "radius": 1, "speed": 8}]}
        """);
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            screen.start(jar -> true, "run", "walk.json", "--layers", "");
            screen.awaitWindow();
            screen.awaitTitle("1 of 1 arrived - paused");
            screen.await("agent at its goal", () -> colourAt(screen, 4.4, -4) == Palette.BLUE);
            assertThat(List.of(colourAt(screen, -5, 5), colourAt(screen, -5.5, -4.5)))
                    .containsExactly(Palette.SOLID, Palette.FLOOR);

            screen.keys("F12");
            screen.await("picture", () -> Files.exists(folder.resolve("walk.png")));
            // On macOS, an AWT that is not headless hangs beside GLFW.
            assertThat(screen.mappedFiles()).contains("libawt_headless").doesNotContain("libawt_xawt");

            // The timeline's left end.
            screen.click(1, 330, 700);
            screen.await("agent at its start", () -> (colourAt(screen, -5.88, -4) & 0xFF0000) == 0);
            screen.keys("End");
            screen.awaitTitle("1 of 1 arrived");

            // The agent, the Tune tab, and the left end of the radius slider.
            screen.click(1, screenX(5), screenY(-4));
            screen.await("inspector", () -> screen.pixel(1045, 86) != screen.pixel(1030, 86));
            screen.click(1, 1210, 86);
            screen.await("Tune tab", () -> screen.pixel(1255, 118) != screen.pixel(1030, 118));
            screen.click(1, 1134, 118);
            screen.awaitTitle("walk.json*");
            screen.keys("ctrl+s");
            screen.await("saved file", () -> {
                screen.keys("Return");
                return Files.exists(folder.resolve("walk-edited.json"));
            });
            screen.awaitTitle("walk.json -");
            screen.resize(1000, 600);
            for (String demo : List.of("aisles", "arrive")) {
                screen.keys("Next");
                screen.awaitTitle(demo);
            }
        }
        assertThat(ScenarioReader.read(folder.resolve("walk-edited.json"))
                        .agents()
                        .get(0)
                        .traits()
                        .radius()
                        .max())
                .isEqualTo(0.25);
    }

    private static int colourAt(VirtualScreen screen, double x, double y) {
        return screen.pixel(screenX(x), screenY(y));
    }

    private static int screenX(double x) {
        return 176 + (int) SCENE.pixelX(x);
    }

    private static int screenY(double y) {
        return 40 + (int) SCENE.pixelY(y);
    }

    @Test
    void withoutThePanelsNativesKeysAndMouseStillWorkAlsoAfterAResize() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            screen.start(jar -> !jar.contains("imgui-java-natives"), "run", "floor.json");
            screen.awaitWindow();
            screen.resize(600, 400);
            screen.await("scene", () -> screen.count(Palette.FLOOR, 200, 100, 200, 200) > 20_000);
            screen.keys("7");
            screen.click(1, 300, 200);
            screen.keys("ctrl+q");
            screen.awaitTitle("Unsaved work");
            screen.keys("s");
            assertThat(screen.awaitExit()).isZero();
            assertThat(screen.output()).contains("no panels, as imgui-java-natives-linux-1.", ".jar is missing");
        }
        assertThat(ScenarioReader.read(folder.resolve("floor-edited.json")).agents())
                .extracting(AgentEntry::start)
                .containsExactly(new Start.Point(0, 0));
    }

    @Test
    void aWindowTakesExactlyItsStepsAndGivesTheHeadlessResult() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            screen.start(
                    jar -> true,
                    "run",
                    "obstacles",
                    "--steps",
                    "30",
                    "--report",
                    "window.json",
                    "--layers",
                    "rooms,roadmap,search,raw-path,paths,passages,senses,trails,density,goals,reach,traffic,joint-plans,trees,reasons",
                    "--screenshot",
                    "end.png");
            assertThat(screen.awaitExit()).as(screen.output()).isZero();
            screen.start(jar -> true, "run", "obstacles", "--steps", "30", "--report", "headless.json", "--headless");
            assertThat(screen.awaitExit()).isZero();
        }
        Node report = Node.read(folder.resolve("window.json"));
        assertThat(report.get("steps").number()).isEqualTo(30);
        assertThat(report.get("frameMs").get("median").number()).isPositive();
        assertThat(report.get("hash").text())
                .isEqualTo(
                        Node.read(folder.resolve("headless.json")).get("hash").text());
        assertThat(folder.resolve("end.png")).isNotEmptyFile();
    }

    @Test
    void withoutLwjglsNativesARunSaysSoAndGoesOn() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            screen.start(jar -> !jar.matches(".*lwjgl.*natives.*"), "run", "floor.json");
            assertThat(screen.awaitExit()).as(screen.output()).isZero();
            assertThat(screen.output()).contains("LWJGL's native libraries for Linux", "runs headless");
        }
    }

    @Test
    void aDisplayWithoutOpenGlSaysWhatToDo() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(folder, "-extension", "GLX")) {
            screen.start(jar -> true, "run", "floor.json");
            assertThat(screen.awaitExit()).isEqualTo(2);
            assertThat(screen.output())
                    .contains("OpenGL 3.3", "apt install", "--headless")
                    .doesNotContain("\tat ");
        }
    }
}

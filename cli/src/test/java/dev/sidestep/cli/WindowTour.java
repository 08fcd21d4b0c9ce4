package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.ObstacleEntry;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scenery;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Longer visits to the real window, under {@code -Xcheck:jni}. They take too long for the tests, so {@code .ci/checks/window.sh} runs them. */
class WindowTour {
    private static final int LEFT = 176;
    private static final int TOP = 40;
    private static final int WIDTH = 1280 - LEFT - 256;
    private static final int HEIGHT = 720 - 104;
    // Keys by their place, as X numbers them, and what a German keyboard has there.
    private static final String PLUS = "35";
    private static final String MINUS = "61";
    private static final String COMMA = "59";
    private static final String PERIOD = "60";
    private static final String UNDO = "ctrl+29";
    private static final String CLOSING_BRACKET = "108+18";

    @TempDir
    Path folder;

    private final Camera camera = new Camera().fit(new Bounds(-10, -8, 10, 8)).resize(WIDTH, HEIGHT);
    private VirtualScreen screen;

    @BeforeEach
    void openAScreen() throws IOException {
        screen = new VirtualScreen(folder);
        screen.addJavaOption("-Xcheck:jni");
    }

    @AfterEach
    void closeIt() {
        screen.close();
        // The binding itself draws warnings, which come with stack traces.
        assertThat(screen.output()).doesNotContain("FATAL", "Exception", "no panels");
    }

    private void open(String... arguments) throws IOException {
        screen.start(jar -> true, arguments);
        screen.awaitWindow();
    }

    @Test
    void aGermanUserFindsOutWhyAGoalIsUnreachableAlsoInThePast() throws Exception {
        Files.writeString(
                folder.resolve("door.json"),
                """
                {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [
              {"wall": [[0, -8], [0, 3.5]]}, {"wall": [[0, 4.5], [0, 8]]}, {"circle": [-4, -3], "radius": 1}]},
             "agents": [{"start": [-8, -3], "goal": [6, -3], "radius": 0.7, "speed": 2}]}
            """);
        screen.setLayout("de");
        open("run", "door.json", "--layers", "");
        screen.keys(CLOSING_BRACKET, CLOSING_BRACKET);
        screen.awaitTitle("0 of 1 arrived - paused");
        screen.keys("n");
        awaitTold("the widest way is 1 wide at (0, 4), and the body 1.4; a radius of 0.499");
        await(Palette.VERMILION, 0, 4);

        screen.keys("e");
        screen.await(
                "two parts",
                () -> new HashSet<>(List.of(Palette.FLOOR, colourAt(-6.5, 5.5), colourAt(6.5, 5.5))).size() == 3);
        screen.keepPicture("why");
        screen.keys("e", "Home", PERIOD, PERIOD, PERIOD, PERIOD, PERIOD, PERIOD, PERIOD, PERIOD, COMMA, COMMA);
        awaitTold("at 0.10 s: Cannot reach its goal: the widest way is 1 wide");
        screen.await("path in the past", () -> countIn(Palette.BLUE, -6, 0, -2, -6) > 40);
        screen.keepPicture("why-in-the-past");

        screen.keys(PLUS);
        screen.await("zoom", () -> screen.count(Palette.OUTSIDE, LEFT, TOP + HEIGHT / 2, 20, 1) == 0);
        screen.keys(MINUS);
        screen.await("zoom out", () -> screen.count(Palette.OUTSIDE, LEFT, TOP + HEIGHT / 2, 20, 1) == 20);

        // The bracket is on the key of the ninth tool, which would not select the wall.
        screen.keys("End");
        click(1, 0, 6);
        drag(0, 4.5, 0, 5.5);
        screen.awaitTitle("door.json* - 1 of 1 arrived");
        screen.keys(UNDO);
        screen.awaitTitle("door.json - ");
    }

    @Test
    void aUserDragsAgentsGoalsAndCornersDrawsALinkAndSnaps() throws Exception {
        Files.writeString(
                folder.resolve("hall.json"),
                """
                {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [
              {"polygon": [[-2, -2], [2, -2], [2, 2], [-2, 2]]}, {"circle": [6, 5], "radius": 1}]},
             "agents": [{"start": [-8, 0], "goal": [8, 0], "radius": 0.3}]}
            """);
        open("run", "hall.json", "--paused");
        screen.keys("s");
        drag(-8, 0, -7.1, 3.1);
        drag(8, 0, 6.9, -3.1);
        drag(6, 5, 12.5, 5);
        screen.keepPicture("held");
        click(1, 0, 0);
        drag(2, 2, 3.1, 2.9);
        drag(0, -2, 0.1, -4.1);
        click(1, -2, 2);
        screen.keepPicture("corners");
        screen.keys("Delete", "0");
        drag(-6.1, -6, 6, -6.1);
        drag(-6, 6, 0, 6);
        screen.keys("ctrl+z");
        screen.keepPicture("link");
        Scenario saved = ScenarioReader.read(save("hall-edited.json"));

        assertThat(saved.agents().get(0).start()).isEqualTo(new Start.Point(-7, 3));
        assertThat(saved.agents().get(0).goal()).isEqualTo(new Goal.Point(7, -3));
        assertThat(saved.world().obstacles())
                .extracting(ObstacleEntry::shape)
                .containsExactly(Polygon.of(-2, -2, 0, -4, 2, -2, 3, 3), new Circle(9, 5, 1));
        assertThat(saved.world().links()).singleElement().satisfies(link -> {
            assertThat(link.spec().from()).containsExactly(-6, -6, -6, -6);
            assertThat(link.spec().to()).containsExactly(6, -6, 6, -6);
        });
    }

    @Test
    void aGamesSnapshotOpensAndTellsWhoWaitsForWhom() throws Exception {
        World world = World.builder()
                .bounds(-10, -8, 10, 8)
                .polygon(-3, -8, 3, -8, 3, -0.6, -3, -0.6)
                .polygon(-3, 0.6, 3, 0.6, 3, 8, -3, 8)
                .build();
        try (Crowd game = Crowd.builder(world).threads(1).build()) {
            game.add(AgentSpec.at(-6, 0).radius(0.5).goal(8, 0)).setUserValue(4711);
            game.add(AgentSpec.at(-3.5, 0).radius(0.5).goal(8, 3));
            game.add(AgentSpec.at(1, 0).radius(0.5).control(Control.HOST));
            game.add(AgentSpec.at(6, 5).radius(0.5)).setBehavior((situation, wanted) -> wanted.set(0, 0.01) != null);
            for (int step = 0; step < 1800 && game.agent(1).status() != AgentStatus.STUCK; step++) {
                game.step(1.0 / 60);
            }
            Files.write(folder.resolve("game.bin"), game.snapshot());
        }
        open("run", "game.bin", "--paused");
        screen.awaitTitle("agent 3 stands still");
        screen.keys("Escape", "n");
        awaitTold("Order: go to a point. Target: 8.00, 0.00. User value: 4711. Waits for: ");
        screen.keys("n");
        awaitTold("Is stuck behind agent 2");
        screen.keys("y");
        screen.await("arrows", () -> countIn(Palette.VERMILION, -3, 0.5, 1, -0.5) > 20);
        screen.keepPicture("waits");

        screen.keys("Escape");
        click(3, -7, 5);
        screen.awaitTitle("game.bin* - 0 of 3 arrived");
        Path saved = save("game-edited.snapshot");
        assertThat(Main.execute("run", saved.toString(), "--headless", "--steps", "5"))
                .isZero();
    }

    @Test
    void theChooserOffersWhatTheReadersOpenAndNothingElse() throws Exception {
        Files.writeString(folder.resolve("a.txt"), "No reader takes this.");
        Files.writeString(folder.resolve("b.OBJ"), "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n");
        Files.writeString(folder.resolve("c.ppm"), "P3 1 1 255 255 255 255");
        Files.writeString(folder.resolve("d.wkt"), "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0))");
        open("run", "swap", "--paused");
        screen.keys("ctrl+o");
        screen.keepPicture("chooser");
        // It lists the folder above, and then the files by name.
        int row = 246;
        for (String name : List.of("b.OBJ", "c.ppm", "d.wkt")) {
            int y = row;
            screen.await(name, () -> {
                screen.keys("ctrl+o");
                screen.click(1, 500, y);
                return screen.title().startsWith(name);
            });
            row += 19;
        }
    }

    @Test
    void aUserTurnsABuildingAndEditsOneFloorOfIt() throws Exception {
        Files.writeString(
                folder.resolve("house.json"),
                """
                {"world": {"floors": [
               {"id": "ground", "rectangle": [0, 0, 12, 10]},
               {"id": "upper", "rectangle": [0, 0, 12, 10], "height": 4},
               {"id": "up", "rectangle": [12, 2, 16, 3], "slope": [[12, 2, 0], [16, 2, 2]]},
               {"id": "landing", "rectangle": [16, 2, 19, 8], "height": 2},
               {"id": "on", "rectangle": [12, 5, 16, 8], "slope": [[16, 5, 2], [12, 5, 4]]}],
              "seams": [["ground", "up"], ["up", "landing"], ["landing", "on"], ["on", "upper"]]},
             "agents": [{"start": [3, 3, 4], "goal": [3, 3, 0], "radius": 0.7, "speed": 6}]}
            """);
        camera.survey(Scenery.of(
                ScenarioReader.read(folder.resolve("house.json")).world().build()));
        open("run", "house.json", "--layers", "goals,reach,reasons");
        screen.awaitTitle("0 of 1 arrived - paused");
        screen.keys("n");
        awaitTold("the widest way is 1 wide at (1");
        screen.keepPicture("stair-too-narrow");

        screen.drag(2, 600, 600, 500, 620);
        camera.setAngles(camera.turn() + 0.6, camera.tilt() - 0.12);
        screen.keys("Escape", "s", "l");
        screen.awaitTitle("house.json - ground - ");
        screen.keys("4");
        screen.drag(x(8, 8), y(8, 8, 0), x(9, 8), y(9, 8, 0));
        screen.await("pillar", () -> screen.pixel(x(8.5, 8.5), y(8.5, 8.5, 0)) == Palette.SOLID);
        screen.keys("0");
        screen.click(1, x(2, 8), y(2, 8, 0));
        screen.keys("l");
        screen.awaitTitle("upper");
        screen.click(1, x(2, 7), y(2, 7, 4));
        screen.keepPicture("one-floor");
        screen.keys("i");
        screen.awaitTitle("house.json* - 1 of 1 arrived");
        screen.keys("shift+Left", "shift+Left", "p");
        screen.keepPicture("lift");

        World saved = ScenarioReader.read(save("house-edited.json")).world().build();
        assertThat(saved.obstacles())
                .extracting(Obstacle::floor, Obstacle::shape)
                .containsExactly(tuple(0, new Circle(8, 8, 1)));
        assertThat(saved.links()).extracting(Link::fromFloor, Link::toFloor).containsExactly(tuple(0, 1));
    }

    @Test
    void layersThatWereOffShowInThePast() throws Exception {
        open("run", "evacuation", "--layers", "");
        screen.keys("n");
        screen.await("two seconds of the run", () -> {
            screen.keys("question");
            return screen.output().matches("(?s).* at [2-9]\\.\\d+ s.*");
        });
        screen.keys("Escape", "space", "shift+Left");
        screen.awaitTitle("paused");
        assertThat(screen.count(Palette.INK, LEFT, TOP + 120, WIDTH, HEIGHT - 120))
                .isLessThan(100);
        screen.keys("k", "b", "j");
        screen.await("traffic", () -> screen.count(Palette.INK, LEFT, TOP + 120, WIDTH, HEIGHT - 120) > 100);
        screen.keepPicture("traffic-in-the-past");
        screen.keys("h");
        screen.keepPicture("help");
    }

    /** Accepts the name that the dialog offers. */
    private Path save(String name) {
        screen.keys("ctrl+s");
        screen.await(name, () -> {
            screen.keys("Return");
            return Files.exists(folder.resolve(name));
        });
        return folder.resolve(name);
    }

    private void awaitTold(String text) {
        screen.await("\"" + text + "\"", () -> {
            screen.keys("question");
            return screen.output().contains(text);
        });
    }

    private void await(int colour, double x, double y) {
        screen.await("mark at " + x + ", " + y, () -> colourAt(x, y) == colour);
    }

    private int colourAt(double x, double y) {
        return screen.pixel(x(x, y), y(x, y, 0));
    }

    private long countIn(int colour, double left, double top, double right, double bottom) {
        return screen.count(
                colour,
                x(left, top),
                y(left, top, 0),
                x(right, top) - x(left, top),
                y(left, bottom, 0) - y(left, top, 0));
    }

    private void click(int button, double x, double y) {
        screen.click(button, x(x, y), y(x, y, 0));
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        screen.drag(x(fromX, fromY), y(fromX, fromY, 0), x(toX, toY), y(toX, toY, 0));
    }

    private int x(double x, double y) {
        return LEFT + (int) camera.pixelX(x, y);
    }

    private int y(double x, double y, double z) {
        return TOP + (int) camera.pixelY(x, y, z);
    }
}

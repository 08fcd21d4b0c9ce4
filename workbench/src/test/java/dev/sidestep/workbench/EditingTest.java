package dev.sidestep.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Scenery;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.desk.Encounter;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.run.Script;
import dev.sidestep.workbench.tools.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    private static final int LEFT = GLFW_MOUSE_BUTTON_LEFT;
    private static final int RIGHT = GLFW_MOUSE_BUTTON_RIGHT;
    private static final String SCENE =
            """
            {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [{"circle": [0, 0], "radius": 1, "id": "post"}]},
             "agents": [{"start": [-8, 0], "goal": [8, 0]},
                        {"count": 12, "startArea": [5, -4, 9, 4], "goalArea": [-9, -4, -5, 4]}],
             "events": [{"at": 20, "remove": "post"}]}
            """;

    @TempDir
    Path folder;

    private Hand hand;

    @BeforeEach
    void open() throws IOException {
        hand = new Hand(Hand.read(folder, SCENE));
    }

    @AfterEach
    void close() {
        hand.close();
    }

    private Scenario saved() {
        Path file = folder.resolve("saved.json");
        hand.desk.files().saveTo(file);
        assertThat(hand.desk.hasUnsavedWork()).as("%s", hand.desk.notice()).isFalse();
        Scenario scenario = ScenarioReader.read(file);
        Hand.start(scenario).close();
        return scenario;
    }

    @Test
    void everyKindOfEditCanBeUndoneAndRedone() {
        List<Runnable> edits = List.of(
                () -> drawWith('2', -3, 2, -3, 6),
                () -> drawWith('3', 1, 5, 3, 7),
                () -> drawWith('4', 0, -5, 1, -5),
                () -> drawWith('6', -6, -7, -3, -5),
                () -> drawWith('8', -9, 5, -5, 7.5),
                () -> hand.click(RIGHT, 3, -6),
                () -> hand.key(GLFW_KEY_DELETE),
                () -> drawWith('1', 0, 0, 0, 3),
                () -> hand.key(GLFW_KEY_DELETE),
                () -> {
                    hand.click(LEFT, -4, -6);
                    hand.drag(-4, -6, -3, -6);
                },
                () -> hand.key(GLFW_KEY_DELETE),
                () -> {
                    hand.key('5');
                    List.of(new Vector2d(5, -7), new Vector2d(8, -7), new Vector2d(7, -5), new Vector2d(5, -7))
                            .forEach(corner -> hand.click(LEFT, corner.x, corner.y));
                });
        List<String> states = new ArrayList<>(List.of(state()));
        for (Runnable edit : edits) {
            edit.run();
            assertThat(state()).isNotEqualTo(states.get(states.size() - 1));
            states.add(state());
        }
        for (int i = edits.size() - 1; i >= 0; i--) {
            hand.control('Z');
            assertThat(state()).as("before edit %d", i).isEqualTo(states.get(i));
        }
        assertThat(hand.desk.hasUnsavedWork()).isFalse();
        for (int i = 1; i <= edits.size(); i++) {
            hand.control('Y');
            assertThat(state()).as("after edit %d", i).isEqualTo(states.get(i));
        }
    }

    private void drawWith(char tool, double fromX, double fromY, double toX, double toY) {
        hand.key(tool);
        hand.drag(fromX, fromY, toX, toY);
    }

    private String state() {
        return Stream.of(
                        hand.obstacles().stream().map(shape -> shape.bounds().toString()),
                        hand.crowd().world().areas().stream()
                                .map(area -> "area " + area.shape().bounds()),
                        hand.crowd().agents().stream()
                                .map(agent ->
                                        agent.x() + "," + agent.y() + (agent.hasGoal() ? ">" + agent.goalX() : "")))
                .flatMap(Function.identity())
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    @Test
    void resumingFromThePastRebuildsThatStepBitForBit() {
        hand.key('M');
        hand.steps(20);
        drawWith('2', 3, -2, 3, 2);
        hand.steps(20);
        drawWith('8', -4, 3, -1, 7);
        hand.click(RIGHT, 6, -6);
        hand.steps(20);
        drawWith('1', 0, 0, -1, -2);
        hand.control('Z');
        hand.key('9');
        hand.click(LEFT, -5, -5);
        hand.point(5, 1);
        hand.steps(20);
        long hash = hand.crowd().hash();
        double time = hand.run().time();
        hand.steps(20);
        long laterHash = hand.crowd().hash();
        drawWith('4', 0, -5, 1, -5);
        hand.steps(5);

        hand.run().seek(time);
        hand.key(GLFW_KEY_ENTER);
        assertThat(hand.crowd().steps()).isEqualTo(80);
        assertThat(hand.crowd().hash()).isEqualTo(hash);
        assertThat(hand.run().end()).isEqualTo(time);
        hand.steps(20);
        assertThat(hand.crowd().hash()).isEqualTo(laterHash);
        assertThat(hand.obstacles()).hasSize(2);
        hand.control('Y');
        assertThat(hand.obstacles())
                .as("the dropped future's edit can be redone")
                .hasSize(3);
    }

    @Test
    void savingKeepsTheStartTheGroupsAndTheEventsHoweverLongItRan() {
        hand.steps(60);
        drawWith('2', 3, 5, 3, 7);
        Scenario saved = saved();
        assertThat(saved.agents()).extracting(AgentEntry::count).containsExactly(1, 12);
        assertThat(saved.agents().get(0).start()).isEqualTo(new Start.Point(-8, 0));
        assertThat(saved.events()).containsExactly(new Event.Remove(20, "post"));
        assertThat(saved.world().obstacles()).hasSize(2);
    }

    @Test
    void whatIsPutWhereAnAgentStartedStillSavesAScenarioThatRuns() {
        hand.steps(150);
        hand.key('7');
        hand.click(LEFT, -8, 0);
        drawWith('3', 7, -4.5, 9.5, 4.5);
        hand.key('1');
        hand.click(LEFT, 0, 0);
        hand.key(GLFW_KEY_DELETE);
        Scenario saved = saved();
        assertThat(saved.agents().stream().mapToInt(AgentEntry::count).sum()).isEqualTo(14);
        assertThat(saved.events()).isEmpty();
    }

    @Test
    void restartingKeepsTheEditsAndTheirUndo() {
        hand.steps(30);
        drawWith('2', 3, 5, 3, 7);
        hand.key('R');
        assertThat(hand.crowd().steps()).isZero();
        assertThat(hand.obstacles()).hasSize(2);
        hand.control('Z');
        assertThat(hand.obstacles()).hasSize(1);
    }

    @Test
    void aFileThatDoesNotLoadShowsItsErrorAndLeavesTheScene() throws IOException {
        LiveRun before = hand.run();
        hand.desk
                .files()
                .open(Files.writeString(folder.resolve("bad.json"), "{\"wrold\": 1}")
                        .toString());
        assertThat(hand.run()).isSameAs(before);
        assertThat(hand.desk.notice().isError()).isTrue();
        assertThat(hand.desk.title()).contains("bad.json:1", "wrold");
        hand.steps(1);
        assertThat(hand.crowd().steps()).isEqualTo(1);
    }

    @Test
    void closingAsksAboutUnsavedWorkAndAFailedSaveDoesNotClose() {
        drawWith('2', 3, 5, 3, 7);
        hand.control('Q');
        assertThat(hand.desk.dialog()).isEqualTo(Dialog.UNSAVED);
        hand.desk.files().saveTo(folder.resolve("scene.json/under-a-file.json"));
        assertThat(hand.desk.notice().isError()).isTrue();
        hand.key(GLFW_KEY_ESCAPE);
        assertThat(hand.desk.isClosed()).isFalse();
        hand.control('Q');
        hand.key('D');
        assertThat(hand.desk.isClosed()).isTrue();
    }

    @Test
    void theStepIsFixedWhateverTheFrameRateAndDrawingFallsBetweenSteps() {
        hand.steps(60);
        hand.key(' ');
        hand.desk.advance(1.0 / 240);
        assertThat(hand.crowd().steps()).isEqualTo(61);
        History history = hand.run().scene().history();
        double from = history.get(history.size() - 2).x(0);
        double to = history.last().x(0);
        assertThat(to).isGreaterThan(from + 0.01);
        assertThat(hand.run().scene().frame().x(0)).isCloseTo(from + (to - from) / 4, within(1e-5));
        hand.desk.advance(1.0 / 240);
        assertThat(hand.crowd().steps()).isEqualTo(61);
    }

    @Test
    void eventsAreToldInWordsWithTheScenariosNames() {
        hand.desk.files().openDemo("rooms");
        Script script = hand.run().script();
        assertThat(script.lines())
                .extracting(Script.Line::text)
                .containsSubsequence("robot pauses its trip", "robot resumes its trip");
        assertThat(List.of(script.nameOf(0), script.nameOf(1))).containsExactly("robot", "agent 1");
        assertThat(List.of(script.countBefore(0), script.countBefore(1000)))
                .containsExactly(0, script.lines().size());
    }

    @Test
    void theNextAgentThatIsHeldUpIsFoundAndBroughtIntoView() throws IOException {
        try (Hand other = new Hand(
                Hand.read(
                        folder,
                        """
        {"world": {"bounds": [0, 0, 20, 10], "obstacles": [{"wall": [[15, 0], [15, 10]]}]},
         "agents": [{"start": [1, 1], "goal": [12, 1]}, {"start": [14, 8], "goal": [18, 8]}]}
        """))) {
            other.steps(120);
            other.desk.camera().zoomAt(0, 800, 20);
            Commands.inspectNext(other.desk, true);
            assertThat(other.desk.selection().agentIds()).containsExactly(1);
            assertThat(other.desk.camera().worldY(400)).isCloseTo(8, within(0.5));
            other.key('N');
            assertThat(other.desk.selection().agentIds()).containsExactly(0);
        }
    }

    @Test
    void resumingLateInALongRunRepeatsOnlyItsLastPart() throws IOException {
        try (Hand other = new Hand(
                Hand.read(
                        folder,
                        """
        {"world": {"bounds": [0, 0, 60, 60]},
         "agents": [{"count": 500, "startArea": [0, 0, 60, 60], "goalArea": [0, 0, 60, 60]}]}
        """))) {
            other.steps(600);
            long hash = other.crowd().hash();
            other.steps(1);
            other.key(',');
            other.key(GLFW_KEY_ENTER);
            assertThat(other.crowd().hash()).isEqualTo(hash);
            assertThat(other.run().simulation().stepTimes().count()).isLessThan(300);
        }
    }

    @Test
    void aMomentSavedAsASnapshotOpensAndIsTheStartOfRestartsAndSaves() {
        hand.steps(30);
        long hash = hand.crowd().hash();
        double x = hand.crowd().agents().get(0).x();
        hand.steps(1);
        hand.key(',');
        hand.desk.files().saveTo(folder.resolve("moment.snapshot"));
        hand.desk.files().open(folder.resolve("moment.snapshot").toString());
        assertThat(hand.run().name()).endsWith("moment.snapshot");
        assertThat(hand.crowd().hash()).isEqualTo(hash);
        hand.steps(10);
        hand.key('R');
        assertThat(hand.crowd().hash()).isEqualTo(hash);
        hand.desk.files().saveTo(folder.resolve("moment.json"));
        assertThat(((Start.Point) ScenarioReader.read(folder.resolve("moment.json"))
                                .agents()
                                .get(0)
                                .start())
                        .x())
                .isEqualTo(x);
    }

    @Test
    void neighboursComeWithTheirTimeToCollision() {
        Frame frame = History.even(1000).begin(0, 0, Scenery.of(hand.crowd().world()), 3);
        frame.add(0, 0, 0, 0.5, 0).withMotion(1, 0, 0);
        frame.add(1, 0, 2, 0.5, 0);
        frame.add(2, 5, 0, 0.5, 0).withMotion(-1, 0, 0);
        assertThat(Encounter.around(frame, 0))
                .containsExactly(new Encounter(2, 4, 2), new Encounter(1, 1, Double.POSITIVE_INFINITY));
    }
}

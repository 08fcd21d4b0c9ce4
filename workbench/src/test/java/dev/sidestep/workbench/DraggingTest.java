package dev.sidestep.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import dev.sidestep.crowd.Agent;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Wall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Direct edits that the window must refuse, or keep in bounds. */
class DraggingTest {
    private static final Polygon SQUARE = Polygon.of(-2, -2, 2, -2, 2, 2, -2, 2);

    @TempDir
    Path folder;

    private Hand hall() throws IOException {
        return new Hand(
                Hand.read(
                        folder,
                        """
                {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [
                  {"polygon": [[-2, -2], [2, -2], [2, 2], [-2, 2]]}, {"wall": [[4, 6], [8, 6]]}]},
                 "agents": [{"start": [-8, 0], "goal": [8, 0]}, {"start": [-8, 2], "goal": [8, 0]}]}
                """));
    }

    @Test
    void nothingLeavesTheBoundsAndTheWindowSaysSo() throws IOException {
        try (Hand hand = hall()) {
            for (double[] from : new double[][] {{0, 0}, {8, 0}, {-8, 0}, {5, 6}, {4, 8}}) {
                hand.desk.dismissNotice();
                hand.drag(from[0], from[1], from[0], 30);
                assertThat(hand.desk.notice().text()).contains("edge of the world");
            }
            assertThat(hand.obstacles()).containsExactly(SQUARE.translated(0, 6), Wall.of(4, 8, 8, 8));
            assertThat(hand.crowd().agent(0).y()).isBetween(7.7, 7.75);
            assertThat(hand.crowd().agents()).allMatch(agent -> agent.goalY() > 7.7 && agent.goalY() <= 7.75);
        }
    }

    @Test
    void cornersAreAddedMovedAndDeletedAndEachStepIsUndone() throws IOException {
        try (Hand hand = hall()) {
            hand.key('S');
            hand.click(GLFW_MOUSE_BUTTON_LEFT, 5, 6);
            hand.drag(6, 6, 6.1, 3.9);
            hand.drag(8, 6, 9, 7);
            hand.click(GLFW_MOUSE_BUTTON_LEFT, 4, 6);
            hand.key(GLFW_KEY_DELETE);
            assertThat(hand.obstacles().get(1)).isEqualTo(Wall.of(6, 4, 9, 7));
            hand.click(GLFW_MOUSE_BUTTON_LEFT, 6, 4);
            hand.key(GLFW_KEY_DELETE);
            assertThat(hand.desk.notice().text()).startsWith("That corner must stay");
            for (Wall wall : List.of(Wall.of(4, 6, 6, 4, 9, 7), Wall.of(4, 6, 6, 4, 8, 6), Wall.of(4, 6, 8, 6))) {
                hand.control('Z');
                assertThat(hand.obstacles().get(1)).isEqualTo(wall);
            }

            hand.click(GLFW_MOUSE_BUTTON_LEFT, 0, 0);
            hand.drag(2, 2, -9, -1);
            assertThat(hand.desk.notice().text()).startsWith("The corner cannot go there");
            assertThat(hand.obstacles().get(0)).isEqualTo(SQUARE);
        }
    }

    @Test
    void aDraggedAgentOrGoalAndALinkAreEachOneStepToUndo() throws IOException {
        try (Hand hand = hall()) {
            hand.drag(-8, 2, -5, 5);
            hand.drag(8, 0, 7, -3);
            hand.key('0');
            hand.drag(-6, -6, 6, -6);
            hand.key('1');
            hand.click(GLFW_MOUSE_BUTTON_LEFT, 6, -6);
            hand.key(GLFW_KEY_DELETE);
            assertThat(hand.crowd().world().links()).isEmpty();
            hand.control('Z');
            assertThat(hand.crowd().world().links()).hasSize(1);
            hand.control('Z');
            assertThat(hand.crowd().agents())
                    .extracting(Agent::goalX)
                    .as("of the one that was selected")
                    .containsExactly(8.0, 7.0);
            hand.control('Z');
            hand.control('Z');
            assertThat(hand.desk.hasUnsavedWork()).isFalse();
            assertThat(hand.crowd().agent(1).y()).isEqualTo(2);
            assertThat(hand.crowd().agent(1).goalX()).isEqualTo(8);
        }
    }

    @Test
    void anAgentIsCarriedToAnotherFloorAndAnObstacleStaysOnItsOwn() throws IOException {
        try (Hand hand = new Hand(
                Hand.read(
                        folder,
                        """
                {"world": {"floors": [{"rectangle": [0, 0, 20, 10]}, {"rectangle": [0, 0, 10, 10], "height": 4}],
                  "obstacles": [{"circle": [5, 5], "radius": 1, "z": 4}]}, "agents": [{"start": [2, 2, 4]}]}
                """))) {
            hand.height = 4;
            hand.drag(5, 5, 15, 5);
            assertThat(hand.desk.notice().text()).isEqualTo("Its middle must stay on floor 1.");
            assertThat(hand.obstacles().get(0).bounds().maxX()).isLessThanOrEqualTo(11);

            hand.point(2, 2);
            hand.mouse.press(GLFW_MOUSE_BUTTON_LEFT, false);
            hand.height = 0;
            hand.point(15, 2);
            hand.mouse.release(GLFW_MOUSE_BUTTON_LEFT);
            assertThat(hand.crowd().agent(0).floor()).isZero();
            assertThat(hand.crowd().agent(0).x()).isCloseTo(15, within(0.05));
        }
    }
}

package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands on the bridge, whose deck at height 3 crosses a road. */
class FloorCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aHeightChoosesTheFloorAndPathsHaveHeights() {
        Outcome plan = Outcome.of("plan", "bridge", "--from", "-20,0", "--to", "2,0,3", "--out", "-");
        assertThat(plan.out().replace(" ", "")).contains("\"path\":[[-20,0,0],", ",[2,0,3]]");
        assertThat(Outcome.of("plan", "bridge", "--from", "-20,0", "--to", "2,0,0")
                        .status())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            plan bridge --from 2,0 --to 20,0     | --from (2.0, 0.0) lies on several floors, at heights 0, 3
            plan bridge --from 20,0 --to 2,0,9   | --to (2.0, 0.0, 9.0) lies on no floor; the heights there are 0, 3
            plan bridge --from 20,0 --to 9,9     | --to (9.0, 9.0) lies on no floor
            plan bridge --from 20,0 --to 19,0 --via rooms | has floors
            rooms bridge                         | has floors
            arena bridge --headless --port 0     | has floors
            """)
    void whatCannotBeDoneIsRefused(String command, String message) {
        Outcome outcome = Outcome.of((Object[]) command.split(" "));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
    }

    @Test
    void aQueryOffTheGroundIsBlockedAndAnAmbiguousOneRefused() throws IOException {
        String rows = "start_x,start_y,start_z,goal_x,goal_y,goal_z\n20,0,,2,0,3\n9,9,0,20,0,0\n20,0,0,20,1,7\n";
        Path queries = Files.writeString(folder.resolve("queries.csv"), rows);
        assertThat(Outcome.of("plan", "bridge", "--queries", queries, "--out", "-")
                        .out()
                        .lines()
                        .map(line -> Node.parse("path", line).get("status").text()))
                .containsExactly("found", "start-blocked", "goal-blocked");
        Files.writeString(queries, rows + "20,0,0,2,0,\n");
        assertThat(Outcome.of("plan", "bridge", "--queries", queries).err())
                .contains("queries.csv:5: the goal", "heights 0, 3");
    }

    @Test
    void onlyARunOnFloorsWritesHeights() throws IOException {
        Path plot = folder.resolve("plot.svg");
        assertThat(Outcome.of("run", "bridge", "--headless", "--steps", 1, "--trajectory", "-", "--plot", plot)
                        .out())
                .startsWith("step,time,agent,x,y,vx,vy,heading,status,z\n");
        assertThat(Files.readString(plot)).contains(">z 0<", ">z 3<");
        assertThat(Outcome.of("run", "swap", "--headless", "--steps", 1, "--trajectory", "-")
                        .out())
                .startsWith("step,time,agent,x,y,vx,vy,heading,status\n");
    }
}

package dev.sidestep.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.trajectory.TrajectoryWriter;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.run.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    private static final String SCENE =
            """
            {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [{"circle": [0, 4], "radius": 1, "id": "post"}]},
             "agents": [{"start": [-8, 0], "goal": [8, 0], "radius": 0.5}, {"start": [8, 1], "goal": [-8, 1]}],
             "events": [{"at": 0.5, "remove": "post"}]}
            """;
    private static final String HEADER = "step,time,agent,x,y,vx,vy,heading,status\n";

    @TempDir
    Path folder;

    private History read(String csv) throws IOException {
        return Recording.read(Hand.read(folder, SCENE), Files.writeString(folder.resolve("run.csv"), csv))
                .history();
    }

    @Test
    void aReplayShowsWhatTheRunDidWorldEventsIncluded() throws IOException {
        Scenario scenario = Hand.read(folder, SCENE);
        Path file = folder.resolve("run.csv");
        Scene live = new Scene();
        try (Simulation run = Hand.start(scenario);
                OutputFile out = OutputFile.open(file)) {
            run.observe(new TrajectoryWriter(out, 1));
            run.observe(running -> live.record(running.crowd()));
            IntStream.range(0, 60).forEach(step -> run.step());
            out.commit();
        }
        History replay = Recording.read(scenario, file).history();
        assertThat(replay.size()).isEqualTo(61);
        for (int step = 0; step <= 60; step++) {
            assertThat(facts(replay.get(step)))
                    .as("step %d", step)
                    .isEqualTo(facts(live.history().get(step)));
        }
        assertThat(replay.last().scenery().solids()).isEmpty();
    }

    private static List<Object> facts(Frame frame) {
        return List.of(
                frame.scenery(),
                frame.x(0),
                frame.y(1),
                frame.heading(1),
                frame.radius(0),
                frame.goalX(1),
                frame.status(0),
                frame.colour(1));
    }

    @Test
    void thoseWhoHaveLeftCountAsArrivedAtEveryMoment() throws IOException {
        Scenario scenario = Hand.read(
                folder,
                """
        {"world": {"bounds": [0, 0, 20, 10]}, "agents": [
          {"start": [1, 1], "goal": [2, 1], "onArrival": "leave"}, {"start": [1, 8], "goal": [19, 8]}]}
        """);
        Path file = Files.writeString(
                folder.resolve("left.csv"), "step,time,agent,x,y\n0,0,0,1,1\n0,0,1,1,8\n180,3,1,5,8\n");
        try (Hand hand = new Hand(scenario)) {
            hand.steps(240);
            for (Playback run :
                    List.of(hand.run(), Recording.read(scenario, file).playback())) {
                run.seek(0);
                assertThat(run.tally(run.scene().frame())).isEqualTo("0 of 2 arrived");
                run.seek(3);
                assertThat(run.tally(run.scene().frame())).isEqualTo("1 of 2 arrived");
            }
        }
    }

    @Test
    void aTrajectoryIsReadByTheRulesOfAnyTable() throws IOException {
        History history = read("Monday\nnote,Step,Time (s),agent,x,y\n\"a,\nb\",\"1,200\",20.5,0,\"-7.5\",0\n");
        assertThat(history.last().step()).isEqualTo(1200);
        assertThat(history.last().x(0)).isEqualTo(-7.5);
    }

    @Test
    void aFileFromASpreadsheetIsRead() throws IOException {
        History history =
                read("\ufeff\"Agent\";Step;Time;X;Y\r\n1;0;0;8;1\r\n0;0;0;-7,5;0\r\n;;;;\r\n0;6;0,1;-7,25;0\r\n");
        assertThat(List.of(
                        history.get(0).x(0),
                        history.get(0).x(1),
                        history.last().x(0),
                        history.last().time()))
                .containsExactly(-7.5, 8.0, -7.25, 0.1);
    }

    @Test
    void aBadFileIsRefusedWithItsLineAndCause() {
        String good = "1,0.1,0,1,1,0,0,0,moving\n";
        Map.of(
                        "",
                        "no header row",
                        HEADER,
                        "no rows",
                        HEADER + "0,0,0,NaN,1,0,0,0,moving\n",
                        "run.csv:2: x is \"NaN\"",
                        HEADER + good + "2,0.2,0,1\n",
                        "run.csv:3: y is empty; this row has 4 values",
                        HEADER + good + good,
                        "run.csv:3: agent 0 has two rows",
                        HEADER + good + "0,0,0,1,1,0,0,0,moving\n",
                        "run.csv:3: step 0",
                        HEADER + "0,0,0,1,1,0,0,0,flying\n",
                        "run.csv:2: status is \"flying\"",
                        HEADER + "0,0,7,1,1,0,0,0,moving\n",
                        "run.csv:2: agent 7 is not in")
                .forEach((csv, cause) -> assertThatThrownBy(() -> read(csv))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining(cause));
    }
}

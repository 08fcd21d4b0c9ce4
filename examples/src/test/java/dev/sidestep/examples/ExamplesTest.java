package dev.sidestep.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    private static final String CLEAR_OF_WALLS = "the nearest wall was [1-9]\\d* cm off";

    @Test
    void theArmiesRallyAndFightUntilOneIsGone() {
        assertThat(output(StrategyGame::main, ""))
                .contains("60 units have rallied")
                .containsPattern("Survivors: (0 west, [1-9]\\d* east|[1-9]\\d* west, 0 east)");
    }

    @Test
    void bothPeersEndInTheSameStateAfterTheirRollbacks() {
        assertThat(output(Lockstep::main, ""))
                .matches("(hash \\w+) after [1-9]\\d+ rollbacks\\R\\1 after [1-9]\\d+ rollbacks\\R");
    }

    @Test
    void everyoneInTheTopDownGameDoesItsJob() {
        assertThat(output(
                        TopDownGame::main,
                        Needs.projectRoot().resolve("examples/maps/ford.tmx").toString()))
                .contains(
                        "12 guards stand in the keep, and 8 workers at the mill",
                        "The shaman has fallen; 6 archers kept to their bank")
                .containsPattern("knocked back [1-9]\\d+ bats");
    }

    @Test
    void theRobotToursTheFlatWithoutTouchingAWall() {
        String map = Needs.projectRoot().resolve("examples/maps/flat.yaml").toString();
        assertThat(output(Robot::main, map + "|-4|-2|4|2|-4|2|4|-2"))
                .startsWith("ARRIVED")
                .containsPattern(CLEAR_OF_WALLS);
    }

    @Test
    void theRobotCrossesARealScan() {
        assertThat(output(Robot::main, Needs.shared("maps/ros/tb3_sandbox.yaml") + "|-2|-0.5|2|0.5"))
                .startsWith("ARRIVED")
                .containsPattern(CLEAR_OF_WALLS);
    }

    private static String output(Consumer<String[]> program, String arguments) {
        PrintStream real = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            program.accept(arguments.isEmpty() ? new String[0] : arguments.split("\\|"));
        } finally {
            System.setOut(real);
        }
        return printed.toString(UTF_8);
    }
}

package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PedestrianTest {
    private static AgentSpec person(double x, double y) {
        return AgentSpec.at(x, y).preset(Preset.PEDESTRIAN);
    }

    @Test
    void thePresetSpreadsSpeedsAndYieldsToWhatIsSet() {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 30; i++) {
            crowd.add(person(i / 2.0 - 9, 0));
        }
        assertThat(crowd.agents().stream().map(Agent::speed))
                .doesNotHaveDuplicates()
                .allMatch(speed -> speed >= Preset.PEDESTRIAN.leastSpeed() && speed <= Preset.PEDESTRIAN.mostSpeed());
        Agent own = crowd.add(
                AgentSpec.at(0, 3).radius(0.3).preset(Preset.PEDESTRIAN).speed(1));
        assertThat(List.of(own.radius(), own.speed(), own.timeGap()))
                .containsExactly(0.3, 1.0, Preset.PEDESTRIAN.timeGap());
        assertThatIllegalArgumentException().isThrownBy(() -> own.setTimeGap(-1));
    }

    /** Those at a crawl only keep their gaps, so none of them yields, or asks for a joint plan. */
    @ParameterizedTest
    @CsvSource({"0.2, 60", "0.5, 10", "0.5, 120", "1, 30"})
    void inSingleFileTheSpacingIsAStandingDistancePlusTheGap(double pace, int rate) {
        Crowd crowd = crowdIn(World.builder().bounds(-20, -0.19, 80, 0.19));
        crowd.add(person(0, 0).speed(pace).goal(79, 0));
        for (int i = 1; i <= 6; i++) {
            crowd.add(person(-1.2 * i, 0).speed(1.4).goal(79 - i, 0));
        }
        Judge judge = new Judge(crowd, 1.0 / rate);
        while (crowd.time() < 30) {
            judge.step();
            assertThat(crowd.agents()).noneMatch(agent -> agent.status() == AgentStatus.YIELDING);
        }
        assertThat((crowd.agent(0).x() - crowd.agent(6).x()) / 6)
                .isCloseTo(0.5 + Preset.PEDESTRIAN.timeGap() * pace, within(0.03));
    }

    @Test
    void nobodyKeepsAGapThroughAWall() {
        assertThat(secondsToPassBehindAWall(Preset.PEDESTRIAN.timeGap()))
                .isCloseTo(secondsToPassBehindAWall(0), within(0.05));
    }

    private static double secondsToPassBehindAWall(double timeGap) {
        Crowd crowd = crowdIn(World.builder().bounds(-10, -0.38, 10, 0.38).wall(-10, 0, 10, 0));
        crowd.add(person(-5, 0.19).speed(0.2).goal(9, 0.19));
        Agent beside = crowd.add(person(-8, -0.19).speed(1.4).timeGap(timeGap).goal(9, -0.19));
        Judge judge = judge(crowd);
        while (beside.x() < 0 && crowd.time() < 30) {
            judge.step();
        }
        return crowd.time();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.8, 3})
    void thoseWhoFaceEachOtherInADoorAllGetThrough(double width) {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -width / 2).wall(0, width / 2, 0, 6));
        for (int i = 0; i < 6; i++) {
            crowd.add(person(-1 - 0.7 * i, 0).goal(8 - i, 0));
            crowd.add(person(1 + 0.7 * i, 0).goal(i - 8, 0));
        }
        assertAllArrive(crowd, 60);
    }

    @ParameterizedTest
    @CsvSource({"0.8, 0, 60", "1.4, 0.7, 10", "2.4, 2, 30"})
    void aDoorPassesPeopleInProportionToItsWidthHoweverItIsTurned(double width, double angle, int rate) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        Crowd crowd = crowdIn(World.builder()
                .bounds(-14, -14, 14, 14)
                .wall(-sin * width / 2, cos * width / 2, -sin * 30, cos * 30)
                .wall(sin * width / 2, -cos * width / 2, sin * 30, -cos * 30));
        Random random = new Random(1);
        int count = (int) (50 * width);
        while (crowd.size() < count) {
            double x = random.nextDouble(-8, -1);
            double y = random.nextDouble(-4, 4);
            double side = random.nextDouble(-3, 3);
            if (crowd.hasRoom(x * cos - y * sin, x * sin + y * cos, 0.2)) {
                crowd.add(person(x * cos - y * sin, x * sin + y * cos)
                        .goal(7 * cos - side * sin, 7 * sin + side * cos)
                        .onArrival(OnArrival.LEAVE));
            }
        }
        List<Double> crossings = new ArrayList<>();
        Judge judge = new Judge(crowd, 1.0 / rate);
        while (crowd.size() > 0 && crowd.time() < 90) {
            judge.step();
            long before = crowd.agents().stream()
                    .filter(agent -> agent.x() * cos + agent.y() * sin < 0)
                    .count();
            while (crossings.size() < count - before) {
                crossings.add(crowd.time());
            }
        }
        assertAllArrive(judge);
        int skipped = count / 10;
        double seconds = crossings.get(count - 1 - skipped) - crossings.get(skipped);
        assertThat((count - 1 - 2 * skipped) / seconds / width).isBetween(1.5, 2.3);
    }

    @Test
    void aWiderStreetPassesMorePeopleRoundACorner() {
        assertThat(flowRoundACorner(6)).isGreaterThan(1.4 * flowRoundACorner(3));
    }

    private static double flowRoundACorner(double width) {
        Crowd crowd = crowdIn(World.builder().bounds(-30, -16, width, width).polygon(-30, -16, 0, -16, 0, 0, -30, 0));
        Random random = new Random(1);
        while (crowd.size() < 50 * width) {
            double x = random.nextDouble(-29, -3);
            double y = random.nextDouble(0, width);
            if (crowd.hasRoom(x, y, 0.2)) {
                crowd.add(person(x, y).goal(y, -15).onArrival(OnArrival.LEAVE));
            }
        }
        Judge judge = new Judge(crowd, 0.1).stepFor(15);
        long before = crowd.agents().stream().filter(agent -> agent.y() > 0).count();
        judge.stepFor(25);
        return (before - crowd.agents().stream().filter(agent -> agent.y() > 0).count()) / 25.0;
    }

    @Test
    void counterflowFormsLanes() {
        Crowd crowd = crowdIn(World.builder().bounds(-30, 0, 30, 4));
        Random random = new Random(1);
        while (crowd.size() < 160) {
            double x = random.nextDouble(-20, 20);
            double y = random.nextDouble(0.3, 3.7);
            if (crowd.hasRoom(x, y, 0.2)) {
                crowd.add(person(x, y).goal(crowd.size() % 2 == 0 ? 29 : -29, y).onArrival(OnArrival.LEAVE));
            }
        }
        assertThat(shareBehindTheirLike(crowd)).isLessThan(0.65);
        Judge judge = new Judge(crowd, 0.05).stepFor(12);
        assertThat(shareBehindTheirLike(crowd)).isGreaterThan(0.85);
        assertAllArrive(judge.stepFor(70));
    }

    /** Of the pairs that are near and in one line along x, the share that go the same way. */
    private static double shareBehindTheirLike(Crowd crowd) {
        return crowd.agents().stream()
                .flatMapToInt(a -> crowd.agents().stream()
                        .filter(b -> a.id() < b.id() && Math.abs(a.x() - b.x()) < 3 && Math.abs(a.y() - b.y()) < 0.25)
                        .mapToInt(b -> (a.id() + b.id() + 1) % 2))
                .average()
                .orElseThrow();
    }

    @Test
    void threadsKernelsAndSnapshotsChangeNothing() {
        try (Crowd one = Fixtures.throng(builder -> builder.threads(1).kernel(Kernel.SCALAR))) {
            one.agents().stream().filter(agent -> agent.id() % 4 > 0).forEach(agent -> agent.setTimeGap(0.6));
            Fixtures.eventsOver(one, 0.6);
            try (Crowd other = Crowd.restoring(one.snapshot())
                    .threads(3)
                    .kernel(Kernel.best())
                    .build()) {
                Fixtures.eventsOver(one, 0.6);
                Fixtures.eventsOver(other, 0.6);
                assertThat(other.hash()).isEqualTo(one.hash());
            }
        }
    }
}

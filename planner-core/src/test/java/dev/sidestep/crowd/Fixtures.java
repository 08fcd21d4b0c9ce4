package dev.sidestep.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Worlds and checks that the crowd's tests share. */
final class Fixtures {
    static final double STEP = 1.0 / 60;

    private Fixtures() {}

    static World.Builder hall() {
        return World.builder().bounds(-10, -6, 10, 6);
    }

    static World.Builder openGround() {
        return World.builder().bounds(-60, -60, 60, 60);
    }

    /** 80 by 80, free for the first 10 and the last 7 from left to right. */
    static World.Builder crates() {
        World.Builder field = World.builder().bounds(0, 0, 80, 80);
        Random random = new Random(3);
        for (int at = 0; at < 13 * 16; at++) {
            double x = 10 + 5 * (at % 13) + random.nextDouble(1);
            double y = 1 + 5 * (at / 13) + random.nextDouble(1.5);
            field.polygon(x, y, x + 2, y, x + 2, y + 2, x, y + 2);
        }
        return field;
    }

    /** With one thread, so that it needs no closing. */
    static Crowd crowdIn(World.Builder world) {
        return Crowd.builder(world.build()).threads(1).build();
    }

    static Judge judge(Crowd crowd) {
        return new Judge(crowd, STEP);
    }

    static void assertAllArrive(Crowd crowd, double seconds) {
        assertAllArrive(judge(crowd).settle(crowd.time() + seconds));
    }

    static void assertAllArrive(Judge judge) {
        assertThat(judge.allArrived() && judge.isSafe() && judge.isSmooth())
                .as("%s", judge)
                .isTrue();
    }

    static double distance(Agent agent, double x, double y) {
        return Math.hypot(agent.x() - x, agent.y() - y);
    }

    /** Between their discs. */
    static double gap(Agent a, Agent b) {
        return distance(a, b.x(), b.y()) - a.radius() - b.radius();
    }

    static double speedOf(Agent agent) {
        return Math.hypot(agent.velocityX(), agent.velocityY());
    }

    /** Steps for a while, and lists the events. */
    static List<CrowdEventType> eventsOver(Crowd crowd, double seconds) {
        List<CrowdEventType> events = new ArrayList<>();
        for (int step = 0; step < seconds / STEP; step++) {
            crowd.step(STEP);
            for (int i = 0; i < crowd.eventCount(); i++) {
                events.add(crowd.eventType(i));
            }
        }
        return events;
    }

    /** Enough agents, of mixed sizes, for a step to be shared among threads. */
    static Crowd throng(UnaryOperator<Crowd.Builder> settings) {
        World world = World.builder()
                .bounds(-30, -30, 30, 30)
                .circle(5, 5, 3)
                .wall(0, -30, 0, -2)
                .build();
        Crowd crowd = settings.apply(Crowd.builder(world)).build();
        Random random = new Random(5);
        while (crowd.size() < 1500) {
            double x = random.nextDouble(-29, 29);
            double y = random.nextDouble(-29, 29);
            double radius = random.nextDouble(0.15, 0.4);
            if (crowd.hasRoom(x, y, radius)) {
                crowd.add(
                        AgentSpec.at(x, y).radius(radius).goal(random.nextDouble(-29, 29), random.nextDouble(-29, 29)));
            }
        }
        return crowd;
    }
}

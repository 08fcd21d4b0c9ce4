package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.world.Circle;
import dev.sidestep.world.Hit;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

/** Rays and sweeps that meet agents, and that no query changes a run. */
class RayTest {
    private final Hit hit = new Hit();

    @Test
    void aSweepMeetsWhatTryingEveryAgentWould() {
        Crowd crowd = crowdIn(Fixtures.crates());
        Random random = new Random(1);
        int metAgents = 0;
        for (int round = 0; round < 40; round++) {
            stir(crowd, random, round);
            for (int i = 0; i < 60; i++) {
                double x = random.nextDouble(80);
                double y = random.nextDouble(80);
                double reach = i % 3 == 0 ? 3 : 90;
                double dx = random.nextDouble(-reach, reach);
                double dy = i % 7 == 0 ? 0 : random.nextDouble(-reach, reach);
                int skipped = i % 4;
                metAgents +=
                        check(crowd, x, y, dx, dy, i % 2 * random.nextDouble(), agent -> agent.id() % 3 != skipped);
            }
            crowd.step(round % 5 * 0.1 + STEP);
        }
        assertThat(metAgents).isGreaterThan(300);
    }

    @Test
    void queriesChangeNeitherTheHashNorTheFuture() {
        World.Builder field =
                World.builder().bounds(0, 0, 80, 80).circle(30, 30, 4).wall(50, 10, 50, 70);
        Crowd asked = crowdIn(field);
        Crowd left = crowdIn(field);
        Random random = new Random(2);
        for (int round = 0; round < 24; round++) {
            stir(left, new Random(round), round);
            stir(asked, new Random(round), round);
            for (int i = 0; i < 5; i++) {
                double y = random.nextDouble(1, 79);
                asked.sweep(2, y, 78, 80 - y, 0.1 * i, agent -> agent.id() % 2 == 0, hit);
                asked.planner().isReachable(2, y, 78, 80 - y, 0.3);
                asked.planner().randomPoint(2, y, 0.3, i, new Vector2d());
            }
            for (int step = 0; step < 3; step++) {
                assertThat(asked.hash()).isEqualTo(left.hash());
                asked.step(STEP);
                left.step(STEP);
            }
        }
    }

    @Test
    void aShotLeavesItsShooterAndStopsAtTheFirstOfAgentObstacleAndBorder() {
        Crowd crowd = crowdIn(hall());
        Obstacle rock = crowd.world().add(new Circle(6, 0, 1));
        assertThat(crowd.raycast(0, 0, 1, 0, agent -> true, hit)).isFalse();
        Agent shooter = crowd.add(AgentSpec.at(-5, 0));
        Agent target = crowd.add(AgentSpec.at(2, 0).radius(0.5));

        assertThat(crowd.raycast(-5, 0, 20, 0, agent -> true, hit)).isTrue();
        assertThat(List.of(hit.agentId(), hit.distance(), hit.normalX())).containsExactly(shooter.id(), 0.0, -1.0);

        assertThat(crowd.raycast(-5, 0, 20, 0, agent -> agent != shooter, hit)).isTrue();
        assertThat(crowd.agent(hit.agentId())).isSameAs(target);
        assertThat(hit.obstacle()).isNull();
        assertThat(hit.x()).isCloseTo(1.5, within(1e-9));

        target.remove();
        assertThat(crowd.raycast(-5, 0, 20, 0, agent -> agent != shooter, hit)).isTrue();
        assertThat(hit.obstacle()).isSameAs(rock);
        assertThat(hit.agentId()).isEqualTo(-1);
        assertThat(crowd.raycast(-5, 0, -20, 0, agent -> agent != shooter, hit)).isTrue();
        assertThat(hit.obstacle()).isNull();
    }

    @Test
    void anAgentOnALinkIsNotMet() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 6));
        crowd.world().addLink(LinkSpec.between(-2, 0, 2, 0).playedByHost());
        Agent jumper = crowd.add(AgentSpec.at(-3, 0).goal(5, 0));
        assertThat(crowd.raycast(jumper.x(), -3, jumper.x(), 3, agent -> true, hit))
                .isTrue();
        Fixtures.eventsOver(crowd, 3);
        assertThat(jumper.status()).isEqualTo(AgentStatus.ON_LINK);
        assertThat(crowd.raycast(jumper.x(), -3, jumper.x(), 3, agent -> true, hit))
                .isFalse();
    }

    @Test
    void aFilterMayMakeQueriesOfItsOwn() {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 6; i++) {
            crowd.add(AgentSpec.at(i, 0));
        }
        crowd.add(AgentSpec.at(3, 1));
        Predicate<Agent> hasSomeoneAbove =
                agent -> crowd.raycast(agent.x(), 0, agent.x(), 2, other -> other != agent, new Hit());
        assertThat(crowd.raycast(-1, 0, 6, 0, hasSomeoneAbove, hit)).isTrue();
        assertThat(hit.agentId()).isEqualTo(3);
    }

    /** Does all that leaves the broad phase behind: agents come, go, jump, grow and are pushed between two steps. */
    private static void stir(Crowd crowd, Random random, int round) {
        for (int left = round % 10 == 0 ? 120 : 3; left > 0; left--) {
            crowd.add(AgentSpec.at(random.nextDouble(1, 79), random.nextDouble(1, 79))
                    .radius(left % 25 == 0 ? 1.4 : 0.3)
                    .goal(random.nextDouble(1, 9), random.nextDouble(1, 79)));
        }
        Agent chosen = crowd.agents().get(random.nextInt(crowd.size()));
        switch (round % 8) {
            case 1 -> chosen.remove();
            case 2 -> chosen.teleport(random.nextDouble(1, 79), random.nextDouble(1, 79));
            case 3 -> chosen.setRadius(1.5);
            case 4 -> crowd.world().obstacles().get(0).moveBy(0.5, 0.5);
            case 5 -> crowd.agents().forEach(agent -> agent.push(agent.id() % 7 - 3, 4, 0.3));
            case 6 -> chosen.correct(chosen.x() + 3, chosen.y());
            default -> {}
        }
    }

    /** Returns 1 if an agent is met, else 0. */
    private int check(Crowd crowd, double x, double y, double dx, double dy, double radius, Predicate<Agent> canMeet) {
        double length = Math.hypot(dx, dy);
        boolean metWall = crowd.world().sweep(x, y, x + dx, y + dy, radius, hit);
        double nearest = metWall ? hit.distance() : length;
        Agent first = null;
        for (Agent agent : crowd.agents()) {
            double along = ((agent.x() - x) * dx + (agent.y() - y) * dy) / length;
            double across = ((agent.x() - x) * dy - (agent.y() - y) * dx) / length;
            double halfChord = Math.sqrt(Math.pow(radius + agent.radius(), 2) - across * across);
            if (canMeet.test(agent) && along + halfChord > 0 && Math.max(0, along - halfChord) < nearest) {
                nearest = Math.max(0, along - halfChord);
                first = agent;
            }
        }
        assertThat(crowd.sweep(x, y, x + dx, y + dy, radius, canMeet, hit)).isEqualTo(metWall || first != null);
        if (metWall || first != null) {
            assertThat(hit.agentId()).isEqualTo(first == null ? -1 : first.id());
            assertThat(hit.distance()).isCloseTo(nearest, within(1e-9));
        }
        if (first != null && nearest > 0) {
            double apart = Fixtures.distance(first, hit.x(), hit.y());
            assertThat(apart - radius - first.radius()).isBetween(0.0, 1e-9);
            assertThat(hit.normalX()).isCloseTo((hit.x() - first.x()) / apart, within(1e-9));
            assertThat(hit.normalY()).isCloseTo((hit.y() - first.y()) / apart, within(1e-9));
        }
        return first == null ? 0 : 1;
    }
}

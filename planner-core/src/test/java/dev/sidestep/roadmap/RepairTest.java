package dev.sidestep.roadmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RepairTest {
    private static Roadmap roadmap(Planner planner, double radius) {
        return PlannerAccess.roadmaps(planner).get(radius, 0);
    }

    @Test
    void afterEveryEditTheGraphIsTrueAndItsComponentsAreThoseOfAFlood() {
        for (int seed = 0; seed < 28; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Planner planner = Planner.builder(scene.world)
                    .nodes(seed % 9 == 0 ? 1600 : seed)
                    .build();
            for (int edit = 0; edit < 8; edit++) {
                planner.prepare(scene.radius);
                if (edit % 2 == 0) {
                    scene.world.add(scene.shape());
                } else {
                    List<Obstacle> obstacles = scene.world.obstacles();
                    obstacles.get(scene.random.nextInt(obstacles.size())).remove();
                }
                for (float width : new float[] {0.7f, 0.9f, 1}) {
                    checkComponents(roadmap(planner, scene.radius), width);
                }
            }
            checkClearances(roadmap(planner, scene.radius), new Plane(scene.world));
        }
    }

    private static void checkClearances(Roadmap roadmap, Plane plane) {
        Graph graph = roadmap.graph();
        for (int node = 0; node < graph.limit(); node++) {
            if (graph.exists(node)) {
                assertThat(plane.clearance(graph.x(node), graph.y(node)) / graph.clearance(node))
                        .isGreaterThan(0.9999);
            }
            int[] edges = graph.edges(node);
            for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
                double clearance =
                        plane.clearanceAlong(graph.x(node), graph.y(node), graph.x(edges[at]), graph.y(edges[at]));
                assertThat(Math.min(1, clearance / roadmap.band().radius()))
                        .isCloseTo(Graph.width(edges, at), within(1e-6));
            }
        }
    }

    private static void checkComponents(Roadmap roadmap, float width) {
        Graph graph = roadmap.graph();
        BitSet seen = new BitSet();
        BitSet numbers = new BitSet();
        for (int seed = 0; seed < graph.limit(); seed++) {
            if (!graph.exists(seed) || seen.get(seed)) {
                continue;
            }
            int number = roadmap.components().of(seed, width);
            assertThat(numbers.get(number)).as("two components share a number").isFalse();
            numbers.set(number);
            seen.set(seed);
            List<Integer> members = new ArrayList<>(List.of(seed));
            for (int i = 0; i < members.size(); i++) {
                int[] edges = graph.edges(members.get(i));
                for (int at = 0; at < graph.edgesEnd(members.get(i)); at += Graph.EDGE) {
                    if (Graph.width(edges, at) >= width && !seen.get(edges[at])) {
                        seen.set(edges[at]);
                        members.add(edges[at]);
                    }
                }
            }
            assertThat(members).allMatch(node -> roadmap.components().of(node, width) == number);
        }
    }

    @Test
    void anObstacleThatKeepsMovingDoesNotMakeTheRoadmapGrow() {
        SplittableRandom random = new SplittableRandom(1);
        World.Builder builder = World.builder().bounds(0, 0, 30, 30);
        for (int i = 0; i < 25; i++) {
            builder.circle(random.nextDouble(30), random.nextDouble(30), 1);
        }
        World world = builder.build();
        Obstacle cart = world.add(new Circle(15, 15, 1));
        Planner planner = Planner.builder(world).nodes(200).build();
        for (int move = 0; move < 600; move++) {
            planner.prepare(0.25);
            cart.setShape(new Circle(15 + 10 * Math.sin(move * 0.05), 15 + 10 * Math.sin(move * 0.037), 1));
        }
        Graph worn = roadmap(planner, 0.25).graph();
        Graph fresh = roadmap(Planner.builder(world).nodes(200).build(), 0.25).graph();
        assertThat(worn.nodeCount()).isLessThan(fresh.nodeCount() * 5 / 4);
        assertThat(worn.edgeCount()).isLessThan(fresh.edgeCount() * 2);
    }
}

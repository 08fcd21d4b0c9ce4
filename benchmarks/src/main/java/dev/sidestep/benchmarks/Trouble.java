package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.joml.Vector2d;

/** Something that a game does to a crowd's world, on a public map. */
public enum Trouble {
    /** Ten tiles a second are dug or filled, each beside one of 2,000 agents. */
    DIGGING("Berlin_0_256", 3600, Trouble::digging),
    /** 2,000 agents chase one player, near whom a crate comes or goes twice a second. */
    HORDE("Berlin_0_256", 360, Trouble::horde),
    /** 200 immovable agents are all stopped, and all sent off again, every 3 s. */
    IMMOVABLES("den520d", 540, Trouble::immovables),
    /** 50 discs move in every step, among 200 agents. */
    MOVING_DISCS("den520d", 300, Trouble::movingDiscs),
    /** Every 2 s an agent gets a size for which there is no roadmap. */
    NEW_RADIUS("Aurora", 360, Trouble::newRadius),
    /** A building closes the only ramp of a base, while 200 units march out of it. */
    WALL_OFF("Aftershock", 300, Trouble::wallOff);

    private final String map;
    private final int steps;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiFunction<GridMap, Crowd, IntConsumer> stage;

    Trouble(String map, int steps, BiFunction<GridMap, Crowd, IntConsumer> stage) {
        this.map = map;
        this.steps = steps;
        this.stage = stage;
    }

    public String map() {
        return map;
    }

    int steps() {
        return steps;
    }

    /** Fills an empty crowd, and returns what the host does before each step. */
    IntConsumer stage(GridMap grid, Crowd crowd) {
        return stage.apply(grid, crowd);
    }

    private static List<Query> send(GridMap map, Crowd crowd, int count, UnaryOperator<AgentSpec> traits) {
        List<Query> trips = map.trips(count);
        trips.forEach(trip ->
                crowd.add(traits.apply(AgentSpec.at(trip.fromX(), trip.fromY()).goal(trip.toX(), trip.toY()))));
        return trips;
    }

    private static IntConsumer digging(GridMap map, Crowd crowd) {
        send(map, crowd, 2000, spec -> spec);
        Obstacle tiles = crowd.world().obstacles().get(0);
        SplittableRandom random = new SplittableRandom(1);
        return step -> {
            if (step % 6 == 0) {
                Agent digger = crowd.agents().get(random.nextInt(crowd.size()));
                Grid grid = (Grid) tiles.shape();
                int column = Math.floorMod((int) digger.x() + random.nextInt(-4, 5), grid.columns());
                int row = Math.floorMod((int) digger.y() + random.nextInt(-4, 5), grid.rows());
                tiles.setCell(column, row, !grid.isBlocked(column, row));
            }
        };
    }

    private static IntConsumer horde(GridMap map, Crowd crowd) {
        World world = crowd.world();
        Vector2d home = new Vector2d();
        world.nearestFreePoint(128, 128, 6, home);
        Agent player = crowd.add(AgentSpec.at(home.x, home.y).control(Control.HOST));
        map.trips(2000).forEach(trip -> crowd.add(
                        AgentSpec.at(trip.fromX(), trip.fromY()).radius(0.3).speed(2))
                .follow(player, 0.1));
        SplittableRandom random = new SplittableRandom(1);
        Deque<Obstacle> crates = new ArrayDeque<>();
        return step -> {
            player.report(home.x + 4 * Math.sin(step / 80.0), home.y);
            if (step % 90 == 60) {
                crates.remove().remove();
            } else if (step % 30 == 0) {
                Vector2d at = new Vector2d();
                world.nearestFreePoint(home.x + random.nextInt(-30, 30), home.y + random.nextInt(8, 30), 1, at);
                crates.add(world.add(Polygon.of(0, 0, 1, 0, 1, 1, 0, 1).translated((int) at.x, (int) at.y)));
            }
        };
    }

    private static IntConsumer immovables(GridMap map, Crowd crowd) {
        List<Query> trips = send(map, crowd, 200, AgentSpec::immovable);
        return step -> {
            if (step % 180 == 0) {
                crowd.agents().forEach(Agent::stop);
            } else if (step % 180 == 90) {
                crowd.agents()
                        .forEach(agent -> agent.moveTo(
                                trips.get(agent.id()).toX(),
                                trips.get(agent.id()).toY()));
            }
        };
    }

    private static IntConsumer movingDiscs(GridMap map, Crowd crowd) {
        List<Obstacle> discs = map.trips(50).stream()
                .map(site -> crowd.world().add(new Circle(site.fromX(), site.fromY(), 0.5)))
                .toList();
        send(map, crowd, 200, spec -> spec);
        return step -> discs.forEach(disc -> disc.moveBy(0.02 * Math.cos(0.02 * step), 0.02 * Math.sin(0.02 * step)));
    }

    private static IntConsumer newRadius(GridMap map, Crowd crowd) {
        send(map, crowd, 1, spec -> spec);
        double[] radii = {0.45, 0.1, 0.7};
        return step -> {
            if (step % 120 == 0) {
                crowd.agents().get(0).setRadius(radii[step / 120]);
            }
        };
    }

    private static IntConsumer wallOff(GridMap unused, Crowd crowd) {
        for (int i = 0; i < 200; i++) {
            crowd.add(AgentSpec.at(15 + 4.5 * (i % 10), 420 + 4.2 * Math.floorDiv(i, 10))
                    .radius(i % 3 == 0 ? 2 : 1.1)
                    .speed(12)
                    .goal(455, 50));
        }
        return step -> {
            if (step == 0) {
                crowd.world().add(Polygon.of(80, 394, 94, 394, 94, 404, 80, 404));
            }
        };
    }
}

package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.distance;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.oracle.CutPlane;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random orders at random rates among random edits. For more runs: {@code -Druns=1000}. */
class RandomOrdersTest {
    private static final double TIMESTEP = 1.0 / 30;
    private static final double SIDE = 30;
    private static final int ORDERING_STEPS = 450;

    /** The steps between an agent's orders, from every frame to once. */
    private static final int[] PERIODS = {1, 1, 2, 7, 30, 120, ORDERING_STEPS};

    static LongStream seeds() {
        // In the last three, an agent is turned aside at the edge of costly ground.
        return LongStream.concat(LongStream.range(0, Long.getLong("runs", 15)), LongStream.of(152, 154, 195));
    }

    private final Map<Agent, Double> gaps = new HashMap<>();
    private final Map<Agent, Reach> reaches = new HashMap<>();

    /** Squads, ranges and interruptions are among the orders. */
    private boolean isTactical;

    private boolean onFloors;

    private SplittableRandom random;
    private Crowd crowd;

    /** A range round an agent, an obstacle or else a point. */
    private record Reach(double x, double y, Agent agent, Obstacle obstacle, double range, LineOfSight sight) {
        boolean covers(World world, double atX, double atY, double radius, double margin) {
            double[] nearest = {
                agent != null ? agent.x() : x, agent != null ? agent.y() : y, agent != null ? agent.radius() : 0
            };
            if (obstacle != null && obstacle.shape() instanceof Circle circle) {
                nearest = new double[] {circle.x(), circle.y(), circle.radius()};
            }
            double distance = Math.hypot(nearest[0] - atX, nearest[1] - atY);
            double share = Math.max(0, 1 - (nearest[2] + 0.02) / distance);
            return distance - nearest[2]
                            <= Math.max(range, (agent == null && obstacle == null ? 1 : 2) * radius) - margin
                    && (sight == LineOfSight.NOT_NEEDED
                            || world.isClear(
                                    atX,
                                    atY,
                                    atX + share * (nearest[0] - atX),
                                    atY + share * (nearest[1] - atY),
                                    margin > 0 && obstacle == null ? margin : 0));
        }
    }

    static LongStream fewerSeeds() {
        return LongStream.range(0, Long.getLong("runs", 10));
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void soItIsOnFloors(long seed) {
        onFloors = true;
        isTactical = seed % 2 == 1;
        onceTheOrdersStopEveryAgentArrivesOrSaysTrulyWhyItCannot(seed);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void soItIsWithSquadsRangesPushesAndPauses(long seed) {
        isTactical = true;
        onceTheOrdersStopEveryAgentArrivesOrSaysTrulyWhyItCannot(seed);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onceTheOrdersStopEveryAgentArrivesOrSaysTrulyWhyItCannot(long seed) {
        random = new SplittableRandom(seed);
        World plane = World.builder().bounds(0, 0, SIDE, SIDE).build();
        crowd = Crowd.builder(onFloors ? new CutPlane(plane, seed / 2, false).world : plane)
                .threads(1)
                .build();
        IntStream.range(0, 14).forEach(i -> build());
        crowd.setWorkBudget(1 << random.nextInt(9, 14));
        for (int count = random.nextInt(10, 50); crowd.size() < count; ) {
            AgentSpec spec = AgentSpec.at(place(), place())
                    .radius(random.nextDouble(0.2, 0.45))
                    .speed(random.nextDouble(1.2, 4));
            Agent agent =
                    crowd.add(random.nextInt(8) == 0 ? spec.maxAcceleration(5).maxTurnRate(4) : spec);
            if (!crowd.world().isFree(agent.x(), agent.y(), agent.radius())) {
                agent.remove();
            }
        }
        List<Agent> agents = crowd.agents();
        int[] periods = random.ints(agents.size(), 0, PERIODS.length)
                .map(i -> PERIODS[i])
                .toArray();
        double[] rally = random.doubles(2 * random.nextInt(1, 14), 0, SIDE).toArray();
        for (int step = 0; step < ORDERING_STEPS; step++) {
            for (int i = 0; i < agents.size(); i++) {
                if (step % periods[i] == 0 && isTactical) {
                    orderTactically(agents.get(i), agents.subList(0, i));
                } else if (step % periods[i] == 0) {
                    order(agents.get(i), agents.subList(0, i), rally);
                }
            }
            if (random.nextInt(15) == 0) {
                edit();
            }
            crowd.step(TIMESTEP);
        }
        agents.forEach(Agent::resume);
        do {
            crowd.step(TIMESTEP);
        } while (!crowd.isSettled() && crowd.time() < 200);
        Planner fresh = Planner.builder(crowd.world()).build();
        assertThat(agents)
                .as("seed %d at %.0f s", seed, crowd.time())
                .allMatch(agent -> reaches.containsKey(agent) && agent.hasGoal()
                        ? endsTruly(agent, reaches.get(agent), fresh)
                        : endsTruly(agent, fresh));
    }

    private boolean endsTruly(Agent agent, Planner fresh) {
        Agent target = agent.followed();
        return switch (agent.status()) {
            case IDLE -> !agent.hasGoal();
            case ARRIVED ->
                target != null
                        ? Fixtures.gap(agent, target) <= gaps.get(agent) + 1.01 * agent.radius()
                        : agent.waypointCount() == 0 && isInTheHuddleAtItsGoal(agent);
            case WAITING ->
                target != null
                        && crowd.agents().stream()
                                .anyMatch(other ->
                                        other != target && Fixtures.gap(other, target) < Fixtures.gap(agent, target));
            case UNREACHABLE ->
                !crowd.world().isFree(agent.x(), agent.y(), 0.99 * agent.radius())
                        || fresh.plan(
                                                agent.x(),
                                                agent.y(),
                                                target != null ? target.x() : agent.goalX(),
                                                target != null ? target.y() : agent.goalY(),
                                                1.02 * agent.radius())
                                        .status()
                                != PathStatus.FOUND;
            case STUCK -> crowd.agents().stream().anyMatch(other -> other != agent && takesThePlaceOf(agent, other));
            default -> false;
        };
    }

    private boolean endsTruly(Agent agent, Reach reach, Planner fresh) {
        World world = crowd.world();
        double radius = agent.radius();
        Predicate<Agent> isInRange = other -> reach.covers(world, other.x(), other.y(), radius, 0);
        return switch (agent.status()) {
            case ARRIVED -> isInRange.test(agent);
            case WAITING ->
                crowd.agents().stream()
                        .anyMatch(other -> other != agent
                                && other != reach.agent
                                && reach.covers(world, other.x(), other.y(), radius, -3 * radius));
            case UNREACHABLE ->
                IntStream.range(0, 3600)
                        .noneMatch(cell -> reach.covers(world, cell / 60 * 0.5, cell % 60 * 0.5, radius, 2 * radius)
                                && world.isFree(cell / 60 * 0.5, cell % 60 * 0.5, 2 * radius)
                                && fresh.plan(agent.x(), agent.y(), cell / 60 * 0.5, cell % 60 * 0.5, 1.02 * radius)
                                                .status()
                                        == PathStatus.FOUND);
            default -> false;
        };
    }

    private void orderTactically(Agent agent, List<Agent> earlier) {
        int kind = random.nextInt(crowd.steps() == 0 ? 4 : 60);
        LineOfSight sight = LineOfSight.values()[random.nextInt(2)];
        double range = random.nextInt(3) * 2.5;
        List<Obstacle> rocks = crowd.world().obstacles().stream()
                .filter(obstacle -> obstacle.shape() instanceof Circle)
                .toList();
        if (kind == 0) {
            reaches.put(agent, new Reach(place(), place(), null, null, range, sight));
            agent.moveTo(reaches.get(agent).x, reaches.get(agent).y, range, sight);
        } else if (kind == 1 && !earlier.isEmpty()) {
            reaches.put(agent, new Reach(0, 0, earlier.get(random.nextInt(earlier.size())), null, range, sight));
            agent.follow(reaches.get(agent).agent, range, sight);
        } else if (kind == 2 && !rocks.isEmpty()) {
            reaches.put(agent, new Reach(0, 0, null, rocks.get(0), range, sight));
            agent.moveTo(rocks.get(0), range, sight);
        } else if (kind == 3 && random.nextInt(3) == 0) {
            List<Agent> squad = earlier.subList(Math.max(0, earlier.size() - random.nextInt(16)), earlier.size());
            squad.forEach(reaches::remove);
            crowd.moveTogether(
                    squad,
                    place(),
                    place(),
                    List.of(Formation.box(), Formation.line(), Formation.wedge(), Formation.column())
                            .get(random.nextInt(4)));
        } else if (kind == 4) {
            agent.push(random.nextDouble(-3, 3), random.nextDouble(-3, 3), 0.3);
        } else if (kind == 5) {
            agent.pause();
        } else if (kind < 12) {
            agent.resume();
        }
    }

    /** Its own goal is too near for both, or it has arrived in a huddle that covers the agent's. */
    private static boolean takesThePlaceOf(Agent agent, Agent other) {
        double touch = agent.radius() + other.radius();
        return Math.hypot(other.goalX() - agent.goalX(), other.goalY() - agent.goalY()) < touch
                || (other.hasArrived() && distance(other, agent.goalX(), agent.goalY()) < touch);
    }

    /** Those whose goals lie together have arrived within a disc that has room for them all. */
    private boolean isInTheHuddleAtItsGoal(Agent agent) {
        double area = crowd.agents().stream()
                .filter(other ->
                        other.hasGoal() && Math.hypot(other.goalX() - agent.goalX(), other.goalY() - agent.goalY()) < 1)
                .mapToDouble(other -> other.radius() * other.radius())
                .sum();
        return distance(agent, agent.goalX(), agent.goalY()) <= 3 * Math.sqrt(area);
    }

    /** It follows only an earlier agent, since a ring of followers need never come to rest. */
    private void order(Agent agent, List<Agent> earlier, double[] rally) {
        boolean goesSomewhere = agent.hasGoal() && agent.followed() == null && !Double.isNaN(agent.goalX());
        int kind = random.nextInt(goesSomewhere ? 20 : 8);
        if (kind == 0) {
            agent.stop();
        } else if (kind == 1 && !earlier.isEmpty()) {
            gaps.put(agent, random.nextDouble(0.1, 3));
            agent.follow(earlier.get(random.nextInt(earlier.size())), gaps.get(agent));
        } else if (kind == 2) {
            agent.moveToNearest(rally);
        } else if (kind == 3) {
            agent.moveTo(rally[0], rally[1]);
        } else if (kind < 6) {
            agent.addWaypoint(place(), place(), random.nextInt(3), OnUnreachable.values()[random.nextInt(2)]);
        } else if (kind < 8) {
            agent.moveTo(place(), place());
        } else if (kind < 14) {
            agent.moveTo(agent.goalX(), agent.goalY());
        } else {
            double x = agent.goalX() + random.nextDouble(-0.3, 0.3);
            double y = agent.goalY() + random.nextDouble(-0.3, 0.3);
            if (!onFloors || crowd.world().bounds().contains(x, y)) {
                agent.moveTo(x, y);
            }
        }
    }

    private void edit() {
        List<Obstacle> obstacles = crowd.world().obstacles();
        int kind = random.nextInt(obstacles.isEmpty() ? 2 : 6);
        if (kind < 2) {
            build();
        } else if (kind == 2) {
            crowd.world().addArea(new Circle(place(), place(), 3), random.nextDouble(0.5, 4));
        } else if (kind == 3) {
            obstacles.get(random.nextInt(obstacles.size())).moveBy(random.nextDouble(-1, 1), random.nextDouble(-1, 1));
        } else {
            obstacles.get(random.nextInt(obstacles.size())).remove();
        }
    }

    private void build() {
        double x = place();
        double y = place();
        crowd.world()
                .add(
                        random.nextBoolean()
                                ? new Circle(x, y, random.nextDouble(0.3, 2))
                                : Wall.of(x, y, x + random.nextDouble(-12, 12), y + random.nextDouble(-12, 12)));
    }

    private double place() {
        return random.nextDouble(SIDE);
    }
}

package dev.sidestep.scenes;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Draws a {@link Site}, and one to four streams of agents through it, each with its own kind of goal.
 *
 * <p>A scene is given one and a half times its longest walk, plus the time that its crowd takes at the narrowest place
 * at 1.0 agents a second for each metre, or 0.7 if that is used in more than one direction.
 */
public final class SceneGenerator {
    private enum Goal {
        OWN,
        OWN_AND_LEAVE,
        SHARED,
        SHARED_AND_LEAVE,
        AREA,
        EXITS
    }

    private static final int MOST_AGENTS = 400;
    /** So that a narrow place does not get a crowd that takes it a quarter of an hour. */
    private static final double MOST_AGENTS_A_METRE = 150;

    private static final double[] TIMESTEPS = {1.0 / 120, 1.0 / 60, 1.0 / 60, 1.0 / 30, 1.0 / 30, 0.05, 0.1};

    private final SplittableRandom random;
    private final double smallest;
    private final double largest;
    private final double slowest;
    private final double fastest;
    private final Site site;
    private final World world;
    private final Planner planner;
    private final List<TestScene.Trip> trips = new ArrayList<>();
    /** Discs, in metres: where agents start, and where they stay. */
    private final List<double[]> starts = new ArrayList<>();

    private final List<double[]> ends = new ArrayList<>();
    private final int wanted;
    private double longestWalk;

    private SceneGenerator(long seed) {
        random = new SplittableRandom(seed);
        boolean mixedSizes = random.nextInt(3) == 0;
        smallest = mixedSizes ? random.nextDouble(0.17, 0.25) : 0.25;
        largest = mixedSizes ? random.nextDouble(0.3, 0.45) : 0.25;
        boolean mixedSpeeds = random.nextBoolean();
        slowest = mixedSpeeds ? 1.1 : 1.4;
        fastest = mixedSpeeds ? 1.8 : 1.4;
        wanted = (int) Math.round(4 * StrictMath.pow(MOST_AGENTS / 4.0, Math.sqrt(random.nextDouble())));
        site = new Site(random, 2 * largest, (smallest + largest) * Math.sqrt(wanted) * random.nextDouble(2.4, 3.2));
        world = site.build();
        planner = Planner.builder(world).nodes(0).build();
    }

    public static TestScene scene(long seed) {
        return new SceneGenerator(seed).draw(seed);
    }

    private TestScene draw(long seed) {
        int count = (int) Math.min(wanted, MOST_AGENTS_A_METRE * site.narrowest);
        int streams = 1 + random.nextInt(4);
        int idle = random.nextInt(4) == 0 ? 1 + random.nextInt(1 + count / 8) : 0;
        List<Goal> goals = new ArrayList<>();
        int westToEast = 0;
        for (int stream = 0; stream < streams; stream++) {
            Site.Way way = site.ways.get(stream % site.ways.size());
            goals.add(Goal.values()[random.nextInt(Goal.values().length)]);
            int size = Math.max(1, (count - idle) / streams);
            addStream(way, goals.get(stream), size, streams > site.ways.size() ? (stream < 2 ? -1 : 1) : 0);
            westToEast += way.acrossTheCrossing() ? 0 : size;
        }
        int travellers = trips.size();
        for (int i = 0; i < idle; i++) {
            addIdle();
        }
        double flow = streams > 1 || idle > 0 ? 0.7 : 1;
        double crowd = Math.max(
                        (westToEast + trips.size() - travellers) / site.narrowest,
                        site.crossingWidth > 0 ? trips.size() / site.crossingWidth : 0)
                / flow;
        double timestep = TIMESTEPS[random.nextInt(TIMESTEPS.length)];
        String name = String.format(
                Locale.ROOT,
                "%d: %s %.2f diameters wide, %d agents %s, %d idle, radii %.2f to %.2f, %.0f Hz",
                seed,
                site.features,
                site.narrowest / 2 / largest,
                travellers,
                goals,
                idle,
                smallest,
                largest,
                1 / timestep);
        return new TestScene(name, world, trips, timestep, 1.5 * longestWalk + crowd);
    }

    /** Two streams to one hall each end in a half of it, which {@code part} tells; 0 is the whole. */
    private void addStream(Site.Way way, Goal goal, int size, int part) {
        double middleY = way.toY() + part * site.side / 4;
        double halfHeight = part == 0 ? site.side / 2 : site.side / 4;
        int rows = (int) Math.ceil(Math.sqrt(size * halfHeight / (site.side / 2)));
        double pitch = Math.min(2 * halfHeight / (rows + 1), 2 * largest * random.nextDouble(1.1, 1.6));
        for (int i = 0; i < size; i++) {
            double radius = smallest == largest
                    ? largest
                    : random.nextInt(4) == 0 ? largest : random.nextDouble(smallest, (smallest + largest) / 2);
            double[] start = findRoom(way.fromX(), way.fromY(), site.side / 2, site.side / 2, radius, starts);
            double[] end =
                    switch (goal) {
                        case OWN, OWN_AND_LEAVE ->
                            findRoom(
                                    way.toX(),
                                    middleY,
                                    site.side / 2,
                                    halfHeight,
                                    radius,
                                    goal == Goal.OWN ? ends : new ArrayList<>());
                        case SHARED, SHARED_AND_LEAVE -> new double[] {way.toX(), middleY};
                        case AREA ->
                            new double[] {
                                way.toX() + pitch * (i / rows - (size - 1) / rows / 2.0),
                                middleY + pitch * (i % rows - (rows - 1) / 2.0)
                            };
                        case EXITS ->
                            new double[] {
                                way.toX() - site.side / 3,
                                way.toY() + site.side / 3,
                                way.toX() + site.side / 3,
                                way.toY() - site.side / 3
                            };
                    };
            if (start == null || end == null) {
                continue;
            }
            if (goal == Goal.AREA) {
                ends.add(new double[] {end[0], end[1], radius});
            }
            double speed = random.nextDouble(slowest, Math.nextUp(fastest));
            double[] from = site.points(start);
            double[] to = site.points(end);
            boolean leaves = goal == Goal.OWN_AND_LEAVE || goal == Goal.SHARED_AND_LEAVE || goal == Goal.EXITS;
            trips.add(new TestScene.Trip(
                    AgentSpec.at(from[0], from[1])
                            .radius(site.scale * radius)
                            .speed(site.scale * speed)
                            .onArrival(leaves ? OnArrival.LEAVE : OnArrival.STAY),
                    to));
            Path path = planner.plan(from[0], from[1], to[0], to[1], site.scale * radius);
            if (path.status() != PathStatus.FOUND) {
                throw new IllegalStateException("a generated trip is " + path.status());
            }
            longestWalk = Math.max(longestWalk, path.length() / site.scale / speed);
        }
    }

    /** Among the obstructions or near them, where it is most in the way. */
    private void addIdle() {
        List<double[]> taken = new ArrayList<>(starts);
        taken.addAll(ends);
        double[] at = findRoom(site.length / 2, 0, site.length / 2 + 1, site.side / 2, smallest, taken);
        if (at != null) {
            starts.add(new double[] {at[0], at[1], smallest});
            double[] placed = site.points(at);
            trips.add(new TestScene.Trip(
                    AgentSpec.at(placed[0], placed[1])
                            .radius(site.scale * smallest)
                            .speed(site.scale * 1.4),
                    new double[0]));
        }
    }

    /** A free point in a rectangle, clear of the taken discs, to which it is added; null if none is found. */
    private double[] findRoom(
            double middleX, double middleY, double halfWidth, double halfHeight, double radius, List<double[]> taken) {
        for (int tries = 0; tries < 500; tries++) {
            double x = middleX + random.nextDouble(-1, 1) * (halfWidth - 1.1 * radius);
            double y = middleY + random.nextDouble(-1, 1) * (halfHeight - 1.1 * radius);
            double[] at = site.points(x, y);
            if (world.isFree(at[0], at[1], 1.01 * site.scale * radius)
                    && taken.stream()
                            .allMatch(disc -> StrictMath.hypot(disc[0] - x, disc[1] - y) > 1.1 * (disc[2] + radius))) {
                taken.add(new double[] {x, y, radius});
                return new double[] {x, y};
            }
        }
        return null;
    }
}

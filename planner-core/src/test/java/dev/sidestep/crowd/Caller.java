package dev.sidestep.crowd;

import dev.sidestep.oracle.CutPlane;
import dev.sidestep.path.Planner;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.List;
import java.util.Random;

/** A host that makes random calls of every kind, from a seed, and keeps its crowd and world small. */
final class Caller {
    private static final double[] BAD = {Double.NaN, Double.POSITIVE_INFINITY, -1e300};

    private final Random random;

    Caller(long seed) {
        random = new Random(seed);
    }

    static Crowd start() {
        return Fixtures.crowdIn(
                Fixtures.hall().wall(0, -6, 0, -0.5).wall(0, 0.5, 0, 4).circle(-5, 2, 1));
    }

    /** Much the same on floors, which reach as far as its goals do. */
    static Crowd startOnFloors(long seed) {
        World plane = World.builder()
                .bounds(-11, -6.5, 11, 6.5)
                .wall(0, -6.4, 0, -0.5)
                .wall(0, 0.5, 0, 4)
                .circle(-5, 2, 1)
                .build();
        // Few samples keep its many roadmaps quick to repair.
        Planner planner = Planner.builder(new CutPlane(plane, seed, false).world)
                .nodes(50)
                .build();
        return Crowd.builder(planner.world()).planner(planner).threads(1).build();
    }

    /** Has the crowd build the roadmap for each size, team and choice of layers that calls can ask for. */
    static void buildEveryRoadmap(Crowd crowd) {
        for (int layer = 0; layer < 2; layer++) {
            crowd.add(AgentSpec.at(9, 5).radius(0.01).layer(layer).immovable()).remove();
        }
        for (double radius : new double[] {0.13, 0.25, 0.3, 0.45}) {
            for (int kind = 0; kind < 4; kind++) {
                crowd.add(AgentSpec.at(0, 0)
                                .radius(radius)
                                .team(kind / 2)
                                .avoids(kind % 2 == 0 ? -1 : 1)
                                .goal(1, 1))
                        .remove();
            }
        }
    }

    /** Makes one call, and tells whether it may have put an agent on top of something. */
    boolean call(Crowd crowd) {
        int dice = random.nextInt(1000);
        if (dice < 300) {
            crowd.step(random.nextInt(20) == 0 ? random.nextDouble(0.001, 0.3) : Fixtures.STEP);
            return false;
        } else if (dice < 302) {
            edit(crowd.world());
            return true;
        } else if (crowd.size() < 2 || dice < 315) {
            return addOrRemove(crowd);
        }
        Agent agent = any(crowd.agents());
        if (dice < 350) {
            return order(crowd, agent);
        } else if (dice < 360) {
            return change(agent);
        } else if (dice < 400) {
            blunder(crowd, agent);
        } else if (dice < 800 && agent.control() != Control.CROWD) {
            agent.report(agent.x() + Fixtures.STEP * agent.velocityX(), agent.y() + Fixtures.STEP * agent.velocityY());
            return true;
        } else if (dice >= 800
                && dice < 900
                && crowd.steps() % 600 < 200
                && !crowd.world().obstacles().isEmpty()) {
            Obstacle cart =
                    crowd.world().obstacles().get(crowd.world().obstacles().size() - 1);
            cart.moveBy(0.04 * Math.signum(crowd.steps() % 1200 - 600), 0);
            return true;
        } else if (dice == 900 && random.nextInt(4) == 0) {
            crowd.setWorkBudget(1 << random.nextInt(8, 15));
        } else {
            crowd.agentsWithin(x(), y(), 2).forEach(Agent::remainingPath);
            agent.yieldsTo();
        }
        return false;
    }

    private boolean addOrRemove(Crowd crowd) {
        if (crowd.size() > 15 + random.nextInt(30)) {
            any(crowd.agents()).remove();
            return false;
        }
        AgentSpec spec = AgentSpec.at(x(), y())
                .radius(random.nextDouble(0.13, 0.45))
                .speed(random.nextDouble(0.8, 3))
                .timeGap(crowd.size() % 3 == 0 ? 0.6 : 0)
                .team(random.nextInt(2));
        spec = switch (random.nextInt(16)) {
            case 0 -> spec.control(Control.HOST);
            case 1 -> spec.control(Control.ADVISED).goal(x(), y());
            case 2 -> spec.behavior(Behaviors.wander());
            case 3 -> spec.immovable();
            case 4 -> spec.onArrival(OnArrival.LEAVE).goal(x(), y());
            case 5 -> spec.avoidance(Avoidance.NONE).goal(x(), y());
            default -> spec.goal(x(), y());
        };
        crowd.add(spec);
        return true;
    }

    private boolean order(Crowd crowd, Agent agent) {
        if (agent.control() == Control.HOST) {
            agent.report(agent.x() + random.nextDouble(-0.1, 0.1), agent.y(), 1, 0);
            return true;
        }
        Agent other = any(crowd.agents());
        switch (random.nextInt(21)) {
            case 13 -> agent.moveTo(random.nextBoolean() ? 7 : x(), 3, 2, any(List.of(LineOfSight.values())));
            case 14 -> {
                if (!crowd.world().obstacles().isEmpty()) {
                    agent.moveTo(any(crowd.world().obstacles()), random.nextInt(2), LineOfSight.NOT_NEEDED);
                }
            }
            case 15 -> {
                if (!other.equals(agent)) {
                    agent.follow(other, 3, any(List.of(LineOfSight.values())));
                }
            }
            case 16 ->
                crowd.moveTogether(
                        crowd.agents().stream()
                                .filter(member -> member.control() != Control.HOST && member.id() % 3 == agent.id() % 3)
                                .toList(),
                        x(),
                        y(),
                        any(List.of(Formation.box(), Formation.line().facing(1))));
            case 0 -> agent.stop();
            case 8 -> agent.drive(0.2 * x(), 0.2 * y());
            case 9 -> agent.push(0.3 * x(), 0.3 * y(), random.nextDouble(0.01, 0.5));
            case 10 -> agent.pause();
            case 11 -> crowd.agents().forEach(Agent::resume);
            case 12 -> {
                agent.correct(agent.x() + 0.02 * x(), agent.y() + 0.02 * y());
                return true;
            }
            case 1 -> agent.moveToNearest(x(), y(), x(), y());
            case 2 -> agent.moveAt(x(), y());
            case 3 -> agent.setBehavior(Behaviors.flock());
            case 4 -> agent.moveTo(7, 0);
            case 5 -> agent.addWaypoint(x(), y());
            case 6 -> agent.addWaypoint(1.1 * x(), y(), random.nextDouble(2), any(List.of(OnUnreachable.values())));
            case 7 ->
                agent.follow(
                        other.equals(agent)
                                ? crowd.agents().get(crowd.agents().get(0).equals(agent) ? 1 : 0)
                                : other,
                        0.5);
            default -> agent.moveTo(1.1 * x(), 1.1 * y());
        }
        return false;
    }

    private boolean change(Agent agent) {
        int kind = random.nextInt(8);
        switch (kind) {
            case 0 -> agent.teleport(x(), y());
            case 1 -> agent.setRadius(random.nextDouble(0.13, 0.45));
            case 2 -> agent.setLayers(random.nextInt(2), random.nextBoolean() ? -1 : 1);
            case 3 -> agent.setSpeed(random.nextDouble(0.8, 3));
            case 4 -> agent.setPriority(random.nextInt(3));
            case 5 -> agent.setImmovable(random.nextInt(4) == 0);
            case 6 -> agent.setLimits(random.nextDouble(1, 9), random.nextBoolean() ? 3 : Double.POSITIVE_INFINITY);
            default -> {
                if (agent.status() == AgentStatus.ON_LINK) {
                    agent.finishLink();
                }
            }
        }
        return kind < 3;
    }

    private void edit(World world) {
        int kind = random.nextInt(6);
        if (kind < 3 && world.obstacles().size() > 6) {
            any(world.obstacles()).remove();
        } else if (kind == 0) {
            world.add(new Circle(x(), y(), random.nextDouble(0.1, 1.5)));
        } else if (kind == 1) {
            world.add(Wall.of(x(), y(), x(), y()));
        } else if (kind == 2 && !world.obstacles().isEmpty()) {
            any(world.obstacles()).moveBy(0.1 * x(), 0.1 * y());
        } else if (kind == 3 && world.links().size() > 1) {
            any(world.links()).remove();
        } else if (kind == 3) {
            LinkSpec link = LinkSpec.between(x(), y(), x(), y()).cost(1);
            world.addLink(random.nextInt(4) == 0 ? link.playedByHost() : link);
        } else if (world.areas().size() > 1) {
            any(world.areas()).remove();
        } else {
            Area area = world.addArea(new Circle(x(), y(), 1.5), random.nextDouble(0.5, 4));
            if (random.nextBoolean()) {
                area.closeTo(1);
            } else if (random.nextBoolean()) {
                area.setSpeedFactor(random.nextDouble(0.3, 2));
            } else if (!world.obstacles().isEmpty()) {
                any(world.obstacles()).openTo(1);
            }
        }
    }

    private void blunder(Crowd crowd, Agent agent) {
        double bad = BAD[random.nextInt(BAD.length)];
        long before = crowd.hash();
        try {
            switch (random.nextInt(7)) {
                case 0 -> agent.moveTo(bad, 0);
                case 1 -> agent.teleport(0, bad);
                case 2 -> agent.setRadius(bad);
                case 3 -> agent.setSpeed(bad);
                case 4 -> crowd.step(bad);
                case 5 -> crowd.add(AgentSpec.at(0, 0).goal(bad, bad));
                default -> agent.addWaypoint(bad, 0);
            }
        } catch (IllegalArgumentException expected) {
            if (crowd.hash() == before) {
                return;
            }
        }
        throw new AssertionError("a call with " + bad + " was taken");
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }

    private double x() {
        return random.nextDouble(-9.5, 9.5);
    }

    private double y() {
        return random.nextDouble(-5.5, 5.5);
    }
}

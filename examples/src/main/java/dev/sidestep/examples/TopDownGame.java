package dev.sidestep.examples;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Formation;
import dev.sidestep.crowd.LineOfSight;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.path.PathQuery;
import dev.sidestep.world.Hit;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/**
 * A top-down game on a Tiled map, in pixels. Guards march over a ford into a keep, workers go to a mill, archers shoot a
 * shaman across the river, and a hero beats off bats that fly over everything. The argument is the map.
 */
public final class TopDownGame {
    private static final int TICKS_A_SECOND = 60;
    private static final int TILE = 16;
    private static final int WALKERS = 0;
    private static final int FLIERS = 1;
    private static final double BOW_RANGE = 9 * TILE;

    private final Crowd crowd;
    private final Agent hero;
    private final Agent shaman;
    private final List<Agent> guards;
    private final List<Agent> workers;
    private final List<Agent> archers;
    private final List<Agent> bats = new ArrayList<>();

    /** The tick at which each stunned bat comes to. */
    private final Map<Agent, Integer> stunnedUntil = new HashMap<>();

    private final Hit hit = new Hit();
    private int shamanHealth = 20;
    private int knockBacks;

    private TopDownGame(Crowd crowd) {
        this.crowd = crowd;
        hero = crowd.add(unit(2, 21).speed(60));
        shaman = crowd.add(unit(25, 5));
        guards = ranks(12, 2, 15);
        workers = ranks(8, 10, 9);
        archers = ranks(6, 2, 10);
    }

    public static void main(String[] args) {
        try (Crowd crowd = Crowd.builder(load(Path.of(args.length > 0 ? args[0] : "examples/maps/ford.tmx")))
                .build()) {
            new TopDownGame(crowd).play();
        }
    }

    /** The layers `walls` and `obstacles` are solid by their names. Any other layer can be read for its shapes. */
    private static World load(Path map) {
        World world = MapFiles.open(map, MapOptions.DEFAULT).toWorld();
        world.obstacles().forEach(obstacle -> obstacle.openTo(FLIERS));
        // An area does not block sight or arrows, as an obstacle would.
        layer(map, "river").forEach(water -> world.addArea(water, 1).closeTo(WALKERS));
        layer(map, "ford").forEach(mud -> world.addArea(mud, 2).setSpeedFactor(0.5));
        return world;
    }

    private static List<Shape> layer(Path map, String name) {
        return MapFiles.open(map, MapOptions.DEFAULT.withSolid(List.of(name))).shapes();
    }

    private static AgentSpec unit(double column, double row) {
        return AgentSpec.at(column * TILE, row * TILE)
                .radius(5)
                .speed(40)
                .team(WALKERS)
                .layer(WALKERS)
                .avoids(1 << WALKERS);
    }

    private List<Agent> ranks(int count, double column, double row) {
        return IntStream.range(0, count)
                .mapToObj(i -> crowd.add(unit(column + i % 4, row + Math.floorDiv(i, 4))))
                .toList();
    }

    private void play() {
        crowd.moveTogether(guards, 33.5 * TILE, 17 * TILE, Formation.box().facing(Math.PI));
        archers.forEach(archer -> archer.follow(shaman, BOW_RANGE, LineOfSight.NEEDED));
        // As if the player had clicked on the mill.
        crowd.world().raycast(5 * TILE, 8 * TILE, 5 * TILE, 0, hit);
        Obstacle mill = Objects.requireNonNull(hit.obstacle());
        workers.forEach(worker -> worker.moveTo(mill, 0, LineOfSight.NOT_NEEDED));

        for (int tick = 0; tick < 40 * TICKS_A_SECOND; tick++) {
            // A scripted stick: to the river, and along its bank.
            hero.drive(60, tick < 6 * TICKS_A_SECOND ? 0 : 30);
            if (tick % TICKS_A_SECOND == 0) {
                spawnBat(tick);
                swing(tick);
                archers.forEach(this::shoot);
            }
            for (Agent bat : bats) {
                if (stunnedUntil.remove(bat, tick)) {
                    bat.resume();
                }
            }
            crowd.step(1.0 / TICKS_A_SECOND);
        }
        System.out.println(
                arrived(guards) + " guards stand in the keep, and " + arrived(workers) + " workers at the mill");
        System.out.println("The shaman " + (shaman.isPresent() ? "lives" : "has fallen") + "; "
                + archers.stream().filter(archer -> archer.x() < 19 * TILE).count() + " archers kept to their bank");
        System.out.println("The hero knocked back " + knockBacks + " bats");
    }

    private void spawnBat(long seed) {
        Vector2d place = new Vector2d();
        PathQuery nearTheKeep =
                PathQuery.of(hero.x(), hero.y(), 33 * TILE, 17 * TILE).radius(4).team(FLIERS);
        if (bats.size() < 10 && crowd.planner().randomPoint(nearTheKeep, 4 * TILE, seed, place)) {
            Agent bat = crowd.add(AgentSpec.at(place.x, place.y)
                    .radius(4)
                    .speed(70)
                    .team(FLIERS)
                    .layer(FLIERS)
                    .avoids(1 << FLIERS));
            bat.follow(hero, 2);
            bats.add(bat);
        }
    }

    /** Whoever is hit flies three tiles, is stunned for two seconds, and then comes back, since it has kept its order. */
    private void swing(int tick) {
        for (Agent bat : crowd.agentsWithin(hero.x(), hero.y(), TILE)) {
            if (bat.team() == FLIERS && bat.status() != AgentStatus.PUSHED) {
                double bearing = StrictMath.atan2(bat.y() - hero.y(), bat.x() - hero.x());
                bat.push(3 * TILE * StrictMath.cos(bearing), 3 * TILE * StrictMath.sin(bearing), 0.25);
                bat.pause();
                stunnedUntil.put(bat, tick + 2 * TICKS_A_SECOND);
                knockBacks++;
            }
        }
    }

    /** An arrow passes the other archers, and hits whatever else comes first. */
    private void shoot(Agent archer) {
        boolean hitsShaman = shaman.isPresent()
                && archer.hasArrived()
                && crowd.raycast(archer.x(), archer.y(), shaman.x(), shaman.y(), other -> !archers.contains(other), hit)
                && hit.agentId() == shaman.id();
        if (hitsShaman && --shamanHealth == 0) {
            shaman.remove();
        }
    }

    private static long arrived(List<Agent> agents) {
        return agents.stream().filter(Agent::hasArrived).count();
    }
}

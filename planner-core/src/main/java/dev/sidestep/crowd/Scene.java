package dev.sidestep.crowd;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.Circle;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import java.util.ArrayList;
import java.util.List;

/** The state that the phases of a step share. */
final class Scene {
    final World world;
    final Terrain terrain;
    final Roadmaps roadmaps;
    final long seed;
    final Bodies bodies = new Bodies();
    final Strips strips = new Strips(bodies);
    final List<CrowdEventType> eventTypes = new ArrayList<>();
    final List<Walker> eventWalkers = new ArrayList<>();
    final Roster roster = new Roster();
    final Proximity proximity = new Proximity(this);
    /** How many agents do not avoid every layer. */
    int choosy;

    boolean closed;
    long steps;
    double time;

    /** The length of the present step, or of the last one. */
    double seconds = 1.0 / 60;

    Scene(Planner planner, long seed) {
        world = planner.world();
        terrain = Terrain.of(world);
        roadmaps = PlannerAccess.roadmaps(planner);
        this.seed = seed;
    }

    void transfer(Transfer transfer, Commands commands) {
        steps = transfer.bits(steps);
        time = transfer.number(time);
        seconds = transfer.number(seconds);
        roster.transferIds(transfer, commands);
        bodies.transfer(transfer);
        strips.transfer(transfer);
        transfer.walkers(eventWalkers);
        for (int i = 0; i < eventWalkers.size(); i++) {
            if (transfer.isLoading()) {
                eventTypes.add(CrowdEventType.ARRIVED);
            }
            eventTypes.set(i, transfer.choice(eventTypes.get(i)));
        }
    }

    void begin(double stepSeconds) {
        seconds = stepSeconds;
        eventTypes.clear();
        eventWalkers.clear();
    }

    void sortIfDue() {
        if (strips.refresh()) {
            proximity.forgetNewcomers();
        }
    }

    void end() {
        bodies.flip();
        strips.elapse(seconds);
        time += seconds;
        steps++;
    }

    /** Moves an agent other than by its velocity. */
    void place(int slot, double x, double y) {
        strips.disturb(bodies.distance(slot, x, y));
        proximity.forgetNewcomers();
        bodies.x[slot] = x;
        bodies.y[slot] = y;
        bodies.wallRoom[slot] = 0;
    }

    /** Makes an immovable agent that is at rest something that paths lead round. */
    void placeFootprint(Walker walker) {
        int slot = walker.slot;
        if (!closed
                && walker.immovable
                && walker.isResting()
                && walker.footprint == Terrain.NONE
                && bodies.isSlow(slot)) {
            bodies.halt(slot);
            walker.footprint =
                    terrain.block(new Circle(bodies.x[slot], bodies.y[slot], bodies.radius[slot]), Terrain.AGENTS);
            terrain.commit();
        }
    }

    void liftFootprint(Walker walker) {
        if (walker.footprint != Terrain.NONE) {
            terrain.unblock(walker.footprint);
            terrain.commit();
            walker.footprint = Terrain.NONE;
        }
    }

    Roadmap roadmapOf(Walker walker) {
        return roadmaps.get(bodies.radius[walker.slot], walker.team);
    }

    void report(CrowdEventType type, Walker walker) {
        eventTypes.add(type);
        eventWalkers.add(walker);
    }

    /** How far a disc can go from a point along a unit vector before a wall stops it, up to {@code most}. */
    double freeRun(double x, double y, double towardX, double towardY, double most, double radius, long team) {
        double toX = x + most * towardX;
        double toY = y + most * towardY;
        // A little thinner, so that a wall that it already touches does not count.
        double thinner = 0.99 * radius;
        int wall = terrain.outlines().firstHit(x, y, toX, toY, thinner, team);
        return wall == Capsules.NONE ? most : most * terrain.outlines().hitShare(wall, x, y, toX, toY, thinner);
    }
}

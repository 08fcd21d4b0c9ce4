package dev.sidestep.engine.state;

import dev.sidestep.crowd.CrowdEventType;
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
public final class Scene {
    public final World world;
    public final Terrain terrain;
    public final Roadmaps roadmaps;
    public final long seed;
    public final Bodies bodies = new Bodies();
    public final Strips strips = new Strips(bodies);
    public final List<CrowdEventType> eventTypes = new ArrayList<>();
    public final List<Walker> eventWalkers = new ArrayList<>();
    public final Roster roster = new Roster();
    public final Proximity proximity = new Proximity(this);
    /** How many agents do not avoid every layer. */
    public int choosy;

    public boolean closed;
    public long steps;
    public double time;

    /** The length of the present step, or of the last one. */
    public double seconds = 1.0 / 60;

    public Scene(Planner planner, long seed) {
        world = planner.world();
        terrain = Terrain.of(world);
        roadmaps = PlannerAccess.roadmaps(planner);
        this.seed = seed;
    }

    public void transfer(Transfer transfer) {
        steps = transfer.bits(steps);
        time = transfer.number(time);
        seconds = transfer.number(seconds);
        roster.transferIds(transfer);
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

    public void begin(double stepSeconds) {
        seconds = stepSeconds;
        eventTypes.clear();
        eventWalkers.clear();
    }

    public void sortIfDue() {
        if (strips.refresh()) {
            proximity.forgetNewcomers();
        }
    }

    public void end() {
        bodies.flip();
        strips.elapse(seconds);
        time += seconds;
        steps++;
    }

    /** Moves an agent other than by its velocity. */
    public void place(int slot, double x, double y) {
        strips.disturb(bodies.distance(slot, x, y));
        proximity.forgetNewcomers();
        bodies.x[slot] = x;
        bodies.y[slot] = y;
        bodies.wallRoom[slot] = 0;
    }

    /** Makes an immovable agent that is at rest something that paths lead round. */
    public void placeFootprint(Walker walker) {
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

    public void liftFootprint(Walker walker) {
        if (walker.footprint != Terrain.NONE) {
            terrain.unblock(walker.footprint);
            terrain.commit();
            walker.footprint = Terrain.NONE;
        }
    }

    public Roadmap roadmapOf(Walker walker) {
        return roadmaps.get(bodies.radius[walker.slot], walker.team);
    }

    public void report(CrowdEventType type, Walker walker) {
        eventTypes.add(type);
        eventWalkers.add(walker);
    }

    /** How far a disc can go from a point along a unit vector before a wall stops it, up to {@code most}. */
    public double freeRun(double x, double y, double towardX, double towardY, double most, double radius, long team) {
        double toX = x + most * towardX;
        double toY = y + most * towardY;
        // A little thinner, so that a wall that it already touches does not count.
        double thinner = 0.99 * radius;
        int wall = terrain.outlines().firstHit(x, y, toX, toY, thinner, team);
        return wall == Capsules.NONE ? most : most * terrain.outlines().hitShare(wall, x, y, toX, toY, thinner);
    }
}

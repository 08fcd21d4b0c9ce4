package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Source;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.SplittableRandom;

/** One source at work. While its area is full it waits, and it does not make up for the wait with a burst. */
final class Spawner {
    private static final int TRIES = 30;
    private static final double ELBOW_ROOM = 1.2;
    private static final double WHOLE_AGENT = 1 - 1e-9;

    private final Source source;
    private final Clock clock;
    private final Crowd crowd;
    private final Roster roster;

    /** Drawn ahead and kept while there is no room, or a full area would favour small agents. */
    private Traits next;

    /** Each try to add an agent has a generator of its own, since a generator's state cannot be saved. */
    private long nextSeed;

    private double due = 1;
    private int added;

    Spawner(Source source, SplittableRandom random, Clock clock, Crowd crowd, Roster roster) {
        this.source = source;
        this.clock = clock;
        this.crowd = crowd;
        this.roster = roster;
        next = source.traits().draw(random);
        nextSeed = random.nextLong();
    }

    void spawn() {
        if (!clock.hasReached(source.from())) {
            return;
        }
        while (due >= WHOLE_AGENT && !isDone()) {
            if (crowd.size() >= Limits.AGENTS || !addOne()) {
                due = 1;
                return;
            }
            due--;
        }
        due += source.rate() * clock.timestep();
    }

    boolean isDone() {
        return added == source.count() || clock.hasReached(source.until());
    }

    /** Whether only the end of the run stops it. */
    boolean outlasts(double duration) {
        return source.count() == Source.ENDLESS && source.until() >= duration;
    }

    /** Whether it still owes some of its count. */
    boolean isShort() {
        return source.count() != Source.ENDLESS && !isDone();
    }

    int leaversOwed() {
        return isShort() && source.traits().onArrival() == OnArrival.LEAVE ? source.count() - added : 0;
    }

    int added() {
        return added;
    }

    /** What is left to do, timed from now. Agents whose target has gone stand still. */
    Source capture(Renumbering numbers) {
        int count = source.count() == Source.ENDLESS ? Source.ENDLESS : source.count() - added;
        Goal goal = roster.orders.isPossible(source.goal())
                ? roster.orders.renumbered(source.goal(), numbers::of)
                : new Goal.Velocity(0, 0, false);
        return new Source(
                source.area(),
                source.rate(),
                clock.until(source.from()),
                clock.until(source.until()),
                count,
                goal,
                source.traits(),
                source.z());
    }

    void save(Encoder out) {
        out.writeDouble(next.radius().max());
        out.writeDouble(next.speed().max());
        out.writeLong(nextSeed);
        out.writeDouble(due);
        out.writeInt(added);
    }

    void restore(Decoder in) {
        next = source.traits().withRadius(in.readFinite()).withSpeed(in.readFinite());
        nextSeed = in.readLong();
        due = in.readFinite();
        added = in.readInt(0, source.count() == Source.ENDLESS ? Integer.MAX_VALUE : source.count());
    }

    private boolean addOne() {
        SplittableRandom random = new SplittableRandom(nextSeed);
        nextSeed = random.nextLong();
        double radius = next.radius().max();
        Ground ground = new Ground(crowd.world(), next.team(), source.z());
        for (int i = 0; i < TRIES; i++) {
            double x = Scatter.between(source.area().minX(), source.area().maxX(), random);
            double y = Scatter.between(source.area().minY(), source.area().maxY(), random);
            Spot spot = ground.freeAt(x, y, radius);
            // The later tries settle for a bare fit, so that a source in a narrow place still works.
            if (spot != null && crowd.hasRoom(spot, i < TRIES / 2 ? radius * ELBOW_ROOM : radius)) {
                Goal goal = source.goal() instanceof Goal.Area area
                        ? Scatter.anyPoint(
                                area.area(), radius, new Ground(crowd.world(), next.team(), area.z()), random)
                        : source.goal();
                roster.add(
                        List.of(new AgentEntry(
                                null, 0, new Start.Point(x, y, Heights.of(crowd.world(), spot)), goal, next)),
                        true);
                added++;
                next = source.traits().draw(random);
                return true;
            }
        }
        return false;
    }
}

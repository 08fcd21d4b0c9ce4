package dev.sidestep.engine.state;

import dev.sidestep.geometry.BoxTree;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Floors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The bottlenecks that routes cross, each kept for as long as one does. */
public final class Traffic {
    /** Every bottleneck, unused ones too. */
    public final List<Bottleneck> all = new ArrayList<>();

    public final IntList unused = new IntList();
    public final IntList stale = new IntList();
    /** The middles of those in use, by index. */
    public final PointTree places;
    /** The lines of all, by index. One that is unused stays until its index is used again. */
    final BoxTree lines = new BoxTree();

    /** For the trees of shared goals. */
    public final TrafficTolls tolls;

    private final List<Crossing> pool = new ArrayList<>();
    private final IntList found = new IntList();

    final Floors floors;

    Traffic(Floors floors, Tuning tuning) {
        this.floors = floors;
        Bounds bounds = floors.bounds();
        places = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
        tolls = new TrafficTolls(this, tuning);
    }

    /** The bottleneck with this middle, which is made if there is none. */
    public Bottleneck at(int floor, double x, double y, double axisX, double axisY, double halfWidth) {
        places.collect(x, y, x, y, 1e-3 * halfWidth, found);
        found.sort();
        for (int i = 0; i < found.size(); i++) {
            Bottleneck known = all.get(found.get(i));
            if (floors.areLevel(floor, x, y, known.floor, known.x, known.y)) {
                return known;
            }
        }
        if (unused.isEmpty()) {
            unused.add(all.size());
            all.add(new Bottleneck(all.size()));
        }
        Bottleneck place = all.get(unused.pop());
        place.floor = floor;
        place.x = x;
        place.y = y;
        place.axisX = axisX;
        place.axisY = axisY;
        place.halfWidth = halfWidth;
        place.direction = 0;
        places.add(place.index, x, y);
        if (place.index < lines.limit()) {
            lines.remove(place.index);
        }
        addLine(place);
        lines.commit();
        return place;
    }

    private void addLine(Bottleneck place) {
        double halfX = Math.abs(place.axisX) * place.halfWidth;
        double halfY = Math.abs(place.axisY) * place.halfWidth;
        lines.add(place.x - halfX, place.y - halfY, place.x + halfX, place.y + halfY);
    }

    public Crossing plan(AgentState agent, Bottleneck place, int direction, double tightRadius) {
        Crossing crossing = pool.isEmpty() ? new Crossing() : pool.remove(pool.size() - 1);
        crossing.agent = agent;
        crossing.place = place;
        crossing.direction = direction;
        crossing.tightRadius = tightRadius;
        crossing.state = Crossing.State.PLANNED;
        crossing.runsOn = false;
        crossing.atJunction = false;
        crossing.passed = false;
        count(crossing, 1);
        return crossing;
    }

    public void set(Crossing crossing, Crossing.State state) {
        if (state != crossing.state) {
            count(crossing, -1);
            crossing.state = state;
            count(crossing, 1);
        }
    }

    private void count(Crossing crossing, int change) {
        crossing.place.tally(crossing.state, crossing.direction, change);
        markStale(crossing.place);
        if (crossing.tightRadius > 0 && crossing.state != Crossing.State.BEHIND) {
            Bottleneck place = crossing.place;
            place.wideUsers += change;
            place.widestUser = place.wideUsers == 0 ? 0 : Math.max(place.widestUser, crossing.tightRadius);
        }
        if (crossing.state == Crossing.State.WAITING && change > 0) {
            crossing.place.waiting.add(crossing);
        } else if (crossing.state == Crossing.State.WAITING) {
            crossing.place.waiting.remove(crossing);
        }
    }

    void markStale(Bottleneck place) {
        if (!place.isStale) {
            place.isStale = true;
            stale.add(place.index);
        }
    }

    /** Takes the agent out of every passage, queue and count. */
    public void leave(AgentState agent) {
        List<Crossing> crossings = agent.corridor.crossings;
        while (!crossings.isEmpty()) {
            Crossing crossing = crossings.remove(crossings.size() - 1);
            count(crossing, -1);
            pool.add(crossing);
        }
        agent.corridor.firstCrossing = 0;
        agent.waitingAt = null;
        agent.ticket = Double.POSITIVE_INFINITY;
        agent.passageEnd = Double.NaN;
    }

    /** Brings what searches see up to date, and frees the bottlenecks that no route crosses. */
    void refresh() {
        while (!stale.isEmpty()) {
            Bottleneck place = all.get(stale.pop());
            place.isStale = false;
            place.seenForward = place.demand(1);
            place.seenBackward = place.demand(-1);
            if (!place.isUsed()) {
                places.remove(place.index);
                unused.add(place.index);
            }
        }
    }

    /** Writes which bottlenecks are in use, and which out of date. */
    public void writeIndex(Encoder out) {
        places.write(out);
        unused.write(out);
        stale.write(out);
    }

    /** Call once the bottlenecks and their crossings have been restored. */
    public void readIndex(Decoder in) {
        BitSet used = places.read(in, all.size());
        unused.read(in, all.size());
        stale.read(in, all.size());
        all.forEach(this::addLine);
        lines.commit();
        in.require(used.cardinality() + unused.size() == all.size(), "a bottleneck is lost");
        all.forEach(place -> place.isStale = false);
        for (int i = 0; i < stale.size(); i++) {
            in.require(used.get(stale.get(i)), "a bottleneck is out of its index");
            all.get(stale.get(i)).isStale = true;
        }
    }
}

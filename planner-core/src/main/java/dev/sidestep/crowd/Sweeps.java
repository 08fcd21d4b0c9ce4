package dev.sidestep.crowd;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Hit;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Impact;
import java.util.Objects;
import java.util.function.Predicate;

/** Rays and swept discs that meet agents. A move is looked along a stretch at a time, up to the first that holds a contact. */
final class Sweeps {
    /** In radii: about as wide as the broad phase's strips. */
    private static final double STRETCH = 12;

    private static final int NOBODY = -1;

    private final Engine engine;
    /** Slots, as a stack: the host's filter may make queries of its own, which use the neighbourhood's list again. */
    private final IntList nearby = new IntList();

    Sweeps(Engine engine) {
        this.engine = engine;
    }

    boolean sweep(
            int floor,
            double ax,
            double ay,
            double bx,
            double by,
            double radius,
            Predicate<? super Agent> canMeet,
            Hit hit) {
        Objects.requireNonNull(canMeet, "canMeet");
        World world = engine.crowd.level.world();
        boolean metWall = world.floor(floor).sweep(ax, ay, bx, by, radius, hit);
        double dx = bx - ax;
        double dy = by - ay;
        double open = metWall ? hit.distance() : Double.POSITIVE_INFINITY;
        int bottom = nearby.size();
        int slot;
        try {
            slot = firstMet(floor, ax, ay, dx, dy, radius, open, canMeet);
        } finally {
            nearby.truncate(bottom);
        }
        if (slot == NOBODY) {
            return metWall;
        }
        Bodies bodies = engine.crowd.bodies;
        Impact.of(hit)
                .along(world.bounds(), ax, ay, bx, by, radius)
                .meetAgent(
                        shareTo(slot, ax, ay, dx, dy, radius),
                        bodies.id[slot],
                        bodies.x[slot],
                        bodies.y[slot],
                        bodies.radius[slot]);
        return true;
    }

    /** The slot of the agent that the move d from (x, y) meets first, before it has gone the {@code open} distance. */
    private int firstMet(
            int floor,
            double x,
            double y,
            double dx,
            double dy,
            double radius,
            double open,
            Predicate<? super Agent> canMeet) {
        Bodies bodies = engine.crowd.bodies;
        if (bodies.count == 0) {
            return NOBODY;
        }
        double length = Planar.length(dx, dy);
        double end = open < length ? open / length : 1;
        // Among few agents, a few long stretches are quicker than many empty ones.
        int stretches =
                1 + (int) Math.min(end * length / (STRETCH * (radius + bodies.radius[0])), Math.sqrt(bodies.count));
        double stride = end / stretches;
        int first = NOBODY;
        double best = 1;
        for (int stretch = 0; stretch < stretches && stretch * stride <= best; stretch++) {
            double middle = (stretch + 0.5) * stride;
            int from = nearby.size();
            gather(x + middle * dx, y + middle * dy, 1.001 * (radius + stride * length / 2));
            for (int i = from; i < nearby.size(); i++) {
                int slot = nearby.get(i);
                double share = shareTo(slot, x, y, dx, dy, radius);
                boolean isSooner =
                        share < best || (share == best && (first == NOBODY || bodies.id[slot] < bodies.id[first]));
                if (isSooner
                        && share * length < open
                        && bodies.collides(slot)
                        && engine.crowd.floors.passes(
                                floor,
                                x,
                                y,
                                x + share * dx,
                                y + share * dy,
                                bodies.floor[slot],
                                bodies.x[slot],
                                bodies.y[slot])
                        && canMeet.test(Agent.of(bodies.agent[slot], engine))) {
                    first = slot;
                    best = share;
                }
            }
            nearby.truncate(from);
        }
        return first;
    }

    private void gather(double x, double y, double range) {
        IntList slots = engine.crowd.neighbourhood.near(Neighbourhood.ANY_FLOOR, x, y, range);
        for (int i = 0; i < slots.size(); i++) {
            nearby.add(slots.get(i));
        }
    }

    /** The share of the move at which it touches the agent: 0 if it overlaps it at the start, and infinite if never. */
    private double shareTo(int slot, double x, double y, double dx, double dy, double radius) {
        Bodies bodies = engine.crowd.bodies;
        double toX = bodies.x[slot] - x;
        double toY = bodies.y[slot] - y;
        double reach = radius + bodies.radius[slot];
        return toX * toX + toY * toY < reach * reach ? 0 : Planar.enterDisc(dx, dy, toX, toY, reach);
    }
}

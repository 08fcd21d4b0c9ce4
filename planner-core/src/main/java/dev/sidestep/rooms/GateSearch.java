package dev.sidestep.rooms;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches the gates from one point to another. Furniture may lengthen or cut the way across a room, but
 * planning every such leg would be slow: each is taken to be straight until the search wants it.
 */
final class GateSearch {
    /** The gates passed, and the points from the start to the goal. */
    record Result(List<Gate> gates, List<Stop> stops) {}

    /** Having passed a gate, or reached the goal. {@code leg} is null until it has been planned. */
    private record Visit(int gate, double cost, @Nullable Visit previous, @Nullable Path leg) {}

    private static final int START = -1;

    private final Footing footing;
    private final Gates gates;
    private final SealedPlanner sealed;
    /** What each change of room costs. Where that outweighs any distance, the search is breadth first. */
    private final double toll;

    private final Stop start;
    private final Stop goal;
    private final int goalNumber;
    private final double[] leastLeft;
    private final List<Visit> visits = new ArrayList<>();
    private final MinHeap frontier = new MinHeap();
    private final BitSet passed = new BitSet();

    GateSearch(Footing footing, Gates gates, SealedPlanner sealed, double toll, Stop start, Stop goal) {
        this.footing = footing;
        this.gates = gates;
        this.sealed = sealed;
        this.toll = toll;
        this.start = start;
        this.goal = goal;
        goalNumber = gates.all.size();
        leastLeft = new double[goalNumber + 1];
    }

    @Nullable
    Result run(Room startRoom, Room goalRoom) {
        estimateFrom(goalRoom);
        expand(new Visit(START, 0, null, null), startRoom, goalRoom);
        while (!frontier.isEmpty()) {
            Visit visit = visits.get(frontier.pop());
            Visit previous = visit.previous();
            if (passed.get(visit.gate()) || previous == null) {
                continue;
            }
            if (visit.leg() == null) {
                Path leg = sealed.plan(exit(previous.gate()), entrance(visit.gate()), footing.radius, footing.team);
                if (leg.status() == PathStatus.FOUND) {
                    offer(new Visit(visit.gate(), previous.cost() + leg.cost() + passing(visit.gate()), previous, leg));
                }
            } else if (visit.gate() == goalNumber) {
                return result(visit);
            } else {
                passed.set(visit.gate());
                expand(visit, gates.all.get(visit.gate()).to(), goalRoom);
            }
        }
        return null;
    }

    /** The cost from each gate's exit to the goal if every leg were straight; infinite where no gates lead there. */
    private void estimateFrom(Room goalRoom) {
        Arrays.fill(leastLeft, Double.POSITIVE_INFINITY);
        leastLeft[goalNumber] = 0;
        MinHeap nearest = new MinHeap();
        nearest.add(0, goalNumber);
        while (!nearest.isEmpty()) {
            double left = nearest.leastKey();
            int next = nearest.pop();
            if (left > leastLeft[next]) {
                continue;
            }
            Room room = next == goalNumber ? goalRoom : gates.all.get(next).from();
            IntList before = gates.entering(room);
            for (int i = 0; i < before.size(); i++) {
                int gate = before.get(i);
                double cost = left + passing(next) + gates.leastCost(room, exit(gate), entrance(next));
                if (cost < leastLeft[gate] && gates.all.get(gate).isOpen()) {
                    leastLeft[gate] = cost;
                    nearest.add(cost, gate);
                }
            }
        }
    }

    private void expand(Visit visit, Room room, Room goalRoom) {
        IntList leaving = gates.leaving(room);
        for (int i = 0; i < leaving.size() + (room == goalRoom ? 1 : 0); i++) {
            int next = i < leaving.size() ? leaving.get(i) : goalNumber;
            if (!passed.get(next) && Double.isFinite(leastLeft[next])) {
                double cost = visit.cost() + gates.leastCost(room, exit(visit.gate()), entrance(next)) + passing(next);
                offer(new Visit(next, cost, visit, null));
            }
        }
    }

    private void offer(Visit visit) {
        frontier.add(visit.cost() + leastLeft[visit.gate()], visits.size());
        visits.add(visit);
    }

    private Result result(Visit last) {
        Deque<Visit> chain = new ArrayDeque<>();
        for (Visit visit = last; visit != null; visit = visit.previous()) {
            chain.push(visit);
        }
        List<Gate> route = new ArrayList<>();
        List<Stop> stops = new ArrayList<>();
        for (Visit visit : chain) {
            Path leg = visit.leg();
            if (leg != null) {
                stops.addAll(Stop.along(leg));
            }
            if (visit.gate() != START && visit.gate() != goalNumber) {
                route.add(gates.all.get(visit.gate()));
                stops.addAll(gates.all.get(visit.gate()).stops());
            }
        }
        return new Result(route, stops);
    }

    private double passing(int gate) {
        return gate == goalNumber ? 0 : toll + gates.all.get(gate).cost();
    }

    private Stop entrance(int gate) {
        return gate == goalNumber ? goal : gates.all.get(gate).entrance();
    }

    private Stop exit(int gate) {
        return gate == START ? start : gates.all.get(gate).exit();
    }
}

package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.path.Planner;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plays the higher module for {@code trip} events: it orders navigators about, and has the crowd walk their moves. */
final class Trips {
    /** Finding rooms is slow, so while obstacles glide, trips are reconsidered only this often. */
    private static final int STEPS_BETWEEN_REVIEWS = 30;

    private record Kind(double radius, int team) {}

    private final World world;
    private final Function<World, Planner> planners;
    private final Map<Integer, Trip> trips = new TreeMap<>();
    // Dropped at each edit, so that a restored run, which has only the present world, finds the same.
    private final Map<Double, RoomMap> maps = new HashMap<>();
    private final Map<Kind, RoomPlanner> roomPlanners = new HashMap<>();
    private long revision;
    private long withFootprints;
    private int stepsToReview;

    Trips(World world, Function<World, Planner> planners) {
        this.world = world;
        this.planners = planners;
        revision = world.revision();
        withFootprints = Terrain.of(world).revisionWithFootprints();
    }

    void order(Agent agent, Goal.Trip order) {
        Trip trip = trips.get(agent.id());
        if (order.order() == Goal.Trip.Order.START) {
            trips.put(agent.id(), new Trip(agent, order.x(), order.y(), this::plannerFor));
        } else if (trip != null && order.order() == Goal.Trip.Order.RESUME) {
            trip.resume();
        } else if (trip != null) {
            if (!trip.isPaused()) {
                agent.stop();
            }
            trip.pause();
            if (order.order() == Goal.Trip.Order.CANCEL) {
                trips.remove(agent.id());
            }
        }
    }

    /** Another goal takes the agent over until its trip is resumed. */
    void interrupt(Agent agent) {
        Trip trip = trips.get(agent.id());
        if (trip != null) {
            trip.pause();
        }
    }

    void steer() {
        noticeEdits();
        if (trips.isEmpty()) {
            return;
        }
        boolean review = stepsToReview == 0;
        stepsToReview = review ? STEPS_BETWEEN_REVIEWS - 1 : stepsToReview - 1;
        trips.values().removeIf(trip -> !trip.agent.isPresent() || trip.steer(review));
    }

    boolean isDone() {
        return trips.values().stream().allMatch(Trip::isAtRest);
    }

    /** The trips that have no route. An agent that is under way has a goal in the crowd, and is reported with the others. */
    List<String> failures() {
        return trips.values().stream()
                .filter(Trip::hasNoRoute)
                .map(trip -> "agent " + trip.agent.id() + " has no route to the end of its trip, ("
                        + Numbers.text(trip.goalX) + ", " + Numbers.text(trip.goalY) + ")")
                .toList();
    }

    /** Events that take the trips up again in a scenario that starts now. */
    List<Event> capture(IntUnaryOperator newNumber, Function<Agent, Goal> goals) {
        List<Event> events = new ArrayList<>();
        for (Trip trip : present()) {
            int number = newNumber.applyAsInt(trip.agent.id());
            events.add(new Event.Send(0, number, 1, new Goal.Trip(Goal.Trip.Order.START, trip.goalX, trip.goalY)));
            if (trip.isPaused()) {
                events.add(new Event.Send(0, number, 1, goals.apply(trip.agent)));
            }
        }
        return events;
    }

    void save(DataOutput out) throws IOException {
        noticeEdits();
        out.writeInt(stepsToReview);
        out.writeInt(present().size());
        for (Trip trip : present()) {
            out.writeInt(trip.agent.id());
            trip.save(out);
        }
    }

    /** Takes up saved trips, in a world that is as it was when they were saved. */
    void restore(DataInput in, IntFunction<@Nullable Agent> agents) throws IOException {
        noticeEdits();
        stepsToReview = Math.floorMod(in.readInt(), STEPS_BETWEEN_REVIEWS);
        for (int left = in.readInt(); left > 0; left--) {
            int id = in.readInt();
            Agent agent = agents.apply(id);
            if (agent == null) {
                throw new IOException("a trip belongs to agent " + id + ", who is not there");
            }
            trips.put(id, Trip.restore(in, agent, this::plannerFor));
        }
    }

    private List<Trip> present() {
        return trips.values().stream().filter(trip -> trip.agent.isPresent()).toList();
    }

    private void noticeEdits() {
        if (revision != world.revision()) {
            revision = world.revision();
            maps.clear();
        }
        if (withFootprints != Terrain.of(world).revisionWithFootprints()) {
            withFootprints = Terrain.of(world).revisionWithFootprints();
            roomPlanners.clear();
            trips.values().forEach(Trip::forgetRoute);
        }
    }

    private RoomPlanner plannerFor(Agent agent) {
        Kind kind = new Kind(agent.radius(), agent.team());
        return roomPlanners.computeIfAbsent(kind, key -> RoomPlanner.builder(roomsFor(key.radius()))
                .radius(key.radius())
                .team(key.team())
                .smoothing(false)
                .planners(planners)
                .build());
    }

    /** Agents of about one size share the rooms that are found for the nearest power of two. */
    private RoomMap roomsFor(double radius) {
        double scale = Math.scalb(1.0, Math.getExponent(radius * Math.sqrt(2)));
        return maps.computeIfAbsent(scale, key -> RoomMap.find(world, key));
    }
}

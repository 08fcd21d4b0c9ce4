package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.path.Planner;
import dev.sidestep.rooms.Move;
import dev.sidestep.rooms.Navigator;
import dev.sidestep.rooms.NavigatorStatus;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plays the higher module for {@code trip} events: it orders navigators about, and has the crowd walk their moves. */
final class Trips {
    /** In radii. Asking for the next waypoint from this near keeps an agent from stopping at each. */
    private static final double NEAR = 2;

    private static final double SIZE_RANGE = 1.5;

    private record Kind(double radius, int team) {}

    private static final class Trip {
        final Agent agent;
        final Navigator navigator;
        final Goal.Trip start;

        @Nullable
        Move move;

        Trip(Agent agent, Navigator navigator, Goal.Trip start) {
            this.agent = agent;
            this.navigator = navigator;
            this.start = start;
        }
    }

    private final World world;
    private final Function<World, Planner> planners;
    private final Map<Kind, RoomPlanner> roomPlanners = new HashMap<>();
    private final Map<Integer, Trip> trips = new TreeMap<>();
    private final List<RoomMap> maps = new ArrayList<>();
    private long revision;

    Trips(World world, Function<World, Planner> planners) {
        this.world = world;
        this.planners = planners;
    }

    void order(Agent agent, Goal.Trip order) {
        if (order.order() == Goal.Trip.Order.START) {
            Navigator navigator = Navigator.builder(plannerFor(agent)).build();
            navigator.start(order.x(), order.y());
            trips.put(agent.id(), new Trip(agent, navigator, order));
            return;
        }
        Trip trip = trips.get(agent.id());
        if (trip == null) {
            return;
        }
        if (order.order() == Goal.Trip.Order.RESUME) {
            trip.navigator.resume();
            trip.move = null;
            return;
        }
        if (trip.navigator.status() == NavigatorStatus.MOVING) {
            agent.stop();
        }
        if (order.order() == Goal.Trip.Order.PAUSE) {
            trip.navigator.pause();
        } else {
            trips.remove(agent.id());
        }
    }

    /** Another goal takes the agent over until its trip is resumed. */
    void interrupt(Agent agent) {
        Trip trip = trips.get(agent.id());
        if (trip != null) {
            trip.navigator.pause();
        }
    }

    void steer() {
        if (trips.isEmpty()) {
            return;
        }
        boolean edited = revision != world.revision();
        revision = world.revision();
        trips.values().removeIf(trip -> !trip.agent.isPresent() || trip.navigator.status() == NavigatorStatus.ARRIVED);
        for (Trip trip : trips.values()) {
            trip.move = edited ? null : trip.move;
            if (trip.navigator.status() != NavigatorStatus.PAUSED && trip.agent.status() != AgentStatus.ON_LINK) {
                steer(trip);
            }
        }
    }

    boolean isDone() {
        return trips.values().stream()
                .noneMatch(trip ->
                        trip.navigator.status() == NavigatorStatus.MOVING && trip.agent.status() != AgentStatus.STUCK);
    }

    /** The trips that have no route. An agent that is under way has a goal in the crowd, and is reported with the others. */
    List<String> failures() {
        return trips.values().stream()
                .filter(trip -> trip.navigator.status() == NavigatorStatus.UNREACHABLE
                        || trip.navigator.status() == NavigatorStatus.STUCK)
                .map(trip -> "agent " + trip.agent.id() + " has no route to the end of its trip, ("
                        + Numbers.text(trip.start.x()) + ", " + Numbers.text(trip.start.y()) + ")")
                .toList();
    }

    /** Events that take the trips up again in a scenario that starts now. */
    List<Event> capture(IntUnaryOperator newNumber) {
        List<Event> events = new ArrayList<>();
        for (Trip trip : trips.values()) {
            if (trip.agent.isPresent()) {
                int number = newNumber.applyAsInt(trip.agent.id());
                events.add(new Event.Send(0, number, 1, trip.start));
                if (trip.navigator.status() == NavigatorStatus.PAUSED) {
                    Goal meanwhile = trip.agent.hasGoal()
                            ? new Goal.Point(trip.agent.goalX(), trip.agent.goalY())
                            : new Goal.None();
                    events.add(new Event.Send(0, number, 1, meanwhile));
                }
            }
        }
        return events;
    }

    private void steer(Trip trip) {
        Agent agent = trip.agent;
        Move last = trip.move;
        boolean walking = last != null && last.kind() != Move.Kind.NONE;
        double x = last != null && walking ? last.x() : agent.x();
        double y = last != null && walking ? last.y() : agent.y();
        double near = NEAR * agent.radius();
        if ((x - agent.x()) * (x - agent.x()) + (y - agent.y()) * (y - agent.y()) > near * near) {
            return;
        }
        Move move = trip.navigator.next(x, y, agent.heading());
        trip.move = move;
        if (trip.navigator.status() == NavigatorStatus.ARRIVED) {
            agent.moveTo(trip.start.x(), trip.start.y());
        } else if (move.kind() != Move.Kind.NONE) {
            agent.moveTo(move.x(), move.y());
        } else if (agent.hasGoal()) {
            agent.stop();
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

    /** Finding rooms is slow, so agents of about one size share them. */
    private RoomMap roomsFor(double radius) {
        for (RoomMap map : maps) {
            if (radius >= map.radius() / SIZE_RANGE && radius <= map.radius() * SIZE_RANGE) {
                return map;
            }
        }
        maps.add(RoomMap.find(world, radius));
        return maps.get(maps.size() - 1);
    }
}

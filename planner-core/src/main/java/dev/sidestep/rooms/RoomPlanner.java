package dev.sidestep.rooms;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.path.RoadmapView;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plans one kind of agent's routes from room to room. It follows edits of the world, and the closing
 * and opening of rooms and doorways, by itself. Use it from one thread at a time.
 */
public final class RoomPlanner {
    /** In world perimeters: more than the walking that one more room could save. */
    private static final double ROOM_TOLL = 1e4;

    /** In radii: the sizes for which a route is planned when the agent's moves are too coarse for a tight one. */
    private static final double[] ROOMY = {1.25, 1.08};

    final Footing footing;

    private final RoomMap map;
    private final boolean smoothing;
    private final RoomSearch search;
    private final double toll;
    /** Lends its settings to the two below. */
    private final Planner settings;
    /** With every doorway walled up, so that a leg cannot leave its room. */
    private final SealedPlanner sealed;
    /** With only what is closed walled up; made when first needed. */
    private @Nullable SealedPlanner whole;

    private final Map<Double, RoomPlanner> larger = new HashMap<>();

    private @Nullable Gates gates;
    private long gatesRevision;

    private RoomPlanner(Builder builder) {
        map = builder.map;
        footing = new Footing(map, builder.radius, builder.team);
        smoothing = builder.smoothing;
        search = builder.search;
        Bounds bounds = map.world().bounds();
        toll = search == RoomSearch.FEWEST_ROOMS ? ROOM_TOLL * 2 * (bounds.width() + bounds.height()) : 0;
        settings = builder.planners.apply(map.world());
        sealed = new SealedPlanner(settings);
        sealed.seal(map.doorways());
    }

    public static Builder builder(RoomMap map) {
        return new Builder(Objects.requireNonNull(map, "map"));
    }

    public RoomMap map() {
        return map;
    }

    /** Builds or repairs the roadmap now, so that the next route need not. */
    public void prepare() {
        gates();
        sealed.planner.prepare(footing.radius);
    }

    /** A copy of the roadmap on which legs inside rooms are planned. No edge of it passes a doorway. */
    public RoadmapView roadmap() {
        gates();
        return sealed.planner.roadmap(footing.radius);
    }

    /**
     * Finds a route wherever a plain path exists that avoids what is closed. If there is none, the
     * route leads to the nearest point that can be reached.
     *
     * @throws IllegalArgumentException if a number is not finite
     */
    public RoomRoute plan(double fromX, double fromY, double toX, double toY) {
        Checks.point(fromX, fromY);
        Checks.point(toX, toY);
        if (!footing.isFree(fromX, fromY) || !footing.isFree(toX, toY)) {
            PathStatus status = footing.isFree(fromX, fromY) ? PathStatus.GOAL_BLOCKED : PathStatus.START_BLOCKED;
            return new RoomRoute(status, List.of(), List.of(), List.of());
        }
        Stop start = new Stop(fromX, fromY);
        Stop goal = new Stop(toX, toY);
        RoomRoute route = byGates(start, goal);
        return route != null ? route : directly(start, goal);
    }

    /** A route that keeps out of tight places, but for its two ends; null if there is none. */
    @Nullable
    RoomRoute planRoomily(Stop start, Stop goal) {
        for (double radii : ROOMY) {
            RoomRoute route = planAs(larger.computeIfAbsent(radii * footing.radius, this::withRadius), start, goal);
            if (route != null) {
                return route;
            }
        }
        return null;
    }

    private RoomPlanner withRadius(double radius) {
        return builder(map)
                .radius(radius)
                .team(footing.team)
                .search(search)
                .smoothing(smoothing)
                .planners(world -> settings)
                .build();
    }

    private @Nullable RoomRoute planAs(RoomPlanner roomier, Stop start, Stop goal) {
        Stop first = roomier.footing.settle(footing.terrain, start);
        Stop last = roomier.footing.settle(footing.terrain, goal);
        if (first == null || last == null || !footing.isFree(goal.x(), goal.y())) {
            return null;
        }
        RoomRoute route = roomier.plan(first.x(), first.y(), last.x(), last.y());
        boolean joins = footing.canWalk(start.x(), start.y(), first.x(), first.y(), footing.radius)
                && footing.canWalk(last.x(), last.y(), goal.x(), goal.y(), footing.radius);
        return route.status() == PathStatus.FOUND && joins ? route.extended(start, goal) : null;
    }

    private Gates gates() {
        if (gates == null || gatesRevision != Terrain.of(map.world()).revisionWithFootprints()) {

            gates = new Gates(footing, sealed.terrain);
            gatesRevision = Terrain.of(map.world()).revisionWithFootprints();
            sealed.keepLinks(gates.linksWithinRooms);
        }
        return gates;
    }

    private @Nullable RoomRoute byGates(Stop start, Stop goal) {
        Gates current = gates();
        Stop first = settle(sealed, start, true);
        Stop last = settle(sealed, goal, false);
        Room startRoom = first == null ? null : map.roomAt(first.x(), first.y());
        Room goalRoom = last == null ? null : map.roomAt(last.x(), last.y());
        if (first == null || last == null || startRoom == null || goalRoom == null) {
            return null;
        }
        GateSearch.Result found = new GateSearch(footing, current, sealed, toll, first, last).run(startRoom, goalRoom);
        if (found == null) {
            return null;
        }
        List<Room> rooms = new ArrayList<>(List.of(startRoom));
        List<Doorway> doorways = new ArrayList<>();
        for (Gate gate : found.gates()) {
            rooms.add(gate.to());
            if (gate.doorway() != null) {
                doorways.add(gate.doorway());
            }
        }
        List<Stop> stops = new ArrayList<>(List.of(start));
        stops.addAll(found.stops());
        stops.add(goal);
        RouteSmoother smoother = new RouteSmoother(footing, stops, doorways);
        return new RoomRoute(
                PathStatus.FOUND, smoothing ? smoother.taut() : smoother.throughMiddles(), rooms, doorways);
    }

    /** For a goal out of reach, and for a way that gates miss, such as a doorway that must be passed at a slant. */
    private RoomRoute directly(Stop start, Stop goal) {
        SealedPlanner open = wholeFrom(map.roomAt(start.x(), start.y()));
        Stop first = Objects.requireNonNullElse(settle(open, start, true), start);
        Stop last = Objects.requireNonNullElse(settle(open, goal, false), goal);
        Path path = open.plan(first, last, footing.radius, footing.team);
        List<Stop> stops = new ArrayList<>(List.of(start));
        stops.addAll(Stop.along(path));
        if (path.status() == PathStatus.FOUND) {
            stops.add(goal);
        }
        RouteTracer traced = new RouteTracer(map, stops);
        RouteSmoother smoother = new RouteSmoother(footing, traced.stops, traced.doorways);
        return new RoomRoute(
                path.status() == PathStatus.FOUND ? PathStatus.FOUND : PathStatus.UNREACHABLE,
                smoothing ? smoother.taut() : smoother.throughMiddles(),
                traced.rooms,
                traced.doorways);
    }

    private SealedPlanner wholeFrom(@Nullable Room startRoom) {
        List<Doorway> shut = map.doorways().stream()
                .filter(door ->
                        door.isClosed() || isBarred(door.left(), startRoom) || isBarred(door.right(), startRoom))
                .collect(toList());
        if (whole == null) {
            whole = new SealedPlanner(settings);
        }

        whole.seal(shut);
        Gates current = gates();
        whole.keepLinks(map.world().links().stream()
                .filter(link -> current.rooms(link).stream().noneMatch(room -> isBarred(room, startRoom)))
                .collect(toList()));
        return whole;
    }

    private static boolean isBarred(Room room, @Nullable Room startRoom) {
        return room.isClosed() && room != startRoom;
    }

    /** Steps clear of a walled-up doorway, without passing any doorway that one does not stand in. */
    private @Nullable Stop settle(SealedPlanner among, Stop end, boolean isStart) {
        Stop clear = footing.settle(among.terrain, end);
        if (clear == null) {
            return null;
        }
        Stop from = isStart ? end : clear;
        Stop to = isStart ? clear : end;
        return footing.canWalk(
                        from.x(),
                        from.y(),
                        to.x(),
                        to.y(),
                        footing.radius,
                        door -> door.crossing(end.x(), end.y(), clear.x(), clear.y()) < 1e-9)
                ? clear
                : null;
    }

    /** Collects a room planner's settings. */
    public static final class Builder {
        private final RoomMap map;
        private double radius;
        private int team;
        private RoomSearch search = RoomSearch.FEWEST_ROOMS;
        private boolean smoothing = true;
        private Function<World, Planner> planners =
                world -> Planner.builder(world).build();

        private Builder(RoomMap map) {
            this.map = map;
            radius = map.radius();
        }

        /**
         * The agent's radius: the map's unless set.
         *
         * @throws IllegalArgumentException if it is under half of the map's, as such an agent slips through cracks between rooms
         */
        public Builder radius(double value) {
            if (Checks.positive("radius", value) < map.radius() / 2) {
                throw new IllegalArgumentException("radius is " + value + "; it must be at least " + map.radius() / 2
                        + ", half of the radius that the rooms were found for");
            }
            radius = value;
            return this;
        }

        /** The agent's team, from 0 to 31, which decides the world's areas that are closed to it: 0 unless set. */
        public Builder team(int number) {
            team = Checks.team(number);
            return this;
        }

        /** {@link RoomSearch#FEWEST_ROOMS} unless set. */
        public Builder search(RoomSearch choice) {
            search = Objects.requireNonNull(choice, "search");
            return this;
        }

        /** Whether routes are pulled taut, as they are unless set, or go through the middle of each doorway. */
        public Builder smoothing(boolean on) {
            smoothing = on;
            return this;
        }

        /** Makes, for a world, a planner whose settings serve for the legs inside rooms: a default one unless set. */
        public Builder planners(Function<World, Planner> factory) {
            planners = Objects.requireNonNull(factory, "factory");
            return this;
        }

        public RoomPlanner build() {
            return new RoomPlanner(this);
        }
    }
}

package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.formats.scenario.Waypoint;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Turns entries into single agents with a place, a size and a goal, and refuses starts that overlap anything. */
final class Placement {
    /** Starts that touch are allowed, and rounding must not make them overlap. */
    private static final double TOUCHING = 1 - 1e-6;

    private final Scenario scenario;
    private final World world;
    private final Discs starts;
    private final Discs restingPlaces;

    /** An entry with its members' traits drawn, and how messages name it. */
    private record Pending(AgentEntry entry, int index, String name, List<Traits> traits, SplittableRandom random) {
        double[] radii() {
            return traits.stream().mapToDouble(member -> member.radius().max()).toArray();
        }
    }

    Placement(Scenario scenario, World world) {
        this.scenario = scenario;
        this.world = world;
        starts = new Discs(world);
        restingPlaces = new Discs(world);
    }

    /** The members of each of the scenario's entries. Given points are taken first, and groups fill in round them. */
    List<List<AgentEntry>> placeAll() {
        List<Pending> pending = new ArrayList<>();
        for (AgentEntry entry : scenario.agents()) {
            pending.add(draw(entry, pending.size(), "agents[" + pending.size() + "]"));
        }
        for (Pending each : pending) {
            reserve(
                    each,
                    index -> pending.get(index).name()
                            + onLine(pending.get(index).entry()),
                    index -> meet(
                            each,
                            pending.get(index).entry().traits().layer(),
                            pending.get(index).entry().traits().avoids()));
        }
        reserveLaterGoals(pending);
        return pending.stream().map(this::place).toList();
    }

    /** No group's member is sent to rest where an event will send someone else. */
    private void reserveLaterGoals(List<Pending> pending) {
        List<Traits> byNumber =
                pending.stream().flatMap(each -> each.traits().stream()).toList();
        for (Event event : scenario.events()) {
            if (event instanceof Event.Send send && send.count() == 1 && send.first() < byNumber.size()) {
                reserveGoal(send.goal(), byNumber.get(send.first()), send.first());
            }
        }
    }

    private void reserveGoal(Goal given, Traits traits, int owner) {
        if (given instanceof Goal.Route route) {
            Waypoint last = route.waypoints().get(route.waypoints().size() - 1);
            reserveGoal(new Goal.Point(last.x(), last.y(), last.z()), traits, owner);
        } else if (given instanceof Goal.Point goal && traits.onArrival() == OnArrival.STAY) {
            Spot spot = Heights.spot(world, goal.x(), goal.y(), goal.z());
            if (restingPlaces.overlapping(spot, 0) == Discs.NONE) {
                restingPlaces.add(spot, traits.radius().max(), owner);
            }
        }
    }

    /** The members of one more entry, among agents who are there already. */
    List<AgentEntry> placeAmong(List<Agent> present, AgentEntry entry, int firstNumber) {
        for (Agent agent : present) {
            starts.add(Ground.under(agent), agent.radius() * TOUCHING, agent.id());
            Spot goal = agent.goal();
            if (goal != null) {
                restingPlaces.add(goal, agent.radius(), agent.id());
            }
        }
        Pending pending = draw(entry, firstNumber, entry.count() == 1 ? "the new agent" : "the new group");
        reserve(pending, number -> "agent " + number, number -> present.stream()
                .anyMatch(other -> other.id() == number && meet(pending, other.layer(), other.avoids())));
        return place(pending);
    }

    private Pending draw(AgentEntry entry, int index, String name) {
        SplittableRandom random = Streams.group(scenario.seed(), index);
        return new Pending(
                entry,
                index,
                name,
                Stream.generate(() -> entry.traits().draw(random))
                        .limit(entry.count())
                        .toList(),
                random);
    }

    /** Only two agents that each avoid the other are kept apart by the crowd, so only they must start apart. */
    private static boolean meet(Pending one, int otherLayer, int otherAvoids) {
        Traits traits = one.entry().traits();
        return (traits.avoids() >>> otherLayer & otherAvoids >>> traits.layer() & 1) != 0;
    }

    private void reserve(Pending pending, IntFunction<String> nameOf, IntPredicate meets) {
        if (!(pending.entry().start() instanceof Start.Point start)) {
            return;
        }
        double radius = pending.traits().get(0).radius().max();
        Spot spot = spotOf(pending, start);
        if (!world.floor(spot.floor()).isFree(start.x(), start.y(), radius * TOUCHING)
                && !ground(pending, start.z()).fits(spot, radius * TOUCHING)) {
            throw refusal(pending, startsAt(start) + whyNotFree(spot, radius));
        }
        int other = starts.overlapping(spot, radius * TOUCHING, meets);
        if (other != Discs.NONE) {
            throw refusal(pending, startsAt(start) + "where it overlaps " + nameOf.apply(other));
        }
        starts.add(spot, radius * TOUCHING, pending.index());
        reserveGoal(pending.entry().goal(), pending.traits().get(0), pending.index());
    }

    private Spot spotOf(Pending pending, Start.Point start) {
        try {
            return Heights.spot(world, start.x(), start.y(), start.z());
        } catch (IllegalArgumentException offTheGround) {
            throw refusal(pending, "cannot start: " + offTheGround.getMessage());
        }
    }

    private Ground ground(Pending pending, double z) {
        return new Ground(world, pending.entry().traits().team(), z);
    }

    private List<AgentEntry> place(Pending pending) {
        AgentEntry entry = pending.entry();
        List<Spot> spots = entry.start() instanceof Start.Group group
                ? scatter(pending, "startArea", group.area(), group.z(), starts)
                : List.of();
        List<Goal.Point> goals = entry.goal() instanceof Goal.Area area ? goals(pending, area) : List.of();
        List<AgentEntry> members = new ArrayList<>(entry.count());
        for (int i = 0; i < entry.count(); i++) {
            members.add(new AgentEntry(
                    entry.count() == 1 ? entry.id() : null,
                    entry.line(),
                    spots.isEmpty()
                            ? entry.start()
                            : new Start.Point(spots.get(i).x(), spots.get(i).y(), Heights.of(world, spots.get(i))),
                    goals.isEmpty() ? entry.goal() : goals.get(i),
                    pending.traits().get(i)));
        }
        return members;
    }

    /** Those who stay need a place each; those who leave can share. */
    private List<Goal.Point> goals(Pending pending, Goal.Area goal) {
        if (pending.entry().traits().onArrival() == OnArrival.STAY) {
            return scatter(pending, "goalArea", goal.area(), goal.z(), restingPlaces).stream()
                    .map(spot -> new Goal.Point(spot.x(), spot.y(), Heights.of(world, spot)))
                    .toList();
        }
        return Arrays.stream(pending.radii())
                .mapToObj(radius -> Scatter.anyPoint(goal.area(), radius, ground(pending, goal.z()), pending.random()))
                .toList();
    }

    private List<Spot> scatter(Pending pending, String key, Bounds area, double z, Discs taken) {
        double[] radii = pending.radii();
        List<Spot> spots = new Scatter(withinWorld(area), ground(pending, z), taken, pending.random()).centres(radii);
        if (spots.size() < radii.length) {
            throw refusal(
                    pending,
                    "has room in its " + key + " for only " + Numbers.grouped(spots.size()) + " of "
                            + Numbers.grouped(radii.length)
                            + " agents; enlarge the area, move it off the obstacles or lower the count");
        }
        for (int i = 0; i < radii.length; i++) {
            taken.add(spots.get(i), radii[i], pending.index());
        }
        return spots;
    }

    private Bounds withinWorld(Bounds area) {
        Bounds all = world.bounds();
        double minX = Math.max(area.minX(), all.minX());
        double minY = Math.max(area.minY(), all.minY());
        return new Bounds(
                minX,
                minY,
                Math.max(minX, Math.min(area.maxX(), all.maxX())),
                Math.max(minY, Math.min(area.maxY(), all.maxY())));
    }

    private String whyNotFree(Spot start, double radius) {
        if (!world.bounds().contains(start.x(), start.y())) {
            return "outside the world's bounds";
        }
        double clearance = world.floor(start.floor()).clearance(start.x(), start.y());
        return clearance == 0
                ? "inside a wall or an obstacle"
                : "where it overlaps a wall or an obstacle: that is " + Numbers.rounded(clearance, 4)
                        + " away, and its radius is " + Numbers.rounded(radius, 6);
    }

    private static String startsAt(Start.Point start) {
        return "starts at (" + Numbers.text(start.x()) + ", " + Numbers.text(start.y()) + "), ";
    }

    private static String onLine(AgentEntry entry) {
        return entry.line() > 0 ? " (line " + entry.line() + ")" : "";
    }

    private BadInputException refusal(Pending pending, String complaint) {
        return BadInputException.at(scenario.name(), pending.entry().line(), pending.name() + " " + complaint);
    }
}

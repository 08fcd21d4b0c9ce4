package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.formats.scenario.Waypoint;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.util.ArrayList;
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
    private final Discs starts = new Discs();
    private final Discs restingPlaces = new Discs();

    /** An entry with its members' traits drawn, and how messages name it. */
    private record Pending(AgentEntry entry, int index, String name, List<Traits> traits, SplittableRandom random) {
        double[] radii() {
            return traits.stream().mapToDouble(member -> member.radius().max()).toArray();
        }
    }

    Placement(Scenario scenario, World world) {
        this.scenario = scenario;
        this.world = world;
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
            reserveGoal(new Goal.Point(last.x(), last.y()), traits, owner);
        } else if (given instanceof Goal.Point goal
                && traits.onArrival() == OnArrival.STAY
                && restingPlaces.overlapping(goal.x(), goal.y(), 0) == Discs.NONE) {
            restingPlaces.add(goal.x(), goal.y(), traits.radius().max(), owner);
        }
    }

    /** The members of one more entry, among agents who are there already. */
    List<AgentEntry> placeAmong(List<Agent> present, AgentEntry entry, int firstNumber) {
        for (Agent agent : present) {
            starts.add(agent.x(), agent.y(), agent.radius() * TOUCHING, agent.id());
            if (agent.hasGoal()) {
                restingPlaces.add(agent.goalX(), agent.goalY(), agent.radius(), agent.id());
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
        Ground ground = new Ground(world, pending.entry().traits().team());
        if (!world.isFree(start.x(), start.y(), radius * TOUCHING)
                && !ground.fits(start.x(), start.y(), radius * TOUCHING)) {
            throw refusal(pending, startsAt(start) + whyNotFree(start, radius));
        }
        int other = starts.overlapping(start.x(), start.y(), radius * TOUCHING, meets);
        if (other != Discs.NONE) {
            throw refusal(pending, startsAt(start) + "where it overlaps " + nameOf.apply(other));
        }
        starts.add(start.x(), start.y(), radius * TOUCHING, pending.index());
        reserveGoal(pending.entry().goal(), pending.traits().get(0), pending.index());
    }

    private List<AgentEntry> place(Pending pending) {
        AgentEntry entry = pending.entry();
        double[] startXy = entry.start() instanceof Start.Group group
                ? scatter(pending, "startArea", group.area(), starts)
                : new double[0];
        double[] goalXy = entry.goal() instanceof Goal.Area area ? goals(pending, area.area()) : new double[0];
        List<AgentEntry> members = new ArrayList<>(entry.count());
        for (int i = 0; i < entry.count(); i++) {
            members.add(new AgentEntry(
                    entry.count() == 1 ? entry.id() : null,
                    entry.line(),
                    startXy.length == 0 ? entry.start() : new Start.Point(startXy[2 * i], startXy[2 * i + 1]),
                    goalXy.length == 0 ? entry.goal() : new Goal.Point(goalXy[2 * i], goalXy[2 * i + 1]),
                    pending.traits().get(i)));
        }
        return members;
    }

    /** Those who stay need a place each; those who leave can share. */
    private double[] goals(Pending pending, Bounds area) {
        if (pending.entry().traits().onArrival() == OnArrival.STAY) {
            return scatter(pending, "goalArea", area, restingPlaces);
        }
        Ground ground = new Ground(world, pending.entry().traits().team());
        double[] radii = pending.radii();
        double[] xy = new double[2 * radii.length];
        for (int i = 0; i < radii.length; i++) {
            Goal.Point point = Scatter.anyPoint(area, radii[i], ground, pending.random());
            xy[2 * i] = point.x();
            xy[2 * i + 1] = point.y();
        }
        return xy;
    }

    private double[] scatter(Pending pending, String key, Bounds area, Discs taken) {
        double[] radii = pending.radii();
        Ground ground = new Ground(world, pending.entry().traits().team());
        double[] xy = new Scatter(withinWorld(area), ground, taken, pending.random()).centres(radii);
        if (xy.length < 2 * radii.length) {
            throw refusal(
                    pending,
                    "has room in its " + key + " for only " + Numbers.grouped(xy.length / 2) + " of "
                            + Numbers.grouped(radii.length)
                            + " agents; enlarge the area, move it off the obstacles or lower the count");
        }
        for (int i = 0; i < radii.length; i++) {
            taken.add(xy[2 * i], xy[2 * i + 1], radii[i], pending.index());
        }
        return xy;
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

    private String whyNotFree(Start.Point start, double radius) {
        if (!world.bounds().contains(start.x(), start.y())) {
            return "outside the world's bounds";
        }
        double clearance = world.clearance(start.x(), start.y());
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

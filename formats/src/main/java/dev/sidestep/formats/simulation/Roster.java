package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.AgentNumbers;
import dev.sidestep.formats.scenario.BehaviorReader;
import dev.sidestep.formats.scenario.BehaviorWriter;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Range;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.steering.Behavior;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds agents to the crowd, and remembers what the scenario said of each. An agent's number is its id in the crowd. */
final class Roster {
    private static final double USUAL_TOP_SPEED = 1.3;

    private final Crowd crowd;
    private final Trips trips;
    private final AgentNumbers numbers;
    private final Map<Node, Behavior> behaviors = new HashMap<>();
    private final Map<Integer, Member> members = new HashMap<>();
    private final List<Agent> justArrived = new ArrayList<>();
    private int count;
    private int left;

    Roster(Crowd crowd, List<AgentEntry> listed, Trips trips) {
        this.trips = trips;
        this.crowd = crowd;
        numbers = new AgentNumbers(listed);
    }

    /** Each entry is one placed agent. */
    List<Agent> add(List<AgentEntry> placed, boolean spawned) {
        List<Agent> added = new ArrayList<>(placed.size());
        for (AgentEntry entry : placed) {
            Start.Point start = (Start.Point) entry.start();
            AgentSpec spec = entry.traits().specAt(start.x(), start.y());
            if (entry.goal() instanceof Goal.Point goal) {
                spec = spec.goal(goal.x(), goal.y());
            } else if (entry.goal() instanceof Goal.Steered steered) {
                spec = spec.behavior(behavior(steered));
            }
            Agent agent = crowd.add(spec);
            enrol(Member.of(agent, entry.id(), entry.traits(), spawned));
            if (entry.goal() instanceof Goal.Exits) {
                send(agent.id(), entry.goal());
            }
            if (agent.hasArrived()) {
                justArrived.add(agent);
            }
            added.add(agent);
        }
        return added;
    }

    Behavior behavior(Goal.Steered steered) {
        return behaviors.computeIfAbsent(steered.behavior(), node -> BehaviorReader.read(node, this::target));
    }

    /** Gives an agent a point, exits, a trip or no goal, unless it has gone. */
    void send(int number, Goal goal) {
        Member member = member(number);
        if (member == null || !member.agent().isPresent()) {
            return;
        }
        Goal.Exits exits = goal instanceof Goal.Exits several ? several : null;
        members.put(number, member.withExits(exits));
        if (goal instanceof Goal.Trip trip) {
            trips.order(member.agent(), trip);
            return;
        }
        trips.interrupt(member.agent());
        if (goal instanceof Goal.Point point) {
            member.agent().moveTo(point.x(), point.y());
        } else if (exits != null) {
            member.agent().moveToNearest(exits.xy());
        } else {
            member.agent().stop();
        }
    }

    void afterStep() {
        for (Agent agent : justArrived) {
            if (!agent.isPresent() && members.remove(agent.id()) != null) {
                left++;
            }
        }
        justArrived.clear();
        for (int i = 0; i < crowd.eventCount(); i++) {
            if (crowd.eventType(i) == CrowdEventType.ARRIVED) {
                justArrived.add(crowd.eventAgent(i));
            }
        }
    }

    int count() {
        return Math.max(count, left + crowd.size());
    }

    int leftCount() {
        return left;
    }

    @Nullable
    String idOf(Agent agent) {
        Member member = member(agent.id());
        return member == null ? null : member.id();
    }

    boolean wasSpawned(Agent agent) {
        Member member = member(agent.id());
        return member != null && member.spawned();
    }

    AgentEntry describe(Agent agent, IntUnaryOperator numberOfAgent) {
        Member given = Objects.requireNonNullElseGet(member(agent.id()), () -> Member.of(agent));
        boolean usualTopSpeed = Math.abs(agent.maxSpeed() / agent.speed() - USUAL_TOP_SPEED) < 1e-12;
        Traits traits = new Traits(
                Range.of(agent.radius()),
                Range.of(agent.speed()),
                usualTopSpeed ? null : agent.maxSpeed(),
                agent.onArrival(),
                agent.avoidance(),
                agent.team(),
                agent.priority(),
                agent.isImmovable(),
                given.hasHeading() ? agent.heading() : null);
        Goal goal = goalOf(agent, given.exits(), numberOfAgent);
        return new AgentEntry(idOf(agent), 0, new Start.Point(agent.x(), agent.y()), goal, traits);
    }

    /** Takes on agents that no scenario describes. */
    void adoptAll() {
        crowd.agents().forEach(agent -> enrol(Member.of(agent)));
        crowd.agents().stream().filter(Agent::hasArrived).forEach(justArrived::add);
    }

    void save(Encoder out) {
        out.writeInt(count());
        out.writeInt(left);
        for (Agent agent : crowd.agents()) {
            Objects.requireNonNullElseGet(member(agent.id()), () -> Member.of(agent))
                    .save(out);
        }
        int[] arrivals = justArrived.stream()
                .filter(Agent::isPresent)
                .mapToInt(Agent::id)
                .toArray();
        out.writeInts(arrivals, arrivals.length);
    }

    void restore(Decoder in) {
        count = in.readInt(crowd.size(), Integer.MAX_VALUE);
        left = in.readInt(0, count);
        crowd.agents().forEach(agent -> enrol(Member.restore(agent, in)));
        for (int number : in.readInts()) {
            Agent agent = crowd.agent(number);
            if (agent == null) {
                throw in.damaged("agent " + number + " has just arrived, but is not there");
            }
            justArrived.add(agent);
        }
    }

    private void enrol(Member member) {
        members.put(member.agent().id(), member);
        count = Math.max(count, member.agent().id() + 1);
    }

    private static Goal goalOf(Agent agent, Goal.@Nullable Exits exits, IntUnaryOperator numberOfAgent) {
        if (agent.hasGoal()) {
            for (int i = 0; exits != null && i < exits.xy().length; i += 2) {
                if (exits.xy()[i] == agent.goalX() && exits.xy()[i + 1] == agent.goalY()) {
                    return exits;
                }
            }
            return new Goal.Point(agent.goalX(), agent.goalY());
        }
        Behavior behavior = agent.behavior();
        return behavior == null ? new Goal.None() : new Goal.Steered(BehaviorWriter.write(behavior, numberOfAgent));
    }

    /** A described agent may pursue one that was added after the file was read. */
    private int target(Node reference) {
        return reference.isNumber() ? reference.integer(0, Integer.MAX_VALUE) : numbers.single(reference);
    }

    private @Nullable Member member(int number) {
        return members.get(number);
    }
}

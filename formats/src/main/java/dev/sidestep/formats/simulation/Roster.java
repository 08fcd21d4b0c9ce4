package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.Action;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Range;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Trait;
import dev.sidestep.formats.scenario.Traits;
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
    final Briefs briefs = new Briefs();
    final PresentGoals goals;
    final Orders orders;
    final Delays delays;

    private final Crowd crowd;
    private final Trips trips;
    private final AgentTraits traits = new AgentTraits(briefs);
    private final Actions actions;
    private final Map<Integer, Member> members = new HashMap<>();
    private final List<Agent> justArrived = new ArrayList<>();
    private int count;
    private int left;

    Roster(Crowd crowd, Scenery scenery, List<AgentEntry> listed, Trips trips, Delays delays) {
        this.delays = delays;
        this.trips = trips;
        this.crowd = crowd;
        goals = new PresentGoals(briefs, crowd.world());
        actions = new Actions(crowd, traits);
        orders = new Orders(crowd, scenery, briefs, listed);
    }

    /** Each entry is one placed agent. */
    List<Agent> add(List<AgentEntry> placed, boolean spawned) {
        List<Agent> added = new ArrayList<>(placed.size());
        for (AgentEntry entry : placed) {
            Agent agent = crowd.add(orders.specOf(entry));
            enrol(Member.of(agent, entry.id(), entry.traits(), spawned));
            briefs.note(agent, entry.traits());
            if (entry.goal() instanceof Goal.Exits) {
                send(agent.id(), entry.goal());
            }
            if (agent.hasArrived()) {
                justArrived.add(agent);
            }
            added.add(agent);
        }
        // Only now, as a goal may name an agent that comes later.
        for (int i = 0; i < added.size(); i++) {
            Goal goal = placed.get(i).goal();
            if (!Orders.isInSpec(goal) && !(goal instanceof Goal.Exits)) {
                send(added.get(i).id(), goal);
            }
        }
        orders.muster();
        for (int i = 0; i < added.size(); i++) {
            if (placed.get(i).traits().paused()) {
                added.get(i).pause();
            } else {
                delays.begin(added.get(i), placed.get(i).traits().delay());
            }
        }
        return added;
    }

    /** Gives an agent a goal, unless it has gone, or what the goal names has. */
    void send(int number, Goal goal) {
        Member member = member(number);
        if (member == null || !member.agent().isPresent() || !orders.isPossible(goal)) {
            return;
        }
        members.put(number, member.withExits(goal instanceof Goal.Exits exits ? exits : null));
        if (goal instanceof Goal.Trip trip) {
            trips.order(member.agent(), trip);
        } else {
            trips.interrupt(member.agent());
            orders.give(member.agent(), goal);
        }
    }

    /** Does something to an agent, unless it has gone. */
    void act(int number, Action action) {
        Member member = member(number);
        if (member == null || !member.agent().isPresent()) {
            return;
        }
        actions.apply(member.agent(), action);
        if (action instanceof Action.Change change && change.traits().contains(Trait.PAUSED)) {
            delays.cancel(number);
        }
        if (!member.agent().isPresent()) {
            forget(member.agent());
        }
    }

    private boolean forget(Agent agent) {
        briefs.forget(agent);
        delays.cancel(agent.id());
        return members.remove(agent.id()) != null;
    }

    void afterStep() {
        briefs.afterStep();
        for (Agent agent : justArrived) {
            if (!agent.isPresent() && forget(agent)) {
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
        return new AgentEntry(
                idOf(agent),
                0,
                new Start.Point(agent.x(), agent.y(), Heights.of(crowd.world(), Ground.under(agent))),
                goals.of(agent, given.exits(), numberOfAgent),
                withDelay(agent, traits.of(agent, given.hasHeading())));
    }

    private Traits withDelay(Agent agent, Traits shown) {
        return delays.holds(agent)
                ? shown.toBuilder()
                        .paused(false)
                        .delay(Range.of(delays.leftOf(agent)))
                        .build()
                : shown;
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

    private @Nullable Member member(int number) {
        return members.get(number);
    }
}

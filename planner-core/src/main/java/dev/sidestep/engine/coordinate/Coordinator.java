package dev.sidestep.engine.coordinate;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.JointPlan;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds joint plans for agents that get nowhere, one group at a time and with a set amount of work in each step. Each
 * attempt for an agent takes a wider region and a larger group than the last. When they run out, it is stuck.
 */
public final class Coordinator {
    private static final int MOST_MEMBERS = 32;
    /** Its work is counted in agents' moves, of which so many make a unit of a step's budget. */
    private static final int MOVES_A_UNIT = 5;

    /** The moves that one search may take. */
    private static final long MOST_MOVES = 800_000;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Deadlocks deadlocks;
    private final Rehearsal rehearsal;
    private final RegionLayout layout = new RegionLayout();
    private final Casting casting;

    /** The agent whose attempt is under way; and, once its region is laid out, the plan and the search for its moves. */
    private @Nullable AgentState asker;

    private @Nullable Attempt attempt;

    private record Attempt(JointPlan plan, Puzzle puzzle, ConfigurationSearch search) {}

    public Coordinator(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        deadlocks = new Deadlocks(crowd, machine);
        rehearsal = new Rehearsal(crowd, machine);
        casting = new Casting(crowd, layout.region);
    }

    /** The agent has struggled for long enough. */
    public void ask(AgentState agent) {
        int slot = agent.slot;
        int near = crowd.neighbourhood
                .near(bodies.floor[slot], bodies.x[slot], bodies.y[slot], tuning.crowdRange * bodies.radius[slot])
                .size();
        if (agent.struggle > tuning.patience * bodies.beat(slot) * Math.min(tuning.mostPatience, near / tuning.company)
                && !crowd.knots.contains(agent)) {
            crowd.knots.add(agent);
        }
    }

    /** Returns the units of work that it did. */
    public long advance(long units) {
        deadlocks.retryStuck();
        rehearsal.advance();
        long budget = MOVES_A_UNIT * units;
        while (budget > 0 && (asker != null || !crowd.knots.isEmpty())) {
            if (asker == null) {
                budget -= begin(crowd.knots.remove());
            } else if (attempt != null) {
                budget -= search(asker, attempt, budget);
            } else if (!mayAsk(asker)) {
                asker = null;
            } else if (!layout.isDone()) {
                budget -= layout.advance(
                        crowd.walls(asker), crowd.roadmapOf(asker).graph());
            } else {
                budget -= cast(asker);
            }
        }
        return units - budget / MOVES_A_UNIT;
    }

    private static boolean mayAsk(AgentState agent) {
        return agent.isPresent() && agent.role == null && agent.status == AgentStatus.MOVING && agent.escape == null;
    }

    private int begin(AgentState agent) {
        if (!mayAsk(agent) || agent.struggle == 0) {
            return 1;
        }
        agent.struggle = 0;
        if (!deadlocks.isPlugged(agent)) {
            startAttempt(agent);
        }
        return 100;
    }

    private void startAttempt(AgentState agent) {
        // Nobody is to be sent back so that one with no goal can have its old place.
        if (agent.attempts >= tuning.mostAttempts || !agent.hasGoal()) {
            agent.attempts = 0;

            machine.giveUp(agent, null);
            return;
        }
        int slot = agent.slot;
        int places = Math.min(Region.MOST_PLACES, tuning.firstPlaces << agent.attempts);
        int[] near = crowd.neighbourhood
                .near(bodies.floor[slot], bodies.x[slot], bodies.y[slot], 3 * Math.sqrt(places) * bodies.radius[slot])
                .toArray();
        DoubleSummaryStatistics radii = Arrays.stream(near)
                .boxed()
                .filter(at -> Casting.mayTakePart(bodies.agent[at], agent) || at == slot)
                .sorted(Comparator.comparingDouble(at -> bodies.distance(slot, bodies.x[at], bodies.y[at])))
                .limit(memberLimit(agent))
                .mapToDouble(at -> bodies.radius[at])
                .summaryStatistics();
        double[] fixed = Arrays.stream(near)
                .filter(at -> crowd.blockades.stays(bodies.agent[at]) && agent.avoids(bodies.agent[at]))
                .boxed()
                .flatMapToDouble(at -> DoubleStream.of(bodies.x[at], bodies.y[at], bodies.radius[at]))
                .toArray();
        layout.start(places, radii.getMin(), radii.getMax(), agent.attempts, fixed);
        layout.seed(crowd.walls(agent), crowd.roadmapOf(agent).graph(), bodies.x[slot], bodies.y[slot]);
        asker = agent;
    }

    private int memberLimit(AgentState agent) {
        return Math.min(MOST_MEMBERS, tuning.firstMembers << agent.attempts);
    }

    private int cast(AgentState agent) {
        List<AgentState> members = casting.choose(agent, memberLimit(agent));
        asker = null;
        if (members.stream().anyMatch(member -> member.role != null)) {
            // Those in its way are being seen to.
            return layout.region.size();
        }
        boolean lastResort = agent.attempts++ >= tuning.mostAttempts - 2;
        if (members.size() < 2) {
            crowd.pathQueue.require(agent);
            return layout.region.size();
        }
        if (agent.attempts > 1) {
            // One with no goal would only walk back into the way, so it keeps the place where the plan leaves it.
            members.stream().filter(member -> !member.hasGoal()).forEach(machine::restart);
        }
        Puzzle puzzle = casting.pose(members, lastResort ? agent : null);
        asker = agent;
        attempt = new Attempt(rehearsal.open(agent, members, puzzle), puzzle, newSearch(puzzle));
        return 10 * members.size() * layout.region.size();
    }

    private ConfigurationSearch newSearch(Puzzle puzzle) {
        return new ConfigurationSearch(puzzle, MOST_MOVES);
    }

    private long search(AgentState agent, Attempt present, long budget) {
        ConfigurationSearch search = present.search;
        long before = search.work();
        boolean stands = present.plan.roles.stream().allMatch(JointPlan.Role::stands);
        if (stands) {
            search.advanceTo(before + budget);
        }
        if (search.isDone() || !stands) {

            asker = null;
            attempt = null;
            if (stands && search.isSolved()) {
                rehearsal.issue(present.plan, search.steps());
            } else if (stands) {
                fail(agent, present);
            }
        }
        return search.work() - before + 1;
    }

    private void fail(AgentState agent, Attempt failed) {
        List<JointPlan.Role> roles = failed.plan.roles;
        rehearsal.close(failed.plan);
        // One layout may miss a way that another finds.
        if (!failed.search.isExhausted() || !layout.isClosed() || agent.attempts < 4) {
            agent.struggle = crowd.seconds;
            crowd.knots.add(agent);
            return;
        }
        for (int i = 0; i < roles.size(); i++) {
            AgentState member = roles.get(i).agent;
            if (failed.puzzle.members.get(i).stepsLeft()[roles.get(i).place(0)] > 0) {
                member.attempts = 0;
                machine.giveUp(member, roles.size() == 2 ? roles.get(1 - i).agent : null);
            }
        }
    }

    /** The agent whose attempt is under way. */
    public @Nullable AgentState asker() {
        return asker;
    }

    /** Writes that attempt. Of its search, the work done is enough: it is done again on reading. */
    public void write(Encoder out) {
        layout.write(out);
        out.writeInt(attempt == null ? -1 : crowd.jointPlans.indexOf(attempt.plan));
        if (attempt != null) {
            attempt.puzzle.write(out);
            out.writeLong(attempt.search.work());
        }
    }

    /** Call once the joint plans have been restored. */
    public void read(Decoder in, AgentState agent) {
        asker = agent;
        layout.read(in);
        int number = in.readInt(-1, crowd.jointPlans.size() - 1);
        if (number >= 0) {
            JointPlan plan = crowd.jointPlans.get(number);
            Puzzle puzzle = new Puzzle(layout.region);
            puzzle.read(in);
            in.require(
                    puzzle.members.size() == plan.roles.size() && plan.roles.size() <= MOST_MEMBERS,
                    "a joint plan does not fit its search");
            attempt = new Attempt(plan, puzzle, newSearch(puzzle));
            attempt.search.advanceTo(in.readLong());
        }
    }
}

package dev.sidestep.crowd;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.avoidance.Sieve;
import dev.sidestep.engine.Commands;
import dev.sidestep.engine.Engine;
import dev.sidestep.engine.snapshot.Snapshot;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Squad;
import dev.sidestep.geometry.Checks;
import dev.sidestep.path.Planner;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Pilot;
import dev.sidestep.world.Hit;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.FloorChoice;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Agents that move through a world without overlapping it or each other.
 *
 * <p>The same calls in the same order give the same bits, whatever the kernel, the number of threads
 * and the machine. A crowd and its agents are for one thread at a time; it shares a step among
 * threads of its own, which {@link #close} ends.
 */
public final class Crowd implements AutoCloseable {
    /** The most threads that a crowd may use. */
    public static final int MOST_THREADS = 1024;

    private final Planner planner;
    private final Kernel kernel;
    private final int threads;
    private final CrowdState state;
    private final Engine engine;
    private final Sweeps sweeps;
    private long listedAt;
    private List<Agent> agents = List.of();

    private Crowd(Builder builder, Engine engine) {
        this.engine = engine;
        state = engine.crowd;
        sweeps = new Sweeps(engine);
        planner = state.level.planner();
        kernel = builder.kernel;
        threads = builder.threads;
        if (builder.workBudget > 0) {
            engine.commands.setWorkBudget(builder.workBudget);
        }
    }

    public static Builder builder(World world) {
        return new Builder(Objects.requireNonNull(world, "world"), new byte[0]);
    }

    /**
     * Starts to build a crowd that goes on from a {@link #snapshot}: bit for bit if this release took it, and otherwise
     * with the same world, agents and orders, but paths planned afresh. It has a world and a
     * planner of its own, so handles must be looked up again: agents by {@link #agent}, and obstacles, areas
     * and links in the world's lists, which keep their order.
     */
    public static Builder restoring(byte[] snapshot) {
        return new Builder(null, snapshot.clone());
    }

    /**
     * The whole state: the world, its roadmaps, the agents and the last step's events. It has a version and
     * a checksum, and taking it changes nothing.
     *
     * @throws IllegalStateException if the crowd has been closed
     */
    public byte[] snapshot() {
        requireOpen();
        return Snapshot.write(engine);
    }

    /**
     * Adds an agent. If it overlaps an obstacle or other agents, it walks out; see {@link #hasRoom}.
     *
     * @throws IllegalArgumentException if a body that the host moves has a goal or a behaviour, or a point lies on no floor or on several
     * @throws IllegalStateException if the crowd has been closed
     */
    public Agent add(AgentSpec spec) {
        requireOpen();
        if (spec.control == Control.HOST && (spec.behavior != null || !Double.isNaN(spec.goalX))) {
            throw new IllegalArgumentException("a body that the host moves takes no goal or behaviour");
        }
        int floor = FloorChoice.givenOrAt(state.floors, spec.floor, spec.x, spec.y);
        int goalFloor = Double.isNaN(spec.goalX)
                ? floor
                : FloorChoice.givenOrAt(state.floors, spec.goalFloor, spec.goalX, spec.goalY);
        int id = state.roster.nextId();
        // First, as the host's own code may refuse.
        double[] memory = spec.behavior == null ? null : Pilot.newMemory(spec.behavior, state.seed, id);
        double heading = spec.firstHeading(state.seed, id);
        Commands commands = engine.commands;
        AgentState agent = commands.add(spec.traits(state.seed, id), floor, spec.x, spec.y, heading);
        commands.setTimeGap(agent, spec.timeGap());
        if (spec.behavior != null && memory != null) {
            commands.steer(agent, spec.behavior, memory, heading);
        } else if (!Double.isNaN(spec.goalX)) {
            commands.moveTo(agent, goalFloor, spec.goalX, spec.goalY, null);
        }
        commands.settleIn(agent);
        return handle(agent);
    }

    /**
     * Sends agents to a goal as a squad, in place of their orders. They go at the pace of the slowest, pass obstacles on one side,
     * narrow where they must, and each arrives at a slot of the formation. Slots are shared out so that no two have to pass each
     * other. Any other order takes a member out of the squad. This may be called in every frame.
     *
     * @throws IllegalArgumentException if they are over 256, more than the formation has slots, not all in this crowd, or one is listed twice
     * @throws IllegalStateException if the host moves one of them
     */
    public void moveTogether(Collection<Agent> agents, double x, double y, Formation formation) {
        moveTogether(agents, world().spot(x, y), formation);
    }

    public void moveTogether(Collection<Agent> agents, Spot goal, Formation formation) {
        int floor = state.floors.checked(goal.floor());
        Checks.between("the number of agents", agents.size(), 0, Squad.MOST_MEMBERS);
        if (!formation.pattern.hasRoomFor(agents.size())) {
            throw new IllegalArgumentException("the formation has "
                    + formation.pattern.offsets().size() / 2 + " slots, for " + agents.size() + " agents");
        }
        Set<Agent> listed = new HashSet<>();
        for (Agent agent : agents) {
            if (!agent.isIn(engine) || !listed.add(agent)) {
                throw new IllegalArgumentException(
                        agent + (agent.isIn(engine) ? " is listed twice" : " is not present in this crowd"));
            }
        }
        // By id, so that the order of a hash set does not decide anything.
        List<AgentState> members = agents.stream()
                .sorted(Comparator.comparingInt(Agent::id))
                .map(Agent::steerable)
                .collect(toList());
        if (!members.isEmpty()) {
            engine.squads.send(members, floor, goal.x(), goal.y(), formation.pattern);
        }
    }

    /**
     * Moves every agent on. Steps may differ in length; nothing overlaps at any. If a behaviour throws, so does this,
     * and the step has not been taken.
     *
     * @throws IllegalArgumentException if {@code seconds} is not above 0
     * @throws IllegalStateException if the crowd has been closed
     */
    public void step(double seconds) {
        requireOpen();
        engine.step(Checks.positive("seconds", seconds));
    }

    /** The agents that are present, by id. The list does not change. */
    public List<Agent> agents() {
        if (state.roster.revision() != listedAt) {
            listedAt = state.roster.revision();
            agents = state.roster.present().stream().map(this::handle).collect(toList());
        }
        return agents;
    }

    /** The agent with this id, if it is present. */
    public @Nullable Agent agent(int id) {
        AgentState agent = state.roster.find(id);
        return agent == null ? null : handle(agent);
    }

    /**
     * Copies a value of every agent into the array, in the order of {@link #agents}, and returns their number.
     *
     * @throws IllegalArgumentException if the array is too short
     */
    public int read(AgentValue value, double[] out) {
        List<Agent> agents = agentsFor(value.width(), out.length);
        for (int i = 0, width = value.width(); i < width * agents.size(); i++) {
            out[i] = value.of(agents.get(i / width), i % width);
        }
        return agents.size();
    }

    /** As {@link #read(AgentValue, double[])}, rounded to floats. */
    public int read(AgentValue value, float[] out) {
        List<Agent> agents = agentsFor(value.width(), out.length);
        for (int i = 0, width = value.width(); i < width * agents.size(); i++) {
            out[i] = (float) value.of(agents.get(i / width), i % width);
        }
        return agents.size();
    }

    /** As {@link #read(AgentValue, double[])}, for the ids. */
    public int readIds(int[] out) {
        List<Agent> agents = agentsFor(1, out.length);
        for (int i = 0; i < agents.size(); i++) {
            out[i] = agents.get(i).id();
        }
        return agents.size();
    }

    private List<Agent> agentsFor(int width, int length) {
        if (length < (long) width * size()) {
            throw new IllegalArgumentException(
                    "the array's length is " + length + "; it must be at least " + (long) width * size());
        }
        return agents();
    }

    /** Why its agents are held up or cannot get to their goals, and what it has planned for them. */
    public Inspection inspection() {
        return new Inspection(this, state);
    }

    /** Draws the obstacles, the agents and what they intend. */
    public void draw(DebugDraw pen) {
        Sketch.draw(this, world().floors(), pen);
    }

    /** The same for what is on one floor. */
    public void draw(int floor, DebugDraw pen) {
        Sketch.draw(this, List.of(world().floor(floor)), pen);
    }

    /** The agents whose discs come within {@code range} of the point, on any floor, by id. */
    public List<Agent> agentsWithin(double x, double y, double range) {
        Checks.point(x, y);
        return agentsWithin(Neighbourhood.ANY_FLOOR, x, y, range);
    }

    /** The same, but for those that are above or below. */
    public List<Agent> agentsWithin(Spot place, double range) {
        return agentsWithin(state.floors.checked(place.floor()), place.x(), place.y(), range);
    }

    private List<Agent> agentsWithin(int floor, double x, double y, double range) {
        return Arrays.stream(state.neighbourhood
                        .near(floor, x, y, Checks.notNegative("range", range))
                        .toArray())
                .mapToObj(slot -> handle(state.bodies.agent[slot]))
                .sorted(Comparator.comparingInt(Agent::id))
                .collect(toList());
    }

    /** Whether a disc at the point would overlap no obstacle and no agent. */
    public boolean hasRoom(double x, double y, double radius) {
        return hasRoom(new Spot(FloorChoice.atOrNear(state.floors, x, y), x, y), radius);
    }

    public boolean hasRoom(Spot place, double radius) {
        return world().floor(place.floor()).isFree(place.x(), place.y(), radius)
                && state.neighbourhood.isVacant(place.floor(), place.x(), place.y(), radius, -1);
    }

    /** As {@link #sweep}, for a point. */
    public boolean raycast(double ax, double ay, double bx, double by, Predicate<? super Agent> canMeet, Hit hit) {
        return sweep(ax, ay, bx, by, 0, canMeet, hit);
    }

    /**
     * As {@link World#sweep}, but it meets agents too, where they now stand; {@link Hit#agentId} tells which. Those on
     * links are never met. At equal distances an obstacle comes first, and then the lowest id. It changes nothing.
     *
     * @param canMeet false for those whom it passes through, as in {@code other -> other != shooter}; it is asked only
     *     about agents in the way, in no set order, and must not change the crowd
     */
    public boolean sweep(
            double ax, double ay, double bx, double by, double radius, Predicate<? super Agent> canMeet, Hit hit) {
        return sweeps.sweep(FloorChoice.atOrNear(state.floors, ax, ay), ax, ay, bx, by, radius, canMeet, hit);
    }

    /** The same from a given floor. It goes on through seams. */
    public boolean sweep(Spot from, double bx, double by, double radius, Predicate<? super Agent> canMeet, Hit hit) {
        return sweeps.sweep(from.floor(), from.x(), from.y(), bx, by, radius, canMeet, hit);
    }

    /** How many agents are present. */
    public int size() {
        return state.roster.size();
    }

    /** How many of the agents that are present have arrived. */
    public int arrivedCount() {
        int count = 0;
        for (int slot = 0; slot < state.bodies.count; slot++) {
            byte mode = state.bodies.mode[slot];
            count += (mode != Bodies.CRUISING || !state.pursuits.isEmpty() || !state.rangeGoals.all.isEmpty())
                            && mode != Bodies.GONE
                            && state.bodies.agent[slot].shownStatus() == AgentStatus.ARRIVED
                    ? 1
                    : 0;
        }
        return count;
    }

    /** Whether every agent that no behaviour steers has left, or is at rest: idle, arrived, stuck, or short of an unreachable goal. */
    public boolean isSettled() {
        Bodies bodies = state.bodies;
        boolean waysMayOpen = state.charts.haveWork();
        for (int slot = 0; slot < bodies.count; slot++) {
            AgentState agent = bodies.agent[slot];
            boolean mayGoOn = agent.mayBeCovered
                    || agent.shownStatus() == AgentStatus.MOVING
                    || agent.shownStatus() == AgentStatus.PLANNING
                    || (agent.isQueued() && agent.wantsRoute())
                    || (waysMayOpen && (agent.status == AgentStatus.UNREACHABLE || agent.status == AgentStatus.STUCK));
            boolean leaving = agent.passesGoal() && agent.status == AgentStatus.ARRIVED;
            boolean resting = agent.control == Control.HOST || agent.isResting() && bodies.isSlow(slot) && !mayGoOn;
            if (bodies.mode[slot] != Bodies.GONE
                    && (agent.order instanceof Order.Push || (!agent.isSteered() && !leaving && !resting))) {
                return false;
            }
        }
        return true;
    }

    /** The one-lane places that agents are in or wait for, for drawing. */
    public List<Passage> passages() {
        return passagesAt(state.traffic.all.stream());
    }

    /** The same for one floor. */
    public List<Passage> passages(int floor) {
        return passagesAt(state.traffic.all.stream().filter(place -> place.floor == floor));
    }

    private static List<Passage> passagesAt(Stream<Bottleneck> places) {
        return places.map(Crowd::passageAt)
                .filter(passage -> passage.inside() + passage.waiting() > 0)
                .collect(toList());
    }

    private static Passage passageAt(Bottleneck place) {
        double halfX = place.axisX * place.halfWidth;
        double halfY = place.axisY * place.halfWidth;
        return new Passage(
                place.x - halfX,
                place.y - halfY,
                place.x + halfX,
                place.y + halfY,
                -place.axisY * place.direction,
                place.axisX * place.direction,
                place.count(Crossing.State.ADMITTED, 1) + place.count(Crossing.State.ADMITTED, -1),
                place.count(Crossing.State.WAITING, 1) + place.count(Crossing.State.WAITING, -1));
    }

    /** How many events the last step had. */
    public int eventCount() {
        return state.events.count();
    }

    public CrowdEventType eventType(int index) {
        return state.events.type(Objects.checkIndex(index, eventCount()));
    }

    public Agent eventAgent(int index) {
        return handle(state.events.agent(Objects.checkIndex(index, eventCount())));
    }

    public long steps() {
        return state.steps;
    }

    /** The seconds that all steps add up to. */
    public double time() {
        return state.time;
    }

    /**
     * A digest of the world, the clock, and every agent's traits, pose, status and order, for comparing runs of one
     * release. User values are left out, since peers may number their entities differently.
     */
    public long hash() {
        return Snapshot.hash(state);
    }

    public World world() {
        return state.level.world();
    }

    public Planner planner() {
        return planner;
    }

    public Kernel kernel() {
        return kernel;
    }

    public int threads() {
        return threads;
    }

    /** The units of planning work that a step may do; see {@link Builder#workBudget}. */
    public int workBudget() {
        return state.workBudget > 0 ? state.workBudget : state.tuning.workBudget;
    }

    /** As {@link Builder#workBudget}, from the next step on. */
    public void setWorkBudget(int units) {
        requireOpen();
        engine.commands.setWorkBudget(Checks.between("the work budget", units, 1, Integer.MAX_VALUE));
    }

    /** Ends the crowd's threads. Its agents can still be read. */
    @Override
    public void close() {
        engine.close();
    }

    private Agent handle(AgentState agent) {
        return Agent.of(agent, engine);
    }

    private void requireOpen() {
        if (state.closed) {
            throw new IllegalStateException("the crowd has been closed");
        }
    }

    /** Collects a crowd's settings. */
    public static final class Builder {
        private final @Nullable World world;
        private final byte[] snapshot;
        private IntFunction<? extends @Nullable Behavior> behaviors = id -> null;
        private @Nullable Planner planner;
        private @Nullable Executor executor;
        private Kernel kernel = Kernel.best();
        private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        private long seed = 1;
        private int workBudget;

        private Builder(@Nullable World world, byte[] snapshot) {
            this.snapshot = snapshot;
            this.world = world;
        }

        /**
         * The planner to use, in place of one with default settings. A run that must repeat exactly makes the same
         * calls to it before the first step, and the same calls to {@code prepare}. Other queries change nothing.
         */
        public Builder planner(Planner choice) {
            if (!choice.world().equals(requireNew("planner"))) {
                throw new IllegalArgumentException("the planner is for another world than the crowd");
            }
            planner = choice;
            return this;
        }

        /**
         * Has the host's executor lend the threads, so that the crowd starts none. A step never waits for
         * a task to start: what a busy or closed executor leaves undone, the caller does.
         */
        public Builder executor(Executor choice) {
            executor = Objects.requireNonNull(choice, "executor");
            return this;
        }

        /** How many threads share a step, the caller's among them: one for each core unless set. With 1, none is started. */
        public Builder threads(int count) {
            threads = Checks.between("threads", count, 1, MOST_THREADS);
            return this;
        }

        /** @throws IllegalArgumentException if it is SIMD and this JVM lacks the Vector API */
        public Builder kernel(Kernel choice) {
            if (Objects.requireNonNull(choice, "kernel") == Kernel.SIMD && Kernel.best() != Kernel.SIMD) {
                throw new IllegalArgumentException(
                        "the SIMD kernel needs the JVM flag --add-modules jdk.incubator.vector");
            }
            kernel = choice;
            return this;
        }

        /**
         * The units of work that a step may spend on all its planning: searches, joint plans, ways out of obstacles, and building
         * and repairing roadmaps. A unit is about a quarter of a microsecond, but it is counted and not timed, so the same budget
         * gives the same run on every machine. Unless set it is 6,000, and a little more for each agent at rest.
         */
        public Builder workBudget(int units) {
            workBudget = Checks.between("the work budget", units, 1, Integer.MAX_VALUE);
            return this;
        }

        /** The seed of all that is random in it: 1 unless set. */
        public Builder seed(long value) {
            requireNew("seed");
            seed = value;
            return this;
        }

        /**
         * For restoring: gives, by an agent's id, a behaviour that holds the program's own code, which a
         * snapshot cannot. Stock behaviours need none.
         */
        public Builder behaviors(IntFunction<? extends @Nullable Behavior> byId) {
            behaviors = Objects.requireNonNull(byId, "byId");
            return this;
        }

        /** @throws IllegalArgumentException if the snapshot is damaged, cut short or from a later release */
        public Crowd build() {
            if (world == null) {
                return new Crowd(this, Snapshot.read(snapshot, this::newEngine, behaviors));
            }
            return new Crowd(
                    this,
                    newEngine(new CrowdState(
                            planner != null
                                    ? planner
                                    : Planner.builder(world).seed(seed).build(),
                            seed)));
        }

        private Engine newEngine(CrowdState state) {
            return new Engine(state, threads, executor, kernel == Kernel.SIMD ? Sieve::quickest : Sieve::scalar);
        }

        private World requireNew(String setting) {
            if (world == null) {
                throw new IllegalStateException("a snapshot brings its own " + setting);
            }
            return world;
        }
    }
}

package dev.sidestep.crowd;

import dev.sidestep.avoidance.ForceKernel;
import dev.sidestep.engine.Stepper;
import dev.sidestep.engine.snapshot.Loader;
import dev.sidestep.engine.snapshot.Saver;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Mix;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.steering.Behavior;
import dev.sidestep.store.Format;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.SavedWorlds;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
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

    private static final Format SNAPSHOT = new Format("snapshot", "SIDESTEP-SNAPSHOT", 1);

    private final Planner planner;
    private final Kernel kernel;
    private final int threads;
    private final Scene scene;
    private final Stepper stepper;
    private List<Walker> listed = List.of();
    private List<Agent> agents = List.of();

    private Crowd(Builder builder, Planner planner, long seed) {
        this.planner = planner;
        kernel = builder.kernel;
        threads = builder.threads;
        scene = new Scene(planner, seed);
        stepper = new Stepper(
                scene, threads, builder.executor, kernel == Kernel.SIMD ? ForceKernel.vector() : ForceKernel.scalar());
    }

    public static Builder builder(World world) {
        return new Builder(Objects.requireNonNull(world, "world"), new byte[0]);
    }

    /**
     * Starts to build a crowd that goes on, bit for bit, from a {@link #snapshot}. It has a world and a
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
        return SNAPSHOT.write(out -> {
            SavedWorlds.write(scene.world, out);
            PlannerAccess.write(planner, out);
            out.writeLong(scene.seed);
            stepper.transfer(new Saver(out));
        });
    }

    /**
     * Adds an agent. If it overlaps an obstacle or other agents, it walks out; see {@link #hasRoom}.
     *
     * @throws IllegalArgumentException if a body that the host moves has a goal or a behaviour
     * @throws IllegalStateException if the crowd has been closed
     */
    public Agent add(AgentSpec spec) {
        requireOpen();
        if (spec.control == Control.HOST && (spec.behavior != null || !Double.isNaN(spec.goalX))) {
            throw new IllegalArgumentException("a body that the host moves takes no goal or behaviour");
        }
        Walker walker = stepper.commands.add(spec.blueprint());
        stepper.arriveIfLeaving(walker);
        return handle(walker);
    }

    /**
     * Moves every agent on. Steps may differ in length; nothing overlaps at any.
     *
     * @throws IllegalArgumentException if {@code seconds} is not above 0
     * @throws IllegalStateException if the crowd has been closed
     */
    public void step(double seconds) {
        requireOpen();
        stepper.step(Checks.positive("seconds", seconds));
    }

    /** The agents that are present, by id. The list does not change. */
    public List<Agent> agents() {
        if (scene.roster.agents() != listed) {
            listed = scene.roster.agents();
            agents = listed.stream().map(this::handle).toList();
        }
        return agents;
    }

    /** The agent with this id, if it is present. */
    public @Nullable Agent agent(int id) {
        Walker walker = scene.roster.find(id);
        return walker == null ? null : handle(walker);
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

    /** Draws the obstacles, the agents and what they intend. */
    public void draw(DebugDraw pen) {
        Sketch.draw(this, pen);
    }

    /** The agents whose discs come within {@code range} of the point, by id. */
    public List<Agent> agentsWithin(double x, double y, double range) {
        Checks.point(x, y);
        return Arrays.stream(scene.proximity
                        .near(x, y, Checks.notNegative("range", range))
                        .toArray())
                .mapToObj(slot -> handle(scene.bodies.walker[slot]))
                .sorted(Comparator.comparingInt(Agent::id))
                .toList();
    }

    /** Whether a disc at the point would overlap no obstacle and no agent. */
    public boolean hasRoom(double x, double y, double radius) {
        return scene.world.isFree(x, y, radius) && scene.proximity.isVacant(x, y, radius, -1);
    }

    /** How many agents are present. */
    public int size() {
        return scene.roster.size();
    }

    /** How many of the agents that are present have arrived. */
    public int arrivedCount() {
        int count = 0;
        for (int slot = 0; slot < scene.bodies.count; slot++) {
            byte mode = scene.bodies.mode[slot];
            count += mode != Bodies.CRUISING
                            && mode != Bodies.GONE
                            && scene.bodies.walker[slot].status == AgentStatus.ARRIVED
                    ? 1
                    : 0;
        }
        return count;
    }

    /** Whether every agent that no behaviour steers has left, or is at rest: idle, arrived, stuck, or short of an unreachable goal. */
    public boolean isSettled() {
        Bodies bodies = scene.bodies;
        for (int slot = 0; slot < bodies.count; slot++) {
            Walker walker = bodies.walker[slot];
            boolean leaving = walker.leaves && walker.status == AgentStatus.ARRIVED;
            boolean resting = walker.control == Control.HOST
                    || walker.isResting() && bodies.isSlow(slot) && !(walker.queuedForPlan && walker.wantsRoute());
            if (bodies.mode[slot] != Bodies.GONE && !walker.isSteered() && !leaving && !resting) {
                return false;
            }
        }
        return true;
    }

    /** The one-lane places that agents are in or wait for, for drawing. */
    public List<Passage> passages() {
        return stepper.passages.inUse();
    }

    /** How many events the last step had. */
    public int eventCount() {
        return scene.eventTypes.size();
    }

    public CrowdEventType eventType(int index) {
        return scene.eventTypes.get(index);
    }

    public Agent eventAgent(int index) {
        return handle(scene.eventWalkers.get(index));
    }

    public long steps() {
        return scene.steps;
    }

    /** The seconds that all steps add up to. */
    public double time() {
        return scene.time;
    }

    /** A digest of the step count and of every agent's id, position, velocity and status, for comparing runs. */
    public long hash() {
        Bodies bodies = scene.bodies;
        long sum = 0;
        for (int slot = 0; slot < bodies.count; slot++) {
            if (bodies.mode[slot] != Bodies.GONE) {
                long hash = Mix.hash(
                        bodies.id[slot], bodies.walker[slot].status.name().hashCode());
                hash = Mix.hashPair(hash, bodies.x[slot], bodies.y[slot]);
                sum += Mix.hashPair(hash, bodies.velocityX[slot], bodies.velocityY[slot]);
            }
        }
        return Mix.hash(sum, scene.steps);
    }

    public World world() {
        return scene.world;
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

    /** Ends the crowd's threads. Its agents can still be read. */
    @Override
    public void close() {
        scene.closed = true;
        stepper.close();
        for (int slot = 0; slot < scene.bodies.count; slot++) {
            scene.liftFootprint(scene.bodies.walker[slot]);
        }
    }

    private Agent handle(Walker walker) {
        return Agent.of(walker, stepper.commands);
    }

    private void requireOpen() {
        if (scene.closed) {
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

        private Builder(@Nullable World world, byte[] snapshot) {
            this.snapshot = snapshot;
            this.world = world;
        }

        /**
         * The planner to use, in place of one with default settings. Its roadmaps depend on when they
         * are first used, so a run that must repeat exactly makes the same calls to the planner too.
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
            if (world != null) {
                return new Crowd(
                        this,
                        planner != null
                                ? planner
                                : Planner.builder(world).seed(seed).build(),
                        seed);
            }
            return SNAPSHOT.read(snapshot, in -> {
                Crowd crowd = new Crowd(this, PlannerAccess.read(SavedWorlds.read(in), in), in.readLong());
                crowd.stepper.transfer(new Loader(in, crowd.stepper.commands, behaviors));
                return crowd;
            });
        }

        private World requireNew(String setting) {
            if (world == null) {
                throw new IllegalStateException("a snapshot brings its own " + setting);
            }
            return world;
        }
    }
}

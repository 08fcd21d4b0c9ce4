package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.report.Timings;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Range;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Source;
import dev.sidestep.path.Planner;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario being played, one fixed timestep at a time. Between steps the caller may edit {@link #world} and {@link
 * #crowd}; an event whose agent or obstacle has gone is then skipped.
 */
public final class Simulation implements AutoCloseable {
    private static final int NOT_BUILT = -1;

    private final Scenario scenario;
    private final Crowd crowd;
    private final Clock clock;
    private final Trips trips;
    private final Roster roster;
    private final Scenery scenery;
    private final Timeline timeline;
    private final List<Spawner> spawners = new ArrayList<>();
    private final LineCounter counter;
    private final Study study;
    private final Timings stepTimes = new Timings();
    private final List<Consumer<Simulation>> observers = new ArrayList<>();
    private boolean roams;
    private long roadmapNanos = NOT_BUILT;

    private Simulation(Scenario scenario, Crowd crowd) {
        this.scenario = scenario;
        this.crowd = crowd;
        clock = new Clock(scenario.timestep(), crowd.steps());
        trips = new Trips(crowd.world(), scenario::planner);
        scenery = new Scenery(scenario.world(), crowd.world());
        roster = new Roster(crowd, scenery, scenario.agents(), trips, new Delays(crowd, clock, scenario.seed()));
        study = new Study(scenario.measurements(), crowd, clock, roster);
        timeline = new Timeline(scenario.events(), clock, scenery, roster, crowd);
        counter = new LineCounter(scenario.lines(), crowd.world());
        scenario.sources()
                .forEach(source -> spawners.add(
                        new Spawner(source, Streams.source(scenario.seed(), spawners.size()), clock, crowd, roster)));
    }

    /** On every core, with the fastest kernel. */
    public static Simulation start(Scenario scenario) {
        return start(scenario, Runtime.getRuntime().availableProcessors(), Kernel.best());
    }

    /** @throws BadInputException if agents start in a wall or each other, or a group has no room */
    public static Simulation start(Scenario scenario, int threads, Kernel kernel) {
        World world = scenario.world().build();
        List<List<AgentEntry>> placed = new Placement(scenario, world).placeAll();
        Crowd crowd = Crowd.builder(world)
                .planner(scenario.planner(world))
                .threads(threads)
                .kernel(kernel)
                .seed(scenario.seed())
                .build();
        return around(crowd, empty -> new Simulation(scenario, empty).begin(placed));
    }

    /** Closes the crowd if no simulation comes of it. */
    static Simulation around(Crowd crowd, Function<Crowd, Simulation> maker) {
        try {
            return maker.apply(crowd);
        } catch (RuntimeException | Error failure) {
            crowd.close();
            throw failure;
        }
    }

    private Simulation begin(List<List<AgentEntry>> placed) {
        scenery.start();
        roams = goals().anyMatch(Goal.Steered.class::isInstance);
        if (goals().anyMatch(Orders::needsPaths)) {
            roadmapNanos();
        }
        scenario.sources().forEach(this::prepareFor);
        roster.add(placed.stream().flatMap(List::stream).toList(), false);
        return this;
    }

    /** So that the agents of a source need not wait for roadmaps. A band of radii spans at least a factor of 4 / 3. */
    private void prepareFor(Source source) {
        Range radii = source.traits().radius();
        if (Orders.needsPaths(source.goal())) {
            DoubleStream.iterate(radii.min(), radius -> radius < 1.3 * radii.max(), radius -> 1.3 * radius)
                    .forEach(radius -> planner()
                            .prepare(
                                    Math.min(radius, radii.max()),
                                    source.traits().team()));
        }
    }

    /** Plays a crowd that was made without a scenario; this one describes its world. */
    static Simulation adopt(Scenario scenario, Crowd crowd) {
        Simulation run = new Simulation(scenario, crowd);
        run.scenery.start();
        run.roster.adoptAll();
        run.roams = crowd.agents().stream().anyMatch(agent -> agent.behavior() != null);
        return run;
    }

    /** Writes what neither the scenario nor the crowd holds. This layout is stored, and must never change: add a section instead. */
    void save(Encoder out) {
        out.writeBoolean(roams);
        scenery.save(out);
        roster.save(out);
        timeline.save(out);
        spawners.forEach(spawner -> spawner.save(out));
        counter.save(out);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            trips.save(new DataOutputStream(bytes));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        out.writeBytes(bytes.toByteArray());
    }

    /** Whether there is anything for {@link #saveBriefs}. */
    boolean hasBriefs() {
        return !roster.briefs.isEmpty();
    }

    void saveBriefs(Encoder out) {
        roster.briefs.save(crowd.agents(), out);
    }

    /** Whether there is anything for {@link #saveStudy}. */
    boolean hasStudy() {
        return !study.isEmpty();
    }

    void saveStudy(Encoder out) {
        study.save(out);
    }

    static Simulation restore(
            Scenario scenario, Crowd crowd, Decoder in, @Nullable Decoder briefs, @Nullable Decoder study) {
        Simulation run = new Simulation(scenario, crowd);
        if (briefs != null) {
            run.roster.briefs.restore(scenario.name(), crowd, briefs);
        }
        run.roams = in.readBoolean();
        run.scenery.restore(in);
        run.roster.restore(in);
        run.timeline.restore(in);
        run.spawners.forEach(spawner -> spawner.restore(in));
        run.counter.restore(in);
        run.study.restore(study);
        try {
            run.trips.restore(new DataInputStream(new ByteArrayInputStream(in.readBytes())), crowd::agent);
        } catch (IOException failure) {
            throw in.damaged(Objects.requireNonNullElse(failure.getMessage(), "a trip ends too soon"));
        }
        in.requireEnd();
        return run;
    }

    /** One step. It may be called after the run {@link #isOver}. */
    public void step() {
        long started = System.nanoTime();
        roster.briefs.beforeStep();
        timeline.act();
        roster.delays.beforeStep();
        trips.steer();
        for (Spawner spawner : spawners) {
            spawner.spawn();
        }
        counter.beforeStep(crowd);
        crowd.step(scenario.timestep());
        double began = clock.time();
        clock.tick();
        roster.afterStep();
        counter.afterStep(clock.time());
        study.afterStep(began);
        stepTimes.add(System.nanoTime() - started);
        observers.forEach(observer -> observer.accept(this));
    }

    /** Whether the duration has passed, or nothing is left to happen. */
    public boolean isOver() {
        if (clock.hasReached(scenario.duration())) {
            return true;
        }
        return !roams
                && timeline.isDone()
                && trips.isDone()
                && roster.delays.isEmpty()
                && spawners.stream().allMatch(Spawner::isDone)
                && crowd.isSettled()
                // That status hides for a moment whether one at rest waits for room, or has no way.
                && !(hasBriefs()
                        && crowd.agents().stream()
                                .anyMatch(agent -> agent.hasGoal() && agent.status() == AgentStatus.YIELDING))
                && !(mayRoam() && crowd.agents().stream().anyMatch(roster.goals::roams));
    }

    /** Calls the observer now and after each step. */
    public void observe(Consumer<Simulation> observer) {
        observers.add(observer);
        observer.accept(this);
    }

    /** What has not been achieved so far, a sentence each; empty if the run is a success. */
    public List<String> failures() {
        // Those whom an open-ended source added last cannot have arrived, so only their being stuck counts.
        boolean streaming = spawners.stream().anyMatch(spawner -> spawner.outlasts(scenario.duration()));
        List<String> failures = new ArrayList<>(Failures.of(crowd, roster, streaming));
        failures.addAll(trips.failures());
        for (int i = 0; i < spawners.size(); i++) {
            if (spawners.get(i).isShort()) {
                failures.add("sources[" + i + "] added only " + spawners.get(i).added() + " of its "
                        + scenario.sources().get(i).count() + " agents");
            }
        }
        return failures;
    }

    /**
     * Adds an agent or a group as if the scenario listed it.
     *
     * @throws BadInputException if there is no room; nobody is added then
     */
    public List<Agent> add(AgentEntry entry) {
        if (entry.goal() instanceof Goal.Squad squad && entry.count() > squad.mostMembers()) {
            throw new BadInputException("the new group has " + entry.count()
                    + " agents, but its formation has room for " + squad.mostMembers());
        }
        return roster.add(new Placement(scenario, world()).placeAmong(crowd.agents(), entry, roster.count()), false);
    }

    /** One agent as it is now, in the form that {@link #add} takes. */
    public AgentEntry describe(Agent agent) {
        return roster.describe(agent, id -> id);
    }

    /** A scenario that starts from the present state. Groups become single agents; edits to the map itself are lost. */
    public Scenario capture() {
        List<Agent> agents = crowd.agents();
        Renumbering numbers = new Renumbering(agents);
        return scenario.toBuilder()
                .world(scenery.capture())
                .agents(agents.stream()
                        .map(agent -> roster.describe(agent, numbers::of))
                        .toList())
                .sources(spawners.stream()
                        .filter(spawner -> !spawner.isDone())
                        .map(spawner -> spawner.capture(numbers))
                        .toList())
                .events(Stream.concat(
                                trips
                                        .capture(numbers::of, agent -> roster.describe(agent, numbers::of)
                                                .goal())
                                        .stream(),
                                timeline.capture(numbers).stream())
                        .toList())
                .build();
    }

    public Scenario scenario() {
        return scenario;
    }

    public World world() {
        return crowd.world();
    }

    public Planner planner() {
        return crowd.planner();
    }

    public Crowd crowd() {
        return crowd;
    }

    public long steps() {
        return clock.steps();
    }

    /** The steps times the timestep, which gathers no rounding error. */
    public double time() {
        return clock.time();
    }

    /** How many agents there have been, those who left included. */
    public int agentCount() {
        return roster.count();
    }

    /** How many are at their goals, have left there, or wait for room in range of them. */
    public int arrivedCount() {
        long queued = hasBriefs()
                ? crowd.agents().stream().filter(Failures::waitsForRoom).count()
                : 0;
        return roster.leftCount() + crowd.arrivedCount() + (int) queued;
    }

    /** How far the agents have got, for people: "3 of 5 agents arrived, 40 steered by behaviours". */
    public String progress() {
        long steered =
                mayRoam() ? crowd.agents().stream().filter(roster.goals::roams).count() : 0;
        String arrivals =
                Numbers.grouped(arrivedCount()) + " of " + Numbers.grouped(agentCount() - steered) + " agents arrived";
        if (steered == 0) {
            return arrivals;
        }
        return (steered == agentCount() ? "" : arrivals + ", ") + Numbers.grouped(steered) + " steered by behaviours";
    }

    public List<LineCount> counts() {
        return counter.counts();
    }

    public List<Measurement> measurements() {
        return study.measurements();
    }

    public Egress egress() {
        return study.egress(
                crowd,
                clock.time(),
                spawners.stream().mapToLong(Spawner::leaversOwed).sum());
    }

    public Timings stepTimes() {
        return stepTimes;
    }

    /** The radius whose roadmap reports and pictures show: that of the first agent or source. */
    public double roadmapRadius() {
        if (!scenario.agents().isEmpty()) {
            return scenario.agents().get(0).traits().radius().max();
        }
        return scenario.sources().isEmpty()
                ? scenario.world().defaultRadius()
                : scenario.sources().get(0).traits().radius().max();
    }

    /** How long that roadmap took to build. If nobody has needed it, it is built now. */
    public long roadmapNanos() {
        if (roadmapNanos == NOT_BUILT) {
            long started = System.nanoTime();
            planner().prepare(roadmapRadius());
            roadmapNanos = System.nanoTime() - started;
        }
        return roadmapNanos;
    }

    @Override
    public void close() {
        crowd.close();
    }

    /** Spares a large crowd that only walks to goals a look at every agent. */
    private boolean mayRoam() {
        return roams
                || hasBriefs()
                || scenario.events().stream()
                        .anyMatch(event -> event instanceof Event.Send send && send.goal() instanceof Goal.Steered);
    }

    private Stream<Goal> goals() {
        return Stream.concat(
                scenario.agents().stream().map(AgentEntry::goal),
                scenario.sources().stream().map(source -> source.goal()));
    }
}

package dev.sidestep.engine;

import dev.sidestep.avoidance.Sieve;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.coordinate.Coordinator;
import dev.sidestep.engine.follow.BehaviorRunner;
import dev.sidestep.engine.follow.GapKeeping;
import dev.sidestep.engine.follow.Intent;
import dev.sidestep.engine.follow.LinkTraversal;
import dev.sidestep.engine.local.LocalAvoidance;
import dev.sidestep.engine.local.OrderedPass;
import dev.sidestep.engine.local.Shortlists;
import dev.sidestep.engine.plan.Escapes;
import dev.sidestep.engine.plan.Intrusions;
import dev.sidestep.engine.plan.MoverTracking;
import dev.sidestep.engine.plan.Planning;
import dev.sidestep.engine.plan.Pursuits;
import dev.sidestep.engine.plan.Ranging;
import dev.sidestep.engine.plan.RouteChoice;
import dev.sidestep.engine.plan.Router;
import dev.sidestep.engine.plan.Rush;
import dev.sidestep.engine.plan.Squads;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Halves;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.geometry.IntList;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The phases of a step, and the threads that run them. */
public final class Engine {
    private static final int FEWEST_SORTED_IN_HALVES = 4000;

    public final CrowdState crowd;
    public final StateMachine machine;
    public final Commands commands;
    public final Interruptions interruptions;
    public final Ranging ranging;
    public final Squads squads;
    public final Coordinator coordinator;
    public final Escapes escapes;

    /** For the host's own thread. */
    public final BehaviorRunner inspector;

    private final Speeds speeds;
    private final MoverTracking movers;
    private final Intrusions intrusions;
    private final Pursuits pursuits;
    private final Planning planning;

    private final OrderedPass pass;
    private final Shortlists shortlists;
    private final LinkTraversal links;
    private final Requests requests;
    private final Workers workers;
    private final Workers.Job hastySearches;
    private final Workers.Job behaviors;
    private final Workers.Job intent;
    private final Workers.Job gapsSeen;
    private final Workers.Job gapsKept;
    private final Workers.Job avoidance;

    public Engine(CrowdState crowd, int threads, @Nullable Executor executor, Supplier<Sieve> sieves) {
        this.crowd = crowd;
        Admission admission = new Admission(crowd);
        machine = new StateMachine(crowd);
        escapes = new Escapes(crowd, machine);
        commands = new Commands(crowd, machine, escapes);
        interruptions = new Interruptions(crowd, machine);
        speeds = new Speeds(crowd);
        inspector = new BehaviorRunner(crowd, crowd.neighbourhood);
        movers = new MoverTracking(crowd, escapes);
        intrusions = new Intrusions(crowd, escapes);
        ranging = new Ranging(crowd, machine);
        squads = new Squads(crowd, machine);
        pursuits = new Pursuits(crowd, machine);
        RouteChoice choice = new RouteChoice(crowd, machine, admission);
        Router router = new Router(crowd, machine, choice, escapes);
        Rush rush = new Rush(crowd, choice, threads, this::searchInHaste);
        hastySearches = Workers.Job.oneByOne(rush::search);
        planning = new Planning(crowd, machine, admission, router, rush, escapes);
        coordinator = new Coordinator(crowd, machine);
        pass = new OrderedPass(crowd);
        shortlists = new Shortlists(crowd);
        links = new LinkTraversal(crowd, machine);
        requests = new Requests(crowd, machine, choice, admission, coordinator, links, escapes, movers);
        workers = new Workers(threads, executor);
        BehaviorRunner[] runners = new BehaviorRunner[threads];
        Intent[] intents = new Intent[threads];
        GapKeeping[] keepers = new GapKeeping[threads];
        LocalAvoidance[] avoiders = new LocalAvoidance[threads];
        for (int worker = 0; worker < threads; worker++) {
            Neighbourhood neighbourhood = crowd.newNeighbourhood();
            IntList askers = requests.newList();

            runners[worker] = new BehaviorRunner(crowd, neighbourhood);
            intents[worker] = new Intent(crowd, machine, neighbourhood, askers, pass.newList());
            keepers[worker] = new GapKeeping(crowd, neighbourhood);
            avoiders[worker] = new LocalAvoidance(crowd, sieves.get(), neighbourhood, shortlists, askers);
        }
        behaviors = Workers.Job.oneByOne((worker, batch) -> runners[worker].update(batch));
        intent = (worker, from, to) -> intents[worker].update(from, to);
        gapsSeen = (worker, from, to) -> keepers[worker].look(from, to);
        gapsKept = (worker, from, to) -> keepers[worker].apply(from, to);
        avoidance = (worker, from, to) -> avoiders[worker].update(from, to);
    }

    public void step(double seconds) {
        crowd.sortIfDue(crowd.bodies.count < FEWEST_SORTED_IN_HALVES ? Halves::inTurn : workers);
        runBehaviors(seconds);
        crowd.beginStep(seconds);
        removeLeavers();
        speeds.update();
        movers.advance();
        intrusions.followChanges();
        long budget = planning.budget();
        budget -= Math.min(budget / 4, ranging.advance(budget / 8) + squads.advance(budget / 8));
        budget -= pursuits.advance(budget / 8);
        budget -= coordinator.advance((long) Math.ceil(crowd.tuning.jointShare * budget));
        planning.advance(budget);
        workers.run(crowd.grid.batchCount(), intent);
        if (crowd.gapKeepers > 0) {
            workers.run(crowd.grid.batchCount(), gapsSeen);
            workers.run(crowd.grid.batchCount(), gapsKept);
        }
        pass.run();
        shortlists.beginStep();
        workers.run(crowd.grid.batchCount(), avoidance);
        crowd.advance();
        links.advance();
        requests.serveAll();
        interruptions.advance();
        crowd.events.tell();
        assert Invariants.hold(crowd);
    }

    /** The host's own code runs before the step changes anything, so a step in which it throws has not happened. */
    private void runBehaviors(double seconds) {
        if (crowd.steered > 0) {
            crowd.nextSeconds = seconds;
            workers.run(crowd.grid.batchCount(), behaviors);
        }
    }

    private void searchInHaste(int count) {
        workers.run(count, hastySearches);
    }

    private void removeLeavers() {
        for (int i = 0; i < crowd.leavers.size(); i++) {
            AgentState leaver = crowd.leavers.get(i);
            if (leaver.isPresent() && leaver.status == AgentStatus.ARRIVED) {
                commands.remove(leaver);
            }
        }
        crowd.leavers.clear();
    }

    /** Ends the threads, and takes the crowd's footprints out of its world. */
    public void close() {
        if (!crowd.closed) {
            crowd.charts.giveBack();
        }
        crowd.closed = true;
        workers.close();
        crowd.roster.present().forEach(machine::liftFootprint);
    }
}

package dev.sidestep.engine;

import dev.sidestep.avoidance.ForceKernel;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.coordinate.MakingWay;
import dev.sidestep.engine.follow.Intent;
import dev.sidestep.engine.follow.Rides;
import dev.sidestep.engine.local.Motion;
import dev.sidestep.engine.plan.Edits;
import dev.sidestep.engine.plan.Escapes;
import dev.sidestep.engine.plan.Pursuits;
import dev.sidestep.engine.plan.Routing;
import dev.sidestep.engine.state.PushPool;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.engine.traffic.Gates;
import dev.sidestep.engine.traffic.Passages;
import dev.sidestep.geometry.IntList;
import dev.sidestep.world.internal.Terrain;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The phases of a step, and the threads that run them. */
public final class Stepper {
    public final Commands commands;
    public final Passages passages;

    private final Scene scene;
    private final Consumer<Walker> stop;
    private final Gates gates;
    private final Edits edits;
    private final Routing routing;
    private final MakingWay makingWay;
    private final Rides rides;
    private final Pursuits pursuits;
    private final Requests requests;
    private final Workers workers;
    private final IntList[] askers;
    private final BitSet asking = new BitSet();
    private final Workers.Job intent;
    private final Workers.Job motion;

    public Stepper(Scene scene, int threads, @Nullable Executor executor, ForceKernel kernel) {
        this.scene = scene;
        gates = new Gates(scene);
        Escapes escapes = new Escapes(scene);
        passages = new Passages(scene, gates);
        routing = new Routing(scene, gates, passages, escapes);
        makingWay = new MakingWay(scene, routing, scene.proximity);
        rides = new Rides(scene, routing, scene.proximity);
        edits = new Edits(scene, routing, escapes);
        requests = new Requests(scene, routing, passages, makingWay, rides, escapes);
        pursuits = new Pursuits(scene, routing);
        commands = new Commands(scene, routing, escapes, pursuits);
        stop = commands::stop;
        workers = new Workers(threads, executor);
        askers = new IntList[threads];
        Intent[] intents = new Intent[threads];
        Motion[] motions = new Motion[threads];
        for (int worker = 0; worker < threads; worker++) {
            askers[worker] = new IntList();
            PushPool pushes = new PushPool();
            intents[worker] = new Intent(scene, askers[worker], pushes);
            motions[worker] = new Motion(scene, kernel, askers[worker], pushes);
        }
        intent = (worker, batch) -> intents[worker].update(batch);
        motion = (worker, batch) -> motions[worker].update(batch);
    }

    public void step(double seconds) {
        scene.begin(seconds);
        removeLeavers();
        edits.follow();
        makingWay.retryStuck();
        pursuits.advance(stop);
        routing.advance();
        scene.sortIfDue();
        workers.run(scene.strips.batchCount(), intent);
        workers.run(scene.strips.batchCount(), motion);
        scene.end();
        rides.advance();
        serveRequests();
    }

    /** All the state that lasts from one step to the next. A change here is a new version of the snapshot. */
    public void transfer(Transfer transfer) {
        scene.transfer(transfer);
        gates.transfer(transfer);
        int present = 0;
        scene.choosy = 0;
        for (int slot = 0; slot < scene.bodies.count; slot++) {
            Walker walker = scene.bodies.walker[slot];
            if (walker.slot == slot) {
                walker.transfer(transfer);
                gates.transferCrossings(transfer, walker);
                transfer.require(
                        walker.footprint == Terrain.NONE || scene.terrain.hasSolid(walker.footprint),
                        "an agent's footprint is missing");
                scene.choosy += walker.avoids != Walker.ALL_LAYERS ? 1 : 0;
                present++;
            }
        }
        transfer.require(present == scene.roster.size(), "an agent has no body");
        edits.transfer(transfer);
        routing.transfer(transfer);
        makingWay.transfer(transfer);
        rides.transfer(transfer);
        pursuits.transfer(transfer);
        transfer.walkers(requests.leavers());
    }

    /** An agent that is added at the goal where it leaves has arrived without a step. */
    public void arriveIfLeaving(Walker walker) {
        if (walker.leaves
                && walker.hasGoal
                && scene.bodies.distance(walker.slot, walker.goalX, walker.goalY) <= scene.bodies.radius[walker.slot]) {
            requests.arrive(walker);
        }
    }

    private void removeLeavers() {
        List<Walker> leavers = requests.leavers();
        for (int i = 0; i < leavers.size(); i++) {
            if (leavers.get(i).isPresent() && leavers.get(i).status == AgentStatus.ARRIVED) {
                commands.remove(leavers.get(i));
            }
        }
        leavers.clear();
    }

    /** Threads list the askers in any order; they are served in that of their slots. */
    private void serveRequests() {
        for (IntList slots : askers) {
            while (!slots.isEmpty()) {
                asking.set(slots.pop());
            }
        }
        for (int slot = asking.nextSetBit(0); slot >= 0; slot = asking.nextSetBit(slot + 1)) {
            requests.serve(scene.bodies.walker[slot]);
        }
        asking.clear();
    }

    public void close() {
        workers.close();
    }
}

package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.Halves;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.OwnSpeeds;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Ride;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Lists all that the engine has worked out and keeps from one step to the next. It may change freely, along with the
 * engine's revision. {@code SnapshotTest} restores a randomly driven crowd again and again to find what is missing here.
 */
final class VolatileState {
    private final Engine engine;
    private final CrowdState crowd;
    private final Bodies bodies;
    private final Transfer transfer;

    VolatileState(Engine engine, Transfer transfer) {
        this.engine = engine;
        this.transfer = transfer;
        crowd = engine.crowd;
        bodies = crowd.bodies;
    }

    void transfer() {
        slots();
        transfer.part(crowd.grid::write, crowd.grid::read);

        for (int slot = 0; slot < bodies.count; slot++) {
            if (bodies.mode[slot] != Bodies.GONE) {
                body(slot);
                agent(bodies.agent[slot]);
            }
        }
        new UpkeepState(crowd, transfer).transfer();
        new TrafficState(crowd, transfer).transfer();
        new JamState(engine, transfer).transfer();
        new SearchState(crowd, transfer).transfer();
        new Assignments(crowd).transfer(transfer);
        transfer.agents(crowd.leavers);
        transfer.agents(crowd.reporters);
        crowd.escaper = transfer.agent(crowd.escaper);
        if (crowd.escaper != null) {
            transfer.part(engine.escapes.sliced::write, engine.escapes.sliced::read);
        }
        inOrder(crowd.pushed, AgentState::isPresent, agent -> agent);
        inOrder(crowd.rides, Ride::stands, ride -> ride.agent);
        inOrder(crowd.pursuits, Order.Follow::stands, pursuit -> pursuit.follower);
    }

    /** Puts the bodies in the slots that they had, with those of removed agents that no sort has freed yet. */
    private void slots() {
        List<AgentState> bySlot = new ArrayList<>(Arrays.asList(bodies.agent).subList(0, bodies.count));
        transfer.agents(bySlot);
        if (transfer.isLoading()) {
            List<AgentState> removed = bySlot.stream()
                    .filter(agent -> !agent.isPresent())
                    .distinct()
                    .toList();
            removed.forEach(bodies::add);
            int[] order =
                    bySlot.stream().mapToInt(agent -> agent.slot).distinct().toArray();
            transfer.require(order.length == bodies.count, "an agent has no body");
            bodies.reorder(order, order.length, Halves::inTurn);
            removed.forEach(bodies::remove);
        }
    }

    private void body(int slot) {
        bodies.aimX[slot] = transfer.number(bodies.aimX[slot]);
        bodies.aimY[slot] = transfer.number(bodies.aimY[slot]);
        bodies.wantX[slot] = transfer.number(bodies.wantX[slot]);
        bodies.wantY[slot] = transfer.number(bodies.wantY[slot]);
        bodies.beyond[slot] = transfer.single(bodies.beyond[slot]);
        bodies.left[slot] = transfer.single(bodies.left[slot]);
        bodies.headingX[slot] = transfer.single(bodies.headingX[slot]);
        bodies.headingY[slot] = transfer.single(bodies.headingY[slot]);
        bodies.frustration[slot] = transfer.single(bodies.frustration[slot]);
        bodies.forceX[slot] = transfer.single(bodies.forceX[slot]);
        bodies.forceY[slot] = transfer.single(bodies.forceY[slot]);
        bodies.veer[slot] = transfer.single(bodies.veer[slot]);
        bodies.wallRoom[slot] = transfer.single(bodies.wallRoom[slot]);

        bodies.mode[slot] = (byte) transfer.whole(bodies.mode[slot], Bodies.ASLEEP, Bodies.AIRBORNE);
        bodies.swerve[slot] = (byte) transfer.whole(bodies.swerve[slot], -1, 1);
        bodies.contention[slot] = transfer.single(bodies.contention[slot]);
    }

    private void agent(AgentState agent) {
        if (transfer.flag(agent.ownSpeeds != null)) {
            agent.ownSpeeds = new OwnSpeeds(agent.ownSpeed(bodies), agent.ownMaxSpeed(bodies));
            bodies.speed[agent.slot] = transfer.number(bodies.speed[agent.slot]);
            bodies.maxSpeed[agent.slot] = transfer.number(bodies.maxSpeed[agent.slot]);
        }
        agent.reported = transfer.flag(agent.reported);
        if (agent.motion != null) {
            transfer.part(agent.motion::write, agent.motion::read);
        }
        agent.isKnownUnreachable = transfer.flag(agent.isKnownUnreachable);
        agent.stuckWith = transfer.single(agent.stuckWith);
        agent.line = transfer.choice(agent.line);
        agent.needsPlan = transfer.flag(agent.needsPlan);
        agent.isCurious = transfer.flag(agent.isCurious);
        agent.parkedAt = transfer.bits(agent.parkedAt);
        agent.mayBeCovered = transfer.flag(agent.mayBeCovered);

        agent.footprint = transfer.whole(agent.footprint);

        transfer.require(
                agent.footprint < 0 || crowd.level.footprints().sheet().has(agent.footprint),
                "an agent's footprint is missing");
        if (agent.gait != null) {
            agent.gait.mostShare = transfer.number(agent.gait.mostShare);
            agent.gait.turn = transfer.number(agent.gait.turn);
 agent.gait.lost = transfer.number(agent.gait.lost);
        }
        if (agent.limits != null) {
            agent.limits.heading = transfer.number(agent.limits.heading);
        }
        if (agent.order instanceof Order.Steer steer) {
            steer.heading = transfer.number(steer.heading);
        } else if (agent.order instanceof Order.Follow pursuit) {
            pursuit.seenFloor = transfer.floor(pursuit.seenFloor, crowd);
            pursuit.seenX = transfer.number(pursuit.seenX);
            pursuit.seenY = transfer.number(pursuit.seenY);
            pursuit.isClose = transfer.flag(pursuit.isClose);
            pursuit.isInRange = transfer.flag(pursuit.isInRange);
            pursuit.hasPost = transfer.flag(pursuit.hasPost);
            pursuit.nextClaim = transfer.number(pursuit.nextClaim);
            pursuit.ahead = transfer.agent(pursuit.ahead);
        }
        corridor(agent.corridor);
        if (transfer.flag(agent.escape != null)) {
            Escape escape = agent.escape != null ? agent.escape : new Escape();
            agent.escape = escape;
            transfer.points(escape.way);
            escape.wasPlaced = transfer.flag(escape.wasPlaced);
            escape.leeway = transfer.choice(escape.leeway);
            escape.room = transfer.number(escape.room);
        }
    }

    private void corridor(PathCorridor corridor) {
        if (transfer.isLoading()) {
            corridor.makeLists();
        }
        transfer.points(corridor.points);
        if (!corridor.isEmpty()) {
            transfer.require(corridor.points.size() > 1, "a route has no end");
            if (transfer.isLoading()) {
                corridor.measure();
            }
            corridor.next = transfer.whole(corridor.next, 0, corridor.last());
        }
        corridor.fit = transfer.single(corridor.fit);
        corridor.driftX = transfer.single(corridor.driftX);
        corridor.driftY = transfer.single(corridor.driftY);
        corridor.isRough = transfer.flag(corridor.isRough);
        corridor.berth = transfer.number(corridor.berth);
        corridor.endsShort = transfer.flag(corridor.endsShort);
        corridor.loose = transfer.flag(corridor.loose);
    }

    /** Gives a list that the durable state has filled the order that it had. */
    private <T> void inOrder(List<T> list, Predicate<T> stands, Function<T, AgentState> owner) {
        List<AgentState> owners =
                new ArrayList<>(list.stream().filter(stands).map(owner).toList());
        transfer.agents(owners);
        if (transfer.isLoading()) {
            Map<AgentState, Integer> places = new HashMap<>();
            owners.forEach(agent -> places.put(agent, places.size()));
            list.sort(Comparator.comparingInt(item -> places.getOrDefault(owner.apply(item), 0)));
        }
    }
}

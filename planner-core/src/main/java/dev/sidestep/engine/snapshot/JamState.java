package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Errand;
import dev.sidestep.engine.state.Gathering;
import dev.sidestep.engine.state.Push;
import dev.sidestep.engine.state.Shun;
import dev.sidestep.engine.traffic.Bottlenecks;
import java.util.ArrayList;
import java.util.List;

/** Lists the volatile state of passages, right of way and gatherings. */
final class JamState {
    private final CrowdState crowd;
    private final Bottlenecks bottlenecks;
    private final Transfer transfer;
    private final List<Gathering> gatherings = new ArrayList<>();

    JamState(Engine engine, Transfer transfer) {
        this.transfer = transfer;
        crowd = engine.crowd;
        bottlenecks = engine.bottlenecks;
    }

    void shared() {
        List<Bottleneck> all = bottlenecks.all();
        for (int index = 0, count = transfer.count(all.size()); index < count; index++) {
            if (transfer.isLoading()) {
                all.add(new Bottleneck());
            }
            Bottleneck place = all.get(index);
            place.index = index;
            place.x = transfer.number(place.x);
            place.y = transfer.number(place.y);
            place.axisX = transfer.number(place.axisX);
            place.axisY = transfer.number(place.axisY);
            place.halfWidth = transfer.number(place.halfWidth);
            place.direction = transfer.whole(place.direction);
            place.turnBegan = transfer.number(place.turnBegan);
        }
        transfer.part(bottlenecks.unused::write, in -> bottlenecks.unused.read(in, all.size()));
        transfer.agents(crowd.stuck);
    }

    void agent(AgentState agent) {
        agent.returning = transfer.flag(agent.returning);
        agent.returningSince = transfer.number(agent.returningSince);
        agent.byAWall = transfer.flag(agent.byAWall);
        agent.weighsQueues = transfer.flag(agent.weighsQueues);
        agent.nextReview = transfer.number(agent.nextReview);
        agent.switches = transfer.whole(agent.switches);
        agent.timeouts = transfer.whole(agent.timeouts);
        agent.bestLeft = transfer.number(agent.bestLeft);
        agent.progressAt = transfer.number(agent.progressAt);
        agent.stalledAt = transfer.number(agent.stalledAt);
        agent.ticket = transfer.number(agent.ticket);
        agent.passageEnd = transfer.number(agent.passageEnd);
        agent.stuckBehind = transfer.agent(agent.stuckBehind);

        int known = gatherings.indexOf(agent.gathering);
        int number = transfer.whole(
                agent.gathering == null ? -1 : known < 0 ? gatherings.size() : known, -1, gatherings.size());
        if (number == gatherings.size()) {
            gatherings.add(agent.gathering != null ? agent.gathering : new Gathering());
            gatherings.get(number).squaredRadii = transfer.number(gatherings.get(number).squaredRadii);
        }
        agent.gathering = number < 0 ? null : gatherings.get(number);
        if (transfer.flag(agent.push != null)) {
            Push push = agent.push != null ? agent.push : new Push();
            agent.push = push;
            for (Push.State state : List.of(push.now, push.next)) {
                state.pusher = transfer.agent(state.pusher);
                state.root = transfer.agent(state.root);
                state.depth = transfer.whole(state.depth);
                state.aside = transfer.flag(state.aside);
                state.gentle = transfer.flag(state.gentle);
                state.velocityX = transfer.number(state.velocityX);
                state.velocityY = transfer.number(state.velocityY);
                state.until = transfer.number(state.until);
            }
            push.cornered = transfer.number(push.cornered);
        }
        if (transfer.flag(agent.errand != null)) {
            Errand old = agent.errand != null ? agent.errand : new Errand(agent, 0, 0, 0, false, 0);
            agent.errand = new Errand(
                    transfer.someone(old.other),
                    transfer.number(old.x),
                    transfer.number(old.y),
                    transfer.number(old.passedAt),
                    transfer.flag(old.leadsThroughOther),
                    transfer.number(old.since));
            agent.errand.bestLeft = transfer.number(old.bestLeft);
        }
        Shun shun = agent.shun;
        if (transfer.flag(shun.toll() > 0)) {
            agent.shun = new Shun(
                    transfer.number(shun.ax()),
                    transfer.number(shun.ay()),
                    transfer.number(shun.bx()),
                    transfer.number(shun.by()),
                    transfer.number(shun.toll()),
                    transfer.number(shun.until()));
        }
        crossings(agent);
    }

    private void crossings(AgentState agent) {
        List<Crossing> crossings = agent.corridor.crossings;
        for (int i = 0, count = transfer.count(crossings.size()); i < count; i++) {
            int index = transfer.whole(
                    transfer.isLoading() ? 0 : crossings.get(i).gate.index,
                    0,
                    bottlenecks.all().size() - 1);
            if (transfer.isLoading()) {
                crossings.add(bottlenecks.restoreCrossing(agent, index));
            }
            Crossing crossing = crossings.get(i);
            crossing.direction = transfer.flag(crossing.direction > 0) ? 1 : -1;
            crossing.left = transfer.number(crossing.left);
            crossing.oneLane = transfer.flag(crossing.oneLane);
            crossing.runsOn = transfer.flag(crossing.runsOn);
            crossing.atJunction = transfer.flag(crossing.atJunction);
            crossing.passed = transfer.flag(crossing.passed);

            crossing.become(transfer.choice(crossing.state));
        }
        agent.corridor.firstCrossing = transfer.whole(agent.corridor.firstCrossing, 0, crossings.size());
        int waitingAt = transfer.whole(crossings.indexOf(agent.waitingAt), -1, crossings.size() - 1);
        agent.waitingAt = waitingAt < 0 ? null : crossings.get(waitingAt);
    }
}

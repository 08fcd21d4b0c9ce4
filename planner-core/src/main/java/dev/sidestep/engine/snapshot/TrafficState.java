package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Traffic;
import java.util.List;

/** Lists the volatile state of bottlenecks, and of the routes that cross them. */
final class TrafficState {
    private final CrowdState crowd;
    private final Traffic traffic;
    private final Transfer transfer;

    TrafficState(CrowdState crowd, Transfer transfer) {
        this.crowd = crowd;
        this.transfer = transfer;
        traffic = crowd.traffic;
    }

    void transfer() {
        List<Bottleneck> all = traffic.all;
        for (int index = 0, count = transfer.count(all.size()); index < count; index++) {
            if (transfer.isLoading()) {
                all.add(new Bottleneck(index));
            }
            bottleneck(all.get(index));
        }
        for (AgentState agent : crowd.roster.present()) {
            crossings(agent);
        }
        all.forEach(place -> place.widestUser = transfer.number(place.widestUser));
        transfer.part(traffic::writeIndex, traffic::readIndex);

        transfer.agents(crowd.blockades.bodies);
    }

    private void bottleneck(Bottleneck place) {
        place.floor = transfer.floor(place.floor, crowd);
        place.x = transfer.number(place.x);
        place.y = transfer.number(place.y);
        place.axisX = transfer.number(place.axisX);
        place.axisY = transfer.number(place.axisY);
        place.halfWidth = transfer.number(place.halfWidth);
        place.direction = transfer.whole(place.direction, -1, 1);
        place.turnBegan = transfer.number(place.turnBegan);
        place.seenForward = transfer.whole(place.seenForward);
        place.seenBackward = transfer.whole(place.seenBackward);
    }

    private void crossings(AgentState agent) {
        List<Crossing> crossings = agent.corridor.crossings;
        for (int i = 0, count = transfer.count(crossings.size()); i < count; i++) {
            Bottleneck place = traffic.all.get(
                    transfer.whole(transfer.isLoading() ? 0 : crossings.get(i).place.index, 0, traffic.all.size() - 1));
            boolean forward = transfer.flag(!transfer.isLoading() && crossings.get(i).direction > 0);
            double tightRadius = transfer.number(transfer.isLoading() ? 0 : crossings.get(i).tightRadius);
            if (transfer.isLoading()) {
                crossings.add(traffic.plan(agent, place, forward ? 1 : -1, tightRadius));
            }
            Crossing crossing = crossings.get(i);
            traffic.set(crossing, transfer.choice(crossing.state));
            crossing.left = transfer.number(crossing.left);
            crossing.oneLane = transfer.flag(crossing.oneLane);
            crossing.runsOn = transfer.flag(crossing.runsOn);
            crossing.atJunction = transfer.flag(crossing.atJunction);
            crossing.passed = transfer.flag(crossing.passed);
        }
        agent.corridor.firstCrossing = transfer.whole(agent.corridor.firstCrossing, 0, crossings.size());
        int awaited = transfer.whole(
                agent.waitingAt == null ? -1 : crossings.indexOf(agent.waitingAt), -1, crossings.size() - 1);
        agent.waitingAt = awaited < 0 ? null : crossings.get(awaited);
        agent.ticket = transfer.number(agent.ticket);
        agent.passageEnd = transfer.number(agent.passageEnd);
        agent.isAgainstFlow = transfer.flag(agent.isAgainstFlow);
        agent.nextReview = transfer.number(agent.nextReview);
        agent.switches = transfer.whole(agent.switches);
    }
}

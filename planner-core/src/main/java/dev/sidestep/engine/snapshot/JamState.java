package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.coordinate.Coordinator;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Gathering;
import dev.sidestep.engine.state.JointPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists the volatile state of agents' progress, of gatherings, and of joint plans. */
final class JamState {
    private final CrowdState crowd;
    private final Coordinator coordinator;
    private final Transfer transfer;
    private final List<Gathering> gatherings = new ArrayList<>();
    private final Map<Gathering, Integer> numbers = new HashMap<>();

    JamState(Engine engine, Transfer transfer) {
        this.transfer = transfer;
        crowd = engine.crowd;
        coordinator = engine.coordinator;
    }

    void transfer() {
        for (AgentState agent : crowd.roster.present()) {
            progress(agent);
            gathering(agent);
        }
        transfer.agents(crowd.stuck);
        transfer.agents(crowd.knots);
        List<JointPlan> plans = crowd.jointPlans;
        for (int i = 0, count = transfer.count(plans.size()); i < count; i++) {
            AgentState asker = transfer.someone(transfer.isLoading() ? null : plans.get(i).asker);
            double since = transfer.number(transfer.isLoading() ? 0 : plans.get(i).since);
            if (transfer.isLoading()) {
                plans.add(new JointPlan(asker, since));
            }
            plan(plans.get(i));
        }
        AgentState asker = transfer.agent(coordinator.asker());
        if (asker != null) {
            transfer.part(coordinator::write, in -> coordinator.read(in, asker));
        }
    }

    private void progress(AgentState agent) {
        agent.bestLeft = transfer.number(agent.bestLeft);
        agent.progressAt = transfer.number(agent.progressAt);
        agent.struggle = transfer.number(agent.struggle);
        agent.attempts = transfer.whole(agent.attempts, 0, crowd.tuning.mostAttempts);
        agent.homeAt = transfer.number(agent.homeAt);
        agent.pusher = transfer.agent(agent.pusher);
        agent.blocker = transfer.agent(agent.blocker);
        agent.knocking = transfer.number(agent.knocking);
    }

    private void gathering(AgentState agent) {
        Gathering own = agent.gathering;
        int number =
                transfer.whole(own == null ? -1 : numbers.getOrDefault(own, gatherings.size()), -1, gatherings.size());
        if (number == gatherings.size()) {
            double squaredRadii = transfer.number(own == null ? 0 : own.squaredRadii());
            gatherings.add(own == null ? new Gathering(squaredRadii) : own);
            numbers.put(gatherings.get(number), number);
        }
        agent.gathering = number < 0 ? null : gatherings.get(number);
    }

    private void plan(JointPlan plan) {
        transfer.points(plan.places);
        plan.movedAt = transfer.number(plan.movedAt);
        plan.isSolved = transfer.flag(plan.isSolved);
        plan.unready = transfer.whole(plan.unready);
        for (int i = 0, count = transfer.count(plan.roles.size()); i < count; i++) {
            AgentState member = transfer.someone(transfer.isLoading() ? null : plan.roles.get(i).agent);
            if (transfer.isLoading()) {
                plan.roles.add(new JointPlan.Role(plan, member));
            }
            JointPlan.Role role = plan.roles.get(i);
            transfer.part(role.visits::write, in -> role.visits.read(in, Integer.MAX_VALUE));
            for (int visit = 0; visit < role.visitCount(); visit++) {
                transfer.require(role.place(visit) < plan.places.size(), "a joint plan lacks a place");
            }
            role.next = transfer.whole(role.next, 0, role.visitCount() - 1);
            role.hasReached = transfer.flag(role.hasReached);
            role.isOver = transfer.flag(role.isOver);
            if (transfer.flag(role.stands())) {
                transfer.require(member.isPresent(), "a joint plan lacks a member");
                member.role = role;
            }
        }
    }
}

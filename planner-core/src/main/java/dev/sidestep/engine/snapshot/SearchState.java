package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathJob;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.SharedGoal;
import dev.sidestep.engine.state.TrafficTolls;
import dev.sidestep.geometry.PointList;
import java.util.List;

/** Lists the volatile state of the path queue, its searches, and the goals that they share. */
final class SearchState {
    private final CrowdState crowd;
    private final Transfer transfer;

    SearchState(CrowdState crowd, Transfer transfer) {
        this.crowd = crowd;
        this.transfer = transfer;
    }

    void transfer() {
        for (Chart chart : crowd.charts.all) {
            for (int i = 0, count = transfer.count(chart.goals.size()); i < count; i++) {
                if (transfer.isLoading()) {
                    chart.goals.add(new SharedGoal());
                }
                goal(chart.goals.get(i), chart);
            }
        }
        PathQueue queue = crowd.pathQueue;
        List.of(queue.pathless, queue.walking, queue.dear, queue.curious).forEach(transfer::agents);
        queue.isRushed = transfer.flag(queue.isRushed);
        queue.behindFor = transfer.bits(queue.behindFor);
        queue.turn = transfer.whole(queue.turn, 0, 2);
        queue.slowLead = transfer.bits(queue.slowLead);
        job(queue.quick);
        job(queue.slow);
    }

    private void goal(SharedGoal goal, Chart chart) {
        goal.floor = transfer.floor(goal.floor, crowd);
        goal.x = transfer.number(goal.x);
        goal.y = transfer.number(goal.y);
        goal.target = transfer.agent(goal.target);
        if (transfer.flag(goal.exits != null)) {
            goal.exits = goal.exits == null ? new PointList() : goal.exits;
            transfer.points(goal.exits);
        }
        goal.weight = transfer.bits(goal.weight);
        goal.spent = transfer.bits(goal.spent);
        goal.treeWork = transfer.bits(goal.treeWork);
        goal.growth = transfer.choice(goal.growth);
        if (goal.growth != SharedGoal.Growth.NONE) {
            int roots = goal.exits == null ? 1 : goal.exits.size();
            goal.radius = transfer.number(goal.radius);
            goal.begunAt = transfer.number(goal.begunAt);
            goal.planted = transfer.whole(goal.planted, 0, roots);
            goal.countsQueues = transfer.flag(goal.countsQueues);
            goal.isOutdated = transfer.flag(goal.isOutdated);
            transfer.part(goal.tree()::write, in -> goal.tree().read(in, chart.roadmap.graph(), roots));
        }
    }

    private void job(PathJob job) {
        job.agent = transfer.agent(job.agent);
        if (job.agent == null) {
            return;
        }
        List<Chart> charts = crowd.charts.all;
        Chart chart = charts.get(transfer.whole(charts.indexOf(job.chart), 0, charts.size() - 1));
        job.chart = chart;
        int shared = transfer.whole(chart.goals.indexOf(job.shared), -1, chart.goals.size() - 1);
        job.shared = shared < 0 ? null : chart.goals.get(shared);
        job.isGuided = transfer.flag(job.isGuided);

        job.work = transfer.bits(job.work);
        transfer.points(job.goals);
        job.goal = transfer.whole(job.goal, 0, job.goals.size() - 1);
        job.bestGoal = transfer.whole(job.bestGoal, 0, job.goals.size() - 1);
        job.bestCost = transfer.number(job.bestCost);
        job.bestEndsShort = transfer.flag(job.bestEndsShort);
        transfer.points(job.best);
        job.tolls.radius = transfer.number(job.tolls.radius);
        transfer.part(
                out -> out.writeDoubles(job.tolls.discs, job.tolls.discs.length),
                in -> job.tolls.discs = in.readDoubles());
        transfer.require(job.tolls.discs.length % TrafficTolls.DISC == 0, "a blockade has no size");
        job.configure();
        transfer.part(job.search::write, in -> job.search.read(in, chart.roadmap, chart.approaches));
    }
}

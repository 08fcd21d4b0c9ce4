package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.Charts;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.internal.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a chart round: it takes in the world's changes, repairs its roadmap or builds a new one, and tells the agents. */
final class Upkeep {
    private final CrowdState crowd;
    private final Charts charts;
    private final Roadmaps roadmaps;
    private final Replanning replanning;

    Upkeep(CrowdState crowd, StateMachine machine, Admission admission) {
        this.crowd = crowd;
        charts = crowd.charts;
        roadmaps = crowd.level.roadmaps();
        replanning = new Replanning(crowd, machine, admission);
    }

    /**
     * A chart with work that can be done now. Charts take turns by the step, so that a long build holds up no repair. Of those
     * that are not built, only the newest has a turn: it is the likeliest to be waited for.
     */
    @Nullable
    Chart next() {
        int count = charts.all.size();
        int newest = count - 1;
        while (newest >= 0 && charts.all.get(newest).roadmap.isBuilt()) {
            newest--;
        }
        for (int i = 0; i < count; i++) {
            int index = (int) ((crowd.steps + i) % count);
            Chart chart = charts.all.get(index);
            if (charts.hasWork(chart) && !waitsForSearch(chart) && (chart.roadmap.isBuilt() || index == newest)) {
                return chart;
            }
        }
        return null;
    }

    /** A search holds node numbers, so its roadmap stays as it is until it ends. So no edit ever restarts a search. */
    private boolean waitsForSearch(Chart chart) {
        return crowd.pathQueue.searches(chart) && chart.awaitsRepair();
    }

    /** Works for about so many units, or to the end of a part of the round, and returns the work done. */
    long advance(Chart chart, long budget) {
        return switch (chart.round) {
            case RESTING -> takeIn(chart);
            case REPAIRING -> repair(chart, budget);
            case TELLING -> replanning.tell(chart, budget);
        };
    }

    private long takeIn(Chart chart) {
        List<Change> news = chart.roadmap.takeIn(crowd.level.stamps());
        chart.news = news;
        chart.isAwaited = false;
        chart.takenAt = crowd.steps;
        chart.round = Chart.Round.REPAIRING;
        if (chart.roadmap.isOutworn()) {
            Band band = chart.roadmap.band();
            chart.successor = roadmaps.commission(band.radius(), band.team(), band.layers(), crowd.level.stamps());
        }
        return 10L + (news == null ? 0 : news.size());
    }

    private long repair(Chart chart, long budget) {
        Roadmap successor = chart.successor;
        if (successor != null && !successor.isBuilt()) {
            return successor.advance(budget);
        }
        Roadmap prepared = chart.roadmap.isBuilt() ? null : roadmaps.lendPrepared(chart.roadmap.band());
        for (int i = 0; i < chart.goals.size(); i++) {
            chart.goals.get(i).isOutdated = true;
        }
        if (successor != null || prepared != null) {
            chart.goals.clear();
        }
        chart.roadmap = successor != null ? successor : prepared != null ? prepared : chart.roadmap;
        chart.successor = null;
        chart.approaches.forget();
        long work = chart.roadmap.advance(budget);
        if (!chart.roadmap.hasWork()) {
            roadmaps.share(chart.roadmap);
            chart.round = Chart.Round.TELLING;
            chart.nextTold = 0;
        }
        return work + 1;
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Roadmaps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The roadmaps that a crowd keeps up, oldest first. */
public final class Charts {
    public final List<Chart> all = new ArrayList<>();

    private final CrowdState crowd;
    private final Roadmaps roadmaps;

    Charts(CrowdState crowd) {
        this.crowd = crowd;
        roadmaps = crowd.level.roadmaps();
    }

    /** The agent's chart. A new one has yet to be built, under the steps' budgets. */
    public Chart of(AgentState agent) {
        return of(agent, false);
    }

    /** Sees that the agent has a chart. Before the first step there are no frames to keep, so that is built at once. */
    public void provide(AgentState agent) {
        of(agent, crowd.steps == 0);
    }

    private Chart of(AgentState agent, boolean atOnce) {
        double radius = Band.radiusFor(crowd.bodies.radius[agent.slot]);
        long asker = roadmaps.askerFor(agent.team);
        int layers = roadmaps.layersFor(agent.avoids);
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).roadmap.band().is(radius, asker, layers)) {
                return all.get(i);
            }
        }
        Chart chart = new Chart(
                atOnce
                        ? roadmaps.lend(radius, asker, layers)
                        : roadmaps.commission(radius, asker, layers, crowd.level.stamps()));
        if (!atOnce) {
            chart.round = Chart.Round.REPAIRING;
            chart.news = null;
            chart.takenAt = crowd.steps;
        }
        all.add(chart);
        return chart;
    }

    /** The built chart that is most like one that is not: for the same walls, and for wider agents, if there is one. */
    public @Nullable Chart standIn(Chart unbuilt) {
        Band own = unbuilt.roadmap.band();
        Chart best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < all.size(); i++) {
            Band band = all.get(i).roadmap.band();
            double ratio = band.radius() / own.radius();
            double unlikeness =
                    (ratio >= 1 ? ratio : 16 / ratio) * (band.is(band.radius(), own.team(), own.layers()) ? 1 : 1.25);
            if (all.get(i).roadmap.isBuilt() && unlikeness < least) {
                best = all.get(i);
                least = unlikeness;
            }
        }
        return best;
    }

    /** Whether its roadmap is true of the world as it is. */
    public boolean isCurrent(Chart chart) {
        return chart.roadmap.isCurrent(crowd.level.stamps());
    }

    public boolean hasWork(Chart chart) {
        return chart.round != Chart.Round.RESTING || chart.isAwaited || !isCurrent(chart);
    }

    /** Has an agent that has been taken from the queue stay out of it until its chart has caught up with this step. */
    public void park(AgentState agent) {
        crowd.pathQueue.park(agent, crowd.steps);
        of(agent).isAwaited = true;
    }

    public boolean haveWork() {
        for (int i = 0; i < all.size(); i++) {
            if (hasWork(all.get(i))) {
                return true;
            }
        }
        return false;
    }

    public void giveBack() {
        all.forEach(chart -> roadmaps.takeBack(chart.roadmap));
    }
}

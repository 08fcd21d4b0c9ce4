package dev.sidestep.formats.plot;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.CountingLine;
import dev.sidestep.formats.simulation.LineCount;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.world.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Watches a run, and draws each agent's trail and where it ended. An agent's colour is the way it set out. */
public final class RunPlot implements Consumer<Simulation> {
    private static final List<String> WAYS =
            List.of("bound for +x", "bound for -x", "bound for +y", "bound for -y", "no goal");
    private static final int MOST_TRAILS = 1000;
    private static final int MOST_TRAIL_POINTS = 2048;

    /** A trail gains a point each time its agent has gone this share of the world's longer side. */
    private static final double STRIDE = 1.0 / 400;

    private final Map<Integer, Trail> trails = new TreeMap<>();
    private byte[] ways = {};
    private int known;

    private static final class Trail {
        private final Agent agent;
        private double[] xy = new double[16];
        private int size;
        private double stride;

        Trail(Agent agent, double stride) {
            this.agent = agent;
            this.stride = stride;
        }

        void follow() {
            if (!agent.isPresent()) {
                return;
            }
            boolean resting = agent.status() == AgentStatus.ARRIVED;
            double gone = size == 0
                    ? Double.POSITIVE_INFINITY
                    : Math.abs(agent.x() - xy[size - 2]) + Math.abs(agent.y() - xy[size - 1]);
            if (gone > (resting ? stride / 8 : stride)) {
                makeRoom();
                xy[size++] = agent.x();
                xy[size++] = agent.y();
            }
        }

        /** A full trail drops every other point, so that a run of any length fits. */
        private void makeRoom() {
            if (size == 2 * MOST_TRAIL_POINTS) {
                size /= 2;
                stride *= 2;
                for (int i = 0; i < size; i++) {
                    xy[i] = xy[2 * i - i % 2];
                }
            } else if (size == xy.length) {
                xy = Arrays.copyOf(xy, 2 * size);
            }
        }
    }

    @Override
    public void accept(Simulation run) {
        if (run.agentCount() > known) {
            meetNewcomers(run);
        }
        trails.values().forEach(Trail::follow);
    }

    public SvgPlot draw(Simulation run) {
        String title = run.scenario().name() + ": " + run.progress() + ", at " + Numbers.rounded(run.time(), 4) + " s";
        SvgPlot plot = new SvgPlot(run.world().bounds(), run.scenario().world().yDown(), title);
        plot.world(run.world());
        trails.forEach((id, trail) -> plot.polyline(Arrays.copyOf(trail.xy, trail.size), colour(plot, id), 1.1, 0.45));
        for (Agent agent : run.crowd().agents()) {
            plot.disc(agent.x(), agent.y(), agent.radius(), colour(plot, agent.id()));
        }
        for (LineCount count : run.counts()) {
            CountingLine line = count.line();
            plot.polyline(new double[] {line.ax(), line.ay(), line.bx(), line.by()}, "#111", 2, 1);
            plot.legend(
                    line.id() + ": " + count.count() + " crossed, " + Numbers.rounded(count.flow(), 3) + " a second",
                    "#111");
        }
        return plot;
    }

    private void meetNewcomers(Simulation run) {
        Bounds bounds = run.world().bounds();
        for (Agent agent : run.crowd().agents()) {
            if (agent.id() >= known) {
                ways = agent.id() < ways.length ? ways : Arrays.copyOf(ways, 2 * agent.id() + 16);
                ways[agent.id()] = wayOf(agent);
                if (trails.size() < MOST_TRAILS) {
                    trails.put(agent.id(), new Trail(agent, STRIDE * Math.max(bounds.width(), bounds.height())));
                }
            }
        }
        known = run.agentCount();
    }

    private static byte wayOf(Agent agent) {
        if (!agent.hasGoal()) {
            return 4;
        }
        double dx = agent.goalX() - agent.x();
        double dy = agent.goalY() - agent.y();
        return (byte) (Math.abs(dx) >= Math.abs(dy) ? (dx >= 0 ? 0 : 1) : (dy >= 0 ? 2 : 3));
    }

    private String colour(SvgPlot plot, int agent) {
        int way = agent < ways.length ? ways[agent] : WAYS.size() - 1;
        plot.legend(WAYS.get(way), SvgPlot.colour(way));
        return SvgPlot.colour(way);
    }
}

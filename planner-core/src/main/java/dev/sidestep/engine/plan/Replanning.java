package dev.sidestep.engine.plan;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells agents of the changes that their roadmap has just repaired. Those whose route an edit cuts mend it or plan again, those
 * whose route it comes near survey their bottlenecks again, and those to whom it may offer a shorter way look for that.
 * Nobody else is disturbed.
 */
final class Replanning {
    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Admission admission;
    private final Mending mending;
    private final PathQueue queue;
    private final PointList rest = new PointList();
    private long work;

    Replanning(CrowdState crowd, StateMachine machine, Admission admission) {
        this.admission = admission;
        this.machine = machine;
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        queue = crowd.pathQueue;
        mending = new Mending(crowd);
    }

    /** Tells agents for about so much work, or until the chart's round is over, and returns the work done. */
    long tell(Chart chart, long budget) {
        List<Change> news = chart.news == null
                ? null
                : chart.news.stream().filter(change -> !change.fleeting()).collect(toList());
        List<double[]> covers =
                news == null ? List.of() : news.stream().map(Change::cover).collect(toList());
        boolean opens = news == null || news.stream().anyMatch(change -> change.kind() != Change.Kind.BLOCKED);
        work = covers.size() / 4;
        do {
            AgentState agent = crowd.roster.from(chart.nextTold);
            work++;
            if (agent == null) {
                chart.round = Chart.Round.RESTING;
                chart.news = List.of();
                break;
            }
            chart.nextTold = agent.id + 1;
            if (agent.isParked()) {
                release(agent);
            } else if ((agent.hasGoal() || !agent.corridor.isEmpty())
                    && agent.escape == null
                    && agent.ride == null
                    && crowd.charts.of(agent).equals(chart)) {
                tell(agent, news, covers, opens);
            }
        } while (work < budget);
        return work;
    }

    /** Whichever chart is telling, since an edit may have given the agent's team another. */
    private void release(AgentState agent) {
        Chart own = crowd.charts.of(agent);
        if (crowd.charts.isCurrent(own)
                || (own.round == Chart.Round.TELLING && (own.takenAt > agent.parkedAt || own.news == null))) {
            queue.unpark(agent);
        } else {
            own.isAwaited = true;
        }
    }

    private void tell(AgentState agent, @Nullable List<Change> news, List<double[]> covers, boolean opens) {
        if (agent.status == AgentStatus.STUCK && opens) {
            machine.restart(agent);
            agent.restartProgress();
        } else if (!agent.hasPath()) {
            if (agent.status == AgentStatus.UNREACHABLE && opens) {
                replan(agent);
            }
        } else {
            tellTraveller(agent, news, covers, opens);
        }
    }

    private void tellTraveller(AgentState agent, @Nullable List<Change> news, List<double[]> covers, boolean opens) {
        PathCorridor corridor = agent.corridor;
        corridor.copyRest(bodies, agent.slot, rest);
        work += news == null ? 0 : (long) rest.size() * news.size() / 8;
        Change touch = news == null ? null : touching(agent, news, covers);
        boolean isCut = (news == null || touch != null) && isCut(agent);
        if (isCut && !mend(agent)) {
            replan(agent);
            return;
        }
        if (isCut || (touch != null && agent.role == null)) {
            work += Router.LEG_WORK * (long) rest.size();
            corridor.startAt(bodies, agent.slot);
            admission.follow(agent);
        }
        if ((corridor.endsShort && opens) || (touch != null && touch.kind() == Change.Kind.COSTS)) {
            queue.suggest(agent);
        } else if (opens && (news == null || mayShorten(agent, news))) {
            queue.wonder(agent);
        }
    }

    /** The leg that it is on is judged as it was planned, since the agent may be rounding a corner off it. */
    private boolean isCut(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        int before = Math.max(0, corridor.next - 1);
        rest.setOn(0, corridor.floor(before), corridor.points.x(before), corridor.points.y(before));
        work += 2L * rest.size();
        return !crowd.isPassable(agent, rest, 0.999 * corridor.fit * bodies.radius[agent.slot]);
    }

    private boolean mend(AgentState agent) {
        long before = mending.work();
        agent.corridor.copyRest(bodies, agent.slot, rest);
        boolean mended =
                agent.role == null && agent.corridor.fit == 1 && mending.mend(agent, rest, crowd.roadmapOf(agent));
        work += 2L * rest.size() + mending.work() - before;
        return mended;
    }

    private void replan(AgentState agent) {
        agent.restartProgress();
        queue.require(agent);
    }

    private boolean mayShorten(AgentState agent, List<Change> news) {
        int slot = agent.slot;
        boolean anywhere = !crowd.level.isPlain() || agent.order.exits() != null;
        for (int i = 0; i < news.size(); i++) {
            Change change = news.get(i);
            double least = change.where().distance(bodies.x[slot], bodies.y[slot])
                    + change.where().distance(agent.order.x, agent.order.y);
            if (change.kind() != Change.Kind.BLOCKED
                    && (anywhere
                            || change.kind() == Change.Kind.COSTS
                            || least < tuning.worthwhileShortcut * bodies.left[slot])) {
                return true;
            }
        }
        return false;
    }

    /** A change that comes near the rest of the route, if there is one. */
    private @Nullable Change touching(AgentState agent, List<Change> news, List<double[]> covers) {
        for (int i = 0; i < news.size(); i++) {
            double[] cover = covers.get(i);
            double reach = tuning.routeMargin * bodies.radius[agent.slot] + cover[4];
            for (int leg = 0; leg < rest.size() - 1; leg++) {
                double x = rest.x(leg);
                double y = rest.y(leg);
                boolean touched = news.get(i).kind() == Change.Kind.LINKS
                        ? rest.tag(leg) != PointList.NO_TAG && crowd.level.link(rest.tag(leg)) == null
                        : Planar.segmentsSquared(
                                        rest.x(leg + 1) - x,
                                        rest.y(leg + 1) - y,
                                        cover[0] - x,
                                        cover[1] - y,
                                        cover[2] - x,
                                        cover[3] - y)
                                < reach * reach;
                if (touched) {
                    return news.get(i);
                }
            }
        }
        return null;
    }
}

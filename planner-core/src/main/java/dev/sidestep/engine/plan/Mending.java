package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Roadmap;

/**
 * Leads a route round what has cut it, by a short search across the break. A crate in a main street cuts hundreds of routes,
 * and whole searches for them all would keep new orders waiting.
 */
final class Mending {
    /** In units of work. A search that takes more is not going round something small. */
    private static final int MOST_WORK = 400;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Search search = new Search();
    private final PointList stretch = new PointList();
    private final PointList mended = new PointList();

    Mending(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    /** All the work that it has ever done. */
    long work() {
        return search.work();
    }

    /** Gives the agent the rest of its route with the break mended; false if that is not short and easy. */
    boolean mend(AgentState agent, PointList rest, Roadmap roadmap) {
        double radius = bodies.radius[agent.slot];
        int first = 0;
        int last = rest.size() - 1;
        while (first < last - 1 && isPassable(agent, rest, first)) {
            first++;
        }
        while (last > first + 1 && isPassable(agent, rest, last - 1)) {
            last--;
        }
        search.start(
                roadmap,
                radius,
                rest.floor(first),
                rest.x(first),
                rest.y(first),
                rest.floor(last),
                rest.x(last),
                rest.y(last),
                null);
        if (search.status() == PathStatus.FOUND) {
            search.advance(MOST_WORK);
        }
        if (!search.isDone() || search.status() != PathStatus.FOUND) {
            return false;
        }
        copy(rest, first, last + 1, stretch);
        double allowance =
                (1 - crowd.tuning.worthwhileShortcut) * bodies.left[agent.slot] + crowd.tuning.crowdRange * radius;
        if (search.cost(search.path()) > search.cost(stretch) + allowance
                || !crowd.isPassable(agent, search.path(), 0.9999 * radius)) {
            return false;
        }
        copy(rest, 0, first, mended);
        for (int i = 0; i < search.path().size() - 1; i++) {
            mended.add(search.path(), i);
        }
        for (int i = last; i < rest.size(); i++) {
            mended.add(rest, i);
        }
        agent.corridor.set(mended, agent.corridor.endsShort, agent.corridor.loose);
        agent.corridor.aimAtNext(bodies, agent.slot);
        agent.restartProgress();
        return true;
    }

    /** The first leg is from where the agent happens to be, so it may clip a corner that the agent would slide round. */
    private boolean isPassable(AgentState agent, PointList rest, int leg) {
        copy(rest, leg, leg + 2, stretch);
        return crowd.isPassable(agent, stretch, (leg == 0 ? 0.5 : 0.999) * bodies.radius[agent.slot]);
    }

    private static void copy(PointList points, int from, int to, PointList out) {
        out.clear();
        for (int i = from; i < to; i++) {
            out.add(points, i);
        }
    }
}

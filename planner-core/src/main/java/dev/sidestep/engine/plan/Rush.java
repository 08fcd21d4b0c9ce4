package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.SharedGoal;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.Approaches;
import dev.sidestep.path.internal.GoalTree;
import dev.sidestep.path.internal.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * When so many have no path that thorough searches would keep the last waiting, gives each a rough one first, which is replaced
 * once the queue is empty. Hasty searches pay no tolls, so they do not depend on each other, and all threads share them.
 */
public final class Rush {
    /** In units of work: what a hasty search usually takes, and after which it is left to the router. */
    private static final int USUAL_WORK = 80;

    private static final int MOST_WORK = 800;
    private static final int MOST_AT_ONCE = 128;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final PathQueue queue;
    private final RouteChoice choice;
    private final SharedSearches shared;
    private final Search[] searches;
    private final List<Trip> trips = new ArrayList<>();
    private final IntConsumer onAllThreads;
    private int mostWork;

    /** One agent's search. Its path is empty if that failed. */
    private static final class Trip {
        final PointList path = new PointList();
        int slot;

        @Nullable
        Chart chart;

        @Nullable
        SharedGoal goal;

        @Nullable
        GoalTree guide;

        boolean mustCheck;
        boolean isBlocked;
        boolean endsShort;
        long work;
    }

    /** @param onAllThreads calls {@link #search} for so many trips */
    public Rush(CrowdState crowd, RouteChoice choice, int threads, IntConsumer onAllThreads) {
        this.crowd = crowd;
        this.choice = choice;
        this.onAllThreads = onAllThreads;
        bodies = crowd.bodies;
        queue = crowd.pathQueue;
        shared = new SharedSearches(crowd);
        searches = new Search[threads];
    }

    /** A rush lasts until all have a path. Returns the units of work that it did. */
    long advance(long budget) {
        queue.behindFor = queue.nextPathless(false) == null ? 0 : queue.behindFor + 1;
        queue.isRushed = queue.behindFor
                > (queue.isRushed || queue.pathless.size() > crowd.tuning.rush ? 0 : crowd.tuning.rushAfter);
        mostWork = (int) Math.min(MOST_WORK, budget);
        long work = 0;
        int count = 1;
        while (queue.isRushed && work < budget && count > 0) {
            count = gather((int) Math.min(MOST_AT_ONCE, 1 + (budget - work) / USUAL_WORK));
            onAllThreads.accept(count);
            for (int i = 0; i < count; i++) {
                work += deliver(trips.get(i));
            }
        }
        return work;
    }

    /** Takes the oldest orders and the newest by turns, until one's roadmap is not to be had. */
    private int gather(int most) {
        int count = 0;
        while (count < most && crowd.blockades.bodies.isEmpty()) {
            AgentState agent = queue.nextPathless(count % 2 == 1);
            boolean isEligible = agent != null
                    && agent.isPresent()
                    && agent.hasGoal()
                    && agent.wantsRoute()
                    && agent.footprint == AgentState.NO_FOOTPRINT;
            Chart chart = agent != null && isEligible ? crowd.charts.of(agent) : null;
            if (agent == null || (chart != null && !chart.roadmap.isWhole())) {
                break;
            }
            // Where the router will find it, should this search fail.
            queue.leaveToRouter(agent);
            if (chart != null) {
                if (count == trips.size()) {
                    trips.add(new Trip());
                }
                Trip trip = trips.get(count++);
                trip.slot = agent.slot;
                trip.chart = chart;
                trip.mustCheck = !crowd.charts.isCurrent(chart);
                trip.goal = agent.order.exits() == null ? shared.goalOf(agent, chart) : null;
                trip.guide = trip.goal != null && trip.goal.growth == SharedGoal.Growth.GROWN ? trip.goal.tree() : null;
            }
        }
        return count;
    }

    public void search(int worker, int index) {
        search(worker, trips.get(index), null);
    }

    private void search(int worker, Trip trip, @Nullable Approaches approaches) {
        AgentState agent = bodies.agent[trip.slot];
        double radius = bodies.radius[trip.slot];
        if (searches[worker] == null) {
            searches[worker] = new Search();
        }
        Search search = searches[worker];
        long before = search.work();
        search.configure(trip.guide, /* hasty= */ true);
        search.start(
                Objects.requireNonNull(trip.chart).roadmap,
                radius,
                bodies.floor[trip.slot],
                bodies.x[trip.slot],
                bodies.y[trip.slot],
                agent.order.soughtFloor(),
                agent.order.soughtX(),
                agent.order.soughtY(),
                approaches);
        trip.isBlocked = search.status() == PathStatus.UNREACHABLE || search.status() == PathStatus.GOAL_BLOCKED;
        boolean goesOn = search.status() == PathStatus.FOUND || (trip.isBlocked && approaches != null);
        if (goesOn) {
            search.advance(mostWork);
        }
        trip.path.clear();
        trip.work =
                search.work() - before + (trip.mustCheck ? 2L * search.path().size() : 0);
        if (search.isDone()
                && goesOn
                && (!trip.mustCheck || crowd.isPassable(agent, search.path(), (1 - 1e-5) * radius))) {
            trip.path.copyFrom(search.path());
            trip.endsShort = choice.endsShort(
                    agent, search, agent.order.soughtFloor(), agent.order.soughtX(), agent.order.soughtY());
        }
    }

    private long deliver(Trip trip) {
        AgentState agent = bodies.agent[trip.slot];
        long work = trip.work;
        if (trip.isBlocked
                && !trip.mustCheck
                && agent.order.exits() == null
                && !(agent.order instanceof Order.MoveTo move && move.maySkip())) {
            // All who go there share the nearest point that can be reached, so it is sought on one thread.
            search(0, trip, Objects.requireNonNull(trip.chart).approaches);
            work += trip.work;
        }
        if (trip.path.size() > 0) {
            work += choice.adopt(
                    agent,
                    trip.path,
                    agent.order.soughtFloor(),
                    agent.order.soughtX(),
                    agent.order.soughtY(),
                    trip.endsShort,
                    /* isRough= */ true);
            queue.finish(agent);
            queue.wonder(agent);
        }
        if (trip.goal != null && trip.chart != null && trip.goal.serves(agent.order)) {
            shared.charge(trip.goal, trip.chart, agent, trip.work);
        }
        return work;
    }
}

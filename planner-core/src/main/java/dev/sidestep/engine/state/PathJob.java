package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import org.jspecify.annotations.Nullable;

/** The search for one agent's route, and how far it has got. */
public final class PathJob {
    public final TrafficTolls tolls;
    public final Search search;

    /** Null while it is free. */
    public @Nullable AgentState agent;

    public @Nullable Chart chart;

    /** What its work is charged to; and whether that one's tree guides it. */
    public @Nullable SharedGoal shared;

    public boolean isGuided;

    public long work;

    /** The goals to try, the one in hand, and the best so far. */
    public final PointList goals = new PointList();

    public int goal;
    public int bestGoal;
    public double bestCost;
    public boolean bestEndsShort;
    public final PointList best = new PointList();

    PathJob(Traffic traffic, Tuning tuning) {
        tolls = new TrafficTolls(traffic, tuning);
        search = new Search(tolls);
    }

    /** Tells the search how it is to be done. */
    public void configure() {
        search.configure(isGuided && shared != null ? shared.tree() : null, /* hasty= */ false);
    }

    void clear() {
        agent = null;
        chart = null;
        shared = null;
        isGuided = false;
    }
}

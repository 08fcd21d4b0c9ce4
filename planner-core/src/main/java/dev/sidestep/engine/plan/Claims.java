package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.world.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stations that agents have taken, for whatever target, by place. It is only an index, and so in no snapshot. */
final class Claims {

    private final CrowdState crowd;
    private final IntList found = new IntList();

    /** Some may have given theirs up, or taken another since. */
    private final List<AgentState> holders = new ArrayList<>();

    private @Nullable PointTree places;
    private int mostEntries;
    private double widest;

    Claims(CrowdState crowd) {
        this.crowd = crowd;
    }

    static boolean holds(AgentState agent) {
        return agent.isPresent()
                && agent.order.assignment instanceof RangeSeeker seeker
                && seeker.leg == RangeSeeker.Leg.STATIONED;
    }

    /** Call when the agent has taken a station. */
    void add(AgentState agent) {
        if (places != null && holders.size() < mostEntries) {
            enter(agent, places);
        } else {
            forget();
        }
    }

    void forget() {
        places = null;
        holders.clear();
    }

    private void enter(AgentState agent, PointTree tree) {
        tree.add(holders.size(), agent.order.x, agent.order.y);
        holders.add(agent);
        widest = Math.max(widest, crowd.bodies.radius[agent.slot]);
    }

    /** Whether a station for this agent would be too near another's. */
    boolean bar(AgentState agent, int floor, double x, double y) {
        double radius = crowd.bodies.radius[agent.slot];
        PointTree tree = places != null ? places : index();
        tree.collect(x, y, x, y, crowd.tuning.elbowRoom * (radius + widest), found);
        for (int i = 0; i < found.size(); i++) {
            AgentState other = holders.get(found.get(i));
            if (holds(other)
                    && !other.equals(agent)
                    && agent.avoids(other)
                    && other.order.distance(crowd.floors, floor, x, y)
                            < crowd.tuning.elbowRoom * (radius + crowd.bodies.radius[other.slot])) {
                return true;
            }
        }
        return false;
    }

    private PointTree index() {
        Bounds bounds = crowd.level.bounds();
        PointTree tree = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
        widest = 0;
        for (RangeGoal goal : crowd.rangeGoals.all) {
            for (RangeSeeker seeker : goal.seekers) {
                if (seeker.stands() && holds(seeker.agent)) {
                    enter(seeker.agent, tree);
                }
            }
        }
        mostEntries = 2 * holders.size() + 256;
        places = tree;
        return tree;
    }
}

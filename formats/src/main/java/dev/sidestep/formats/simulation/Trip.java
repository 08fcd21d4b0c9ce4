package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.rooms.Move;
import dev.sidestep.rooms.Navigator;
import dev.sidestep.rooms.NavigatorStatus;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.rooms.RoomRoute;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One crowd agent that walks a navigator's waypoints. */
final class Trip {
    /** In radii. Asking for the next waypoint from this near keeps an agent from stopping at each. */
    private static final double NEAR = 2;

    private record Point(double x, double y) {}

    final Agent agent;
    final double goalX;
    final double goalY;

    private final Function<Agent, RoomPlanner> planners;
    /** From where the navigator has been asked since it planned. Asking a new one the same gives it the same state. */
    private final List<Point> asked = new ArrayList<>();

    private @Nullable Navigator navigator;
    private @Nullable Point waypoint;
    private boolean paused;
    private boolean waiting;

    Trip(Agent agent, double goalX, double goalY, Function<Agent, RoomPlanner> planners) {
        this.agent = agent;
        this.goalX = goalX;
        this.goalY = goalY;
        this.planners = planners;
    }

    boolean isPaused() {
        return paused;
    }

    boolean hasNoRoute() {
        return waiting;
    }

    /** Whether only a further order or edit can move it on. */
    boolean isAtRest() {
        return paused || (waiting && navigator != null) || agent.status() == AgentStatus.STUCK;
    }

    void pause() {
        paused = true;
        waiting = false;
        waypoint = null;
        if (navigator != null) {
            navigator.pause();
        }
    }

    void resume() {
        paused = false;
        if (navigator != null) {
            navigator.resume();
        }
    }

    /** The agent goes on to its waypoint, round whatever is new, until the next review. */
    void forgetRoute() {
        navigator = null;
        asked.clear();
    }

    /** Gives the agent its next waypoint if it needs one, and tells whether that is the last. */
    boolean steer(boolean review) {
        if (paused || agent.status() == AgentStatus.ON_LINK) {
            return false;
        }
        Point from = new Point(agent.x(), agent.y());
        if (waypoint != null && isNear(waypoint)) {
            // After an edit something may stand on the waypoint.
            from = navigator == null ? from : waypoint;
        } else if ((waypoint != null || waiting) && !(review && (navigator == null || waiting))) {
            return false;
        }
        // An immovable agent at rest stands in the way of its own route.
        boolean immovable = agent.isImmovable();
        agent.setImmovable(false);
        Move move = ask(from);
        agent.setImmovable(immovable);
        boolean last = navigator().status() == NavigatorStatus.ARRIVED;
        waiting = move.kind() == Move.Kind.NONE && !last;
        waypoint = waiting ? null : last ? new Point(goalX, goalY) : new Point(move.x(), move.y());
        if (waypoint != null) {
            agent.moveTo(waypoint.x, waypoint.y);
        } else if (agent.hasGoal()) {
            agent.stop();
        }
        return last;
    }

    private boolean isNear(Point point) {
        double dx = point.x - agent.x();
        double dy = point.y - agent.y();
        return dx * dx + dy * dy <= NEAR * NEAR * agent.radius() * agent.radius();
    }

    private Move ask(Point from) {
        RoomRoute before = navigator().route();
        Move move = navigator().next(from.x, from.y, 0);
        boolean planned = navigator().route() != before;
        if (planned) {
            asked.clear();
        }
        if (planned || move.kind() != Move.Kind.NONE) {
            asked.add(from);
        }
        return move;
    }

    private Navigator navigator() {
        if (navigator == null) {
            navigator = Navigator.builder(planners.apply(agent)).build();
            navigator.start(goalX, goalY);
        }
        return navigator;
    }

    void save(DataOutput out) throws IOException {
        write(new Point(goalX, goalY), out);
        out.writeInt(asked.size());
        for (Point from : asked) {
            write(from, out);
        }
        out.writeBoolean(paused);
        out.writeBoolean(waiting);
        out.writeBoolean(waypoint != null);
        if (waypoint != null) {
            write(waypoint, out);
        }
    }

    static Trip restore(DataInput in, Agent agent, Function<Agent, RoomPlanner> planners) throws IOException {
        Point goal = read(in);
        Trip trip = new Trip(agent, goal.x, goal.y, planners);
        for (int left = in.readInt(); left > 0; left--) {
            trip.ask(read(in));
        }
        if (in.readBoolean()) {
            trip.pause();
        }
        trip.waiting = in.readBoolean();
        trip.waypoint = in.readBoolean() ? read(in) : null;
        return trip;
    }

    private static void write(Point point, DataOutput out) throws IOException {
        out.writeDouble(point.x);
        out.writeDouble(point.y);
    }

    private static Point read(DataInput in) throws IOException {
        Point point = new Point(in.readDouble(), in.readDouble());
        if (!Double.isFinite(point.x) || !Double.isFinite(point.y)) {
            throw new IOException("a point of a trip is not finite");
        }
        return point;
    }
}

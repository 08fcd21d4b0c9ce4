package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.geometry.Planar;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out whom an agent waits for, from what a step has left behind. It writes nothing. */
public final class Holdups {
    /** Under this share of the speed that it wants, an agent is held up. */
    private static final double CRAWL = 0.25;
    /** In the agent's radii: how far off a body may be, and still be in its way. */
    private static final double REACH = 1.5;

    private final CrowdState crowd;
    private final Bodies bodies;

    public Holdups(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    public @Nullable AgentState of(AgentState agent) {
        AgentState other = known(agent);
        if (other != null && other.isPresent()) {
            return other;
        }
        int slot = agent.slot;
        double wanted = Planar.length(bodies.wantX[slot], bodies.wantY[slot]);
        if (agent.status == AgentStatus.STUCK || agent.shownStatus() == AgentStatus.WAITING) {
            return inTheWay(
                    agent, agent.order.x - bodies.x[slot], agent.order.y - bodies.y[slot], Double.POSITIVE_INFINITY);
        }
        double made = bodies.velocityX[slot] * bodies.wantX[slot] + bodies.velocityY[slot] * bodies.wantY[slot];
        return agent.status == AgentStatus.MOVING && made < CRAWL * wanted * wanted
                ? inTheWay(agent, bodies.wantX[slot], bodies.wantY[slot], REACH)
                : null;
    }

    private @Nullable AgentState known(AgentState agent) {
        if (agent.ride != null || agent.shownStatus() == AgentStatus.ARRIVED) {
            return null;
        } else if (agent.status == AgentStatus.STUCK) {
            return agent.blocker;
        } else if (agent.pusher != null && bodies.contention[agent.slot] > 0) {
            return agent.pusher;
        } else if (agent.role != null) {
            return inJointPlan(agent.role);
        } else if (agent.waitingAt != null) {
            return atPassage(agent);
        }
        return agent.order instanceof Order.Follow pursuit && agent.shownStatus() == AgentStatus.WAITING
                ? pursuit.ahead
                : null;
    }

    /** A member that has yet to take its first place, or else the one whose turn it is at this one's next. */
    private static @Nullable AgentState inJointPlan(JointPlan.Role role) {
        if (!role.hasReached || role.isLast() || role.mayGoOn()) {
            return null;
        }
        int place = role.place(role.next + 1);
        for (JointPlan.Role other : role.plan.roles) {
            boolean isAwaited = role.plan.unready > 0
                    ? other.next == 0 && !other.hasReached
                    : IntStream.range(other.next, other.visitCount())
                            .anyMatch(visit ->
                                    other.place(visit) == place && other.ticket(visit) == role.plan.places.tag(place));
            if (isAwaited && other.stands() && !other.equals(role)) {
                return other.agent;
            }
        }
        return null;
    }

    /** Of those who come the other way: the last one that has been let in, or else the one that has waited longest. */
    private @Nullable AgentState atPassage(AgentState agent) {
        Map<Bottleneck, Integer> asked = new HashMap<>();
        agent.corridor.crossings.stream()
                .filter(crossing -> crossing.state == Crossing.State.WAITING)
                .forEach(crossing -> asked.put(crossing.place, crossing.direction));
        return crowd.roster.present().stream()
                .flatMap(other -> other.corridor.crossings.stream())
                .filter(crossing -> asked.getOrDefault(crossing.place, 0) == -crossing.direction)
                .filter(crossing ->
                        crossing.state == Crossing.State.ADMITTED || crossing.state == Crossing.State.WAITING)
                .min(Comparator.comparing((Crossing crossing) -> crossing.state == Crossing.State.WAITING)
                        .thenComparingDouble(crossing -> crossing.state == Crossing.State.WAITING
                                ? crossing.agent.ticket
                                : crossing.left - bodies.left[crossing.agent.slot]))
                .map(crossing -> crossing.agent)
                .orElse(null);
    }

    /** The nearest body that it would run into in a direction, within so many radii and before any wall. */
    private @Nullable AgentState inTheWay(AgentState agent, double dx, double dy, double radii) {
        int slot = agent.slot;
        double length = Planar.length(dx, dy);
        AgentState nearest = null;
        double least = radii * bodies.radius[slot];
        for (AgentState other : crowd.roster.present()) {
            double toX = bodies.x[other.slot] - bodies.x[slot];
            double toY = bodies.y[other.slot] - bodies.y[slot];
            double touching = bodies.radius[slot] + bodies.radius[other.slot];
            double gap = Planar.length(toX, toY) - touching;
            if (gap < least
                    && toX * dx + toY * dy > 0
                    && Math.abs(toX * dy - toY * dx) < touching * length
                    && agent.avoids(other)
                    && crowd.adjoins(agent, crowd.floorOf(other), bodies.x[other.slot], bodies.y[other.slot])) {
                least = gap;
                nearest = other;
            }
        }
        return nearest;
    }
}

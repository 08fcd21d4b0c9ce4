package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Level;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.ChangeLog;

/** Follows the changes of the level: frees agents that they cover, and replans those that they cut off or offer a way. */
public final class Replanning {
    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Level level;
    private final StateMachine machine;
    private final Escapes escapes;
    private final PointList rest = new PointList();

    public Replanning(CrowdState crowd, StateMachine machine, Escapes escapes) {
        this.machine = machine;
        this.crowd = crowd;
        this.escapes = escapes;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        level = crowd.level;
    }

    public void followChanges() {
        if (crowd.editsSeen + crowd.footfallsSeen == level.changes()) {
            return;
        }
        // Now and not when first needed, so that the host's own queries cannot change how a roadmap is repaired.
        level.roadmaps().refreshAll();
        crowd.editsSeen = follow(level.edits(), crowd.editsSeen, false);
        crowd.footfallsSeen = follow(level.footfalls(), crowd.footfallsSeen, true);
    }

    private long follow(ChangeLog log, long seen, boolean byLayer) {
        long end = log.count();
        if (!log.remembers(seen) || (!byLayer && end - seen > tuning.mostEditsApart)) {
            apply(new Change(Change.Kind.BLOCKED, level.bounds(), -1), byLayer);
            apply(new Change(Change.Kind.LINKS, level.bounds(), -1), byLayer);
            return end;
        }
        // Applying one may lift footprints, which adds to the log.
        for (long number = seen; number < end && log.remembers(number); number++, seen++) {
            apply(log.get(number), byLayer);
        }
        return seen;
    }

    private void apply(Change change, boolean byLayer) {
        boolean blocks = change.kind() == Change.Kind.BLOCKED;
        for (int slot = 0; slot < bodies.count; slot++) {
            AgentState agent = bodies.agent[slot];
            long mask = byLayer ? Integer.toUnsignedLong(agent.avoids) : 1L << agent.team;
            if (bodies.mode[slot] == Bodies.GONE
                    || (change.mask() & mask) == 0
                    || change.floor() != bodies.floor[slot]) {
                continue;
            }
            double distance = change.where().distance(bodies.x[slot], bodies.y[slot]);
            if (blocks) {
                bodies.wallRoom[slot] = Math.min(bodies.wallRoom[slot], (float) (0.999 * distance));
            }
            if (change.fleeting() || agent.ride != null) {
                continue;
            }
            if (blocks ? agent.isEscaping() || distance < bodies.radius[slot] : agent.escape != null) {
                escapes.check(agent);
            }
            if (agent.escape == null) {
                reroute(agent, change, distance);
            }
        }
    }

    private void reroute(AgentState agent, Change change, double distance) {
        boolean mayOpen = change.kind() != Change.Kind.BLOCKED;
        if (agent.status == AgentStatus.STUCK && mayOpen) {
            machine.restart(agent);
            agent.restartProgress();
        } else if (agent.status == AgentStatus.UNREACHABLE || agent.corridor.endsShort) {
            if (mayOpen || !agent.corridor.isEmpty()) {
                agent.restartProgress();
                crowd.pathQueue.require(agent);
            }
        } else if (!agent.corridor.isEmpty()) {
            agent.corridor.copyRest(bodies, agent.slot, rest);
            if (isTouched(agent, change)) {
                agent.restartProgress();
                crowd.pathQueue.require(agent);
            } else if (mayOpen && mayShorten(agent, change, distance)) {
                crowd.pathQueue.suggest(agent);
            }
        }
    }

    private boolean mayShorten(AgentState agent, Change change, double distance) {
        double least = distance + change.where().distance(agent.order.x, agent.order.y);
        return !level.isPlain()
                || change.kind() == Change.Kind.COSTS
                || least < tuning.worthwhileShortcut * bodies.left[agent.slot]
                || (agent.order instanceof Order.MoveTo move && move.exits != null);
    }

    private boolean isTouched(AgentState agent, Change change) {
        Bounds box = change.where();
        double reach = tuning.routeMargin * bodies.radius[agent.slot] + Planar.length(box.width(), box.height()) / 2;
        double x = box.minX() + box.width() / 2;
        double y = box.minY() + box.height() / 2;
        for (int leg = 0; leg < rest.size() - 1; leg++) {
            boolean touched = change.kind() == Change.Kind.LINKS
                    ? rest.tag(leg) != PointList.NO_TAG && level.link(rest.tag(leg)) == null
                    : Planar.pointToSegment(x, y, rest.x(leg), rest.y(leg), rest.x(leg + 1), rest.y(leg + 1)) < reach;
            if (touched) {
                return true;
            }
        }
        return false;
    }
}

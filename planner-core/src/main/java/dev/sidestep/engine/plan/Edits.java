package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.Terrain;

/** Follows the edits of the world: frees agents that they bury, and replans those that they cut off or offer a way. */
public final class Edits {
    /** An edit within this many radii of a route may change its gates. */
    private static final double ROUTE_MARGIN = 5;

    private final Scene scene;
    private final Bodies bodies;
    private final Routing routing;
    private final Escapes escapes;
    private final PointList rest = new PointList();
    private long seen;

    public Edits(Scene scene, Routing routing, Escapes escapes) {
        this.scene = scene;
        this.routing = routing;
        this.escapes = escapes;
        bodies = scene.bodies;
        seen = scene.terrain.changes();
    }

    public void transfer(Transfer transfer) {
        seen = transfer.bits(seen);
        transfer.require(seen >= 0 && seen <= scene.terrain.changes(), "it has seen edits that the world has not had");
    }

    public void follow() {
        Terrain terrain = scene.terrain;
        if (seen < terrain.changes()) {
            // Now and not when first needed, so that the host's own queries cannot change how a roadmap is repaired.
            scene.roadmaps.refreshAll();
        }
        if (terrain.changes() - seen > 16) {
            apply(new Change(Change.Kind.BLOCKED, terrain.bounds(), Terrain.EVERYONE));
            apply(new Change(Change.Kind.LINKS, terrain.bounds(), Terrain.EVERYONE));
            seen = terrain.changes();
        }
        while (seen < terrain.changes()) {
            apply(terrain.change(seen++));
        }
    }

    private void apply(Change change) {
        for (int slot = 0; slot < bodies.count; slot++) {
            Walker walker = bodies.walker[slot];
            if (!bodies.collides(slot) || (change.teams() & walker.teamBit()) == 0) {
                continue;
            }
            double distance = change.where().distance(bodies.x[slot], bodies.y[slot]);
            if (change.kind() == Change.Kind.BLOCKED) {
                bodies.wallRoom[slot] = Math.min(bodies.wallRoom[slot], (float) (0.999 * distance));
            }
            if (walker.escaping || (change.kind() == Change.Kind.BLOCKED && distance < bodies.radius[slot])) {
                boolean wasEscaping = walker.escaping;
                escapes.check(walker);
                if (wasEscaping && !walker.escaping) {
                    routing.resume(walker);
                }
            }
            if (!walker.escaping) {
                reroute(walker, change, distance);
            }
        }
    }

    private void reroute(Walker walker, Change change, double distance) {
        boolean mayOpen = change.kind() != Change.Kind.BLOCKED;
        if (walker.status == AgentStatus.STUCK && mayOpen) {
            walker.stuckBehind = null;
            walker.stalledAt = Double.NEGATIVE_INFINITY;
        } else if (walker.status == AgentStatus.UNREACHABLE || walker.route.endsShort) {
            if (mayOpen || !walker.route.isEmpty()) {
                routing.require(walker);
            }
        } else if (!walker.route.isEmpty()) {
            walker.route.copyRest(bodies, walker.slot, rest);
            boolean flat = scene.terrain.costs().isFlat()
                    && change.kind() != Change.Kind.COSTS
                    && scene.terrain.nextLinkId() == 0;
            if (isTouched(walker, change)) {
                walker.bestLeft = Double.POSITIVE_INFINITY;
                routing.require(walker);
            } else if (mayOpen
                    && (!flat
                            || distance + change.where().distance(walker.goalX, walker.goalY)
                                    < 0.95 * bodies.left[walker.slot]
                            || walker.exits != null)) {
                routing.suggest(walker);
            }
        }
    }

    private boolean isTouched(Walker walker, Change change) {
        Bounds box = change.where();
        double reach = ROUTE_MARGIN * bodies.radius[walker.slot] + Planar.length(box.width(), box.height()) / 2;
        double x = box.minX() + box.width() / 2;
        double y = box.minY() + box.height() / 2;
        for (int leg = 0; leg < rest.size() - 1; leg++) {
            boolean touched = change.kind() == Change.Kind.LINKS
                    ? rest.tag(leg) != PointList.NO_TAG && scene.terrain.link(rest.tag(leg)) == null
                    : Planar.pointToSegment(x, y, rest.x(leg), rest.y(leg), rest.x(leg + 1), rest.y(leg + 1)) < reach;
            if (touched) {
                return true;
            }
        }
        return false;
    }
}

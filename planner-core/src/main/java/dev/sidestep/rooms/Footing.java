package dev.sidestep.rooms;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where one agent may stand and walk, given the obstacles and what is closed to it. */
final class Footing {
    /** The planner promises a path where a disc has 2% to spare, so points that it must reach get a little more. */
    static final double SPARE = 1.04;

    final RoomMap map;
    final double radius;
    final int team;

    final TerrainView terrain;
    private final IntList near = new IntList();
    private final CostField.Scratch scratch = new CostField.Scratch();

    Footing(RoomMap map, double radius, int team) {
        this.map = map;
        this.radius = radius;
        this.team = team;
        terrain = new TerrainView(Terrain.of(map.world()), TerrainView.ALL_LAYERS, null);
    }

    boolean isFree(double x, double y) {
        return terrain.isFree(x, y, radius, Terrain.team(team));
    }

    /** The distance to the nearest obstacle, up to the radius. */
    double clearance(double x, double y) {
        return terrain.clearance(x, y, radius, Terrain.team(team));
    }

    /** Whether a disc of the given size passes the obstacles; doorways are not looked at. */
    boolean missesObstacles(double ax, double ay, double bx, double by, double size) {
        return terrain.outlines().isClear(ax, ay, bx, by, size, Terrain.team(team));
    }

    boolean canWalk(double ax, double ay, double bx, double by, double size) {
        return canWalk(ax, ay, bx, by, size, doorway -> true);
    }

    /** Whether the move touches nothing, enters no closed room, and passes only allowed doorways. */
    boolean canWalk(double ax, double ay, double bx, double by, double size, Predicate<Doorway> allowed) {
        if (!missesObstacles(ax, ay, bx, by, size)) {
            return false;
        }
        map.doorwaysAlong(ax, ay, bx, by, size, near);
        for (int i = 0; i < near.size(); i++) {
            Doorway doorway = map.doorways().get(near.get(i));
            if (doorway.isClosed() && nears(doorway, ax, ay, bx, by, size)) {
                return false;
            }
            if (doorway.crossing(ax, ay, bx, by) >= 0) {
                Room entered = doorway.hasOnLeft(bx, by) ? doorway.left() : doorway.right();
                if (doorway.isClosed() || entered.isClosed() || !allowed.test(doorway)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A doorway may close on the agent, or on its goal; then it is enough not to get any nearer. */
    private static boolean nears(Doorway door, double ax, double ay, double bx, double by, double size) {
        double least = Math.min(size, Math.min(distance(door, ax, ay), distance(door, bx, by))) * (1 - 1e-9);
        return Planar.segmentsSquared(
                        bx - ax, by - ay, door.fromX() - ax, door.fromY() - ay, door.toX() - ax, door.toY() - ay)
                < least * least;
    }

    private static double distance(Doorway door, double x, double y) {
        return Planar.pointToSegment(x, y, door.fromX(), door.fromY(), door.toX(), door.toY());
    }

    double cost(Stop a, Stop b) {
        return terrain.costs().along(a.x(), a.y(), b.x(), b.y(), scratch);
    }

    /** No walk between the two costs less. */
    double leastCost(Stop a, Stop b) {
        return a.distance(b) * terrain.costs().least();
    }

    boolean isFreeIn(TerrainView view, Stop at) {
        return view.isFree(at.x(), at.y(), radius, Terrain.team(team));
    }

    /** The point itself if the agent fits there in that view, or else one close by with no obstacle between. */
    @Nullable
    Stop settle(TerrainView view, Stop at) {
        if (isFreeIn(view, at)) {
            return at;
        }
        NearestPoint nearest = new NearestPoint();
        if (!nearest.findFree(view, at.x(), at.y(), SPARE * radius, Terrain.team(team))) {
            return null;
        }
        Stop found = new Stop(nearest.x(), nearest.y());
        // Leaving a doorway's middle for a corner can cut the jamb, so a point that is free must get there cleanly.
        double size = isFree(at.x(), at.y()) ? radius : 0;
        return at.distance(found) <= 3 * radius && missesObstacles(at.x(), at.y(), found.x(), found.y(), size)
                ? found
                : null;
    }
}

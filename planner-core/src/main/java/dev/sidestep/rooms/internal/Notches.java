package dev.sidestep.rooms.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Finds the ground under furniture that stands against a wall or in a corner. On a map it is one with
 * the wall, but the room's outline gives it away: a shallow dent, after which the wall goes on as before.
 */
final class Notches {
    private static final double DEEPEST = 4.6;
    private static final double LONGEST_DETOUR = 48;
    private static final double LEAST_JUT = 0.8;
    private static final int MOST_CORNERS = 16;
    private static final double SHORTEST_WALL = 1.5;
    private static final double ROUGHNESS = 0.45;

    private final Coordinate[] corners;
    private final int count;
    private final List<Door> doors;

    private Notches(Coordinate[] anticlockwise, List<Door> doors) {
        this.corners = anticlockwise;
        this.count = anticlockwise.length - 1;
        this.doors = doors;
    }

    static List<Polygon> of(LinearRing outline, List<Door> doors) {
        LinearRing ring = Orientation.isCCW(outline.getCoordinates()) ? outline : outline.reverse();
        Notches notches =
                new Notches(DouglasPeuckerSimplifier.simplify(ring, ROUGHNESS).getCoordinates(), doors);
        List<Polygon> patches = new ArrayList<>();
        for (int first = 0; first < notches.count; first++) {
            if (notches.isWall(first)) {
                notches.collectAfter(first, patches);
            }
        }
        return patches;
    }

    private void collectAfter(int first, List<Polygon> patches) {
        double detour = 0;
        for (int last = first + 2; last <= first + Math.min(MOST_CORNERS, count - 2); last++) {
            detour += edge(last - 1).getLength();
            if (detour > LONGEST_DETOUR || isDoor(last - 1)) {
                return;
            }
            Polygon patch = isWall(last) ? patch(first, last) : null;
            if (patch != null) {
                patches.add(patch);
            }
        }
    }

    private @Nullable Polygon patch(int first, int last) {
        LineSegment before = edge(first);
        LineSegment after = edge(last);
        Coordinate meeting = meeting(before, after);
        if (meeting == null) {
            return null;
        }
        List<Coordinate> ring = new ArrayList<>();
        double deepest = 0;
        double jutting = 0;
        for (int i = first + 1; i <= last; i++) {
            Coordinate corner = corners[i % count];
            double depth = depth(corner, before, after);
            boolean bridgesDeep = i < last && depth(edge(i).midPoint(), before, after) > DEEPEST;
            if (depth < -ROUGHNESS || depth > DEEPEST || bridgesDeep) {
                return null;
            }
            deepest = Math.max(deepest, depth);
            jutting += rightTurn(edge(i - 1), edge(i));
            ring.add(corner);
        }
        ring.add(meeting);
        ring.add(ring.get(0));
        Polygon patch = Shapes.FACTORY.createPolygon(ring.toArray(new Coordinate[0]));
        // A corner that is merely cut off, or rounded, has nothing that juts into the room.
        return deepest > 2 * ROUGHNESS && jutting >= LEAST_JUT && patch.isValid() ? patch : null;
    }

    private static double depth(Coordinate point, LineSegment before, LineSegment after) {
        return Math.min(before.distancePerpendicularOriented(point), after.distancePerpendicularOriented(point));
    }

    /** The sine of a turn to the right, or 0 for one to the left. */
    private static double rightTurn(LineSegment in, LineSegment out) {
        double cross = (in.p1.x - in.p0.x) * (out.p1.y - out.p0.y) - (in.p1.y - in.p0.y) * (out.p1.x - out.p0.x);
        return Math.max(0, -cross / (in.getLength() * out.getLength()));
    }

    /** Where the two walls would meet without the dent: in line, or in a corner. */
    private static @Nullable Coordinate meeting(LineSegment before, LineSegment after) {
        double ux = (before.p1.x - before.p0.x) / before.getLength();
        double uy = (before.p1.y - before.p0.y) / before.getLength();
        double vx = (after.p1.x - after.p0.x) / after.getLength();
        double vy = (after.p1.y - after.p0.y) / after.getLength();
        if (ux * vx + uy * vy > 0.97) {
            double offset = Math.min(before.distancePerpendicular(after.p0), after.distancePerpendicular(before.p1));
            return offset <= ROUGHNESS && before.projectionFactor(after.p0) > 1
                    ? LineSegment.midPoint(before.p1, after.p0)
                    : null;
        }
        Coordinate corner = ux * vy - uy * vx > 0.98 ? before.lineIntersection(after) : null;
        return corner != null && before.projectionFactor(corner) > 1 && after.projectionFactor(corner) < 0
                ? corner
                : null;
    }

    private boolean isWall(int edge) {
        return edge(edge).getLength() >= SHORTEST_WALL && !isDoor(edge);
    }

    private boolean isDoor(int edge) {
        LineSegment line = edge(edge);
        return doors.stream()
                .anyMatch(door -> line.distance(door.gap().at(0, 0)) < ROUGHNESS
                        && line.getLength() < door.gap().width() + 2);
    }

    private LineSegment edge(int number) {
        return new LineSegment(corners[number % count], corners[(number + 1) % count]);
    }
}

package dev.sidestep.rooms.internal;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** The edges of the shrunk floor and of the doors closed so far, to measure against. The floor is on each edge's right. */
final class Rims {
    static final int BUILDING = -1;
    static final int DOUBTFUL = -2;
    static final double WIDEST_DOORWAY = 16.5;

    /** What bounds rooms: the building and closed doors. */
    private static final long FIXED = 1;

    private static final long LOOSE = 2;
    private static final double WIDEST_GAP = WIDEST_DOORWAY - 2 * FreeSpace.MARGIN;
    /** The cosine of the least angle, 40 degrees, between a gap and a wall at its end. */
    private static final double GRAZING = 0.77;
    /** How much of the circle on a gap must be empty; a passage that enters at 45 degrees leaves 0.71. */
    private static final double EMPTY_SHARE = 0.65;

    private static final double TOUCH = 0.02;

    private final CapsuleIndex edges = new CapsuleIndex();
    private final IntList previous = new IntList();
    private final IntList owners = new IntList();
    private final List<Island> islands = new ArrayList<>();

    /** The polygons must be normalised. The islands whose numbers are set count as building, whatever they look like. */
    Rims(List<Polygon> floor, BitSet wallPieces) {
        for (Polygon part : floor) {
            add(part.getExteriorRing(), BUILDING);
            for (int i = 0; i < part.getNumInteriorRing(); i++) {
                Island island = Island.of(part.getInteriorRingN(i));
                add(
                        part.getInteriorRingN(i),
                        switch (island.kind()) {
                            case LOOSE -> wallPieces.get(islands.size()) ? BUILDING : islands.size();
                            case DOUBTFUL -> DOUBTFUL;
                            case BUILDING -> BUILDING;
                        });
                islands.add(island);
            }
        }
        edges.commit();
    }

    private void add(LinearRing ring, int owner) {
        Coordinate[] corners = ring.getCoordinates();
        for (int i = 1; i < corners.length; i++) {
            Coordinate a = corners[i - 1];
            int id = edges.add(a.x, a.y, corners[i].x, corners[i].y, 0, owner < 0 ? FIXED : LOOSE);
            previous.add(i == 1 ? id + corners.length - 2 : id - 1);
            owners.add(owner);
        }
    }

    Island island(int number) {
        return islands.get(number);
    }

    void close(Door door) {
        Coordinate[] corners = door.slab().getCoordinates();
        for (int i = 1; i < corners.length; i++) {
            edges.add(corners[i - 1].x, corners[i - 1].y, corners[i].x, corners[i].y, 0, FIXED);
        }
        edges.commit();
    }

    /** How far a ray along a unit vector goes, past any furniture, up to a limit. */
    double reach(Coordinate from, double dx, double dy, double limit) {
        return reach(from, dx, dy, limit, FIXED);
    }

    /** As {@link #reach}, but furniture stops the ray too. */
    double reachAnything(Coordinate from, double dx, double dy, double limit) {
        return reach(from, dx, dy, limit, FIXED | LOOSE);
    }

    private double reach(Coordinate from, double dx, double dy, double limit, long mask) {
        double x = from.x + dx * limit;
        double y = from.y + dy * limit;
        int hit = edges.firstHit(from.x, from.y, x, y, 0, mask);
        return hit == CapsuleIndex.NONE ? limit : limit * edges.hitShare(hit, from.x, from.y, x, y, 0);
    }

    double clearance(Coordinate at, double limit) {
        return edges.clearance(at.x, at.y, limit, FIXED);
    }

    /** Whether nothing crosses the gap or crowds it. */
    boolean isOpen(Gap gap) {
        Coordinate middle = gap.at(0, 0);
        double half = gap.half();
        double wanted = EMPTY_SHARE * half;
        double inner = Math.max(0, half - TOUCH);
        return edges.clearance(middle.x, middle.y, wanted, gap.isInBuilding() ? FIXED : FIXED | LOOSE) >= wanted
                && reachAnything(middle, gap.alongX(), gap.alongY(), inner) >= inner
                && reachAnything(middle, -gap.alongX(), -gap.alongY(), inner) >= inner;
    }

    /** Every open line from a corner that juts out to another such corner, or square on to a wall. */
    List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        IntList near = new IntList();
        for (int corner = 0; corner < owners.size(); corner++) {
            if (!jutsOut(corner)) {
                continue;
            }
            double x = edges.ax(corner);
            double y = edges.ay(corner);
            edges.collect(x, y, WIDEST_GAP, FIXED | LOOSE, near);
            for (int k = 0; k < near.size(); k++) {
                int edge = near.get(k);
                double ax = edges.ax(edge);
                double ay = edges.ay(edge);
                if (edge > corner && jutsOut(edge) && faces(edge, x, y)) {
                    offer(corner, ax, ay, edge, gaps);
                }
                double dx = edges.bx(edge) - ax;
                double dy = edges.by(edge) - ay;
                double share = Planar.nearestShare(x - ax, y - ay, dx, dy);
                if (share > 0 && share < 1 && dx * (y - ay) < dy * (x - ax)) {
                    offer(corner, ax + share * dx, ay + share * dy, edge, gaps);
                }
            }
        }
        return gaps;
    }

    private void offer(int corner, double x, double y, int edge, List<Gap> gaps) {
        double length = Planar.length(x - edges.ax(corner), y - edges.ay(corner));
        boolean sameIsland = owners.get(corner) >= 0 && owners.get(corner) == owners.get(edge);
        if (length > 2 * TOUCH && length <= WIDEST_GAP && !sameIsland && faces(corner, x, y)) {
            Coordinate from = new Coordinate(edges.ax(corner), edges.ay(corner));
            Gap gap = new Gap(from, new Coordinate(x, y), owners.get(corner), owners.get(edge));
            if (isOpen(gap)) {
                gaps.add(gap);
            }
        }
    }

    /** Whether the rim turns away from the floor where this edge starts. */
    private boolean jutsOut(int edge) {
        return side(previous.get(edge), edges.bx(edge), edges.by(edge)) > 0;
    }

    /** Whether the corner at the edge's start looks toward the point, across the floor and not along a wall. */
    private boolean faces(int edge, double x, double y) {
        int before = previous.get(edge);
        return (side(edge, x, y) < 0 || side(before, x, y) < 0)
                && cosine(edge, x, y, edges.bx(edge), edges.by(edge)) <= GRAZING
                && cosine(edge, x, y, edges.ax(before), edges.ay(before)) <= GRAZING;
    }

    private double side(int edge, double x, double y) {
        return (edges.bx(edge) - edges.ax(edge)) * (y - edges.ay(edge))
                - (edges.by(edge) - edges.ay(edge)) * (x - edges.ax(edge));
    }

    private double cosine(int corner, double x, double y, double otherX, double otherY) {
        double px = x - edges.ax(corner);
        double py = y - edges.ay(corner);
        double qx = otherX - edges.ax(corner);
        double qy = otherY - edges.ay(corner);
        return (px * qx + py * qy) / (Planar.length(px, py) * Planar.length(qx, qy));
    }
}

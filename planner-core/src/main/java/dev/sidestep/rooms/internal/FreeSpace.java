package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.IntList;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Free space without its clutter, shrunk by a margin. The margin seals the cracks of scanned walls,
 * and gives walls of no thickness an outline with two sides and an end, like any other.
 */
final class FreeSpace {
    static final double MARGIN = 0.5;

    /** Bumps lower than this are pixel noise. */
    private static final double ROUGHNESS = 0.3;
    /** Pieces this near each other are one object, as the dots of a scanned wall are. */
    private static final double CRACK = 0.5;
    /** An object that stands free and spans less than this is clutter: a leg, a bin, a pillar. */
    private static final double CLUTTER = 4.2;

    private static final int CIRCLE_CORNERS = 24;

    private FreeSpace() {}

    static List<Polygon> of(World world, Frame frame) {
        List<Polygon> walls = thickened(withoutClutter(chains(world, frame), frame.toLocal(world.bounds())));
        // The border is one of the walls, so each part of the floor is a hole in one, less the walls that stand in it.
        List<Polygon> yards = walls.stream()
                .flatMap(wall -> Shapes.holes(wall).stream())
                .map(Shapes.FACTORY::createPolygon)
                .sorted(Comparator.comparingDouble(
                        yard -> yard.getEnvelopeInternal().getArea()))
                .collect(toList());
        List<Polygon> floor = new ArrayList<>();
        for (Polygon part :
                Shapes.punch(yards, walls.stream().map(Polygon::getExteriorRing).collect(toList()))) {
            if (isFree(part, world, frame)) {
                floor.add((Polygon) part.norm());
            }
        }
        return floor;
    }

    private static List<Polygon> thickened(List<LineString> chains) {
        return Shapes.unionByGroup(
                chains.stream()
                        .map(chain -> Shapes.grow(simplified(chain), MARGIN))
                        .collect(toList()),
                objects(chains, 2 * (2 * MARGIN + ROUGHNESS)));
    }

    /** One point may land in clutter, which is no longer a hole; points along the rim cannot all do so. */
    private static boolean isFree(Polygon part, World world, Frame frame) {
        Coordinate[] rim = part.getExteriorRing().getCoordinates();
        for (int i = 0; i <= rim.length; i++) {
            Coordinate at = frame.toWorld(i == 0 ? part.getInteriorPoint().getCoordinate() : rim[i - 1]);
            if (world.isFree(at.x, at.y, (MARGIN - ROUGHNESS) / 2 * frame.radius())) {
                return true;
            }
        }
        return false;
    }

    private static Geometry simplified(LineString chain) {
        Geometry simple = DouglasPeuckerSimplifier.simplify(chain, ROUGHNESS);
        // A loop that has collapsed into a line and back again would be buffered with blunt ends.
        if (chain.isClosed() && simple.getNumPoints() < 4) {
            Coordinate[] points = simple.getCoordinates();
            return points.length < 3 ? chain.getStartPoint() : Shapes.line(points[0], points[1]);
        }
        return simple;
    }

    private static List<LineString> chains(World world, Frame frame) {
        LineMerger merger = new LineMerger();
        Bounds bounds = world.bounds();
        world.outlines(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY(), (ax, ay, bx, by, radius) -> {
            Coordinate a = frame.toLocal(ax, ay);
            merger.add(radius > 0 ? circle(a, radius / frame.radius()) : Shapes.line(a, frame.toLocal(bx, by)));
        });
        List<LineString> chains = new ArrayList<>();
        for (Object chain : merger.getMergedLineStrings()) {
            chains.add((LineString) chain);
        }
        return chains;
    }

    private static LineString circle(Coordinate centre, double radius) {
        // Enough corners to stay within the roughness of a large circle.
        int corners = (int) Math.min(4096, Math.max(CIRCLE_CORNERS, 8 * Math.sqrt(radius)));
        Coordinate[] ring = new Coordinate[corners + 1];
        for (int i = 0; i <= corners; i++) {
            double angle = 2 * Math.PI * (i % corners) / corners;
            ring[i] = new Coordinate(
                    centre.x + radius * StrictMath.cos(angle), centre.y + radius * StrictMath.sin(angle));
        }
        return Shapes.FACTORY.createLineString(ring);
    }

    private static List<LineString> withoutClutter(List<LineString> chains, Envelope border) {
        Groups objects = objects(chains, CRACK);
        List<List<Coordinate>> corners = new ArrayList<>();
        boolean[] large = new boolean[chains.size()];
        for (int i = 0; i < chains.size(); i++) {
            corners.add(new ArrayList<>());
            int object = objects.of(i);
            for (Coordinate corner : chains.get(i).getCoordinates()) {
                if (!large[object]) {
                    large[object] = corner.x <= border.getMinX()
                            || corners.get(object).stream().anyMatch(other -> other.distance(corner) >= CLUTTER);
                    corners.get(object).add(corner);
                }
            }
        }
        List<LineString> kept = new ArrayList<>();
        for (int i = 0; i < chains.size(); i++) {
            if (large[objects.of(i)]) {
                kept.add(chains.get(i));
            }
        }
        return kept;
    }

    private static Groups objects(List<LineString> chains, double within) {
        CapsuleIndex pieces = new CapsuleIndex();
        IntList owners = new IntList();
        for (int i = 0; i < chains.size(); i++) {
            Coordinate[] points = chains.get(i).getCoordinates();
            for (int k = 1; k < points.length; k++) {
                pieces.add(points[k - 1].x, points[k - 1].y, points[k].x, points[k].y, 0, 1);
                owners.add(i);
            }
        }
        pieces.commit();
        Groups objects = new Groups(chains.size());
        IntList near = new IntList();
        for (int piece = 0; piece < owners.size(); piece++) {
            pieces.collectAlong(
                    pieces.ax(piece), pieces.ay(piece), pieces.bx(piece), pieces.by(piece), within, 1, near);
            for (int k = 0; k < near.size(); k++) {
                int other = near.get(k);
                if (objects.of(owners.get(piece)) != objects.of(owners.get(other))
                        && segment(pieces, piece).distance(segment(pieces, other)) <= within) {
                    objects.join(owners.get(piece), owners.get(other));
                }
            }
        }
        return objects;
    }

    private static LineSegment segment(CapsuleIndex pieces, int id) {
        return new LineSegment(pieces.ax(id), pieces.ay(id), pieces.bx(id), pieces.by(id));
    }
}

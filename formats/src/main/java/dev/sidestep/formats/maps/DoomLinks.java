package dev.sidestep.formats.maps;

import static dev.sidestep.formats.maps.DoomMapReader.PLAYER_RADIUS;

import dev.sidestep.formats.maps.DoomLevel.Line;
import dev.sidestep.formats.maps.DoomLevel.Thing;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/** Makes each ledge and teleporter a thin wall, with one-way links for the ways in which it may be crossed. */
final class DoomLinks {
    /** A line that cannot be walked over freely. With a destination, stepping on it from the front teleports. */
    record Gate(Line line, boolean forward, boolean backward, @Nullable Thing destination) {
        /** The side from which it may be crossed: 1 for the front and -1 for the back. */
        int upperSide() {
            return forward ? 1 : -1;
        }

        int upperSector() {
            return forward ? line.front() : line.back();
        }

        int lowerSector() {
            return forward ? line.back() : line.front();
        }

        boolean isLedge() {
            return forward != backward && destination == null;
        }

        LineSegment segment() {
            return new LineSegment(line.ax(), line.ay(), line.bx(), line.by());
        }
    }

    /** A line that teleports whoever uses it from its front. */
    record Switch(Line line, Thing destination) {}

    private static final double ROOMY = PLAYER_RADIUS + 1;
    /** A player brushes along walls, so the way to a landing may touch them. */
    private static final double BRUSHING = PLAYER_RADIUS - 0.5;

    private static final double LONGEST_STRIDE = 128;
    private static final double USE_RANGE = 64;
    private static final double SEARCH_STEP = 8;
    /** Straight ahead first, then ever more to either side, in radians. */
    private static final double[] BEARINGS = {0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2};

    private static final double[] SHARES = {0.5, 0.25, 0.75};

    private final SectorHeights heights;
    private final List<Gate> gates;
    private final STRtree gateIndex = new STRtree();
    private final List<Shape> shapes;
    private final World withoutGates;
    private final World withGates;

    DoomLinks(Bounds bounds, List<Shape> barriers, List<Gate> gates, SectorHeights heights) {
        this.heights = heights;
        this.gates = gates;
        World.Builder builder = World.builder().bounds(bounds);
        barriers.forEach(builder::add);
        withoutGates = builder.build();
        shapes = new ArrayList<>(barriers);
        for (Gate gate : gates) {
            Line line = gate.line();
            Wall wall = Wall.of(line.ax(), line.ay(), line.bx(), line.by());
            shapes.add(wall);
            builder.add(wall);
            gateIndex.insert(new Envelope(line.ax(), line.bx(), line.ay(), line.by()), gate);
        }
        withGates = builder.build();
    }

    List<Shape> shapes() {
        return shapes;
    }

    List<LinkSpec> links(List<Switch> switches) {
        List<LinkSpec> links = new ArrayList<>();
        for (Gate gate : gates) {
            if (gate.forward()) {
                addCrossings(gate.line(), 1, null, links);
            }
            if (gate.backward()) {
                addCrossings(gate.line(), -1, null, links);
            }
            if (gate.destination() != null) {
                addCrossings(gate.line(), 1, gate.destination(), links);
            }
            if (gate.isLedge()) {
                addStride(gate, links);
            }
        }
        switches.forEach(each -> addTeleport(each, links));
        return links;
    }

    /** Where a player stands to press the exit's switch, or to step over its line. */
    List<Landmark> exits(Line line) {
        List<Landmark> exits = new ArrayList<>();
        for (int side : line.back() == DoomLevel.NONE ? List.of(1) : List.of(1, -1)) {
            for (double distance = ROOMY; distance <= USE_RANGE + 1; distance += SEARCH_STEP) {
                Coordinate at = point(line, 0.5, side * distance);
                if (isRoomy(at)) {
                    exits.add(new Landmark(Landmark.Kind.EXIT, at.x, at.y));
                    break;
                }
            }
        }
        if (exits.isEmpty()) {
            exits.add(new Landmark(Landmark.Kind.EXIT, line.x(0.5, ROOMY), line.y(0.5, ROOMY)));
        }
        return exits;
    }

    /** From the nearest standing room that is within reach of the switch. */
    private void addTeleport(Switch teleporter, List<LinkSpec> links) {
        Coordinate arrival = arrival(teleporter.destination());
        for (double distance = ROOMY; distance <= USE_RANGE + 1; distance += SEARCH_STEP) {
            for (double share : SHARES) {
                Coordinate face = point(teleporter.line(), share, 1);
                Coordinate at = point(teleporter.line(), share, distance);
                if (isRoomy(at) && withoutGates.isClear(at.x, at.y, face.x, face.y, 0.5)) {
                    links.add(link(ends(at, at), ends(arrival, arrival), true));
                    return;
                }
            }
        }
    }

    /** Links each stretch that has standing room on both sides, or else the nearest places that have. */
    private void addCrossings(Line line, int side, @Nullable Thing destination, List<LinkSpec> links) {
        Coordinate arrival = destination == null ? null : arrival(destination);
        int steps = 2 * (int) Math.min(256, Math.ceil(line.length() / (2 * SEARCH_STEP)));
        int before = links.size();
        int first = -1;
        for (int step = 0; step <= steps + 1; step++) {
            double share = (double) step / steps;
            boolean plain = step <= steps
                    && fits(point(line, share, 0))
                    && isRoomy(point(line, share, side * ROOMY))
                    && (arrival != null || isRoomy(point(line, share, -side * ROOMY)));
            if (plain && first < 0) {
                first = step;
            } else if (!plain && first >= 0) {
                double from = (double) first / steps;
                double to = (step - 1.0) / steps;
                double[] far = arrival == null
                        ? ends(point(line, from, -side), point(line, to, -side))
                        : ends(arrival, arrival);
                links.add(link(ends(point(line, from, side), point(line, to, side)), far, arrival != null));
                first = -1;
            }
        }
        Coordinate middle = point(line, 0.5, 0);
        if (links.size() == before && fits(middle)) {
            double heading = heading(middle, point(line, 0.5, side));
            Coordinate near = standingRoom(point(line, 0.5, side * 0.01), heading, false);
            Coordinate far =
                    arrival != null ? arrival : standingRoom(point(line, 0.5, -side * 0.01), heading + Math.PI, true);
            if (near != null && far != null) {
                links.add(link(ends(near, near), ends(far, far), arrival != null));
            }
        }
    }

    /** A player stands on the highest floor under it, and so walks over a trench that is narrower than itself. */
    private void addStride(Gate edge, List<LinkSpec> links) {
        Line line = edge.line();
        int side = edge.upperSide();
        for (double share : SHARES) {
            LineSegment across =
                    new LineSegment(point(line, share, -side * 0.01), point(line, share, -side * 2 * PLAYER_RADIUS));
            Gate farEdge = firstGate(across);
            if (farEdge == null
                    || !farEdge.isLedge()
                    || farEdge.lowerSector() != edge.lowerSector()
                    || !heights.canStep(edge.upperSector(), edge.lowerSector(), farEdge.upperSector())) {
                continue;
            }
            double width = across.p0.distance(across.intersection(farEdge.segment()));
            Coordinate brink = point(line, share, side * 0.01);
            Coordinate beyond = point(line, share, -side * (width + 0.02));
            Coordinate near = standingRoom(brink, heading(beyond, brink), false);
            Coordinate far = standingRoom(beyond, heading(brink, beyond), true);
            if (near != null && far != null && withoutGates.isClear(brink.x, brink.y, beyond.x, beyond.y, BRUSHING)) {
                links.add(link(ends(near, near), ends(far, far), false));
                return;
            }
        }
    }

    private @Nullable Gate firstGate(LineSegment way) {
        Gate first = null;
        double nearest = way.getLength();
        for (Object found : gateIndex.query(new Envelope(way.p0, way.p1))) {
            Coordinate hit = way.intersection(((Gate) found).segment());
            if (hit != null && hit.distance(way.p0) < nearest) {
                nearest = hit.distance(way.p0);
                first = (Gate) found;
            }
        }
        return first;
    }

    private static double heading(Coordinate from, Coordinate to) {
        return StrictMath.atan2(to.y - from.y, to.x - from.x);
    }

    private static LinkSpec link(double[] from, double[] to, boolean teleports) {
        LinkSpec link = LinkSpec.betweenSegments(from, to).oneWay();
        return teleports ? link.cost(0).duration(0) : link;
    }

    /** The destination itself, or the floor beside it where its pad is too small to stand on. */
    private Coordinate arrival(Thing destination) {
        Coordinate at = new Coordinate(destination.x(), destination.y());
        for (int quarter = 0; quarter < 4 && !withGates.isFree(at.x, at.y, PLAYER_RADIUS); quarter++) {
            Coordinate beside = standingRoom(at, quarter * Math.PI / 2, true);
            if (beside != null) {
                return beside;
            }
        }
        return at;
    }

    /** The nearest roomy point about this heading that a player can walk to, or come from, past further ledges. */
    private @Nullable Coordinate standingRoom(Coordinate from, double heading, boolean outward) {
        for (double distance = ROOMY; distance <= LONGEST_STRIDE; distance += SEARCH_STEP) {
            for (double bearing : BEARINGS) {
                Coordinate at = new Coordinate(
                        from.x + distance * StrictMath.cos(heading + bearing),
                        from.y + distance * StrictMath.sin(heading + bearing));
                if (isRoomy(at) && (outward ? canWalk(from, at) : canWalk(at, from))) {
                    return at;
                }
            }
        }
        return null;
    }

    private boolean canWalk(Coordinate from, Coordinate to) {
        LineSegment way = new LineSegment(from, to);
        for (Object found : gateIndex.query(new Envelope(from, to))) {
            Gate gate = (Gate) found;
            LineSegment line = gate.segment();
            boolean fromFront = line.orientationIndex(from) < 0;
            if (way.intersection(line) != null && !(fromFront ? gate.forward() : gate.backward())) {
                return false;
            }
        }
        return withoutGates.isClear(from.x, from.y, to.x, to.y, BRUSHING);
    }

    private boolean fits(Coordinate at) {
        return withoutGates.isFree(at.x, at.y, PLAYER_RADIUS);
    }

    private boolean isRoomy(Coordinate at) {
        return withGates.isFree(at.x, at.y, PLAYER_RADIUS + 0.5);
    }

    private static Coordinate point(Line line, double share, double inFront) {
        return new Coordinate(line.x(share, inFront), line.y(share, inFront));
    }

    private static double[] ends(Coordinate a, Coordinate b) {
        return new double[] {a.x, a.y, b.x, b.y};
    }
}

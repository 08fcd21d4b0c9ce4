package dev.sidestep.engine.coordinate;

import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.NodeKind;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.CostField;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lays a {@link Region} along the free space round a point, a little at a time. Each place puts others a diameter from
 * itself wherever they fit. The middle of a narrow junction or door always gets one, so that those in a side branch
 * stand clear of the lane. Then places that an agent can step between, while the others stand still, are joined.
 */
final class RegionLayout {
    private static final int DIRECTIONS = 12;
    /** Shares of the distance at which two agents touch: between two places, and beside a junction's middle. */
    private static final double APART = 0.96;

    private static final double APART_FROM_JUNCTION = 0.75;
    private static final double LONGEST_STEP = 2.1;
    /** A step is left out if there is a place that is nearer than this share of its length to both ends. */
    private static final double DETOUR = 0.87;

    final Region region = new Region();

    private final LocalWalls local = new LocalWalls();
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final MinHeap order = new MinHeap();
    private final PointList candidates = new PointList();
    private final IntList nodes = new IntList();
    private final IntList near = new IntList();

    private double[] discs = {};

    /** The walls from the place in hand, and that place. */
    private @Nullable Walls here;

    private double hereX;
    private double hereY;
    private double largest;
    private double smallest;
    private int capacity;
    private int variant;
    private int grown;
    private int joined;

    /**
     * Starts a region for agents with radii in a range. Each variant lays the places differently.
     *
     * @param bodies the centre and radius of each body that cannot be moved
     */
    void start(int places, double leastRadius, double mostRadius, int layoutVariant, double[] bodies) {
        region.points.clear();
        capacity = places;
        smallest = leastRadius;
        largest = mostRadius;
        variant = layoutVariant;
        discs = bodies;
        grown = 0;
        joined = 0;
    }

    /** Lays the first place, at or near where an agent stands. */
    void seed(Walls walls, Graph graph, double x, double y) {
        gather(walls, x, y);
        int anchor = anchorNear(graph, x, y, x, y, smallest);
        local.moveClear(x, y, largest);
        double atX = anchor < 0 ? local.x : graph.x(anchor);
        double atY = anchor < 0 ? local.y : graph.y(anchor);
        boolean reached = Region.fits(local.clearance(atX, atY, largest), smallest)
                && Region.fits(local.width(x, y, atX, atY, smallest), smallest);
        region.add(
                reached ? floorAt(atX, atY) : walls.floor(),
                reached ? atX : x,
                reached ? atY : y,
                Math.max(smallest, reached ? local.clearance(atX, atY, largest) : local.clearance(x, y, largest)));
    }

    boolean isDone() {
        return joined == region.size();
    }

    /** Whether it holds all the ground that can be reached. */
    boolean isClosed() {
        return region.size() < capacity && (hasNooks() || !isMixed());
    }

    private boolean isMixed() {
        return smallest < 0.8 * largest;
    }

    /** A small agent in a nook beside a lane may block it unforeseen, so only every other layout has such places. */
    private boolean hasNooks() {
        return variant % 2 == 1;
    }

    /** Works on one place, and returns the units of work that took. */
    int advance(Walls walls, Graph graph) {
        boolean grows = grown < region.size() && region.size() < capacity;
        int place = grows ? grown++ : joined++;
        gather(walls.on(region.points.floor(place)), region.points.x(place), region.points.y(place));
        if (grows) {
            grow(graph, walls, place, largest);
            if (isMixed() && (hasNooks() || region.room[place] < largest)) {
                grow(graph, walls, place, smallest);
            }
        } else {
            join(place);
        }
        return 100 + 20 * local.size() + region.size();
    }

    /** The floor of a point near the place in hand. */
    private int floorAt(double x, double y) {
        return Objects.requireNonNull(here).trace(hereX, hereY, x, y);
    }

    private boolean isLevel(int place) {
        Walls walls = Objects.requireNonNull(here);
        return walls.floors()
                .areLevel(
                        walls.floor(),
                        hereX,
                        hereY,
                        region.points.floor(place),
                        region.points.x(place),
                        region.points.y(place));
    }

    private void gather(Walls walls, double x, double y) {
        here = walls;
        hereX = x;
        hereY = y;
        local.gather(walls, discs, x, y, (2 * LONGEST_STEP + 2) * largest);
    }

    private void grow(Graph graph, Walls walls, int from, double radius) {
        double fromX = region.points.x(from);
        double fromY = region.points.y(from);
        double spacing = region.room[from] + radius;
        candidates.clear();
        for (int i = 0; i < DIRECTIONS; i++) {
            double angle = Trig.TURN * (i + Mix.unit(variant, 0)) / DIRECTIONS;
            local.moveClear(fromX + spacing * Trig.cos(angle), fromY + spacing * Trig.sin(angle), 1.5 * radius);
            // Along the middle of a lane, and as far off as before it was moved there.
            double stretch = spacing / Math.max(0.2 * spacing, region.distance(from, local.x, local.y));
            local.moveClear(fromX + stretch * (local.x - fromX), fromY + stretch * (local.y - fromY), radius);
            offer(radius);
            local.moveClear(fromX + spacing * Trig.cos(angle), fromY + spacing * Trig.sin(angle), radius);
            offer(radius);
        }
        while (!order.isEmpty()) {
            int i = order.pop();
            double x = candidates.x(i);
            double y = candidates.y(i);
            if (region.size() < capacity
                    && isApart(x, y, radius, APART_FROM_JUNCTION)
                    && isAffordable(walls, x, y)
                    && Region.fits(local.width(fromX, fromY, x, y, radius), Math.min(radius, region.room[from]))) {
                int anchor = anchorNear(graph, fromX, fromY, x, y, radius);
                if (anchor >= 0) {
                    region.add(
                            graph.floor(anchor),
                            graph.x(anchor),
                            graph.y(anchor),
                            Math.min(radius, graph.clearance(anchor)));
                }
                if (region.size() < capacity && isApart(x, y, radius, APART)) {
                    region.add(floorAt(x, y), x, y, radius);
                }
            }
        }
    }

    /** The first layouts keep off ground that is dearer than where the group stands. */
    private boolean isAffordable(Walls walls, double x, double y) {
        return variant > 1
                || walls.on(floorAt(x, y)).costs().at(x, y, scratch)
                        <= walls.on(region.points.floor(0)).costs().at(region.points.x(0), region.points.y(0), scratch);
    }

    /** The middle of a lane comes first; in odd variants the sides do, so that two lanes are found where they just fit. */
    private void offer(double radius) {
        double x = local.x;
        double y = local.y;
        double clearance = local.clearance(x, y, 2 * radius);
        if (Region.fits(clearance, radius)) {
            order.add(variant % 4 == 3 ? clearance : -clearance, candidates.size());
            candidates.add(x, y);
        }
    }

    private boolean isApart(double x, double y, double radius, double share) {
        for (int place = region.size() - 1; place >= 0; place--) {
            double dx = region.points.x(place) - x;
            double dy = region.points.y(place) - y;
            double least = share * (radius + region.room[place]);
            if (dx * dx + dy * dy < least * least
                    && Objects.requireNonNull(here)
                            .floors()
                            .areLevel(
                                    floorAt(x, y),
                                    x,
                                    y,
                                    region.points.floor(place),
                                    region.points.x(place),
                                    region.points.y(place))) {
                return false;
            }
        }
        return true;
    }

    /** The middle of a narrow junction or door that a place at the point would crowd out, if it has no place yet; or -1. */
    private int anchorNear(Graph graph, double fromX, double fromY, double x, double y, double radius) {
        graph.collectLevel(floorAt(x, y), x, y, 4 * radius, nodes);
        nodes.sort();
        int best = -1;
        for (int i = 0; i < nodes.size(); i++) {
            int node = nodes.get(i);
            boolean isDoor = graph.kind(node) == NodeKind.GAP;
            if ((isDoor || graph.kind(node) == NodeKind.SUMMIT)
                    && graph.clearance(node) < 2 * radius
                    && graph.clearance(node) >= radius
                    && (best < 0 || graph.clearance(node) > graph.clearance(best))
                    && Planar.length(graph.x(node) - x, graph.y(node) - y) < 2 * APART * radius
                    && isApart(graph.x(node), graph.y(node), radius, isDoor ? APART : APART_FROM_JUNCTION)
                    && !(isDoor && isBesideJunction(graph, node, radius))
                    && Region.fits(local.clearance(graph.x(node), graph.y(node), radius), radius)
                    && Region.fits(local.width(fromX, fromY, graph.x(node), graph.y(node), radius), smallest)) {
                best = node;
            }
        }
        return best;
    }

    private boolean isBesideJunction(Graph graph, int door, double radius) {
        for (int i = 0; i < nodes.size(); i++) {
            int node = nodes.get(i);
            if (graph.kind(node) == NodeKind.SUMMIT
                    && graph.clearance(node) < 2 * radius
                    && graph.distance(node, door) < 2 * APART * radius) {
                return true;
            }
        }
        return false;
    }

    private void join(int place) {
        near.clear();
        for (int other = 0; other < region.size(); other++) {
            near.addTimes(
                    other,
                    other != place && region.distance(place, other) < LONGEST_STEP * 2 * largest && isLevel(other)
                            ? 1
                            : 0);
        }
        for (int i = 0; i < near.size(); i++) {
            int other = near.get(i);
            if (other > place
                    && region.distance(place, other) < LONGEST_STEP * (region.room[place] + region.room[other])) {
                double width = width(place, other);
                if (Region.fits(width, smallest) && !isBlockedByAPlace(place, other, width)) {
                    region.join(place, other, width);
                }
            }
        }
    }

    private double width(int a, int b) {
        PointList points = region.points;
        return local.width(
                points.x(a), points.y(a), points.x(b), points.y(b), Math.min(region.room[a], region.room[b]));
    }

    /** Whether the step would pass through a third place, or so near it that an agent there could not be nudged aside. */
    private boolean isBlockedByAPlace(int a, int b, double width) {
        PointList points = region.points;
        double dx = points.x(b) - points.x(a);
        double dy = points.y(b) - points.y(a);
        for (int i = 0; i < near.size(); i++) {
            int third = near.get(i);
            double share = Planar.nearestShare(points.x(third) - points.x(a), points.y(third) - points.y(a), dx, dy);
            double x = points.x(a) + share * dx;
            double y = points.y(a) + share * dy;
            double apart = region.distance(third, x, y);
            double touch = width + region.room[third];
            if (third == b || share == 0 || share == 1 || apart >= touch) {
                continue;
            }
            boolean between =
                    Math.max(region.distance(a, third), region.distance(b, third)) < DETOUR * Planar.length(dx, dy);
            double towardX = (points.x(third) - x) / apart;
            double towardY = (points.y(third) - y) / apart;
            boolean blocks = between
                    || apart
                                    + local.freeRun(
                                            points.x(third),
                                            points.y(third),
                                            towardX,
                                            towardY,
                                            touch,
                                            region.room[third])
                                    + local.freeRun(x, y, -towardX, -towardY, touch, width)
                            < touch;
            // One on the far side of a wall is in nobody's way, and one too small for the stepper is no way round.
            if (blocks && Region.fits(width(a, third), width) && Region.fits(width(third, b), width)) {
                return true;
            }
        }
        return false;
    }

    void write(Encoder out) {
        region.write(out);
        out.writeDoubles(discs, discs.length);
        out.writeDouble(largest);
        out.writeDouble(smallest);
        out.writeInts(new int[] {capacity, variant, grown, joined}, 4);
    }

    void read(Decoder in) {
        region.read(in);
        discs = in.readDoubles();
        largest = in.readFinite();
        smallest = in.readFinite();
        in.readInt(4, 4);
        capacity = in.readInt(0, Region.MOST_PLACES);
        variant = in.readInt();
        grown = in.readInt(0, region.size());
        joined = in.readInt(0, region.size());
    }
}

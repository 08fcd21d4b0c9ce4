package dev.sidestep.path;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.world.Link;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.TerrainView;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answer to a query: a polyline whose legs, but for links, keep the agent's radius from all obstacles. Immutable. */
public final class Path {

    private static final int[] NO_FLOORS = {};

    private final Floors floors;
    private final int[] floorNumbers;
    private final PathStatus status;
    private final double[] points;
    private final @Nullable Link[] links;
    private final double length;
    private final double cost;
    private final List<Spot> raw;
    private final List<Spot> expanded;

    Path(Search search, boolean traced) {
        TerrainView terrain = search.roadmap().band().terrain();
        floors = terrain.floors();
        PointList path = floors.withSeams(search.path());
        floorNumbers = floors.isPlane()
                ? NO_FLOORS
                : IntStream.range(0, path.size()).map(path::floor).toArray();
        status = search.status();
        points = path.toArray();
        links = new Link[Math.max(0, path.size() - 1)];
        double sum = 0;
        for (int leg = 0; leg < links.length; leg++) {
            sum += path.legLength(leg);
            links[leg] = path.tag(leg) == PointList.NO_TAG ? null : terrain.link(path.tag(leg));
        }
        length = sum;
        cost = search.cost(path);
        raw = traced ? Floors.spotsOf(search.raw()) : List.of();
        expanded = traced ? positions(search.roadmap().graph(), search.expanded()) : List.of();
    }

    private static List<Spot> positions(Graph graph, IntList nodes) {
        return Arrays.stream(nodes.toArray())
                .mapToObj(node -> new Spot(graph.floor(node), graph.x(node), graph.y(node)))
                .collect(toList());
    }

    private static double[] flat(List<Spot> spots) {
        return spots.stream()
                .flatMapToDouble(spot -> DoubleStream.of(spot.x(), spot.y()))
                .toArray();
    }

    public PathStatus status() {
        return status;
    }

    /** The number of points: two or more, or none if an end is blocked. */
    public int size() {
        return points.length / 2;
    }

    public double x(int index) {
        return points[2 * Objects.checkIndex(index, size())];
    }

    public double y(int index) {
        return points[2 * Objects.checkIndex(index, size()) + 1];
    }

    /** The number of a point's floor. A path has a point just past each seam, so each leg that is walked lies on its first point's floor. */
    public int floor(int index) {
        return Objects.checkIndex(index, size()) < floorNumbers.length ? floorNumbers[index] : Floors.FIRST;
    }

    /** A point's height. */
    public double z(int index) {
        return floors.height(floor(index), x(index), y(index));
    }

    /** A copy of the points, as x0, y0, x1, y1 and so on. */
    public double[] points() {
        return points.clone();
    }

    /** The link that leads from point {@code leg} to the next, or null if that leg is walked. */
    public @Nullable Link link(int leg) {
        return links[leg];
    }

    /** The length of the polyline in x and y, links included. */
    public double length() {
        return length;
    }

    /** The length, weighted by the costs of areas and with each link at its own cost. */
    public double cost() {
        return cost;
    }

    /** A copy of the points before smoothing; empty unless the query was traced. */
    public double[] rawPoints() {
        return flat(raw);
    }

    /** A copy of the positions of the nodes that the search expanded; empty unless the query was traced. */
    public double[] expandedPoints() {
        return flat(expanded);
    }

    /** As {@link #rawPoints}, with floors. */
    public List<Spot> rawSpots() {
        return raw;
    }

    /** As {@link #expandedPoints}, with floors. */
    public List<Spot> expandedSpots() {
        return expanded;
    }
}

package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A world's floors, and how they join. All lie in one x and y, so a place is a floor and a point, and all that floors add to
 * geometry is {@link #trace}: on which floor a straight line ends. Immutable, and its queries make no garbage.
 */
public final class Floors {
    public static final int FIRST = 0;
    public static final int NONE = -1;

    /** A move is taken not to cross any of the last so many seams again, which ends its turns round a corner. */
    private static final int REMEMBERED = 3;

    private static final int SEAM_BITS = Long.SIZE / REMEMBERED;
    private static final long SEAM_MASK = (1L << SEAM_BITS) - 1;

    /** How many floors may lie between two that have a corner in common. */
    private static final int WIDEST_FAN = 8;

    private final FloorPlan plan;
    private final Bounds bounds;
    private final List<FloorSpec> specs;
    private final Ground[] grounds;
    private final Seams[] seams;

    /** By floor, how many seams those before it have; and at the end, how many there are. */
    private final int[] seamsBefore;

    private final List<Edge> allEdges;
    private final List<Edge> walls;

    /** For each floor, its walls alone. */
    private final CapsuleIndex[] ownWalls;

    private final FloorReach reach;
    private final double hair;

    /** Far more than a hair, and far less than any agent. */
    final double margin;

    public Floors(FloorPlan plan, Bounds bounds) {
        this.plan = plan;
        this.bounds = bounds;
        boolean isPlane = plan.floors().isEmpty();
        specs = isPlane ? List.of() : plan.floors();
        Stitching stitching = isPlane ? null : new Stitching(plan);
        List<List<Edge>> edges = stitching == null ? List.of() : stitching.edges();
        hair = 256 * Math.ulp(Math.max(-bounds.minX(), bounds.maxX()) + Math.max(-bounds.minY(), bounds.maxY()));
        margin = stitching == null ? 0 : 4 * stitching.tolerance + 16 * hair;
        grounds = new Ground[specs.size()];
        seams = new Seams[specs.size()];
        seamsBefore = new int[specs.size() + 1];
        for (int floor = 0; floor < specs.size(); floor++) {
            grounds[floor] = new Ground(
                    edges.get(floor), FloorPlan.boundsOf(specs.get(floor).ground()));
            seams[floor] = new Seams(
                    edges.get(floor).stream()
                            .filter(edge -> edge.beyond() != Edge.WALL)
                            .collect(toList()),
                    hair);
            seamsBefore[floor + 1] = seamsBefore[floor] + seams[floor].count();
        }
        reach = new FloorReach(edges);
        ownWalls = edges.stream().map(Floors::indexWalls).toArray(CapsuleIndex[]::new);
        allEdges = edges.stream().flatMap(List::stream).collect(toList());
        walls = allEdges.stream().filter(edge -> edge.beyond() == Edge.WALL).collect(toList());
    }

    private static CapsuleIndex indexWalls(List<Edge> outline) {
        CapsuleIndex index = new CapsuleIndex();
        outline.stream()
                .filter(edge -> edge.beyond() == Edge.WALL)
                .forEach(wall -> index.add(wall.ax(), wall.ay(), wall.bx(), wall.by(), 0, Terrain.EVERYONE));
        index.commit();
        return index;
    }

    /** Whether the host has given no floors, so that the bounds are the only one. */
    public boolean isPlane() {
        return grounds.length == 0;
    }

    /** Whether a seam of the floor comes within reach of a triangle, which may be flat. */
    boolean hasSeamIn(int floor, double x, double y, double ax, double ay, double bx, double by, double reach) {
        Seams own = seams[floor];
        double minX = Planar.least(x, Planar.least(ax, bx)) - reach;
        double minY = Planar.least(y, Planar.least(ay, by)) - reach;
        double maxX = Planar.greatest(x, Planar.greatest(ax, bx)) + reach;
        double maxY = Planar.greatest(y, Planar.greatest(ay, by)) + reach;
        for (int seam = own.next(0, minX, minY, maxX, maxY);
                seam != Seams.NONE;
                seam = own.next(seam + 1, minX, minY, maxX, maxY)) {
            if (own.comesNear(seam, x, y, ax, ay, bx, by, reach + hair)) {
                return true;
            }
        }
        return false;
    }

    /** Whether any line can leave the floor. */
    public boolean hasSeams(int floor) {
        return !isPlane() && seams[floor].count() > 0;
    }

    public int count() {
        return Math.max(1, grounds.length);
    }

    public FloorPlan plan() {
        return plan;
    }

    public Bounds bounds() {
        return bounds;
    }

    public Bounds bounds(int floor) {
        return isPlane() ? bounds : grounds[floor].box;
    }

    public FloorSpec spec(int floor) {
        return isPlane() ? FloorSpec.of(Boxes.polygon(bounds)) : specs.get(floor);
    }

    public String describe(int floor) {
        return plan.describe(floor);
    }

    /** The host's number for a floor, once it is known that there is one. */
    public int checked(int floor) {
        return Checks.between("the floor", floor, 0, count() - 1);
    }

    Capsules wallsOf(int floor) {
        return ownWalls[floor];
    }

    List<Edge> edges() {
        return allEdges;
    }

    List<Edge> walls() {
        return walls;
    }

    public double height(int floor, double x, double y) {
        return isPlane() ? 0 : specs.get(floor).relief().at(x, y);
    }

    public double speedFactor(int floor) {
        return isPlane() ? 1 : specs.get(floor).speedFactor();
    }

    /** Whether the point is on the floor's ground. One on a seam is on both sides'. */
    public boolean holds(int floor, double x, double y) {
        if (isPlane()) {
            return bounds.contains(x, y);
        }
        return grounds[floor].box.distance(x, y) <= margin
                && (grounds[floor].contains(x, y) || nextSeamAt(floor, 0, x, y) != Seams.NONE);
    }

    /** One of the floors that hold a point, chosen by a share from 0 up to 1; or {@link #NONE}. */
    public int pick(double x, double y, double share) {
        int holders = 0;
        for (int floor = 0; floor < count(); floor++) {
            holders += holds(floor, x, y) ? 1 : 0;
        }
        for (int floor = 0, skipped = (int) (share * holders); floor < count(); floor++) {
            if (holds(floor, x, y) && skipped-- == 0) {
                return floor;
            }
        }
        return NONE;
    }

    private int nextSeamAt(int floor, int from, double x, double y) {
        Seams own = seams[floor];
        int seam = own.next(from, x, y, x, y);
        while (seam != Seams.NONE && own.distance(seam, x, y) > hair) {
            seam = own.next(seam + 1, x, y, x, y);
        }
        return seam;
    }

    /** The floor on which the straight line from a, on a given floor, to b ends. It crosses seams, and takes no heed of walls. */
    public int trace(int floor, double ax, double ay, double bx, double by) {
        return isPlane() ? FIRST : traceSeams(floor, ax, ay, bx, by);
    }

    private int traceSeams(int floor, double x, double y, double bx, double by) {
        long crossed = 0;
        for (int hops = 0; hops <= seamsBefore[grounds.length]; hops++) {
            int seam = firstExit(floor, x, y, bx, by, crossed);
            if (seam == Seams.NONE) {
                break;
            }
            double share = seams[floor].exitShare(seam, x, y, bx, by);
            x += share * (bx - x);
            y += share * (by - y);
            crossed = crossed << SEAM_BITS | (seamsBefore[floor] + seam + 1);
            floor = seams[floor].beyond(seam);
        }
        return floor;
    }

    private int firstExit(int floor, double ax, double ay, double bx, double by, long crossed) {
        Seams own = seams[floor];
        double minX = Planar.least(ax, bx);
        double minY = Planar.least(ay, by);
        double maxX = Planar.greatest(ax, bx);
        double maxY = Planar.greatest(ay, by);
        int first = Seams.NONE;
        double soonest = Double.POSITIVE_INFINITY;
        for (int seam = own.next(0, minX, minY, maxX, maxY);
                seam != Seams.NONE;
                seam = own.next(seam + 1, minX, minY, maxX, maxY)) {
            double share = own.exitShare(seam, ax, ay, bx, by);
            if (share < soonest
                    && !isAmong(seamsBefore[floor] + seam + 1, crossed)
                    && !onlyTouches(floor, seam, ax + share * (bx - ax), ay + share * (by - ay), bx, by)) {
                soonest = share;
                first = seam;
            }
        }
        return first;
    }

    /** Whether a line that meets a seam at a point, on its way to b, meets only its end, and goes on over the same floor. */
    private boolean onlyTouches(int floor, int seam, double x, double y, double bx, double by) {
        if (!seams[floor].endsNear(seam, x, y, margin / 4)) {
            return false;
        }
        double share = Math.min(1, margin / Planar.length(bx - x, by - y));
        return grounds[floor].contains(x + share * (bx - x), y + share * (by - y));
    }

    private static boolean isAmong(int number, long crossed) {
        for (int i = 0; i < REMEMBERED; i++) {
            if ((crossed >>> i * SEAM_BITS & SEAM_MASK) == number) {
                return true;
            }
        }
        return false;
    }

    /** The share of the line from a to b at which it has just left the floor over a seam; 1 or more if it stays. */
    public double exitShare(int floor, double ax, double ay, double bx, double by) {
        int seam = isPlane() ? Seams.NONE : firstExit(floor, ax, ay, bx, by, 0);
        return seam == Seams.NONE
                ? 1
                : seams[floor].exitShare(seam, ax, ay, bx, by) + margin / Planar.length(bx - ax, by - ay);
    }

    public static List<Spot> spotsOf(PointList points) {
        return IntStream.range(0, points.size())
                .mapToObj(i -> new Spot(points.floor(i), points.x(i), points.y(i)))
                .collect(toList());
    }

    /** A path with a further point just past each seam that it crosses; in a plane, the same one. */
    public PointList withSeams(PointList path) {
        if (isPlane()) {
            return path;
        }
        PointList out = new PointList();
        for (int i = 0; i < path.size(); i++) {
            while (i > 0 && out.tag(out.size() - 1) == PointList.NO_TAG) {
                double share = exitShare(out.lastFloor(), out.lastX(), out.lastY(), path.x(i), path.y(i));
                if (share >= 1) {
                    break;
                }
                out.add(
                        out.lastX() + share * (path.x(i) - out.lastX()),
                        out.lastY() + share * (path.y(i) - out.lastY()));
                retrace(out, out.size() - 1);
            }
            out.add(path, i);
        }
        return out;
    }

    /** Gives the points of a list, from an index on, the floors that walking there from the one before leads to. */
    public void retrace(PointList points, int from) {
        for (int i = from; !isPlane() && i < points.size(); i++) {
            points.setFloor(i, trace(points.floor(i - 1), points.x(i - 1), points.y(i - 1), points.x(i), points.y(i)));
        }
    }

    /** Whether the straight line from a, on one floor, ends at b on another. */
    public boolean leadsTo(int floor, double ax, double ay, int other, double bx, double by) {
        return isPlane()
                || (mayWalk(floor, other, Math.abs(bx - ax) + Math.abs(by - ay))
                        && join(traceSeams(floor, ax, ay, bx, by), other, bx, by));
    }

    /** False only if no walk of this length leads from one floor to the other. */
    public boolean mayWalk(int floor, int other, double length) {
        return floor == other || reach.allows(floor, other, length);
    }

    /**
     * Whether two places are side by side, and not one above the other: each is in line with the other. One floor is no proof, since
     * the top of a ramp may be next to the ground under it.
     */
    public boolean areLevel(int floor, double ax, double ay, int other, double bx, double by) {
        return leadsTo(floor, ax, ay, other, bx, by) && leadsTo(other, bx, by, floor, ax, ay);
    }

    /** Whether the line from a to b is level with a place where it passes that nearest. */
    public boolean passes(int floor, double ax, double ay, double bx, double by, int other, double x, double y) {
        if (isPlane()) {
            return true;
        }
        if (!mayWalk(floor, other, 2 * Planar.length(x - ax, y - ay))) {
            return false;
        }
        double share = Planar.nearestShare(x - ax, y - ay, bx - ax, by - ay);
        double nearX = ax + share * (bx - ax);
        double nearY = ay + share * (by - ay);
        return areLevel(traceSeams(floor, ax, ay, nearX, nearY), nearX, nearY, other, x, y);
    }

    /** Whether a point of one floor is the same place as that point of another. */
    public boolean join(int floor, int other, double x, double y) {
        return floor == other || join(floor, NONE, other, x, y, WIDEST_FAN);
    }

    /** The least number of the floors of which a point is the same place. */
    public int leastAt(int floor, double x, double y) {
        int least = FIRST;
        while (!mayWalk(floor, least, margin) || !join(floor, least, x, y)) {
            least++;
        }
        return least;
    }

    private boolean join(int floor, int cameFrom, int other, double x, double y, int hops) {
        for (int seam = nextSeamAt(floor, 0, x, y); seam != Seams.NONE; seam = nextSeamAt(floor, seam + 1, x, y)) {
            int next = seams[floor].beyond(seam);
            if (next == other || (next != cameFrom && hops > 0 && join(next, floor, other, x, y, hops - 1))) {
                return true;
            }
        }
        return false;
    }

    /**
     * The distance between two places that are level. For others it is more, and no more than any walk between them, which
     * must leave the first one's floor by a seam.
     */
    public double apart(int floor, double ax, double ay, int other, double bx, double by) {
        double straight = Planar.length(bx - ax, by - ay);
        if (Double.isNaN(straight) || areLevel(floor, ax, ay, other, bx, by)) {
            return straight;
        }
        double least = straight + bounds.width() + bounds.height();
        for (int seam = 0; seam < seams[floor].count(); seam++) {
            least = Planar.least(least, seams[floor].distance(seam, ax, ay) + seams[floor].distance(seam, bx, by));
        }
        return Planar.greatest(straight, least);
    }

    /** Tells whether the test holds for the end of some seam within reach of a point. */
    public boolean anySeamEnd(int floor, double x, double y, double reach, SeamEndTest test) {
        Seams own = seams[floor];
        for (int seam = own.next(0, x - reach, y - reach, x + reach, y + reach);
                seam != Seams.NONE;
                seam = own.next(seam + 1, x - reach, y - reach, x + reach, y + reach)) {
            for (int end = 0; end < 2; end++) {
                if (Planar.length(own.x(seam, end) - x, own.y(seam, end) - y) <= reach
                        && test.holds(own.x(seam, end), own.y(seam, end))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** See {@link #anySeamEnd}. */
    public interface SeamEndTest {
        boolean holds(double x, double y);
    }

    /** The floor that a shape is put on, and then those that it reaches over seams. */
    int[] under(Shape shape, int home) {
        IntList found = new IntList();
        found.add(home);
        Bounds box = shape.bounds();
        for (int i = 0; i < found.size() && !isPlane(); i++) {
            Seams own = seams[found.get(i)];
            for (int seam = own.next(0, box.minX(), box.minY(), box.maxX(), box.maxY());
                    seam != Seams.NONE;
                    seam = own.next(seam + 1, box.minX(), box.minY(), box.maxX(), box.maxY())) {
                // Any cell of a grid may come to be filled.
                if (!found.contains(own.beyond(seam))
                        && own.isOverlapped(seam, shape instanceof Grid ? Boxes.polygon(box) : shape, margin)) {
                    found.add(own.beyond(seam));
                }
            }
        }
        return found.toArray();
    }

    /** The floor of a shape that has been moved: its old one while that holds its middle, and else wherever the move led. */
    public int afterMove(int floor, Shape from, Shape to) {
        if (isPlane()) {
            return FIRST;
        }
        double[] old = Outliner.pointOf(from);
        double[] now = Outliner.pointOf(to);
        return holds(floor, now[0], now[1]) ? floor : trace(floor, old[0], old[1], now[0], now[1]);
    }
}

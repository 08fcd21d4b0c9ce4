package dev.sidestep.path.internal;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Link;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.TerrainView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One query after another, from the checks on its ends to the smoothed path, in reused buffers.
 * Work is counted in units of about one expanded node. The world must not change during a query.
 */
public final class Search {
    private static final int ATTACH_WORK = 16;
    private static final int BEND_WORK = 3;

    private final Anchor from = new Anchor();
    private final Anchor to = new Anchor();
    private final Reach reach = new Reach();
    private final Enclosure enclosure = new Enclosure();
    private final AStar aStar;
    private final Smoother smoother = new Smoother();
    private final NearestPoint nearest = new NearestPoint();
    private final NearestPoint.Test reachable = this::isReachable;
    private final PointList raw = new PointList();
    private final PointList path = new PointList();
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final IntList buffer = new IntList();
    private @Nullable Roadmap roadmap;
    private PathStatus status = PathStatus.FOUND;
    private double radius;
    private float width;
    private boolean done = true;
    private long work;
    private long startedAt;
    private double goalX;
    private double goalY;
    private boolean approaches;
    private int steps;

    public Search() {
        this(Tolls.NONE);
    }

    public Search(Tolls tolls) {
        aStar = new AStar(tolls);
    }

    public boolean isDone() {
        return done;
    }

    /** All the work that it has ever done. */
    public long work() {
        return work;
    }

    public PathStatus status() {
        return status;
    }

    /** The smoothed path. A point that is left by a link has the link's number as its tag. */
    public PointList path() {
        return path;
    }

    public PointList raw() {
        return raw;
    }

    public IntList expanded() {
        return aStar.expanded;
    }

    public Roadmap roadmap() {
        return Objects.requireNonNull(roadmap);
    }

    /**
     * Starts a query. With {@code approach}, a blocked goal is treated as an unreachable one, and
     * gets a path to the nearest reachable point.
     */
    public void start(
            Roadmap on, double agentRadius, double fromX, double fromY, double toX, double toY, boolean approach) {
        roadmap = on;
        startedAt = on.changesSeen();
        goalX = toX;
        goalY = toY;
        approaches = approach;
        steps = 0;
        radius = agentRadius;
        width = (float) (radius / on.band().radius());
        width = width * on.band().radius() < radius ? Math.nextUp(width) : width;
        raw.clear();
        path.clear();
        aStar.expanded.clear();
        from.place(fromX, fromY);
        to.place(toX, toY);
        done = true;
        work++;
        TerrainView terrain = on.band().terrain();
        if (!terrain.isFree(fromX, fromY, radius, on.band().team())) {
            status = PathStatus.START_BLOCKED;
            return;
        }
        status = PathStatus.FOUND;
        boolean straightIsBest = isStraightBest();
        if (straightIsBest && from.sees(to, on, radius)) {
            finish(false);
            return;
        }
        boolean goalFree = terrain.isFree(toX, toY, radius, on.band().team());
        if (!goalFree && !approach) {
            status = PathStatus.GOAL_BLOCKED;
            return;
        }
        attach(from);
        reach.start(on, from, width);
        if (!goalFree || !connect()) {
            status = PathStatus.UNREACHABLE;
            aimAtNearest();
        }
        boolean knownBlocked = straightIsBest && status == PathStatus.FOUND && from.lead.size() + to.lead.size() == 2;
        double bound = !knownBlocked && from.sees(to, on, radius) ? straightCost() : Double.POSITIVE_INFINITY;
        aStar.start(on, from, to, width, bound);
        done = false;
    }

    /** Goes on for about {@code budget} units of work, or to the end. */
    public void advance(int budget) {
        if (!done) {
            int taken = aStar.advance(roadmap(), budget);
            steps += taken;
            work += taken;
            if (aStar.isDone()) {
                finish(aStar.hasWay());
            }
        }
    }

    /** Writes the query and how far it has got. One that an edit has overtaken comes back done, with no path. */
    public void write(Encoder out) {

        boolean stands =
                roadmap != null && startedAt == roadmap.band().terrain().changes();
        out.writeBoolean(stands);
        if (stands) {
            out.writeLong(roadmap().band().team());
            out.writeInt(roadmap().band().terrain().layers());
            out.writeDouble(radius);
            out.writeDouble(from.lead.x(0));
            out.writeDouble(from.lead.y(0));
            out.writeDouble(goalX);
            out.writeDouble(goalY);
            out.writeBoolean(approaches);
            out.writeInt(steps);
            out.writeBoolean(done);
        }
        out.writeLong(work);
    }

    /** Puts a new search in the saved one's state, by doing its work again on the restored roadmaps and tolls. */
    public void read(Decoder in, Roadmaps roadmaps) {

        if (in.readBoolean()) {
            long team = in.readLong();
            int layers = in.readInt();
            double agentRadius = Checks.positive("radius", in.readDouble());
            Roadmap on = roadmaps.existing(Band.radiusFor(agentRadius), team, layers);
            start(
                    on,
                    agentRadius,
                    in.readFinite(),
                    in.readFinite(),
                    in.readFinite(),
                    in.readFinite(),
                    in.readBoolean());
            int taken = in.readInt(0, Integer.MAX_VALUE);
            if (in.readBoolean()) {
                advance(Integer.MAX_VALUE);
            } else if (taken > 0) {
                advance(taken);
            }
        }
        work = in.readLong();
    }

    /** What a path costs, tolls aside. */
    public double cost(PointList points) {
        TerrainView terrain = roadmap().band().terrain();
        double sum = 0;
        for (int i = 0; i < points.size() - 1; i++) {
            Link link = points.tag(i) == PointList.NO_TAG ? null : terrain.link(points.tag(i));
            sum += link != null
                    ? link.spec().costOr(points.legLength(i))
                    : terrain.costs().along(points.x(i), points.y(i), points.x(i + 1), points.y(i + 1), scratch);
        }
        return sum;
    }

    /** Whether nothing could beat the straight way, were it clear. */
    private boolean isStraightBest() {
        Roadmap on = roadmap();
        double rate = Math.min(on.band().terrain().costs().least(), on.jumps().leastRate());
        double distance = Planar.length(to.lead.x(0) - from.lead.x(0), to.lead.y(0) - from.lead.y(0));
        return straightCost() <= rate * distance * (1 + 1e-6);
    }

    private double straightCost() {
        return aStar.walk(
                roadmap().band().terrain(), from.lead.lastX(), from.lead.lastY(), to.lead.lastX(), to.lead.lastY());
    }

    private void attach(Anchor anchor) {
        anchor.attach(roadmap(), radius, Integer.MAX_VALUE);
        work += ATTACH_WORK;
    }

    /** Attaches the goal, and tells whether there is a way to it. Near nodes may mislead; summits cannot. */
    private boolean connect() {
        attach(to);
        if (isConnected()) {
            return true;
        }
        if (!roadmap().isComplete()) {
            return false;
        }
        to.climb(roadmap());
        attach(to);
        if (isConnected()) {
            return true;
        }
        climbFromStart();
        return isConnected();
    }

    private void climbFromStart() {
        if (roadmap().isComplete()) {
            from.climb(roadmap());
            attach(from);
            reach.start(roadmap(), from, width);
        }
    }

    private boolean isConnected() {
        return reach.includes(roadmap(), to, width) || from.sees(to, roadmap(), radius);
    }

    private void aimAtNearest() {
        Band band = roadmap().band();
        if (from.nodes.isEmpty()) {
            climbFromStart();
        }
        double fromX = from.lead.x(0);
        double fromY = from.lead.y(0);
        enclosure.start(fromX, fromY);
        reach.includeExits(roadmap(), width, enclosure);
        enclosure.grow(band, radius, goalX, goalY, reachable);
        if (!nearest.find(band.terrain(), goalX, goalY, radius, band.team(), enclosure.box, reachable)) {
            from.place(fromX, fromY);
            to.place(fromX, fromY);
            return;
        }
        // A climb that turns out not to be needed could lead round the wrong side of an obstacle.
        from.place(fromX, fromY);
        attach(from);
        reach.start(roadmap(), from, width);
        if (!isConnected()) {
            climbFromStart();
        }
    }

    private boolean isReachable(double x, double y) {
        to.place(x, y);
        to.attach(roadmap(), radius, 2);
        work += ATTACH_WORK / 2;
        if (to.nodes.isEmpty() && roadmap().isComplete()) {
            to.climb(roadmap());
            attach(to);
        }
        return isConnected();
    }

    private void finish(boolean byRoadmap) {
        raw.copyFrom(from.lead);
        if (byRoadmap) {
            aStar.appendWay(roadmap(), raw, buffer);
        }
        for (int i = to.lead.size() - 1; i >= 0; i--) {
            raw.add(to.lead, i);
        }
        if (raw.size() == 2 && roadmap().band().terrain().costs().isFlat()) {
            path.copyFrom(raw);
        } else {
            work += (long) BEND_WORK * smoother.smooth(roadmap().band(), radius, raw, path);
        }
        done = true;
    }
}

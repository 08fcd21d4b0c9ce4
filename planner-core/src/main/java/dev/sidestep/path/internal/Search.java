package dev.sidestep.path.internal;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Lookup;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.TerrainView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One query after another, from the checks on its ends to the smoothed path, in reused buffers.
 * Work is counted in units of about one expanded node. The roadmap must not change during a query. If the
 * world does, or is ahead of the roadmap, the path may not be clear.
 */
public final class Search {
    static final int ATTACH_WORK = 16;
    private static final int BEND_WORK = 3;
    /** In radii. From further off, going by the border's nodes costs next to nothing more. */
    private static final double FARTHEST_DOORSTEP = 400;

    /** What it is doing. The first three are for a goal that cannot be reached. */
    private enum Stage {
        ENCLOSING,
        APPROACHING,

        /** Nothing that is level with the goal can be reached, so any floor will do. */
        STRAYING,
        SEARCHING,
        DONE
    }

    /** What a query's two ends show, before any search. */
    private enum Finding {
        BLOCKED_END,
        STRAIGHT_WAY,
        /** There is a way, and it is not the straight one. */
        WAY_ROUND,
        SOME_WAY,
        NO_WAY
    }

    private final Anchor from = new Anchor();
    private final Anchor to = new Anchor();
    private final Reach reach = new Reach();
    private final Enclosure enclosure = new Enclosure();
    private final AStar aStar;
    private final Smoother smoother;
    private final NearestPoint nearest = new NearestPoint();
    private final Enclosure.Reachable reachable = (x, y) -> isReachable(Floors.FIRST, x, y);
    private final PointList raw = new PointList();
    private final PointList path = new PointList();
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final IntList buffer = new IntList();
    private final Lookup lookup = new Lookup();
    private final PointList lookedUp = new PointList();
    private @Nullable Roadmap roadmap;
    private PathStatus status = PathStatus.FOUND;
    private double radius;
    private float width;
    private Stage stage = Stage.DONE;
    private long work;
    private int goalFloor;
    private double goalX;
    private double goalY;
    private @Nullable Approaches approaches;
    /** The doorsteps of the cheapest way that uses no node. */
    private int fromWay;

    private int toWay;

    public Search() {
        this(Tolls.NONE);
    }

    public Search(Tolls tolls) {
        aStar = new AStar(tolls, from, to, scratch);
        smoother = new Smoother(scratch);
    }

    public boolean isDone() {
        return stage == Stage.DONE;
    }

    /** All the work that it has ever done. */
    public long work() {
        work += scratch.takeWork();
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
     * Sets how the next queries are done, or the one that is about to be {@linkplain #read read}.
     *
     * @param guide a tree whose goal is at or near theirs
     * @param hasty for a path that will do until a better is sought: it pays no tolls, may be longer, and is not smoothed
     */
    public void configure(@Nullable GoalTree guide, boolean hasty) {
        aStar.guide = guide;
        aStar.isHasty = hasty;
    }

    /**
     * Starts a query. With {@code known}, a blocked goal is treated as an unreachable one, and gets a path to the nearest
     * reachable point.
     */
    public void start(
            Roadmap on,
            double agentRadius,
            int fromFloor,
            double fromX,
            double fromY,
            int toFloor,
            double toX,
            double toY,
            @Nullable Approaches known) {
        approaches = known;
        switch (examine(on, agentRadius, fromFloor, fromX, fromY, toFloor, toX, toY)) {
            case BLOCKED_END -> {}
            case STRAIGHT_WAY -> finish(false);
            case WAY_ROUND -> startSearching(true);
            case SOME_WAY -> startSearching(false);
            case NO_WAY -> startEnclosing();
        }
    }

    /** Answers a query at once from the roadmap's atlas, if there is one that can. */
    public boolean lookUp(
            Roadmap on,
            double agentRadius,
            int fromFloor,
            double fromX,
            double fromY,
            int toFloor,
            double toX,
            double toY) {
        if (!lookup.find(on, agentRadius, fromFloor, fromX, fromY, toFloor, toX, toY, lookedUp)) {
            return false;
        }
        if (lookup.isTaut()) {
            path.copyFrom(lookedUp);
        } else {
            smoother.smooth(on.band(), agentRadius, lookedUp, path);
        }
        roadmap = on;
        status = PathStatus.FOUND;
        return true;
    }

    /** Whether a query would find a path, which is known before it searches. It leaves no path. */
    public boolean hasWay(
            Roadmap on,
            double agentRadius,
            int fromFloor,
            double fromX,
            double fromY,
            int toFloor,
            double toX,
            double toY) {
        approaches = null;
        examine(on, agentRadius, fromFloor, fromX, fromY, toFloor, toX, toY);
        return status == PathStatus.FOUND;
    }

    /** Sets the status. */
    private Finding examine(
            Roadmap on,
            double agentRadius,
            int fromFloor,
            double fromX,
            double fromY,
            int toFloor,
            double toX,
            double toY) {
        roadmap = on;
        goalFloor = toFloor;
        goalX = toX;
        goalY = toY;
        fromWay = Anchor.DIRECT;
        toWay = Anchor.DIRECT;
        radius = agentRadius;
        width = widthOf(on, radius);
        raw.clear();
        path.clear();
        aStar.expanded.clear();
        from.place(fromFloor, fromX, fromY);
        to.place(toFloor, toX, toY);
        stage = Stage.DONE;
        work += 2;
        TerrainView terrain = on.band().terrain();
        if (!terrain.on(fromFloor).isFree(fromX, fromY, radius, on.band().team())) {
            status = PathStatus.START_BLOCKED;
            return Finding.BLOCKED_END;
        }
        status = PathStatus.FOUND;
        boolean straightIsBest = isStraightBest();
        if (straightIsBest && from.sees(to, on, radius)) {
            return Finding.STRAIGHT_WAY;
        }
        boolean goalFree =
                terrain.on(toFloor).isFree(toX, toY, radius, on.band().team());
        if (!goalFree && approaches == null) {
            status = PathStatus.GOAL_BLOCKED;
            return Finding.BLOCKED_END;
        }
        if (aStar.isHasty && goalFree && connectHastily()) {
            return straightIsBest ? Finding.WAY_ROUND : Finding.SOME_WAY;
        }
        attach(from);
        reach.start(on, from, width);
        if (goalFree && connect()) {
            return straightIsBest && from.lead.size() + to.lead.size() == 2 ? Finding.WAY_ROUND : Finding.SOME_WAY;
        }
        status = PathStatus.UNREACHABLE;
        return Finding.NO_WAY;
    }

    /** A radius as a share of the band's, rounded up. */
    static float widthOf(Roadmap roadmap, double radius) {
        float share = (float) (radius / roadmap.band().radius());
        return share * roadmap.band().radius() < radius ? Math.nextUp(share) : share;
    }

    private void startSearching(boolean knownBlocked) {
        Roadmap on = roadmap();
        TerrainView terrain = on.band().terrain();
        double bound = !knownBlocked && from.sees(to, on, radius) ? straightCost() : Double.POSITIVE_INFINITY;
        if (!terrain.costs().isFlat() && !aStar.isHasty) {
            double apart = Planar.length(to.lead.lastX() - from.lead.lastX(), to.lead.lastY() - from.lead.lastY());
            from.addDoorsteps(on, radius, Math.min(apart / 2, FARTHEST_DOORSTEP * radius));
            to.addDoorsteps(on, radius, Math.min(apart / 2, FARTHEST_DOORSTEP * radius));
            work += 2L * ATTACH_WORK * (from.doorsteps.size() + to.doorsteps.size());
            bound = tryDoorsteps(terrain, bound);
        }
        aStar.start(on, width, bound);
        stage = Stage.SEARCHING;
    }

    /** Returns the cost of the cheapest way by doorsteps alone, or the bound if that is less. */
    private double tryDoorsteps(TerrainView terrain, double bound) {
        for (int out = Anchor.DIRECT; out < from.doorsteps.size(); out++) {
            for (int in = Anchor.DIRECT; in < to.doorsteps.size(); in++) {
                double cost = aStar.doorstepCost(terrain, from, out)
                        + aStar.walk(terrain.on(from.floor(out)), from.x(out), from.y(out), to.x(in), to.y(in))
                        + aStar.doorstepCost(terrain, to, in);
                if (cost < bound
                        && roadmap()
                                .band()
                                .joins(
                                        from.floor(out),
                                        from.x(out),
                                        from.y(out),
                                        to.floor(in),
                                        to.x(in),
                                        to.y(in),
                                        radius)) {
                    bound = cost;
                    fromWay = out;
                    toWay = in;
                }
            }
        }
        return bound;
    }

    /** Goes on for about {@code budget} units of work, or to the end. */
    public void advance(int budget) {
        for (long limit = work + budget; work < limit && !isDone(); ) {
            switch (stage) {
                case ENCLOSING -> enclose();
                case APPROACHING, STRAYING -> approach();
                default -> {
                    work += aStar.advance(roadmap(), (int) (limit - work));
                    if (aStar.isDone()) {
                        finish(aStar.hasWay());
                    }
                }
            }
        }
    }

    /** Writes a query that is under way. */
    public void write(Encoder out) {
        out.writeEnum(stage);
        out.writeEnum(status);
        out.writeDouble(radius);
        out.writeFloat(width);
        out.writeInt(goalFloor);
        out.writeDouble(goalX);
        out.writeDouble(goalY);
        from.write(out);
        to.write(out);
        out.writeInt(fromWay);
        out.writeInt(toWay);
        switch (stage) {
            case ENCLOSING -> enclosure.write(out);
            case APPROACHING, STRAYING -> nearest.write(out);
            case SEARCHING -> aStar.write(out);
            default -> {
                raw.write(out);
                path.write(out);
            }
        }
    }

    /** Puts a new search in the saved one's state. */
    public void read(Decoder in, Roadmap on, @Nullable Approaches known) {
        in.require(on.isWhole(), "a search is on a roadmap that is being repaired");
        roadmap = on;
        approaches = known;
        stage = in.readEnum(Stage.values());
        status = in.readEnum(PathStatus.values());
        radius = Checks.positive("radius", in.readDouble());
        width = in.readFloat();
        goalFloor = in.readInt(0, on.band().floors().count() - 1);
        goalX = in.readFinite();
        goalY = in.readFinite();
        from.read(in, on.graph());
        to.read(in, on.graph());
        fromWay = in.readInt(Anchor.DIRECT, from.doorsteps.size() - 1);
        toWay = in.readInt(Anchor.DIRECT, to.doorsteps.size() - 1);
        reach.start(on, from, width);
        switch (stage) {
            case ENCLOSING -> enclosure.read(in);
            case APPROACHING, STRAYING -> nearest.read(in);
            case SEARCHING -> aStar.read(in, on);
            default -> {
                raw.read(in);
                path.read(in);
            }
        }
    }

    /** What a path costs, tolls aside. */
    public double cost(PointList points) {
        TerrainView terrain = roadmap().band().terrain();
        double sum = 0;
        for (int i = 0; i < points.size() - 1; i++) {
            Link link = points.tag(i) == PointList.NO_TAG ? null : terrain.link(points.tag(i));
            sum += link != null
                    ? link.spec().costOr(points.legLength(i))
                    : terrain.on(points.floor(i))
                            .costs()
                            .along(points.x(i), points.y(i), points.x(i + 1), points.y(i + 1), scratch);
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
                roadmap().band().terrain().on(from.lead.lastFloor()),
                from.lead.lastX(),
                from.lead.lastY(),
                to.lead.lastX(),
                to.lead.lastY());
    }

    private void attach(Anchor anchor) {
        anchor.attach(roadmap(), radius, Integer.MAX_VALUE);
        work += ATTACH_WORK;
    }

    /** Tells whether there is a way by the first nodes in sight of the two ends. There may be one if not. */
    private boolean connectHastily() {
        from.attachHastily(roadmap(), radius);
        to.attachHastily(roadmap(), radius);
        work += ATTACH_WORK;
        reach.start(roadmap(), from, width);
        return reach.includes(roadmap(), to, width);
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

    private void startEnclosing() {
        if (from.nodes.isEmpty()) {
            climbFromStart();
        }
        int known = approaches == null || from.nodes.isEmpty()
                ? -1
                : approaches.find(roadmap().components(), from.nodes.get(0), width, goalFloor, goalX, goalY, radius);
        if (approaches != null
                && known >= 0
                && isFreeAndReachable(approaches.floor(known), approaches.x(known), approaches.y(known))) {
            setOutForNearest();
            return;
        }
        enclosure.start(from.lead.x(0), from.lead.y(0), radius);
        reach.includeExits(roadmap(), width, enclosure);
        stage = Stage.ENCLOSING;
    }

    private void enclose() {
        work += 4 * ATTACH_WORK;
        if (enclosure.grow(roadmap().band(), radius, goalX, goalY, reachable)) {
            nearest.start(goalX, goalY, radius, enclosure.box[0], enclosure.box[1], enclosure.box[2], enclosure.box[3]);
            stage = Stage.APPROACHING;
        }
    }

    private void approach() {
        Band band = roadmap().band();
        if (nearest.isExhausted()
                && stage == Stage.APPROACHING
                && !band.floors().isPlane()) {
            Bounds all = band.terrain().bounds();
            nearest.start(goalX, goalY, radius, all.minX(), all.minY(), all.maxX(), all.maxY());
            stage = Stage.STRAYING;
            return;
        } else if (nearest.isExhausted()) {
            from.restart();
            to.place(from.lead.floor(0), from.lead.x(0), from.lead.y(0));
            finish(false);
            return;
        }
        long before = nearest.work();
        boolean isPoint = nearest.nextCandidate(band.terrain(), band.team());
        work += nearest.work() - before;
        int floor = isPoint ? reachableFloor(nearest.x(), nearest.y()) : Floors.NONE;
        if (floor != Floors.NONE) {
            if (approaches != null && !from.nodes.isEmpty()) {
                approaches.add(from.nodes.get(0), goalFloor, goalX, goalY, radius, floor, nearest.x(), nearest.y());
            }
            setOutForNearest();
        }
    }

    private int reachableFloor(double x, double y) {
        Floors floors = roadmap().band().floors();
        int first = stage == Stage.STRAYING ? Floors.FIRST : floors.trace(goalFloor, goalX, goalY, x, y);
        for (int floor = first; floor < (stage == Stage.STRAYING ? floors.count() : first + 1); floor++) {
            if (floors.holds(floor, x, y) && isFreeAndReachable(floor, x, y)) {
                return floor;
            }
        }
        return Floors.NONE;
    }

    private boolean isFreeAndReachable(int floor, double x, double y) {
        return roadmap().band().on(floor).isFree(x, y, radius) && isReachable(floor, x, y);
    }

    private void setOutForNearest() {
        // A climb that turns out not to be needed could lead round the wrong side of an obstacle.
        from.restart();
        attach(from);
        reach.start(roadmap(), from, width);
        if (!isConnected()) {
            climbFromStart();
        }
        startSearching(false);
    }

    private boolean isReachable(int floor, double x, double y) {
        to.place(floor, x, y);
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
        } else {
            from.appendDoorstep(fromWay, raw);
            to.appendDoorstep(toWay, raw);
        }
        for (int i = to.lead.size() - 1; i >= 0; i--) {
            raw.add(to.lead, i);
        }
        if (aStar.isHasty) {
            Smoother.dropRepeats(raw, path);
        } else if (raw.size() == 2 && roadmap().band().terrain().costs().isFlat()) {
            path.copyFrom(raw);
        } else {
            work += (long) BEND_WORK * smoother.smooth(roadmap().band(), radius, raw, path);
        }
        stage = Stage.DONE;
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.TerrainView;
import org.jspecify.annotations.Nullable;

/**
 * The agents that share one roadmap: those of one team, and one view, whose radius is above {@code least} and no
 * more than {@code radius}. Bands end at 1, 1.5, 2, 3, 4, 6 and so on, up and down: a roadmap for much
 * wider agents overstates what each bend costs, and so picks the wrong side of small obstacles.
 */
public final class Band {
    private final TerrainView terrain;
    private final double radius;
    private final double least;
    private final long team;

    /** The same band from each floor, made when first asked for. Threads may race to make one, since all its fields are final. */
    private final @Nullable Band[] byFloor;

    Band(TerrainView terrain, double radius, long team) {
        this(terrain, radius, team, new Band[terrain.floors().count()]);
    }

    private Band(TerrainView terrain, double radius, long team, @Nullable Band[] byFloor) {
        this.terrain = terrain;
        this.radius = radius;
        this.team = team;
        this.byFloor = byFloor;
        least = radiusFor(0.6 * radius);
    }

    public TerrainView terrain() {
        return terrain;
    }

    public double radius() {
        return radius;
    }

    public double least() {
        return least;
    }

    public long team() {
        return team;
    }

    public Floors floors() {
        return terrain.floors();
    }

    /** The same band, for queries that start on another floor. */
    public Band on(int floor) {
        if (floor == terrain.floor()) {
            return this;
        }
        Band band = byFloor[floor];
        if (band == null) {
            band = new Band(terrain.on(floor), radius, team, byFloor);
            byFloor[floor] = band;
        }
        return band;
    }

    /** Whether a disc can go straight from a, on one floor, to b on another. */
    public boolean joins(int from, double ax, double ay, int to, double bx, double by, double clearance) {
        return floors().leadsTo(from, ax, ay, to, bx, by) && on(from).isClear(ax, ay, bx, by, clearance);
    }

    /** The same for two points of lists. */
    public boolean joins(PointList from, int a, PointList to, int b, double clearance) {
        return joins(from.floor(a), from.x(a), from.y(a), to.floor(b), to.x(b), to.y(b), clearance);
    }

    /** Whether a disc can go from the last point of a list, by way of a bend, to a point of another list. */
    public boolean joinsVia(PointList from, double x, double y, PointList to, int b, double clearance) {
        return on(from.lastFloor()).isClear(from.lastX(), from.lastY(), x, y, clearance)
                && joins(
                        floors().trace(from.lastFloor(), from.lastX(), from.lastY(), x, y),
                        x,
                        y,
                        to.floor(b),
                        to.x(b),
                        to.y(b),
                        clearance);
    }

    /** What such a way costs. */
    public double costVia(PointList from, double x, double y, double bx, double by, CostField.Scratch scratch) {
        TerrainView start = terrain.on(from.lastFloor());
        return start.costs().along(from.lastX(), from.lastY(), x, y, scratch)
                + start.toward(from.lastX(), from.lastY(), x, y).costs().along(x, y, bx, by, scratch);
    }

    public static double radiusFor(double agentRadius) {
        double power = Math.scalb(1.0, Math.getExponent(agentRadius));
        return agentRadius == power ? power : agentRadius <= 1.5 * power ? 1.5 * power : 2 * power;
    }

    /** Whether it is the band of this radius, for the agents that {@link Roadmaps} gives this team and these layers. */
    public boolean is(double bandRadius, long asker, int layers) {
        return radius == bandRadius && team == asker && terrain.layers() == layers;
    }

    /** The layers whose footprints block it. */
    public int layers() {
        return terrain.layers();
    }

    public Corners corners(int sheet) {
        return terrain.sheet(sheet).corners();
    }

    /** The mask with which it asks one of the terrain's sheets. */
    public long mask(int sheet) {
        return terrain.mask(sheet, team);
    }

    public boolean isFree(double x, double y, double discRadius) {
        return terrain.isFree(x, y, discRadius, team);
    }

    /** Finds the nearest point at which a disc is free, and leaves it in the search; false if there is none. */
    public boolean findFree(double x, double y, double discRadius, NearestPoint search) {
        return search.findFree(terrain, x, y, discRadius, team);
    }

    public double clearance(double x, double y) {
        return terrain.clearance(x, y, Double.POSITIVE_INFINITY, team);
    }

    public boolean isClear(double ax, double ay, double bx, double by, double clearance) {
        return terrain.outlines().isClear(ax, ay, bx, by, clearance, team);
    }

    /** Whether two empty discs, so far apart, overlap enough to show that an agent can go from centre to centre. */
    public static boolean discsCover(double apart, double first, double second, double agentRadius) {
        double square = 1.002 * agentRadius * agentRadius;
        // NaN, for a disc that is too small, fails the comparison.
        return apart < 0.999 * (Math.sqrt(first * first - square) + Math.sqrt(second * second - square));
    }
}

package dev.sidestep.world;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Impact;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import org.joml.Vector2d;

/**
 * A floor that is in a world. A world with none of its own has one, which fills its bounds at height 0.
 *
 * <p>Its queries are those of {@link World}, from a point of this floor. They go on through seams, and meet nothing that is
 * above or below.
 */
public final class Floor {
    private final World world;
    private final int number;
    private final Floors floors;
    private final TerrainView view;

    Floor(World world, int number) {
        this.world = world;
        this.number = number;
        floors = Terrain.of(world).floors();
        view = Terrain.of(world).bare().on(number);
    }

    /** Floors are numbered from 0, as they were added. */
    public int number() {
        return number;
    }

    public FloorSpec spec() {
        return floors.spec(number);
    }

    /** Whether its ground holds the point, obstacles aside. */
    public boolean contains(double x, double y) {
        Checks.point(x, y);
        return floors.holds(number, x, y);
    }

    public double heightAt(double x, double y) {
        Checks.point(x, y);
        return floors.height(number, x, y);
    }

    public Spot spot(double x, double y) {
        return new Spot(number, x, y);
    }

    /** The spot that a straight walk from a, on this floor, to b ends at, if it goes through walls. */
    public Spot walk(double ax, double ay, double bx, double by) {
        checkMove(ax, ay, bx, by, 0);
        return new Spot(floors.trace(number, ax, ay, bx, by), bx, by);
    }

    /** Adds an obstacle. One that lies across a seam is on the floor beyond it too. */
    public Obstacle add(Shape shape) {
        return world.add(number, shape);
    }

    /** Adds an open area. One that lies across a seam is on the floor beyond it too. */
    public Area addArea(Shape shape, double cost) {
        return world.addArea(number, shape, cost);
    }

    /** See {@link World#isFree}. */
    public boolean isFree(double x, double y, double radius) {
        Checks.point(x, y);
        return view.isFree(x, y, Checks.notNegative("radius", radius), Terrain.OBSTACLES);
    }

    /** See {@link World#clearance}. */
    public double clearance(double x, double y) {
        Checks.point(x, y);
        return view.clearance(x, y, Double.POSITIVE_INFINITY, Terrain.OBSTACLES);
    }

    /** See {@link World#isClear}; {@link #walk} tells on which floor that ends. */
    public boolean isClear(double ax, double ay, double bx, double by, double radius) {
        checkMove(ax, ay, bx, by, radius);
        return view.outlines().isClear(ax, ay, bx, by, radius, Terrain.OBSTACLES)
                && !view.isInside(ax, ay, Terrain.OBSTACLES);
    }

    /** See {@link World#sweep}. */
    public boolean sweep(double ax, double ay, double bx, double by, double radius, Hit hit) {
        checkMove(ax, ay, bx, by, radius);
        int first = view.outlines().firstHit(ax, ay, bx, by, radius, Terrain.OBSTACLES);
        if (first == Capsules.NONE) {
            return false;
        }
        CapsuleIndex outlines = Terrain.of(world).outlines();
        Impact.of(hit)
                .along(world.bounds(), ax, ay, bx, by, radius)
                .meetOutline(outlines.hitShare(first, ax, ay, bx, by, radius), outlines, first, world.ownerOf(first));
        return true;
    }

    /** See {@link World#nearestFreePoint}. The point may be beyond a seam; {@link #walk} tells. */
    public boolean nearestFreePoint(double x, double y, double radius, Vector2d result) {
        Checks.point(x, y);
        NearestPoint search = new NearestPoint();
        if (!search.findFree(view, x, y, Checks.notNegative("radius", radius), Terrain.OBSTACLES)) {
            return false;
        }
        result.set(search.x(), search.y());
        return true;
    }

    /** As {@link World#outlines}, for this floor's own walls and obstacles. */
    public void outlines(double minX, double minY, double maxX, double maxY, OutlineVisitor visitor) {
        checkMove(minX, minY, maxX, maxY, 0);
        Sheet solids = Terrain.of(world).solids();
        CapsuleIndex all = solids.outlines();
        IntList found = new IntList();
        all.collect(
                (minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2, Terrain.OBSTACLES, found);
        for (int piece : found.toArray()) {
            if (solids.isOn(piece, number)) {
                visitor.visit(all.ax(piece), all.ay(piece), all.bx(piece), all.by(piece), all.radius(piece));
            }
        }
    }

    static void checkMove(double ax, double ay, double bx, double by, double radius) {
        Checks.point(ax, ay);
        Checks.point(bx, by);
        Checks.notNegative("radius", radius);
    }

    @Override
    public String toString() {
        return floors.describe(number);
    }
}

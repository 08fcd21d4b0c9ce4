package dev.sidestep.engine.state;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.TerrainView;
import org.jspecify.annotations.Nullable;

/** The walls that a view of the terrain has for one team. */
final class TerrainWalls implements Walls {
    /** A little thinner, so that a wall that a disc already touches does not stop it. */
    private static final double THINNER = 0.99;

    private final TerrainView view;
    private final long team;

    /** Each is made when first asked for. Threads may race to make one, since all its fields are final. */
    private final @Nullable Walls[] byFloor;

    TerrainWalls(TerrainView view, long team) {
        this(view, team, new Walls[view.floors().count()]);
    }

    private TerrainWalls(TerrainView view, long team, @Nullable Walls[] byFloor) {
        this.view = view;
        this.team = team;
        this.byFloor = byFloor;
    }

    @Override
    public Walls on(int floor) {
        if (floor == view.floor()) {
            return this;
        }
        Walls walls = byFloor[floor];
        if (walls == null) {
            walls = new TerrainWalls(view.on(floor), team, byFloor);
            byFloor[floor] = walls;
        }
        return walls;
    }

    @Override
    public int floor() {
        return view.floor();
    }

    @Override
    public Floors floors() {
        return view.floors();
    }

    @Override
    public boolean isFree(double x, double y, double radius) {
        return view.isFree(x, y, radius * (1 - 2 * SNUG), team);
    }

    @Override
    public boolean isInside(double x, double y) {
        return view.isInside(x, y, team);
    }

    @Override
    public double clearance(double x, double y, double cap) {
        return shapes().clearance(x, y, cap, team);
    }

    @Override
    public boolean isClear(double ax, double ay, double bx, double by, double radius) {
        return shapes().isClear(ax, ay, bx, by, radius, team);
    }

    @Override
    public double freeRun(double x, double y, double towardX, double towardY, double most, double radius) {
        double toX = x + most * towardX;
        double toY = y + most * towardY;
        int wall = shapes().firstHit(x, y, toX, toY, THINNER * radius, team);
        return wall == Capsules.NONE ? most : most * shapes().hitShare(wall, x, y, toX, toY, THINNER * radius);
    }

    @Override
    public boolean advance(NearestPoint search) {
        return search.advance(view, team);
    }

    @Override
    public void collect(double x, double y, double reach, IntList found) {
        shapes().collect(x, y, reach, team, found);
    }

    @Override
    public void collectAlong(double ax, double ay, double bx, double by, double reach, IntList found) {
        shapes().collectAlong(ax, ay, bx, by, reach, team, found);
    }

    @Override
    public Capsules shapes() {
        return view.outlines();
    }

    @Override
    public boolean encloses(int wall, double x, double y) {
        return view.encloses(wall, x, y);
    }

    @Override
    public int solidOf(int wall) {
        return view.solidOf(wall);
    }

    @Override
    public CostField costs() {
        return view.costs();
    }
}

package dev.sidestep.world;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Boxes;
import dev.sidestep.world.internal.FloorChoice;
import dev.sidestep.world.internal.FloorPlan;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Outliner;
import dev.sidestep.world.internal.SavedWorld;
import dev.sidestep.world.internal.SavedWorlds;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Stitching;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainOwner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A bounded plane, or {@linkplain Floor floors} joined by seams, with obstacles, areas and links, in units of the caller's choice.
 *
 * <p>Any number of threads may query a world at once, but an edit must not overlap any other use of
 * it, or of a planner or crowd on it. Those follow edits by themselves. The queries here are exact,
 * see the bounds and the obstacles, and ignore areas. An argument that is not finite, or a negative
 * radius, throws {@link IllegalArgumentException}. So does a point, or the middle of a shape, that lies on
 * several floors: ask the {@link #floor} itself.
 */
@SuppressWarnings("exports") // The superclass has no members that a user could see.
public final class World extends TerrainOwner {
    public static final int MOST_FLOORS = 10_000;

    private final Terrain terrain = Terrain.of(this);
    private final List<Floor> floors;
    private final Set<Obstacle> obstacles = new LinkedHashSet<>();
    /** An obstacle keeps its solid's number for life, since a new shape takes the one that the old has just given up. */
    private final List<@Nullable Obstacle> bySolid = new ArrayList<>();

    private final List<Area> areas = new ArrayList<>();

    private World(Bounds bounds, FloorPlan plan) {
        super(new Terrain(new Floors(plan, bounds)));
        floors = IntStream.range(0, terrain.floors().count())
                .mapToObj(number -> new Floor(this, number))
                .collect(toList());
        SavedWorlds.writeIndexesBy(this, this::writeIndexes);
    }

    private void writeIndexes(Encoder out) {
        for (Obstacle obstacle : obstacles) {
            terrain.solids().writeNumbers(obstacle.solid(), out);
            out.writeBoolean(terrain.solids().maskOf(obstacle.solid()) == Sheet.LOOSE);
        }
        areas.stream().filter(area -> area.closedTeams() != 0).forEach(area -> terrain.solids()
                .writeNumbers(area.solid(), out));
        terrain.writeIndexes(out);
    }

    private static World restore(SavedWorld saved, @Nullable Decoder indexes) {
        World world = new World(Builder.checked(saved.bounds()), saved.floors().plan());
        Terrain terrain = world.terrain;
        Floors floors = terrain.floors();
        for (Shape shape : saved.obstacles()) {
            if (indexes != null) {
                terrain.solids().reserveNumbers(indexes);
            }
            world.enrol(new Obstacle(
                    world,
                    floors.checked(saved.floors().ofObstacle(world.obstacles.size())),
                    shape,
                    indexes != null && indexes.readBoolean(),
                    saved.openTeams().getOrDefault(world.obstacles.size(), 0)));
        }
        for (SavedWorld.SavedArea area : saved.areas()) {
            if (indexes != null && area.closedTeams() != 0) {
                terrain.solids().reserveNumbers(indexes);
            }
            world.areas.add(new Area(
                    world,
                    floors.checked(saved.floors().ofArea(world.areas.size())),
                    area.shape(),
                    area.cost(),
                    area.closedTeams(),
                    saved.speedFactors().getOrDefault(world.areas.size(), 1.0)));
        }
        for (SavedWorld.SavedLink link : saved.links()) {
            int id = Checks.between("a link's number", link.id(), terrain.nextLinkId(), Integer.MAX_VALUE - 1);
            terrain.addLink(new Link(world, id, saved.floors().ofLink(id, link.spec())));
        }
        terrain.restore(saved, world.areas, indexes);
        return world;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The solid border. */
    public Bounds bounds() {
        return terrain.bounds();
    }

    /** Whether it was built with floors. One that was not has a single one, which fills its bounds. */
    public boolean hasFloors() {
        return !terrain.floors().isPlane();
    }

    /** By their numbers. They never change. */
    public List<Floor> floors() {
        return floors;
    }

    public Floor floor(int number) {
        return floors.get(terrain.floors().checked(number));
    }

    public List<Seam> seams() {
        return terrain.floors().plan().seams();
    }

    /** See {@link Builder#heightTolerance}. */
    public double heightTolerance() {
        return terrain.floors().plan().heightTolerance();
    }

    /**
     * The point on the one floor that holds it. In a world with no floors, any point will do.
     *
     * @throws IllegalArgumentException if it lies on none, or on several; the message lists the heights there
     */
    public Spot spot(double x, double y) {
        return new Spot(FloorChoice.at(terrain.floors(), x, y), x, y);
    }

    /** The same, on the floor whose height there is nearest z, within the {@linkplain Builder#heightTolerance tolerance}. */
    public Spot spot(double x, double y, double z) {
        return new Spot(FloorChoice.at(terrain.floors(), x, y, z), x, y);
    }

    public double heightAt(Spot spot) {
        return floor(spot.floor()).heightAt(spot.x(), spot.y());
    }

    private Floor floorNear(double x, double y) {
        return floors.get(FloorChoice.atOrNear(terrain.floors(), x, y));
    }

    private Floor floorUnder(Shape shape) {
        Objects.requireNonNull(shape, "shape");
        double[] point = hasFloors() ? Outliner.pointOf(shape) : new double[2];
        return floorNear(point[0], point[1]);
    }

    /** A number that grows with every edit. */
    public long revision() {
        return terrain.revision();
    }

    /** A copy of the list of obstacles, oldest first. */
    public List<Obstacle> obstacles() {
        return List.copyOf(obstacles);
    }

    /** A copy of the list of areas, oldest first. */
    public List<Area> areas() {
        return List.copyOf(areas);
    }

    /** A copy of the list of links, oldest first. */
    public List<Link> links() {
        return terrain.links();
    }

    /** Adds an obstacle, which may overlap others. */
    public Obstacle add(Shape shape) {
        return floorUnder(shape).add(shape);
    }

    Obstacle add(int floor, Shape shape) {
        Obstacle obstacle = new Obstacle(this, floor, Objects.requireNonNull(shape, "shape"), false, 0);
        enrol(obstacle);
        terrain.commit();
        return obstacle;
    }

    private void enrol(Obstacle obstacle) {
        obstacles.add(obstacle);
        while (bySolid.size() <= obstacle.solid()) {
            bySolid.add(null);
        }
        bySolid.set(obstacle.solid(), obstacle);
    }

    /**
     * Adds an open area.
     *
     * @param cost what a unit of length costs in it: above 1 for mud, below 1 for a road
     */
    public Area addArea(Shape shape, double cost) {
        return floorUnder(shape).addArea(shape, cost);
    }

    Area addArea(int floor, Shape shape, double cost) {
        Area area = new Area(this, floor, shape, cost, 0, 1);
        areas.add(area);
        if (cost != 1) {
            costsChanged(shape);
        }
        terrain.commit();
        return area;
    }

    public Link addLink(LinkSpec spec) {
        Link link = new Link(this, terrain.nextLinkId(), Objects.requireNonNull(spec, "spec"));
        terrain.addLink(link);
        terrain.commit();
        return link;
    }

    /** Whether a disc at the point overlaps nothing. Touching is not overlapping, but for a radius of 0. */
    public boolean isFree(double x, double y, double radius) {
        return floorNear(x, y).isFree(x, y, radius);
    }

    /** The distance from the point to the nearest obstacle or border; 0 inside one. */
    public double clearance(double x, double y) {
        return floorNear(x, y).clearance(x, y);
    }

    /** Whether a disc can go straight from a to b without overlapping anything. */
    public boolean isClear(double ax, double ay, double bx, double by, double radius) {
        return floorNear(ax, ay).isClear(ax, ay, bx, by, radius);
    }

    /** As {@link #sweep}, for a point. */
    public boolean raycast(double ax, double ay, double bx, double by, Hit hit) {
        return sweep(ax, ay, bx, by, 0, hit);
    }

    /**
     * Moves a disc straight from a to b, and tells whether it meets an outline on the way. One that
     * overlaps an outline at its start meets it at distance 0. If it meets none, {@code hit} is untouched.
     * A disc that was free at its start is free at the contact.
     */
    public boolean sweep(double ax, double ay, double bx, double by, double radius, Hit hit) {
        return floorNear(ax, ay).sweep(ax, ay, bx, by, radius, hit);
    }

    /** The obstacle that has a piece of outline; null for the border. */
    @Nullable
    Obstacle ownerOf(int piece) {
        int solid = terrain.solids().ownerOf(piece);
        return solid == Sheet.NONE ? null : bySolid.get(solid);
    }

    /**
     * Finds the nearest point at which a disc is free: the given one, if it is.
     *
     * @return false, with {@code result} untouched, if the disc fits nowhere
     */
    public boolean nearestFreePoint(double x, double y, double radius, Vector2d result) {
        return floorNear(x, y).nearestFreePoint(x, y, radius, result);
    }

    /** Visits each piece of outline, the border's too, on any floor, whose bounding box meets the rectangle. Makes no garbage. */
    public void outlines(double minX, double minY, double maxX, double maxY, OutlineVisitor visitor) {
        Floor.checkMove(minX, minY, maxX, maxY, 0);
        terrain.outlines()
                .visit(
                        (minX + maxX) / 2,
                        (minY + maxY) / 2,
                        (maxX - minX) / 2,
                        (maxY - minY) / 2,
                        Terrain.OBSTACLES,
                        visitor,
                        OutlineVisitor::visit);
    }

    void forget(Obstacle obstacle) {
        obstacles.remove(obstacle);
    }

    void forget(Area area) {
        areas.remove(area);
    }

    void forget(Link link) {
        terrain.removeLink(link);
        terrain.commit();
    }

    void speedsChanged() {
        terrain.setSpeedFactors(areas);
    }

    void costsChanged(Shape where) {
        terrain.setCosts(areas, where.bounds());
    }

    /** Collects the bounds, any floors, and the first obstacles. */
    public static final class Builder extends SavedWorlds.Source {
        private final List<Shape> shapes = new ArrayList<>();
        private final List<FloorSpec> floors = new ArrayList<>();
        private final List<Seam> seams = new ArrayList<>();

        /** Pairs of floors whose seams are yet to be found. */
        private final IntList joined = new IntList();

        private double heightTolerance = FloorPlan.USUAL_TOLERANCE;
        private @Nullable Bounds bounds;

        private Builder() {}

        /** Sets the solid border, which a world with no floors needs. With floors, it is the box round them and this. */
        public Builder bounds(double minX, double minY, double maxX, double maxY) {
            return bounds(new Bounds(minX, minY, maxX, maxY));
        }

        public Builder bounds(Bounds border) {
            bounds = checked(border);
            return this;
        }

        private static Bounds checked(Bounds border) {
            Checks.positive("the width of the bounds", border.width() / 2);
            Checks.positive("the height of the bounds", border.height() / 2);
            return border;
        }

        public Builder circle(double x, double y, double radius) {
            return add(new Circle(x, y, radius));
        }

        /** Adds {@link Polygon#of}. */
        public Builder polygon(double... xy) {
            return add(Polygon.of(xy));
        }

        /** Adds {@link Wall#of}. */
        public Builder wall(double... xy) {
            return add(Wall.of(xy));
        }

        public Builder add(Shape shape) {
            shapes.add(Objects.requireNonNull(shape, "shape"));
            return this;
        }

        /** Adds a floor. They are numbered from 0, and a world that has any has no ground but theirs. */
        public Builder floor(FloorSpec floor) {
            Checks.between("the number of floors", floors.size() + 1, 1, MOST_FLOORS);
            floors.add(Objects.requireNonNull(floor, "floor"));
            return this;
        }

        /** Joins two floors along all the edges that they share at one height, such as the foot of a stair but not its sides. */
        public Builder seam(int first, int second) {
            joined.add(first);
            joined.add(second);
            return this;
        }

        /** Joins two floors along a stretch of the edges of both, whatever their heights. */
        public Builder seam(Seam seam) {
            seams.add(Objects.requireNonNull(seam, "seam"));
            return this;
        }

        /** How far above or below a floor a height may be, and still {@linkplain World#spot(double, double, double) choose} it: 2 unless set. */
        public Builder heightTolerance(double distance) {
            heightTolerance = Checks.notNegative("heightTolerance", distance);
            return this;
        }

        private FloorPlan plan() {
            List<Seam> all = new ArrayList<>(seams);
            if (floors.isEmpty() && !(seams.isEmpty() && joined.isEmpty())) {
                throw new IllegalArgumentException("the world has a seam, but no floors");
            }
            Stitching stitching =
                    joined.isEmpty() ? null : new Stitching(new FloorPlan(floors, seams, heightTolerance));
            for (int at = 0; stitching != null && at < joined.size(); at += 2) {
                all.addAll(stitching.sharedEdges(joined.get(at), joined.get(at + 1)));
            }
            return new FloorPlan(List.copyOf(floors), List.copyOf(all), heightTolerance);
        }

        /**
         * @throws IllegalStateException if there are neither bounds nor floors
         * @throws IllegalArgumentException if a seam does not fit its floors, or an obstacle's middle lies on several
         */
        public World build() {
            SavedWorlds.Contents saved = SavedWorlds.savedFor(this);
            if (saved != null) {
                return restore(saved.world(), saved.indexes());
            }
            FloorPlan plan = plan();
            Bounds border =
                    floors.isEmpty() ? bounds : bounds == null ? plan.bounds() : Boxes.union(bounds, plan.bounds());
            if (border == null) {
                throw new IllegalStateException("the world has no bounds; call bounds(...) before build()");
            }
            World world = new World(border, plan);
            for (Shape shape : shapes) {
                world.enrol(new Obstacle(world, world.floorUnder(shape).number(), shape, false, 0));
            }
            world.terrain.commit();
            return world;
        }
    }
}

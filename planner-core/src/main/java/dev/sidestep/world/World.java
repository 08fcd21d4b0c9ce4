package dev.sidestep.world;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Checks;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Impact;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.SavedWorld;
import dev.sidestep.world.internal.SavedWorlds;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainOwner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A bounded plane with obstacles, areas and links, in units of the caller's choice.
 *
 * <p>Any number of threads may query a world at once, but an edit must not overlap any other use of
 * it, or of a planner or crowd on it. Those follow edits by themselves. The queries here are exact,
 * see the bounds and the obstacles, and ignore areas. An argument that is not finite, or a negative
 * radius, throws {@link IllegalArgumentException}.
 */
@SuppressWarnings("exports") // The superclass has no members that a user could see.
public final class World extends TerrainOwner {
    private final Terrain terrain = Terrain.of(this);
    private final Set<Obstacle> obstacles = new LinkedHashSet<>();
    /** An obstacle keeps its solid's number for life, since a new shape takes the one that the old has just given up. */
    private final List<@Nullable Obstacle> bySolid = new ArrayList<>();

    private final List<Area> areas = new ArrayList<>();

    private World(Bounds bounds) {
        super(new Terrain(bounds));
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
        World world = new World(Builder.checked(saved.bounds()));
        Terrain terrain = world.terrain;
        for (Shape shape : saved.obstacles()) {
            if (indexes != null) {
                terrain.solids().reserveNumbers(indexes);
            }
            world.enrol(new Obstacle(
                    world,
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
                    area.shape(),
                    area.cost(),
                    area.closedTeams(),
                    saved.speedFactors().getOrDefault(world.areas.size(), 1.0)));
        }
        for (SavedWorld.SavedLink link : saved.links()) {
            int id = Checks.between("a link's number", link.id(), terrain.nextLinkId(), Integer.MAX_VALUE - 1);
            terrain.addLink(new Link(world, id, link.spec()));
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
        Obstacle obstacle = new Obstacle(this, Objects.requireNonNull(shape, "shape"), false);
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
        Area area = new Area(this, shape, cost, 0, 1);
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
        Checks.point(x, y);
        return terrain.bare().isFree(x, y, Checks.notNegative("radius", radius), Terrain.OBSTACLES);
    }

    /** The distance from the point to the nearest obstacle or border; 0 inside one. */
    public double clearance(double x, double y) {
        Checks.point(x, y);
        return terrain.bare().clearance(x, y, Double.POSITIVE_INFINITY, Terrain.OBSTACLES);
    }

    /** Whether a disc can go straight from a to b without overlapping anything. */
    public boolean isClear(double ax, double ay, double bx, double by, double radius) {
        checkMove(ax, ay, bx, by, radius);
        return terrain.outlines().isClear(ax, ay, bx, by, radius, Terrain.OBSTACLES)
                && !terrain.isInside(ax, ay, Terrain.OBSTACLES);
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
        checkMove(ax, ay, bx, by, radius);
        CapsuleIndex outlines = terrain.outlines();
        int first = outlines.firstHit(ax, ay, bx, by, radius, Terrain.OBSTACLES);
        if (first == CapsuleIndex.NONE) {
            return false;
        }
        int solid = terrain.solids().ownerOf(first);
        Impact.of(hit)
                .along(bounds(), ax, ay, bx, by, radius)
                .meetOutline(
                        outlines.hitShare(first, ax, ay, bx, by, radius),
                        outlines,
                        first,
                        solid == Sheet.NONE ? null : bySolid.get(solid));
        return true;
    }

    /**
     * Finds the nearest point at which a disc is free: the given one, if it is.
     *
     * @return false, with {@code result} untouched, if the disc fits nowhere
     */
    public boolean nearestFreePoint(double x, double y, double radius, Vector2d result) {
        Checks.point(x, y);
        NearestPoint search = new NearestPoint();
        if (!search.findFree(terrain.bare(), x, y, Checks.notNegative("radius", radius), Terrain.OBSTACLES)) {
            return false;
        }
        result.set(search.x(), search.y());
        return true;
    }

    /** Visits each piece of outline, the border's too, whose bounding box meets the rectangle. Makes no garbage. */
    public void outlines(double minX, double minY, double maxX, double maxY, OutlineVisitor visitor) {
        checkMove(minX, minY, maxX, maxY, 0);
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

    private static void checkMove(double ax, double ay, double bx, double by, double radius) {
        Checks.point(ax, ay);
        Checks.point(bx, by);
        Checks.notNegative("radius", radius);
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

    /** Collects the bounds and the first obstacles. */
    public static final class Builder extends SavedWorlds.Source {
        private final List<Shape> shapes = new ArrayList<>();
        private @Nullable Bounds bounds;

        private Builder() {}

        /** Sets the solid border, which every world needs. */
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

        /** @throws IllegalStateException if no bounds were set */
        public World build() {
            SavedWorlds.Contents saved = SavedWorlds.savedFor(this);
            if (saved != null) {
                return restore(saved.world(), saved.indexes());
            }
            if (bounds == null) {
                throw new IllegalStateException("the world has no bounds; call bounds(...) before build()");
            }
            World world = new World(bounds);
            for (Shape shape : shapes) {
                world.enrol(new Obstacle(world, shape, false));
            }
            world.terrain.commit();
            return world;
        }
    }
}

package dev.sidestep.path.internal;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.Obstruction;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A copy of a world with no closed area and no footprint, whose links lead both ways. A path in it shows what bars the real one. */
final class OpenWorld {
    final long revision;
    private final World real;
    private final List<Link> realLinks;
    private final Roadmaps roadmaps;

    OpenWorld(World real) {
        this.real = real;
        revision = real.revision();
        realLinks = real.links();
        World.Builder builder = World.builder().bounds(real.bounds());
        if (real.hasFloors()) {
            real.floors().forEach(floor -> builder.floor(floor.spec()));
            real.seams().forEach(builder::seam);
        }
        World open = builder.build();
        for (Obstacle obstacle : real.obstacles()) {
            open.floor(obstacle.floor())
                    .add(obstacle.shape())
                    .openTo(IntStream.range(0, Checks.TEAMS)
                            .filter(team -> (obstacle.openTeams() >>> team & 1) != 0)
                            .toArray());
        }
        realLinks.forEach(link -> open.addLink(
                LinkSpec.betweenSegments(link.spec().from(), link.spec().to())
                        .floors(link.fromFloor(), link.toFloor())));
        roadmaps = new Roadmaps(Terrain.of(open), new Roadmap.Sampling(0, 1, true), null);
        roadmaps.doWithoutAtlases();
    }

    /** Whether the copy would be any more open to a team than the world is. */
    static boolean differsFrom(World world, int team) {
        return !Terrain.of(world).footprints().sheet().isEmpty()
                || world.areas().stream().anyMatch(area -> area.isClosedTo(team))
                || world.links().stream().anyMatch(link -> link.spec().isOneWay());
    }

    Trial repeat(Trial trial) {
        return new Trial(roadmaps, trial.from, trial.to, trial.team, 0);
    }

    /** The last bar on the open way that the disc really gets to. It can go round those before. */
    Diagnosis.@Nullable Culprit culprit(Trial trial, double radius) {
        Trial open = repeat(trial);
        PointList way = open.succeeds(radius) ? open.way(radius) : new PointList();
        for (int leg = way.size() - 2; leg >= 0; leg--) {
            Diagnosis.Culprit found = way.tag(leg) == PointList.NO_TAG
                    ? onFoot(trial, way, leg, radius)
                    : onLink(trial, way, leg, radius);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private Diagnosis.@Nullable Culprit onLink(Trial trial, PointList way, int leg, double radius) {
        Link link = realLinks.get(way.tag(leg));
        Spot entry = new Spot(way.floor(leg), way.x(leg), way.y(leg));
        Spot exit = new Spot(way.floor(leg + 1), way.x(leg + 1), way.y(leg + 1));
        if (!trial.reaches(entry, radius) || trial.reaches(exit, radius)) {
            return null;
        }
        return trial.room(exit) < radius
                ? cover(trial, exit, radius)
                : link.spec().isOneWay()
                        ? new Diagnosis.Culprit(Obstruction.Cause.ONE_WAY_LINK, entry, null, link)
                        : null;
    }

    private Diagnosis.@Nullable Culprit onFoot(Trial trial, PointList way, int leg, double radius) {
        Capsules outlines = trial.view(way.floor(leg)).outlines();
        IntList near = new IntList();
        outlines.collectAlong(
                way.x(leg), way.y(leg), way.x(leg + 1), way.y(leg + 1), radius, Terrain.team(trial.team), near);
        MinHeap contacts = new MinHeap();
        for (int outline : near.toArray()) {
            // The way grazes the walls that it goes round, and those are no bars.
            double share =
                    outlines.hitShare(outline, way.x(leg), way.y(leg), way.x(leg + 1), way.y(leg + 1), 0.999 * radius);
            if (share < 1) {
                contacts.add(-share, outline);
            }
        }
        for (; !contacts.isEmpty(); contacts.pop()) {
            Spot contact = trial.along(way, leg, -contacts.leastKey());
            Diagnosis.Culprit bar = cover(trial, contact, radius);
            if (bar != null
                    && trial.room(contact) > 0.99 * radius
                    && trial.reachesNear(way, leg, -contacts.leastKey(), radius)) {
                return bar;
            }
        }
        return null;
    }

    /** The closed area or the footprint that a disc overlaps, if any. */
    Diagnosis.@Nullable Culprit cover(Trial trial, Spot spot, double radius) {
        for (Area area : real.areas()) {
            if (area.isClosedTo(trial.team) && overlaps(area.shape(), area.floor(), spot, radius)) {
                return new Diagnosis.Culprit(Obstruction.Cause.CLOSED_AREA, spot, area, null);
            }
        }
        TerrainView view = trial.view(spot.floor());
        Sheet bodies = Terrain.of(real).footprints().sheet();
        for (int body = 0; body < bodies.limit(); body++) {
            if (bodies.has(body)
                    && (bodies.maskOf(body) & view.layers()) != 0
                    && bodies.shapeOf(body) instanceof Circle disc
                    && overlaps(disc, bodies.floorOf(body), spot, radius)) {
                return new Diagnosis.Culprit(
                        Obstruction.Cause.IMMOVABLE_AGENT,
                        new Spot(bodies.floorOf(body), disc.x(), disc.y()),
                        null,
                        null);
            }
        }
        return null;
    }

    private boolean overlaps(Shape shape, int floor, Spot spot, double radius) {
        Bounds box = shape.bounds();
        if (box.distance(spot.x(), spot.y()) >= radius) {
            return false;
        }
        // A sheet knows which floors a shape reaches over seams.
        Terrain alone = new Terrain(Terrain.of(real).floors());
        alone.block(shape, floor, Terrain.EVERYONE);
        alone.commit();
        return !alone.bare().on(spot.floor()).isFree(spot.x(), spot.y(), 0.9995 * radius, Terrain.OBSTACLES);
    }
}

package dev.sidestep.path.internal;

import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;

/** One trip, tried with discs of any size on roadmaps that no crowd uses. */
final class Trial {
    final Spot from;
    final Spot to;
    final int team;
    private final Roadmaps roadmaps;
    private final int layers;
    private final Search search = new Search();

    /** Footprints on these layers block it. */
    Trial(Roadmaps roadmaps, Spot from, Spot to, int team, int layers) {
        this.roadmaps = roadmaps;
        this.from = from;
        this.to = to;
        this.team = team;
        this.layers = layers;
    }

    Roadmap roadmap(double radius) {
        return roadmaps.get(radius, team, layers);
    }

    /** The world as it is, moving obstacles included, from a floor. */
    TerrainView view(int floor) {
        return new TerrainView(roadmaps.terrain(), layers, null).on(floor);
    }

    double room(Spot spot) {
        return view(spot.floor()).clearance(spot.x(), spot.y(), Double.POSITIVE_INFINITY, Terrain.team(team));
    }

    boolean succeeds(double radius) {
        return reaches(to, radius);
    }

    boolean reaches(Spot spot, double radius) {
        return search.hasWay(
                roadmap(radius), radius, from.floor(), from.x(), from.y(), spot.floor(), spot.x(), spot.y());
    }

    /** Whether a disc gets to the free point that is nearest a point of a way, which is given by a leg and a share of it. */
    boolean reachesNear(PointList way, int leg, double share, double radius) {
        Spot spot = along(way, leg, share);
        NearestPoint free = new NearestPoint();
        TerrainView view = view(spot.floor());
        return free.findFree(view, spot.x(), spot.y(), 1.0001 * radius, Terrain.team(team))
                && reaches(
                        new Spot(
                                view.toward(spot.x(), spot.y(), free.x(), free.y())
                                        .floor(),
                                free.x(),
                                free.y()),
                        radius);
    }

    Spot along(PointList way, int leg, double share) {
        if (share == 0) {
            return new Spot(way.floor(leg), way.x(leg), way.y(leg));
        }
        double x = way.x(leg) + share * (way.x(leg + 1) - way.x(leg));
        double y = way.y(leg) + share * (way.y(leg + 1) - way.y(leg));
        return new Spot(roadmaps.terrain().floors().trace(way.floor(leg), way.x(leg), way.y(leg), x, y), x, y);
    }

    /** The path of a disc that {@link #succeeds}. */
    PointList way(double radius) {
        search.start(roadmap(radius), radius, from.floor(), from.x(), from.y(), to.floor(), to.x(), to.y(), null);
        search.advance(Integer.MAX_VALUE);
        return search.path().copy();
    }
}

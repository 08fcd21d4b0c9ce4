package dev.sidestep.world.internal;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * The outlines of all floors, as a query that starts on one of them meets them. An outline counts if the straight line to its
 * nearest point, followed through the seams, ends on a floor that it lies on. If that line is hidden, a wall is nearer.
 */
final class SeenOutlines implements Capsules {
    /** Queries may run on any thread, and make no garbage. */
    private static final ThreadLocal<IntList> CANDIDATES = ThreadLocal.withInitial(IntList::new);

    private final TerrainView view;
    private final Floors floors;
    private final Capsules all;

    SeenOutlines(TerrainView view, Capsules all) {
        this.view = view;
        this.all = all;
        floors = view.floors();
    }

    @Override
    public double ax(int id) {
        return all.ax(id);
    }

    @Override
    public double ay(int id) {
        return all.ay(id);
    }

    @Override
    public double bx(int id) {
        return all.bx(id);
    }

    @Override
    public double by(int id) {
        return all.by(id);
    }

    @Override
    public double radius(int id) {
        return all.radius(id);
    }

    @Override
    public double distance(int id, double x, double y) {
        return all.distance(id, x, y);
    }

    @Override
    public double away(int id, double x, double y, double[] out, int at) {
        return all.away(id, x, y, out, at);
    }

    @Override
    public double hitShare(int id, double ax, double ay, double bx, double by, double radius) {
        return all.hitShare(id, ax, ay, bx, by, radius);
    }

    @Override
    public double clearance(double x, double y, double cap, long team) {
        double toOwnWalls = floors.wallsOf(view.floor()).clearance(x, y, cap, team);
        if (view.hasOnlyWallsAlong(x, y, x, y, toOwnWalls)) {
            return toOwnWalls;
        }
        IntList near = CANDIDATES.get();
        double most = Math.min(
                cap,
                floors.bounds().width()
                        + floors.bounds().height()
                        + floors.bounds().distance(x, y));
        double nearestOfAll = all.clearance(x, y, most, team);
        double best = cap;
        for (double reach = 0, wider = 1.001 * nearestOfAll + floors.margin;
                nearestOfAll < most && reach < Math.min(best, most);
                wider *= 2) {
            reach = Math.min(wider, best);
            all.collect(x, y, reach, team, near);
            keepNear(reach, near);
            for (int i = 0; i < near.size(); i++) {
                double distance = all.distance(near.get(i), x, y);
                best = distance < best && view.sees(near.get(i), x, y) ? distance : best;
            }
        }
        return Math.max(0, best);
    }

    @Override
    public double clearanceAlong(double ax, double ay, double bx, double by, double floor, double cap, long team) {
        if (view.hasOnlyWallsAlong(ax, ay, bx, by, cap)) {
            return floors.wallsOf(view.floor()).clearanceAlong(ax, ay, bx, by, floor, cap, team);
        }
        IntList near = CANDIDATES.get();
        all.collectAlong(ax, ay, bx, by, cap, team, near);
        keepNear(Planar.length(bx - ax, by - ay) + cap, near);
        double best = cap;
        for (int i = 0; i < near.size() && best >= floor; i++) {
            double distance = all.distanceAlong(near.get(i), ax, ay, bx, by);
            best = distance < best && isSeenAlong(near.get(i), ax, ay, bx, by) ? distance : best;
        }
        return best;
    }

    @Override
    public int firstHit(double ax, double ay, double bx, double by, double radius, long team) {
        IntList near = CANDIDATES.get();
        all.collectAlong(ax, ay, bx, by, radius, team, near);
        keepNear(Planar.length(bx - ax, by - ay) + radius, near);
        int first = NONE;
        double soonest = 1;
        for (int i = 0; i < near.size(); i++) {
            int id = near.get(i);
            double share = all.hitShare(id, ax, ay, bx, by, radius);
            if ((share < soonest || (share == soonest && (first == NONE || id < first)))
                    && (isSeenAt(id, share, ax, ay, bx, by) || isSeenAlong(id, ax, ay, bx, by))) {
                soonest = share;
                first = id;
            }
        }
        return first;
    }

    @Override
    public void collect(double x, double y, double halfX, double halfY, long team, IntList found) {
        all.collect(x, y, halfX, halfY, team, found);
        keepNear(Planar.length(halfX, halfY), found);
        keepSeen(x, y, x, y, found);
    }

    @Override
    public void collectWithin(double x, double y, double reach, int most, long team, IntList found) {
        all.collectWithin(x, y, reach, Integer.MAX_VALUE, team, found);
        keepNear(reach, found);
        keepSeen(x, y, x, y, found);
    }

    @Override
    public void collectAlong(double ax, double ay, double bx, double by, double reach, long team, IntList found) {
        all.collectAlong(ax, ay, bx, by, reach, team, found);
        keepNear(Planar.length(bx - ax, by - ay) + reach, found);
        keepSeen(ax, ay, bx, by, found);
    }

    /** Drops those of storeys that no walk of this length leads to. */
    private void keepNear(double walk, IntList found) {
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            if (view.mayBeWithin(found.get(i), walk)) {
                found.set(kept++, found.get(i));
            }
        }
        found.truncate(kept);
    }

    private void keepSeen(double ax, double ay, double bx, double by, IntList found) {
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            if (isSeenAlong(found.get(i), ax, ay, bx, by)) {
                found.set(kept++, found.get(i));
            }
        }
        found.truncate(kept);
    }

    private boolean isSeenAlong(int id, double ax, double ay, double bx, double by) {
        return ax == bx && ay == by
                ? view.sees(id, ax, ay)
                : isSeenAt(
                        id,
                        Planar.closestShare(bx - ax, by - ay, ax(id) - ax, ay(id) - ay, bx(id) - ax, by(id) - ay),
                        ax,
                        ay,
                        bx,
                        by);
    }

    private boolean isSeenAt(int id, double share, double ax, double ay, double bx, double by) {
        double x = ax + share * (bx - ax);
        double y = ay + share * (by - ay);
        return view.toward(ax, ay, x, y).sees(id, x, y);
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Floors;
import java.util.Arrays;
import java.util.List;

/**
 * A squad's route, and the room on each side of it. The room is sampled as the squad gets near, and narrows like a funnel
 * ahead of each wall, so that a file that keeps within it has no sharp turn.
 */
public final class MarchRoute {
    /** How much narrower the room may get on one side, for each unit of way. */
    public static final double FUNNEL = 0.6;

    /** It ends at the first link, if the guide's route has one. */
    public final PointList path = new PointList();

    /** For each sample: the point, the direction, and the room to the right and to the left. */
    private final PointList points = new PointList();

    private final PointList directions = new PointList();
    private final PointList rooms = new PointList();

    private final Floors floors;
    private double[] starts = {0};

    /** That of the widest member, which is the distance between samples too. */
    public double radius;

    /** How much room is worth knowing of. */
    private double width;

    /** What {@link #find} found. */
    public int floor;

    public double x;

    public double y;
    public double aheadX;
    public double aheadY;
    private double right;
    private double left;

    MarchRoute(Floors floors) {
        this.floors = floors;
    }

    /** Call once {@link #path} has been set. */
    public void begin(double memberRadius, double formationWidth) {
        radius = memberRadius;
        width = formationWidth;
        points.clear();
        directions.clear();
        rooms.clear();
        measure();
    }

    private void measure() {
        starts = new double[Math.max(1, path.size())];
        for (int i = 1; i < path.size(); i++) {
            starts[i] = starts[i - 1] + path.legLength(i - 1);
        }
    }

    public double length() {
        return starts[starts.length - 1];
    }

    /** Samples it this far, and as much further as a funnel reaches back from. Returns the number of new samples. */
    public int survey(double way, Walls walls, double facing) {
        int before = points.size();
        double rounding = Math.max(2 * radius, width / 2);
        for (int i = before; i * radius <= Math.min(way + width / FUNNEL, length() + radius); i++) {
            pointAt(i * radius - rounding);
            double fromX = x;
            double fromY = y;
            pointAt(i * radius + rounding);
            double chord = Planar.length(x - fromX, y - fromY);
            double alongX = chord > radius ? (x - fromX) / chord : Trig.cos(facing);
            double alongY = chord > radius ? (y - fromY) / chord : Trig.sin(facing);
            pointAt(i * radius);
            points.addOn(floor, x, y);
            directions.add(alongX, alongY);
            rooms.add(
                    walls.on(floor).freeRun(x, y, alongY, -alongX, width, radius),
                    walls.on(floor).freeRun(x, y, -alongY, alongX, width, radius));
            if (i > 0) {
                narrow(i, i - 1);
            }
            for (int at = i; at > 0 && narrow(at - 1, at); ) {
                at--;
            }
        }
        return points.size() - before;
    }

    private boolean narrow(int sample, int by) {
        double toRight = Math.min(rooms.x(sample), rooms.x(by) + FUNNEL * radius);
        double toLeft = Math.min(rooms.y(sample), rooms.y(by) + FUNNEL * radius);
        boolean changes = toRight < rooms.x(sample) || toLeft < rooms.y(sample);
        rooms.set(sample, toRight, toLeft);
        return changes;
    }

    private void pointAt(double way) {
        int at = Arrays.binarySearch(starts, way);
        int leg = Math.max(0, Math.min(at >= 0 ? at : ~at - 1, path.size() - 2));
        double span = starts[leg + 1] - starts[leg];
        double share = span > 0 ? Planar.clamp((way - starts[leg]) / span, 0, 1) : 0;
        x = path.x(leg) + share * (path.x(leg + 1) - path.x(leg));
        y = path.y(leg) + share * (path.y(leg + 1) - path.y(leg));
        floor = floors.trace(path.floor(leg), path.x(leg), path.y(leg), x, y);
    }

    private int sampleAt(double way) {
        return (int) Planar.clamp(way / radius, 0, points.size() - 1);
    }

    /** Finds the point and the direction so far along. Beyond what has been sampled, the route goes straight on. */
    public void find(double way) {
        int at = sampleAt(way);
        int next = Math.min(at + 1, points.size() - 1);
        double share = next > at ? Planar.clamp(way / radius - at, 0, 1) : 0;
        double beyond = way - (at + share) * radius;
        aheadX = directions.x(at) + share * (directions.x(next) - directions.x(at));
        aheadY = directions.y(at) + share * (directions.y(next) - directions.y(at));
        x = points.x(at) + share * (points.x(next) - points.x(at)) + beyond * aheadX;
        y = points.y(at) + share * (points.y(next) - points.y(at)) + beyond * aheadY;
        floor = floors.trace(points.floor(at), points.x(at), points.y(at), x, y);
        right = rooms.x(at) + share * (rooms.x(next) - rooms.x(at));
        left = rooms.y(at) + share * (rooms.y(next) - rooms.y(at));
    }

    /** As {@link #find}, for one file of a body so wide. That shifts whole to keep a berth from the walls, and closes up if it must. */
    public void findInFile(double way, double lateral, double halfWidth, double berth) {
        find(way);
        double half = (left + right) / 2;
        double need = halfWidth + berth;
        double middle = half > need ? Planar.clamp(0, need - right, left - need) : left - half;
        double offset = middle + (half < halfWidth ? lateral * half / halfWidth : lateral);
        floor = floors.trace(floor, x, y, x - offset * aheadY, y + offset * aheadX);
        x -= offset * aheadY;
        y += offset * aheadX;
    }

    /** The least room from side to side on a stretch. */
    public double narrowest(double from, double to) {
        double least = Double.POSITIVE_INFINITY;
        for (int at = sampleAt(from); at <= sampleAt(to); at++) {
            least = Math.min(least, rooms.x(at) + rooms.y(at));
        }
        return least;
    }

    /** How far along the sample nearest a body is, of those on a stretch. */
    public double nearest(Bodies bodies, int slot, double from, double to) {
        double toX = bodies.x[slot];
        double toY = bodies.y[slot];
        int best = sampleAt(from);
        double least = Double.POSITIVE_INFINITY;
        for (int at = best; at <= sampleAt(to); at++) {
            double distance = floors.apart(bodies.floor[slot], toX, toY, points.floor(at), points.x(at), points.y(at));
            best = distance < least ? at : best;
            least = Math.min(least, distance);
        }
        return best * radius
                + (toX - points.x(best)) * directions.x(best)
                + (toY - points.y(best)) * directions.y(best);
    }

    /** Whether a disc can still walk a stretch. */
    public boolean isOpen(double from, double to, Walls walls) {
        for (int leg = 0; leg < path.size() - 1 && starts[leg] < to; leg++) {
            if (starts[leg + 1] > from) {
                pointAt(Math.max(from, starts[leg]));
                Walls there = walls.on(floor);
                double fromX = x;
                double fromY = y;
                pointAt(Math.min(to, starts[leg + 1]));
                if (!there.isClear(fromX, fromY, x, y, radius / 2)) {
                    return false;
                }
            }
        }
        return true;
    }

    public void write(Encoder out) {
        List.of(path, points, directions, rooms).forEach(list -> list.write(out));
        out.writeDouble(radius);
        out.writeDouble(width);
    }

    public void read(Decoder in) {
        List.of(path, points, directions, rooms).forEach(list -> list.read(in));
        in.require(points.size() == directions.size() && points.size() == rooms.size(), "a squad's route is uneven");
        radius = in.readFinite();
        width = in.readFinite();
        measure();
    }
}

package dev.sidestep.engine.coordinate;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/** Standing places, about a diameter apart, and the steps between them. Places are numbered from the middle outward. */
final class Region {
    static final int NONE = -1;
    static final int MOST_PLACES = 384;
    static final int MOST_STEPS = 10;

    final PointList points = new PointList();
    /** For each place, the radius of the widest agent that it is meant for. */
    final double[] room = new double[MOST_PLACES];

    private final int[] degrees = new int[MOST_PLACES];
    private final int[] neighbours = new int[MOST_PLACES * MOST_STEPS];
    private final double[] widths = new double[MOST_PLACES * MOST_STEPS];

    int size() {
        return points.size();
    }

    void add(int floor, double x, double y, double radius) {
        room[size()] = radius;
        degrees[size()] = 0;
        points.addOn(floor, x, y);
    }

    /** Adds a step each way, unless a place has too many. */
    void join(int a, int b, double width) {
        if (degrees[a] < MOST_STEPS && degrees[b] < MOST_STEPS) {
            addStep(a, b, width);
            addStep(b, a, width);
        }
    }

    private void addStep(int from, int to, double width) {
        neighbours[MOST_STEPS * from + degrees[from]] = to;
        widths[MOST_STEPS * from + degrees[from]++] = Math.min(width, Math.min(room[from], room[to]));
    }

    int degree(int place) {
        return degrees[place];
    }

    int neighbour(int place, int step) {
        return neighbours[MOST_STEPS * place + step];
    }

    boolean admits(int place, int step, double radius) {
        return fits(widths[MOST_STEPS * place + step], radius);
    }

    static boolean fits(double room, double radius) {
        return room >= 0.99 * radius;
    }

    double distance(int place, double x, double y) {
        return Planar.length(points.x(place) - x, points.y(place) - y);
    }

    double distance(int a, int b) {
        return distance(a, points.x(b), points.y(b));
    }

    /** For each place, how many steps an agent needs between it and the given one; {@link #MOST_PLACES} if it cannot. */
    short[] stepsFrom(int start, double radius) {
        short[] steps = new short[size()];
        Arrays.fill(steps, (short) MOST_PLACES);
        int[] queue = new int[size()];
        queue[0] = start;
        steps[start] = 0;
        for (int done = 0, queued = 1; done < queued; done++) {
            int place = queue[done];
            for (int step = 0; step < degrees[place]; step++) {
                int next = neighbour(place, step);
                if (steps[next] == MOST_PLACES && admits(place, step, radius)) {
                    steps[next] = (short) (steps[place] + 1);
                    queue[queued++] = next;
                }
            }
        }
        return steps;
    }

    void write(Encoder out) {
        points.write(out);
        for (int place = 0; place < size(); place++) {
            out.writeDouble(room[place]);
            out.writeInt(degrees[place]);
            for (int at = MOST_STEPS * place; at < MOST_STEPS * place + degrees[place]; at++) {
                out.writeInt(neighbours[at]);
                out.writeDouble(widths[at]);
            }
        }
    }

    void read(Decoder in) {
        points.read(in);
        in.require(size() <= MOST_PLACES, "a region is too large");
        for (int place = 0; place < size(); place++) {
            room[place] = in.readFinite();
            degrees[place] = in.readInt(0, MOST_STEPS);
            for (int at = MOST_STEPS * place; at < MOST_STEPS * place + degrees[place]; at++) {
                neighbours[at] = in.readInt(0, size() - 1);
                widths[at] = in.readFinite();
            }
        }
    }
}

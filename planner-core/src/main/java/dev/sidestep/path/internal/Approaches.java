package dev.sidestep.path.internal;

import dev.sidestep.roadmap.Components;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

/**
 * The nearest reachable points to the last few goals that had no way to them, on one roadmap. An army that has been walled
 * in needs the same one many times. Forget them whenever the roadmap changes.
 */
public final class Approaches {
    private static final int MOST = 16;
    private static final int NUMBERS = 5;

    /** For each: the goal, the radius, and the point. */
    private final double[] known = new double[NUMBERS * MOST];
    /** For each, a node of the component that it was sought from. */
    private final int[] nodes = new int[MOST];

    /** For each, the floors of the goal and of the point. */
    private final int[] floors = new int[2 * MOST];

    private int count;

    public void forget() {
        count = 0;
    }

    /** The number of the one for this goal, radius and start, or -1. */
    int find(Components components, int node, float width, int goalFloor, double goalX, double goalY, double radius) {
        for (int i = 0; i < Math.min(count, MOST); i++) {
            if (floors[2 * i] == goalFloor
                    && known[NUMBERS * i] == goalX
                    && known[NUMBERS * i + 1] == goalY
                    && Math.abs(known[NUMBERS * i + 2] - radius) < 1e-7 * radius
                    && components.of(nodes[i], width) == components.of(node, width)) {
                return i;
            }
        }
        return -1;
    }

    int floor(int number) {
        return floors[2 * number + 1];
    }

    double x(int number) {
        return known[NUMBERS * number + 3];
    }

    double y(int number) {
        return known[NUMBERS * number + 4];
    }

    void add(int node, int goalFloor, double goalX, double goalY, double radius, int floor, double x, double y) {
        int at = count % MOST;
        count = count == 2 * MOST - 1 ? MOST : count + 1;
        nodes[at] = node;
        floors[2 * at] = goalFloor;
        floors[2 * at + 1] = floor;
        known[NUMBERS * at] = goalX;
        known[NUMBERS * at + 1] = goalY;
        known[NUMBERS * at + 2] = radius;
        known[NUMBERS * at + 3] = x;
        known[NUMBERS * at + 4] = y;
    }

    public void write(Encoder out) {
        out.writeInt(count);
        for (int i = 0; i < Math.min(count, MOST); i++) {
            out.writeInt(nodes[i]);
            out.writeInt(floors[2 * i]);
            out.writeInt(floors[2 * i + 1]);
            Arrays.stream(known, NUMBERS * i, NUMBERS * (i + 1)).forEach(out::writeDouble);
        }
    }

    public void read(Decoder in, Graph graph) {
        count = in.readInt(0, 2 * MOST - 1);
        for (int i = 0; i < Math.min(count, MOST); i++) {
            nodes[i] = in.readInt(0, graph.limit() - 1);
            in.require(graph.exists(nodes[i]), "a search remembers a node that is gone");
            floors[2 * i] = in.readInt();
            floors[2 * i + 1] = in.readInt();
            for (int at = NUMBERS * i; at < NUMBERS * (i + 1); at++) {
                known[at] = in.readFinite();
            }
        }
    }
}

package dev.sidestep.oracle;

import dev.sidestep.world.Area;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The cheapest ways over costly ground, on a fine lattice with moves in 32 directions: up to about 2% too dear. */
public final class CheapestWays {
    private static final int REACH = 3;
    private static final int PROBES_PER_UNIT = 6;

    private final List<Area> areas;
    private final int side;
    private final Map<Integer, Map<Integer, Double>> moves = new HashMap<>();

    /** The world runs from 0 to {@code side} both ways, and the lattice has a point at each whole number. */
    public CheapestWays(World world, int side, double radius) {
        this.side = side;
        areas = world.areas();
        Plane plane = new Plane(world);
        for (int point = 0; point < side * side; point++) {
            int x = point % side;
            int y = point / side;
            double clearance = plane.clearance(x, y);
            Map<Integer, Double> onward = new HashMap<>();
            moves.put(point, onward);
            for (int dx = -REACH; dx <= REACH && clearance >= radius; dx++) {
                for (int dy = -REACH; dy <= REACH; dy++) {
                    boolean repeats = (dx % 2 == 0 && dy % 2 == 0) || (dx % 3 == 0 && dy % 3 == 0);
                    boolean isInside = Math.min(x + dx, y + dy) >= 0 && Math.max(x + dx, y + dy) < side;
                    if (!repeats
                            && isInside
                            && (clearance > radius + 2 * REACH
                                    || plane.clearanceAlong(x, y, x + dx, y + dy) >= radius)) {
                        onward.put(point + dx + dy * side, cost(x, y, x + dx, y + dy, PROBES_PER_UNIT));
                    }
                }
            }
        }
    }

    /** The cost from one lattice point to each, by {@code x + y * side}. */
    public double[] from(int x, int y) {
        double[] costs = new double[side * side];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        PriorityQueue<Map.Entry<Integer, Double>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
        queue.add(Map.entry(x + y * side, 0.0));
        while (!queue.isEmpty()) {
            Map.Entry<Integer, Double> here = queue.remove();
            if (Double.isInfinite(costs[here.getKey()])) {
                costs[here.getKey()] = here.getValue();
                moves.get(here.getKey()).forEach((next, cost) -> queue.add(Map.entry(next, here.getValue() + cost)));
            }
        }
        return costs;
    }

    /** The cost of a straight way, by probing it. */
    public double cost(double ax, double ay, double bx, double by, int probesPerUnit) {
        double length = Math.hypot(bx - ax, by - ay);
        int probes = 1 + (int) (length * probesPerUnit);
        double sum = 0;
        for (int i = 0; i < probes; i++) {
            double rate = 1;
            for (Area area : areas) {
                double share = (i + 0.5) / probes;
                rate = area.shape().contains(ax + share * (bx - ax), ay + share * (by - ay)) ? area.cost() : rate;
            }
            sum += rate;
        }
        return sum * length / probes;
    }
}

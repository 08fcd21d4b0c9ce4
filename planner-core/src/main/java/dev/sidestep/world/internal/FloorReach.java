package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.world.Bounds;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/**
 * For each floor, the nearest others, and the least that a walk to each must be: the sum of the gaps between the seams on the
 * way. So a short query in a tall building passes over the other storeys without tracing a line to them.
 */
final class FloorReach {
    private static final int MOST = 24;

    /** By floor, nearest first. */
    private final int[][] others;

    private final double[][] walks;

    /** The seams by which one floor leads to another, as the box round them. */
    private record Threshold(int from, int to, Bounds box) {}

    private record Arrival(Threshold by, double walk) {}

    FloorReach(List<List<Edge>> edges) {
        List<List<Threshold>> exits = edges.stream().map(FloorReach::thresholds).collect(toList());
        others = new int[edges.size()][];
        walks = new double[edges.size()][];
        for (int floor = 0; floor < edges.size(); floor++) {
            Map<Integer, Double> nearest = search(exits, floor);
            others[floor] =
                    nearest.keySet().stream().mapToInt(Integer::intValue).toArray();
            walks[floor] =
                    nearest.values().stream().mapToDouble(walk -> 0.999 * walk).toArray();
        }
    }

    private static List<Threshold> thresholds(List<Edge> outline) {
        Map<Integer, Bounds> boxes = new TreeMap<>();
        for (Edge edge : outline) {
            if (edge.beyond() != Edge.WALL) {
                boxes.merge(edge.beyond(), edge.box(), Boxes::union);
            }
        }
        return boxes.entrySet().stream()
                .map(entry -> new Threshold(outline.get(0).floor(), entry.getKey(), entry.getValue()))
                .collect(toList());
    }

    private static Map<Integer, Double> search(List<List<Threshold>> exits, int start) {
        Map<Integer, Double> nearest = new LinkedHashMap<>(Map.of(start, 0.0));
        Set<Threshold> taken = new HashSet<>();
        PriorityQueue<Arrival> open = new PriorityQueue<>(Comparator.comparingDouble(Arrival::walk));
        exits.get(start).forEach(exit -> open.add(new Arrival(exit, 0)));
        while (!open.isEmpty() && nearest.size() < MOST) {
            Arrival next = open.remove();
            if (taken.add(next.by)) {
                nearest.putIfAbsent(next.by.to, next.walk);
                for (Threshold exit : exits.get(next.by.to)) {
                    open.add(new Arrival(exit, next.walk + Boxes.gap(next.by.box, exit.box)));
                }
            }
        }
        return nearest;
    }

    /** False only if no walk of this length leads from one floor to the other. */
    boolean allows(int floor, int other, double walk) {
        int[] near = others[floor];
        for (int i = 0; i < near.length; i++) {
            if (walks[floor][i] > walk) {
                return false;
            } else if (near[i] == other) {
                return true;
            }
        }
        return near.length == MOST;
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds out whether an edit has cut a piece of the graph in two. It spreads along edges of full width
 * from every changed node at once; groups that meet become one. It stops when no old piece has two
 * groups still open, so it covers only the way round the edit, or the smaller side of a cut.
 */
final class Flood {
    static final int NO_PIECE = -1;

    private final Graph graph;

    /** The sources first; also the queue. */
    private final IntList visited = new IntList();

    private final IntList pieces = new IntList();
    private final IntList parents = new IntList();
    private final IntList waiting = new IntList();

    /** For each node, one more than the source that reached it; 0 if none has. */
    private int[] sources = new int[0];

    Flood(Graph graph) {
        this.graph = graph;
    }

    void addSource(int node, int oldPiece) {
        if (sources.length < graph.limit()) {
            sources = Arrays.copyOf(sources, graph.limit() + graph.limit() / 8);
        }
        if (sources[node] == 0) {
            parents.add(visited.size());
            pieces.add(oldPiece);
            waiting.add(1);
            visited.add(node);
            sources[node] = visited.size();
        }
    }

    int sourceCount() {
        return pieces.size();
    }

    int pieceOf(int source) {
        return pieces.get(source);
    }

    IntList visited() {
        return visited;
    }

    /** A visited node's group, which has the number of one of its sources. */
    int groupOf(int node) {
        int group = sources[node] - 1;
        while (parents.get(group) != group) {
            parents.set(group, parents.get(parents.get(group)));
            group = parents.get(group);
        }
        return group;
    }

    boolean isOpen(int group) {
        return waiting.get(group) > 0;
    }

    void run() {
        int done = 0;
        for (int stage = sourceCount(); done < visited.size(); stage += stage / 2 + 1) {
            while (done < Math.min(stage, visited.size())) {
                spread(visited.get(done++));
            }
            if (isSettled()) {
                return;
            }
        }
    }

    void clear() {
        while (!visited.isEmpty()) {
            sources[visited.pop()] = 0;
        }
        pieces.clear();
        parents.clear();
        waiting.clear();
    }

    private void spread(int node) {
        int group = groupOf(node);
        int waits = waiting.get(group) - 1;
        int[] edges = graph.edges(node);
        for (int at = 0, end = graph.edgesEnd(node); at < end; at += Graph.EDGE) {
            int next = edges[at];
            if (sources[next] == group + 1 || Graph.width(edges, at) < 1) {
                continue;
            }
            if (sources[next] == 0) {
                sources[next] = group + 1;
                visited.add(next);
                waits++;
            } else if (groupOf(next) != group) {
                waits += waiting.get(groupOf(next));
                parents.set(groupOf(next), group);
            }
        }
        waiting.set(group, waits);
    }

    private boolean isSettled() {
        Map<Integer, Integer> openGroups = new HashMap<>();
        for (int source = 0; source < sourceCount(); source++) {
            int group = groupOf(visited.get(source));
            if (isOpen(group) && pieceOf(source) != NO_PIECE) {
                Integer other = openGroups.put(pieceOf(source), group);
                if (other != null && other != group) {
                    return false;
                }
            }
        }
        return true;
    }
}

package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.roadmap.Components;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.world.Bounds;
import java.util.BitSet;

/** The components that an agent can get to from its start, links included. */
final class Reach {
    private final IntList marked = new IntList();
    private final BitSet reached = new BitSet();
    private boolean followedLinks;

    void start(Roadmap roadmap, Anchor from, float width) {
        while (!marked.isEmpty()) {
            reached.clear(marked.pop());
        }
        followedLinks = false;
        for (int i = 0; i < from.nodes.size(); i++) {
            mark(roadmap.components().of(from.nodes.get(i), width));
        }
    }

    boolean includes(Roadmap roadmap, Anchor to, float width) {
        for (int i = 0; i < to.nodes.size(); i++) {
            if (reached.get(roadmap.components().of(to.nodes.get(i), width))) {
                return true;
            }
        }
        if (followedLinks) {
            return false;
        }
        followLinks(roadmap, width);
        return includes(roadmap, to, width);
    }

    /** A box round all that can be reached, with room for the corners of rooms, which have no nodes. */
    Bounds extent(Roadmap roadmap, float width) {
        followLinks(roadmap, width);
        Graph graph = roadmap.graph();
        Bounds world = roadmap.band().terrain().bounds();
        double minX = world.maxX();
        double minY = world.maxY();
        double maxX = world.minX();
        double maxY = world.minY();
        for (int node = 0; node < graph.limit(); node++) {
            if (reached.get(roadmap.components().of(node, width))) {
                minX = Math.min(minX, graph.x(node) - graph.clearance(node));
                minY = Math.min(minY, graph.y(node) - graph.clearance(node));
                maxX = Math.max(maxX, graph.x(node) + graph.clearance(node));
                maxY = Math.max(maxY, graph.y(node) + graph.clearance(node));
            }
        }
        double room = Math.max(maxX - minX, maxY - minY) / 2;
        return marked.isEmpty() || !roadmap.isComplete()
                ? world
                : new Bounds(
                        Math.max(world.minX(), minX - room),
                        Math.max(world.minY(), minY - room),
                        Math.min(world.maxX(), maxX + room),
                        Math.min(world.maxY(), maxY + room));
    }

    private void followLinks(Roadmap roadmap, float width) {
        followedLinks = true;
        IntList entrances = roadmap.jumps().entrances();
        Components components = roadmap.components();
        for (int before = -1; marked.size() > before; ) {
            before = marked.size();
            for (int i = 0; i < entrances.size(); i++) {
                int exit = roadmap.jumps().at(entrances.get(i))[0];
                if (reached.get(components.of(entrances.get(i), width))
                        && roadmap.graph().clearance(exit)
                                >= width * roadmap.band().radius()) {
                    mark(components.of(exit, width));
                }
            }
        }
    }

    private void mark(int component) {
        if (!reached.get(component)) {
            reached.set(component);
            marked.add(component);
        }
    }
}

package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.roadmap.Components;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Roadmap;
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

    /** Has the enclosure take in the far end of every link that the agent can get to. */
    void includeExits(Roadmap roadmap, float width, Enclosure enclosure) {
        followLinks(roadmap, width);
        Graph graph = roadmap.graph();
        IntList entrances = roadmap.jumps().entrances();
        for (int i = 0; i < entrances.size(); i++) {
            int exit = roadmap.jumps().at(entrances.get(i))[0];
            if (reached.get(roadmap.components().of(exit, width))) {
                enclosure.include(graph.x(exit), graph.y(exit));
            }
        }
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

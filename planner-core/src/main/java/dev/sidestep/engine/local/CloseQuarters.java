package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.IntList;

/** Whom each agent in the ordered pass may have to heed, found at most once in a step. */
final class CloseQuarters {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final Contact contact;

    /** For each agent that has been asked about: its slot, the end of its neighbours, and their slots. */
    final IntList neighbours = IntList.roomy();

    /** By slot, where its neighbours start; 0 if they have not been sought. */
    private int[] starts = {};

    CloseQuarters(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
        contact = new Contact(crowd);
    }

    void beginStep() {
        for (int at = 0; at < neighbours.size(); at = neighbours.get(at + 1)) {
            starts[neighbours.get(at)] = 0;
        }
        neighbours.clear();
        if (starts.length < bodies.count) {
            starts = new int[bodies.x.length];
            neighbours.reserve(starts.length / 2);
        }
    }

    /** Where the agent's neighbours start in the list. */
    int start(AgentState agent) {
        int slot = agent.slot;
        if (starts[slot] == 0) {
            neighbours.add(slot);
            neighbours.add(0);
            starts[slot] = neighbours.size();
            gather(agent);
            neighbours.set(starts[slot] - 1, neighbours.size());
        }
        return starts[slot];
    }

    int end(int start) {
        return neighbours.get(start - 1);
    }

    private void gather(AgentState agent) {
        int slot = agent.slot;
        double reach =
                bodies.radius[slot] * (1 + crowd.tuning.margin) + 1.5 * bodies.speed[slot] * contact.headway(slot);
        IntList near = crowd.neighbourhood.near(bodies.floor[slot], bodies.x[slot], bodies.y[slot], reach);
        for (int i = 0; i < near.size(); i++) {
            int other = near.get(i);
            if (other != slot
                    && (bodies.collides(other) || bodies.agreed[other])
                    && (crowd.choosy == 0 || agent.avoids(bodies.agent[other]) || bodies.agent[other].avoids(agent))) {
                neighbours.add(other);
            }
        }
    }
}

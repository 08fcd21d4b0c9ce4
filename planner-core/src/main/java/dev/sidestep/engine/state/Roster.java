package dev.sidestep.engine.state;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The agents that are present, in the order of their ids. */
public final class Roster {
    private final List<AgentState> agents = new ArrayList<>();
    private int departed;
    private int nextId;
    private long revision;

    public int nextId() {
        return nextId;
    }

    /** Has ids go on from here, which must be no less than the next. */
    public void skipTo(int id) {
        nextId = Checks.between("the next id", id, nextId, Integer.MAX_VALUE);
    }

    public int size() {
        return agents.size() - departed;
    }

    /** Grows whenever an agent comes or goes. */
    public long revision() {
        return revision;
    }

    /** Makes an agent with the next id. */
    public AgentState enrol() {
        AgentState agent = new AgentState(nextId++);
        agents.add(agent);
        revision++;
        return agent;
    }

    /** Notes that an agent is no longer present. */
    public void noteDeparture() {
        revision++;
        if (++departed > agents.size() / 2) {
            Lists.retain(agents, AgentState::isPresent);
            departed = 0;
        }
    }

    public List<AgentState> present() {
        return agents.stream().filter(AgentState::isPresent).collect(toList());
    }

    public @Nullable AgentState find(int id) {
        int at = indexFor(id);
        return at < agents.size() && agents.get(at).id == id && agents.get(at).isPresent() ? agents.get(at) : null;
    }

    /** The first that is present, from this id on. */
    public @Nullable AgentState from(int id) {
        int at = indexFor(id);
        while (at < agents.size() && !agents.get(at).isPresent()) {
            at++;
        }
        return at < agents.size() ? agents.get(at) : null;
    }

    private int indexFor(int id) {
        int low = 0;
        int high = agents.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (agents.get(middle).id < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}

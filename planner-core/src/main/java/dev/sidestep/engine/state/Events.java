package dev.sidestep.engine.state;

import dev.sidestep.crowd.CrowdEventType;
import java.util.ArrayList;
import java.util.List;

/** What has happened to agents. What happens between two steps is told with the next one's events. */
public final class Events {
    private static final int USUAL_MOST = 1024;

    private final List<CrowdEventType> types = new ArrayList<>(USUAL_MOST);
    private final List<AgentState> agents = new ArrayList<>(USUAL_MOST);
    private int told;

    /** How many the last step had. */
    public int count() {
        return told;
    }

    /** Those of the last step, and those since. */
    public int total() {
        return types.size();
    }

    public CrowdEventType type(int index) {
        return types.get(index);
    }

    public AgentState agent(int index) {
        return agents.get(index);
    }

    public void add(CrowdEventType type, AgentState agent) {
        types.add(type);
        agents.add(agent);
    }

    void forgetTold() {
        int untold = total() - told;
        for (int i = 0; i < untold; i++) {
            types.set(i, types.get(told + i));
            agents.set(i, agents.get(told + i));
        }
        while (total() > untold) {
            agents.remove(total() - 1);
            types.remove(total() - 1);
        }
        told = 0;
    }

    /** Lets the host see all that there are. */
    public void tell() {
        told = total();
    }
}

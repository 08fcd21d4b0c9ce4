package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The obstacles that have been moved, and which of those that keep moving are near each agent in this step. */
public final class Movers {
    public static final int NONE = -1;

    /** The numbers that they have in the world. */
    public final BitSet numbers = new BitSet();

    private final List<@Nullable Mover> byNumber = new ArrayList<>();

    /** The step that the sightings are of. Its requests are served once the clock has gone on. */
    private long step = -2;

    /** For each sighting: the mover's number, and the agent's sighting before it. */
    private final IntList sightings = new IntList();

    private final CrowdState crowd;

    Movers(CrowdState crowd) {
        this.crowd = crowd;
    }

    public Mover get(int number) {
        return Objects.requireNonNull(byNumber.get(number));
    }

    /** With null, takes it out. */
    public void put(int number, @Nullable Mover mover) {
        while (byNumber.size() <= number) {
            byNumber.add(null);
        }
        byNumber.set(number, mover);
        numbers.set(number, mover != null);
    }

    public void forgetSightings() {
        sightings.clear();
        step = crowd.steps;
    }

    public void addSighting(AgentState agent, int number) {
        sightings.add(number);
        sightings.add(firstSighting(agent));
        agent.respite = 1;
        agent.sighting = sightings.size() - 2;
        agent.sightedAt = step;
    }

    /** Starts a walk over the agent's sightings, which ends at {@link #NONE}. */
    public int firstSighting(AgentState agent) {
        return agent.sightedAt == step ? agent.sighting : NONE;
    }

    /** Whether the agent is where a moving obstacle is about to be. */
    public boolean imperil(AgentState agent) {
        return agent.sightedAt == step && agent.respite < 1;
    }

    public int nextSighting(int sighting) {
        return sightings.get(sighting + 1);
    }

    public Mover sighted(int sighting) {
        return get(sightings.get(sighting));
    }
}

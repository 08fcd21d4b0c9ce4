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

    /** By slot, and for this step only: who has any sighting, and its latest. */
    private final BitSet sighting = new BitSet();

    private int[] latest = {};

    /** For those: the share of its foresight after which each would be run over, if it stood; 1 if never. */
    private double[] respites = {};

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
        sighting.clear();
    }

    public void addSighting(AgentState agent, int number) {
        sightings.add(number);
        sightings.add(firstSighting(agent));
        if (latest.length < crowd.bodies.count) {
            latest = new int[crowd.bodies.x.length];
            respites = new double[latest.length];
        }
        sighting.set(agent.slot);
        latest[agent.slot] = sightings.size() - 2;
        respites[agent.slot] = 1;
    }

    public double respite(AgentState agent) {
        return respites[agent.slot];
    }

    public void setRespite(AgentState agent, double share) {
        respites[agent.slot] = share;
    }

    /** Starts a walk over the agent's sightings, which ends at {@link #NONE}. */
    public int firstSighting(AgentState agent) {
        return sighting.get(agent.slot) ? latest[agent.slot] : NONE;
    }

    /** Whether the agent is where a moving obstacle is about to be. */
    public boolean imperil(AgentState agent) {
        return sighting.get(agent.slot) && respites[agent.slot] < 1;
    }

    public int nextSighting(int sighting) {
        return sightings.get(sighting + 1);
    }

    public Mover sighted(int sighting) {
        return get(sightings.get(sighting));
    }
}

package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import java.util.Arrays;

/** The order in which agents have their way in the ordered pass. */
final class Ranking {
    /** From the first to the last. */
    private enum Tier {
        UNYIELDING,
        IN_PERIL,
        IMMOVABLE,
        PLAYING_A_ROLE,
        AWAITING_ITS_CUE,
        IN_PASSAGE,
        TRAVELLING,
        RETURNING,
        FOLLOWING,
        WAITING,
        RESTING
    }

    private static final int FIRST_ROOM = 1024;

    private final CrowdState crowd;
    private final Bodies bodies;
    /** For each entry: its slot, its tier and priority as one number, and its place among those. Less goes first. */
    private int[] slots = new int[FIRST_ROOM];

    private long[] classes = new long[FIRST_ROOM];
    private double[] places = new double[FIRST_ROOM];
    private int size;

    Ranking(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int slot) {
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, 2 * size);
            classes = Arrays.copyOf(classes, 2 * size);
            places = Arrays.copyOf(places, 2 * size);
        }
        AgentState agent = bodies.agent[slot];
        Tier tier = tierOf(agent);
        long rankClass = classOf(agent, tier);
        double place = placeOf(agent, tier);
        int at = size++;
        for (; at > 0 && precedes(rankClass, place, slot, (at - 1) / 2); at = (at - 1) / 2) {
            move((at - 1) / 2, at);
        }
        put(at, rankClass, place, slot);
    }

    /** Takes out the first, and returns its slot. */
    int pop() {
        int first = slots[0];
        int last = --size;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && precedes(classes[child + 1], places[child + 1], slots[child + 1], child)
                    ? 1
                    : 0;
            if (precedes(classes[last], places[last], slots[last], child)) {
                break;
            }
            move(child, at);
            at = child;
        }
        move(last, at);
        return first;
    }

    boolean outranks(AgentState a, AgentState b) {
        Tier tierA = tierOf(a);
        Tier tierB = tierOf(b);
        return precedes(classOf(a, tierA), placeOf(a, tierA), a.id, classOf(b, tierB), placeOf(b, tierB), b.id);
    }

    private boolean precedes(long rankClass, double place, int slot, int entry) {
        return precedes(rankClass, place, bodies.id[slot], classes[entry], places[entry], bodies.id[slots[entry]]);
    }

    private static boolean precedes(long classA, double placeA, int idA, long classB, double placeB, int idB) {
        return classA != classB ? classA < classB : placeA != placeB ? placeA < placeB : idA < idB;
    }

    private void move(int from, int to) {
        put(to, classes[from], places[from], slots[from]);
    }

    private void put(int at, long rankClass, double place, int slot) {
        classes[at] = rankClass;
        places[at] = place;
        slots[at] = slot;
    }

    private static long classOf(AgentState agent, Tier tier) {
        // Priority counts for more than a turn at a passage.
        int group = (tier == Tier.IN_PASSAGE ? Tier.TRAVELLING : tier).ordinal();
        return ((long) group << 40)
                - (agent.role != null || tier == Tier.IN_PERIL ? 0 : 2L * agent.priority)
                - (tier == Tier.IN_PASSAGE ? 1 : 0);
    }

    private Tier tierOf(AgentState agent) {
        int slot = agent.slot;
        boolean stands = bodies.wantX[slot] == 0 && bodies.wantY[slot] == 0;
        if (agent.isUnyielding() || agent.ride != null) {
            return Tier.UNYIELDING;
        } else if (crowd.movers.imperil(agent)) {
            return Tier.IN_PERIL;
        } else if (agent.immovable && agent.role == null && !stands) {
            return Tier.IMMOVABLE;
        } else if (agent.role != null) {
            return agent.role.hasReached ? Tier.AWAITING_ITS_CUE : Tier.PLAYING_A_ROLE;
        } else if (agent.waitingAt != null) {
            return Tier.WAITING;
        } else if (stands) {
            return Tier.RESTING;
        } else if (agent.followsClosely()) {
            return Tier.FOLLOWING;
        } else if (agent.isInPassage() && !agent.isAgainstFlow && !agent.hasBeenHome()) {
            return Tier.IN_PASSAGE;
        }
        return agent.hasBeenHome() || agent.isSteered() ? Tier.RETURNING : Tier.TRAVELLING;
    }

    /** Each falls, or stays, as the agent gets its way, so the first stays first until it is through. */
    private double placeOf(AgentState agent, Tier tier) {
        if (tier == Tier.IN_PERIL) {
            return crowd.movers.respite(agent);
        } else if (agent.role != null) {
            return agent.role.plan.since + 1e-6 * agent.role.step(agent.role.next);
        }
        return switch (tier) {
            case IN_PASSAGE -> bodies.left[agent.slot] - agent.passageEnd;
            case RETURNING -> agent.hasBeenHome() ? agent.homeAt : crowd.time;
            case WAITING -> agent.ticket;
            case IMMOVABLE, TRAVELLING, FOLLOWING -> bodies.left[agent.slot];
            case RESTING -> overlaps(agent.slot) ? -1 : 0;
            default -> 0;
        };
    }

    private boolean overlaps(int slot) {
        return !crowd.neighbourhood.isVacant(
                bodies.floor[slot], bodies.x[slot], bodies.y[slot], 0.999 * bodies.radius[slot], slot);
    }
}

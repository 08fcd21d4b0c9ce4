package dev.sidestep.engine.state;

import java.util.List;

/** Where one agent's route crosses a gate. They are pooled. */
@SuppressWarnings("NullAway.Init") // Gates fills in a crossing as it hands it out.
public final class Crossing {
    public enum State {
        /** Still far ahead, or done with. */
        APART,
        NEAR,
        WAITING,
        ADMITTED
    }

    public AgentState agent;
    public Bottleneck gate;
    public int direction;

    /** The length of the route from here on. */
    public double left;

    /** Too narrow for the agent to pass one of its own size. */
    public boolean oneLane;

    /** There is no room to wait between here and the next one-lane crossing, or the route's end. */
    public boolean runsOn;

    /** It follows a junction in a maze of passages, where agents can pass each other but not wait. */
    public boolean atJunction;

    public boolean passed;
    public State state = State.APART;

    private int place;

    public static boolean anyAt(Bottleneck gate, List<Crossing> crossings) {
        for (int i = 0; i < crossings.size(); i++) {
            if (crossings.get(i).gate.equals(gate)) {
                return true;
            }
        }
        return false;
    }

    public void become(State next) {
        if (next == state) {
            return;
        }
        if (state == State.APART) {
            place = gate.users.size();
            gate.users.add(this);
        } else if (next == State.APART) {
            Crossing moved = gate.users.remove(gate.users.size() - 1);
            if (place < gate.users.size()) {
                gate.users.set(place, moved);
                moved.place = place;
            }
        }
        gate.tally(state, direction, -1);
        gate.tally(next, direction, 1);
        state = next;
    }
}

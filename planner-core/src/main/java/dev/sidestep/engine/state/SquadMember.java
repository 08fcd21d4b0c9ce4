package dev.sidestep.engine.state;

/** One agent's part in a {@link Squad}. The place of its order is its slot, once the squad has any. */
public final class SquadMember extends Assignment {
    public final Squad squad;

    /** The squad says where it walks and how fast, so it needs no route. */
    public boolean isLed;

    public double pace;

    /** How far along the squad's route it is. */
    public double along;

    /** Its place on the march: how far behind the front, and how far left of the middle. */
    public double depth;

    public double lateral;

    SquadMember(AgentState agent, Squad squad) {
        super(agent);
        this.squad = squad;
    }

    @Override
    public boolean defersArrival() {
        return squad.activity == Squad.Activity.PLANNING || isLed;
    }

    @Override
    public boolean hasAlternatives() {
        return false;
    }

    @Override
    void startOver() {
        isLed = false;
    }
}

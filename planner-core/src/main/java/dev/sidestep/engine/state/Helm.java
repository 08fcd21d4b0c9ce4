package dev.sidestep.engine.state;

import dev.sidestep.steering.Behavior;

/** The behaviour that steers an agent, and its state. */
public final class Helm {
    public final Behavior behavior;
    public double[] memory;
    public double heading;

    /** How the behaviour changed the wanted velocity in this step. */
    public double steeredX;

    public double steeredY;

    public Helm(Behavior behavior, double[] memory, double heading) {
        this.behavior = behavior;
        this.memory = memory;
        this.heading = heading;
    }

    public Helm transfer(Transfer transfer) {
        memory = transfer.numbers(memory);
        heading = transfer.number(heading);
        return this;
    }
}

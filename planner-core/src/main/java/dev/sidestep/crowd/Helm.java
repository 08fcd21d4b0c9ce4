package dev.sidestep.crowd;

import dev.sidestep.steering.Behavior;

/** The behaviour that steers an agent, and its state. */
final class Helm {
    final Behavior behavior;
    double[] memory;
    double heading;

    /** How the behaviour changed the wanted velocity in this step. */
    double steeredX;

    double steeredY;

    Helm(Behavior behavior, double[] memory, double heading) {
        this.behavior = behavior;
        this.memory = memory;
        this.heading = heading;
    }

    Helm transfer(Transfer transfer) {
        memory = transfer.numbers(memory);
        heading = transfer.number(heading);
        return this;
    }
}

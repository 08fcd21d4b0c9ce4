package dev.sidestep.formats.scenario;

import dev.sidestep.world.Bounds;

/** Where agents begin. */
public sealed interface Start {
    record Point(double x, double y) implements Start {}

    /** So many agents, with their centres in the area and apart from walls and each other. */
    record Group(int count, Bounds area) implements Start {}
}

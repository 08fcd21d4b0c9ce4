package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.world.Bounds;

/** Where agents begin. Each {@code z} is a {@linkplain Heights height} that chooses the floor. */
public sealed interface Start {
    record Point(double x, double y, double z) implements Start {
        /** With no height. */
        public Point(double x, double y) {
            this(x, y, Heights.NONE);
        }
    }

    /** So many agents, with their centres in the area and apart from walls and each other. */
    record Group(int count, Bounds area, double z) implements Start {
        /** With no height. */
        public Group(int count, Bounds area) {
            this(count, area, Heights.NONE);
        }
    }
}

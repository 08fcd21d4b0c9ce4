package dev.sidestep.formats.scenario;

/** A change that acts before the first step that starts at or after its time. */
public sealed interface Event {
    double at();

    /** A change to the obstacle, area or link that has an id. */
    sealed interface Edit extends Event {
        String id();

        Edit rescheduled(double time);
    }

    record Add(double at, ObstacleEntry obstacle) implements Event {}

    /** Gives {@code count} agents, from number {@code first} on, a point, exits, a trip, or no goal. */
    record Send(double at, int first, int count, Goal goal) implements Event {}

    record Remove(double at, String id) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Remove(time, id);
        }
    }

    /** Moves an obstacle or an area, evenly over so many seconds, or at once if that is 0. */
    record Move(double at, String id, double dx, double dy, double seconds) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Move(time, id, dx, dy, seconds);
        }
    }

    /** Closes an area to the teams whose bits are set, and opens it to the others. */
    record Close(double at, String id, int teams) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Close(time, id, teams);
        }
    }

    /** Gives an area another cost. */
    record Cost(double at, String id, double cost) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Cost(time, id, cost);
        }
    }
}

package dev.sidestep.formats.scenario;

import dev.sidestep.world.Shape;

/** A change that acts before the first step that starts at or after its time. Later releases may add kinds. */
public sealed interface Event {
    double at();

    /** A change to the obstacle, area or link that has an id. */
    sealed interface Edit extends Event {
        String id();

        Edit rescheduled(double time);
    }

    record Add(double at, ObstacleEntry obstacle) implements Event {}

    record AddArea(double at, AreaEntry area) implements Event {}

    record AddLink(double at, LinkEntry link) implements Event {}

    /** Fills or digs out the cells of the map's grids that hold these points, given as x0, y0, x1, y1 and so on. */
    @SuppressWarnings("ArrayRecordComponent")
    record Cells(double at, double[] xy, boolean blocked) implements Event {}

    /** Has the teams whose bits are set ignore the map's obstacles, and no others. */
    record OpenMap(double at, int teams) implements Event {}

    /** Sets the crowd's work budget. */
    record Budget(double at, int units) implements Event {}

    /** Something for {@code count} agents, from number {@code first} on. */
    sealed interface ForAgents extends Event {
        int first();

        int count();
    }

    /** Gives them any goal but a {@link Goal.Area}. */
    record Send(double at, int first, int count, Goal goal) implements ForAgents {}

    record Act(double at, int first, int count, Action action) implements ForAgents {}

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

    /** Gives an obstacle or an area another shape. */
    record Reshape(double at, String id, Shape shape) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Reshape(time, id, shape);
        }
    }

    /** Closes an area to the teams whose bits are set, and opens it to the others. */
    record Close(double at, String id, int teams) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Close(time, id, teams);
        }
    }

    /** Has the teams whose bits are set ignore an obstacle, and no others. */
    record Open(double at, String id, int teams) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new Open(time, id, teams);
        }
    }

    /** Has an area multiply speeds by another factor. */
    record SpeedFactor(double at, String id, double factor) implements Edit {
        @Override
        public Edit rescheduled(double time) {
            return new SpeedFactor(time, id, factor);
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

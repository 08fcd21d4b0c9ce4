package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.Formation;
import dev.sidestep.crowd.LineOfSight;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.document.Node;
import dev.sidestep.world.Bounds;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** What agents want. Each {@code z} is a {@linkplain Heights height} that chooses the floor. Later releases may add kinds. */
public sealed interface Goal {
    /** To stand, and make room for others. */
    record None() implements Goal {}

    record Point(double x, double y, double z) implements Goal {
        /** With no height. */
        public Point(double x, double y) {
            this(x, y, Heights.NONE);
        }
    }

    /** A point of its own, in the area, for each agent. */
    record Area(Bounds area, double z) implements Goal {
        /** With no height. */
        public Area(Bounds area) {
            this(area, Heights.NONE);
        }
    }

    /** Whichever of these points, given as x0, y0, x1, y1 and so on, is quickest to reach. */
    record Exits(double[] xy, double[] z) implements Goal {
        /** @throws IllegalArgumentException unless there is one height for each point */
        public Exits {
            if (z.length != xy.length / 2) {
                throw new IllegalArgumentException(
                        "there are " + z.length + " heights for " + xy.length / 2 + " exits");
            }
        }

        /** With no heights. */
        public Exits(double[] xy) {
            this(
                    xy,
                    DoubleStream.generate(() -> Heights.NONE)
                            .limit(xy.length / 2)
                            .toArray());
        }
    }

    /**
     * To pass each point in turn, and stop at the last.
     *
     * @param isQueued whether they come after the goals that the agent has, and not in their place
     */
    record Route(List<Waypoint> waypoints, boolean isQueued) implements Goal {
        /** @throws IllegalArgumentException if there is no waypoint */
        public Route {
            if (waypoints.isEmpty()) {
                throw new IllegalArgumentException("a route needs a waypoint");
            }
            waypoints = List.copyOf(waypoints);
        }
    }

    /** A goal that is another agent. */
    sealed interface AfterAgent extends Goal {
        /** Its number. */
        int agent();

        AfterAgent withAgent(int number);
    }

    /** To go after an agent, and stop when the way between their discs is {@code gap} long. */
    record Follow(int agent, double gap) implements AfterAgent {
        @Override
        public AfterAgent withAgent(int number) {
            return new Follow(number, gap);
        }
    }

    /** To keep within a range of an agent's disc, measured straight. */
    record NearAgent(int agent, double range, LineOfSight sight) implements AfterAgent {
        @Override
        public AfterAgent withAgent(int number) {
            return new NearAgent(number, range, sight);
        }
    }

    record NearPoint(double x, double y, double range, LineOfSight sight, double z) implements Goal {
        /** With no height. */
        public NearPoint(double x, double y, double range, LineOfSight sight) {
            this(x, y, range, sight, Heights.NONE);
        }
    }

    /** To come within a range of the outline of the obstacle with this id. */
    record NearObstacle(String id, double range, LineOfSight sight) implements Goal {}

    /**
     * To go to a point in a {@link Formation}. Agents that get equal ones at one time are one squad. A null {@code spacing}
     * or {@code facing} leaves it to the crowd.
     *
     * @param offsets for {@code OFFSETS} alone: the way ahead and the way to the left, for each slot
     */
    record Squad(
            double x,
            double y,
            Pattern pattern,
            List<Double> offsets,
            @Nullable Double spacing,
            @Nullable Double facing,
            double z)
            implements Goal {
        private static final int MOST_MEMBERS = 256;

        /** Later releases may add constants. */
        public enum Pattern {
            LINE,
            COLUMN,
            WEDGE,
            BOX,
            OFFSETS
        }

        public Squad {
            offsets = List.copyOf(offsets);
        }

        /** With no height. */
        public Squad(
                double x,
                double y,
                Pattern pattern,
                List<Double> offsets,
                @Nullable Double spacing,
                @Nullable Double facing) {
            this(x, y, pattern, offsets, spacing, facing, Heights.NONE);
        }

        public int mostMembers() {
            return pattern == Pattern.OFFSETS ? Math.min(MOST_MEMBERS, offsets.size() / 2) : MOST_MEMBERS;
        }

        public Formation formation() {
            Formation formation =
                    switch (pattern) {
                        case LINE -> Formation.line();
                        case COLUMN -> Formation.column();
                        case WEDGE -> Formation.wedge();
                        case BOX -> Formation.box();
                        case OFFSETS ->
                            Formation.of(offsets.stream()
                                    .mapToDouble(Double::doubleValue)
                                    .toArray());
                    };
            formation = spacing == null ? formation : formation.spacing(spacing);
            return facing == null ? formation : formation.facing(facing);
        }
    }

    /** To go at a velocity, with no path. If {@code isDirect}, as by a player's stick, it swerves for nothing. */
    record Velocity(double x, double y, boolean isDirect) implements Goal {}

    /** An order to go room by room, which only events give. The point counts for {@code START} alone. */
    record Trip(Order order, double x, double y) implements Goal {
        public enum Order {
            START,
            PAUSE,
            RESUME,
            CANCEL
        }
    }

    /** To follow a behaviour, as the file describes it. */
    record Steered(Node behavior) implements Goal {}
}

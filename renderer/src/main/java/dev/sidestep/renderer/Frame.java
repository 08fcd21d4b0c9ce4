package dev.sidestep.renderer;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.world.Spot;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The agents at one step, in order of id, in flat arrays. Accessors take an index from 0 to {@link #size()}. */
public final class Frame {
    private static final AgentStatus[] STATUSES = AgentStatus.values();
    private static final int X = 0;
    private static final int Y = 1;
    private static final int RADIUS = 2;
    private static final int HEADING = 3;
    private static final int VELOCITY = 4;
    private static final int WANTED = 6;
    private static final int GOAL = 8;
    private static final int FLOATS = 10;
    private static final int ID = 0;
    private static final int COLOUR = 1;
    private static final int STATUS = 2;
    private static final int YIELDS_TO = 3;
    private static final int INTS = 4;
    // The status shares its word with the floors of the agent and of its goal.
    private static final int FLOOR_SHIFT = 4;
    private static final int GOAL_FLOOR_SHIFT = 18;
    private static final int STATUS_MASK = (1 << FLOOR_SHIFT) - 1;
    private static final int FLOOR_MASK = (1 << 14) - 1;

    private static final int HEADER_BYTES = 128;

    private float[] floats = new float[0];
    private int[] ints = new int[0];
    /** Empty in a world with no floors. */
    private float[] heights = new float[0];

    @Nullable
    Workings workings;

    private int size;
    private int departed;
    private long step;
    private double time;
    private Scenery scenery;
    private double originX;
    private double originY;

    Frame(Scenery scenery) {
        this.scenery = scenery;
    }

    void reset(long newStep, double newTime, Scenery newScenery, int capacity) {
        step = newStep;
        time = newTime;
        scenery = newScenery;
        originX = (scenery.bounds().minX() + scenery.bounds().maxX()) / 2;
        originY = (scenery.bounds().minY() + scenery.bounds().maxY()) / 2;
        size = 0;
        departed = 0;
        workings = null;
        if (ints.length < capacity * INTS || heights.length != heightsFor(ints.length / INTS)) {
            reserve(Math.max(capacity, ints.length / INTS));
        }
    }

    /** Adds an idle agent, which the {@code with} methods then describe. Ids must rise. */
    public Frame add(int id, double x, double y, double radius, int colour) {
        if (size > 0 && id <= id(size - 1)) {
            throw new IllegalArgumentException("agent " + id + " follows agent " + id(size - 1) + "; ids must rise");
        }
        if (ints.length == size * INTS) {
            reserve(2 * size + 4);
        }
        int at = size * FLOATS;
        floats[at + X] = (float) (x - originX);
        floats[at + Y] = (float) (y - originY);
        floats[at + RADIUS] = (float) radius;
        ints[size * INTS + ID] = id;
        ints[size * INTS + COLOUR] = colour;
        ints[size * INTS + STATUS] = 0;
        if (heights.length > 0) {
            heights[size] = 0;
        }
        size++;
        return withMotion(0, 0, 0)
                .withWanted(0, 0)
                .withGoal(Double.NaN, Double.NaN)
                .withStatus(AgentStatus.IDLE, -1);
    }

    /** Sets the velocity and heading of the agent added last. */
    public Frame withMotion(double velocityX, double velocityY, double heading) {
        floats[(size - 1) * FLOATS + HEADING] = (float) heading;
        return setPair(VELOCITY, velocityX, velocityY);
    }

    /** Sets the wanted velocity of the agent added last. */
    public Frame withWanted(double velocityX, double velocityY) {
        return setPair(WANTED, velocityX, velocityY);
    }

    /** Sets the goal of the agent added last. */
    public Frame withGoal(double x, double y) {
        return setPair(GOAL, x - originX, y - originY);
    }

    /** The same with its floor. */
    public Frame withGoal(Spot goal) {
        setBits(GOAL_FLOOR_SHIFT, FLOOR_MASK, checked(goal.floor()));
        return withGoal(goal.x(), goal.y());
    }

    /** Sets the floor and the height of the agent added last. In a plane they stay 0. */
    public Frame withFloor(int floor, double z) {
        setBits(FLOOR_SHIFT, FLOOR_MASK, checked(floor));
        if (heights.length > 0) {
            heights[size - 1] = (float) z;
        }
        return this;
    }

    /** Sets the status of the agent added last, and the id of the one it yields to, or -1. */
    public Frame withStatus(AgentStatus status, int yieldsTo) {
        setBits(0, STATUS_MASK, status.ordinal());
        ints[(size - 1) * INTS + YIELDS_TO] = yieldsTo;
        return this;
    }

    /** The index of the agent with this id, or -1. */
    public int indexOf(int id) {
        // Until somebody leaves, an id is its own index.
        if (id >= 0 && id < size && id(id) == id) {
            return id;
        }
        int low = 0;
        int high = size - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (id(middle) == id) {
                return middle;
            } else if (id(middle) < id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    public int size() {
        return size;
    }

    /** How many agents had arrived and left by then, if the recorder has said so. */
    public int departed() {
        return departed;
    }

    public void setDeparted(int count) {
        departed = count;
    }

    public long step() {
        return step;
    }

    public double time() {
        return time;
    }

    public Scenery scenery() {
        return scenery;
    }

    public int id(int index) {
        return ints[index * INTS + ID];
    }

    public int colour(int index) {
        return ints[index * INTS + COLOUR];
    }

    public AgentStatus status(int index) {
        return STATUSES[ints[index * INTS + STATUS] & STATUS_MASK];
    }

    /** The id of the agent that this one yields to, or -1. */
    public int yieldsTo(int index) {
        return ints[index * INTS + YIELDS_TO];
    }

    public double x(int index) {
        return originX + floats[index * FLOATS + X];
    }

    public double y(int index) {
        return originY + floats[index * FLOATS + Y];
    }

    public double z(int index) {
        return heights.length > 0 ? heights[index] : 0;
    }

    public int floor(int index) {
        return ints[index * INTS + STATUS] >>> FLOOR_SHIFT & FLOOR_MASK;
    }

    public Spot spot(int index) {
        return new Spot(floor(index), x(index), y(index));
    }

    public double radius(int index) {
        return floats[index * FLOATS + RADIUS];
    }

    public double heading(int index) {
        return floats[index * FLOATS + HEADING];
    }

    public double velocityX(int index) {
        return floats[index * FLOATS + VELOCITY];
    }

    public double velocityY(int index) {
        return floats[index * FLOATS + VELOCITY + 1];
    }

    public double wantedX(int index) {
        return floats[index * FLOATS + WANTED];
    }

    public double wantedY(int index) {
        return floats[index * FLOATS + WANTED + 1];
    }

    public boolean hasGoal(int index) {
        return !Float.isNaN(floats[index * FLOATS + GOAL]);
    }

    public double goalX(int index) {
        return originX + floats[index * FLOATS + GOAL];
    }

    public double goalY(int index) {
        return originY + floats[index * FLOATS + GOAL + 1];
    }

    /** The goal of an agent that {@link #hasGoal}. */
    public Spot goal(int index) {
        return new Spot(ints[index * INTS + STATUS] >>> GOAL_FLOOR_SHIFT, goalX(index), goalY(index));
    }

    /** Becomes the moment {@code share} of the way from one frame to a later one. */
    void blend(Frame from, Frame to, double share) {
        reset(from.step, from.time + share * (to.time - from.time), to.scenery, to.size);
        size = to.size;
        departed = to.departed;
        System.arraycopy(to.floats, 0, floats, 0, size * FLOATS);
        System.arraycopy(to.ints, 0, ints, 0, size * INTS);
        System.arraycopy(to.heights, 0, heights, 0, heightsFor(size));
        workings = share < 0.5 ? from.workings : to.workings;
        for (int i = 0; i < size; i++) {
            int earlier = from.indexOf(id(i));
            if (earlier >= 0 && to.walkedFrom(i, from, earlier)) {
                int at = i * FLOATS;
                floats[at + X] += (float) ((1 - share) * (from.x(earlier) - to.x(i)));
                floats[at + Y] += (float) ((1 - share) * (from.y(earlier) - to.y(i)));
                double turn = from.heading(earlier) - to.heading(i);
                turn -= 2 * Math.PI * Math.rint(turn / (2 * Math.PI));
                floats[at + HEADING] += (float) ((1 - share) * turn);
                if (heights.length > 0) {
                    blendHeight(i, from, earlier, to, share);
                }
            }
        }
    }

    /** On foot it keeps to the ground, which may bend between two frames. */
    private void blendHeight(int index, Frame from, int earlier, Frame to, double share) {
        heights[index] += (float) ((1 - share) * (from.z(earlier) - to.z(index)));
        if (from.status(earlier) != AgentStatus.ON_LINK && to.status(index) != AgentStatus.ON_LINK) {
            Levels levels = scenery.levels();
            int floor = from.floor(earlier) == to.floor(index) || levels.holds(to.floor(index), x(index), y(index))
                    ? to.floor(index)
                    : levels.walk(from.spot(earlier), x(index), y(index)).floor();
            ints[index * INTS + STATUS] += (floor - to.floor(index)) << FLOOR_SHIFT;
            heights[index] = (float) levels.height(floor, x(index), y(index));
        }
    }

    /** False if the agent jumped here from the earlier frame, so that no line should join the two. */
    boolean walkedFrom(int index, Frame earlier, int earlierIndex) {
        double distance = Math.abs(x(index) - earlier.x(earlierIndex)) + Math.abs(y(index) - earlier.y(earlierIndex));
        double speeds = Math.abs(velocityX(index))
                + Math.abs(velocityY(index))
                + Math.abs(earlier.velocityX(earlierIndex))
                + Math.abs(earlier.velocityY(earlierIndex));
        return distance <= 2 * speeds * (time - earlier.time) + 4 * radius(index);
    }

    long bytes() {
        return HEADER_BYTES
                + 4L * (floats.length + ints.length + heights.length)
                + (workings == null ? 0 : workings.bytes());
    }

    private Frame setPair(int field, double x, double y) {
        floats[(size - 1) * FLOATS + field] = (float) x;
        floats[(size - 1) * FLOATS + field + 1] = (float) y;
        return this;
    }

    private void reserve(int agents) {
        floats = Arrays.copyOf(floats, agents * FLOATS);
        ints = Arrays.copyOf(ints, agents * INTS);
        heights = Arrays.copyOf(heights, heightsFor(agents));
    }

    private int heightsFor(int agents) {
        return scenery.levels().hasFloors() ? agents : 0;
    }

    private int checked(int floor) {
        return Objects.checkIndex(floor, scenery.levels().count());
    }

    private void setBits(int shift, int mask, int value) {
        int at = (size - 1) * INTS + STATUS;
        ints[at] = (ints[at] & ~(mask << shift)) | value << shift;
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.internal.Floors;
import java.util.Arrays;

/**
 * What every step needs of every agent, as a structure of arrays. Slots are sorted by place from
 * time to time, so a slot number is good only within a step.
 */
public final class Bodies {
    /** Stands still, and costs nothing until it is pushed. */
    public static final byte ASLEEP = 0;

    /** Walks straight at its aim, on these arrays alone. */
    public static final byte CRUISING = 1;

    /** Needs its {@link AgentState} in every step. */
    public static final byte BUSY = 2;

    /** Moves as it wants, with no force or guard. */
    public static final byte UNGUARDED = 3;

    /** On a link; nothing collides with it. */
    public static final byte AIRBORNE = 4;

    /** Removed; the next sort frees the slot. */
    public static final byte GONE = 5;

    /** An agent of radius 0.25 and speed 1.4, for which the constants are stated, has a beat of 1. */
    public static final double WALKING_SPEED = 1.4;

    /** How far an agent walks in a beat. */
    public static final double RADII_A_BEAT = WALKING_SPEED / 0.25;

    private final Tuning tuning;

    public int count;
    public double[] x = {};
    public double[] y = {};
    public double[] velocityX = {};
    public double[] velocityY = {};
    public double[] nextX = {};
    public double[] nextY = {};
    public double[] nextVelocityX = {};
    public double[] nextVelocityY = {};
    public double[] radius = {};
    public double[] speed = {};
    public double[] maxSpeed = {};
    public double[] aimX = {};
    public double[] aimY = {};
    public double[] wantX = {};
    public double[] wantY = {};

    /** The length of the route after the aim. */
    public float[] beyond = {};

    /** The length of the route from here. */
    public float[] left = {};

    public float[] headingX = {};
    public float[] headingY = {};

    /** From 0 to 1: how much of the wanted progress has lately been denied. */
    public float[] frustration = {};

    public float[] nextFrustration = {};

    /** From -1 to 1: how much it veers right, because of those who come the other way. */
    public float[] veer = {};
    /** The force on it, as it was last found. */
    public float[] forceX = {};

    public float[] forceY = {};

    /** For how many more beats it takes part in the ordered pass. */
    public float[] contention = {};
    /** The ordered pass has left its velocity for this step in {@code nextVelocityX} and {@code nextVelocityY}. */
    public boolean[] agreed = {};
    /** For one that has agreed: it, or someone whom it waits for, is getting somewhere. */
    public boolean[] flowing = {};

    /** No wall is nearer the centre than this. */
    public float[] wallRoom = {};

    public byte[] mode = {};

    /** The side of the last sharp turn, if that was in the last step. */
    public byte[] swerve = {};

    private byte[] spareBytes = {};
    public short[] floor = {};
    private short[] spareFloors = {};
    public int[] id = {};
    public AgentState[] agent = {};

    private AgentState[] spareAgents = {};
    private int[] reordering = {};
    private int countBefore;
    private final Runnable reorderDoubles = this::reorderDoubles;
    private final Runnable reorderRest = this::reorderRest;

    Bodies(Tuning tuning) {
        this.tuning = tuning;
    }

    /** The agent's unit of time: how much slower than a walker it covers its own radius. */
    public double beat(int slot) {
        return RADII_A_BEAT * radius[slot] / speed[slot];
    }

    public double distance(int slot, double toX, double toY) {
        return Planar.length(toX - x[slot], toY - y[slot]);
    }

    /** The speed from which an agent can still stop within a distance, without a jolt. */
    public double stoppingSpeed(int slot, double distance, double seconds) {
        double share = distance / radius[slot];
        return share > 1 / tuning.braking + 2 && distance > 2 * speed[slot] * seconds
                ? Double.POSITIVE_INFINITY
                : Math.min(speed[slot] * Math.min(Math.sqrt(tuning.braking * share), 1.5 * share), distance / seconds);
    }

    /** Adds to the list where the body is. */
    public void addPlace(int slot, PointList points) {
        points.addOn(floor[slot], x[slot], y[slot]);
    }

    public boolean collides(int slot) {
        return mode[slot] < AIRBORNE;
    }

    public boolean isSlow(int slot) {
        return Planar.length(velocityX[slot], velocityY[slot]) <= tuning.atRest * speed[slot];
    }

    /** Has the next step attend to the agent. */
    public void wake(int slot) {
        mode[slot] = mode[slot] < BUSY ? BUSY : mode[slot];
    }

    public int add(AgentState owner) {
        if (count == x.length) {
            resize(Math.max(32, count + count / 8));
        }
        int slot = count++;
        agent[slot] = owner;
        id[slot] = owner.id;
        halt(slot);
        aimX[slot] = 0;
        aimY[slot] = 0;
        beyond[slot] = 0;
        wallRoom[slot] = 0;
        left[slot] = 0;
        swerve[slot] = 0;
        contention[slot] = 0;
        mode[slot] = BUSY;
        floor[slot] = Floors.FIRST;
        owner.slot = slot;
        return slot;
    }

    /** Takes the agent out. Its slot stays until the next sort. */
    public void remove(AgentState owner) {
        mode[owner.slot] = GONE;
        owner.slot = -1;
    }

    public void want(int slot, double wantedX, double wantedY) {
        wantX[slot] = wantedX;
        wantY[slot] = wantedY;
    }

    public void headFor(int slot, double toX, double toY, double pace) {
        double distance = distance(slot, toX, toY);
        double scale = distance > 0 ? pace / distance : 0;
        want(slot, (toX - x[slot]) * scale, (toY - y[slot]) * scale);
    }

    public void agree(int slot, double agreedX, double agreedY) {
        agreed[slot] = true;
        nextVelocityX[slot] = agreedX;
        nextVelocityY[slot] = agreedY;
    }

    /** Has the agent take part in the ordered pass for a while. */
    public void contend(int slot) {
        contention[slot] = (float) tuning.linger;
    }

    public void face(int slot, double heading) {
        headingX[slot] = (float) Trig.cos(heading);
        headingY[slot] = (float) Trig.sin(heading);
    }

    public void halt(int slot) {
        velocityX[slot] = 0;
        velocityY[slot] = 0;
        wantX[slot] = 0;
        wantY[slot] = 0;
        frustration[slot] = 0;
        veer[slot] = 0;
        forceX[slot] = 0;
        forceY[slot] = 0;
    }

    /** Makes the state that a step has written the present one. */
    public void flip() {
        double[] old = x;
        x = nextX;
        nextX = old;
        old = y;
        y = nextY;
        nextY = old;
        old = velocityX;
        velocityX = nextVelocityX;
        nextVelocityX = old;
        old = velocityY;
        velocityY = nextVelocityY;
        nextVelocityY = old;
        float[] felt = frustration;
        frustration = nextFrustration;
        nextFrustration = felt;
    }

    /** Moves the agent in slot {@code order[i]} to slot i, and drops the others. */
    public void reorder(int[] order, int kept, Halves halves) {
        reordering = order;
        countBefore = count;
        count = kept;
        halves.run(reorderDoubles, reorderRest);
    }

    private void reorderDoubles() {
        int[] order = reordering;
        x = pick(x, order);
        y = pick(y, order);
        velocityX = pick(velocityX, order);
        velocityY = pick(velocityY, order);
        radius = pick(radius, order);
        speed = pick(speed, order);
        maxSpeed = pick(maxSpeed, order);
        aimX = pick(aimX, order);
        aimY = pick(aimY, order);
        wantX = pick(wantX, order);
        wantY = pick(wantY, order);
    }

    private void reorderRest() {
        int[] order = reordering;
        beyond = pick(beyond, order);
        left = pick(left, order);
        headingX = pick(headingX, order);
        headingY = pick(headingY, order);
        frustration = pick(frustration, order);
        veer = pick(veer, order);
        forceX = pick(forceX, order);
        forceY = pick(forceY, order);
        wallRoom = pick(wallRoom, order);
        mode = pick(mode, order);

        swerve = pick(swerve, order);
        contention = pick(contention, order);
        for (int slot = 0; slot < count; slot++) {
            spareFloors[slot] = floor[order[slot]];
            spareAgents[slot] = agent[order[slot]];
            spareAgents[slot].slot = slot;
            id[slot] = spareAgents[slot].id;
        }

        short[] oldFloors = floor;
        floor = spareFloors;
        spareFloors = oldFloors;
        AgentState[] old = agent;
        agent = spareAgents;
        spareAgents = old;
        Arrays.fill(old, 0, countBefore, null);
    }

    /** Between steps {@code nextX} is free, so it serves as the spare. */
    private double[] pick(double[] source, int[] order) {
        double[] target = nextX;
        for (int slot = 0; slot < count; slot++) {
            target[slot] = source[order[slot]];
        }
        nextX = source;
        return target;
    }

    private float[] pick(float[] source, int[] order) {
        float[] target = nextFrustration;
        for (int slot = 0; slot < count; slot++) {
            target[slot] = source[order[slot]];
        }
        nextFrustration = source;
        return target;
    }

    private byte[] pick(byte[] source, int[] order) {
        byte[] target = spareBytes;
        for (int slot = 0; slot < count; slot++) {
            target[slot] = source[order[slot]];
        }
        spareBytes = source;
        return target;
    }

    private void resize(int size) {
        x = Arrays.copyOf(x, size);
        y = Arrays.copyOf(y, size);
        velocityX = Arrays.copyOf(velocityX, size);
        velocityY = Arrays.copyOf(velocityY, size);
        nextX = new double[size];
        nextY = new double[size];
        nextVelocityX = new double[size];
        nextVelocityY = new double[size];
        radius = Arrays.copyOf(radius, size);
        speed = Arrays.copyOf(speed, size);
        maxSpeed = Arrays.copyOf(maxSpeed, size);
        aimX = Arrays.copyOf(aimX, size);
        aimY = Arrays.copyOf(aimY, size);
        wantX = Arrays.copyOf(wantX, size);
        wantY = Arrays.copyOf(wantY, size);
        beyond = Arrays.copyOf(beyond, size);
        left = Arrays.copyOf(left, size);
        headingX = Arrays.copyOf(headingX, size);
        headingY = Arrays.copyOf(headingY, size);
        frustration = Arrays.copyOf(frustration, size);
        veer = Arrays.copyOf(veer, size);
        forceX = Arrays.copyOf(forceX, size);
        forceY = Arrays.copyOf(forceY, size);
        contention = Arrays.copyOf(contention, size);
        agreed = new boolean[size];
        flowing = new boolean[size];
        wallRoom = Arrays.copyOf(wallRoom, size);
        mode = Arrays.copyOf(mode, size);
        floor = Arrays.copyOf(floor, size);
        spareFloors = new short[size];
        swerve = Arrays.copyOf(swerve, size);
        spareBytes = new byte[size];
        id = Arrays.copyOf(id, size);
        agent = Arrays.copyOf(agent, size);
        nextFrustration = new float[size];

        spareAgents = new AgentState[size];
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.Arrays;

/**
 * What every step needs of every agent, as a structure of arrays. Slots are sorted by place from
 * time to time, so a slot number is good only within a step.
 */
public final class Bodies {
    /** Stands still, and costs nothing until it is alerted. */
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

    /** The share of its preferred speed below which an agent is at rest. */
    private static final double AT_REST = 0.08;

    private static final double BEAT_PER_RADIUS = WALKING_SPEED / 0.25;

    /** From this frustration on, an agent asks for room. */
    public static final float PRESSING = 0.3f;

    /** Away from walls, up to this frustration it leaves other travellers to the force. */
    public static final double HELD_UP_IN_THE_OPEN = 0.6;

    private static final double BRAKING = 0.35;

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

    /** From 0 to 1: how much it veers right, because it or those that it follows meet oncoming agents. */
    public float[] veer = {};

    public float[] nextVeer = {};

    /** No wall is nearer the centre than this. */
    public float[] wallRoom = {};

    public byte[] mode = {};

    /** The side of the last sharp turn, if that was in the last step. */
    public byte[] swerve = {};

    /** Set by a neighbour that needs room: {@code alerting} in one step is {@code alerted} in the next. */
    public byte[] alerted = {};

    public byte[] alerting = {};
    public byte[] floor = {};
    public int[] id = {};
    public AgentState[] agent = {};

    private AgentState[] spareAgents = {};

    /** The agent's unit of time: how much slower than a walker it covers its own radius. */
    public double beat(int slot) {
        return BEAT_PER_RADIUS * radius[slot] / speed[slot];
    }

    public double distance(int slot, double toX, double toY) {
        return Planar.length(toX - x[slot], toY - y[slot]);
    }

    /** The speed from which an agent can still stop within a distance, without a jolt. */
    public double stoppingSpeed(int slot, double distance, double seconds) {
        double share = distance / radius[slot];
        return share > 1 / BRAKING + 2 && distance > 2 * speed[slot] * seconds
                ? Double.POSITIVE_INFINITY
                : Math.min(speed[slot] * Math.min(Math.sqrt(BRAKING * share), 1.5 * share), distance / seconds);
    }

    public boolean collides(int slot) {
        return mode[slot] < AIRBORNE;
    }

    public boolean isSlow(int slot) {
        return Planar.length(velocityX[slot], velocityY[slot]) <= AT_REST * speed[slot];
    }

    /** Whether it needs right of way in this step. */
    public boolean isHemmedIn(int slot) {
        return frustration[slot] > PRESSING || mode[slot] == BUSY;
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
        alerted[slot] = 0;
        alerting[slot] = 0;
        mode[slot] = BUSY;
        floor[slot] = Level.GROUND_FLOOR;
        owner.slot = slot;
        return slot;
    }

    /** Takes the agent out. Its slot stays until the next sort. */
    public void remove(AgentState owner) {
        mode[owner.slot] = GONE;
        owner.slot = -1;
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
        felt = veer;
        veer = nextVeer;
        nextVeer = felt;
        byte[] heard = alerted;
        alerted = alerting;
        alerting = heard;
        Arrays.fill(alerting, 0, count, (byte) 0);
    }

    /** Moves the agent in slot {@code order[i]} to slot i, and drops the others. */
    public void reorder(int[] order, int kept) {
        int before = count;
        count = kept;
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
        beyond = pick(beyond, order);
        left = pick(left, order);
        headingX = pick(headingX, order);
        headingY = pick(headingY, order);
        frustration = pick(frustration, order);
        veer = pick(veer, order);
        wallRoom = pick(wallRoom, order);
        mode = pick(mode, order);
        floor = pick(floor, order);
        swerve = pick(swerve, order);
        alerted = pick(alerted, order);
        Arrays.fill(alerting, 0, before, (byte) 0);
        for (int slot = 0; slot < kept; slot++) {

            spareAgents[slot] = agent[order[slot]];
            spareAgents[slot].slot = slot;
            id[slot] = spareAgents[slot].id;
        }

        AgentState[] old = agent;
        agent = spareAgents;
        spareAgents = old;
        Arrays.fill(old, 0, before, null);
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
        byte[] target = alerting;
        for (int slot = 0; slot < count; slot++) {
            target[slot] = source[order[slot]];
        }
        alerting = source;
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
        nextVeer = new float[size];
        wallRoom = Arrays.copyOf(wallRoom, size);
        mode = Arrays.copyOf(mode, size);
        floor = Arrays.copyOf(floor, size);
        swerve = Arrays.copyOf(swerve, size);
        alerted = Arrays.copyOf(alerted, size);
        alerting = new byte[size];
        id = Arrays.copyOf(id, size);
        agent = Arrays.copyOf(agent, size);
        nextFrustration = new float[size];

        spareAgents = new AgentState[size];
    }
}

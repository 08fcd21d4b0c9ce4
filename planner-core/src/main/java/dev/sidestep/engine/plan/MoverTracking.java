package dev.sidestep.engine.plan;

import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Level;
import dev.sidestep.engine.state.Mover;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.Boxes;
import dev.sidestep.world.internal.Poses;
import java.util.Arrays;

/**
 * Watches the obstacles that the host moves. One that keeps moving is a body to dodge, which costs no roadmap anything.
 * It gets a stamp, and so enters the routes, once it rests or has held someone up.
 */
public final class MoverTracking {
    private static final int MOST_DOUBLINGS = 6;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Level level;
    private final Movers movers;
    private final Escapes escapes;

    /** With no move since this count, and nothing moving, there is nothing to do. */
    private long restingAt = -1;

    /** The largest radius and beat in the crowd, and its longest stride, once this step has needed them. */
    private double widest;

    private double slowest;
    private double stride;

    public MoverTracking(CrowdState crowd, Escapes escapes) {
        this.crowd = crowd;
        this.escapes = escapes;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        level = crowd.level;
        movers = crowd.movers;
    }

    public void advance() {
        Poses poses = level.looseObstacles();
        movers.forgetSightings();
        if (poses.moves() == restingAt) {
            return;
        }
        restingAt = poses.moves();
        widest = 0;
        for (int number = movers.numbers.nextSetBit(0); number >= 0; number = movers.numbers.nextSetBit(number + 1)) {
            if (poses.nextLoose(number) != number) {
                movers.put(number, null);
                level.stamps().set(number, null);
            }
        }
        for (int number = poses.nextLoose(0); number >= 0; number = poses.nextLoose(number + 1)) {
            track(number, poses);
        }
    }

    private void track(int number, Poses poses) {
        Shape pose = poses.poseOf(number);
        boolean isNew = !movers.numbers.get(number);
        Mover mover = isNew ? new Mover(pose) : movers.get(number);
        if (isNew) {
            movers.put(number, mover);
            mover.movedAt = crowd.steps - tuning.restingSteps - 1;
            noteMove(number, mover);
        } else if (!pose.equals(mover.pose)) {
            noteMove(number, mover);
        } else if (crowd.steps - mover.movedAt >= mover.interval) {
            halt(mover);
        }
        mover.pose = pose;
        mover.isMoving &= crowd.steps - mover.movedAt < tuning.restingSteps;
        if (!mover.isMoving) {
            mover.holdUps = 0;
            level.stamps().set(number, poses);
            return;
        }
        restingAt = -1;
        if (crowd.time >= mover.routedUntil) {
            level.stamps().set(number, null);
        } else if (!level.stamps().has(number) || (crowd.steps + number) % (4L * tuning.restingSteps) == 0) {
            level.stamps().set(number, poses);
        }
        warn(number, mover);
    }

    private void noteMove(int number, Mover mover) {
        int[] pieces = level.piecesOf(number);
        Capsules outlines = level.outlines();
        mover.interval = crowd.steps - mover.movedAt;
        mover.isMoving = mover.interval <= tuning.restingSteps;
        boolean glides = mover.isMoving && mover.pieces.length == Mover.PIECE * pieces.length;
        if (!glides) {
            mover.pieces = new double[Mover.PIECE * pieces.length];
        }
        double rate = glides ? 1 / (crowd.time - mover.movedTime) : 0;
        mover.speed = 0;
        for (int i = 0; i < pieces.length; i++) {
            moveEnd(mover, Mover.PIECE * i, outlines.ax(pieces[i]), outlines.ay(pieces[i]), rate);
            moveEnd(mover, Mover.PIECE * i + 2, outlines.bx(pieces[i]), outlines.by(pieces[i]), rate);
            mover.pieces[Mover.PIECE * i + Mover.RADIUS] = outlines.radius(pieces[i]);
        }
        mover.movedAt = crowd.steps;
        mover.movedTime = crowd.time;
    }

    private static void moveEnd(Mover mover, int at, double x, double y, double rate) {
        double[] pieces = mover.pieces;
        pieces[at + Mover.VELOCITY] = (x - pieces[at]) * rate;
        pieces[at + Mover.VELOCITY + 1] = (y - pieces[at + 1]) * rate;
        pieces[at] = x;
        pieces[at + 1] = y;
        mover.speed =
                Math.max(mover.speed, Planar.length(pieces[at + Mover.VELOCITY], pieces[at + Mover.VELOCITY + 1]));
    }

    private static void halt(Mover mover) {
        for (int at = 0; at < mover.pieces.length && mover.speed > 0; at += Mover.PIECE) {
            Arrays.fill(mover.pieces, at + Mover.VELOCITY, at + Mover.PIECE, 0);
        }
        mover.speed = 0;
    }

    /** Tells the agents that it could meet. The others' bounds on their room are mended when it gets its stamp. */
    private void warn(int number, Mover mover) {
        measureCrowd();
        Bounds box = mover.pose.bounds();
        double range = Planar.length(box.width(), box.height()) / 2
                + stride
                + tuning.foresight * (Bodies.RADII_A_BEAT * widest + slowest * mover.speed);
        double x = Boxes.middleX(box);
        double y = Boxes.middleY(box);
        int floor = level.looseObstacles().floorOf(number);
        IntList near = crowd.neighbourhood.near(Neighbourhood.ANY_FLOOR, x, y, range);
        for (int i = 0; i < near.size(); i++) {
            int slot = near.get(i);
            AgentState agent = bodies.agent[slot];
            double distance = box.distance(bodies.x[slot], bodies.y[slot]);
            bodies.wallRoom[slot] = Math.min(bodies.wallRoom[slot], (float) (0.999 * distance));
            if (distance - bodies.radius[slot]
                            > tuning.foresight * bodies.beat(slot) * (bodies.speed[slot] + mover.speed)
                    || !bodies.collides(slot)
                    || !(level.reaches(number, bodies.floor[slot])
                            || crowd.floors.leadsTo(floor, x, y, bodies.floor[slot], bodies.x[slot], bodies.y[slot]))) {
                continue;
            }
            if (agent.guarded && agent.control != Control.HOST && !agent.standsFirm()) {
                movers.addSighting(agent, number);
                bodies.wake(slot);
            }
            if (agent.escape != null
                    ? !agent.isEscaping() || (crowd.steps + agent.id) % tuning.restingSteps == 0
                    : distance < bodies.radius[slot]) {
                escapes.checkSoon(agent);
            }
        }
    }

    private void measureCrowd() {
        if (widest == 0) {
            slowest = 0;
            stride = 0;
            for (int slot = 0; slot < bodies.count; slot++) {
                if (bodies.mode[slot] != Bodies.GONE) {
                    widest = Planar.greatest(widest, bodies.radius[slot]);
                    slowest = Planar.greatest(slowest, bodies.beat(slot));
                    stride = Planar.greatest(stride, bodies.maxSpeed[slot] * crowd.seconds);
                }
            }
        }
    }

    /** Dodging gets the agent nowhere. Those next to it enter the routes, for longer each time, so that any detour is finished. */
    public void routeRound(AgentState agent) {
        int slot = agent.slot;
        for (int at = movers.firstSighting(agent); at != Movers.NONE; at = movers.nextSighting(at)) {
            Mover mover = movers.sighted(at);
            if (crowd.time >= mover.routedUntil
                    && mover.pose.bounds().distance(bodies.x[slot], bodies.y[slot])
                            < tuning.openGround * bodies.radius[slot]) {
                mover.routedUntil = crowd.time + Math.scalb(tuning.retry * bodies.beat(slot), mover.holdUps);
                mover.holdUps = Math.min(mover.holdUps + 1, MOST_DOUBLINGS);
            }
        }
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Shape;

/** An obstacle that has been moved, as a crowd sees it. */
public final class Mover {
    /** Numbers for each piece of outline: its two ends and its radius, and the velocity of each end. */
    public static final int PIECE = 9;

    public static final int RADIUS = 4;
    public static final int VELOCITY = 5;

    public Shape pose;
    public double[] pieces = {};
    /** No part of it is faster. */
    public double speed;

    /** The step in which it last moved, and the time; and how many steps that was after the move before. */
    public long movedAt;

    public double movedTime;
    public long interval;
    /** It keeps moving, so agents dodge it, and routes leave it out. */
    public boolean isMoving;

    /** It has held someone up, so until then routes lead round it though it moves. */
    public double routedUntil;
    /** How often that has happened since it last rested. */
    public int holdUps;

    public Mover(Shape pose) {
        this.pose = pose;
    }

    /** Stores the vector from a point to the nearest on a piece's spine, and the velocity there. */
    public void nearest(int piece, double x, double y, double[] out) {
        double dx = pieces[piece + 2] - pieces[piece];
        double dy = pieces[piece + 3] - pieces[piece + 1];
        double share = Planar.nearestShare(x - pieces[piece], y - pieces[piece + 1], dx, dy);
        out[0] = pieces[piece] + share * dx - x;
        out[1] = pieces[piece + 1] + share * dy - y;
        out[2] = (1 - share) * pieces[piece + VELOCITY] + share * pieces[piece + VELOCITY + 2];
        out[3] = (1 - share) * pieces[piece + VELOCITY + 1] + share * pieces[piece + VELOCITY + 3];
    }
}

package dev.sidestep.world.internal;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
import org.jspecify.annotations.Nullable;

/** The contents of a hit, worked out from a disc's move and the capsule that it met. */
public final class Impact {
    public static final int NO_AGENT = -1;

    public final double[] normal = new double[2];
    public double distance;
    public double x;
    public double y;
    public @Nullable Obstacle obstacle;
    public int agentId = NO_AGENT;

    private double fromX;
    private double fromY;
    private double dx;
    private double dy;
    private double radius;
    /** More than rounding can move a point in this world. */
    private double hair;

    public static Impact of(HitOwner hit) {
        return hit.impact;
    }

    /** Notes a move that has met something. One of the {@code meet} methods must follow. */
    public Impact along(Bounds world, double ax, double ay, double bx, double by, double discRadius) {
        fromX = ax;
        fromY = ay;
        dx = bx - ax;
        dy = by - ay;
        radius = discRadius;
        double farthest = Math.max(Math.max(-world.minX(), world.maxX()), Math.max(-world.minY(), world.maxY()));
        hair = 16 * Math.ulp(farthest + radius);
        return this;
    }

    /** It met this piece of outline at a share of its way. */
    public void meetOutline(double share, CapsuleIndex outlines, int piece, @Nullable Obstacle owner) {
        obstacle = owner;
        agentId = NO_AGENT;
        stopShort(
                share,
                outlines.ax(piece),
                outlines.ay(piece),
                outlines.bx(piece),
                outlines.by(piece),
                outlines.radius(piece));
        double wallX = outlines.bx(piece) - outlines.ax(piece);
        double wallY = outlines.by(piece) - outlines.ay(piece);
        if (radius + outlines.radius(piece) > 0) {
            outlines.away(piece, x, y, normal, 0);
        } else if (wallX * dy == wallY * dx) {
            faceAlong(-dx, -dy);
        } else {
            double scale = Math.copySign(1 / Planar.length(wallX, wallY), wallX * dy - wallY * dx);
            normal[0] = wallY * scale;
            normal[1] = -wallX * scale;
        }
    }

    /** It met an agent's disc at a share of its way. */
    public void meetAgent(double share, int id, double centreX, double centreY, double agentRadius) {
        obstacle = null;
        agentId = id;
        stopShort(share, centreX, centreY, centreX, centreY, agentRadius);
        if (x == centreX && y == centreY) {
            faceAlong(-dx, -dy);
        } else {
            faceAlong(x - centreX, y - centreY);
        }
    }

    /** Puts the contact as near its true place as it can be, while no rounding could take it for an overlap. */
    private void stopShort(double share, double ax, double ay, double bx, double by, double capsuleRadius) {
        double length = Planar.length(dx, dy);
        distance = share * length;
        double back = hair / length;
        do {
            x = fromX + Math.max(0, share - back) * dx;
            y = fromY + Math.max(0, share - back) * dy;
            back *= 2;
        } while (back < 2 * share && Planar.pointToSegment(x, y, ax, ay, bx, by) - capsuleRadius < radius + hair / 2);
    }

    private void faceAlong(double towardX, double towardY) {
        double length = Planar.length(towardX, towardY);
        normal[0] = length > 0 ? (towardX + 0.0) / length : 1;
        normal[1] = length > 0 ? (towardY + 0.0) / length : 0;
    }
}

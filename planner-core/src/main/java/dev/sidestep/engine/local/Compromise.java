package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/**
 * Finds the velocity nearest a wish, given limits on the speed toward things. A limit of zero or more is kept. One below
 * zero asks the agent to get away, which may be impossible; such demands are weighed against each other and the wish.
 */
final class Compromise {
    private static final int MOST_ROUNDS = 12;
    /** A limit is a demand that is this many times as firm. */
    private static final double HARD = 100;

    private final double firmness;
    /** For each: the unit vector toward the thing, the most speed along it, and the weight. */
    private double[] limits = new double[4 * 32];

    private int end;
    private double x;
    private double y;

    Compromise(double firmness) {
        this.firmness = firmness;
    }

    void clear() {
        end = 0;
    }

    void limit(double towardX, double towardY, double mostSpeed) {
        add(towardX, towardY, Planar.greatest(0, mostSpeed), HARD * firmness);
        if (mostSpeed < 0) {
            add(towardX, towardY, mostSpeed, firmness);
        }
    }

    /** A demand that is weighed against the wish, however easy it would be to keep. */
    void add(double towardX, double towardY, double mostSpeed, double weight) {
        if (end == limits.length) {
            limits = Arrays.copyOf(limits, 2 * end);
        }
        limits[end] = towardX;
        limits[end + 1] = towardY;
        limits[end + 2] = mostSpeed;
        limits[end + 3] = weight;
        end += 4;
    }

    /** Gives the guard these limits in place of its own, and returns it. */
    Guard copyTo(Guard guard) {
        guard.clear();
        for (int at = 0; at < end; at += 4) {
            guard.limit(limits[at], limits[at + 1], limits[at + 2]);
        }
        return guard;
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    /** Newton's method on the weighted squares of what is broken, which is convex and quadratic in pieces. */
    void solve(double wishX, double wishY, double topSpeed) {
        x = wishX;
        y = wishY;
        double cost = costAt(x, y, wishX, wishY);
        for (int round = 0; round < MOST_ROUNDS && cost > 0; round++) {
            double xx = 1;
            double xy = 0;
            double yy = 1;
            double pullX = wishX;
            double pullY = wishY;
            for (int at = 0; at < end; at += 4) {
                if (limits[at] * x + limits[at + 1] * y > limits[at + 2]) {
                    double weightedX = limits[at + 3] * limits[at];
                    double weightedY = limits[at + 3] * limits[at + 1];
                    xx += weightedX * limits[at];
                    xy += weightedX * limits[at + 1];
                    yy += weightedY * limits[at + 1];
                    pullX += weightedX * limits[at + 2];
                    pullY += weightedY * limits[at + 2];
                }
            }
            double inverse = 1 / (xx * yy - xy * xy);
            double stepX = (yy * pullX - xy * pullY) * inverse - x;
            double stepY = (xx * pullY - xy * pullX) * inverse - y;
            if (Math.abs(stepX) + Math.abs(stepY) < 1e-4 * topSpeed) {
                break;
            }
            double share = costAt(x + stepX, y + stepY, wishX, wishY) < cost ? 1 : shareToNextLimit(stepX, stepY);
            x += share * stepX;
            y += share * stepY;
            cost = costAt(x, y, wishX, wishY);
        }
        double speed = Planar.length(x, y);
        if (speed > topSpeed) {
            x *= topSpeed / speed;
            y *= topSpeed / speed;
        }
    }

    /** How much of a step leads just past the first limit that it breaks, so that the next round heeds that one. */
    private double shareToNextLimit(double stepX, double stepY) {
        double share = 1;
        for (int at = 0; at < end; at += 4) {
            double slack = limits[at + 2] - limits[at] * x - limits[at + 1] * y;
            double rate = limits[at] * stepX + limits[at + 1] * stepY;
            share = slack >= 0 && rate * share > slack ? slack / rate : share;
        }
        return share + 1e-6;
    }

    private double costAt(double atX, double atY, double wishX, double wishY) {
        double cost = (atX - wishX) * (atX - wishX) + (atY - wishY) * (atY - wishY);
        for (int at = 0; at < end; at += 4) {
            double excess = Planar.greatest(0, limits[at] * atX + limits[at + 1] * atY - limits[at + 2]);
            cost += limits[at + 3] * excess * excess;
        }
        return cost;
    }
}

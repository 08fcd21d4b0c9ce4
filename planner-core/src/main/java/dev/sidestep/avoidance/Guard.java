package dev.sidestep.avoidance;

import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/**
 * Finds the velocity nearest a preferred one that keeps a set of limits. Each limit caps the speed
 * toward something at zero or more, so standing still keeps them all and there is always an answer.
 */
public final class Guard {
    /** For each limit: the unit vector toward the thing, and the most speed along it. */
    private double[] limits = new double[3 * 16];

    private int end;
    private double x;
    private double y;

    public void clear() {
        end = 0;
    }

    public void limit(double towardX, double towardY, double mostSpeed) {
        if (end == limits.length) {
            limits = Arrays.copyOf(limits, 2 * end);
        }
        limits[end] = towardX;
        limits[end + 1] = towardY;
        limits[end + 2] = mostSpeed > 0 ? mostSpeed : 0;
        end += 3;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** The answer is never faster than the preferred velocity. */
    public void solve(double preferredX, double preferredY) {
        x = preferredX;
        y = preferredY;
        for (int at = 0; at < end; at += 3) {
            if (limits[at] * x + limits[at + 1] * y > limits[at + 2]) {
                slideAlong(at, preferredX, preferredY);
            }
        }
    }

    /** The greatest share of a velocity, up to all of it, that keeps the limits but for rounding. */
    public double shareOf(double velocityX, double velocityY) {
        double share = 1;
        double rounding = 1e-12 * (Math.abs(velocityX) + Math.abs(velocityY));
        for (int at = 0; at < end; at += 3) {
            double closing = limits[at] * velocityX + limits[at + 1] * velocityY;
            share = closing > limits[at + 2] + rounding ? Planar.least(share, limits[at + 2] / closing) : share;
        }
        return share;
    }

    /** The best velocity now lies on this limit's line, within the stretch that the earlier ones leave. */
    private void slideAlong(int at, double preferredX, double preferredY) {
        double alongX = -limits[at + 1];
        double alongY = limits[at];
        double baseX = limits[at] * limits[at + 2];
        double baseY = limits[at + 1] * limits[at + 2];
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        for (int other = 0; other < at; other += 3) {
            double rate = limits[other] * alongX + limits[other + 1] * alongY;
            double slack = limits[other + 2] - limits[other] * baseX - limits[other + 1] * baseY;
            if (rate > 1e-9) {
                most = Planar.least(most, slack / rate);
            } else if (rate < -1e-9) {
                least = Planar.greatest(least, slack / rate);
            }
        }
        if (least > most) {
            // Only rounding can empty the stretch.
            x = 0;
            y = 0;
            return;
        }
        double along = Planar.clamp(preferredX * alongX + preferredY * alongY, least, most);
        x = baseX + along * alongX;
        y = baseY + along * alongY;
    }
}

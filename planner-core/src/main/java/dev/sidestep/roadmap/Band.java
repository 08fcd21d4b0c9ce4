package dev.sidestep.roadmap;

import dev.sidestep.world.internal.Terrain;

/**
 * The agents that share one roadmap: those of one team whose radius is over half of {@code radius},
 * a power of two, and no more than it.
 */
public record Band(Terrain terrain, double radius, long team) {
    public static double radiusFor(double agentRadius) {
        double power = Math.scalb(1.0, Math.getExponent(agentRadius));
        return power == agentRadius ? power : 2 * power;
    }

    /** No agent of the band fits where there is less clearance. */
    public double least() {
        return radius / 2;
    }

    double clearance(double x, double y) {
        return terrain.clearance(x, y, Double.POSITIVE_INFINITY, team);
    }

    public boolean isClear(double ax, double ay, double bx, double by, double clearance) {
        return terrain.outlines().isClear(ax, ay, bx, by, clearance, team);
    }
}

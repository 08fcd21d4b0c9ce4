package dev.sidestep.roadmap;

import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.NearestPoint;
import dev.sidestep.world.internal.TerrainView;

/**
 * The agents that share one roadmap: those of one team, and one view, whose radius is above {@code least} and no
 * more than {@code radius}. Bands end at 1, 1.5, 2, 3, 4, 6 and so on, up and down: a roadmap for much
 * wider agents overstates what each bend costs, and so picks the wrong side of small obstacles.
 */
public record Band(TerrainView terrain, double radius, double least, long team) {
    Band(TerrainView terrain, double radius, long team) {
        this(terrain, radius, radiusFor(0.6 * radius), team);
    }

    public static double radiusFor(double agentRadius) {
        double power = Math.scalb(1.0, Math.getExponent(agentRadius));
        return agentRadius == power ? power : agentRadius <= 1.5 * power ? 1.5 * power : 2 * power;
    }

    /** Whether it is the band of this radius, for the agents that {@link Roadmaps} gives this team and these layers. */
    public boolean is(double bandRadius, long asker, int layers) {
        return radius == bandRadius && team == asker && terrain.layers() == layers;
    }

    /** The layers whose footprints block it. */
    public int layers() {
        return terrain.layers();
    }

    public Corners corners(int sheet) {
        return terrain.sheet(sheet).corners();
    }

    /** The mask with which it asks one of the terrain's sheets. */
    public long mask(int sheet) {
        return terrain.mask(sheet, team);
    }

    public boolean isFree(double x, double y, double discRadius) {
        return terrain.isFree(x, y, discRadius, team);
    }

    /** Finds the nearest point at which a disc is free, and leaves it in the search; false if there is none. */
    public boolean findFree(double x, double y, double discRadius, NearestPoint search) {
        return search.findFree(terrain, x, y, discRadius, team);
    }

    public double clearance(double x, double y) {
        return terrain.clearance(x, y, Double.POSITIVE_INFINITY, team);
    }

    public boolean isClear(double ax, double ay, double bx, double by, double clearance) {
        return terrain.outlines().isClear(ax, ay, bx, by, clearance, team);
    }

    /** Whether two empty discs, so far apart, overlap enough to show that an agent can go from centre to centre. */
    public static boolean discsCover(double apart, double first, double second, double agentRadius) {
        double square = 1.002 * agentRadius * agentRadius;
        // NaN, for a disc that is too small, fails the comparison.
        return apart < 0.999 * (Math.sqrt(first * first - square) + Math.sqrt(second * second - square));
    }
}

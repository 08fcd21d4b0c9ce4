package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.engine.state.Stations;
import dev.sidestep.geometry.PointList;
import java.util.stream.IntStream;

/**
 * Finds the stations round a target, on rays out from its outline. Each ray has one at the edge of the range, or where sight
 * ends, and then more and more sparsely further in. So they lie round the rim of the ground that is in range, which is where
 * an agent that comes from outside first gets to.
 */
final class StationSurvey {
    /** In radii: the room that a station takes, and how near the edge of the range one may be if there is none further in. */
    private static final double SPACING = 2.1;

    private static final double BRINK = 0.1;

    /** For each ring inside the first: how far in it is, in spacings or as a share of the ray, whichever is more. */
    private static final double[] RINGS = {1, 0, 2, 0, 3, 0.25, 4, 0.5, 5, 0.8};

    /** With fewer stations, one bystander could take up many. Then there are spare ones between them, which are taken last. */
    private static final int FEW = 32;

    private final CrowdState crowd;
    private final OutlineRays rays = new OutlineRays();
    private final double[] lengths = new double[OutlineRays.MOST];
    private final PointList found = new PointList();
    private double radius;

    StationSurvey(CrowdState crowd) {
        this.crowd = crowd;
    }

    /** Fills in the stations as one agent's walls allow, and returns the units of work that it did. */
    long survey(RangeGoal goal, Stations stations, AgentState agent) {
        radius = stations.radius;
        double standOff = goal.target.standOff(radius);
        rays.cast(goal, standOff, SPACING * radius);
        found.clear();
        for (int ray = 0; ray < rays.count(); ray++) {
            lengths[ray] = goal.target.needsSight() ? lengthInSight(goal, ray, standOff) : standOff;
            if (crowd.scenery(agent)
                    .on(floorAt(goal, ray, lengths[ray]))
                    .isFree(rays.x(ray, lengths[ray]), rays.y(ray, lengths[ray]), radius)) {
                place(goal, agent, ray, lengths[ray], SPACING);
            } else {
                place(goal, agent, ray, goal.target.reach(radius) - BRINK * radius, SPACING);
            }
        }
        for (int at = 0; at < RINGS.length; at += 2) {
            for (int ray = 0; ray < rays.count(); ray++) {
                place(
                        goal,
                        agent,
                        ray,
                        lengths[ray] - Math.max(RINGS[at] * SPACING * radius, RINGS[at + 1] * lengths[ray]),
                        SPACING);
            }
        }
        int spaced = found.size();
        for (int ray = 0; ray < rays.count() && spaced < FEW; ray++) {
            place(goal, agent, ray, lengths[ray], BRINK);
        }
        stations.places = found.copy();
        stations.distances = IntStream.range(0, found.size())
                .mapToDouble(i -> i < spaced ? goal.locate(found.x(i), found.y(i)) : -StationChoice.NEAR * radius)
                .toArray();
        stations.seenFloor = goal.floor;
        stations.seenX = goal.x;
        stations.seenY = goal.y;
        stations.seenRevision = crowd.level.world().revision();
        stations.foundAt = crowd.time;
        stations.fullUntil = 0;
        return goal.pieceCount / 2 + (long) rays.count() * RINGS.length * (1 + found.size() / 256);
    }

    private int floorAt(RangeGoal goal, int ray, double length) {
        int floor = goal.floorBeside(crowd.floors, rays.x(ray, 0), rays.y(ray, 0));
        return crowd.floors.trace(floor, rays.x(ray, 0), rays.y(ray, 0), rays.x(ray, length), rays.y(ray, length));
    }

    private double lengthInSight(RangeGoal goal, int ray, double most) {
        double start = Math.min(most, BRINK * radius);
        double open = crowd.level.sightLength(
                floorAt(goal, ray, start),
                rays.x(ray, start),
                rays.y(ray, start),
                rays.x(ray, most),
                rays.y(ray, most));
        return Math.max(0, Math.min(most, start + open - (1 + BRINK) * radius));
    }

    private void place(RangeGoal goal, AgentState agent, int ray, double length, double spacing) {
        double x = rays.x(ray, length);
        double y = rays.y(ray, length);
        int floor = floorAt(goal, ray, length);
        boolean fits = length >= 0;
        for (int i = found.size() - 1; i >= 0 && fits; i--) {
            fits = (found.x(i) - x) * (found.x(i) - x) + (found.y(i) - y) * (found.y(i) - y)
                    >= spacing * spacing * radius * radius;
        }
        if (fits
                && (goal.target.isPoint() || goal.locate(x, y) > radius)
                && crowd.scenery(agent).on(floor).isFree(x, y, radius)
                && goal.covers(crowd, agent, floor, x, y)) {
            found.addOn(floor, x, y);
        }
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.path.internal.Tolls;
import java.util.List;

/**
 * Charges a route for the others planned through each bottleneck on it, and more for those planned against it (Chen et
 * al., 2024). So parallel aisles become one-way, and a crowd spreads over doors. The counts are those of the moment at
 * which the search began.
 */
public final class TrafficTolls implements Tolls {
    /** Tolls are summed in whole parts of a beat's walk, so that the order of the sum cannot matter. */
    private static final double PARTS = 1024;
    /** In beats: more than any detour. */
    private static final double BLOCKED = 1e4;

    /** The radius of the agent that is searched for. */
    public double radius;
    /** Numbers for each blockade: its centre, how near the agent's centre can get, and its floor. */
    public static final int DISC = 4;

    public double[] discs = {};

    /** Its work, in quarters of a unit. */
    private long quarters;

    private final Traffic traffic;
    private final Tuning tuning;
    private final IntList near = new IntList();
    private final IntList crossed = new IntList();

    TrafficTolls(Traffic traffic, Tuning tuning) {
        this.traffic = traffic;
        this.tuning = tuning;
    }

    /** Makes ready for a search that serves many. */
    public void prepareShared(double agentRadius) {
        traffic.refresh();
        radius = agentRadius;
    }

    /** Makes ready for a search for the agent, whose own route is not held against it. */
    public void prepare(AgentState agent, CrowdState crowd) {
        Bodies bodies = crowd.bodies;
        crowd.blockades.forgetThoseThatMoved();
        traffic.refresh();
        radius = bodies.radius[agent.slot];
        if (agent.order.assignment instanceof SquadMember guide
                && agent.equals(guide.squad.guide)
                && guide.defersArrival()) {
            // They will all take its route, so theirs are not held against it either.
            guide.squad.standing().forEach(member -> discount(member.agent));
        } else {
            discount(agent);
        }
        if (discs.length != DISC * crowd.blockades.bodies.size()) {
            discs = new double[DISC * crowd.blockades.bodies.size()];
        }
        for (int i = 0; i < crowd.blockades.bodies.size(); i++) {
            AgentState body = crowd.blockades.bodies.get(i);
            discs[DISC * i] = bodies.x[body.slot];
            discs[DISC * i + 1] = bodies.y[body.slot];
            discs[DISC * i + 2] = crowd.blockades.plugs(body, agent) ? radius + bodies.radius[body.slot] : 0;
            discs[DISC * i + 3] = bodies.floor[body.slot];
        }
    }

    private void discount(AgentState agent) {
        List<Crossing> own = agent.corridor.crossings;
        for (int i = agent.corridor.firstCrossing; i < own.size(); i++) {
            Crossing crossing = own.get(i);
            if (crossing.state != Crossing.State.BEHIND) {
                crossing.place.seenForward -= crossing.direction > 0 ? 1 : 0;
                crossing.place.seenBackward -= crossing.direction > 0 ? 0 : 1;
                traffic.markStale(crossing.place);
            }
        }
    }

    @Override
    public double along(int floor, double ax, double ay, double bx, double by) {
        long parts = 0;
        if (traffic.places.size() > 0) {
            traffic.lines.collectRoughly(ax, ay, bx, by, 1e-6 * radius, near);
            quarters += 2;
            crossed.clear();
            for (int i = 0; i < near.size(); i++) {
                Bottleneck place = traffic.all.get(near.get(i));
                int way = place.seenForward + place.seenBackward == 0 ? 0 : place.crossedBy(ax, ay, bx, by);
                if (way != 0
                        && !crossed.contains(place.index)
                        && traffic.floors.passes(floor, ax, ay, bx, by, place.floor, place.x, place.y)) {
                    crossed.add(place.index);
                    parts += (long) (PARTS
                            * beats(
                                    place,
                                    way > 0 ? place.seenForward : place.seenBackward,
                                    way > 0 ? place.seenBackward : place.seenForward,
                                    radius));
                }
            }
            quarters += crossed.size();
        }
        for (int at = 0; at < discs.length; at += DISC) {
            // Only on the way in, so that one who stands against it is not charged for leaving.
            boolean enters = Planar.pointToSegment(discs[at], discs[at + 1], ax, ay, bx, by)
                    < Math.min(discs[at + 2], 0.999 * Planar.length(discs[at] - ax, discs[at + 1] - ay));
            parts += enters
                            && traffic.floors.passes(
                                    floor, ax, ay, bx, by, (int) discs[at + 3], discs[at], discs[at + 1])
                    ? (long) (PARTS * BLOCKED)
                    : 0;
        }
        return parts / PARTS * Bodies.RADII_A_BEAT * radius;
    }

    /** The units of work done since this was last asked. */
    public long takeWork() {
        long work = quarters / 4;
        quarters = 0;
        return work;
    }

    /** The delay that so many others cause an agent of this size at a bottleneck. */
    public double beats(Bottleneck place, int with, int against, double agentRadius) {
        double lanes = place.halfWidth / agentRadius;
        if (lanes >= tuning.widestBottleneck) {
            return 0;
        }
        return (tuning.tollWith * (with + against) / lanes
                + (lanes < tuning.oneLane ? tuning.tollAgainst * against : 0));
    }
}

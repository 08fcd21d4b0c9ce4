package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.Stations;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Band;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a goal's stations up to date, and finds those that are vacant for an agent. */
final class StationChoice {
    /** Radii of way left from which an agent takes a station. Any sooner, and it might keep one from those who are nearer. */
    static final double NEAR = 24;

    /** How much more the way further in counts than that along the rim, so that nobody pushes through a rank that has a gap. */
    private static final double DEPTH_WEIGHT = 2;

    private static final int MOST_SIGHT_TESTS = 128;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final StationSurvey survey;

    private final MinHeap nearest = new MinHeap();

    final Claims claims;

    /** What {@link #shortlist} found. */
    final PointList picks = new PointList();

    /** How many of the stations that it tried were taken. */
    int takenCount;

    long work;

    StationChoice(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
        survey = new StationSurvey(crowd);
        claims = new Claims(crowd);
    }

    /** Whether what was seen at some time is too old to go by. */
    boolean isStale(RangeSeeker seeker, int seenFloor, double seenX, double seenY, long revision, double time) {
        return hasMoved(seeker, seenFloor, seenX, seenY)
                || (revision != crowd.level.world().revision()
                        && crowd.time - time > crowd.tuning.reviewPeriod * bodies.beat(seeker.agent.slot));
    }

    /** Whether the target has moved enough to matter, to one that is so far off. */
    boolean hasMoved(RangeSeeker seeker, int seenFloor, double seenX, double seenY) {
        RangeGoal goal = seeker.goal;
        int slot = seeker.agent.slot;
        double way = Math.max(0, goal.locate(bodies.x[slot], bodies.y[slot]) - goal.target.range());
        return !(crowd.floors.apart(goal.floor, goal.x, goal.y, seenFloor, seenX, seenY)
                <= crowd.tuning.noticeableMove * bodies.radius[slot] + crowd.tuning.pursuitSlack * way);
    }

    Stations stationsFor(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        double radius = bodies.radius[agent.slot];
        Stations stations = known(seeker);
        if (stations == null) {
            stations = new Stations(agent.team, radius);
            seeker.goal.stations.add(stations);
        }
        if (radius > stations.radius
                || isStale(
                        seeker,
                        stations.seenFloor,
                        stations.seenX,
                        stations.seenY,
                        stations.seenRevision,
                        stations.foundAt)) {
            for (int i = 0; i < seeker.goal.seekers.size(); i++) {
                RangeSeeker other = seeker.goal.seekers.get(i);
                if (other.stands() && serve(stations, other.agent)) {
                    stations.radius = Math.max(stations.radius, bodies.radius[other.agent.slot]);
                }
            }
            work += survey.survey(seeker.goal, stations, agent);
        }
        return stations;
    }

    private @Nullable Stations known(RangeSeeker seeker) {
        List<Stations> all = seeker.goal.stations;
        for (int i = 0; i < all.size(); i++) {
            if (serve(all.get(i), seeker.agent)) {
                return all.get(i);
            }
        }
        return null;
    }

    private boolean serve(Stations stations, AgentState agent) {
        return stations.team == agent.team
                && Band.radiusFor(stations.radius) == Band.radiusFor(bodies.radius[agent.slot]);
    }

    boolean isFull(RangeSeeker seeker) {
        Stations stations = known(seeker);
        return stations != null && crowd.time < stations.fullUntil;
    }

    /** Lists the nearest vacant station if the agent can walk straight to it; else a few, and the nearest that it can. */
    void shortlist(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        Stations stations = stationsFor(seeker);
        PointList places = stations.places;
        double rim = Math.min(
                seeker.goal.target.standOff(stations.radius), seeker.goal.locate(bodies.x[slot], bodies.y[slot]));
        nearest.clear();
        for (int i = 0; i < stations.distances.length; i++) {
            nearest.add(
                    crowd.distance(slot, places.floor(i), places.x(i), places.y(i))
                            + DEPTH_WEIGHT * Math.max(0, rim - stations.distances[i]),
                    i);
        }
        work += places.size() / 8;
        picks.clear();

        takenCount = 0;
        int vacant = 0;
        while (!nearest.isEmpty() && vacant < seeker.passedOver + MOST_SIGHT_TESTS) {
            int at = nearest.pop();
            if (!isVacant(seeker, places.floor(at), places.x(at), places.y(at))) {
                takenCount++;
            } else if (seeker.goal.covers(crowd, agent, places.floor(at), places.x(at), places.y(at))) {
                work += 3;
                boolean isClear = isStraightAhead(agent, places.floor(at), places.x(at), places.y(at));
                if (isClear || (vacant >= seeker.passedOver && picks.size() < Order.FEW_EXITS - 1)) {
                    picks.add(places, at);
                }
                vacant++;
                if (isClear) {
                    return;
                }
            }
        }
        if (vacant == 0) {
            stations.fullUntil = crowd.time + crowd.tuning.memory * bodies.beat(slot);
        }
    }

    boolean isStraightAhead(AgentState agent, int floor, double x, double y) {
        return crowd.sees(agent, floor, x, y, 0.99 * bodies.radius[agent.slot]);
    }

    /** Whether no other agent stands there to stay, nor has it as its station. */
    boolean isVacant(RangeSeeker seeker, int floor, double x, double y) {
        work++;
        return !claims.bar(seeker.agent, floor, x, y)
                && !isOccupied(seeker, floor, x, y)
                && crowd.scenery(seeker.agent).on(floor).isFree(x, y, bodies.radius[seeker.agent.slot]);
    }

    /**
     * The neighbour with whom an agent on its way does best to trade stations, if any. So the one in front moves on, and nobody
     * has to get past it. Each trade lessens the sum of their squared distances, so trading ends.
     */
    @Nullable
    RangeSeeker partnerFor(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        Order own = agent.order;
        IntList near = crowd.neighbourhood.near(
                bodies.floor[slot], bodies.x[slot], bodies.y[slot], crowd.tuning.crowdRange * radius);
        RangeSeeker best = null;
        double most = radius * radius;
        for (int i = 0; i < near.size(); i++) {
            int at = near.get(i);
            AgentState other = bodies.agent[at];
            double gain = (bodies.x[at] - bodies.x[slot]) * (own.x - other.order.x)
                    + (bodies.y[at] - bodies.y[slot]) * (own.y - other.order.y);
            if (gain > most
                    && Claims.holds(other)
                    && other.order.assignment instanceof RangeSeeker fellow
                    && fellow.isInCharge()
                    && !other.immovable
                    && Band.radiusFor(bodies.radius[at]) == Band.radiusFor(radius)
                    && suits(seeker, other.order)
                    && suits(fellow, own)) {
                best = fellow;
                most = gain;
            }
        }
        return best;
    }

    private boolean suits(RangeSeeker seeker, Order station) {
        return seeker.goal.covers(crowd, seeker.agent, station.floor, station.x, station.y)
                && isStraightAhead(seeker.agent, station.floor, station.x, station.y);
    }

    /** One that only waits gives way for good. One at rest is taken to be at its place, whatever has nudged it. */
    boolean isOccupied(RangeSeeker seeker, int floor, double x, double y) {
        AgentState agent = seeker.agent;
        double radius = bodies.radius[agent.slot];
        IntList near = crowd.neighbourhood.near(floor, x, y, radius);
        for (int i = 0; i < near.size(); i++) {
            AgentState other = bodies.agent[near.get(i)];
            boolean waits = other.order.assignment instanceof RangeSeeker fellow
                    && fellow.leg != RangeSeeker.Leg.STATIONED
                    && fellow.leg != RangeSeeker.Leg.CHASING;
            boolean isAtPlace = other.gathering == null && other.status == AgentStatus.ARRIVED;
            double apart =
                    isAtPlace ? Planar.length(other.order.x - x, other.order.y - y) : bodies.distance(other.slot, x, y);
            if (!other.equals(agent)
                    && !agent.follows(other)
                    && other.isResting()
                    && !waits
                    && agent.avoids(other)
                    && apart < radius + bodies.radius[other.slot]) {
                return true;
            }
        }
        return false;
    }
}

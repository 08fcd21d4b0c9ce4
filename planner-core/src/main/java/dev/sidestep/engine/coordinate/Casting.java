package dev.sidestep.engine.coordinate;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the agents in a region that take part in a joint plan, and gives each a place to start from and to reach. */
final class Casting {
    /** The share of the places that members may fill. */
    private static final double FULLEST = 0.75;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Region region;
    private final PointList way = new PointList();

    /** An agent, a point that belongs to it, and the place nearest that. */
    private record Claim(AgentState agent, double x, double y, int home, short[] steps, boolean isHeldUp) {}

    Casting(CrowdState crowd, Region region) {
        this.crowd = crowd;
        this.region = region;
        bodies = crowd.bodies;
    }

    static boolean mayTakePart(AgentState agent, AgentState asker) {
        return agent.makesRoomFor(asker)
                && !agent.isUnyielding()
                && !agent.isSteered()
                && agent.ride == null
                && agent.escape == null
                && agent.avoids(asker)
                && asker.avoids(agent);
    }

    /** The asker and the agents nearest it along the region, up to {@code most}; none if the asker has no place there. */
    List<AgentState> choose(AgentState asker, int most) {
        List<AgentState> chosen = new ArrayList<>();
        int home = placeOf(asker);
        if (home == Region.NONE) {
            return chosen;
        }
        chosen.add(asker);
        int limit = Math.min(most, Math.max(2, (int) (FULLEST * region.size())));
        for (int place = 0; place < region.size() && chosen.size() < Math.min(limit, region.size()); place++) {
            IntList near = crowd.neighbourhood.near(
                    region.points.floor(place), region.points.x(place), region.points.y(place), 2 * region.room[place]);
            List<AgentState> here = Arrays.stream(near.toArray())
                    .mapToObj(slot -> bodies.agent[slot])
                    .sorted(Comparator.comparingInt(agent -> agent.id))
                    .collect(toList());
            for (AgentState agent : here) {
                if (chosen.size() < Math.min(limit, region.size())
                        && !chosen.contains(agent)
                        && mayTakePart(agent, asker)
                        && placeOf(agent) == place) {
                    chosen.add(agent);
                }
            }
        }
        return chosen;
    }

    /** Sorts the members by their right to go first. With {@code onlyFor}, the others may end anywhere. */
    Puzzle pose(List<AgentState> members, @Nullable AgentState onlyFor) {
        members.sort(
                Comparator.<AgentState>comparingInt(agent -> agent.priority).reversed());
        int[] starts = assign(members.stream().map(this::claim).collect(toList()));
        List<Claim> goals = new ArrayList<>();
        List<Puzzle.Member> cast = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            AgentState agent = members.get(i);
            double radius = bodies.radius[agent.slot];
            int exit = onlyFor == null || onlyFor.equals(agent) ? followRoute(agent) : Region.NONE;
            short[] steps = exit == Region.NONE ? new short[region.size()] : region.stepsFrom(exit, radius);
            boolean stays = exit != Region.NONE && way.size() == 0;
            int sharers = (int) members.stream().filter(agent::sharesGoalWith).count();
            if (stays && (sharers > 1 || agent.gathering != null || agent.corridor.loose)) {
                spread(steps, 2 * sharers, steps[starts[i]], agent);
            } else if (stays) {
                goals.add(new Claim(agent, agent.order.x, agent.order.y, exit, steps, false));
            }
            cast.add(new Puzzle.Member(radius, starts[i], steps, exit != Region.NONE && !stays));
        }
        int[] ends = assign(goals);
        for (int i = 0; i < ends.length; i++) {
            int member = members.indexOf(goals.get(i).agent);
            cast.set(
                    member,
                    new Puzzle.Member(
                            cast.get(member).radius(),
                            starts[member],
                            region.stepsFrom(ends[i], cast.get(member).radius()),
                            false));
        }
        Puzzle puzzle = new Puzzle(region);
        for (Puzzle.Member member : cast) {
            boolean reachable = member.stepsLeft()[member.start()] < Region.MOST_PLACES;
            puzzle.members.add(
                    reachable
                            ? member
                            : new Puzzle.Member(member.radius(), member.start(), new short[region.size()], false));
        }
        return puzzle;
    }

    /** Lets an agent that shares its goal end at any of the places nearest it, or as far off as it has settled already. */
    private void spread(short[] steps, int places, int present, AgentState agent) {
        short[] sorted = steps.clone();
        Arrays.sort(sorted);
        int slack = Math.max(sorted[Math.min(places, sorted.length - 1)], agent.gathering != null ? present + 1 : 0);
        for (int place = 0; place < steps.length; place++) {
            steps[place] =
                    steps[place] == Region.MOST_PLACES ? steps[place] : (short) Math.max(0, steps[place] - slack);
        }
    }

    /**
     * The last place on the agent's route before it leaves the region, or {@link Region#NONE}. Leaves {@link #way} empty if
     * the agent is to stay there.
     */
    private int followRoute(AgentState agent) {
        way.clear();
        if (!agent.hasPath()) {
            return !agent.order.hasPlace()
                            || agent.status == AgentStatus.STUCK
                            || agent.status == AgentStatus.UNREACHABLE
                    ? Region.NONE
                    : placeAt(agent, agent.order.floor, agent.order.x, agent.order.y);
        }
        agent.corridor.copyRest(bodies, agent.slot, way);
        double stride = 1.5 * bodies.radius[agent.slot];
        int last = Region.NONE;
        for (int leg = 0; leg < way.size() - 1; leg++) {
            if (way.tag(leg) != PointList.NO_TAG) {
                return last;
            }
            int samples = (int) Math.min(Integer.MAX_VALUE, Math.ceil(way.legLength(leg) / stride) + 1);
            for (int i = 1; i <= samples; i++) {
                double share = (double) i / samples;
                double x = way.x(leg) + share * (way.x(leg + 1) - way.x(leg));
                double y = way.y(leg) + share * (way.y(leg + 1) - way.y(leg));
                int place = placeAt(agent, crowd.floors.trace(way.floor(leg), way.x(leg), way.y(leg), x, y), x, y);
                if (place == Region.NONE && (last != Region.NONE || i > 2)) {
                    return last;
                }
                last = place;
            }
        }
        if (!agent.passesGoal()) {
            way.clear();
        }
        return last;
    }

    private int placeOf(AgentState agent) {
        return placeAt(agent, crowd.floorOf(agent), bodies.x[agent.slot], bodies.y[agent.slot]);
    }

    /** The nearest place that the agent fits, and could step to from the point; or {@link Region#NONE}. */
    private int placeAt(AgentState agent, int floor, double x, double y) {
        double radius = bodies.radius[agent.slot];
        int best = Region.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int place = 0; place < region.size(); place++) {
            double reach = Math.min(least, 2.4 * region.room[place]);
            if (Math.abs(region.points.x(place) - x) < reach
                    && region.distance(place, x, y) < reach
                    && Region.fits(region.room[place], radius)
                    && crowd.walls(agent)
                            .on(floor)
                            .leadsTo(
                                    x,
                                    y,
                                    region.points.floor(place),
                                    region.points.x(place),
                                    region.points.y(place),
                                    0.3 * radius)) {
                best = place;
                least = region.distance(place, x, y);
            }
        }
        return best;
    }

    private Claim claim(AgentState agent) {
        int home = placeOf(agent);
        return new Claim(
                agent,
                bodies.x[agent.slot],
                bodies.y[agent.slot],
                home,
                region.stepsFrom(home, bodies.radius[agent.slot]),
                bodies.frustration[agent.slot] > crowd.tuning.heldUp);
    }

    /** Gives each claim a place of its own. Swapping until the squared distances are least keeps those in a lane in order. */
    private int[] assign(List<Claim> claims) {
        int[] places = new int[claims.size()];
        BitSet taken = new BitSet();
        for (int i = 0; i < places.length; i++) {
            places[i] = taken.nextClearBit(0);
            for (int place = taken.nextClearBit(0); place < region.size(); place = taken.nextClearBit(place + 1)) {
                places[i] = cost(claims.get(i), place) < cost(claims.get(i), places[i]) ? place : places[i];
            }
            taken.set(places[i]);
        }
        for (boolean swapped = true; swapped; ) {
            swapped = false;
            for (int a = 0; a < places.length; a++) {
                for (int b = 0; b < a; b++) {
                    if (cost(claims.get(a), places[b]) + cost(claims.get(b), places[a])
                            < 0.999 * (cost(claims.get(a), places[a]) + cost(claims.get(b), places[b]))) {
                        int place = places[a];
                        places[a] = places[b];
                        places[b] = place;
                        swapped = true;
                    }
                }
            }
        }
        return places;
    }

    private double cost(Claim claim, int place) {
        // A place behind a wall is further than it looks.
        double distance = Math.max(
                region.distance(place, claim.x, claim.y), 1.5 * (claim.steps[place] - 0.5) * region.room[claim.home]);
        int slot = claim.agent.slot;
        double ahead = (region.points.x(place) - claim.x) * bodies.wantX[slot]
                + (region.points.y(place) - claim.y) * bodies.wantY[slot];
        // A plan must not begin with the very move that the agent has been failing to make.
        return distance * distance * (claim.isHeldUp && place != claim.home && ahead > 0 ? 4 : 1);
    }
}

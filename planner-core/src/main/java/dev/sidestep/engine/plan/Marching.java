package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MarchRoute;
import dev.sidestep.engine.state.SlotPattern;
import dev.sidestep.engine.state.Squad;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import java.util.List;

/**
 * Leads a squad along its route. Each member keeps to a file beside the route, so all pass an obstacle on one side; and goes
 * faster or slower to keep its rank, while the front waits for whoever lags most. Where the formation does not fit, they go in
 * as many files as do.
 */
final class Marching {
    /** In radii: how far ahead in its file a member aims, and the lag that doubles its speed. */
    static final double AIM = 4;

    /** Radii of lag from which the front slows, and over which it then comes to a stop. */
    private static final double SLACK = 2;

    private static final double TETHER = 4;

    /** Radii before and behind the squad within which one that is on its own may rejoin. */
    private static final double REJOINING = 40;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final PointList ranks = new PointList();
    private final PointList points = new PointList();

    long work;

    Marching(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** From side to side, between centres. */
    double formationWidth(Squad squad, double radius) {
        squad.pattern.lay(squad.members.size(), radius, ranks);
        return widthOfRanks();
    }

    private double widthOfRanks() {
        return extreme(0, 1) + extreme(0, -1);
    }

    private double extreme(double ahead, double left) {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < ranks.size(); i++) {
            most = Math.max(most, ahead * ranks.x(i) + left * ranks.y(i));
        }
        return most;
    }

    /** Finds where each member is beside a new route, and puts the front where the mean lag is none. */
    void begin(Squad squad, Walls walls) {
        MarchRoute route = squad.route;
        double spread = 0;
        for (SquadMember member : squad.members) {
            spread = Math.max(spread, bodies.distance(member.agent.slot, route.path.x(0), route.path.y(0)));
        }
        spread = Math.min(spread, (REJOINING + squad.members.size()) * route.radius);
        work += 2L * route.survey(spread, walls, squad.facing);
        for (SquadMember member : squad.members) {
            member.along = route.nearest(bodies, member.agent.slot, 0, spread);
        }
        array(squad, 0);
        squad.front = squad.members.stream()
                        .mapToDouble(member -> member.along + member.depth)
                        .reduce(0, Double::sum)
                / squad.members.size();
        squad.front = Planar.clamp(squad.front, 0, spread);
        squad.speed = 0;
    }

    /** Chooses the order of march for the narrowest place that the squad is in or about to come to. */
    void fit(Squad squad, Walls walls) {
        MarchRoute route = squad.route;
        double width = formationWidth(squad, route.radius);
        double horizon = squad.front + 2 * AIM * route.radius + squad.halfWidth / MarchRoute.FUNNEL;
        double rear = squad.front;
        for (int i = 0; i < squad.members.size(); i++) {
            rear = squad.members.get(i).isLed ? Math.min(rear, squad.members.get(i).along) : rear;
        }
        work += 2L * route.survey(horizon, walls, squad.facing) + squad.members.size() / 4;
        double room = route.narrowest(rear, Math.min(horizon, route.length()));
        double tightest = SlotPattern.TIGHTEST * route.radius;
        int files = room >= width * tightest / squad.pattern.spacingFor(route.radius)
                ? 0
                : 1 + (int) Math.min(room / tightest, squad.members.size());
        if (files != squad.files) {
            array(squad, files);
        }
    }

    private void array(Squad squad, int files) {
        MarchRoute route = squad.route;
        List<SquadMember> members = squad.members;
        if (files == 0) {
            squad.pattern.lay(members.size(), route.radius, ranks);
        } else {
            SlotPattern.layRanks(members.size(), files, 0, squad.pattern.spacingFor(route.radius), ranks);
        }
        points.clear();
        for (SquadMember member : members) {
            points.add(member.along, lateralOf(member));
        }
        work += Matching.match(points, ranks);
        double first = extreme(1, 0);
        double middle = (extreme(0, 1) - extreme(0, -1)) / 2;
        for (int i = 0; i < members.size(); i++) {
            members.get(i).depth = first - ranks.x(i);
            members.get(i).lateral = ranks.y(i) - middle;
        }
        squad.files = files;
        squad.arrayed = members.size();
        squad.halfWidth = widthOfRanks() / 2;
        squad.record = Double.NEGATIVE_INFINITY;
        squad.recordAt = crowd.time;
    }

    /** How far left of the route the member is. */
    double lateralOf(SquadMember member) {
        MarchRoute route = member.squad.route;
        route.find(member.along);
        return (bodies.y[member.agent.slot] - route.y) * route.aheadX
                - (bodies.x[member.agent.slot] - route.x) * route.aheadY;
    }

    /** Moves the front on, and leads all who can see their files. */
    void march(Squad squad, boolean admits) {
        double radius = squad.route.radius;
        double speed = Double.POSITIVE_INFINITY;
        double lag = 0;
        boolean leadsAny = false;
        for (int i = 0; i < squad.members.size(); i++) {
            SquadMember member = squad.members.get(i);
            int slot = member.agent.slot;
            if (!member.isInCharge()) {
                member.isLed = false;
            } else if (member.isLed || (admits && rejoins(member))) {
                lag = Math.max(lag, lead(member));
            }
            speed = member.isLed ? Math.min(speed, bodies.speed[slot]) : speed;
            leadsAny |= member.isLed;
        }
        squad.speed = leadsAny ? speed * Planar.clamp(1 - (lag / radius - SLACK) / TETHER, 0, 1) : 0;
        squad.front += squad.speed * crowd.seconds;
        if (squad.front - lag > squad.record + radius) {
            squad.record = squad.front - lag;
            squad.recordAt = crowd.time;
        }
    }

    /** In a step in which the squad has just been arrayed all may; else each when it next looks. */
    private boolean rejoins(SquadMember member) {
        Squad squad = member.squad;
        int slot = member.agent.slot;
        if (squad.record > Double.NEGATIVE_INFINITY && !crowd.isTimeToLook(member.agent)) {
            return false;
        }
        double reach = REJOINING * squad.route.radius;
        member.along = squad.route.nearest(bodies, slot, squad.front - member.depth - reach, squad.front + reach);
        return true;
    }

    /** Returns how far it lags. */
    private double lead(SquadMember member) {
        Squad squad = member.squad;
        MarchRoute route = squad.route;
        AgentState agent = member.agent;
        int slot = agent.slot;
        track(member);
        double due = squad.front - member.depth;
        double aim = AIM * route.radius
                + crowd.stoppingDistance(agent, agent.limits == null ? 0 : squad.speed)
                + 2 * bodies.maxSpeed[slot] * crowd.seconds;
        double way = Math.max(due, member.along) + aim;
        route.findInFile(way, member.lateral, squad.halfWidth, tuning.berth * route.radius);
        double lag = bodies.distance(slot, route.x, route.y) - aim - Math.max(0, member.along - due);
        if (!sees(agent, route)) {
            // It aims nearer, and then at the route itself.
            way = Math.max(0, member.along + aim / 2);
            route.findInFile(way, member.lateral, squad.halfWidth, tuning.berth * route.radius);
            if (!sees(agent, route)) {
                route.find(way);
            }
            if (!sees(agent, route)) {
                release(member);
                return 0;
            }
        }
        member.isLed = true;
        member.pace =
                Planar.clamp(squad.speed + bodies.speed[slot] * lag / (AIM * route.radius), 0, bodies.maxSpeed[slot]);
        machine.closeIn(
                agent, route.floor, route.x, route.y, Math.max(0, route.length() - way) + tuning.homing * route.radius);
        return lag;
    }

    /** Moves its mark to where it is abreast of. Outside a bend the nearest point of the route would stay at the corner. */
    private void track(SquadMember member) {
        MarchRoute route = member.squad.route;
        int slot = member.agent.slot;
        double stride = bodies.maxSpeed[slot] * crowd.seconds;
        for (int i = 0; i < 3; i++) {
            route.find(member.along);
            double ahead = (bodies.x[slot] - route.x) * route.aheadX + (bodies.y[slot] - route.y) * route.aheadY;
            member.along += Planar.clamp(ahead / 2, -stride, stride);
        }
    }

    private boolean sees(AgentState agent, MarchRoute route) {
        int slot = agent.slot;
        return crowd.distance(slot, route.floor, route.x, route.y) + bodies.radius[slot] < bodies.wallRoom[slot]
                || crowd.sees(agent, route.floor, route.x, route.y, 0.8 * bodies.radius[slot]);
    }

    /** Has a member that was led find its own way to its slot. */
    void release(SquadMember member) {
        if (member.isLed) {
            member.isLed = false;
            member.agent.restartProgress();
            machine.walkOn(member.agent);
        }
    }
}

package dev.sidestep.engine.snapshot;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Assignment;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.RangeTarget;
import dev.sidestep.engine.state.SlotPattern;
import dev.sidestep.engine.state.Squad;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.Stations;
import dev.sidestep.geometry.Checks;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Sink;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.internal.Floors;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The durable sections for goals with a range and for squads, and what the engine has worked out for them. */
final class Assignments {
    private final CrowdState crowd;
    private final List<RangeGoal> goals;
    private final List<Squad> squads;

    /** It has those that stand now. */
    Assignments(CrowdState crowd) {
        this.crowd = crowd;
        goals = crowd.rangeGoals.all.stream().filter(RangeGoal::stands).collect(toList());
        squads = crowd.squads.stream()
                .filter(squad -> !squad.standing().isEmpty())
                .collect(toList());
    }

    void offer(BiConsumer<String, Consumer<Sink>> sections) {
        if (!goals.isEmpty()) {
            sections.accept("ranges", this::writeRanges);
        }
        if (!squads.isEmpty()) {
            sections.accept("squads", this::writeSquads);
        }
    }

    /** An obstacle goes by its place in the world's list, or by -1 if it has been removed. */
    private void writeRanges(Sink out) {
        Map<Obstacle, Integer> numbers = new HashMap<>();
        crowd.level.world().obstacles().forEach(obstacle -> numbers.put(obstacle, numbers.size()));
        out.writeInt(goals.size());
        for (RangeGoal goal : goals) {
            RangeTarget target = goal.target;
            AgentState agent = target.agent();
            if (target.isPoint()) {
                out.writeString("POINT");
                writeFloor(target.floor(), out);
                out.writeDouble(target.x());
                out.writeDouble(target.y());
            } else {
                out.writeString(agent != null ? "AGENT" : "OBSTACLE");
                out.writeInt(agent != null ? agent.id : numbers.getOrDefault(target.obstacle(), -1));
            }
            out.writeDouble(target.range());
            out.writeBoolean(target.needsSight());
            writeIds(goal.seekers, out);
        }
    }

    void readRanges(Decoder in, IntFunction<AgentState> agents) {
        List<Obstacle> obstacles = crowd.level.world().obstacles();
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            String kind = in.readString();
            in.require(List.of("POINT", "AGENT", "OBSTACLE").contains(kind), "a range is of nothing");
            int floor = kind.equals("POINT") ? readFloor(in) : Floors.FIRST;
            double x = kind.equals("POINT") ? in.readFinite() : 0;
            double y = kind.equals("POINT") ? in.readFinite() : 0;
            AgentState agent = kind.equals("AGENT") ? agents.apply(in.readInt()) : null;
            int number = kind.equals("OBSTACLE") ? in.readInt(-1, obstacles.size() - 1) : -1;
            boolean isGone = kind.equals("OBSTACLE") && number < 0;
            RangeGoal goal = crowd.rangeGoals.add(new RangeTarget(
                    floor,
                    isGone ? Double.NaN : x,
                    y,
                    agent,
                    number < 0 ? null : obstacles.get(number),
                    Checks.notNegative("range", in.readFinite()),
                    in.readBoolean()));
            readIds(in, agents, goal::enrol);
            goal.seekers.forEach(seeker -> seeker.isInRange = seeker.agent.hasArrived);
        }
    }

    private void writeSquads(Sink out) {
        out.writeInt(squads.size());
        for (Squad squad : squads) {
            double[] offsets = squad.pattern.offsets().stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            out.writeName(squad.pattern.kind());
            out.writeDoubles(offsets, offsets.length);
            out.writeDouble(squad.pattern.spacing());
            out.writeDouble(squad.pattern.facing());
            writeFloor(squad.goalFloor, out);
            out.writeDouble(squad.goalX);
            out.writeDouble(squad.goalY);
            writeIds(squad.members, out);
        }
    }

    void readSquads(Decoder in, IntFunction<AgentState> agents) {
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            SlotPattern pattern = new SlotPattern(
                    in.readName(SlotPattern.Kind.class),
                    Arrays.stream(Checks.points("the list of offsets", in.readDoubles(), 0))
                            .boxed()
                            .collect(toList()),
                    Checks.notNegative("spacing", in.readFinite()),
                    in.readDouble());
            Squad squad = new Squad(crowd.floors, pattern, readFloor(in), in.readFinite(), in.readFinite());
            crowd.squads.add(squad);
            readIds(in, agents, squad::enrol);
            in.require(
                    pattern.hasRoomFor(squad.members.size()) && !Double.isInfinite(pattern.facing()),
                    "a formation makes no sense");
            if (squad.members.stream().allMatch(member -> member.agent.hasArrived)) {
                restAtGoal(squad);
            }
        }
    }

    /** So that one which has arrived stays as it stands, even with none of what the engine had worked out. */
    private void restAtGoal(Squad squad) {
        squad.activity = Squad.Activity.DISPERSED;
        squad.planForGoal();
        squad.members.forEach(
                member -> squad.slots.addOn(member.agent.order.floor, member.agent.order.x, member.agent.order.y));
    }

    /** Only a world with floors has these numbers. */
    private void writeFloor(int floor, Sink out) {
        if (!crowd.floors.isPlane()) {
            out.writeInt(floor);
        }
    }

    private int readFloor(Decoder in) {
        return crowd.floors.isPlane() ? Floors.FIRST : in.readInt(0, crowd.floors.count() - 1);
    }

    private static void writeIds(List<? extends Assignment> all, Sink out) {
        List<? extends Assignment> standing =
                all.stream().filter(Assignment::stands).collect(toList());
        out.writeInt(standing.size());
        standing.forEach(assignment -> out.writeInt(assignment.agent.id));
    }

    private static void readIds(Decoder in, IntFunction<AgentState> agents, Function<AgentState, Assignment> enrol) {
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            AgentState agent = agents.apply(in.readInt());
            Order order = agent.givenOrder();
            in.require(
                    agent.isPresent() && order.hasGoal() && order.assignment == null,
                    "an agent has a task that does not fit its order");
            order.assignment = enrol.apply(agent);
        }
    }

    void transfer(Transfer transfer) {
        goals.forEach(goal -> transfer(goal, transfer));
        squads.forEach(squad -> transfer(squad, transfer));
    }

    private void transfer(RangeGoal goal, Transfer transfer) {
        for (int i = 0, count = transfer.count(goal.stations.size()); i < count; i++) {
            int team = transfer.whole(transfer.isLoading() ? 0 : goal.stations.get(i).team);
            if (transfer.isLoading()) {
                goal.stations.add(new Stations(team, 0));
            }
            Stations stations = goal.stations.get(i);
            stations.radius = transfer.number(stations.radius);
            transfer.points(stations.places);
            transfer.part(
                    out -> out.writeDoubles(stations.distances, stations.distances.length),
                    in -> stations.distances = in.readDoubles());
            transfer.require(stations.places.size() == stations.distances.length, "a range's stations are uneven");
            stations.seenFloor = transfer.floor(stations.seenFloor, crowd);
            stations.seenX = transfer.number(stations.seenX);
            stations.seenY = transfer.number(stations.seenY);
            stations.seenRevision = transfer.bits(stations.seenRevision);
            stations.foundAt = transfer.number(stations.foundAt);
            stations.fullUntil = transfer.number(stations.fullUntil);
        }
        for (RangeSeeker seeker :
                goal.seekers.stream().filter(Assignment::stands).collect(toList())) {
            seeker.leg = transfer.choice(seeker.leg);
            seeker.isInRange = transfer.flag(seeker.isInRange);
            seeker.seenFloor = transfer.floor(seeker.seenFloor, crowd);
            seeker.seenX = transfer.number(seeker.seenX);
            seeker.seenY = transfer.number(seeker.seenY);
            seeker.seenRevision = transfer.bits(seeker.seenRevision);
            seeker.begunAt = transfer.number(seeker.begunAt);
            seeker.passedOver = transfer.whole(seeker.passedOver);
        }
    }

    private void transfer(Squad squad, Transfer transfer) {
        squad.activity = transfer.choice(squad.activity);
        squad.guide = transfer.agent(squad.guide);
        squad.plannedFloor = transfer.floor(squad.plannedFloor, crowd);
        squad.plannedX = transfer.number(squad.plannedX);
        squad.plannedY = transfer.number(squad.plannedY);

        transfer.part(squad.route::write, squad.route::read);
        transfer.points(squad.slots);
        squad.facing = transfer.number(squad.facing);
        squad.arrayed = transfer.whole(squad.arrayed);
        squad.files = transfer.whole(squad.files);
        squad.halfWidth = transfer.number(squad.halfWidth);
        squad.front = transfer.number(squad.front);
        squad.speed = transfer.number(squad.speed);
        squad.record = transfer.number(squad.record);
        squad.recordAt = transfer.number(squad.recordAt);
        squad.holdUps = transfer.whole(squad.holdUps);
        squad.reviewAt = transfer.number(squad.reviewAt);
        for (SquadMember member : squad.standing()) {
            member.isLed = transfer.flag(member.isLed);
            member.along = transfer.number(member.along);
            member.depth = transfer.number(member.depth);
            member.lateral = transfer.number(member.lateral);
        }
    }
}

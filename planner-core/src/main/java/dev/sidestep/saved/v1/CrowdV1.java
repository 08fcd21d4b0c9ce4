package dev.sidestep.saved.v1;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.saved.SavedAgent;
import dev.sidestep.saved.SavedCrowd;
import dev.sidestep.saved.SavedOrder;
import dev.sidestep.store.Decoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a crowd. An agent's parts lie in four places: its body, its own fields, the rides and the pursuits. */
final class CrowdV1 {
    private static final List<String> STATUSES = List.of(
            "IDLE",
            "PLANNING",
            "MOVING",
            "WAITING",
            "YIELDING",
            "ON_LINK",
            "ARRIVED",
            "UNREACHABLE",
            "STUCK",
            "STEERING");
    private static final List<String> CONTROLS = List.of("CROWD", "ADVISED", "HOST");
    private static final List<String> EVENTS =
            List.of("ARRIVED", "STUCK", "UNREACHABLE", "LINK_REACHED", "WAYPOINT_REACHED", "LIMIT_EXCEEDED");
    private static final int POINT_BYTES = 20;
    private static final double[] NO_POINTS = {};

    private final Decoder in;
    private final Set<Integer> present = new HashSet<>();
    private final Map<Integer, SavedAgent> agents = new TreeMap<>();
    private final List<byte @Nullable []> behaviors = new ArrayList<>();
    private int gatherings;

    /** An agent that is referred to. Only one that has been removed brings its status and user value along. */
    private record Mention(int id, String status, long userValue) {}

    private record BodyV1(int id, SavedAgent.Pose pose, double radius, double speed, double maxSpeed) {}

    CrowdV1(Decoder in) {
        this.in = in;
    }

    SavedCrowd read() {
        long seed = in.readLong();
        long steps = in.readLong();
        double time = in.readFinite();
        double seconds = in.readFinite();
        present.addAll(in.readList(in::readInt));
        int nextId = in.readInt();
        List<BodyV1> bodies = in.readList(this::readBody);
        skipGrid();
        List<SavedCrowd.SavedEvent> events = in.readList(this::readMention).stream()
                .map(agent -> new SavedCrowd.SavedEvent(readName(EVENTS), agent.id, agent.status, agent.userValue))
                .collect(toList());
        in.skipItems(52); // gates
        in.skipItems(4); // unused gates
        bodies.stream().filter(body -> present.contains(body.id)).forEach(body -> agents.put(body.id, readAgent(body)));
        in.require(agents.size() == present.size(), "an agent has no body");
        skipPlanning();
        in.readList(this::readMention); // stuck
        in.readList(this::readMention).forEach(this::readRide);
        for (int left = in.readCount(1); left > 0; left--) {
            readPursuit();
        }
        in.readList(this::readMention); // leavers
        return new SavedCrowd(seed, steps, time, seconds, nextId, List.copyOf(agents.values()), events, events.size());
    }

    private Mention readMention() {
        int id = in.readInt();
        return id < 0 || present.contains(id)
                ? new Mention(id, "IDLE", 0)
                : new Mention(id, readName(STATUSES), in.readLong());
    }

    private String readName(List<String> names) {
        return names.get(in.readByte(0, names.size() - 1));
    }

    private BodyV1 readBody() {
        int id = readMention().id;
        double x = in.readFinite();
        double y = in.readFinite();
        double velocityX = in.readFinite();
        double velocityY = in.readFinite();
        double radius = in.readDouble();
        double speed = in.readDouble();
        double maxSpeed = in.readDouble();
        in.skip(40); // aim, wish, way left
        float facingX = in.readFloat();
        double heading = StrictMath.atan2(in.readFloat(), facingX);
        in.skip(24); // frustration, veer, room, mode, swerve, alert
        return new BodyV1(id, new SavedAgent.Pose(x, y, velocityX, velocityY, heading), radius, speed, maxSpeed);
    }

    private void skipGrid() {
        int sorted = 0;
        for (int classes = in.readCount(1); classes > 0; classes--) {
            sorted = in.readInt();
            in.skip(24);
        }
        in.skip(41 + 8L * sorted);
    }

    private SavedAgent readAgent(BodyV1 body) {
        String status = readName(STATUSES);
        long userValue = in.readLong();
        int team = in.readInt();
        String onArrival = in.readBoolean() ? "LEAVE" : "STAY";
        String avoidance = in.readBoolean() ? "FULL" : "NONE";
        String control = readName(CONTROLS);
        int priority = in.readInt();
        int layer = in.readInt();
        int avoids = in.readInt();
        boolean immovable = in.readBoolean();
        boolean limited = in.readBoolean();
        double acceleration = limited ? in.readDouble() : Double.POSITIVE_INFINITY;
        double turnRate = limited ? in.readDouble() : Double.POSITIVE_INFINITY;
        double limitedHeading = limited ? in.readFinite() : 0;

        SavedOrder order = readGoal();
        in.skip(9); // returning, and since when
        boolean hasArrived = in.readBoolean();
        in.skip(2); // slow, by a wall
        if (in.readInt() == gatherings) {
            gatherings++;
            in.skip(8);
        }
        in.skip(1); // reported
        if (in.readBoolean()) {
            in.require(in.readInt() == 2, "a velocity is not two numbers");
            order = new SavedOrder.MoveAt(in.readFinite(), in.readFinite(), false);
        }
        double heading = body.pose.heading();
        int behavior = in.readInt(-1, behaviors.size());
        if (behavior == behaviors.size()) {
            behaviors.add(in.readBoolean() ? null : in.readBytes());
        }
        if (behavior >= 0) {
            order = new SavedOrder.Steer(behaviors.get(behavior), in.readDoubles());
            heading = in.readFinite();
        }
        skipProgress();
        SavedAgent.Pose pose = body.pose;
        return new SavedAgent(
                body.id,
                new SavedAgent.Traits(
                        body.radius,
                        body.speed,
                        body.maxSpeed,
                        acceleration,
                        turnRate,
                        onArrival,
                        avoidance,
                        control,
                        team,
                        priority,
                        layer,
                        avoids,
                        immovable,
                        userValue),
                new SavedAgent.Pose(
                        pose.x(),
                        pose.y(),
                        pose.velocityX(),
                        pose.velocityY(),
                        Double.isFinite(turnRate) ? limitedHeading : heading),
                status,
                hasArrived,
                order,
                null);
    }

    private SavedOrder readGoal() {
        boolean hasGoal = in.readBoolean();
        double x = in.readDouble();
        double y = in.readDouble();
        double[] exits = in.readBoolean() ? in.readDoubles() : NO_POINTS;
        in.skip(1); // passes its goal
        double[] waypoints = NO_POINTS;
        if (in.readBoolean()) {
            double[] all = new double[2 * in.readCount(POINT_BYTES)];
            for (int at = 0; at < all.length; at += 2) {
                all[at] = in.readFinite();
                all[at + 1] = in.readFinite();
                in.skip(4);
            }
            waypoints = Arrays.copyOfRange(all, 2 * in.readInt(0, all.length / 2), all.length);
        }
        return hasGoal ? new SavedOrder.MoveTo(x, y, exits, waypoints) : new SavedOrder.Hold(x, y);
    }

    private void skipProgress() {
        int points = in.readCount(POINT_BYTES);
        in.skip((long) points * POINT_BYTES + (points > 0 ? 4 : 0) + 10); // route
        in.skip(59); // its turn in the queue, its progress and its passage
        if (in.readBoolean()) { // push
            for (int state = 0; state < 2; state++) {
                readMention();
                readMention();
                in.skip(30);
            }
            in.skip(8);
        }
        if (in.readBoolean()) { // errand
            readMention();
            in.skip(41);
        }
        in.skip(in.readBoolean() ? 48 : 0); // shunned line
        readMention(); // stuck behind
        in.skip(6); // escape, footprint
        in.skipItems(18); // crossings
        in.skip(8);
    }

    private void skipPlanning() {
        in.skip(8); // edits seen
        in.readList(this::readMention); // queue
        readMention();
        in.skip(25); // the best exit so far
        in.skipItems(POINT_BYTES); // its path
        in.skipItems(POINT_BYTES); // tolls
        in.skipItems(8);
        in.skip(in.readBoolean() ? 62 : 8); // search
    }

    private void readRide(Mention rider) {
        SavedAgent agent = known(rider);
        replace(agent, agent.order(), SavedAgent.SavedRide.read(in));
    }

    private void readPursuit() {
        SavedAgent agent = known(readMention());
        int target = readMention().id;
        double gap = in.readFinite();
        in.skip(16); // where the target was seen
        if (!(agent.order() instanceof SavedOrder.MoveTo place)) {
            throw in.damaged("a follower has no goal");
        }
        replace(agent, new SavedOrder.Follow(place.x(), place.y(), target, gap), agent.ride());
    }

    private SavedAgent known(Mention mention) {
        SavedAgent agent = agents.get(mention.id);
        if (agent == null) {
            throw in.damaged("an agent is missing");
        }
        return agent;
    }

    private void replace(SavedAgent agent, SavedOrder order, SavedAgent.@Nullable SavedRide ride) {
        agents.put(
                agent.id(),
                new SavedAgent(
                        agent.id(), agent.traits(), agent.pose(), agent.status(), agent.hasArrived(), order, ride));
    }
}

package dev.sidestep.engine.snapshot;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.crowd.OnUnreachable;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Events;
import dev.sidestep.engine.state.Interruption;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.engine.state.Waypoints;
import dev.sidestep.geometry.PointList;
import dev.sidestep.saved.SavedOrder;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.internal.BehaviorCodec;
import dev.sidestep.store.Sink;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes the durable sections that {@link SavedCrowd} reads. Their layout must never change: add a section instead. */
final class DurableWriter {
    private static final double[] NO_POINTS = {};

    private final CrowdState crowd;
    private final Bodies bodies;
    private final List<AgentState> agents;
    private final Map<Behavior, Integer> behaviors = new HashMap<>();
    private int storedBehaviors;

    DurableWriter(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
        agents = crowd.roster.present();
    }

    void writeClock(Sink out) {
        out.writeLong(crowd.seed);
        out.writeLong(crowd.steps);
        out.writeDouble(crowd.time);
        out.writeDouble(crowd.seconds);
        out.writeInt(crowd.roster.nextId());
    }

    void writeAgents(Sink out) {
        out.writeInt(agents.size());
        for (AgentState agent : agents) {
            int slot = agent.slot;
            out.writeInt(agent.id);
            writeTraits(agent, out);
            out.writeDouble(bodies.x[slot]);
            out.writeDouble(bodies.y[slot]);
            out.writeDouble(bodies.velocityX[slot]);
            out.writeDouble(bodies.velocityY[slot]);
            out.writeDouble(agent.heading(bodies));
            out.writeName(agent.status);
            out.writeBoolean(agent.hasArrived);
            writeOrder(agent.order, out);
            out.writeBoolean(agent.ride != null);
            if (agent.ride != null) {
                writeRide(agent.ride, out);
            }
        }
    }

    /** Offers each of the sections that only some crowds have, by name. */
    void forEachOptional(BiConsumer<String, Consumer<Sink>> sections) {
        if (crowd.workBudget > 0) {
            sections.accept("work budget", out -> out.writeInt(crowd.workBudget));
        }
        if (agents.stream().anyMatch(agent -> agent.interruption != null)) {
            sections.accept("interruptions", this::writeInterruptions);
        }
        if (!withWaypointOptions().isEmpty()) {
            sections.accept("waypoint options", this::writeWaypointOptions);
        }
        new Assignments(crowd).offer(sections);
        new AgentFloors(crowd).offer(sections);
        TimeGaps.offer(crowd, sections);
    }

    /** Its behaviours are numbered afresh. */
    private void writeInterruptions(Sink out) {
        behaviors.clear();
        storedBehaviors = 0;
        out.writeInt((int)
                agents.stream().filter(agent -> agent.interruption != null).count());
        for (AgentState agent : agents) {
            Interruption interruption = agent.interruption;
            if (interruption != null) {
                out.writeInt(agent.id);
                writeOrder(interruption.order, out);
                out.writeBoolean(interruption.isPaused);
                out.writeBoolean(interruption.hasArrived);
                out.writeBoolean(interruption.isKnownUnreachable);
            }
        }
    }

    private List<AgentState> withWaypointOptions() {
        return agents.stream()
                .filter(agent -> agent.givenOrder() instanceof Order.MoveTo move
                        && move.waypoints != null
                        && move.waypoints.haveOptions())
                .collect(toList());
    }

    private void writeWaypointOptions(Sink out) {
        List<AgentState> owners = withWaypointOptions();
        out.writeInt(owners.size());
        for (AgentState agent : owners) {
            Waypoints waypoints = ((Order.MoveTo) agent.givenOrder()).queue();
            out.writeInt(agent.id);
            for (int i = Waypoints.PRESENT; i < waypoints.size(); i++) {
                out.writeDouble(waypoints.tolerance(i));
                out.writeName(waypoints.skips(i) ? OnUnreachable.SKIP : OnUnreachable.WAIT);
            }
        }
    }

    void writeUserValues(Sink out) {
        agents.forEach(agent -> out.writeLong(agent.userValue));
    }

    void writeEvents(Sink out) {
        Events events = crowd.events;
        out.writeInt(events.total());
        for (int i = 0; i < events.total(); i++) {
            out.writeName(events.type(i));
            out.writeInt(events.agent(i).id);
            out.writeName(events.agent(i).status);
            out.writeLong(events.agent(i).userValue);
        }
        out.writeInt(events.count());
    }

    private void writeTraits(AgentState agent, Sink out) {
        out.writeDouble(bodies.radius[agent.slot]);
        out.writeDouble(agent.ownSpeed(bodies));
        out.writeDouble(agent.ownMaxSpeed(bodies));
        out.writeDouble(agent.limits == null ? Double.POSITIVE_INFINITY : agent.limits.acceleration);
        out.writeDouble(agent.limits == null ? Double.POSITIVE_INFINITY : agent.limits.turnRate);
        out.writeName(agent.leavesOnArrival ? OnArrival.LEAVE : OnArrival.STAY);
        out.writeName(agent.guarded ? Avoidance.FULL : Avoidance.NONE);
        out.writeName(agent.control);
        out.writeInt(agent.team);
        out.writeInt(agent.priority);
        out.writeInt(agent.layer);
        out.writeInt(agent.avoids);
        out.writeBoolean(agent.immovable);
    }

    private void writeOrder(Order order, Sink out) {
        if (order instanceof Order.MoveTo move) {
            writePair("MOVE_TO", move.x, move.y, out);
            PointList listed = move.exits();
            double[] exits = listed == null ? NO_POINTS : listed.toArray();
            out.writeDoubles(exits, exits.length);
            out.writeInt(2 * move.waypointCount());
            for (int i = 0; move.waypoints != null && i < move.waypointCount(); i++) {
                out.writeDouble(move.waypoints.x(i));
                out.writeDouble(move.waypoints.y(i));
            }
        } else if (order instanceof Order.Follow pursuit) {
            writePair("FOLLOW", pursuit.x, pursuit.y, out);
            out.writeInt(pursuit.target.id);
            out.writeDouble(pursuit.gap);
        } else if (order instanceof Order.MoveAt course) {
            writePair(course.isDirect ? "DRIVE" : "MOVE_AT", course.velocityX, course.velocityY, out);
        } else if (order instanceof Order.Push push) {
            writePair("PUSH", push.velocityX, push.velocityY, out);
            out.writeDouble(push.finalX);
            out.writeDouble(push.finalY);
            out.writeDouble(push.secondsLeft);
        } else if (order instanceof Order.Steer steer) {
            out.writeString("STEER");
            writeBehavior(steer.behavior, out);
            out.writeDoubles(steer.memory, steer.memory.length);
        } else {
            writePair("HOLD", order.x, order.y, out);
        }
    }

    private static void writePair(String kind, double x, double y, Sink out) {
        out.writeString(kind);
        out.writeDouble(x);
        out.writeDouble(y);
    }

    private void writeBehavior(Behavior behavior, Sink out) {
        Integer known = behaviors.get(behavior);
        if (known != null) {
            out.writeInt(known);
            return;
        }
        byte[] bytes = BehaviorCodec.toBytes(behavior);
        int number = bytes == null ? SavedOrder.OWN_CODE : storedBehaviors++;
        behaviors.put(behavior, number);
        out.writeInt(number);
        if (bytes != null) {
            out.writeBytes(bytes);
        }
    }

    private static void writeRide(Ride ride, Sink out) {
        out.writeInt(ride.link);
        out.writeDouble(ride.fromX);
        out.writeDouble(ride.fromY);
        out.writeDouble(ride.toX);
        out.writeDouble(ride.toY);
        out.writeDouble(ride.duration);
        out.writeDouble(ride.elapsed);
        out.writeBoolean(ride.landed);
    }
}

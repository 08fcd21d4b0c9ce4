package dev.sidestep.engine.snapshot;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.crowd.OnUnreachable;
import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.AgentTraits;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Interruption;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.engine.state.Waypoints;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.PointList;
import dev.sidestep.saved.SavedAgent;
import dev.sidestep.saved.SavedCrowd;
import dev.sidestep.saved.SavedOrder;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.internal.BehaviorCodec;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Sections;
import dev.sidestep.world.internal.Floors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Fills a new crowd with what is durable of a saved one, of any version. */
final class DurableReader {
    private final Engine engine;
    private final CrowdState crowd;
    private final Decoder errors;
    private final IntFunction<? extends @Nullable Behavior> ownCode;
    private final Map<Integer, AgentState> removed = new HashMap<>();
    private final IdentityHashMap<byte[], Behavior> behaviors = new IdentityHashMap<>();

    /** The decoder only words the errors. */
    DurableReader(Engine engine, Decoder errors, IntFunction<? extends @Nullable Behavior> ownCode) {
        this.engine = engine;
        this.errors = errors;
        this.ownCode = ownCode;
        crowd = engine.crowd;
    }

    DurableReader fill(SavedCrowd saved) {
        errors.require(saved.steps() >= 0 && saved.time() >= 0, "its clock is before the start");
        crowd.steps = saved.steps();
        crowd.time = saved.time();
        crowd.seconds = Checks.positive("the last step's length", saved.seconds());
        saved.agents().forEach(this::add);
        crowd.roster.skipTo(saved.nextId());
        // Only now, since an order may name any agent.
        saved.agents().forEach(this::instruct);
        for (int i = 0; i < saved.events().size(); i++) {
            SavedCrowd.SavedEvent event = saved.events().get(i);
            AgentState agent = find(event.agent());
            if (!agent.isPresent()) {
                engine.machine.restore(
                        agent, agent.order, errors.constant(AgentStatus.class, event.status()), false, null);
                engine.commands.setUserValue(agent, event.userValue());
            }
            crowd.events.add(errors.constant(CrowdEventType.class, event.type()), agent);
            if (i < saved.toldEvents()) {
                crowd.events.tell();
            }
        }
        return this;
    }

    void readOptional(Sections sections) {
        readIfAny(sections, "work budget", in -> engine.commands.setWorkBudget(in.readInt(1, Integer.MAX_VALUE)));
        readIfAny(sections, "interruptions", this::readInterruptions);
        readIfAny(sections, "waypoint options", this::readWaypointOptions);
        readIfAny(sections, AgentFloors.SECTION, in -> new AgentFloors(crowd).read(in));
        readIfAny(sections, TimeGaps.SECTION, in -> TimeGaps.read(engine, in));
        readIfAny(sections, "ranges", in -> new Assignments(crowd).readRanges(in, this::find));
        readIfAny(sections, "squads", in -> new Assignments(crowd).readSquads(in, this::find));
        errors.require(
                crowd.pushed.stream().allMatch(agent -> agent.interruption != null), "a pushed agent has no order");
    }

    private static void readIfAny(Sections sections, String name, Consumer<Decoder> reader) {
        Decoder in = sections.durableIfAny(name);
        if (in != null) {
            reader.accept(in);
        }
    }

    private void readInterruptions(Decoder in) {
        List<byte[]> stored = new ArrayList<>();
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            AgentState agent = find(in.readInt());
            in.require(agent.isPresent(), "an agent that is gone has an order");
            Interruption interruption = new Interruption(orderOf(agent, SavedOrder.read(in, stored), 0));
            interruption.isPaused = in.readBoolean();
            interruption.hasArrived = in.readBoolean();
            interruption.isKnownUnreachable = in.readBoolean();
            agent.interruption = interruption;
        }
    }

    private void readWaypointOptions(Decoder in) {
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            if (!(find(in.readInt()).givenOrder() instanceof Order.MoveTo move)) {
                throw in.damaged("an agent with no goal has waypoints");
            }
            for (int i = Waypoints.PRESENT; i < move.waypointCount(); i++) {
                move.queue()
                        .setOptions(
                                i,
                                Checks.notNegative("tolerance", in.readFinite()),
                                in.readName(OnUnreachable.class) == OnUnreachable.SKIP);
            }
        }
    }

    /** Takes the place of the volatile state. Agents at rest stay so, and the others ask for their paths again. */
    void planAfresh() {
        List<AgentState> agents = crowd.roster.present();
        for (AgentState agent : agents) {
            if (agent.order instanceof Order.Follow pursuit && pursuit.target.isPresent()) {
                pursuit.look(crowd.bodies);
            }
            engine.machine.takeUp(agent);
        }
        agents.forEach(engine.commands::recover);
    }

    /** The agent with this id, or a stand-in if it has been removed. */
    AgentState find(int id) {
        AgentState agent = crowd.roster.find(Checks.between("an agent's id", id, 0, crowd.roster.nextId() - 1));
        return agent != null ? agent : removed.computeIfAbsent(id, AgentState::new);
    }

    private void add(SavedAgent saved) {
        SavedAgent.Traits traits = saved.traits();
        SavedAgent.Pose pose = saved.pose();
        errors.require(
                traits.radius() > 0
                        && traits.speed() > 0
                        && traits.maxAcceleration() > 0
                        && traits.maxTurnRate() > 0
                        && traits.maxSpeed() >= traits.speed()
                        && Double.isFinite(traits.radius() + traits.maxSpeed()),
                "a size, speed or limit makes no sense");
        crowd.roster.skipTo(Checks.between("an agent's id", saved.id(), 0, Integer.MAX_VALUE - 1));
        AgentState agent = engine.commands.add(
                new AgentTraits(
                        traits.radius(),
                        traits.speed(),
                        traits.maxSpeed(),
                        traits.maxAcceleration(),
                        traits.maxTurnRate(),
                        errors.constant(OnArrival.class, traits.onArrival()),
                        errors.constant(Avoidance.class, traits.avoidance()),
                        errors.constant(Control.class, traits.control()),
                        Checks.team(traits.team()),
                        traits.priority(),
                        Checks.between("layer", traits.layer(), 0, Integer.SIZE - 1),
                        traits.avoids(),
                        traits.immovable(),
                        traits.userValue()),
                Floors.FIRST,
                pose.x(),
                pose.y(),
                pose.heading());
        crowd.bodies.velocityX[agent.slot] = pose.velocityX();
        crowd.bodies.velocityY[agent.slot] = pose.velocityY();
        crowd.bodies.wantX[agent.slot] = pose.velocityX();
        crowd.bodies.wantY[agent.slot] = pose.velocityY();
    }

    private void instruct(SavedAgent saved) {
        AgentState agent = find(saved.id());
        Order order = orderOf(agent, saved.order(), saved.pose().heading());
        AgentStatus status = errors.constant(AgentStatus.class, saved.status());
        errors.require(
                order.hasGoal()
                        ? Double.isFinite(order.x + order.y)
                        : !saved.hasArrived() && !Double.isInfinite(order.x + order.y),
                "an order makes no sense");
        engine.machine.restore(
                agent, order, status, saved.hasArrived(), saved.ride() == null ? null : rideOf(agent, saved.ride()));
    }

    private Order orderOf(AgentState agent, SavedOrder saved, double heading) {
        // Floors come later, from a section of their own.
        int floor = Floors.FIRST;
        if (saved instanceof SavedOrder.MoveTo move) {
            Order.MoveTo order = new Order.MoveTo(
                    floor,
                    move.x(),
                    move.y(),
                    move.exits().length == 0
                            ? null
                            : PointList.of(Checks.points("the list of goals", move.exits(), 1)));
            double[] waypoints = Checks.points("the list of waypoints", move.waypoints(), 0);
            for (int at = 0; at < waypoints.length; at += 2) {
                order.queue().add(floor, waypoints[at], waypoints[at + 1]);
            }
            return order;
        } else if (saved instanceof SavedOrder.Follow follow) {
            Order.Follow order =
                    new Order.Follow(floor, agent, find(follow.target()), Checks.notNegative("gap", follow.gap()));
            order.setPlace(floor, follow.x(), follow.y());
            return order;
        } else if (saved instanceof SavedOrder.MoveAt course) {
            return new Order.MoveAt(floor, course.velocityX(), course.velocityY(), course.isDirect());
        } else if (saved instanceof SavedOrder.Push push) {
            return new Order.Push(
                    floor, push.velocityX(), push.velocityY(), push.finalX(), push.finalY(), push.secondsLeft());
        } else if (saved instanceof SavedOrder.Steer steer) {
            return new Order.Steer(floor, behaviorOf(agent, steer), steer.memory(), heading);
        }
        SavedOrder.Hold hold = (SavedOrder.Hold) saved;
        Order order = new Order.Hold(floor);
        order.setPlace(floor, hold.x(), hold.y());
        return order;
    }

    private Behavior behaviorOf(AgentState agent, SavedOrder.Steer steer) {
        Behavior behavior = steer.behavior() != null
                ? behaviors.computeIfAbsent(steer.behavior(), BehaviorCodec::fromBytes)
                : ownCode.apply(agent.id);
        if (behavior == null) {
            throw errors.unsuitable("cannot hold the program's own code that steers agent " + agent.id
                    + "; give it with Builder.behaviors");
        }
        return behavior;
    }

    private static Ride rideOf(AgentState agent, SavedAgent.SavedRide saved) {
        Ride ride =
                new Ride(agent, saved.link(), saved.fromX(), saved.fromY(), saved.toX(), saved.toY(), saved.duration());
        ride.elapsed = saved.elapsed();
        ride.landed = saved.landed();
        return ride;
    }
}

package dev.sidestep.engine;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.engine.plan.Escapes;
import dev.sidestep.engine.plan.Exits;
import dev.sidestep.engine.plan.Nudging;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.AgentTraits;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Gait;
import dev.sidestep.engine.state.MotionLimits;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.ReportedMotion;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Waypoints;
import dev.sidestep.geometry.PointList;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.internal.Kinship;
import org.jspecify.annotations.Nullable;

/** Carries out what the host tells agents to do between steps. Arguments have been checked. */
public final class Commands {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Escapes escapes;
    private final Nudging nudging;

    Commands(CrowdState crowd, StateMachine machine, Escapes escapes) {
        this.crowd = crowd;
        this.machine = machine;
        this.escapes = escapes;
        bodies = crowd.bodies;
        nudging = new Nudging(crowd);
    }

    /** Adds an agent with no order yet. Give it one, and then {@link #settleIn}. */
    public AgentState add(AgentTraits traits, int floor, double x, double y, double heading) {
        AgentState agent = crowd.roster.enrol();
        int slot = bodies.add(agent);
        bodies.floor[slot] = (short) floor;
        agent.order.floor = floor;
        bodies.x[slot] = x;
        bodies.y[slot] = y;
        bodies.radius[slot] = traits.radius();
        bodies.speed[slot] = Math.min(traits.speed(), traits.maxSpeed());
        bodies.maxSpeed[slot] = traits.maxSpeed();
        agent.team = (byte) traits.team();
        agent.priority = traits.priority();
        agent.userValue = traits.userValue();
        agent.leavesOnArrival = traits.onArrival() == OnArrival.LEAVE;
        agent.guarded = traits.avoidance() == Avoidance.FULL;
        agent.control = traits.control();
        agent.motion = agent.control == Control.HOST ? new ReportedMotion() : null;
        agent.immovable = traits.immovable();
        chooseLayers(agent, traits.layer(), traits.avoids());
        setLimits(agent, traits.maxAcceleration(), traits.maxTurnRate(), heading);
        return agent;
    }

    /** Deals with where the host has just put the agent: in an obstacle, say, or at the goal where it leaves. */
    public void settleIn(AgentState agent) {
        if (agent.control != Control.HOST && !agent.isSteered() && !agent.immovable) {
            // So that its first order need not wait for a roadmap.
            crowd.charts.provide(agent);
        }
        escapes.checkPlaced(agent);
        machine.placeFootprint(agent);
        if (agent.leavesOnArrival
                && agent.order instanceof Order.MoveTo move
                && move.waypointCount() == 0
                && crowd.distanceToPlace(agent) <= bodies.radius[agent.slot]) {
            machine.arrive(agent);
        }
    }

    /** As {@link #settleIn}, for one that has been restored with none of what the engine had worked out. */
    public void recover(AgentState agent) {
        escapes.check(agent);
        machine.placeFootprint(agent);
    }

    public void moveTo(AgentState agent, int floor, double x, double y, @Nullable PointList exits) {
        Order old = agent.givenOrder();
        boolean isMove = old instanceof Order.MoveTo && old.assignment == null && PointList.areSame(exits, old.exits());
        if (old instanceof Order.MoveTo move && isMove && (exits != null || old.isAt(floor, x, y))) {
            move.waypoints = null;
            return;
        }
        Order order = new Order.MoveTo(floor, x, y, exits);
        Exits.headForNearest(crowd, agent, order);
        if (isMove && agent.interruption == null && nudging.mendEnd(agent, old.x, old.y, floor, x, y, 0)) {
            machine.replaceOrder(agent, order);
        } else {
            give(agent, order);
        }
    }

    public void moveAt(AgentState agent, double velocityX, double velocityY, boolean isDirect) {
        if (agent.givenOrder() instanceof Order.MoveAt course && course.isDirect == isDirect) {
            course.velocityX = velocityX;
            course.velocityY = velocityY;
        } else {
            give(agent, new Order.MoveAt(crowd.floorOf(agent), velocityX, velocityY, isDirect));
        }
    }

    public void addWaypoint(AgentState agent, int floor, double x, double y, double tolerance, boolean skips) {
        boolean hasArrived = agent.interruption != null ? agent.interruption.hasArrived : agent.hasArrived;
        if (agent.givenOrder() instanceof Order.MoveTo move && move.assignment == null && !hasArrived) {
            move.queue().add(floor, x, y);
            move.queue().setOptions(move.waypointCount() - 1, tolerance, skips);
            machine.leaveGathering(agent);
            if (move.waypointCount() == 1 && (agent.status == AgentStatus.UNREACHABLE || agent.corridor.endsShort)) {
                // The options of its present goal count from now on.
                crowd.pathQueue.require(agent);
            }
            return;
        }
        Order.MoveTo order = new Order.MoveTo(floor, x, y, null);
        if (tolerance > 0 || skips) {
            order.queue().setOptions(Waypoints.PRESENT, tolerance, skips);
        }
        give(agent, order);
    }

    public void follow(AgentState agent, AgentState target, double gap) {
        if (agent.givenOrder() instanceof Order.Follow old
                && old.assignment == null
                && old.target.equals(target)
                && old.gap == gap) {
            return;
        }
        give(agent, Order.Follow.begin(agent, target, gap, bodies));
    }

    public void stop(AgentState agent) {
        if (!(agent.givenOrder() instanceof Order.Hold && agent.status == AgentStatus.IDLE)) {
            give(agent, new Order.Hold(crowd.floorOf(agent)));
            machine.placeFootprint(agent);
        }
    }

    /** Takes new memory for the behaviour, which it does not use if it only retunes the one that the agent has. */
    public void steer(AgentState agent, Behavior behavior, double[] memory, double heading) {
        // Keeping the memory lets a behaviour be retuned without a jolt.
        double[] kept = agent.givenOrder() instanceof Order.Steer before
                        && before.memory.length == memory.length
                        && Kinship.rememberAlike(before.behavior, behavior)
                ? before.memory
                : memory;
        give(agent, new Order.Steer(crowd.floorOf(agent), behavior, kept, heading));
    }

    private void give(AgentState agent, Order order) {
        machine.give(agent, order);
        if (order.hasGoal()) {
            crowd.charts.provide(agent);
        }
    }

    /** Takes the host's word for where an agent is; a velocity of NaN is one that it did not give. */
    public void report(AgentState agent, double x, double y, double velocityX, double velocityY) {
        int slot = agent.slot;
        if (!Double.isNaN(velocityX)) {
            bodies.velocityX[slot] = velocityX;
            bodies.velocityY[slot] = velocityY;
        }
        if (agent.motion != null && Double.isNaN(velocityX)) {
            agent.motion.report(crowd, slot, x, y);
        } else if (agent.motion != null) {
            agent.motion.breakOff();
        }
        if (bodies.distance(slot, x, y) == 0 && bodies.velocityX[slot] == 0 && bodies.velocityY[slot] == 0) {
            return;
        }
        machine.liftFootprint(agent);
        // The sort already allows for one step's walk.
        crowd.place(
                slot,
                crowd.floorAfterStray(slot, x, y),
                x,
                y,
                agent.reported || bodies.mode[slot] == Bodies.ASLEEP ? 0 : bodies.maxSpeed[slot] * crowd.seconds);
        bodies.wake(slot);
        if (!agent.reported && agent.motion != null) {
            crowd.reporters.add(agent);
        }
        agent.reported = true;
    }

    public void teleport(AgentState agent, int floor, double x, double y) {
        machine.liftFootprint(agent);
        bodies.halt(agent.slot);
        crowd.place(agent.slot, floor, x, y, 0);
        if (agent.motion != null) {
            agent.motion.breakOff();
        }
        machine.relocate(agent);
        escapes.checkPlaced(agent);
        machine.placeFootprint(agent);
    }

    /** A route still serves after a move that crosses no wall: the agent asks for another if it has lost sight of it. */
    public void correct(AgentState agent, double x, double y) {
        int slot = agent.slot;
        if (agent.ride != null || bodies.distance(slot, x, y) == 0) {
            return;
        }
        machine.liftFootprint(agent);
        boolean crossesWall = !crowd.walls(agent).isClear(bodies.x[slot], bodies.y[slot], x, y, 0);
        crowd.place(slot, crowd.floorAfterStray(slot, x, y), x, y, 0);
        bodies.wake(slot);
        if (crossesWall || agent.status == AgentStatus.IDLE) {
            machine.relocate(agent);
        }
        escapes.checkPlaced(agent);
        machine.placeFootprint(agent);
    }

    public void finishLink(Ride ride) {
        ride.duration = 0;
    }

    public void setRadius(AgentState agent, double radius) {
        machine.liftFootprint(agent);
        machine.leaveGathering(agent);
        double oldRadius = bodies.radius[agent.slot];
        crowd.resize(agent.slot, radius);
        machine.refit(agent, oldRadius);
        if (agent.hasGoal()) {
            crowd.charts.provide(agent);
        }
        escapes.check(agent);
        machine.placeFootprint(agent);
    }

    public void setSpeeds(AgentState agent, double speed, double maxSpeed) {
        bodies.speed[agent.slot] = Math.min(speed, maxSpeed);
        bodies.maxSpeed[agent.slot] = maxSpeed;
        agent.ownSpeeds = null;
        crowd.grid.disturb(0);
    }

    public void setLimits(AgentState agent, double acceleration, double turnRate, double heading) {
        bodies.face(agent.slot, heading);
        agent.limits = Math.min(acceleration, turnRate) < Double.POSITIVE_INFINITY
                ? new MotionLimits(acceleration, turnRate, heading)
                : null;
        bodies.wake(agent.slot);
    }

    public void setLayers(AgentState agent, int layer, int avoids) {
        if (layer == agent.layer && avoids == agent.avoids) {
            return;
        }
        machine.liftFootprint(agent);
        boolean seesOtherFootprints = crowd.level.footprints().representative(avoids)
                != crowd.level.footprints().representative(agent.avoids);
        chooseLayers(agent, layer, avoids);
        bodies.wake(agent.slot);
        if (seesOtherFootprints) {
            bodies.wallRoom[agent.slot] = 0;
            escapes.check(agent);
            if (agent.wantsRoute()) {
                crowd.pathQueue.require(agent);
            }
        }
        machine.placeFootprint(agent);
    }

    private void chooseLayers(AgentState agent, int layer, int avoids) {
        crowd.choosy += (avoids != AgentState.ALL_LAYERS ? 1 : 0) - (agent.avoids != AgentState.ALL_LAYERS ? 1 : 0);
        crowd.level.admitLayers(avoids);
        agent.layer = (byte) layer;
        agent.avoids = avoids;
    }

    public void setWorkBudget(int units) {
        crowd.workBudget = units;
    }

    public void setTimeGap(AgentState agent, double seconds) {
        if (seconds != agent.timeGap()) {
            crowd.gapKeepers += (seconds > 0 ? 1 : 0) - (agent.gait != null ? 1 : 0);
            agent.gait = seconds > 0 ? new Gait(seconds) : null;
        }
    }

    public void setPriority(AgentState agent, int priority) {
        agent.priority = priority;
    }

    public void setUserValue(AgentState agent, long value) {
        agent.userValue = value;
    }

    public void setImmovable(AgentState agent, boolean immovable) {
        if (immovable != agent.immovable) {
            machine.liftFootprint(agent);
            agent.immovable = immovable;
            bodies.wake(agent.slot);
            escapes.check(agent);
            machine.placeFootprint(agent);
        }
    }

    public void remove(AgentState agent) {
        machine.remove(agent);
        crowd.choosy -= agent.avoids != AgentState.ALL_LAYERS ? 1 : 0;
        crowd.gapKeepers -= agent.gait != null ? 1 : 0;
        bodies.remove(agent);
        crowd.grid.disturb(0);
        crowd.roster.noteDeparture();
    }
}

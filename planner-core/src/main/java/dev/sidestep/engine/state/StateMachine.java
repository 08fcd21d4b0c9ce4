package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.world.Circle;
import org.jspecify.annotations.Nullable;

/**
 * Alone sets an agent's order and status. Each transition also ends all that belonged to the status before: the route
 * with its turns at passages, the search, its part in a joint plan, the footprint.
 */
public final class StateMachine {
    private final CrowdState crowd;
    private final Bodies bodies;

    public StateMachine(CrowdState crowd) {
        this.crowd = crowd;

        bodies = crowd.bodies;
    }

    /** Replaces the agent's order, and has it start on the new one, now or after its interruption. */
    public void give(AgentState agent, Order order) {
        if (agent.interruption == null) {
            start(agent, order);
        } else {
            agent.interruption.order = order;
            agent.interruption.forgetTold();
        }
    }

    /** As {@link #give}, for another order of the same assignment. What has been reported under that stays so. */
    public void redirect(AgentState agent, Order order) {
        if (agent.interruption != null) {
            agent.interruption.order = order;
            return;
        }
        boolean hasArrived = agent.hasArrived;
        boolean isKnownUnreachable = agent.isKnownUnreachable;
        float stuckWith = agent.stuckWith;
        start(agent, order);
        agent.hasArrived = hasArrived;
        agent.isKnownUnreachable = isKnownUnreachable;
        agent.stuckWith = stuckWith;
    }

    /** The same for one that the agent's route, or its standing still, serves as it is. */
    public void restate(AgentState agent, Order.MoveTo order) {
        crowd.pathQueue.abandon(agent);
        setOrder(agent, order);
    }

    /** Sets the agent's order aside, unless it is already, and has it carry out another meanwhile. */
    public Interruption interrupt(AgentState agent, Order meanwhile) {
        Interruption interruption = agent.interruption;
        if (interruption == null) {
            interruption = new Interruption(agent.order);
            interruption.hasArrived = agent.hasArrived;
            interruption.isKnownUnreachable = agent.isKnownUnreachable;
            agent.interruption = interruption;
        }
        if (interruption.order.assignment != null) {
            interruption.order.assignment.startOver();
        }
        if (meanwhile instanceof Order.Push) {
            interruption.forgetTold();
        }
        start(agent, meanwhile);
        return interruption;
    }

    public void resume(AgentState agent, Interruption interruption) {
        Order order = interruption.order;
        agent.interruption = null;
        if (order instanceof Order.Follow old) {
            // The old one may still be on the list of pursuits.
            order = Order.Follow.begin(agent, old.target, old.gap, bodies);
            order.assignment = old.assignment;
        } else if (order instanceof Order.Steer steer) {
            steer.heading = agent.heading(bodies);
        }
        start(agent, order);
        agent.hasArrived = interruption.hasArrived;
        agent.isKnownUnreachable = interruption.isKnownUnreachable;
    }

    private void start(AgentState agent, Order order) {
        boolean isNudged = isNudge(agent, order);
        replaceOrder(agent, order);
        agent.switches = 0;
        agent.restartProgress();
        if (!order.hasGoal()) {
            restart(agent);
            return;
        } else if (!isNudged) {
            crowd.pathQueue.abandon(agent);
            crowd.pathQueue.forgetWait(agent);
        }
        walkOn(agent);
    }

    /** Whether the order only moves the goal a little, so that a search for the old one is still worth its wait. */
    private boolean isNudge(AgentState agent, Order order) {
        Order old = agent.order;
        return old instanceof Order.MoveTo
                && order instanceof Order.MoveTo
                && old.exits() == null
                && order.exits() == null
                && order.distance(crowd.floors, old.floor, old.x, old.y)
                        < crowd.tuning.pursuitSlack * crowd.distanceToPlace(agent);
    }

    /** Has the agent ask for a path, and meanwhile keep to the route that it is on, unless that is about to end. */
    public void walkOn(AgentState agent) {
        int slot = agent.slot;
        if (agent.ride != null) {
            return;
        } else if (agent.role != null || bodies.left[slot] < crowd.tuning.noticeableMove * bodies.radius[slot]) {
            leaveRoute(agent);
        }
        liftFootprint(agent);
        bodies.wake(slot);
        agent.status = AgentStatus.PLANNING;
        crowd.pathQueue.requireAnew(agent);
    }

    /** Replaces the order of an agent whose route serves the new one as it is. */
    public void replaceOrder(AgentState agent, Order order) {
        if (agent.order instanceof Order.Steer steer) {
            bodies.face(agent.slot, steer.heading);
        }
        leaveGathering(agent);
        setOrder(agent, order);
        forgetTold(agent);
        agent.homeAt = Double.NaN;
        agent.knocking = 0;
    }

    private void setOrder(AgentState agent, Order order) {
        crowd.steered += (order instanceof Order.Steer ? 1 : 0) - (agent.order instanceof Order.Steer ? 1 : 0);
        if (order instanceof Order.Follow pursuit) {
            crowd.pursuits.add(pursuit);
        } else if (order instanceof Order.Push && !(agent.order instanceof Order.Push)) {
            crowd.pushed.add(agent);
        }
        agent.order = order;
    }

    /** Has the agent take up its order afresh from where it stands. A rider does so once it has landed. */
    public void restart(AgentState agent) {
        if (agent.ride != null) {
            return;
        }
        liftFootprint(agent);
        dropRoute(agent);

        bodies.wake(agent.slot);
        if (agent.hasGoal()) {
            agent.status = AgentStatus.PLANNING;
            crowd.pathQueue.require(agent);
        } else {
            agent.status = agent.isSteered()
                    ? AgentStatus.STEERING
                    : agent.isEscaping() ? AgentStatus.MOVING : AgentStatus.IDLE;
            agent.order.dropPlace();
        }
    }

    /** The agent has a new size. One that is under way walks on, as well as it fits, until it has a route for that. */
    public void refit(AgentState agent, double oldRadius) {
        if (agent.order.assignment != null) {
            agent.order.assignment.startOver();
        }
        if (!agent.hasPath() || agent.role != null) {
            restart(agent);
            return;
        }
        agent.corridor.fit = (float) Math.min(1, agent.corridor.fit * oldRadius / bodies.radius[agent.slot]);
        bodies.wake(agent.slot);
        crowd.pathQueue.abandon(agent);
        crowd.pathQueue.forgetWait(agent);
        crowd.pathQueue.require(agent);
    }

    /** The agent has been given a route. */
    public void setOff(AgentState agent) {
        agent.isKnownUnreachable &= agent.corridor.endsShort;

        liftFootprint(agent);
        agent.status = AgentStatus.MOVING;
        bodies.wake(agent.slot);
    }

    /** An agent at rest has been moved off its place, and walks back. This touches no other agent's state. */
    public void returnToPlace(AgentState agent) {
        if (crowd.time - agent.homeAt > 2 * crowd.tuning.patience * bodies.beat(agent.slot)) {
            agent.attempts = 0;
            agent.struggle = 0;
        }
        int slot = agent.slot;
        if (!agent.hasGoal() && agent.struggle > crowd.tuning.patience * bodies.beat(slot)) {
            // Another idle agent has a place that overlaps its own, so it takes a new one where it comes to rest.
            agent.struggle = 0;
            agent.order.dropPlace();
            return;
        }
        agent.status = AgentStatus.MOVING;
        agent.homeAt = crowd.time;
        agent.corridor.setStraight(bodies, slot, agent.order.floor, agent.order.x, agent.order.y);
    }

    /** The agent follows a joint plan for now. It keeps its route, so that others stay out of its passage. */
    public void enlist(AgentState agent, JointPlan.Role role) {
        if (!agent.hasPath()) {
            leaveRoute(agent);
        }
        liftFootprint(agent);
        crowd.pathQueue.abandon(agent);
        agent.role = role;
        agent.status = AgentStatus.MOVING;
        agent.struggle = 0;
        bodies.wake(agent.slot);
    }

    /** The agent's part in a joint plan is over, and it goes on to its place. */
    public void discharge(AgentState agent) {
        dropRoute(agent);
        if (agent.order.hasPlace()) {
            crowd.pathQueue.require(agent);
        } else {
            restart(agent);
        }
    }

    public void join(AgentState agent, Gathering gathering) {
        agent.gathering = gathering;
        gathering.join(bodies.radius[agent.slot]);
    }

    /** The event says whether it was reached or skipped. */
    public void passWaypoint(AgentState agent, Order.MoveTo order, CrowdEventType event) {
        order.takeWaypoint();
        forgetTold(agent);
        agent.switches = 0;
        agent.restartProgress();
        restart(agent);
        crowd.events.add(event, agent);
    }

    /** A follower has come within range of its target, or fallen out of it. One that was only jostled has not caught up anew. */
    public void setInRange(Order.Follow pursuit, boolean isInRange, boolean isLeftBehind) {
        AgentState agent = pursuit.follower;
        pursuit.isInRange = isInRange;
        if (!agent.defersArrival()) {
            tellRange(agent, isInRange, isLeftBehind);
        }
    }

    /** The same for one that has been sent into a range. */
    public void setInRange(RangeSeeker seeker, boolean isInRange, boolean isLeftBehind) {
        seeker.isInRange = isInRange;
        tellRange(seeker.agent, isInRange, isLeftBehind);
    }

    private void tellRange(AgentState agent, boolean isInRange, boolean isLeftBehind) {
        if (isInRange) {
            tellArrival(agent);
        } else if (isLeftBehind) {
            agent.hasArrived = false;
        }
    }

    /** One that leaves on arrival has come into range, and is removed in the next step. */
    public void leaveFromRange(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        restate(agent, seeker.moveTo(agent.order.floor, agent.order.x, agent.order.y, null));
        seeker.leg = RangeSeeker.Leg.WAITING;
        standBy(agent);
        setInRange(seeker, true, false);
        crowd.leavers.add(agent);
    }

    /** Has a follower that needs no search head for a point, beyond which it has so much further to go. */
    public void closeIn(AgentState agent, int floor, double x, double y, double beyond) {
        int slot = agent.slot;
        liftFootprint(agent);
        dropRoute(agent);
        crowd.pathQueue.finish(agent);
        agent.status = AgentStatus.MOVING;
        agent.corridor.setStraight(bodies, slot, floor, x, y);
        bodies.beyond[slot] = (float) beyond;
        bodies.wake(slot);
    }

    /** Has a follower stop where it is. */
    public void standBy(AgentState agent) {
        agent.order.setPlace(bodies, agent.slot);
        bodies.wake(agent.slot);
        arrive(agent);
    }

    private void tellArrival(AgentState agent) {
        if (!agent.hasArrived) {
            crowd.events.add(CrowdEventType.ARRIVED, agent);
        }
        forgetTold(agent);
        agent.hasArrived = true;
    }

    private static void forgetTold(AgentState agent) {
        agent.hasArrived = false;
        agent.isKnownUnreachable = false;
        agent.stuckWith = Float.POSITIVE_INFINITY;
    }

    /** The host has put the agent somewhere else. If that is away from its goal, what happens next is news. */
    public void relocate(AgentState agent) {
        leaveGathering(agent);
        if (agent.order.assignment != null) {
            agent.order.assignment.startOver();
        }
        if (agent.order instanceof Order.Follow pursuit) {
            pursuit.isClose = false;
            pursuit.hasPost = false;
            pursuit.isInRange &= pursuit.target.isPresent()
                    && crowd.distance(agent.slot, pursuit.target.slot) <= pursuit.standOff(bodies);
        }
        if (!crowd.mayRest(agent) && !(agent.order instanceof Order.Follow pursuit && pursuit.isInRange)) {
            forgetTold(agent);
            agent.homeAt = Double.NaN;
            agent.restartProgress();
        }
        if (agent.interruption != null) {
            agent.interruption.forgetTold();
        }
        alight(agent);
    }

    /** The agent is at its place. One that leaves there is removed in the next step. */
    public void arrive(AgentState agent) {
        dropRoute(agent);
        agent.homeAt = crowd.time;
        if (!agent.hasGoal()) {
            agent.status = AgentStatus.IDLE;
            return;
        }
        agent.status = AgentStatus.ARRIVED;
        if (agent.order instanceof Order.MoveTo && !agent.defersArrival()) {
            tellArrival(agent);
        }
        if (agent.passesGoal()) {
            crowd.leavers.add(agent);
        }
    }

    /** The agent is as near its place as the walls let it get. */
    public void stopShort(AgentState agent) {
        dropRoute(agent);

        bodies.wake(agent.slot);
        boolean isFinal = agent.order.assignment == null || !agent.order.assignment.hasAlternatives();
        if (agent.hasGoal() && isFinal && agent.status != AgentStatus.UNREACHABLE && !agent.isKnownUnreachable) {
            crowd.events.add(CrowdEventType.UNREACHABLE, agent);
            forgetTold(agent);
            agent.isKnownUnreachable = true;
        }
        agent.status =
                agent.hasGoal() ? AgentStatus.UNREACHABLE : agent.isSteered() ? AgentStatus.STEERING : AgentStatus.IDLE;
        if (!agent.hasGoal()) {
            agent.order.dropPlace();
        }
    }

    /** Others keep the agent from its place. One with no goal makes do with where it is. */
    public void giveUp(AgentState agent, @Nullable AgentState blocker) {
        dropRoute(agent);

        bodies.wake(agent.slot);
        if (agent.isSteered()) {
            return;
        } else if (!agent.hasGoal()) {
            agent.order.setPlace(bodies, agent.slot);
            agent.status = AgentStatus.IDLE;
        } else if (agent.status != AgentStatus.STUCK) {
            agent.status = AgentStatus.STUCK;
            agent.blocker = blocker;
            agent.progressAt = crowd.time;
            crowd.stuck.add(agent);
            tellStuck(agent);
        }
    }

    /** One that has tried again and got no further is still stuck, and not stuck again. */
    private void tellStuck(AgentState agent) {
        if (bodies.left[agent.slot] < agent.stuckWith - crowd.tuning.looseEnd * bodies.radius[agent.slot]) {
            crowd.events.add(CrowdEventType.STUCK, agent);
            forgetTold(agent);
            agent.stuckWith = bodies.left[agent.slot];
        }
    }

    /** Something covers the agent. It walks out, or stands if the escape has no way. */
    public void startEscape(AgentState agent, Escape escape) {
        agent.escape = escape;
        if (agent.isEscaping()) {
            restart(agent);
        } else {
            stopShort(agent);
        }
    }

    public void endEscape(AgentState agent) {
        agent.escape = null;
        restart(agent);
    }

    public void board(AgentState agent, Ride ride) {
        dropRoute(agent);

        mount(agent, ride);
        bodies.halt(agent.slot);
        crowd.events.add(CrowdEventType.LINK_REACHED, agent);
    }

    private void mount(AgentState agent, Ride ride) {
        crowd.rides.add(ride);
        agent.ride = ride;
        agent.status = AgentStatus.ON_LINK;
        bodies.mode[agent.slot] = ride.landed ? Bodies.BUSY : Bodies.AIRBORNE;
    }

    /** Takes the agent off any link, and has it go on from where it is. */
    public void alight(AgentState agent) {
        agent.ride = null;
        bodies.mode[agent.slot] = Bodies.BUSY;
        restart(agent);
    }

    /** Keeps the status, which the agent's handle still tells. */
    public void remove(AgentState agent) {
        leaveGathering(agent);
        liftFootprint(agent);
        dropRoute(agent);
        crowd.pathQueue.dismiss(agent);
        crowd.steered -= agent.order instanceof Order.Steer ? 1 : 0;
        agent.interruption = null;
        agent.ride = null;
        agent.pusher = null;

        agent.blocker = null;
        if (agent.order instanceof Order.Follow || agent.order.assignment != null) {
            agent.status = agent.shownStatus();
            // Or a chain of removed followers would stay in memory for as long as one of them is referred to.
            agent.order = new Order.Hold(agent.order.floor);
        }
    }

    /** Puts a new agent in the state that a snapshot gives, with no route, footprint or event. */
    public void restore(AgentState agent, Order order, AgentStatus status, boolean hasArrived, @Nullable Ride ride) {
        setOrder(agent, order);
        agent.status = status;
        agent.hasArrived = hasArrived;
        agent.isKnownUnreachable = status == AgentStatus.UNREACHABLE;
        if (order instanceof Order.Follow pursuit) {
            pursuit.isInRange = status == AgentStatus.ARRIVED && hasArrived;
        }
        if (ride != null) {
            mount(agent, ride);
        }
    }

    /** Has a restored agent go on with no help from what the engine had worked out for it. */
    public void takeUp(AgentState agent) {
        double x = agent.order.x;
        double y = agent.order.y;
        if (agent.ride != null) {
            return;
        } else if (agent.status == AgentStatus.ARRIVED && agent.hasArrived) {
            arrive(agent);
        } else if (agent.status == AgentStatus.UNREACHABLE && agent.hasGoal()) {
            crowd.pathQueue.require(agent);
        } else {
            restart(agent);
            agent.order.setPlace(agent.order.floor, x, y);
        }
    }

    private void leaveRoute(AgentState agent) {
        crowd.traffic.leave(agent);
        agent.corridor.clear();
        if (bodies.mode[agent.slot] == Bodies.CRUISING) {
            bodies.mode[agent.slot] = Bodies.BUSY;
        }
        agent.role = null;
    }

    private void dropRoute(AgentState agent) {
        leaveRoute(agent);
        crowd.pathQueue.abandon(agent);
        crowd.pathQueue.forgetWait(agent);
        showFootprint(agent);
    }

    public void leaveGathering(AgentState agent) {
        if (agent.gathering != null) {
            agent.gathering.leave(bodies.radius[agent.slot]);
            agent.gathering = null;
        }
    }

    /** Makes an immovable agent that is at rest something that paths lead round. */
    public void placeFootprint(AgentState agent) {
        if (!crowd.closed
                && agent.immovable
                && agent.isResting()
                && agent.footprint == AgentState.NO_FOOTPRINT
                && bodies.isSlow(agent.slot)) {
            bodies.halt(agent.slot);
            agent.footprint = crowd.level.footprints().add(discOf(agent), crowd.floorOf(agent), agent.layer, false);
        }
    }

    public void liftFootprint(AgentState agent) {
        if (agent.footprint == AgentState.HIDDEN_FOOTPRINT) {
            crowd.level.footprints().announceGone(discOf(agent), agent.layer);
        } else if (agent.footprint != AgentState.NO_FOOTPRINT) {
            crowd.level.footprints().remove(agent.footprint, false);
        }
        agent.footprint = AgentState.NO_FOOTPRINT;
    }

    /** Takes the agent's footprint out of the way of its own search, without telling others that it is leaving. */
    public void hideFootprint(AgentState agent) {
        if (agent.footprint >= 0) {
            crowd.level.footprints().remove(agent.footprint, true);
            agent.footprint = AgentState.HIDDEN_FOOTPRINT;
        }
    }

    public void showFootprint(AgentState agent) {
        if (agent.footprint == AgentState.HIDDEN_FOOTPRINT) {
            agent.footprint = crowd.level.footprints().add(discOf(agent), crowd.floorOf(agent), agent.layer, true);
        }
    }

    private Circle discOf(AgentState agent) {
        return new Circle(bodies.x[agent.slot], bodies.y[agent.slot], bodies.radius[agent.slot]);
    }
}

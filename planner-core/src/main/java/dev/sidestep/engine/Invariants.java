package dev.sidestep.engine;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.geometry.Planar;

/** What is true of a crowd after every step. With assertions on, as in tests, each step checks it. */
final class Invariants {
    private Invariants() {}

    /** Always true, so that it can be asserted: a breach throws, and says what it is. Makes no garbage. */
    static boolean hold(CrowdState crowd) {
        Bodies bodies = crowd.bodies;
        int present = 0;
        int choosy = 0;
        int steered = 0;
        int gapKeepers = 0;
        int queued = 0;
        int riders = 0;
        for (int slot = 0; slot < bodies.count; slot++) {
            AgentState agent = bodies.agent[slot];
            require(
                    agent.slot == (bodies.mode[slot] == Bodies.GONE ? -1 : slot) && agent.id == bodies.id[slot],
                    agent,
                    "is not in its slot");
            if (agent.isPresent()) {
                checkBody(crowd, agent);
                checkStatus(crowd, agent);
                checkRoute(agent);
                present++;
                choosy += agent.avoids != AgentState.ALL_LAYERS ? 1 : 0;
                steered += agent.order instanceof Order.Steer ? 1 : 0;
                gapKeepers += agent.gait != null ? 1 : 0;
                queued += agent.isQueued() ? 1 : 0;
                riders += agent.ride != null ? 1 : 0;
            }
        }
        PathQueue queue = crowd.pathQueue;
        if (present != crowd.roster.size()
                || choosy != crowd.choosy
                || steered != crowd.steered
                || gapKeepers != crowd.gapKeepers
                || riders != crowd.rides.size()
                || queued
                        > queue.pathless.size()
                                + queue.walking.size()
                                + queue.dear.size()
                                + (queue.quick.agent == null ? 0 : 1)
                                + (queue.slow.agent == null ? 0 : 1)) {
            throw new AssertionError("the crowd's counts do not match its agents");
        }
        return true;
    }

    private static void checkBody(CrowdState crowd, AgentState agent) {
        Bodies bodies = crowd.bodies;
        int slot = agent.slot;
        double speed = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot]);
        require(Double.isFinite(bodies.x[slot] + bodies.y[slot] + speed), agent, "has a number that is not finite");
        require(
                speed <= 1.000001 * bodies.maxSpeed[slot] || agent.control == Control.HOST || agent.ride != null,
                agent,
                "is over its top speed");
        require(bodies.mode[slot] != Bodies.CRUISING || !agent.corridor.isEmpty(), agent, "cruises with no route");
        require(bodies.mode[slot] != Bodies.AIRBORNE || agent.ride != null, agent, "is in the air with no link");
        require(agent.requests == 0, agent, "has a request that nobody served");
    }

    private static void checkStatus(CrowdState crowd, AgentState agent) {
        boolean sought =
                agent.isQueued() || agent.isParked() || agent.isEscaping() || agent.role != null || agent.isLed();
        boolean fits =
                switch (agent.status) {
                    case IDLE -> agent.order instanceof Order.Hold;
                    case STEERING -> agent.isSteered();
                    case PLANNING -> agent.hasGoal() && sought;
                    case MOVING -> !agent.isSteered() && (!agent.corridor.isEmpty() || sought);
                    case ARRIVED ->
                        agent.hasGoal()
                                && (agent.hasArrived || agent.order instanceof Order.Follow || agent.defersArrival());
                    case UNREACHABLE, STUCK -> agent.hasGoal();
                    case ON_LINK -> agent.ride != null;
                    case WAITING, YIELDING, PAUSED, PUSHED -> false;
                };
        require(fits, agent, "has a status that does not fit its order, or that nothing will end");
        require(!agent.isParked() || crowd.charts.haveWork(), agent, "waits for a roadmap that has nothing to do");
        require(agent.ride == null || agent.status == AgentStatus.ON_LINK, agent, "rides with another status");
        require(
                agent.order instanceof Order.Push
                        ? agent.interruption != null && crowd.pushed.contains(agent)
                        : agent.interruption == null || agent.isPaused(),
                agent,
                "has an interruption that nothing will end");
        require(
                agent.footprint == AgentState.NO_FOOTPRINT || (agent.immovable && agent.isResting()),
                agent,
                "has a footprint, but is not an immovable agent at rest");
        require(
                agent.footprint != AgentState.HIDDEN_FOOTPRINT || crowd.pathQueue.jobOf(agent) != null,
                agent,
                "hides its footprint with no search");
    }

    private static void checkRoute(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        require(
                corridor.isEmpty()
                        || ((agent.status == AgentStatus.MOVING || agent.status == AgentStatus.PLANNING)
                                && corridor.next <= corridor.last()),
                agent,
                "has a route that it is not on");
        require(
                !corridor.isEmpty()
                        || (corridor.crossings.isEmpty() && agent.waitingAt == null && !agent.isInPassage()),
                agent,
                "holds a passage with no route");
    }

    private static void require(boolean holds, AgentState agent, String breach) {
        if (!holds) {
            throw new AssertionError("agent " + agent.id + " (" + agent.status + ") " + breach);
        }
    }
}

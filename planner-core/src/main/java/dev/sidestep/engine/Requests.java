package dev.sidestep.engine;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.engine.coordinate.Coordinator;
import dev.sidestep.engine.coordinate.Gatherings;
import dev.sidestep.engine.follow.LinkTraversal;
import dev.sidestep.engine.plan.Escapes;
import dev.sidestep.engine.plan.MoverTracking;
import dev.sidestep.engine.plan.RouteChoice;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.geometry.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The serial phase that follows the move: it does what agents have asked for, in the order of their slots. */
final class Requests {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final RouteChoice choice;
    private final Admission admission;
    private final Coordinator coordinator;
    private final Gatherings gatherings;
    private final LinkTraversal links;
    private final Escapes escapes;
    private final MoverTracking movers;
    private final List<IntList> lists = new ArrayList<>();
    private BitSet asking = new BitSet();

    Requests(
            CrowdState crowd,
            StateMachine machine,
            RouteChoice choice,
            Admission admission,
            Coordinator coordinator,
            LinkTraversal links,
            Escapes escapes,
            MoverTracking movers) {
        this.movers = movers;
        this.crowd = crowd;
        this.machine = machine;
        this.choice = choice;
        this.admission = admission;
        this.coordinator = coordinator;
        gatherings = new Gatherings(crowd, machine);
        this.links = links;
        this.escapes = escapes;
        bodies = crowd.bodies;
    }

    /** A list in which one thread notes the slots of the agents that ask for something. */
    IntList newList() {
        IntList list = IntList.roomy();
        lists.add(list);
        return list;
    }

    void serveAll() {
        asking = asking.size() < bodies.count ? new BitSet(bodies.x.length) : asking;
        for (int i = 0; i < lists.size(); i++) {
            while (!lists.get(i).isEmpty()) {
                asking.set(lists.get(i).pop());
            }
        }
        for (int slot = asking.nextSetBit(0); slot >= 0; slot = asking.nextSetBit(slot + 1)) {
            serve(bodies.agent[slot]);
        }
        asking.clear();
    }

    private void serve(AgentState agent) {
        int requests = agent.requests;
        agent.requests = 0;
        if ((requests & Request.REPORT_EXCESS) != 0) {
            crowd.events.add(CrowdEventType.LIMIT_EXCEEDED, agent);
        }
        if ((requests & Request.REST) != 0 && endJourney(agent)) {
            return;
        }
        if ((requests & Request.RESUME) != 0) {
            if (crowd.walls(agent).isFree(bodies.x[agent.slot], bodies.y[agent.slot], bodies.radius[agent.slot])) {
                escapes.check(agent);
            } else {
                escapes.checkSoon(agent);
            }
            return;
        }
        if ((requests & Request.SLEEP) != 0
                && (agent.isResting() || (agent.status == AgentStatus.PLANNING && agent.corridor.isEmpty()))
                && mayHalt(agent)
                && (bodies.contention[agent.slot] <= 0 || agent.control == Control.HOST)) {
            if (!agent.order.hasPlace()) {
                agent.order.setPlace(bodies, agent.slot);
            }
            bodies.contention[agent.slot] = 0;
            bodies.halt(agent.slot);
            bodies.mode[agent.slot] = Bodies.ASLEEP;

            machine.placeFootprint(agent);
        }

        if (agent.corridor.isEmpty() || agent.role != null) {
            return;
        }
        if ((requests & Request.LINK) != 0) {
            links.board(agent);

        } else {
            serveTraveller(agent, requests);
        }
    }

    private void serveTraveller(AgentState agent, int requests) {
        if ((requests & Request.JOIN) != 0 && agent.hasPath()) {
            gatherings.knock(agent);
        }
        if ((requests & (Request.CONTEST | Request.JOIN)) == Request.CONTEST
                && agent.hasPath()
                && gatherings.contest(agent)) {
            return;
        }
        if ((requests & Request.JOINT_PLAN) != 0 && !gatherings.settleAtFixture(agent)) {
            coordinator.ask(agent);
        }
        if ((requests & Request.PASSAGE) != 0) {
            admission.update(agent);
            choice.review(agent);
        }
        if ((requests & Request.DETOUR) != 0) {
            movers.routeRound(agent);
        }
        if ((requests & Request.PLAN) != 0 && !agent.isLed()) {
            crowd.pathQueue.require(agent);
        }
    }

    /** Takes the agent past all the goals that its last move passed, and tells whether there were any. */
    private boolean passGoals(AgentState agent) {
        int slot = agent.slot;
        boolean passed = false;
        // The arrays have been flipped, so the next ones say where it came from.
        while (agent.order instanceof Order.MoveTo move
                && crowd.passesGoalOn(agent, bodies.nextX[slot], bodies.nextY[slot], bodies.x[slot], bodies.y[slot])) {
            if (move.waypointCount() == 0) {
                machine.arrive(agent);
                return true;
            }
            machine.passWaypoint(agent, move, CrowdEventType.WAYPOINT_REACHED);
            passed = true;
        }
        return passed;
    }

    private boolean mayHalt(AgentState agent) {
        int slot = agent.slot;
        return agent.limits == null ? bodies.isSlow(slot) : bodies.velocityX[slot] == 0 && bodies.velocityY[slot] == 0;
    }

    /** Has the agent pass its goal or come to rest, and tells whether it is still where it can. */
    private boolean endJourney(AgentState agent) {
        int slot = agent.slot;
        if (passGoals(agent)) {
            return true;
        }
        AgentState fixture = gatherings.fixtureAtGoal(agent);
        if (fixture != null) {
            gatherings.closeUp(agent, fixture);
        }
        if (!(agent.corridor.loose || crowd.mayRest(agent))
                || !mayHalt(agent)
                || agent.role != null
                || !agent.hasPath()) {
            return false;
        }
        bodies.halt(slot);
        if (agent.order instanceof Order.Follow pursuit && !pursuit.hasPost) {
            agent.order.setPlace(bodies, slot);
        }
        if (agent.corridor.endsShort && agent.gathering == null) {
            machine.stopShort(agent);
        } else {
            machine.arrive(agent);
        }
        return true;
    }
}

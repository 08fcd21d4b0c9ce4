package dev.sidestep.engine.local;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Agrees the velocities of agents that are in each other's way: PIBT (Okumura et al., 2022) in continuous space.
 *
 * <p>Agents choose in the order of their rank, and each heeds only the walls and those who have chosen already. One that
 * a choice presses chooses next, with the presser's rank, so a push runs through a whole chain in one step. If it cannot
 * make room, the presser chooses again and heeds it. So the first in rank gets on unless a chain ends against a wall.
 */
public final class OrderedPass {
    private static final int MOST_CHOICES = 3;

    // An entry of the chain.
    private static final int SLOT = 0;
    private static final int PUSHER = 1;
    private static final int IN_CONFLICT = 2;
    private static final int ENTRY = 3;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Ranking ranking;
    private final Leaders leaders;
    private final Contact contact;
    private final VelocityChoice choice;
    private final List<IntList> lists = new ArrayList<>();
    /** Agents that each wait for the next to choose. */
    private final IntList file = IntList.roomy();

    private boolean[] inFile = {};
    /** The first to choose, and all whom its choice has reached, nearest first. */
    private final IntList chain = IntList.roomy();

    private final CloseQuarters quarters;

    public OrderedPass(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        ranking = new Ranking(crowd);
        quarters = new CloseQuarters(crowd);
        leaders = new Leaders(crowd, quarters);
        contact = new Contact(crowd);
        choice = new VelocityChoice(crowd, quarters.neighbours);
    }

    /** A list in which one thread notes the slots of the agents that take part. */
    public IntList newList() {
        IntList list = IntList.roomy();
        lists.add(list);
        return list;
    }

    public void run() {
        quarters.beginStep();
        inFile = inFile.length < bodies.count ? new boolean[bodies.x.length] : inFile;
        for (int i = 0; i < lists.size(); i++) {
            while (!lists.get(i).isEmpty()) {
                ranking.add(lists.get(i).pop());
            }
        }
        for (int i = 0; i < crowd.rides.size(); i++) {
            Ride ride = crowd.rides.get(i);
            if (ride.stands() && !ride.landed && ride.elapsed >= ride.duration) {
                resolve(ride.agent);
            }
        }
        while (!ranking.isEmpty()) {
            resolveAfterLeaders(ranking.pop());
        }
    }

    private void resolveAfterLeaders(int first) {
        file.add(first);
        inFile[first] = true;
        while (!file.isEmpty()) {
            int slot = file.get(file.size() - 1);
            int leader = bodies.agreed[slot] ? -1 : leaders.of(bodies.agent[slot], inFile);
            if (leader >= 0) {
                file.add(leader);
                inFile[leader] = true;
            } else {
                inFile[file.pop()] = false;
                if (!bodies.agreed[slot]) {
                    resolve(bodies.agent[slot]);
                }
            }
        }
    }

    private void resolve(AgentState root) {

        chain.clear();
        enter(root, null);
        for (int at = 0; at < chain.size(); at += ENTRY) {
            AgentState agent = bodies.agent[chain.get(at + SLOT)];
            AgentState pusher = chain.get(at + PUSHER) < 0 ? null : bodies.agent[chain.get(at + PUSHER)];
            int from = quarters.start(agent);
            int to = quarters.end(from);
            boolean conflict = chain.get(at + IN_CONFLICT) != 0;
            for (int choices = 1; ; choices++) {
                boolean refused = false;
                for (int i = from; i < to; i++) {
                    int other = quarters.neighbours.get(i);
                    if (!bodies.agreed[other]
                            && contact.between(other, agent.slot).mostSpeed()
                                    < -tuning.trifle * bodies.speed[agent.slot]) {
                        conflict = true;
                        refused |= !push(agent, bodies.agent[other], root);
                    }
                }
                if (!refused || choices == MOST_CHOICES) {
                    break;
                }
                choice.choose(agent, pusher, from, to, false);
            }
            conclude(agent, pusher, conflict);
        }
    }

    private void enter(AgentState agent, @Nullable AgentState pusher) {
        int slot = agent.slot;
        int from = quarters.start(agent);
        agent.blocker = agent.status == AgentStatus.STUCK ? agent.blocker : null;
        bodies.flowing[slot] = (pusher != null && bodies.flowing[pusher.slot])
                || agent.isSteered()
                || agent.role != null
                || isGettingOn(agent);
        boolean conflict = choice.choose(agent, pusher, from, quarters.end(from), true) || pusher != null;
        chain.add(slot);
        chain.add(pusher == null ? -1 : pusher.slot);

        chain.add(conflict ? 1 : 0);
    }

    /** Whether it has lately beaten its record, or is freely making up ground that it was pushed back over. */
    private boolean isGettingOn(AgentState agent) {
        int slot = agent.slot;
        boolean recovers = bodies.left[slot] > agent.bestLeft + tuning.looseEnd * bodies.radius[slot]
                && bodies.frustration[slot] < tuning.heldUp
                && agent.waitingAt == null;
        double patience = agent.isSlowedByGap(0) ? tuning.queuePatience : tuning.patience;
        return !agent.isResting() && (recovers || crowd.time - agent.progressAt < patience * bodies.beat(slot));
    }

    /** Has the neighbour choose, and tells whether it makes enough room. */
    private boolean push(AgentState agent, AgentState other, AgentState root) {
        int slot = other.slot;
        if (other.immovable && !other.makesRoomFor(agent) && bodies.contention[slot] > 0) {
            enter(other, null);
        } else if (!other.makesRoomFor(agent)
                || other.isUnyielding()
                || !other.avoids(agent)
                || (bodies.contention[slot] <= 0 && ranking.outranks(other, root))) {
            // It goes on as it is, and a free agent joins in from the next step.
            bodies.agree(slot, bodies.velocityX[slot], bodies.velocityY[slot]);
            bodies.flowing[slot] = !bodies.isSlow(slot);
            if (bodies.mode[slot] != Bodies.ASLEEP && !Encounters.isFreeInTheOpen(crowd, slot)) {
                bodies.contend(slot);
            }
        } else {
            bodies.mode[slot] = bodies.mode[slot] == Bodies.ASLEEP ? Bodies.BUSY : bodies.mode[slot];
            enter(other, /* pusher= */ agent);
        }
        choice.noteContact(agent, other);
        double most = contact.between(slot, agent.slot).mostSpeed();
        return contact.along(bodies.nextVelocityX[slot], bodies.nextVelocityY[slot])
                <= most + 2 * tuning.trifle * bodies.speed[agent.slot];
    }

    /** Notes what the step tells of the agent's prospects. Only a conflict in which nobody gets on is a struggle. */
    private void conclude(AgentState agent, @Nullable AgentState pusher, boolean conflict) {
        int slot = agent.slot;
        double wantX = bodies.wantX[slot];
        double wantY = bodies.wantY[slot];
        boolean givesWay = wantX * bodies.nextVelocityX[slot] + wantY * bodies.nextVelocityY[slot] <= 0;
        agent.pusher = givesWay ? pusher : null;
        if (conflict && !Encounters.isFreeInTheOpen(crowd, slot)) {
            bodies.contend(slot);
        }
        if ((conflict || bodies.frustration[slot] > tuning.heldUp)
                && !bodies.flowing[slot]
                && agent.waitingAt == null
                && (wantX != 0 || wantY != 0)) {
            agent.struggle += crowd.seconds;
        }
        bodies.flowing[slot] |= agent.waitingAt != null;
        if (pusher != null && (mustSwap(pusher, agent) || (givesWay && evictsInTurn(pusher, agent)))) {
            // Pushing on would only make it worse, so the joint plan comes sooner.
            agent.struggle += 3 * crowd.seconds;
        }
    }

    /** Whether one that has been driven from its goal drives another far from its own, down a lane. That can go round for ever. */
    private boolean evictsInTurn(AgentState pusher, AgentState agent) {
        int slot = agent.slot;
        return pusher.hasArrived
                && agent.hasArrived
                && agent.gathering == null
                && pusher.role == null
                && pusher.isInPassage()
                && crowd.distanceToPlace(agent) > tuning.homing * bodies.radius[slot] / 2;
    }

    /** Whether the pusher is about to stop in a lane, with the other still wanting to get past it. */
    private boolean mustSwap(AgentState pusher, AgentState agent) {
        int a = pusher.slot;
        int b = agent.slot;
        boolean stopsSoon = !pusher.passesGoal()
                && pusher.role == null
                && bodies.beyond[a] == 0
                && bodies.left[a] < tuning.openGround * bodies.radius[a];
        boolean opposed = bodies.wantX[a] * bodies.wantX[b] + bodies.wantY[a] * bodies.wantY[b]
                < -bodies.speed[a] * bodies.speed[b] / 2;
        return stopsSoon
                && opposed
                && pusher.priority == agent.priority
                && bodies.wallRoom[a] < 2 * bodies.radius[a]
                && bodies.wallRoom[b] < 2 * bodies.radius[b];
    }
}

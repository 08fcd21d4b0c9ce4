package dev.sidestep.engine.coordinate;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.JointPlan;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.StateMachine;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Turns a solution into tickets, and carries joint plans out by them. */
final class Rehearsal {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Predicate<JointPlan> goesOn = this::advance;

    Rehearsal(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    /** Has the members take up their first places. */
    JointPlan open(AgentState asker, List<AgentState> members, Puzzle puzzle) {
        JointPlan plan = new JointPlan(asker, crowd.time);
        for (int place = 0; place < puzzle.region.size(); place++) {
            plan.places.add(puzzle.region.points.x(place), puzzle.region.points.y(place), 0);
        }
        for (int i = 0; i < members.size(); i++) {
            JointPlan.Role role = new JointPlan.Role(plan, members.get(i));
            role.addVisit(puzzle.members.get(i).start(), 0, 0);
            plan.roles.add(role);
            machine.enlist(members.get(i), role);
        }
        plan.unready = members.size();
        crowd.jointPlans.add(plan);
        return plan;
    }

    /** @param steps for each step, the place of each member */
    void issue(JointPlan plan, short[][] steps) {
        int rounds = 0;
        while (rounds < steps.length && cutLoops(steps, plan.places.size())) {
            rounds++;
        }
        int[] issued = new int[plan.places.size()];
        for (short start : steps[0]) {
            issued[start]++;
        }
        for (int step = 1; step < steps.length; step++) {
            for (int i = 0; i < plan.roles.size(); i++) {
                int place = steps[step][i];
                if (place != Pibt.GONE && place != steps[step - 1][i]) {
                    plan.roles.get(i).addVisit(place, issued[place]++, step);
                }
            }
        }
        plan.isSolved = true;
        plan.movedAt = crowd.time;
    }

    /** Has a member stay where it would only come back to, if nobody needs the place meanwhile. */
    private static boolean cutLoops(short[][] steps, int places) {
        int[] lastVisitor = new int[places];
        int[] lastStep = new int[places];
        Arrays.fill(lastVisitor, -1);
        boolean cut = false;
        for (int step = 0; step < steps.length; step++) {
            for (int i = 0; i < steps[step].length; i++) {
                short place = steps[step][i];
                if (place == Pibt.GONE) {
                    continue;
                }
                for (int between = lastStep[place] + 1;
                        lastVisitor[place] == i && steps[lastStep[place]][i] == place && between < step;
                        between++) {
                    cut |= steps[between][i] != place;
                    steps[between][i] = place;
                }
                lastVisitor[place] = i;
                lastStep[place] = step;
            }
        }
        return cut;
    }

    void advance() {
        Lists.retain(crowd.jointPlans, goesOn);
    }

    /** Tells whether the plan goes on. It ends early if a member is taken out of it, or nobody gets to a place. */
    private boolean advance(JointPlan plan) {
        boolean playing = false;
        double patience = 0;
        for (int i = 0; i < plan.roles.size(); i++) {
            JointPlan.Role role = plan.roles.get(i);
            if (role.stands()) {
                play(role);
                playing |= role.stands();
                patience = Math.max(patience, patience(role.agent));
            } else if (!role.isOver) {
                patience = Double.NEGATIVE_INFINITY;
                break;
            }
        }
        if (playing && (crowd.time - plan.movedAt <= patience || (!plan.isSolved && patience > 0))) {
            return true;
        }

        close(plan);
        return false;
    }

    private double patience(AgentState agent) {
        double seconds = 1.5 * crowd.tuning.patience * bodies.beat(agent.slot);
        return agent.limits == null
                ? seconds
                : seconds + Math.PI / agent.limits.turnRate + 2 * bodies.speed[agent.slot] / agent.limits.acceleration;
    }

    private void play(JointPlan.Role role) {
        JointPlan plan = role.plan;
        int slot = role.agent.slot;
        int place = role.place(role.next);
        double near = Math.max(0.7 * bodies.radius[slot], bodies.speed[slot] * crowd.seconds);
        if (!role.hasReached && bodies.distance(slot, plan.places.x(place), plan.places.y(place)) < near) {
            role.hasReached = true;
            plan.unready -= role.next == 0 ? 1 : 0;
            plan.movedAt = crowd.time;
        }
        if (role.hasReached
                && plan.isSolved
                && plan.unready == 0
                && (role.isLast() ? mayLeave(role) : role.mayGoOn())) {
            plan.places.setTag(place, plan.places.tag(place) + 1);
            if (role.isLast()) {
                role.isOver = true;
                machine.discharge(role.agent);
            } else {
                role.next++;
                role.hasReached = false;
            }
        }
    }

    /** One that is to stay about here keeps its place to the end, or those who are still moving would sweep it away. */
    private boolean mayLeave(JointPlan.Role role) {
        if (!(crowd.distanceToPlace(role.agent) < 2 * bodies.radius[role.agent.slot]) || role.agent.passesGoal()) {
            return true;
        }
        for (int i = 0; i < role.plan.roles.size(); i++) {
            JointPlan.Role other = role.plan.roles.get(i);
            if (other.stands() && !(other.isLast() && other.hasReached)) {
                return false;
            }
        }
        return true;
    }

    void close(JointPlan plan) {
        for (JointPlan.Role role : plan.roles) {
            if (role.stands()) {
                machine.discharge(role.agent);
            }
        }
    }
}

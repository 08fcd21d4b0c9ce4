package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves for a group of agents, carried out by order of passing and not by the clock (Hönig et al., 2019): each visit to
 * a place has a ticket, and may begin once the visitor before has set off again. So delays cannot spoil it.
 */
public final class JointPlan {
    public final List<Role> roles = new ArrayList<>();
    /** The standing places, each with the ticket that it serves as its tag. */
    public final PointList places = new PointList();
    /** The agent that asked for it. */
    public final AgentState asker;

    public final double since;
    /** When a member last reached a place. */
    public double movedAt;
    /** Its moves are known. Until then the members only take up their first places. */
    public boolean isSolved;
    /** How many members have yet to reach their first place. Nobody goes on before all have. */
    public int unready;

    /** One member's visits. */
    public static final class Role {
        public final JointPlan plan;
        public final AgentState agent;
        /** For each visit: the place, the ticket, and the step of the plan in which it begins. */
        public final IntList visits = new IntList();
        /** The visit that it is on its way to, or has reached. */
        public int next;

        public boolean hasReached;
        /** It has made all its visits. */
        public boolean isOver;

        public Role(JointPlan plan, AgentState agent) {
            this.plan = plan;
            this.agent = agent;
        }

        public void addVisit(int place, int ticket, int step) {
            visits.add(place);
            visits.add(ticket);
            visits.add(step);
        }

        public int visitCount() {
            return visits.size() / 3;
        }

        public int place(int visit) {
            return visits.get(3 * visit);
        }

        public int ticket(int visit) {
            return visits.get(3 * visit + 1);
        }

        public int step(int visit) {
            return visits.get(3 * visit + 2);
        }

        /** Whether the agent is still a member. */
        public boolean stands() {
            return equals(agent.role);
        }

        public boolean isLast() {
            return next == visitCount() - 1;
        }

        /** Whether it makes for the place that the other is just leaving. */
        public boolean follows(Role other) {
            return plan.equals(other.plan)
                    && other.next > 0
                    && !other.hasReached
                    && other.place(other.next - 1) == place(next);
        }

        /** Whether its turn has come at the place after the next. */
        public boolean mayGoOn() {
            return plan.unready == 0 && !isLast() && plan.places.tag(place(next + 1)) == ticket(next + 1);
        }
    }

    public JointPlan(AgentState asker, double since) {
        this.asker = asker;
        this.since = since;
        movedAt = since;
    }
}

package dev.sidestep.engine.state;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.PointList;
import dev.sidestep.world.internal.Floors;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Agents that go to one goal together, and stand there in a formation. */
public final class Squad {
    /** Matching them to slots takes time by the square of their number. */
    public static final int MOST_MEMBERS = 256;

    /** What it is doing. */
    public enum Activity {
        /** It waits for its guide's route, and each walks toward the goal meanwhile. */
        PLANNING,
        MARCHING,
        /** Each leaves the march for its slot once nothing narrower lies ahead of it. */
        DEPLOYING,
        /** Each goes its own way, or has arrived. */
        DISPERSED
    }

    /** Some may no longer stand. */
    public final List<SquadMember> members = new ArrayList<>();

    public final SlotPattern pattern;
    public int goalFloor;
    public double goalX;
    public double goalY;

    public Activity activity = Activity.PLANNING;
    public @Nullable AgentState guide;

    /** The goal that it last planned for. */
    public double plannedX = Double.NaN;

    public double plannedY = Double.NaN;
    public int plannedFloor;

    public final MarchRoute route;

    /** One for each member; none if there is no way to the goal. */
    public final PointList slots = new PointList();

    public double facing = Double.NaN;

    /** How many it had when it last chose an order of march; how many go abreast, or 0 in formation; and half its width. */
    public int arrayed;

    public int files;
    public double halfWidth;

    /** How far along the route its front is meant to be, and at what speed. */
    public double front;

    public double speed;

    /** The furthest that all of it has got, and when that was. */
    public double record;

    public double recordAt;

    /** How often it has been held up for so long that it dispersed, and when it next sees whether to gather again. */
    public int holdUps;

    public double reviewAt;

    public Squad(Floors floors, SlotPattern pattern, int goalFloor, double goalX, double goalY) {
        route = new MarchRoute(floors);
        this.pattern = pattern;
        this.goalFloor = goalFloor;
        this.goalX = goalX;
        this.goalY = goalY;
    }

    /** Takes note that it plans for the goal as that now is. */
    public void planForGoal() {
        plannedFloor = goalFloor;
        plannedX = goalX;
        plannedY = goalY;
    }

    public SquadMember enrol(AgentState agent) {
        SquadMember member = new SquadMember(agent, this);
        members.add(member);
        return member;
    }

    public List<SquadMember> standing() {
        return members.stream().filter(Assignment::stands).collect(toList());
    }
}

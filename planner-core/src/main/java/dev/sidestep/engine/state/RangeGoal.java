package dev.sidestep.engine.state;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Outliner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target, all who have been sent into its range, and where it is. */
public final class RangeGoal {
    /** In radii: how far off the target's outline a line of sight ends. */
    private static final double HAIR = 0.01;

    public final RangeTarget target;

    /** Some may no longer stand. */
    public final List<RangeSeeker> seekers = new ArrayList<>();

    public final List<Stations> stations = new ArrayList<>(0);

    /** The middle of the target, and its outline, as last seen. A point or an agent has none but a radius. */
    public double x;

    public double y;
    public int floor;
    public double radius;
    public @Nullable CapsuleIndex outline;
    public int pieceCount;

    /** After {@link #locate}: the unit vector from the nearest point of the target. */
    public final double[] away = new double[2];

    private final IntList near = new IntList();
    private @Nullable Shape shape;

    RangeGoal(RangeTarget target) {
        this.target = target;
        floor = target.floor();
        x = target.x();
        y = target.y();
    }

    public RangeSeeker enrol(AgentState agent) {
        RangeSeeker seeker = new RangeSeeker(agent, this);
        seekers.add(seeker);
        return seeker;
    }

    public boolean stands() {
        for (int i = seekers.size() - 1; i >= 0; i--) {
            if (seekers.get(i).stands()) {
                return true;
            }
        }
        return false;
    }

    /** Takes note of where a target that is not gone is now. */
    @SuppressWarnings("ReferenceEquality")
    public void look(Bodies bodies) {
        AgentState agent = target.agent();
        Obstacle obstacle = target.obstacle();
        if (agent != null) {
            floor = bodies.floor[agent.slot];
            x = bodies.x[agent.slot];
            y = bodies.y[agent.slot];
            radius = bodies.radius[agent.slot];
        } else if (obstacle != null && obstacle.shape() != shape) {
            shape = obstacle.shape();
            floor = obstacle.floor();
            x = shape.bounds().minX() + shape.bounds().width() / 2;
            y = shape.bounds().minY() + shape.bounds().height() / 2;
            CapsuleIndex pieces = new CapsuleIndex();
            pieceCount = 0;
            Outliner.trace(shape, (ax, ay, bx, by, round) -> pieceCount = 1 + pieces.add(ax, ay, bx, by, round, -1));
            pieces.commit();
            outline = pieceCount > 0 ? pieces : null;
        }
    }

    /** Returns the distance from a point to the target's outline, and sets {@link #away}. */
    public double locate(double fromX, double fromY) {
        if (outline == null) {
            double distance = Planar.length(fromX - x, fromY - y);
            away[0] = distance > 0 ? (fromX - x) / distance : 1;
            away[1] = distance > 0 ? (fromY - y) / distance : 0;
            return distance - radius;
        }
        double least = outline.clearance(fromX, fromY, Double.POSITIVE_INFINITY, -1);
        outline.collect(
                fromX, fromY, 1.001 * Math.max(0, least) + 4 * Math.ulp(Math.abs(fromX) + Math.abs(fromY)), -1, near);
        int nearest = 0;
        for (int i = 0; i < near.size(); i++) {
            nearest = outline.distance(near.get(i), fromX, fromY) < outline.distance(nearest, fromX, fromY)
                    ? near.get(i)
                    : nearest;
        }
        return outline.away(nearest, fromX, fromY, away, 0);
    }

    /** Whether the agent would be in range at this place. One that is above or below the target is not. */
    public boolean covers(CrowdState crowd, AgentState agent, int atFloor, double atX, double atY) {
        double size = crowd.bodies.radius[agent.slot];
        double distance = locate(atX, atY);
        double sight = Math.max(0, distance - HAIR * size);
        double nearX = atX - sight * away[0];
        double nearY = atY - sight * away[1];
        boolean isNear = distance <= target.reach(size);
        boolean isInside = shape != null && shape.contains(atX, atY);
        int nearFloor = floorBeside(crowd.floors, nearX, nearY);
        return (isNear || isInside)
                && crowd.floors.areLevel(atFloor, atX, atY, nearFloor, nearX, nearY)
                && (isInside
                        || !target.needsSight()
                        || crowd.level.adjoin(agent, atFloor, atX, atY, nearFloor, nearX, nearY));
    }

    /** The same for where it stands. */
    public boolean covers(CrowdState crowd, AgentState agent) {
        return covers(crowd, agent, crowd.floorOf(agent), crowd.bodies.x[agent.slot], crowd.bodies.y[agent.slot]);
    }

    /** The floor of a point, as seen from the target's middle. */
    public int floorBeside(Floors floors, double atX, double atY) {
        return floors.trace(floor, x, y, atX, atY);
    }
}

package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/**
 * The room that an agent has behind those who go its way. It needs half an ellipse in front of it, as wide as it sways, and as
 * long as a standing distance plus that room. A turn is the tangent of an angle to the left of its way. One for each thread.
 */
final class RoomAhead {
    /** The share of its radius that must clear the walls, so that one that it already touches does not stop it. */
    private static final double THIN = 0.98;

    /** The same for seeing somebody. */
    private static final double SIGHT_LINE = 0.01;

    // An entry of the leaders: where one is in the agent's frame, and the mean of the two radii.
    private static final int ALONG = 0;
    private static final int LEFT = 1;
    private static final int RADIUS = 2;
    private static final int ENTRY = 3;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Neighbourhood neighbourhood;
    private final IntList walls = IntList.roomy();

    /** Somebody ahead comes the other way. */
    boolean meetsOthers;

    private double[] leaders = new double[32 * ENTRY];
    private int end;
    private double wayX;
    private double wayY;

    /** Half the ellipse's width, in radii. */
    private double width;

    RoomAhead(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        this.neighbourhood = neighbourhood;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** Takes in hand an agent that wants to move, and has no use for more room than a stride. */
    void survey(AgentState agent, double stride) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double wanted = Planar.length(bodies.wantX[slot], bodies.wantY[slot]);
        double pace = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot]) / bodies.speed[slot];
        wayX = bodies.wantX[slot] / wanted;
        wayY = bodies.wantY[slot] / wanted;
        width = tuning.laneWidth + tuning.sway * Planar.greatest(0, 1 - pace);
        findWalls(agent, tuning.standing * radius + stride);
        IntList near = neighbourhood.near(
                bodies.floor[slot], bodies.x[slot], bodies.y[slot], (tuning.standing - 1) * radius + stride);
        if (leaders.length < ENTRY * near.size()) {
            leaders = Arrays.copyOf(leaders, 2 * ENTRY * near.size());
        }
        end = 0;
        meetsOthers = false;
        for (int i = 0; i < near.size(); i++) {
            int other = near.get(i);
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double along = dx * wayX + dy * wayY;
            if (along <= 0) {
                continue;
            }
            if (leads(other, dx, dy) && matters(agent, other, dx, dy)) {
                leaders[end + ALONG] = along;
                leaders[end + LEFT] = wayX * dy - wayY * dx;
                leaders[end + RADIUS] = (radius + bodies.radius[other]) / 2;
                end += ENTRY;
            } else if (!meetsOthers && isOncoming(other)) {
                meetsOthers = matters(agent, other, dx, dy);
            }
        }
    }

    private void findWalls(AgentState agent, double reach) {
        int slot = agent.slot;
        walls.clear();
        if (bodies.wallRoom[slot] < reach) {
            Walls all = crowd.walls(agent);
            all.collect(bodies.x[slot], bodies.y[slot], reach, walls);
            int kept = 0;
            for (int i = 0; i < walls.size(); i++) {
                walls.set(kept, walls.get(i));
                kept += all.shapes().distance(walls.get(i), bodies.x[slot], bodies.y[slot]) < reach ? 1 : 0;
            }
            walls.truncate(kept);
        }
    }

    /** The room on a heading: below 0 if somebody is nearer than the standing distance, and infinite if nobody is there. */
    double along(double turn) {
        double forward = 1 / Math.sqrt(1 + turn * turn);
        double room = Double.POSITIVE_INFINITY;
        for (int at = 0; at < end; at += ENTRY) {
            double ahead = forward * (leaders[at + ALONG] + turn * leaders[at + LEFT]);
            double aside = forward * (leaders[at + LEFT] - turn * leaders[at + ALONG]) / (width * leaders[at + RADIUS]);
            if (ahead > 0 && aside * aside < 1) {
                double left = ahead / Math.sqrt(1 - aside * aside) - tuning.standing * leaders[at + RADIUS];
                room = Planar.least(room, left);
            }
        }
        return room;
    }

    /** As much of a run on a heading as the walls leave. */
    double beforeWalls(AgentState agent, double turn, double run) {
        int slot = agent.slot;
        double forward = 1 / Math.sqrt(1 + turn * turn);
        double dx = run * forward * (wayX - turn * wayY);
        double dy = run * forward * (wayY + turn * wayX);
        return run <= 0 ? run : run * freeShare(slot, dx, dy, THIN * bodies.radius[slot]);
    }

    /** The share of a move that a disc could make before it met one of the near walls. */
    private double freeShare(int slot, double dx, double dy, double radius) {
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double share = 1;
        for (int i = 0; i < walls.size(); i++) {
            share = Planar.least(
                    share,
                    crowd.walls(bodies.agent[slot]).shapes().hitShare(walls.get(i), x, y, x + dx, y + dy, radius));
        }
        return share;
    }

    /** Whether it goes the agent's way, and is ahead along the mean of their ways. So no two wait for each other. */
    private boolean leads(int other, double dx, double dy) {
        double wanted = Planar.length(bodies.wantX[other], bodies.wantY[other]);
        return bodies.wantX[other] * wayX + bodies.wantY[other] * wayY > tuning.sameStream * wanted
                && dx * (wanted * wayX + bodies.wantX[other]) + dy * (wanted * wayY + bodies.wantY[other]) > 0;
    }

    private boolean isOncoming(int other) {
        return bodies.wantX[other] * wayX + bodies.wantY[other] * wayY
                < -tuning.sameStream * Planar.length(bodies.wantX[other], bodies.wantY[other]);
    }

    /** Not so for one behind a wall, nor for one about to leave: an exit is a point, and would pass only a single file. */
    private boolean matters(AgentState agent, int other, double dx, double dy) {
        int slot = agent.slot;
        return bodies.collides(other)
                && (crowd.choosy == 0 || agent.avoids(bodies.agent[other]))
                && !(bodies.left[other] < tuning.homing * bodies.radius[other] && isLeaving(bodies.agent[other]))
                && freeShare(slot, dx, dy, SIGHT_LINE * bodies.radius[slot]) == 1;
    }

    private static boolean isLeaving(AgentState agent) {
        return agent.leavesOnArrival && agent.order instanceof Order.MoveTo move && move.waypointCount() == 0;
    }
}

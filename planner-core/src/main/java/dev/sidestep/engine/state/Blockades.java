package dev.sidestep.engine.state;

import dev.sidestep.crowd.Control;
import dev.sidestep.geometry.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The bodies that the host has left standing in a door, each from when it first holds someone up until it moves. */
public final class Blockades {
    public final List<AgentState> bodies = new ArrayList<>();

    private final CrowdState crowd;
    private final IntList near = new IntList();
    private final double[] first = new double[2];
    private final double[] second = new double[2];
    private final Predicate<AgentState> stays = this::stays;

    Blockades(CrowdState crowd) {
        this.crowd = crowd;
    }

    public boolean stays(AgentState body) {
        return body.isPresent() && body.control == Control.HOST && crowd.bodies.mode[body.slot] == Bodies.ASLEEP;
    }

    public void forgetThoseThatMoved() {
        Lists.retain(bodies, stays);
    }

    /** Whether the body leaves the agent no room to pass, between walls on opposite sides of it. */
    public boolean plugs(AgentState body, AgentState agent) {
        double x = crowd.bodies.x[body.slot];
        double y = crowd.bodies.y[body.slot];
        double reach = crowd.bodies.radius[body.slot] + 2 * crowd.bodies.radius[agent.slot];
        Walls walls = crowd.walls(agent).on(crowd.floorOf(body));
        walls.collect(x, y, reach, near);
        for (int i = 0; i < near.size() && agent.avoids(body); i++) {
            for (int k = walls.shapes().away(near.get(i), x, y, first, 0) < reach ? 0 : i; k < i; k++) {
                if (walls.shapes().away(near.get(k), x, y, second, 0) < reach
                        && first[0] * second[0] + first[1] * second[1] < -0.1) {
                    return true;
                }
            }
        }
        return false;
    }
}

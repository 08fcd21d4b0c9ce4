package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.geometry.IntList;
import dev.sidestep.steering.Body;
import dev.sidestep.steering.Insight;
import dev.sidestep.steering.Neighbours;
import dev.sidestep.steering.Others;
import dev.sidestep.steering.Pilot;

/** Lets behaviours steer a crowd's agents, and sense the others. One for each thread. */
public final class BehaviorRunner implements Others {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final Neighbourhood neighbourhood;
    private final Body body = new Body();
    private final Pilot pilot;
    /** The floor of the agent in hand. */
    private int floor;

    public BehaviorRunner(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        this.neighbourhood = neighbourhood;
        bodies = crowd.bodies;
        pilot = new Pilot(crowd.level.world(), this);
    }

    /** Has the behaviours of a batch decide, and changes nothing that the host can see. */
    public void update(int batch) {
        for (int slot = crowd.grid.batchStart(batch); slot < crowd.grid.batchStart(batch + 1); slot++) {
            boolean mayBeSteered = bodies.mode[slot] == Bodies.BUSY || bodies.mode[slot] == Bodies.UNGUARDED;
            if (mayBeSteered && bodies.agent[slot].order instanceof Order.Steer order) {
                System.arraycopy(order.memory, 0, order.nextMemory, 0, order.memory.length);
                pilot.steer(order.behavior, bodyOf(bodies.agent[slot], order), order.nextMemory, crowd.nextSeconds);
                order.nextHeading = body.heading();
                order.nextVelocityX = body.velocityX();
                order.nextVelocityY = body.velocityY();
            }
        }
    }

    /** Makes what a behaviour has decided the agent's wish. */
    static void adopt(Bodies bodies, int slot, Order.Steer order) {
        double[] old = order.memory;
        order.memory = order.nextMemory;
        order.nextMemory = old;
        order.heading = order.nextHeading;
        order.changeX = order.nextVelocityX - bodies.wantX[slot];
        order.changeY = order.nextVelocityY - bodies.wantY[slot];
        bodies.wantX[slot] = order.nextVelocityX;
        bodies.wantY[slot] = order.nextVelocityY;
        bodies.left[slot] = Float.MAX_VALUE;
    }

    public Insight inspect(AgentState agent, Order.Steer order) {
        return pilot.inspect(order.behavior, bodyOf(agent, order), order.memory, crowd.seconds);
    }

    private Body bodyOf(AgentState agent, Order.Steer order) {
        int slot = agent.slot;
        floor = bodies.floor[slot];
        return body.id(agent.id)
                .team(agent.team)
                .floor(floor)
                .size(bodies.radius[slot])
                .speeds(bodies.speed[slot], bodies.maxSpeed[slot])
                .position(bodies.x[slot], bodies.y[slot])
                .heading(order.heading)
                .velocity(bodies.wantX[slot], bodies.wantY[slot]);
    }

    @Override
    public void near(double x, double y, double range, Neighbours out) {
        IntList slots = neighbourhood.near(floor, x, y, range);
        for (int i = 0; i < slots.size(); i++) {
            if (bodies.collides(slots.get(i))) {
                add(slots.get(i), out);
            }
        }
    }

    @Override
    public void find(int id, Neighbours out) {
        AgentState agent = crowd.roster.find(id);
        if (agent != null) {
            add(agent.slot, out);
        }
    }

    private void add(int slot, Neighbours out) {
        out.add(
                bodies.id[slot],
                bodies.x[slot],
                bodies.y[slot],
                bodies.velocityX[slot],
                bodies.velocityY[slot],
                bodies.radius[slot]);
    }
}

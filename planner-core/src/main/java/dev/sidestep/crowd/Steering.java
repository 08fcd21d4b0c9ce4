package dev.sidestep.crowd;

import dev.sidestep.geometry.IntList;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Body;
import dev.sidestep.steering.Insight;
import dev.sidestep.steering.Neighbours;
import dev.sidestep.steering.Others;
import dev.sidestep.steering.Pilot;

/** Lets behaviours steer a crowd's agents, and sense the others. One for each thread. */
final class Steering implements Others {
    private final Scene scene;
    private final Bodies bodies;
    private final Proximity proximity;
    private final Body body = new Body();
    private final Pilot pilot;

    Steering(Scene scene, Proximity proximity) {
        this.scene = scene;
        this.proximity = proximity;
        bodies = scene.bodies;
        pilot = new Pilot(scene.world, this);
    }

    void steer(Walker walker, Behavior behavior) {
        int slot = walker.slot;
        pilot.steer(behavior, bodyOf(walker), walker.memory, scene.seconds);
        walker.steeredX = body.velocityX() - bodies.wantX[slot];
        walker.steeredY = body.velocityY() - bodies.wantY[slot];
        walker.heading = body.heading();
        bodies.wantX[slot] = body.velocityX();
        bodies.wantY[slot] = body.velocityY();
        bodies.left[slot] = Float.MAX_VALUE;
    }

    Insight inspect(Walker walker, Behavior behavior) {
        return pilot.inspect(behavior, bodyOf(walker), walker.memory, scene.seconds);
    }

    private Body bodyOf(Walker walker) {
        int slot = walker.slot;
        return body.id(walker.id)
                .team(walker.team)
                .size(bodies.radius[slot])
                .speeds(bodies.speed[slot], bodies.maxSpeed[slot])
                .position(bodies.x[slot], bodies.y[slot])
                .heading(walker.heading)
                .velocity(bodies.wantX[slot], bodies.wantY[slot]);
    }

    @Override
    public void near(double x, double y, double range, Neighbours out) {
        IntList slots = proximity.near(x, y, range);
        for (int i = 0; i < slots.size(); i++) {
            if (bodies.collides(slots.get(i))) {
                add(slots.get(i), out);
            }
        }
    }

    @Override
    public void find(int id, Neighbours out) {
        Walker walker = scene.roster.find(id);
        if (walker != null) {
            add(walker.slot, out);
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

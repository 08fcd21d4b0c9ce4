package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Helm;
import dev.sidestep.engine.state.Proximity;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.IntList;
import dev.sidestep.steering.Body;
import dev.sidestep.steering.Insight;
import dev.sidestep.steering.Neighbours;
import dev.sidestep.steering.Others;
import dev.sidestep.steering.Pilot;

/** Lets behaviours steer a crowd's agents, and sense the others. One for each thread. */
public final class Steering implements Others {
    private final Scene scene;
    private final Bodies bodies;
    private final Proximity proximity;
    private final Body body = new Body();
    private final Pilot pilot;

    public Steering(Scene scene, Proximity proximity) {
        this.scene = scene;
        this.proximity = proximity;
        bodies = scene.bodies;
        pilot = new Pilot(scene.world, this);
    }

    public void steer(Walker walker, Helm helm) {
        int slot = walker.slot;
        pilot.steer(helm.behavior, bodyOf(walker, helm), helm.memory, scene.seconds);
        helm.steeredX = body.velocityX() - bodies.wantX[slot];
        helm.steeredY = body.velocityY() - bodies.wantY[slot];
        helm.heading = body.heading();
        bodies.wantX[slot] = body.velocityX();
        bodies.wantY[slot] = body.velocityY();
        bodies.left[slot] = Float.MAX_VALUE;
    }

    public Insight inspect(Walker walker, Helm helm) {
        return pilot.inspect(helm.behavior, bodyOf(walker, helm), helm.memory, scene.seconds);
    }

    private Body bodyOf(Walker walker, Helm helm) {
        int slot = walker.slot;
        return body.id(walker.id)
                .team(walker.team)
                .size(bodies.radius[slot])
                .speeds(bodies.speed[slot], bodies.maxSpeed[slot])
                .position(bodies.x[slot], bodies.y[slot])
                .heading(helm.heading)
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

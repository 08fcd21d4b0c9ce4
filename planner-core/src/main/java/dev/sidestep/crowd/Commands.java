package dev.sidestep.crowd;

import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Trig;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Pilot;
import org.jspecify.annotations.Nullable;

/** Carries out what the host tells agents to do between steps. Arguments have been checked. */
final class Commands {
    final Scene scene;
    final Steering steering;

    private final Bodies bodies;
    private final Routing routing;
    private final Escapes escapes;

    Commands(Scene scene, Routing routing, Escapes escapes) {
        this.scene = scene;
        this.routing = routing;
        this.escapes = escapes;
        bodies = scene.bodies;
        steering = new Steering(scene, scene.proximity);
    }

    Walker add(AgentSpec spec) {
        int id = scene.roster.nextId();
        double[] memory = spec.behavior == null ? null : Pilot.newMemory(spec.behavior, scene.seed, id);
        Walker walker = new Walker(id, spec, this);
        int slot = bodies.add(walker);
        walker.slot = slot;
        scene.roster.add(walker);
        bodies.x[slot] = spec.x;
        bodies.y[slot] = spec.y;
        bodies.radius[slot] = spec.radius;
        bodies.maxSpeed[slot] = Double.isNaN(spec.maxSpeed) ? AgentSpec.TOP_SPEED_FACTOR * spec.speed : spec.maxSpeed;
        bodies.speed[slot] = Math.min(spec.speed, bodies.maxSpeed[slot]);
        face(walker, firstHeading(spec, id));
        walker.immovable = spec.immovable;
        if (spec.behavior != null && memory != null) {
            walker.memory = memory;
            steer(walker, spec.behavior);
        } else if (Double.isNaN(spec.goalX)) {
            stop(walker);
        } else {
            moveTo(walker, spec.goalX, spec.goalY, null);
        }
        return walker;
    }

    private double firstHeading(AgentSpec spec, int id) {
        if (!Double.isNaN(spec.heading)) {
            return Trig.wrap(spec.heading);
        } else if (spec.behavior != null) {
            return Trig.TURN * (Mix.unit(~scene.seed, id) - 0.5);
        }
        return Double.isNaN(spec.goalX) ? 0 : Trig.atan2(spec.goalY - spec.y, spec.goalX - spec.x);
    }

    private void face(Walker walker, double heading) {
        walker.heading = heading;
        bodies.headingX[walker.slot] = (float) Trig.cos(heading);
        bodies.headingY[walker.slot] = (float) Trig.sin(heading);
    }

    void moveTo(Walker walker, double x, double y, double @Nullable [] exits) {
        reset(walker, null);
        walker.hasGoal = true;
        walker.goalX = x;
        walker.goalY = y;
        walker.exits = exits;
        walker.weighsQueues = exits != null;
        // Building a roadmap is too much work to leave to a step.
        scene.roadmapOf(walker);
        restart(walker);
    }

    void stop(Walker walker) {
        reset(walker, null);
        restart(walker);
    }

    void steer(Walker walker, Behavior behavior) {
        double[] memory = Pilot.newMemory(behavior, scene.seed, walker.id);
        if (memory.length != walker.memory.length) {
            walker.memory = memory;
        }
        if (walker.behavior == null && scene.steps > 0) {
            walker.heading = walker.agent.heading();
        }
        reset(walker, behavior);
        restart(walker);
    }

    private void reset(Walker walker, @Nullable Behavior behavior) {
        if (walker.behavior != null && behavior == null) {
            face(walker, walker.heading);
        }
        leaveGathering(walker);
        walker.behavior = behavior;
        walker.hasGoal = false;
        walker.hasArrived = false;
        walker.returning = false;
        walker.exits = null;
        walker.switches = 0;
        walker.weighsQueues = false;
        walker.shunUntil = Double.NEGATIVE_INFINITY;
    }

    private void leaveGathering(Walker walker) {
        if (walker.gathering != null) {
            walker.gathering.leave(bodies.radius[walker.slot]);
            walker.gathering = null;
        }
    }

    /** Has the agent start afresh from where it stands. */
    private void restart(Walker walker) {
        scene.liftFootprint(walker);
        if (walker.ride == null) {
            routing.resume(walker);
            if (!walker.hasGoal) {
                escapes.check(walker);
            }
            scene.placeFootprint(walker);
        }
    }

    void teleport(Walker walker, double x, double y) {
        walker.ride = null;
        bodies.mode[walker.slot] = Bodies.BUSY;
        bodies.halt(walker.slot);
        scene.place(walker.slot, x, y);
        leaveGathering(walker);
        restart(walker);
    }

    void setRadius(Walker walker, double radius) {
        leaveGathering(walker);
        scene.strips.disturb(Math.max(0, radius - bodies.radius[walker.slot]));
        scene.proximity.forgetNewcomers();
        bodies.radius[walker.slot] = radius;
        restart(walker);
    }

    void setSpeeds(Walker walker, double speed, double maxSpeed) {
        bodies.speed[walker.slot] = Math.min(speed, maxSpeed);
        bodies.maxSpeed[walker.slot] = maxSpeed;
        scene.strips.disturb(0);
    }

    void setImmovable(Walker walker, boolean immovable) {
        walker.immovable = immovable;
        if (!immovable) {
            scene.liftFootprint(walker);
        }
        scene.placeFootprint(walker);
    }

    void remove(Walker walker) {
        leaveGathering(walker);
        scene.liftFootprint(walker);
        routing.forget(walker);
        bodies.mode[walker.slot] = Bodies.GONE;
        scene.strips.disturb(0);
        walker.slot = -1;
        walker.push = null;
        walker.errand = null;
        walker.stuckBehind = null;
        scene.roster.noteDeparture();
    }
}

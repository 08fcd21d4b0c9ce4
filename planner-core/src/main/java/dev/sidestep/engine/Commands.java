package dev.sidestep.engine;

import dev.sidestep.crowd.Control;
import dev.sidestep.engine.follow.Steering;
import dev.sidestep.engine.plan.Escapes;
import dev.sidestep.engine.plan.Pursuits;
import dev.sidestep.engine.plan.Routing;
import dev.sidestep.engine.state.Blueprint;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Helm;
import dev.sidestep.engine.state.Limits;
import dev.sidestep.engine.state.Pursuit;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Shun;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.engine.state.Waypoints;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Pilot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out what the host tells agents to do between steps. Arguments have been checked. */
public final class Commands {
    public final Scene scene;
    public final Steering steering;

    private final Bodies bodies;
    private final Routing routing;
    private final Escapes escapes;

    private final Pursuits pursuits;

    public Commands(Scene scene, Routing routing, Escapes escapes, Pursuits pursuits) {
        this.pursuits = pursuits;
        this.scene = scene;
        this.routing = routing;
        this.escapes = escapes;
        bodies = scene.bodies;
        steering = new Steering(scene, scene.proximity);
    }

    public Walker add(Blueprint spec) {
        int id = scene.roster.nextId();
        double[] memory = spec.behavior() == null ? null : Pilot.newMemory(spec.behavior(), scene.seed, id);
        Walker walker = new Walker(id, spec);
        int slot = bodies.add(walker);
        walker.slot = slot;
        scene.roster.add(walker);
        bodies.x[slot] = spec.x();
        bodies.y[slot] = spec.y();
        bodies.radius[slot] = spec.radius();
        bodies.maxSpeed[slot] = Double.isNaN(spec.maxSpeed()) ? 1.3 * spec.speed() : spec.maxSpeed();
        bodies.speed[slot] = Math.min(spec.speed(), bodies.maxSpeed[slot]);
        double heading = firstHeading(spec, id);
        walker.immovable = spec.immovable();
        scene.choosy += walker.avoids != Walker.ALL_LAYERS ? 1 : 0;
        setLimits(walker, spec.maxAcceleration(), spec.maxTurnRate(), heading);
        if (spec.behavior() != null && memory != null) {
            reset(walker, new Helm(spec.behavior(), memory, heading));
            restart(walker);
        } else if (Double.isNaN(spec.goalX())) {
            stop(walker);
        } else {
            moveTo(walker, spec.goalX(), spec.goalY(), null);
        }
        return walker;
    }

    private double firstHeading(Blueprint spec, int id) {
        if (!Double.isNaN(spec.heading())) {
            return Trig.wrap(spec.heading());
        } else if (spec.behavior() != null) {
            return Trig.TURN * (Mix.unit(~scene.seed, id) - 0.5);
        }
        return Double.isNaN(spec.goalX()) ? 0 : Trig.atan2(spec.goalY() - spec.y(), spec.goalX() - spec.x());
    }

    private void face(Walker walker, double heading) {

        bodies.headingX[walker.slot] = (float) Trig.cos(heading);
        bodies.headingY[walker.slot] = (float) Trig.sin(heading);
    }

    public void moveTo(Walker walker, double x, double y, double @Nullable [] exits) {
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

    public void moveAt(Walker walker, double velocityX, double velocityY) {
        if (walker.course == null) {
            reset(walker, null);
            walker.course = new double[2];
            restart(walker);
        }
        double speed = Planar.length(velocityX, velocityY);
        double scale = speed > bodies.maxSpeed[walker.slot] ? bodies.maxSpeed[walker.slot] / speed : 1;
        double[] course = Objects.requireNonNull(walker.course);
        course[0] = scale * velocityX;
        course[1] = scale * velocityY;
    }

    public void addWaypoint(Walker walker, double x, double y) {
        if (!walker.hasGoal || walker.hasArrived || walker.pursuit != null) {
            moveTo(walker, x, y, null);
            return;
        }
        if (walker.waypoints == null) {
            walker.waypoints = new Waypoints();
        }
        walker.waypoints.add(x, y);
        walker.leaves = true;
        leaveGathering(walker);
    }

    public void follow(Walker walker, Walker target, double gap) {
        moveTo(walker, bodies.x[target.slot], bodies.y[target.slot], null);
        walker.leaves = false;
        pursuits.start(new Pursuit(walker, target, gap));
    }

    /** Takes the host's word for where an agent is; a velocity of NaN is one that it did not give. */
    public void report(Walker walker, double x, double y, double velocityX, double velocityY) {
        int slot = walker.slot;
        double distance = bodies.distance(slot, x, y);
        if (!Double.isNaN(velocityX)) {
            bodies.velocityX[slot] = velocityX;
            bodies.velocityY[slot] = velocityY;
        } else if (walker.control == Control.HOST) {
            bodies.velocityX[slot] = (x - bodies.x[slot]) / scene.seconds;
            bodies.velocityY[slot] = (y - bodies.y[slot]) / scene.seconds;
        }
        if (distance == 0 && bodies.velocityX[slot] == 0 && bodies.velocityY[slot] == 0) {
            return;
        }
        // The sort already allows for one step's walk.
        double allowed =
                walker.reported || bodies.mode[slot] == Bodies.ASLEEP ? 0 : bodies.maxSpeed[slot] * scene.seconds;
        if (distance > allowed) {
            scene.strips.disturb(distance);
        }
        scene.proximity.forgetNewcomers();
        scene.liftFootprint(walker);
        bodies.x[slot] = x;
        bodies.y[slot] = y;
        bodies.wallRoom[slot] -= (float) (1.001 * distance);
        bodies.wake(slot);
        walker.reported = true;
    }

    public void setLimits(Walker walker, double acceleration, double turnRate, double heading) {
        face(walker, heading);
        walker.limits = Math.min(acceleration, turnRate) < Double.POSITIVE_INFINITY
                ? new Limits(acceleration, turnRate, heading)
                : null;
        bodies.wake(walker.slot);
    }

    public void setLayers(Walker walker, int layer, int avoids) {
        scene.choosy += (avoids != Walker.ALL_LAYERS ? 1 : 0) - (walker.avoids != Walker.ALL_LAYERS ? 1 : 0);
        walker.layer = layer;
        walker.avoids = avoids;
        bodies.wake(walker.slot);
    }

    public void stop(Walker walker) {
        reset(walker, null);
        restart(walker);
    }

    public void steer(Walker walker, Behavior behavior) {
        double[] memory = Pilot.newMemory(behavior, scene.seed, walker.id);
        // Keeping the memory lets a behaviour be retuned without a jolt.
        memory = walker.helm != null && walker.helm.memory.length == memory.length ? walker.helm.memory : memory;
        reset(walker, new Helm(behavior, memory, walker.heading(bodies)));
        restart(walker);
    }

    private void reset(Walker walker, @Nullable Helm helm) {
        if (walker.helm != null) {
            face(walker, walker.helm.heading);
        }
        leaveGathering(walker);
        walker.helm = helm;
        walker.hasGoal = false;
        walker.hasArrived = false;
        walker.returning = false;
        walker.exits = null;
        walker.waypoints = null;
        walker.course = null;
        walker.pursuit = null;
        walker.leaves = walker.leavesAtEnd;
        walker.switches = 0;
        walker.timeouts = 0;
        walker.weighsQueues = false;
        walker.shun = Shun.NONE;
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

    public void teleport(Walker walker, double x, double y) {
        walker.ride = null;
        bodies.mode[walker.slot] = Bodies.BUSY;
        bodies.halt(walker.slot);
        scene.place(walker.slot, x, y);
        leaveGathering(walker);
        restart(walker);
    }

    public void setRadius(Walker walker, double radius) {
        leaveGathering(walker);
        scene.strips.disturb(Math.max(0, radius - bodies.radius[walker.slot]));
        scene.proximity.forgetNewcomers();
        bodies.radius[walker.slot] = radius;
        restart(walker);
    }

    public void setSpeeds(Walker walker, double speed, double maxSpeed) {
        bodies.speed[walker.slot] = Math.min(speed, maxSpeed);
        bodies.maxSpeed[walker.slot] = maxSpeed;
        scene.strips.disturb(0);
    }

    public void setImmovable(Walker walker, boolean immovable) {
        walker.immovable = immovable;
        if (!immovable) {
            scene.liftFootprint(walker);
        }
        scene.placeFootprint(walker);
    }

    public void remove(Walker walker) {
        leaveGathering(walker);
        scene.liftFootprint(walker);
        routing.forget(walker);
        bodies.mode[walker.slot] = Bodies.GONE;
        scene.strips.disturb(0);
        scene.choosy -= walker.avoids != Walker.ALL_LAYERS ? 1 : 0;
        walker.slot = -1;
        walker.pursuit = null;
        walker.ride = null;
        walker.push = null;
        walker.errand = null;
        walker.stuckBehind = null;
        scene.roster.noteDeparture();
    }
}

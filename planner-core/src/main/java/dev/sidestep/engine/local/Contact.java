package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;

/** Two agents at close quarters: which way one has the other, and how fast it may go that way. */
final class Contact {
    /** A gap below this share of the radius is an overlap, and not rounding. */
    private static final double OVERLAP = -1e-3;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private int slot;
    private int other;

    /** The unit vector to the other. */
    double towardX;

    double towardY;
    double gap;

    Contact(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** The seconds in which an agent may close a gap. */
    double headway(int at) {
        return Planar.greatest(tuning.headway * bodies.beat(at), 2 * crowd.seconds);
    }

    Contact between(int from, int to) {
        slot = from;
        other = to;
        double dx = bodies.x[other] - bodies.x[slot];
        double dy = bodies.y[other] - bodies.y[slot];
        double distance = Planar.length(dx, dy);
        gap = distance - bodies.radius[slot] - bodies.radius[other];
        if (distance == 0) {
            // As if each stood a little way off, in a direction of its own: then none is hemmed in.
            dx = Trig.cos(bodies.id[other]) - Trig.cos(bodies.id[slot]);
            dy = Trig.sin(bodies.id[other]) - Trig.sin(bodies.id[slot]);
            distance = Planar.length(dx, dy);
        }
        towardX = dx / distance;
        towardY = dy / distance;
        return this;
    }

    /** The part of a velocity that is toward the other. */
    double along(double x, double y) {
        return towardX * x + towardY * y;
    }

    /** The most speed toward the other, given the velocity that it has agreed. */
    double mostSpeed() {
        return mostSpeed(along(bodies.nextVelocityX[other], bodies.nextVelocityY[other]));
    }

    /** The most speed toward the other, given how fast that one moves off. Below zero, the agent must get away. */
    double mostSpeed(double fleeing) {
        double radius = Planar.least(bodies.radius[slot], bodies.radius[other]);
        double time = Planar.least(headway(slot), headway(other));
        if (gap < OVERLAP * radius || !bodies.collides(other)) {
            // An overlap that the host has caused is undone, and room is made for one that is to land from a link.
            return Planar.least(0, fleeing)
                    + Planar.greatest(-bodies.speed[slot], (gap - tuning.margin * radius) / time);
        }
        boolean packs = Planar.least(bodies.left[slot], bodies.left[other]) < tuning.homing * radius
                || bodies.agent[slot].role != null;
        if (packs && bodies.agent[slot].leavesOnArrival && bodies.agent[other].leavesOnArrival) {
            // The one in front will be gone before it gets far, so it need not drive the others off. The guard needs
            // half a stride.
            return fleeing
                    + (gap - bodies.speed[slot] * crowd.seconds / 2)
                            / Planar.greatest(tuning.exitHeadway * time, 2 * crowd.seconds);
        }
        return fleeing + (gap - (packs ? 0 : tuning.margin * radius)) / time;
    }
}

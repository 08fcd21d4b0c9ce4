package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.World;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2d;

/**
 * Runs behaviours and holds the result to a body's limits. A pilot owns scratch space and no agent
 * state: use one for each thread, for any number of agents. It makes no garbage once its buffers
 * have grown.
 */
public final class Pilot {
    private final Situation situation;
    private final Vector2d wanted = new Vector2d();

    public Pilot(World world, Others others) {
        situation = new Situation(Objects.requireNonNull(world, "world"), Objects.requireNonNull(others, "others"));
    }

    /** A pilot for bodies that are alone in the world. */
    public Pilot(World world) {
        this(world, Others.of(List.of()));
    }

    /** All that one agent remembers for one behaviour. Copy the array to take a snapshot. */
    public static double[] newMemory(Behavior behavior, long seed, int id) {
        double[] memory = new double
                [Situation.RESERVED_MEMORY
                        + Checks.between("memorySize()", behavior.memorySize(), 0, Integer.MAX_VALUE)];
        memory[0] = Situation.firstRandomState(seed, id);
        return memory;
    }

    /**
     * Sets the body's velocity and heading for the next step; {@link Body#advance} then moves it.
     *
     * @throws IllegalStateException if the behaviour wants a velocity that is not finite
     */
    public void steer(Behavior behavior, Body body, double[] memory, double seconds) {
        decide(behavior, body, memory, seconds);
        Body self = situation.self();
        Motion.along(wanted.x, wanted.y, Math.min(Planar.length(wanted.x, wanted.y), self.maxSpeed()), wanted);
        double steeringX = wanted.x - self.velocityX();
        double steeringY = wanted.y - self.velocityY();
        double steering = Planar.length(steeringX, steeringY);
        double budget = self.acceleration() * seconds;
        if (steering > budget) {
            wanted.set(
                    self.velocityX() + steeringX / steering * budget, self.velocityY() + steeringY / steering * budget);
        }
        turn(body, self.turnRate() * seconds);
    }

    /** What the behaviour senses and weighs just now, for drawing. It changes neither body nor memory. */
    public Insight inspect(Behavior behavior, Body body, double[] memory, double seconds) {
        decide(behavior, body, memory.clone(), seconds);
        return situation.insight();
    }

    private void decide(Behavior behavior, Body body, double[] memory, double seconds) {
        if (memory.length != Situation.RESERVED_MEMORY + behavior.memorySize()) {
            throw new IllegalArgumentException("the memory was made for another behaviour; use Pilot.newMemory");
        }
        situation.begin(body, memory, Checks.positive("seconds", seconds));
        if (behavior instanceof StockBehavior stock) {
            stock.limit(situation.self());
        }
        if (!behavior.steer(situation, wanted.zero())) {
            wanted.zero();
        }
        if (!Double.isFinite(Planar.length(wanted.x, wanted.y))) {
            throw new IllegalStateException("behaviour " + behavior + " of agent " + body.id() + " wants the velocity ("
                    + wanted.x + ", " + wanted.y + "); it must be finite");
        }
    }

    // What lies across the new heading is dropped, which never adds to the force.
    private void turn(Body body, double mostTurn) {
        double aim = situation.facing();
        if (Double.isNaN(aim)) {
            aim = wanted.x == 0 && wanted.y == 0 ? body.heading() : Trig.atan2(wanted.y, wanted.x);
        }
        double heading = Trig.wrap(body.heading() + Planar.clamp(Trig.wrap(aim - body.heading()), -mostTurn, mostTurn));
        double x = Trig.cos(heading);
        double y = Trig.sin(heading);
        double speed = Planar.clamp(wanted.x * x + wanted.y * y, -body.maxSpeed(), body.maxSpeed());
        if (Double.isNaN(situation.facing())) {
            double backing =
                    Math.min(0, body.velocityX() * situation.headingX() + body.velocityY() * situation.headingY());
            speed = Math.max(speed, backing);
        }
        body.heading(heading).velocity(speed * x, speed * y);
    }
}

package dev.sidestep.examples;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/**
 * A two-wheeled robot on a ROS map. Sidestep advises a velocity, the robot's own physics follows it with
 * lag and slip, and the robot reports where it really is. Arguments: the map, then x and y of the start
 * and of each place to visit.
 */
public final class Robot {
    private static final double TICK = 0.05;
    private static final double BODY_RADIUS = 0.18;

    /** The advice is safe only if it is followed exactly, so the planned disc allows for the error. */
    private static final double MARGIN = 0.1;

    private static final double TOP_SPEED = 0.5;
    private static final double ACCELERATION = 1.5;
    private static final double TURN_RATE = 2.5;

    private final Random slip = new Random(1);
    private double x;
    private double y;
    private double heading;
    private double speed;

    private Robot(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public static void main(String[] args) {
        String[] given = args.length > 0 ? args : "examples/maps/flat.yaml -4 -2 4 2 -4 2 4 -2".split(" ", -1);
        World world = MapFiles.open(Path.of(given[0]), MapOptions.DEFAULT).toWorld();
        Robot robot = new Robot(Double.parseDouble(given[1]), Double.parseDouble(given[2]));

        try (Crowd crowd = Crowd.builder(world).threads(1).build()) {
            Agent guide = crowd.add(AgentSpec.at(robot.x, robot.y)
                    .control(Control.ADVISED)
                    .radius(BODY_RADIUS + MARGIN)
                    .speed(TOP_SPEED)
                    .maxSpeed(TOP_SPEED)
                    .heading(robot.heading)
                    .maxAcceleration(ACCELERATION / 2)
                    .maxTurnRate(TURN_RATE / 2));
            for (int i = 3; i + 1 < given.length; i += 2) {
                guide.addWaypoint(Double.parseDouble(given[i]), Double.parseDouble(given[i + 1]));
            }
            // A pet, which the crowd moves. A person seen by a tracker would be added with Control.HOST.
            if (crowd.hasRoom(robot.x + 1, robot.y, 0.15)) {
                crowd.add(AgentSpec.at(robot.x + 1, robot.y)
                        .radius(0.15)
                        .speed(0.4)
                        .behavior(Behaviors.wander()));
            }

            double nearestWall = Double.POSITIVE_INFINITY;
            while (!guide.hasArrived() && crowd.time() < 600) {
                crowd.step(TICK);
                robot.drive(guide.velocityX(), guide.velocityY());
                guide.report(
                        robot.x, robot.y, robot.speed * Math.cos(robot.heading), robot.speed * Math.sin(robot.heading));
                nearestWall = Math.min(nearestWall, world.clearance(robot.x, robot.y) - BODY_RADIUS);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s at (%.2f, %.2f) after %.0f s; the nearest wall was %.0f cm off%n",
                    guide.status(),
                    robot.x,
                    robot.y,
                    crowd.time(),
                    100 * nearestWall);
        }
    }

    /** Stands in for the motors and the odometry: it turns toward the advice, and cannot go sideways. */
    private void drive(double adviceX, double adviceY) {
        double advised = Math.hypot(adviceX, adviceY);
        double error = advised == 0 ? 0 : Math.IEEEremainder(Math.atan2(adviceY, adviceX) - heading, 2 * Math.PI);
        heading += limit(error, TURN_RATE * TICK) + 0.02 * speed * slip.nextGaussian();
        speed += limit(advised * Math.max(0, Math.cos(error)) - speed, ACCELERATION * TICK);
        double rolled = speed * TICK * (1 - 0.1 * slip.nextDouble());
        x += rolled * Math.cos(heading);
        y += rolled * Math.sin(heading);
    }

    private static double limit(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}

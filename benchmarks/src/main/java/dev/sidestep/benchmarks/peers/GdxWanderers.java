package dev.sidestep.benchmarks.peers;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.steer.SteerableAdapter;
import com.badlogic.gdx.ai.steer.SteeringAcceleration;
import com.badlogic.gdx.ai.steer.behaviors.PrioritySteering;
import com.badlogic.gdx.ai.steer.behaviors.RaycastObstacleAvoidance;
import com.badlogic.gdx.ai.steer.behaviors.Wander;
import com.badlogic.gdx.ai.steer.utils.rays.CentralRayWithWhiskersConfiguration;
import com.badlogic.gdx.ai.utils.Collision;
import com.badlogic.gdx.ai.utils.Ray;
import com.badlogic.gdx.ai.utils.RaycastCollisionDetector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.sidestep.world.Hit;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * gdx-ai's wander under its ray avoidance: a central ray and two whiskers, cast in Sidestep's world.
 * They do not sense each other. It runs on one thread, because its wander shares one random generator.
 */
public final class GdxWanderers {
    private static final float RADIUS = 0.25f;
    private static final float SPEED = 1.4f;
    private static final float ACCELERATION = SPEED * SPEED / RADIUS;

    private final List<Walker> walkers = new ArrayList<>();
    private final SteeringAcceleration<Vector2> steering = new SteeringAcceleration<>(new Vector2());

    public GdxWanderers(World world, double[] starts) {
        MathUtils.random.setSeed(1);
        Rays rays = new Rays(world);
        for (int i = 0; i < starts.length; i += 2) {
            walkers.add(new Walker((float) starts[i], (float) starts[i + 1], rays));
        }
    }

    public void step(float seconds) {
        GdxAI.getTimepiece().update(seconds);
        for (int i = 0; i < walkers.size(); i++) {
            Walker walker = walkers.get(i);
            walker.behavior.calculateSteering(steering);
            walker.velocity.mulAdd(steering.linear, seconds).limit(SPEED);
            walker.position.mulAdd(walker.velocity, seconds);
        }
    }

    public double[] positions() {
        return walkers.stream()
                .flatMapToDouble(walker -> DoubleStream.of(walker.position.x, walker.position.y))
                .toArray();
    }

    public double meanSpeed() {
        return walkers.stream()
                .mapToDouble(walker -> walker.velocity.len())
                .average()
                .orElse(0);
    }

    private static final class Walker extends SteerableAdapter<Vector2> {
        final Vector2 position;
        final Vector2 velocity = new Vector2(SPEED, 0).rotateRad(MathUtils.random(MathUtils.PI2));
        final PrioritySteering<Vector2> behavior;

        Walker(float x, float y, Rays rays) {
            position = new Vector2(x, y);
            CentralRayWithWhiskersConfiguration<Vector2> whiskers = new CentralRayWithWhiskersConfiguration<>(
                    this, 6 * RADIUS, 3 * RADIUS, 35 * MathUtils.degreesToRadians);
            behavior = new PrioritySteering<>(this)
                    .add(new RaycastObstacleAvoidance<>(this, whiskers, rays, 6 * RADIUS))
                    .add(new Wander<>(this)
                            .setFaceEnabled(false)
                            .setWanderOffset(4)
                            .setWanderRadius(0.5f)
                            .setWanderRate(MathUtils.PI2 * 4));
        }

        @Override
        public Vector2 getPosition() {
            return position;
        }

        @Override
        public Vector2 getLinearVelocity() {
            return velocity;
        }

        @Override
        public float getOrientation() {
            return vectorToAngle(velocity);
        }

        @Override
        public float getBoundingRadius() {
            return RADIUS;
        }

        @Override
        public float getMaxLinearAcceleration() {
            return ACCELERATION;
        }

        @Override
        public float vectorToAngle(Vector2 vector) {
            return MathUtils.atan2(vector.y, vector.x);
        }

        @Override
        public Vector2 angleToVector(Vector2 out, float angle) {
            return out.set(MathUtils.cos(angle), MathUtils.sin(angle));
        }
    }

    private static final class Rays implements RaycastCollisionDetector<Vector2> {
        private final World world;
        private final Hit hit = new Hit();

        Rays(World world) {
            this.world = world;
        }

        @Override
        public boolean collides(Ray<Vector2> ray) {
            return world.raycast(ray.start.x, ray.start.y, ray.end.x, ray.end.y, hit);
        }

        @Override
        public boolean findCollision(Collision<Vector2> out, Ray<Vector2> ray) {
            if (!collides(ray)) {
                return false;
            }
            out.point.set((float) hit.x(), (float) hit.y());
            out.normal.set((float) hit.normalX(), (float) hit.normalY());
            return true;
        }
    }
}

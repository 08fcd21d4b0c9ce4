package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.world.World;

/**
 * A disc with mass that moves along its heading, within limits on force, speed and turning. Limits
 * that are not set follow from its radius and speed: it turns on a circle of its own radius, and
 * stops within half of that. Setters change this body and return it.
 */
public final class Body {
    private int id;
    private int team;
    private int floor;
    private double x;
    private double y;
    private double velocityX;
    private double velocityY;
    private double heading;
    private double radius = 0.25;
    private double speed = 1.4;
    private double maxSpeed = 1.3 * 1.4;
    private double mass = 1;
    private double maxForce = Double.NaN;
    private double turnRate = Double.NaN;

    /** A walker of radius 0.25 and speed 1.4, at rest at the origin and facing +x. */
    public Body() {}

    public Body set(Body other) {
        id = other.id;
        team = other.team;
        floor = other.floor;
        x = other.x;
        y = other.y;
        velocityX = other.velocityX;
        velocityY = other.velocityY;
        heading = other.heading;
        radius = other.radius;
        speed = other.speed;
        maxSpeed = other.maxSpeed;
        mass = other.mass;
        maxForce = other.maxForce;
        turnRate = other.turnRate;
        return this;
    }

    /** Moves in a straight line at the current velocity. Nothing stops it. */
    public Body advance(double seconds) {
        return position(x + velocityX * seconds, y + velocityY * seconds);
    }

    /** Sets the id, by which a body tells itself from the {@link Others}. */
    public Body id(int id) {
        this.id = id;
        return this;
    }

    public int id() {
        return id;
    }

    /** Sets the team, from 0 to 31. Behaviours that keep off walls keep out of areas closed to it. */
    public Body team(int team) {
        this.team = Checks.team(team);
        return this;
    }

    public int team() {
        return team;
    }

    /** Sets the number of the floor that it senses walls from. Moving it does not change that; see {@link dev.sidestep.world.Floor#walk}. */
    public Body floor(int floor) {
        this.floor = Checks.between("floor", floor, 0, World.MOST_FLOORS - 1);
        return this;
    }

    public int floor() {
        return floor;
    }

    public Body position(double x, double y) {
        Checks.finite("y", y);
        this.x = Checks.finite("x", x);
        this.y = y;
        return this;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Sets the velocity. Steering keeps only its part along the heading, so set both. */
    public Body velocity(double x, double y) {
        Checks.finite("velocity y", y);
        velocityX = Checks.finite("velocity x", x);
        velocityY = y;
        return this;
    }

    public double velocityX() {
        return velocityX;
    }

    public double velocityY() {
        return velocityY;
    }

    /** Sets the heading, counter-clockwise from +x. */
    public Body heading(double radians) {
        heading = Checks.finite("heading", radians);
        return this;
    }

    public double heading() {
        return heading;
    }

    public Body size(double radius) {
        this.radius = Checks.positive("radius", radius);
        return this;
    }

    public double radius() {
        return radius;
    }

    /** Sets the preferred speed and the top speed. The first is held to the second. */
    public Body speeds(double speed, double maxSpeed) {
        Checks.positive("speed", speed);
        this.maxSpeed = Checks.positive("maxSpeed", maxSpeed);
        this.speed = Math.min(speed, maxSpeed);
        return this;
    }

    public double speed() {
        return speed;
    }

    public double maxSpeed() {
        return maxSpeed;
    }

    public Body mass(double mass) {
        this.mass = Checks.positive("mass", mass);
        return this;
    }

    public double mass() {
        return mass;
    }

    public Body maxForce(double force) {
        maxForce = Checks.positive("maxForce", force);
        return this;
    }

    public double maxForce() {
        return Double.isNaN(maxForce) ? speed * speed / radius : maxForce;
    }

    public Body turnRate(double radiansPerSecond) {
        turnRate = Checks.positive("turnRate", radiansPerSecond);
        return this;
    }

    public double turnRate() {
        return Double.isNaN(turnRate) ? speed / radius : turnRate;
    }

    /** The most that the velocity can change in a second: force over mass. */
    public double acceleration() {
        return maxForce() / mass;
    }

    /** The tightest circle that force and turning rate allow at the preferred speed. */
    public double turningRadius() {
        return Math.max(speed / turnRate(), speed * speed / acceleration());
    }
}

package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.joml.Vector2d;

/**
 * A vision cone with exact occlusion. Each {@link #look} lists the visible parts of walls and
 * bodies from left to right, clipped to the cone and cut by whatever stands in front. The list and
 * its items are reused by the next look.
 */
public final class Vision {
    private static final double FIRST_REACH_IN_RADII = 32;
    private static final double OUTLINE_SPACING = 0.04;

    private final Outlines outlines = new Outlines();
    private final Neighbours bodies = new Neighbours();
    private final Skyline skyline = new Skyline();
    private final List<Sight> sights = new ArrayList<>();
    private final Body viewer = new Body();
    private final Vector2d left = new Vector2d();
    private final Vector2d right = new Vector2d();
    private int size;
    private double range;
    private double angle;
    private double headingX;
    private double headingY;

    public Vision() {}

    /** Looks along the body's heading; the angle is the cone's whole opening, up to a full turn. */
    public Vision look(World world, Others others, Body body, double range, double angle) {
        Checks.positive("range", range);
        this.angle = Motion.opening("angle", angle);
        this.range = range;
        viewer.set(body);
        headingX = Trig.cos(body.heading());
        headingY = Trig.sin(body.heading());
        double edge = angle == Trig.TURN ? Bearings.BEHIND : Bearings.of(Trig.sin(angle / 2), Trig.cos(angle / 2));
        // Indoors the view closes early, and the rest of a large map need not be read.
        double reach = FIRST_REACH_IN_RADII * body.radius() / 3;
        do {
            reach = Math.min(range, 3 * reach);
            skyline.reset(edge);
            raiseAll(world, others, reach);
        } while (reach < range && !skyline.isClosed());
        listSights();
        return this;
    }

    public int size() {
        return size;
    }

    public Sight get(int index) {
        return sights.get(Objects.checkIndex(index, size));
    }

    /** A copy of the last look in world coordinates, for drawing. */
    public Insight.Cone cone() {
        DoubleStream.Builder outline = DoubleStream.builder();
        Vector2d point = new Vector2d();
        for (int span = 0; span < skyline.size(); span++) {
            Silhouette owner = skyline.owner(span);
            double width = skyline.to(span) - skyline.from(span);
            int pieces = owner != null && owner.radius == 0
                    ? 1
                    : 1 + (int) (width / OUTLINE_SPACING) + (owner == null ? 0 : 3);
            for (int k = 0; k <= pieces; k++) {
                Bearings.unit(skyline.from(span) + width * k / pieces, point);
                addInWorld(point.mul(owner == null ? range : owner.hit(point.x, point.y)), outline);
            }
        }
        DoubleStream.Builder seen = DoubleStream.builder();
        for (int i = 0; i < size; i++) {
            addInWorld(get(i).near, seen);
            addInWorld(get(i).far, seen);
        }
        return new Insight.Cone(
                viewer.heading(),
                angle,
                range,
                outline.build().toArray(),
                seen.build().toArray());
    }

    private void addInWorld(Vector2d point, DoubleStream.Builder out) {
        out.add(viewer.x() + point.y * headingX + point.x * headingY)
                .add(viewer.y() + point.y * headingY - point.x * headingX);
    }

    private void raiseAll(World world, Others others, double reach) {
        outlines.gather(world, viewer, reach);
        for (int i = 0; i < outlines.size(); i++) {
            double ax = rightOf(outlines.ax(i), outlines.ay(i));
            double ay = aheadOf(outlines.ax(i), outlines.ay(i));
            double bx = rightOf(outlines.bx(i), outlines.by(i));
            double by = aheadOf(outlines.bx(i), outlines.by(i));
            if (outlines.radius(i) > 0
                    ? skyline.next().setDisc(ax, ay, outlines.radius(i), Silhouette.STATIC, reach)
                    : skyline.next().setSegment(ax, ay, bx, by, reach)) {
                skyline.raise();
            }
        }
        bodies.reset(viewer, reach);
        others.near(viewer.x(), viewer.y(), reach, bodies);
        for (int i = 0; i < bodies.size(); i++) {
            double dx = bodies.x(i) - viewer.x();
            double dy = bodies.y(i) - viewer.y();
            if (skyline.next().setDisc(rightOf(dx, dy), aheadOf(dx, dy), bodies.radius(i), i, reach)) {
                skyline.raise();
            }
        }
        skyline.dropSlivers();
    }

    private void listSights() {
        size = 0;
        int last = skyline.size() - 1;
        // Seen all round, what lies straight behind is one part, though it ends the skyline at both sides.
        boolean joined = angle == Trig.TURN && last > 0 && skyline.owner(0) == skyline.owner(last);
        for (int span = 0; span <= (joined ? last - 1 : last); span++) {
            Silhouette owner = skyline.owner(span);
            if (owner != null) {
                Bearings.unit(skyline.from(joined && span == 0 ? last : span), left);
                Bearings.unit(skyline.to(span), right);
                if (size == sights.size()) {
                    sights.add(new Sight());
                }
                describe(owner, sights.get(size++));
            }
        }
    }

    private void describe(Silhouette thing, Sight sight) {
        sight.body = thing.neighbour != Silhouette.STATIC;
        sight.id = sight.body ? bodies.id(thing.neighbour) : -1;
        double velocityX = sight.body ? bodies.velocityX(thing.neighbour) : 0;
        double velocityY = sight.body ? bodies.velocityY(thing.neighbour) : 0;
        sight.velocity.set(rightOf(velocityX, velocityY), aheadOf(velocityX, velocityY));
        place(thing, sight.near.set(left));
        place(thing, sight.far.set(right));
        if (sight.far.lengthSquared() < sight.near.lengthSquared()) {
            sight.centre.set(sight.near);
            sight.near.set(sight.far);
            sight.far.set(sight.centre);
        }
        if (thing.radius == 0) {
            sight.centre.set(sight.near).add(sight.far).mul(0.5);
            Outlines.nearest(sight.near.x, sight.near.y, sight.far.x, sight.far.y, sight.closest);
            return;
        }
        Motion.along(left.x + right.x, left.y + right.y, 1, sight.centre);
        place(thing, sight.centre);
        if (left.x * thing.ay - left.y * thing.ax > 0) {
            sight.closest.set(left);
        } else if (right.x * thing.ay - right.y * thing.ax < 0) {
            sight.closest.set(right);
        } else {
            Motion.along(thing.ax, thing.ay, 1, sight.closest);
        }
        sight.closest.mul(thing.hit(sight.closest.x, sight.closest.y));
    }

    /** Stretches a unit direction to the point of the thing that stands for it. */
    private void place(Silhouette thing, Vector2d direction) {
        double distance = thing.neighbour == Silhouette.STATIC
                ? thing.hit(direction.x, direction.y)
                : direction.x * thing.ax + direction.y * thing.ay;
        direction.mul(distance < range ? Math.max(0, distance) : range);
    }

    private double rightOf(double x, double y) {
        return x * headingY - y * headingX;
    }

    private double aheadOf(double x, double y) {
        return x * headingX + y * headingY;
    }
}

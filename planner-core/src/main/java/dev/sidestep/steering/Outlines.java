package dev.sidestep.steering;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import java.util.Arrays;
import org.joml.Vector2d;

/** The wall segments and circles near a point, relative to it. A circle has both ends at its centre. */
final class Outlines {
    private static final int FIELDS = 5;

    private final IntList found = new IntList();
    private double[] values = new double[64 * FIELDS];
    private int size;
    private double originX;
    private double originY;

    /** What blocks sight: obstacles. */
    Outlines gather(World world, Body body, double range) {
        return gather(Terrain.of(world), body, range, Terrain.OBSTACLES);
    }

    /** What blocks a body's way: areas closed to its team too, unless it is in one and must get out. */
    Outlines gatherBarriers(World world, Body body, double range) {
        Terrain terrain = Terrain.of(world);
        long team = Terrain.team(body.team());
        gather(terrain, body, range, team);
        return size > 0 && terrain.isInside(body.floor(), body.x(), body.y(), team) ? gather(world, body, range) : this;
    }

    private Outlines gather(Terrain terrain, Body body, double range, long asker) {
        size = 0;
        originX = body.x();
        originY = body.y();
        if (terrain.floors().isPlane()) {
            terrain.outlines().visit(originX, originY, range, range, asker, this, Outlines::add);
            return this;
        }
        Capsules seen =
                terrain.bare().on(terrain.floors().checked(body.floor())).outlines();
        seen.collect(originX, originY, range, asker, found);
        for (int i = 0; i < found.size(); i++) {
            int piece = found.get(i);
            add(seen.ax(piece), seen.ay(piece), seen.bx(piece), seen.by(piece), seen.radius(piece));
        }
        return this;
    }

    private void add(double ax, double ay, double bx, double by, double radius) {
        int at = size++ * FIELDS;
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
        }
        values[at] = ax - originX;
        values[at + 1] = ay - originY;
        values[at + 2] = bx - originX;
        values[at + 3] = by - originY;
        values[at + 4] = radius;
    }

    int size() {
        return size;
    }

    double ax(int index) {
        return values[index * FIELDS];
    }

    double ay(int index) {
        return values[index * FIELDS + 1];
    }

    double bx(int index) {
        return values[index * FIELDS + 2];
    }

    double by(int index) {
        return values[index * FIELDS + 3];
    }

    double radius(int index) {
        return values[index * FIELDS + 4];
    }

    /** Sets {@code out} to the point of a segment that is nearest to the origin. */
    static Vector2d nearest(double ax, double ay, double bx, double by, Vector2d out) {
        double dx = bx - ax;
        double dy = by - ay;
        double share = Planar.nearestShare(-ax, -ay, dx, dy);
        return out.set(ax + share * dx, ay + share * dy);
    }
}

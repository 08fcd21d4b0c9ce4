package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Hit;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.Objects;

/** Rays from an agent's centre that feel for static obstacles. */
public final class Whiskers {
    private final Hit hit = new Hit();
    private double[] directionX = new double[16];
    private double[] directionY = new double[16];
    private double[] distance = new double[16];
    private int size;
    private double range;

    public Whiskers() {}

    /**
     * Casts rays spread evenly about the body's heading, the first on its right and the last on its
     * left. Over a whole turn they are spaced so that none is doubled.
     */
    public Whiskers cast(World world, Body body, int count, double spread, double range) {
        Motion.opening("spread", spread);
        reset(Checks.between("count", count, 1, Integer.MAX_VALUE), Checks.positive("range", range));
        double spacing = spread / (spread == Trig.TURN ? count : Math.max(1, count - 1));
        for (int k = 0; k < count; k++) {
            double angle = body.heading() + (k - (count - 1) / 2.0) * spacing;
            directionX[k] = Trig.cos(angle);
            directionY[k] = Trig.sin(angle);
            if (world.raycast(
                    body.x(), body.y(), body.x() + range * directionX[k], body.y() + range * directionY[k], hit)) {
                distance[k] = Math.min(range, hit.distance());
            }
        }
        return this;
    }

    public int size() {
        return size;
    }

    /** A whisker's unit direction, in world coordinates. */
    public double directionX(int index) {
        return directionX[Objects.checkIndex(index, size)];
    }

    public double directionY(int index) {
        return directionY[Objects.checkIndex(index, size)];
    }

    /** How far a whisker reaches: to its hit, or else its whole range. */
    public double distance(int index) {
        return distance[Objects.checkIndex(index, size)];
    }

    public boolean hits(int index) {
        return distance(index) < range;
    }

    Whiskers reset(int count, double range) {
        if (count > distance.length) {
            directionX = new double[count];
            directionY = new double[count];
            distance = new double[count];
        }
        size = count;
        this.range = range;
        Arrays.fill(distance, 0, count, range);
        return this;
    }

    void pointAlong(Compass compass) {
        System.arraycopy(compass.x, 0, directionX, 0, size);
        System.arraycopy(compass.y, 0, directionY, 0, size);
    }

    /** Shortens the whiskers that cross a segment, given relative to the agent. */
    void touchSegment(double ax, double ay, double bx, double by) {
        double area = ax * by - ay * bx;
        for (int k = 0; k < size; k++) {
            double sideOfA = directionX[k] * ay - directionY[k] * ax;
            double sideOfB = directionX[k] * by - directionY[k] * bx;
            if (sideOfA * sideOfB <= 0 && sideOfA != sideOfB) {
                shorten(k, area / (sideOfB - sideOfA));
            }
        }
    }

    void touchCircle(double x, double y, double radius) {
        for (int k = 0; k < size; k++) {
            double aside = directionX[k] * y - directionY[k] * x;
            if (Math.abs(aside) <= radius) {
                shorten(k, directionX[k] * x + directionY[k] * y - Math.sqrt(radius * radius - aside * aside));
            }
        }
    }

    private void shorten(int index, double reach) {
        if (reach >= 0 && reach < distance[index]) {
            distance[index] = reach;
        }
    }

    double[] ends(Body body) {
        double[] ends = new double[3 * size];
        for (int k = 0; k < size; k++) {
            ends[3 * k] = body.x() + distance[k] * directionX[k];
            ends[3 * k + 1] = body.y() + distance[k] * directionY[k];
            ends[3 * k + 2] = hits(k) ? 1 : 0;
        }
        return ends;
    }
}

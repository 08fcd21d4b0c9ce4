package dev.sidestep.world;

/** Where a ray or a swept disc first met an obstacle. The caller owns it and may use it again. */
public final class Hit {
    final double[] normal = new double[2];
    double distance;
    double x;
    double y;

    public Hit() {}

    /** How far the ray, or the disc's centre, went. */
    public double distance() {
        return distance;
    }

    /** The x of the ray's end, or of the disc's centre, at the contact. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** The x of the unit vector that points out of the obstacle at the contact. */
    public double normalX() {
        return normal[0];
    }

    public double normalY() {
        return normal[1];
    }
}

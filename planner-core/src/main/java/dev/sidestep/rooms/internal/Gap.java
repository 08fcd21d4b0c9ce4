package dev.sidestep.rooms.internal;

import org.locationtech.jts.geom.Coordinate;

/**
 * A straight line across the shrunk floor, from rim to rim.
 *
 * @param fromIsland the loose island at that end, or {@link Rims#BUILDING} or {@link Rims#DOUBTFUL}
 */
record Gap(Coordinate from, Coordinate to, int fromIsland, int toIsland) {
    double half() {
        return from.distance(to) / 2;
    }

    /** The width between the real walls. */
    double width() {
        return from.distance(to) + 2 * FreeSpace.MARGIN;
    }

    double alongX() {
        return (to.x - from.x) / from.distance(to);
    }

    double alongY() {
        return (to.y - from.y) / from.distance(to);
    }

    /** The point that lies so far from the middle toward {@code to}, and so far to the left. */
    Coordinate at(double along, double left) {
        double ux = alongX();
        double uy = alongY();
        return new Coordinate(
                (from.x + to.x) / 2 + along * ux - left * uy, (from.y + to.y) / 2 + along * uy + left * ux);
    }

    Gap reversed() {
        return new Gap(to, from, toIsland, fromIsland);
    }

    boolean isInBuilding() {
        return fromIsland < 0 && toIsland < 0;
    }

    boolean isDoubtful() {
        return fromIsland == Rims.DOUBTFUL || toIsland == Rims.DOUBTFUL;
    }
}

package dev.sidestep.rooms.internal;

import dev.sidestep.world.Bounds;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Converts between the world's coordinates and radii from its middle. */
record Frame(double x, double y, double radius) {
    Coordinate toLocal(double worldX, double worldY) {
        return new Coordinate((worldX - x) / radius, (worldY - y) / radius);
    }

    Envelope toLocal(Bounds bounds) {
        return new Envelope(toLocal(bounds.minX(), bounds.minY()), toLocal(bounds.maxX(), bounds.maxY()));
    }

    Coordinate toWorld(Coordinate local) {
        return new Coordinate(x + local.x * radius, y + local.y * radius);
    }

    Polygon toWorld(Polygon local) {
        return (Polygon) new AffineTransformation(radius, 0, x, 0, radius, y).transform(local);
    }
}

package dev.sidestep.rooms.internal;

import org.locationtech.jts.algorithm.MinimumDiameter;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Something that stands free of the walls, measured without the floor's margin. */
record Island(Polygon body, Kind kind, double thickness) {
    enum Kind {
        /** Compact and of furniture's size: a table, a shelf, or a piece of wall between two doors. */
        LOOSE,
        /** Of furniture's size, but thick and bent: a corner sofa, or the core between four passages. */
        DOUBTFUL,
        BUILDING
    }

    private static final double WIDEST_FURNITURE = 12;
    private static final double LONGEST_FURNITURE = 32;
    private static final double THICKEST_PARTITION = 1.6;
    private static final double THICKEST_COMMON_WALL = 2.3;

    static Island of(LinearRing ring) {
        Polygon body = Shapes.FACTORY.createPolygon(ring);
        if (ring.getLength() > 4 * LONGEST_FURNITURE) {
            return new Island(body, Kind.BUILDING, Double.POSITIVE_INFINITY);
        }

        Geometry hull = body.convexHull();
        double across = new MinimumDiameter(hull, true).getLength();
        double width = across - 2 * FreeSpace.MARGIN;
        if (width > WIDEST_FURNITURE || hull.getLength() / 2 - across > LONGEST_FURNITURE) {
            return new Island(body, Kind.BUILDING, width);
        }
        if (width <= 4 || body.getArea() >= 0.85 * hull.getArea()) {
            return new Island(body, Kind.LOOSE, width);
        }
        double meanThickness = 2 * body.getArea() / ring.getLength() - 2 * FreeSpace.MARGIN;
        return new Island(body, meanThickness <= THICKEST_PARTITION ? Kind.BUILDING : Kind.DOUBTFUL, width);
    }

    /** Whether it is nowhere thicker than a common wall, however it bends. */
    boolean isWallThin() {
        return 2 * (MaximumInscribedCircle.getRadiusLine(body, 0.05).getLength() - FreeSpace.MARGIN)
                <= THICKEST_COMMON_WALL;
    }

    boolean isThin() {
        return thickness <= THICKEST_PARTITION;
    }
}

package dev.sidestep.rooms.internal;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds which of some polygons holds a point. */
public final class PolygonIndex {
    public static final int NONE = -1;

    private final STRtree boxes = new STRtree();
    private final List<IndexedPointInAreaLocator> locators = new ArrayList<>();

    public PolygonIndex(List<Polygon> polygons) {
        for (Polygon polygon : polygons) {
            boxes.insert(polygon.getEnvelopeInternal(), locators.size());
            locators.add(new IndexedPointInAreaLocator(polygon));
        }
        boxes.build();
    }

    /** The first polygon that has the point inside or on its edge, or {@link #NONE}. */
    public int at(double x, double y) {
        Coordinate point = new Coordinate(x, y);
        for (int polygon : near(new Envelope(point))) {
            if (locators.get(polygon).locate(point) != Location.EXTERIOR) {
                return polygon;
            }
        }
        return NONE;
    }

    /** The polygons whose boxes meet this one, in order. */
    int[] near(Envelope box) {
        List<?> found = boxes.query(box);
        return found.stream().mapToInt(number -> (Integer) number).sorted().toArray();
    }
}

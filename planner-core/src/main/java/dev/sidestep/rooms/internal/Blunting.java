package dev.sidestep.rooms.internal;

import dev.sidestep.geometry.Planar;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.CoordinateSequence;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.GeometryTransformer;

/** Readies a shape for a mitred buffer: cuts a sliver off each sharp corner, and draws out the ends of open lines. */
final class Blunting extends GeometryTransformer {
    /** The cosine of the sharpest corner that stays: its mitre reaches 1.5 times the buffer's width. */
    private static final double SHARPEST = 1.0 / 9;

    /** A share of the shorter edge, or of the width. */
    private static final double SLIVER = 1e-4;

    private final double width;

    Blunting(double width) {
        this.width = width;
    }

    @Override
    protected CoordinateSequence transformCoordinates(CoordinateSequence sequence, Geometry parent) {
        Coordinate[] points = CoordinateArrays.removeRepeatedPoints(sequence.toCoordinateArray());
        if (points.length < 2) {
            return copy(sequence);
        }
        boolean closed = CoordinateArrays.isRing(points);
        int last = points.length - 1;
        List<Coordinate> blunt = new ArrayList<>();
        if (closed) {
            addCorner(points[last - 1], points[0], points[1], blunt);
        } else {
            blunt.add(toward(points[0], points[1], -width));
        }
        for (int i = 1; i < last; i++) {
            addCorner(points[i - 1], points[i], points[i + 1], blunt);
        }
        blunt.add(closed ? blunt.get(0) : toward(points[last], points[last - 1], -width));
        return createCoordinateSequence(blunt.toArray(new Coordinate[0]));
    }

    private void addCorner(Coordinate before, Coordinate at, Coordinate after, List<Coordinate> out) {
        double in = distance(at, before);
        double on = distance(at, after);
        if ((before.x - at.x) * (after.x - at.x) + (before.y - at.y) * (after.y - at.y) <= SHARPEST * in * on) {
            out.add(at);
            return;
        }
        double cut = SLIVER * Math.min(width, Math.min(in, on));
        out.add(toward(at, before, cut));
        out.add(toward(at, after, cut));
    }

    private static Coordinate toward(Coordinate from, Coordinate to, double length) {
        double share = length / distance(from, to);
        return new Coordinate(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    }

    private static double distance(Coordinate a, Coordinate b) {
        return Planar.length(b.x - a.x, b.y - a.y);
    }
}

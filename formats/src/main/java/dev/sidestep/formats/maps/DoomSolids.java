package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Line;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.index.strtree.STRtree;

/** Fills what lies outside a level, and its sectors that never open, so that no point there counts as free. */
final class DoomSolids {
    private static final double MARGIN = 16;
    private static final double BESIDE = 1.0 / 64;

    private final SectorHeights heights;
    private final Faces faces;
    private final STRtree index = new STRtree();
    private final List<IndexedPointInAreaLocator> locators = new ArrayList<>();
    /** For each face, the length of the lines that call it solid, less twice that of those that call it open. */
    private final double[] votes;

    DoomSolids(DoomLevel level, SectorHeights heights) {
        this.heights = heights;
        List<Line> borders = level.lines.stream()
                .filter(line -> heights.isSolid(line.front()) != heights.isSolid(line.back()))
                .toList();
        if (borders.isEmpty()) {
            throw level.error("has no free space: no sector with walls has the " + (int) level.game.playerHeight
                    + " units of headroom that a player needs");
        }
        faces = Faces.of(
                borders.stream()
                        .map(line -> Faces.line(line.ax(), line.ay(), line.bx(), line.by()))
                        .toList(),
                MARGIN);
        votes = new double[faces.polygons().size()];
        for (int face = 0; face < votes.length; face++) {
            index.insert(faces.polygons().get(face).getEnvelopeInternal(), face);
            locators.add(new IndexedPointInAreaLocator(faces.polygons().get(face)));
        }
        // Where a level leaks, one face lies on both sides of its walls. It stays open, and the walls stay thin.
        for (Line line : borders) {
            vote(faceBeside(line, BESIDE), line.front(), line.length());
            vote(faceBeside(line, -BESIDE), line.back(), line.length());
        }
    }

    Bounds bounds() {
        return faces.bounds();
    }

    List<Shape> shapes() {
        return IntStream.range(0, votes.length)
                .filter(this::isSolid)
                .mapToObj(face -> Faces.toShape(faces.polygons().get(face)))
                .toList();
    }

    /** Whether the line needs no wall of its own. */
    boolean covers(Line line) {
        if (heights.isSolid(line.front()) && heights.isSolid(line.back())) {
            return true;
        }
        return (heights.isSolid(line.front()) || heights.isSolid(line.back()))
                && isSolid(faceBeside(line, BESIDE)) != isSolid(faceBeside(line, -BESIDE));
    }

    private void vote(int face, int sector, double length) {
        if (face >= 0) {
            votes[face] += heights.isSolid(sector) ? length : -2 * length;
        }
    }

    private boolean isSolid(int face) {
        return face >= 0 && votes[face] > 0;
    }

    private int faceBeside(Line line, double inFront) {
        Coordinate point = new Coordinate(line.x(0.5, inFront), line.y(0.5, inFront));
        for (Object found : index.query(new Envelope(point))) {
            if (locators.get((Integer) found).locate(point) == Location.INTERIOR) {
                return (Integer) found;
            }
        }
        return -1;
    }
}

package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Gathers the obstacles of an editor's level, within the limits on size. */
final class Solids {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    /** Of all layers together, since a few bytes can stand for a whole layer. */
    private static final long MOST_CELLS = 8 * Limits.CELLS;

    private static final double RADII_IN_TILE = 4;

    private final Path file;
    private final List<Shape> shapes = new ArrayList<>();
    private final Envelope extent = new Envelope();
    private long segments;
    private long cells;

    Solids(Path file) {
        this.file = file;
    }

    boolean isEmpty() {
        return shapes.isEmpty();
    }

    Envelope extent() {
        return extent.copy();
    }

    /** Called before a rectangle of cells is decoded or given memory. */
    void allowCells(long columns, long rows) {
        if (columns * rows > Limits.CELLS) {
            throw BadInputException.in(
                    file, "spans " + columns + " x " + rows + " cells; the limit is " + Numbers.grouped(Limits.CELLS));
        }
        cells += columns * rows;
        if (cells > MOST_CELLS) {
            throw BadInputException.in(
                    file, "its layers together are over the limit of " + Numbers.grouped(MOST_CELLS) + " cells");
        }
    }

    SolidCells newCells(int columns, int rows) {
        allowCells(columns, rows);
        return new SolidCells(columns, rows);
    }

    void add(Grid grid) {
        keep(grid);
    }

    /** A mere point is left out. */
    void add(Outline outline) {
        double[] xy = outline.xy();
        if (outline.kind() == Outline.Kind.ELLIPSE) {
            if (outline.circleRadius() > 0) {
                count(1);
                keep(new Circle(xy[0], xy[1], outline.circleRadius()));
            } else {
                add(outline.flattened());
            }
            return;
        }
        count(xy.length / 2);
        if (points(xy).size() < 2) {
            return;
        }
        // Editors let a polygon cross itself, and let it be flat.
        Geometry area = outline.kind() == Outline.Kind.POLYGON ? area(outline) : FACTORY.createPolygon();
        if (area.isEmpty()) {
            keep(Wall.of(xy));
        } else {
            keep(area);
        }
    }

    /** Makes solid whatever lies within the box round these polygons but in none of them, and returns that box. */
    Envelope addAllBut(List<Outline> ground) {
        Geometry open = OverlayNGRobust.union(ground.stream().map(Solids::area).toList(), FACTORY);
        keep(OverlayNGRobust.overlay(open.getEnvelope(), open, OverlayNG.DIFFERENCE));
        return open.getEnvelopeInternal();
    }

    LoadedMap toMap(Envelope bounds, double tileSize, List<String> warnings) {
        Envelope limit = new Envelope(-Limits.MAGNITUDE, Limits.MAGNITUDE, -Limits.MAGNITUDE, Limits.MAGNITUDE);
        if (!limit.covers(bounds) || !limit.covers(extent)) {
            throw BadInputException.in(
                    file, "reaches more than " + Numbers.grouped((long) Limits.MAGNITUDE) + " pixels from 0");
        }
        return LoadedMap.builder(new Bounds(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY()))
                .shapes(shapes)
                .defaultRadius(tileSize / RADII_IN_TILE)
                .yDown(true)
                .warnings(warnings)
                .build();
    }

    private static CoordinateList points(double[] xy) {
        CoordinateList points = new CoordinateList();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new Coordinate(xy[i], xy[i + 1]), false);
        }
        return points;
    }

    private static Geometry area(Outline polygon) {
        CoordinateList ring = points(polygon.xy());
        ring.closeRing();
        Polygon drawn = ring.size() < 4 ? FACTORY.createPolygon() : FACTORY.createPolygon(ring.toCoordinateArray());
        return drawn.isValid() ? drawn : GeometryFixer.fix(drawn);
    }

    private void keep(Geometry area) {
        for (int i = 0; i < area.getNumGeometries(); i++) {
            if (area.getGeometryN(i) instanceof Polygon piece && !piece.isEmpty()) {
                keep(Faces.toShape(piece));
            }
        }
    }

    private void keep(Shape shape) {
        shapes.add(shape);
        extent.expandToInclude(shape.bounds().minX(), shape.bounds().minY());
        extent.expandToInclude(shape.bounds().maxX(), shape.bounds().maxY());
    }

    private void count(int added) {
        segments += added;
        if (segments > Limits.WALL_SEGMENTS) {
            throw BadInputException.in(
                    file,
                    "its solid shapes have more than " + Numbers.grouped(Limits.WALL_SEGMENTS)
                            + " wall segments, which is the limit");
        }
    }
}

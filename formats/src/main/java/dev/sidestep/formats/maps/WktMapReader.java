package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Reads a floor plan in Well-Known Text. Its polygons, joined, are the walkable ground, and all else is solid. */
final class WktMapReader {
    /** The share of the plan's size that is left as a solid rim round it. */
    private static final double RIM = 0.01;

    private static final Pattern PARSER_LINE = Pattern.compile(" \\(line (\\d{1,9})\\)$");

    private final Path file;
    private final List<Geometry> ground = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private WktMapReader(Path file) {
        this.file = file;
    }

    static LoadedMap read(Path file) {
        WktMapReader reader = new WktMapReader(file);
        List<WktPassage> passages = WktPassage.split(file, InputFiles.text(file));
        for (WktPassage passage : passages) {
            reader.gather(reader.parse(passage), passage.line());
        }
        if (reader.ground.isEmpty()) {
            throw BadInputException.at(
                    file,
                    passages.isEmpty() ? 1 : passages.get(0).line(),
                    (reader.warnings.isEmpty() ? "the geometry is empty" : "the geometry has only points or lines")
                            + "; the walkable ground must be a POLYGON, a MULTIPOLYGON or a collection of them");
        }
        return reader.toMap();
    }

    private Geometry parse(WktPassage passage) {
        try {
            return new WKTReader().read(passage.text());
        } catch (ParseException | IllegalArgumentException fault) {
            String message = String.valueOf(fault.getMessage());
            Matcher line = PARSER_LINE.matcher(message);
            throw BadInputException.at(
                    file,
                    passage.line() + (line.find() ? Integer.parseInt(line.group(1)) - 1 : 0),
                    "this is not valid WKT: "
                            + line.replaceFirst("")
                                    .replace(
                                            "Points of LinearRing do not form a closed linestring",
                                            "a ring does not end at the point where it starts"));
        }
    }

    private void gather(Geometry geometry, int line) {
        if (geometry instanceof GeometryCollection parts) {
            for (int i = 0; i < parts.getNumGeometries(); i++) {
                gather(parts.getGeometryN(i), line);
            }
        } else if (geometry instanceof Polygon polygon && !polygon.isEmpty()) {
            check(polygon, line);
            ground.add(polygon);
        } else if (!geometry.isEmpty() && warnings.isEmpty()) {
            warnings.add(file + ":" + line + ": points and lines are left out; a wall is a hole in a polygon");
        }
    }

    private void check(Polygon polygon, int line) {
        String name = "polygon " + (ground.size() + 1);
        for (Coordinate corner : polygon.getCoordinates()) {
            if (!(Math.abs(corner.x) <= Limits.MAGNITUDE && Math.abs(corner.y) <= Limits.MAGNITUDE)) {
                throw BadInputException.at(
                        file, line, name + " has the corner " + text(corner) + "; each number must be within 1e9 of 0");
            }
        }
        TopologyValidationError fault = new IsValidOp(polygon).getValidationError();
        if (fault != null) {
            throw BadInputException.at(
                    file,
                    line,
                    name + " is invalid: " + fault.getMessage().toLowerCase(Locale.ROOT) + " at "
                            + text(fault.getCoordinate()));
        }
    }

    private static String text(Coordinate point) {
        return "(" + Numbers.text(point.x) + ", " + Numbers.text(point.y) + ")";
    }

    private LoadedMap toMap() {
        Geometry open = OverlayNGRobust.union(ground);
        Envelope frame = open.getEnvelopeInternal();
        frame.expandBy(RIM * Math.max(frame.getWidth(), frame.getHeight()));
        Geometry solid = OverlayNGRobust.overlay(open.getFactory().toGeometry(frame), open, OverlayNG.DIFFERENCE);
        if (!(open.getArea() > 0 && solid instanceof Polygonal) || solid.isEmpty()) {
            throw BadInputException.in(file, "its polygons are too small to have any ground");
        }
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < solid.getNumGeometries(); i++) {
            shapes.add(Faces.toShape((Polygon) solid.getGeometryN(i)));
        }
        return LoadedMap.builder(new Bounds(frame.getMinX(), frame.getMinY(), frame.getMaxX(), frame.getMaxY()))
                .shapes(shapes)
                .warnings(warnings)
                .build();
    }
}

package dev.sidestep.formats.maps;

import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Traces the blocked pixels of a picture that does not lie along the axes, as a grid must, into exact polygons. */
final class TurnedPicture {
    private final Occupancy pixels;
    private final double originX;
    private final double originY;
    private final double cellSize;
    private final double cos;
    private final double sin;

    TurnedPicture(Occupancy pixels, double[] originAndYaw, double cellSize) {
        this.pixels = pixels;
        this.originX = originAndYaw[0];
        this.originY = originAndYaw[1];
        this.cellSize = cellSize;
        this.cos = StrictMath.cos(originAndYaw[2]);
        this.sin = StrictMath.sin(originAndYaw[2]);
    }

    LoadedMap toMap(List<String> warnings) {
        List<LineString> edges = new ArrayList<>();
        for (int row = 0; row <= pixels.rows; row++) {
            traceLine(row, pixels.columns, true, edges);
        }
        for (int column = 0; column <= pixels.columns; column++) {
            traceLine(column, pixels.rows, false, edges);
        }
        Faces faces = Faces.of(edges, cellSize);
        List<Shape> shapes = new ArrayList<>();
        for (Polygon face : faces.polygons()) {
            if (!isFree(face.getInteriorPoint())) {
                shapes.add(Faces.toShape(face));
            }
        }
        return new LoadedMap(faces.bounds(), shapes, List.of(), LoadedMap.PERSON_RADIUS, false, warnings, List.of());
    }

    /** Adds the runs along one line of the grid that have free pixels on one and the same side. */
    private void traceLine(int line, int length, boolean level, List<LineString> edges) {
        int start = 0;
        int runSide = 0;
        for (int at = 0; at <= length; at++) {
            int side = level
                    ? Boolean.compare(pixels.isFree(at, line), pixels.isFree(at, line - 1))
                    : Boolean.compare(pixels.isFree(line, at), pixels.isFree(line - 1, at));
            if (side != runSide) {
                if (runSide != 0) {
                    edges.add(level ? edge(start, line, at, line) : edge(line, start, line, at));
                }
                start = at;
                runSide = side;
            }
        }
    }

    private LineString edge(int fromColumn, int fromRow, int toColumn, int toRow) {
        return Faces.line(x(fromColumn, fromRow), y(fromColumn, fromRow), x(toColumn, toRow), y(toColumn, toRow));
    }

    private double x(int column, int row) {
        return originX + cellSize * (column * cos - row * sin);
    }

    private double y(int column, int row) {
        return originY + cellSize * (column * sin + row * cos);
    }

    private boolean isFree(Point point) {
        double dx = (point.getX() - originX) / cellSize;
        double dy = (point.getY() - originY) / cellSize;
        return pixels.isFree((int) Math.floor(dx * cos + dy * sin), (int) Math.floor(dy * cos - dx * sin));
    }
}

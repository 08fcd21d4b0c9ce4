package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The durable form of a world's immutable values. Files of every version hold it, so it must never change. */
public final class SavedShapes {
    private static final double UNSET = -1;

    /** In the order in which version 1 numbered them. */
    private enum Kind {
        CIRCLE,
        POLYGON,
        WALL,
        GRID
    }

    private SavedShapes() {}

    public static void write(Bounds bounds, Encoder out) {
        out.writeDouble(bounds.minX());
        out.writeDouble(bounds.minY());
        out.writeDouble(bounds.maxX());
        out.writeDouble(bounds.maxY());
    }

    public static Bounds readBounds(Decoder in) {
        return new Bounds(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
    }

    public static void write(Shape shape, Encoder out) {
        out.writeName(kindOf(shape));
        writeParts(shape, out);
    }

    /** As version 1 did, with a number for its kind. */
    static void writeNumbered(Shape shape, Encoder out) {
        out.writeEnum(kindOf(shape));
        writeParts(shape, out);
    }

    private static Kind kindOf(Shape shape) {
        return shape instanceof Circle
                ? Kind.CIRCLE
                : shape instanceof Polygon ? Kind.POLYGON : shape instanceof Wall ? Kind.WALL : Kind.GRID;
    }

    private static void writeParts(Shape shape, Encoder out) {
        if (shape instanceof Circle circle) {

            out.writeDouble(circle.x());
            out.writeDouble(circle.y());
            out.writeDouble(circle.radius());
        } else if (shape instanceof Polygon polygon) {

            writeAll(polygon.outline(), out);
            List<double[]> holes = polygon.holes();
            out.writeInt(holes.size());
            holes.forEach(hole -> writeAll(hole, out));
        } else if (shape instanceof Wall wall) {

            writeAll(wall.points(), out);
        } else {

            writeGrid((Grid) shape, out);
        }
    }

    public static Shape readShape(Decoder in) {
        return readParts(in.readName(Kind.class), in);
    }

    /** Reads a shape of version 1. */
    public static Shape readNumberedShape(Decoder in) {
        return readParts(in.readEnum(Kind.values()), in);
    }

    private static Shape readParts(Kind kind, Decoder in) {
        return switch (kind) {
            case CIRCLE -> new Circle(in.readDouble(), in.readDouble(), in.readDouble());
            case POLYGON -> readPolygon(in);
            case WALL -> Wall.of(in.readDoubles());
            case GRID -> readGrid(in);
        };
    }

    private static Polygon readPolygon(Decoder in) {
        double[] outline = in.readDoubles();
        List<double[]> holes = new ArrayList<>();
        for (int left = in.readCount(Integer.BYTES); left > 0; left--) {
            holes.add(in.readDoubles());
        }
        return Polygon.withHoles(outline, holes);
    }

    private static void writeGrid(Grid grid, Encoder out) {
        int columns = grid.columns();
        byte[] bits = new byte[(int) (((long) columns * grid.rows() + 7) / 8)];
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int column = 0; column < columns; column++, cell++) {
                bits[cell >> 3] |= (byte) (grid.isBlocked(column, row) ? 1 << (cell & 7) : 0);
            }
        }
        out.writeInt(columns);
        out.writeInt(grid.rows());
        out.writeBytes(bits);
        out.writeDouble(grid.originX());
        out.writeDouble(grid.originY());
        out.writeDouble(grid.cellSize());
    }

    private static Grid readGrid(Decoder in) {
        int columns = in.readInt();
        int rows = in.readInt();
        byte[] bits = in.readBytes();
        in.require(((long) columns * rows + 7) / 8 == bits.length, "a grid's size does not match its cells");
        return Grid.of(columns, rows, BitSet.valueOf(bits), in.readDouble(), in.readDouble(), in.readDouble());
    }

    public static void write(LinkSpec spec, Encoder out) {
        writeAll(spec.from(), out);
        writeAll(spec.to(), out);
        out.writeBoolean(spec.isOneWay());
        out.writeBoolean(spec.isPlayedByHost());
        out.writeDouble(spec.costOr(UNSET));
        out.writeDouble(spec.durationOr(UNSET));
    }

    public static LinkSpec readLinkSpec(Decoder in) {
        LinkSpec spec = LinkSpec.betweenSegments(in.readDoubles(), in.readDoubles());
        spec = in.readBoolean() ? spec.oneWay() : spec;
        spec = in.readBoolean() ? spec.playedByHost() : spec;
        double cost = in.readDouble();
        double duration = in.readDouble();
        spec = cost == UNSET ? spec : spec.cost(cost);
        return duration == UNSET ? spec : spec.duration(duration);
    }

    private static void writeAll(double[] values, Encoder out) {
        out.writeDoubles(values, values.length);
    }
}

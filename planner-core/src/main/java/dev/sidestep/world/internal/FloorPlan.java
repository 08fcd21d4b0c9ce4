package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * What the host has said of a world's floors. With no floors, the world is one plane.
 *
 * @param heightTolerance how far a height that chooses a floor may be from it
 */
public record FloorPlan(List<FloorSpec> floors, List<Seam> seams, double heightTolerance) {
    public static final double USUAL_TOLERANCE = 2;
    public static final FloorPlan PLANE = new FloorPlan(List.of(), List.of(), USUAL_TOLERANCE);

    /** The box round all its ground, of which there must be some. */
    public Bounds bounds() {
        return boundsOf(
                floors.stream().flatMap(floor -> floor.ground().stream()).collect(toList()));
    }

    static Bounds boundsOf(List<Polygon> parts) {
        return parts.stream().map(Polygon::bounds).reduce(Boxes::union).get();
    }

    String describe(int floor) {
        String name = floors.isEmpty() ? "" : floors.get(floor).name();
        return name.isEmpty() ? "floor " + floor : "floor \"" + name + "\"";
    }

    /** The durable form, which must never change. */
    public void write(Encoder out) {
        out.writeInt(floors.size());
        for (FloorSpec floor : floors) {
            out.writeInt(floor.ground().size());
            floor.ground().forEach(part -> SavedShapes.write(part, out));
            write(floor.relief(), out);
            out.writeDouble(floor.speedFactor());
            out.writeString(floor.name());
        }
        out.writeInt(seams.size());
        for (Seam seam : seams) {
            out.writeInt(seam.first());
            out.writeInt(seam.second());
            DoubleStream.of(seam.ax(), seam.ay(), seam.bx(), seam.by()).forEach(out::writeDouble);
        }
        out.writeDouble(heightTolerance);
    }

    private static void write(Relief relief, Encoder out) {
        if (relief instanceof Relief.Slope slope) {
            out.writeString("SLOPE");
            DoubleStream.of(slope.fromX(), slope.fromY(), slope.fromZ(), slope.toX(), slope.toY(), slope.toZ())
                    .forEach(out::writeDouble);
        } else if (relief instanceof HeightGrid grid) {
            out.writeString("GRID");
            out.writeInt(grid.columns());
            out.writeInt(grid.columns() * grid.rows());
            for (int cell = 0; cell < grid.columns() * grid.rows(); cell++) {
                out.writeFloat(grid.height(cell % grid.columns(), cell / grid.columns()));
            }
            DoubleStream.of(grid.originX(), grid.originY(), grid.cellSize()).forEach(out::writeDouble);
        } else {
            out.writeString("FLAT");
            out.writeDouble(relief.at(0, 0));
        }
    }

    public static FloorPlan read(Decoder in) {
        return new FloorPlan(
                in.readList(() -> FloorSpec.of(in.readList(() -> readPart(in)))
                        .relief(readRelief(in))
                        .speedFactor(in.readDouble())
                        .name(in.readString())),
                in.readList(() -> new Seam(
                        in.readInt(),
                        in.readInt(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble())),
                in.readDouble());
    }

    private static Polygon readPart(Decoder in) {
        if (SavedShapes.readShape(in) instanceof Polygon part) {
            return part;
        }
        throw in.damaged("a floor's ground is no polygon");
    }

    private static Relief readRelief(Decoder in) {
        String kind = in.readString();
        return switch (kind) {
            case "FLAT" -> new Relief.Flat(in.readDouble());
            case "SLOPE" ->
                new Relief.Slope(
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble());
            case "GRID" ->
                HeightGrid.of(in.readInt(), in.readFloats(), in.readDouble(), in.readDouble(), in.readDouble());
            default -> throw in.unsuitable("is from a later release: this one has no relief " + kind);
        };
    }
}

package dev.sidestep.rooms.internal;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A gap that has been taken for a doorway, and moved to where a door would hang. */
record Door(Gap gap, Kind kind) {
    /** From the surest to the least sure. */
    enum Kind {
        /** Between two wall ends. */
        FRAMED(1, 14, 14),
        /** Where a passage meets a wider space between two corners, or a wall end meets a corner. */
        MOUTH(1.25, 36, 14),
        /** Where a passage runs on along one wall of a wider space. */
        FLUSH(1.45, 50, 36),
        /** Where a wall's end faces a plain wall, as a stall's partition does too. */
        STUB(1.5, 72, 72);

        /** Multiplies the width when doorways compete. */
        final double doubt;
        /** The least area that may lie behind it, if that is the only way in. */
        final double leastRoom;

        /** The same, if there are other ways. */
        final double leastPassage;

        Kind(double doubt, double leastRoom, double leastPassage) {
            this.leastPassage = leastPassage;
            this.doubt = doubt;
            this.leastRoom = leastRoom;
        }
    }

    double doubt() {
        return gap.width() * kind.doubt;
    }

    /** The closed door with the floor's margin on both sides. */
    Geometry slab() {
        double half = gap.width() / 2;
        Coordinate first = gap.at(-half, -FreeSpace.MARGIN);
        return Shapes.FACTORY.createPolygon(new Coordinate[] {
            first,
            gap.at(half, -FreeSpace.MARGIN),
            gap.at(half, FreeSpace.MARGIN),
            gap.at(-half, FreeSpace.MARGIN),
            first
        });
    }
}

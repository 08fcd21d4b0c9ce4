package dev.sidestep.rooms.internal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;

/**
 * Tells pieces of wall from furniture. A piece with doors all round stands as free as a table, but the
 * building's walls point at it across those doors.
 */
final class WallPieces {
    private static final double WIDEST_DOOR = 7;
    private static final double SHORTEST_WALL = 3;
    /** A shorter end may be a plain wall that the gap meets at a slant. */
    private static final double SHORTEST_STUB = 2;
    /** Gaps that start farther apart than any wall is thick belong to different walls. */
    private static final double APART = Jamb.THICKEST_WALL + 3 * FreeSpace.MARGIN;

    private WallPieces() {}

    /** The loose islands that two walls point at, or one if they are as thin as a wall themselves. */
    static BitSet among(Rims rims, List<Gap> gaps) {
        BitSet pieces = new BitSet();
        Map<Integer, Coordinate> firstWalls = new HashMap<>();
        for (Gap any : gaps) {
            Gap gap = any.fromIsland() < 0 ? any : any.reversed();
            int island = gap.toIsland();
            if (gap.fromIsland() >= 0 || island < 0 || gap.width() > WIDEST_DOOR || pieces.get(island)) {
                continue;
            }
            Jamb wall = new GapProfile(rims, gap).from;
            boolean isLong = wall.runsOn(1, SHORTEST_WALL) || wall.runsOn(-1, SHORTEST_WALL);
            if (isLong && wall.length() >= SHORTEST_STUB && wall.isSquare() && wall.isWallEnd(gap.width())) {
                Coordinate first = firstWalls.computeIfAbsent(island, unseen -> gap.from());
                pieces.set(
                        island,
                        first.distance(gap.from()) > APART
                                || (wall.isAimedWall(gap.width())
                                        && rims.island(island).isWallThin()));
            }
        }
        return pieces;
    }
}

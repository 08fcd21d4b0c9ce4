package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Finds walls with several doorways, whose middle pieces stand free as furniture does. Such pieces
 * count only in a straight row that goes on from a wall of the building, or that is thin and long.
 */
final class BrokenWalls {
    private static final double WIDEST_GAP = 12.5;
    private static final double DEEPEST_CUPBOARD = 3;
    private static final int MOST_GAPS = 12;
    /** The cosine of the most by which a gap may turn from its row. */
    private static final double STRAIGHT = 0.9;

    private static final double MOST_OFFSET = 2.5;

    private final Rims rims;
    private final List<Gap> starts = new ArrayList<>();
    private final Map<Integer, List<Gap>> leaving = new HashMap<>();

    BrokenWalls(Rims rims, List<Gap> gaps) {
        this.rims = rims;
        for (Gap gap : gaps) {
            if (!gap.isInBuilding() && gap.width() <= WIDEST_GAP) {
                file(gap);
                file(gap.reversed());
            }
        }
    }

    private void file(Gap gap) {
        (gap.fromIsland() < 0 ? starts : leaving.computeIfAbsent(gap.fromIsland(), island -> new ArrayList<>()))
                .add(gap);
    }

    List<Door> doors() {
        List<List<Gap>> rows = new ArrayList<>();
        for (Gap start : starts) {
            List<Gap> row = follow(start);
            if (!row.isEmpty()) {
                rows.add(row);
            }
        }
        rows.sort(Comparator.comparingDouble(BrokenWalls::openLength));
        List<Door> doors = new ArrayList<>();
        for (List<Gap> row : rows) {
            if (row.stream().allMatch(rims::isOpen) && isWall(row)) {
                List<Door> hung = row.stream().map(this::hang).collect(toList());
                hung.forEach(rims::close);
                doors.addAll(hung);
            }
        }
        return doors;
    }

    /** The straight row of gaps from the building back to the building; empty if there is none. */
    private List<Gap> follow(Gap start) {
        List<Gap> row = new ArrayList<>(List.of(start));
        for (Gap last = start; last.toIsland() >= 0; row.add(last)) {
            last = next(start, last);
            if (last == null || row.size() == MOST_GAPS) {
                return List.of();
            }
        }
        return row;
    }

    private @Nullable Gap next(Gap start, Gap last) {
        Gap best = null;
        for (Gap gap : leaving.getOrDefault(last.toIsland(), List.of())) {
            double dx = gap.from().x - last.to().x;
            double dy = gap.from().y - last.to().y;
            double ahead = dx * start.alongX() + dy * start.alongY();
            double aside = Math.abs(dy * start.alongX() - dx * start.alongY());
            boolean straight = gap.alongX() * start.alongX() + gap.alongY() * start.alongY() >= STRAIGHT;
            if (straight
                    && ahead > 0
                    && aside <= MOST_OFFSET + 0.15 * ahead
                    && (best == null || gap.half() < best.half())) {
                best = gap;
            }
        }
        return best;
    }

    private boolean isWall(List<Gap> row) {
        Gap first = row.get(0);
        Gap last = row.get(row.size() - 1);
        GapProfile start = new GapProfile(rims, first);
        GapProfile end = new GapProfile(rims, last);
        double solid = 1 - openLength(row) / (first.from().distance(last.to()) + 2 * FreeSpace.MARGIN);
        double thickness = 0;
        boolean thin = true;
        for (Gap gap : row.subList(1, row.size())) {
            Island piece = rims.island(gap.fromIsland());
            thickness = Math.max(thickness, piece.thickness());
            thin &= piece.isThin();
        }
        if (!start.hasRoomOnBothSides() || !end.hasRoomOnBothSides() || thickness > 1.5 * Jamb.THICKEST_WALL) {
            return false;
        }
        int anchors = (isAnchor(start.from) ? 1 : 0) + (isAnchor(end.to) ? 1 : 0);
        return switch (anchors) {
            case 2 -> solid >= 0.25;
            case 1 -> solid >= 0.4 && (thin || row.size() > 2);
            default -> solid >= 0.6 && thin;
        };
    }

    /** Whether the building has a wall that points along the gap. */
    private static boolean isAnchor(Jamb jamb) {
        return jamb.runsOn(1, DEEPEST_CUPBOARD) || jamb.runsOn(-1, DEEPEST_CUPBOARD);
    }

    private Door hang(Gap gap) {
        // Rays tell how far the pieces' ends go on to each side.
        double shift = GapProfile.shift(endLength(gap, 1), endLength(gap, -1));
        Coordinate middle = gap.at(0, shift);
        double limit = gap.half() + 1;
        double back = rims.reachAnything(middle, -gap.alongX(), -gap.alongY(), limit);
        double ahead = rims.reachAnything(middle, gap.alongX(), gap.alongY(), limit);
        Gap centred = new Gap(gap.at(-back, shift), gap.at(ahead, shift), gap.fromIsland(), gap.toIsland());
        return new Door(back < limit && ahead < limit && back + ahead > gap.half() ? centred : gap, Door.Kind.MOUTH);
    }

    private double endLength(Gap gap, int side) {
        double limit = gap.half() + 1;
        double low = 0;
        double high = 2 * Jamb.THICKEST_WALL;
        for (int i = 0; i < 24; i++) {
            double depth = (low + high) / 2;
            Coordinate at = gap.at(0, side * depth);
            boolean between = rims.reachAnything(at, gap.alongX(), gap.alongY(), limit) < limit
                    && rims.reachAnything(at, -gap.alongX(), -gap.alongY(), limit) < limit;
            low = between ? depth : low;
            high = between ? high : depth;
        }
        return low;
    }

    private static double openLength(List<Gap> row) {
        return row.stream().mapToDouble(Gap::width).sum();
    }
}

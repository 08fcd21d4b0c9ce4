package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.DoomLevel.Line;
import dev.sidestep.formats.maps.DoomLevel.Sector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How far each floor and ceiling can move if every switch is used, and so which steps a player can take. */
final class SectorHeights {
    private static final double PLAYER_HEIGHT = 56;
    private static final double HIGHEST_STEP = 24;
    /** The engine opens sectors with this tag when a level's bosses are dead. */
    private static final int BOSS_TAG = 666;

    private final List<Sector> sectors;
    private final List<List<Line>> borders = new ArrayList<>();
    private final Map<Integer, List<Integer>> byTag = new HashMap<>();
    private final double[] lowestFloor;
    private final double[] highestFloor;
    private final double[] highestCeiling;

    SectorHeights(DoomLevel level) {
        sectors = level.sectors;
        lowestFloor = sectors.stream().mapToDouble(Sector::floor).toArray();
        highestFloor = lowestFloor.clone();
        highestCeiling = sectors.stream().mapToDouble(Sector::ceiling).toArray();
        for (int sector = 0; sector < sectors.size(); sector++) {
            borders.add(new ArrayList<>());
            byTag.computeIfAbsent(sectors.get(sector).tag(), tag -> new ArrayList<>())
                    .add(sector);
        }
        for (Line line : level.lines) {
            if (line.front() != DoomLevel.NONE && line.back() != DoomLevel.NONE && line.front() != line.back()) {
                borders.get(line.front()).add(line);
                borders.get(line.back()).add(line);
            }
        }
        for (Line line : level.lines) {
            LineAction action = LineAction.of(line.special(), level.zdoomSpecials);
            boolean manual = action.tag() == LineAction.BACK_SECTOR && line.back() != DoomLevel.NONE;
            for (int sector : manual ? List.of(line.back()) : tagged(action.tag())) {
                apply(action, sector);
            }
        }
        for (int sector : tagged(BOSS_TAG)) {
            apply(new LineAction(LineAction.Kind.FLOOR_TO_LOWEST, BOSS_TAG, 0), sector);
            apply(new LineAction(LineAction.Kind.DOOR, BOSS_TAG, 0), sector);
        }
    }

    List<Integer> tagged(int tag) {
        return tag <= 0 ? List.of() : byTag.getOrDefault(tag, List.of());
    }

    /** Whether there is no sector, or one that is never tall enough to stand in. */
    boolean isSolid(int sector) {
        return sector == DoomLevel.NONE || highestCeiling[sector] - lowestFloor[sector] < PLAYER_HEIGHT;
    }

    boolean canCross(Line line, boolean fromFront) {
        int from = fromFront ? line.front() : line.back();
        int to = fromFront ? line.back() : line.front();
        return !line.blocking() && canStep(from, to, to);
    }

    /** Whether a player gets from one sector's floor to another's, under the ceiling of a third that lies between. */
    boolean canStep(int from, int over, int to) {
        if (isSolid(from) || isSolid(to)) {
            return false;
        }
        double ceiling = Math.min(highestCeiling[over], Math.min(highestCeiling[from], highestCeiling[to]));
        double takeOff = Math.max(lowestFloor[from], lowestFloor[to] - HIGHEST_STEP);
        double headroom = ceiling - Math.max(takeOff, lowestFloor[to]);
        return takeOff <= highestFloor[from] && headroom >= PLAYER_HEIGHT;
    }

    private void apply(LineAction action, int sector) {
        double floor = sectors.get(sector).floor();
        switch (action.kind()) {
            case DOOR -> {
                // A door stops under its lowest neighbour, but that may be a door too: two in a row must both open.
                double lintel = neighbours(sector)
                        .filter(other -> sectors.get(other).ceiling()
                                        - sectors.get(other).floor()
                                >= PLAYER_HEIGHT)
                        .mapToDouble(other -> sectors.get(other).ceiling())
                        .max()
                        .orElse(floor + PLAYER_HEIGHT);
                highestCeiling[sector] = Math.max(highestCeiling[sector], lintel);
            }
            case CEILING_TO_HIGHEST ->
                highestCeiling[sector] =
                        Math.max(highestCeiling[sector], ceilings(sector).max().orElse(floor));
            case FLOOR_TO_LOWEST ->
                reach(sector, Math.min(floor, floors(sector).min().orElse(floor)));
            case FLOOR_TO_HIGHEST -> reach(sector, floors(sector).max().orElse(floor) + action.amount());
            case FLOOR_TO_NEXT_HIGHER ->
                reach(
                        sector,
                        floors(sector)
                                .filter(other -> other > highestFloor[sector])
                                .min()
                                .orElse(floor));
            case FLOOR_TO_NEXT_LOWER ->
                reach(
                        sector,
                        floors(sector)
                                .filter(other -> other < lowestFloor[sector])
                                .max()
                                .orElse(floor));
            case FLOOR_TO_CEILING ->
                reach(sector, Math.max(floor, ceilings(sector).min().orElse(floor)));
            case FLOOR_UP_AND_DOWN -> floors(sector).forEach(other -> reach(sector, other));
            case FLOOR_BY -> reach(sector, floor + action.amount());
            case STAIRS -> buildStairs(sector, action.amount());
            case DONUT -> neighbours(sector).forEach(ring -> levelDonut(sector, ring));
            default -> {}
        }
    }

    /** Each next step lies behind a line of the last one, and has the same floor texture. */
    private void buildStairs(int first, int rise) {
        BitSet built = new BitSet();
        String texture = sectors.get(first).floorTexture();
        double height = sectors.get(first).floor();
        int step = first;
        while (step != DoomLevel.NONE) {
            height += rise;
            reach(step, height);
            built.set(step);
            step = borders.get(step).stream()
                    .mapToInt(Line::back)
                    .filter(next ->
                            !built.get(next) && sectors.get(next).floorTexture().equals(texture))
                    .findFirst()
                    .orElse(DoomLevel.NONE);
        }
    }

    /** A pillar and the pool round it both come level with the floor outside. */
    private void levelDonut(int pillar, int ring) {
        neighbours(ring).filter(outside -> outside != pillar).findFirst().ifPresent(outside -> {
            reach(pillar, sectors.get(outside).floor());
            reach(ring, sectors.get(outside).floor());
        });
    }

    private void reach(int sector, double floor) {
        lowestFloor[sector] = Math.min(lowestFloor[sector], floor);
        highestFloor[sector] = Math.max(highestFloor[sector], floor);
    }

    private IntStream neighbours(int sector) {
        return borders.get(sector).stream().mapToInt(line -> line.front() == sector ? line.back() : line.front());
    }

    private DoubleStream floors(int sector) {
        return neighbours(sector).mapToDouble(other -> sectors.get(other).floor());
    }

    private DoubleStream ceilings(int sector) {
        return neighbours(sector).mapToDouble(other -> sectors.get(other).ceiling());
    }
}

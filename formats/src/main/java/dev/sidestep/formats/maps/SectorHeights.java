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
    private static final double HIGHEST_STEP = 24;
    /** Every game but Hexen opens sectors with this tag when a level's bosses are dead. */
    private static final int BOSS_TAG = 666;

    /** The steps of Hexen's stairs have this special and the next one in turn. */
    private static final int STAIR_MARK = 26;

    private final double playerHeight;
    private final List<Sector> sectors;
    private final List<List<Line>> borders = new ArrayList<>();
    private final Map<Integer, List<Integer>> byTag = new HashMap<>();
    private final double[] lowestFloor;
    private final double[] highestFloor;
    private final double[] highestCeiling;

    SectorHeights(DoomLevel level) {
        playerHeight = level.game.playerHeight;
        sectors = level.sectors;
        lowestFloor = sectors.stream().mapToDouble(Sector::floor).toArray();
        highestFloor = lowestFloor.clone();
        highestCeiling = sectors.stream().mapToDouble(Sector::ceiling).toArray();
        for (int sector = 0; sector < sectors.size(); sector++) {
            borders.add(new ArrayList<>());
            for (int tag : sectors.get(sector).tags()) {
                byTag.computeIfAbsent(tag, first -> new ArrayList<>()).add(sector);
            }
        }
        for (Line line : level.lines) {
            if (line.front() != DoomLevel.NONE && line.back() != DoomLevel.NONE && line.front() != line.back()) {
                borders.get(line.front()).add(line);
                borders.get(line.back()).add(line);
            }
        }
        for (Line line : level.lines) {
            LineAction action = level.action(line);
            boolean manual = action.tag() == LineAction.BACK_SECTOR && line.back() != DoomLevel.NONE;
            for (int sector : manual ? List.of(line.back()) : tagged(action.tag())) {
                apply(action, sector);
            }
        }
        for (int sector : level.game == DoomGame.HEXEN ? List.<Integer>of() : tagged(BOSS_TAG)) {
            apply(new LineAction(LineAction.Kind.FLOOR_TO_LOWEST, BOSS_TAG, 0), sector);
            apply(new LineAction(LineAction.Kind.DOOR, BOSS_TAG, 0), sector);
        }
    }

    List<Integer> tagged(int tag) {
        return tag <= 0 ? List.of() : byTag.getOrDefault(tag, List.of());
    }

    /** Whether there is no sector, or one that is never tall enough to stand in. */
    boolean isSolid(int sector) {
        return sector == DoomLevel.NONE || highestCeiling[sector] - lowestFloor[sector] < playerHeight;
    }

    /** Whether a player fits under something that hangs so far from the sector's ceiling. */
    boolean hasRoomUnder(int sector, double drop) {
        return sector != DoomLevel.NONE
                && sectors.get(sector).ceiling() - drop - sectors.get(sector).floor() >= playerHeight;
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
        return takeOff <= highestFloor[from] && headroom >= playerHeight;
    }

    private void apply(LineAction action, int sector) {
        double floor = sectors.get(sector).floor();
        double ceiling = sectors.get(sector).ceiling();
        switch (action.kind()) {
            case DOOR -> lift(sector, lintel(sector));
            case CEILING_TO_HIGHEST -> lift(sector, ceilings(sector).max().orElse(ceiling));
            case CEILING_TO_NEXT_HIGHER ->
                lift(
                        sector,
                        ceilings(sector)
                                .filter(other -> other > highestCeiling[sector])
                                .min()
                                .orElse(ceiling));
            case CEILING_TO -> lift(sector, action.amount());
            case CEILING_BY -> lift(sector, ceiling + action.amount());
            case FLOOR_TO_LOWEST ->
                reach(sector, Math.min(floor, floors(sector).min().orElse(floor)));
            case FLOOR_TO_HIGHEST -> reach(sector, floors(sector).max().orElse(floor) + action.amount());
            case FLOOR_TO_NEXT_HIGHER -> reach(sector, nextHigherFloor(sector));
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
            case FLOOR_TO -> reach(sector, action.amount());
            case FLOOR_AND_CEILING_BY -> raise(sector, action.amount());
            case FLOOR_AND_CEILING_TO_NEXT_HIGHER -> raise(sector, nextHigherFloor(sector) - floor);
            case PILLAR -> {
                reach(sector, action.amount() == 0 ? floors(sector).min().orElse(floor) : floor - action.amount());
                lift(sector, lintel(sector));
            }
            case STAIRS -> buildStairs(sector, action.amount());
            case MARKED_STAIRS -> buildMarkedStairs(sector, action.amount());
            case DONUT -> neighbours(sector).forEach(ring -> levelDonut(sector, ring));
            default -> {}
        }
    }

    /** A door stops under its lowest neighbour, but that may be a door too: two in a row must both open. */
    private double lintel(int door) {
        return neighbours(door)
                .mapToObj(sectors::get)
                .filter(other -> other.ceiling() - other.floor() >= playerHeight)
                .mapToDouble(Sector::ceiling)
                .max()
                .orElse(sectors.get(door).floor() + playerHeight);
    }

    private double nextHigherFloor(int sector) {
        return floors(sector)
                .filter(other -> other > highestFloor[sector])
                .min()
                .orElse(sectors.get(sector).floor());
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

    /** They may branch, and every branch goes on rising. */
    private void buildMarkedStairs(int first, int rise) {
        BitSet built = new BitSet();
        double height = sectors.get(first).floor();
        for (List<Integer> steps = List.of(first); !steps.isEmpty(); ) {
            height += rise;
            List<Integer> next = new ArrayList<>();
            steps.forEach(built::set);
            for (int step : steps) {
                reach(step, height);
                int mark = sectors.get(step).special() == STAIR_MARK ? STAIR_MARK + 1 : STAIR_MARK;
                neighbours(step)
                        .filter(other -> !built.get(other) && sectors.get(other).special() == mark)
                        .forEach(next::add);
            }
            steps = next.stream().distinct().toList();
        }
    }

    /** A pillar and the pool round it both come level with the floor outside. */
    private void levelDonut(int pillar, int ring) {
        neighbours(ring).filter(outside -> outside != pillar).findFirst().ifPresent(outside -> {
            reach(pillar, sectors.get(outside).floor());
            reach(ring, sectors.get(outside).floor());
        });
    }

    private void raise(int sector, double rise) {
        reach(sector, sectors.get(sector).floor() + rise);
        lift(sector, sectors.get(sector).ceiling() + rise);
    }

    private void lift(int sector, double ceiling) {
        highestCeiling[sector] = Math.max(highestCeiling[sector], ceiling);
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

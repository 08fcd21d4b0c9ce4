package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.MinHeap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.locationtech.jts.geom.Polygon;

/**
 * Picks doorways from the gaps, the surest first. Each is closed before the next is judged, so that
 * two doors that face each other across a corridor do not make their frames look like a third.
 */
final class DoorFinder {
    private record Candidate(Gap gap, boolean betweenWallEnds) {}

    private static final int MOST_ROUNDS = 4;

    private DoorFinder() {}

    static List<Door> find(List<Polygon> floor) {
        BitSet wallPieces = new BitSet();
        for (int round = 1; ; round++) {
            Rims rims = new Rims(floor, wallPieces);
            List<Gap> gaps = rims.gaps();
            // Each piece of wall that is recognised may point at further ones.
            BitSet more = round < MOST_ROUNDS ? WallPieces.among(rims, gaps) : new BitSet();
            if (more.isEmpty()) {
                return choose(rims, gaps);
            }
            wallPieces.or(more);
        }
    }

    private static List<Door> choose(Rims rims, List<Gap> gaps) {
        List<Candidate> candidates = new ArrayList<>();
        MinHeap surest = new MinHeap();
        for (Gap gap : gaps.stream().filter(Gap::isInBuilding).collect(toList())) {
            GapProfile profile = new GapProfile(rims, gap);
            Door.Kind kind = profile.judge();
            if (kind != null) {
                surest.add(profile.doubt(kind), candidates.size());
                candidates.add(new Candidate(gap, kind == Door.Kind.FRAMED));
            }
        }
        List<Door> doors = new ArrayList<>();
        while (!surest.isEmpty()) {
            double doubt = surest.leastKey();
            int number = surest.pop();
            Candidate candidate = candidates.get(number);
            Gap gap = candidate.gap();
            if (!rims.isOpen(gap)) {
                continue;
            }
            GapProfile profile = new GapProfile(rims, gap);
            Door.Kind kind = profile.judge();
            // Closing a door at right angles turns a wall end into a corner, but the wall still points across the gap.
            if (kind == null
                    && candidate.betweenWallEnds()
                    && profile.isInLineWithWalls()
                    && profile.hasRoomOnBothSides()) {
                kind = Door.Kind.MOUTH;
            }
            if (kind != null && profile.doubt(kind) > doubt) {
                surest.add(profile.doubt(kind), number);
            } else if (kind != null) {
                Door door = new Door(profile.hung(), kind);
                rims.close(door);
                doors.add(door);
            }
        }
        doors.addAll(new BrokenWalls(rims, gaps).doors());
        return doors;
    }
}

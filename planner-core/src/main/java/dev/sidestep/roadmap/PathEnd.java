package dev.sidestep.roadmap;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.internal.Floors;
import java.util.Arrays;

/** The start or the goal of a {@link Lookup}, and the turns that may have a clear tangent to it. */
final class PathEnd {
    int floor;
    double x;
    double y;
    int square;

    int count;
    int[] turns = new int[64];
    /** From the middle of each turn, and a radius more, so that none is negative. */
    float[] distances = new float[64];
    /** The mark at which each tangent leaves its turn. */
    int[] departures = new int[64];

    /** No path by each is shorter than this. */
    float[] bounds = new float[64];

    /** The least of those. */
    float leastBound;

    private double otherX;
    private double otherY;
    private final Tangent tangent = new Tangent();
    private int lastInSight;

    /** Takes the turns that are not dead ends. The second point is the path's other end. */
    void place(Atlas atlas, Floors floors, int atFloor, double atX, double atY, double endX, double endY) {
        otherX = endX;
        otherY = endY;
        leastBound = HubLabels.FAR;
        floor = atFloor;
        x = atX;
        y = atY;
        square = atlas.sightlines.squares.at(x, y);
        count = 0;
        lastInSight = Spread.NONE;
        for (int at = atlas.sightlines.starts[square]; at < atlas.sightlines.deadEnds[square]; at++) {
            add(atlas, floors, atlas.sightlines.turns[at]);
        }
    }

    /** Takes the turn at one of its square's places in the sightlines, unless it has been offered. */
    void addIfDeadEnd(Atlas atlas, Floors floors, int place) {
        if (place >= atlas.sightlines.deadEnds[square]) {
            add(atlas, floors, atlas.sightlines.turns[place]);
        }
    }

    private void add(Atlas atlas, Floors floors, int turn) {
        if (!atlas.sightlines.maySee(turn, x, y)) {
            return;
        }
        if (count == turns.length) {
            turns = Arrays.copyOf(turns, 2 * count);
            distances = Arrays.copyOf(distances, 2 * count);
            bounds = Arrays.copyOf(bounds, 2 * count);
            departures = Arrays.copyOf(departures, 2 * count);
        }
        tangent.aimAtPoint(atlas.arcs, turn, x, y);
        if (tangent.touches(atlas.arcs, turn) && isInLine(floors, atlas.arcs, turn)) {
            double pastMiddle = tangent.pastMiddle(atlas.arcs, turn);
            turns[count] = turn;
            distances[count] = (float) (atlas.arcs.discRadius() + pastMiddle + tangent.length);
            double onward =
                    Planar.length(tangent.touchX(atlas.arcs, turn) - otherX, tangent.touchY(atlas.arcs, turn) - otherY);
            bounds[count] = (float) (tangent.length + onward);
            leastBound = Math.min(leastBound, bounds[count]);
            departures[count++] = Tangent.mark(atlas.arcs, pastMiddle);
        }
    }

    /** Whether the tangent in hand ends on the turn, and not above or below it. */
    private boolean isInLine(Floors floors, Arcs arcs, int turn) {
        if (!floors.hasSeams(floor)) {
            return arcs.floor(turn) == floor;
        }
        double touchX = tangent.touchX(arcs, turn);
        double touchY = tangent.touchY(arcs, turn);
        return floors.leadsTo(floor, x, y, arcs.floorAt(floors, turn, touchX, touchY), touchX, touchY);
    }

    /** Checks one of its turns, and puts it out of reach if it is not in sight. */
    boolean confirm(Band band, Arcs arcs, int turn) {
        tangent.aimAtPoint(arcs, turn, x, y);
        if (turn == lastInSight
                || band.on(floor)
                        .isClear(x, y, tangent.touchX(arcs, turn), tangent.touchY(arcs, turn), arcs.discRadius())) {
            lastInSight = turn;
            return true;
        }
        for (int i = 0; i < count; i++) {
            distances[i] = turns[i] == turn ? HubLabels.FAR : distances[i];
        }
        return false;
    }
}

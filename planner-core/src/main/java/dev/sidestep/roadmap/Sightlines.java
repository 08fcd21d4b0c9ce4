package dev.sidestep.roadmap;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Bounds;
import java.util.Arrays;

/**
 * For any place, the turns from which a disc may get there on a tangent: all that can, and a few that cannot. Its tables are of
 * chars, since a query's time goes into reading them.
 */
final class Sightlines {
    private static final int SQUARES_PER_TURN = 2;
    private static final int FRAME = 5;
    private static final int ROW = Beam.SLOTS + 2;

    final Squares squares;
    /** For each square, the turns whose beams reach it; and where each square's begin. */
    final char[] turns;

    final int[] starts;
    /** For each square, where its turns begin that are dead ends: no taut way from the square goes on from them to another. */
    final int[] deadEnds;

    /** For each turn: its middle, the heading there in steps of depth, and its beam's slots to a unit of slope. */
    private final double[] frames;
    /** For each turn, its {@link Beam#depths} in steps, between two that are beyond the world. */
    private final char[] depths;

    Sightlines(Band band, Arcs arcs, Allowance allowance) {
        Bounds bounds = band.terrain().bounds();
        squares = new Squares(bounds, SQUARES_PER_TURN * arcs.turns(), 4 * arcs.discRadius());
        frames = new double[FRAME * arcs.turns()];
        depths = new char[ROW * arcs.turns()];
        Arrays.fill(depths, Character.MAX_VALUE);
        starts = new int[squares.count() + 1];
        deadEnds = new int[squares.count()];
        double stepsPerUnit = (Character.MAX_VALUE - 1) / Planar.length(bounds.width(), bounds.height());
        Beam beam = new Beam(band, arcs, squares);
        int[][] reached = new int[arcs.turns()][0];
        for (int turn = 0; turn < reached.length && allowance.isLeft(); turn++) {
            allowance.spend(beam.cast(turn));
            keep(beam, turn, stepsPerUnit);
            reached[turn] = beam.reached.toArray();
            for (int square : reached[turn]) {
                starts[square]++;
            }
        }
        for (int square = 0; square < squares.count(); square++) {
            starts[square + 1] += starts[square];
        }
        turns = new char[starts[squares.count()]];
        for (int turn = reached.length - 1; turn >= 0; turn--) {
            for (int square : reached[turn]) {
                turns[--starts[square]] = (char) turn;
            }
        }
    }

    private void keep(Beam beam, int turn, double stepsPerUnit) {
        double[] frame = {
            beam.eyeX, beam.eyeY, stepsPerUnit * beam.aheadX, stepsPerUnit * beam.aheadY, Beam.SLOTS / (2 * beam.spread)
        };
        System.arraycopy(frame, 0, frames, FRAME * turn, FRAME);
        for (int slot = 0; slot < Beam.SLOTS; slot++) {
            depths[ROW * turn + 1 + slot] = (char) Math.min(Character.MAX_VALUE, 1 + stepsPerUnit * beam.depths[slot]);
        }
    }

    /** Moves each square's dead ends, which are most of its turns, behind the others. */
    void sortOutDeadEnds(Arcs arcs, TangentGraph graph) {
        double[] lines = new double[3 * arcs.turns()];
        for (int turn = 0; turn < arcs.turns(); turn++) {
            // A way that arrives first can be taut only to the inner side of its own line.
            int mark = graph.firstArrival(turn);
            double angle = Arcs.side(turn) * Tangent.placeOf(arcs, mark - Tangent.SLACK_MARKS) / arcs.radius(turn);
            double outX = arcs.outX(turn) * Trig.cos(angle) - arcs.outY(turn) * Trig.sin(angle);
            double outY = arcs.outY(turn) * Trig.cos(angle) + arcs.outX(turn) * Trig.sin(angle);
            lines[3 * turn] = outX;
            lines[3 * turn + 1] = outY;
            lines[3 * turn + 2] = mark == Tangent.MARKS
                    ? Double.NEGATIVE_INFINITY
                    : arcs.radius(turn) + squares.side / 2 * (Math.abs(outX) + Math.abs(outY));
        }
        for (int square = 0; square < squares.count(); square++) {
            double x = squares.middleX(square % squares.columns);
            double y = squares.middleY(square / squares.columns);
            int kept = starts[square];
            for (int at = kept; at < starts[square + 1]; at++) {
                char turn = turns[at];
                if ((x - arcs.centreX(turn)) * lines[3 * turn] + (y - arcs.centreY(turn)) * lines[3 * turn + 1]
                        < lines[3 * turn + 2]) {
                    turns[at] = turns[kept];
                    turns[kept++] = turn;
                }
            }
            deadEnds[square] = kept;
        }
    }

    /** False if a wall is between a turn and a point that one of its tangents leads to. */
    boolean maySee(int turn, double x, double y) {
        int at = FRAME * turn;
        double dx = x - frames[at];
        double dy = y - frames[at + 1];
        double depth = dx * frames[at + 2] + dy * frames[at + 3];
        double slot = 0.5 * ROW + frames[at + 4] * (dy * frames[at + 2] - dx * frames[at + 3]) / depth;
        return depth < depths[ROW * turn + Math.max(0, Math.min(ROW - 1, (int) slot))];
    }
}

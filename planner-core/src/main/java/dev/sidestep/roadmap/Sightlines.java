package dev.sidestep.roadmap;

import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/** For any place, the turns from which a disc may get there on a tangent: all that can, and a few that cannot. Immutable. */
final class Sightlines {
    private static final int SQUARES_PER_TURN = 2;
    private static final int FRAME = 5;
    private static final int ROW = Beam.SLOTS + 2;

    final Squares squares;
    /** For each turn: its middle, the heading there, and its beam's slots to a unit of slope. */
    private final double[] frames;
    /** For each turn, its {@link Beam#depths} between two infinite ones. */
    private final float[] depths;
    /** For each square, the turns whose beams reach it. */
    private final int[][] turns;

    Sightlines(Band band, Arcs arcs, Allowance allowance) {
        squares = new Squares(band.terrain().bounds(), SQUARES_PER_TURN * arcs.turns() + 1, 4 * arcs.discRadius());
        depths = new float[ROW * arcs.turns()];
        Arrays.fill(depths, Float.POSITIVE_INFINITY);
        frames = new double[FRAME * arcs.turns()];
        turns = new int[squares.count()][];
        Beam beam = new Beam(band, arcs, squares);
        int[][] reached = new int[arcs.turns()][];
        int[] counts = new int[squares.count()];
        int cast = 0;
        for (; cast < reached.length && allowance.spend(beam.reached.size()); cast++) {
            beam.cast(cast);
            System.arraycopy(beam.depths, 0, depths, ROW * cast + 1, Beam.SLOTS);
            double[] frame = {beam.eyeX, beam.eyeY, beam.aheadX, beam.aheadY, Beam.SLOTS / (2 * beam.spread)};
            System.arraycopy(frame, 0, frames, FRAME * cast, FRAME);
            reached[cast] = beam.reached.toArray();
            for (int square : reached[cast]) {
                counts[square]++;
            }
        }
        int[] none = {};
        for (int square = 0; square < counts.length; square++) {
            turns[square] = counts[square] == 0 ? none : new int[counts[square]];
        }
        while (cast-- > 0) {
            for (int square : reached[cast]) {
                turns[square][--counts[square]] = cast;
            }
        }
    }

    int[] turnsAt(int square) {
        return turns[square];
    }

    /** 0 if a wall is between a turn and a point that one of its tangents leads to, else 1. */
    int sees(int turn, double x, double y) {
        int at = FRAME * turn;
        double dx = x - frames[at];
        double dy = y - frames[at + 1];
        double depth = dx * frames[at + 2] + dy * frames[at + 3];
        double slot = 0.5 * ROW + frames[at + 4] * (dy * frames[at + 2] - dx * frames[at + 3]) / depth;
        return Planar.negative(depth - depths[ROW * turn + Math.max(0, Math.min(ROW - 1, (int) slot))]);
    }
}

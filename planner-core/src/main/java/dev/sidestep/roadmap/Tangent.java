package dev.sidestep.roadmap;

/** The straight way that leaves a turn's circle toward a point or another turn, as last aimed. For one thread. */
final class Tangent {
    /** Places on an arc are compared by marks, of which so many span the longest. */
    static final int MARKS = 256;

    /** A way that leaves an arc up to so many marks before it has arrived may yet be a shortest one, for all that can be told. */
    static final int SLACK_MARKS = 8;

    /** A way along a wall leaves just at the end of an arc, which rounding must not put it beyond. */
    private static final double SLACK = 1e-7;

    /** The unit vector along it. */
    double headingX;

    double headingY;
    /** NaN if there is no such way. */
    double length;

    void aimAtPoint(Arcs arcs, int from, double x, double y) {
        aim(x - arcs.centreX(from), y - arcs.centreY(from), Arcs.side(from) * arcs.radius(from));
    }

    void aimAtTurn(Arcs arcs, int from, int to) {
        aim(
                arcs.centreX(to) - arcs.centreX(from),
                arcs.centreY(to) - arcs.centreY(from),
                Arcs.side(from) * arcs.radius(from) - Arcs.side(to) * arcs.radius(to));
    }

    private void aim(double dx, double dy, double sideways) {
        double square = dx * dx + dy * dy;
        double inverse = 1 / square;
        length = Math.sqrt(square - sideways * sideways);
        headingX = (length * dx - sideways * dy) * inverse;
        headingY = (length * dy + sideways * dx) * inverse;
    }

    /** Where it touches the circle of a turn at either of its ends. */
    double touchX(Arcs arcs, int turn) {
        return arcs.centreX(turn) + Arcs.side(turn) * arcs.radius(turn) * headingY;
    }

    double touchY(Arcs arcs, int turn) {
        return arcs.centreY(turn) - Arcs.side(turn) * arcs.radius(turn) * headingX;
    }

    /** Whether that is on the turn's arc. */
    boolean touches(Arcs arcs, int turn) {
        return Math.abs(sinePastMiddle(arcs, turn)) <= arcs.halfSine(turn) + SLACK
                && Arcs.side(turn) * (arcs.outX(turn) * headingY - arcs.outY(turn) * headingX) > 0;
    }

    /** How far along the turn that is from the arc's middle; negative if before it. */
    double pastMiddle(Arcs arcs, int turn) {
        return arcs.radius(turn) * arcsine(sinePastMiddle(arcs, turn));
    }

    /** The mark of a place that is so far past the middle of an arc. */
    static int mark(Arcs arcs, double pastMiddle) {
        return Math.max(
                0, Math.min(MARKS - 1, (int) (MARKS / 2.0 + pastMiddle * (MARKS / Arcs.LONGEST / arcs.discRadius()))));
    }

    /** How far past the middle of an arc a mark begins. */
    static double placeOf(Arcs arcs, int mark) {
        return (mark - MARKS / 2.0) * Arcs.LONGEST * arcs.discRadius() / MARKS;
    }

    /** Right to 0.001, up to an eighth of a turn. */
    static double arcsine(double sine) {
        double square = sine * sine;
        return sine * (1 + square * (0.1575 + 0.128 * square));
    }

    private double sinePastMiddle(Arcs arcs, int turn) {
        return -(arcs.outX(turn) * headingX + arcs.outY(turn) * headingY);
    }
}

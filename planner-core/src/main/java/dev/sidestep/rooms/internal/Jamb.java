package dev.sidestep.rooms.internal;

/** How the wall at one end of a gap goes on to the gap's left and right. */
record Jamb(Flank left, Flank right) {
    /** A thicker wall has a passage through it, with a doorway at each end. */
    static final double THICKEST_WALL = 3.25;

    /**
     * The wall on one side.
     *
     * @param depth how far from the gap it falls back; infinite if it does not
     * @param shoulder how far it falls back
     * @param slant 0 where it falls back in line with the gap, 1 where it does so at 45 degrees
     */
    record Flank(double depth, double shoulder, double slant) {}

    Flank flank(int side) {
        return side > 0 ? left : right;
    }

    double thickness() {
        return left.depth + right.depth - 2 * FreeSpace.MARGIN;
    }

    /** How far the wall stands out. */
    double length() {
        return Math.min(left.shoulder, right.shoulder);
    }

    double slant() {
        return left.slant + right.slant;
    }

    /** Whether whatever falls back does so in line with the gap. */
    boolean isSquare() {
        return slant() <= 0.6;
    }

    /** A right-angled corner that is met head-on has a slant of 2 or more, and is no wall's end. */
    boolean isWallEnd(double width) {
        return thickness() <= THICKEST_WALL && length() >= 0.15 * width && slant() <= 1.3;
    }

    /** Whether the wall points along the gap, and is longer than it is thick, as a cupboard is not. */
    boolean isAimedWall(double width) {
        return isWallEnd(width) && length() >= 1.5 * thickness() && isSquare();
    }

    /** Whether the wall falls back, close to the gap, on that side. */
    boolean isCorner(int side, double width) {
        return flank(side).depth <= THICKEST_WALL && flank(side).shoulder >= 0.2 * width;
    }

    /** Whether a wall of this length runs on in line with the gap, on that side. */
    boolean runsOn(int side, double length) {
        return flank(side).depth <= THICKEST_WALL && flank(side).shoulder >= length && flank(side).slant <= 0.3;
    }
}

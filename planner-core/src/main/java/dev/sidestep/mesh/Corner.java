package dev.sidestep.mesh;

/** A corner of an outline, in cells. The rings on both sides of a seam share those at its ends. */
final class Corner {
    /** Where the cells put it. With all corners at home, and none skipped, no outline touches another. */
    final double homeX;

    final double homeY;
    double x;
    double y;

    Corner(double x, double y) {
        homeX = x;
        homeY = y;
        goHome();
    }

    /** Tells whether it had been moved. */
    boolean goHome() {
        boolean wasMoved = x != homeX || y != homeY;
        x = homeX;
        y = homeY;
        return wasMoved;
    }
}

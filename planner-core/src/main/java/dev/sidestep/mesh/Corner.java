package dev.sidestep.mesh;

/** A corner of an outline, in cells. The rings on both sides of a seam share those at its ends. */
final class Corner {
    /** Where the tiles put it. With all corners at home, and none skipped, no outline touches another. */
    private final double homeX;

    private final double homeY;
    double x;
    double y;

    Corner(double x, double y) {
        homeX = x;
        homeY = y;
        goHome();
    }

    void moveTo(double newX, double newY) {
        x = newX;
        y = newY;
    }

    boolean isHome() {
        return x == homeX && y == homeY;
    }

    /** Tells whether it had been moved. */
    boolean goHome() {
        boolean wasMoved = !isHome();
        x = homeX;
        y = homeY;
        return wasMoved;
    }
}

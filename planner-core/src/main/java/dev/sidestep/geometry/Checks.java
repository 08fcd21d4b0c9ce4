package dev.sidestep.geometry;

/** Argument checks whose messages give the name, the value and the bound. None lets NaN through. */
public final class Checks {
    /** Beyond this, doubles are too coarse to keep ordinary agents apart. */
    public static final double LARGEST_COORDINATE = 1e12;

    public static final int TEAMS = 32;

    private Checks() {}

    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(name, value, "a finite number");
        }
        return value;
    }

    public static double coordinate(String name, double value) {
        if (Math.abs(finite(name, value)) > LARGEST_COORDINATE) {
            throw refusal(name, value, "within 1e12 of zero");
        }
        return value;
    }

    public static void point(double x, double y) {
        coordinate("x", x);
        coordinate("y", y);
    }

    public static double[] points(String name, double[] xy, int fewest) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException(name + " has " + xy.length + " numbers; they must be pairs of x and y");
        }
        if (xy.length < 2 * fewest) {
            throw new IllegalArgumentException(name + " has " + xy.length / 2 + " points; it needs at least " + fewest);
        }
        for (int i = 0; i < xy.length; i++) {
            if (!(Math.abs(xy[i]) <= LARGEST_COORDINATE)) {
                coordinate((i % 2 == 0 ? "x" : "y") + " of point " + i / 2 + " of " + name, xy[i]);
            }
        }
        return xy;
    }

    public static double positive(String name, double value) {
        if (coordinate(name, value) <= 0) {
            throw refusal(name, value, "above 0");
        }
        if (value < 1 / LARGEST_COORDINATE) {
            throw refusal(name, value, "at least 1e-12");
        }
        return value;
    }

    public static double notNegative(String name, double value) {
        if (coordinate(name, value) < 0) {
            throw refusal(name, value, "0 or more");
        }
        return value;
    }

    public static int between(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " is " + value + "; it must be from " + least + " to " + most);
        }
        return value;
    }

    public static int team(int team) {
        return between("team", team, 0, TEAMS - 1);
    }

    private static IllegalArgumentException refusal(String name, double value, String bound) {
        return new IllegalArgumentException(name + " is " + value + "; it must be " + bound);
    }

    /** The mask with a bit for each of the teams. */
    public static int teams(int... teams) {
        int mask = 0;
        for (int team : teams) {
            mask |= 1 << team(team);
        }
        return mask;
    }
}

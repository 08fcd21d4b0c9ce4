package dev.sidestep.geometry;

/** Trigonometry from plain arithmetic: the same bits on every JDK, and no garbage. */
public final class Trig {
    public static final double TURN = 2 * Math.PI;
    private static final double QUARTER = Math.PI / 2;
    private static final double TAN_SIXTEENTH_TURN = Math.sqrt(2) - 1;
    private static final double[] SINE = new double[11];
    private static final double[] ARCTANGENT = new double[18];

    static {
        SINE[0] = 1;
        for (int k = 1; k < SINE.length; k++) {
            SINE[k] = -SINE[k - 1] / (2 * k * (2 * k + 1));
        }
        for (int k = 0; k < ARCTANGENT.length; k++) {
            ARCTANGENT[k] = (k % 2 == 0 ? 1.0 : -1.0) / (2 * k + 1);
        }
    }

    private Trig() {}

    /** The same direction, from -pi to pi. */
    public static double wrap(double angle) {
        return angle - TURN * Math.rint(angle / TURN);
    }

    public static double sin(double angle) {
        double wrapped = wrap(angle);
        return oddSeries(SINE, Math.abs(wrapped) > QUARTER ? Math.copySign(Math.PI, wrapped) - wrapped : wrapped);
    }

    public static double cos(double angle) {
        return sin(QUARTER - angle);
    }

    /** The direction of the vector (x, y), counter-clockwise from +x; 0 for the zero vector. */
    public static double atan2(double y, double x) {
        double along = Math.abs(x);
        double across = Math.abs(y);
        if (along == 0 && across == 0) {
            return 0;
        }
        double angle = across <= along ? arctangent(across / along) : QUARTER - arctangent(along / across);
        return Math.copySign(x < 0 ? Math.PI - angle : angle, y);
    }

    private static double arctangent(double slope) {
        return slope <= TAN_SIXTEENTH_TURN
                ? oddSeries(ARCTANGENT, slope)
                : Math.PI / 4 + oddSeries(ARCTANGENT, (slope - 1) / (slope + 1));
    }

    private static double oddSeries(double[] terms, double x) {
        double square = x * x;
        double sum = 0;
        for (int k = terms.length - 1; k >= 0; k--) {
            sum = sum * square + terms[k];
        }
        return sum * x;
    }
}

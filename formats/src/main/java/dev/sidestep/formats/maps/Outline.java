package dev.sidestep.formats.maps;

import java.util.Arrays;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * A figure drawn in an editor, which stays one of its kind however it is moved, turned, flipped or stretched.
 *
 * @param xy its points; for an ellipse, its centre and the ends of two conjugate half-axes
 */
record Outline(Kind kind, double[] xy) {
    private static final int SIDES_OF_QUARTER = 8;

    enum Kind {
        POLYGON,
        POLYLINE,
        ELLIPSE
    }

    /** One with no width or no height is a line. */
    static Outline rectangle(double x, double y, double width, double height) {
        return width == 0 || height == 0
                ? new Outline(Kind.POLYLINE, new double[] {x, y, x + width, y + height})
                : new Outline(Kind.POLYGON, new double[] {x, y, x + width, y, x + width, y + height, x, y + height});
    }

    /** Fills the box from (0, 0). */
    static Outline ellipse(double width, double height) {
        return new Outline(Kind.ELLIPSE, new double[] {width / 2, height / 2, width, height / 2, width / 2, height});
    }

    /** Fills the box from (0, 0). Its sides touch the true curve from outside, so no path cuts that. */
    static Outline capsule(double width, double height) {
        double radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
        double step = Math.PI / 2 / SIDES_OF_QUARTER;
        double reach = radius / StrictMath.cos(step / 2);
        double[] xy = new double[2 * 4 * SIDES_OF_QUARTER];
        for (int i = 0; i < xy.length / 2; i++) {
            double cos = StrictMath.cos((i + 0.5) * step);
            double sin = StrictMath.sin((i + 0.5) * step);
            xy[2 * i] = width / 2 + Math.copySign(Math.abs(width) / 2 - radius, cos) + reach * cos;
            xy[2 * i + 1] = height / 2 + Math.copySign(Math.abs(height) / 2 - radius, sin) + reach * sin;
        }
        return new Outline(Kind.POLYGON, xy);
    }

    Outline transformed(AffineTransformation transformation) {
        double[] m = transformation.getMatrixEntries();
        double[] moved = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            moved[i] = m[0] * xy[i] + m[1] * xy[i + 1] + m[2];
            moved[i + 1] = m[3] * xy[i] + m[4] * xy[i + 1] + m[5];
        }
        return new Outline(kind, moved);
    }

    Outline translated(double dx, double dy) {
        return transformed(AffineTransformation.translationInstance(dx, dy));
    }

    /** An ellipse as the polygon round it. */
    Outline flattened() {
        return capsule(2, 2)
                .translated(-1, -1)
                .transformed(new AffineTransformation(
                        xy[2] - xy[0], xy[4] - xy[0], xy[0], xy[3] - xy[1], xy[5] - xy[1], xy[1]));
    }

    /** An ellipse's radius if it is a circle, but for rounding; else 0. */
    double circleRadius() {
        double ax = xy[2] - xy[0];
        double ay = xy[3] - xy[1];
        double bx = xy[4] - xy[0];
        double by = xy[5] - xy[1];
        double squared = ax * ax + ay * ay;
        double error = Math.abs(bx * bx + by * by - squared) + Math.abs(ax * bx + ay * by);
        return error <= 1e-9 * squared ? Math.sqrt(squared) : 0;
    }

    /** Whether it is exactly the upright rectangle from (0, 0), from whichever corner it is drawn. */
    boolean fills(double width, double height) {
        if (kind != Kind.POLYGON || xy.length != 8) {
            return false;
        }
        int[] corners = new int[4];
        for (int i = 0; i < corners.length; i++) {
            double x = xy[2 * i];
            double y = xy[2 * i + 1];
            if ((x != 0 && x != width) || (y != 0 && y != height)) {
                return false;
            }
            corners[i] = (x == 0 ? 0 : 1) | (y == 0 ? 0 : 2);
        }
        return Arrays.stream(corners).distinct().count() == 4 && (corners[0] ^ corners[2]) == 3;
    }
}

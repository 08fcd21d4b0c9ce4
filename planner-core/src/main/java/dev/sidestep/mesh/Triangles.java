package dev.sidestep.mesh;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import java.math.BigDecimal;
import java.math.MathContext;

/** A level's faces, with z up. */
final class Triangles {
    final boolean isYUp;
    private final double[] vertices;
    private final int[] corners;

    /** For each triangle, its least and its greatest along each axis. */
    private final double[] boxes;

    /** Of the vertices that are used, along each axis. */
    private final double[] least = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};

    private final double[] most = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

    Triangles(double[] given, int[] triangles, boolean isYUp) {
        this.isYUp = isYUp;
        requireTriples("vertices", given.length);
        requireTriples("triangles", triangles.length);
        Checks.between("the number of triangles", triangles.length / 3, 1, Mesh.MOST_TRIANGLES);
        vertices = new double[given.length];
        for (int at = 0; at < given.length; at++) {
            if (!(Math.abs(given[at]) <= Checks.LARGEST_COORDINATE)) {
                Checks.coordinate("a coordinate of vertex " + at / 3, given[at]);
            }
            vertices[isYUp ? mirrored(at) : at] = given[at];
        }
        corners = new int[triangles.length];
        for (int at = 0; at < triangles.length; at++) {
            if (triangles[at] < 0 || triangles[at] >= given.length / 3) {
                Checks.between("a vertex of triangle " + at / 3, triangles[at], 0, given.length / 3 - 1);
            }
            // Swapping two axes mirrors the level, so two corners swap too.
            corners[isYUp ? mirrored(at) : at] = triangles[at];
        }
        boxes = measure();
    }

    private Triangles(Triangles original, double[] moved) {
        isYUp = original.isYUp;
        vertices = moved;
        corners = original.corners;
        boxes = measure();
    }

    private static void requireTriples(String name, int length) {
        if (length % 3 != 0) {
            throw new IllegalArgumentException(name + " has " + length + " numbers; they must come in threes");
        }
    }

    private static int mirrored(int at) {
        return at - at % 3 + (3 - at % 3) % 3;
    }

    private double[] measure() {
        double[] all = new double[6 * count()];
        for (int triangle = 0, at = 0; triangle < count(); triangle++) {
            for (int axis = 0; axis < 3; axis++, at += 2) {
                double a = at(triangle, 0, axis);
                double b = at(triangle, 1, axis);
                double c = at(triangle, 2, axis);
                all[at] = Planar.least(a, Planar.least(b, c));
                all[at + 1] = Planar.greatest(a, Planar.greatest(b, c));
                least[axis] = Planar.least(least[axis], all[at]);
                most[axis] = Planar.greatest(most[axis], all[at + 1]);
            }
        }
        return all;
    }

    /** With x and y in cells, and z from the lattice's base. */
    Triangles on(Lattice lattice) {
        double[] moved = new double[vertices.length];
        for (int at = 0; at < moved.length; at += 3) {
            moved[at] = (vertices[at] - lattice.originX()) / lattice.cell();
            moved[at + 1] = (vertices[at + 1] - lattice.originY()) / lattice.cell();
            moved[at + 2] = vertices[at + 2] - lattice.base();
        }
        return new Triangles(this, moved);
    }

    int count() {
        return corners.length / 3;
    }

    double at(int triangle, int corner, int axis) {
        return vertices[3 * corners[3 * triangle + corner] + axis];
    }

    void copy(int triangle, double[] into) {
        for (int corner = 0; corner < 3; corner++) {
            int from = 3 * corners[3 * triangle + corner];
            into[3 * corner] = vertices[from];
            into[3 * corner + 1] = vertices[from + 1];
            into[3 * corner + 2] = vertices[from + 2];
        }
    }

    /** One part of the normal that is twice as long as the triangle's area. */
    double normal(int triangle, int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        return (at(triangle, 1, u) - at(triangle, 0, u)) * (at(triangle, 2, v) - at(triangle, 0, v))
                - (at(triangle, 1, v) - at(triangle, 0, v)) * (at(triangle, 2, u) - at(triangle, 0, u));
    }

    double least(int triangle, int axis) {
        return boxes[6 * triangle + 2 * axis];
    }

    double most(int triangle, int axis) {
        return boxes[6 * triangle + 2 * axis + 1];
    }

    double least(int axis) {
        return least[axis];
    }

    double extent(int axis) {
        return most[axis] - least[axis];
    }

    /** For messages. */
    String size() {
        return rounded(extent(0)) + " by " + rounded(extent(1)) + " wide and " + rounded(extent(2)) + " high";
    }

    static String rounded(double value) {
        return new BigDecimal(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}

package dev.sidestep.mesh;

/** Guesses why a level has no walkable ground. */
final class Barrenness {
    private Barrenness() {}

    static String cause(Triangles level, Walker walker) {
        double up = area(level, walker, 2, 1);
        double down = area(level, walker, 2, -1);
        double sideways = area(level, walker, 1, 1) + area(level, walker, 1, -1);
        double enough = walker.height * walker.height;
        if (down >= enough && down > 2 * up && down >= sideways / 2) {
            return "its flat faces look down, so it is probably wound the other way; reverse the order of each face's corners";
        }
        if (area(level, walker, 1, 1) >= enough && sideways > up + down) {
            return "few of its faces are flat, so it probably has another up axis; it was read with its "
                    + (level.isYUp ? "second" : "third") + " axis up";
        }
        String scale = "it is " + level.size() + ", and ground needs a headroom of " + Triangles.rounded(walker.height)
                + " over a square as wide. If it has another scale, give the height and the climb in its units";
        return up > 0
                ? scale
                : "none of its faces looks up and is within the slope; check its up axis and its winding. Also "
                        + scale;
    }

    /** Of the faces that would be walkable if this end of this axis were up. */
    private static double area(Triangles level, Walker walker, int axis, int sign) {
        double area = 0;
        for (int triangle = 0; triangle < level.count(); triangle++) {
            double up = sign * level.normal(triangle, axis);
            area += walker.standsOn(up, level.normal(triangle, (axis + 1) % 3), level.normal(triangle, (axis + 2) % 3))
                    ? up / 2
                    : 0;
        }
        return area;
    }
}

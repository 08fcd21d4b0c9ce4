package dev.sidestep.renderer;

import dev.sidestep.steering.Insight;

/** Sketches what a steering agent senses: its vision cone, its whiskers and its context map. */
public final class Senses {
    /** The context map is drawn as if the body's radius were at least this many points. */
    private static final double LEAST_POINTS = 10;

    private static final double HUB_RADII = 1.5;
    private static final double SPOKE_RADII = 3;

    private Senses() {}

    /** Adds them round a body at this place. Returns false if the agent uses none of the three. */
    public static boolean sketch(Insight insight, double x, double y, double radius, Camera camera, Sketch sketch) {
        if (insight.cone() != null) {
            cone(insight.cone(), x, y, sketch);
        }
        double[] whiskers = insight.whiskers();
        for (int i = 0; i < whiskers.length; i += 3) {
            boolean hit = whiskers[i + 2] != 0;
            sketch.line(
                    x, y, whiskers[i], whiskers[i + 1], 1, Palette.fade(hit ? Palette.VERMILION : Palette.GREY, 0.6));
            if (hit) {
                sketch.dot(whiskers[i], whiskers[i + 1], 2.5, Palette.VERMILION);
            }
        }
        if (insight.context() != null) {
            double size = Math.max(radius, LEAST_POINTS * camera.point());
            spokes(insight.context().interest(), x, y, size, 4, Palette.fade(Palette.SKY, 0.85), sketch);
            spokes(insight.context().danger(), x, y, size, 2, Palette.VERMILION, sketch);
        }
        return insight.cone() != null || whiskers.length > 0 || insight.context() != null;
    }

    private static void cone(Insight.Cone cone, double x, double y, Sketch sketch) {
        double[] edge = cone.outline();
        if (edge.length == 0) {
            return;
        }
        for (int i = 0; i + 3 < edge.length; i += 2) {
            sketch.triangle(x, y, edge[i], edge[i + 1], edge[i + 2], edge[i + 3], Palette.fade(Palette.SKY, 0.18));
        }
        int border = Palette.fade(Palette.SKY, 0.7);
        sketch.polyline(edge, false, 1, border);
        if (cone.angle() < 2 * Math.PI) {
            sketch.line(x, y, edge[0], edge[1], 1, border);
            sketch.line(x, y, edge[edge.length - 2], edge[edge.length - 1], 1, border);
        }
        double[] seen = cone.seen();
        for (int i = 0; i < seen.length; i += 4) {
            sketch.roundLine(seen[i], seen[i + 1], seen[i + 2], seen[i + 3], 2.5, Palette.ORANGE);
        }
    }

    private static void spokes(
            double[] values, double x, double y, double size, double width, int colour, Sketch sketch) {
        for (int slot = 0; slot < values.length; slot++) {
            double dx = size * Math.cos(2 * Math.PI * slot / values.length);
            double dy = size * Math.sin(2 * Math.PI * slot / values.length);
            double reach = HUB_RADII + SPOKE_RADII * Math.max(0, Math.min(1.5, values[slot]));
            sketch.line(x + HUB_RADII * dx, y + HUB_RADII * dy, x + reach * dx, y + reach * dy, width, colour);
        }
    }
}

package dev.sidestep.formats.plot;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.RoadmapView;
import java.util.List;

/** Draws a roadmap, and paths before and after smoothing. */
public final class PathPlot {
    private static final String ROADMAP = "#9db4c8";
    private static final int BLUE = 0;
    private static final int VERMILION = 1;
    private static final int GREEN = 2;
    private static final int PINK = 3;
    private static final int ORANGE = 4;

    private PathPlot() {}

    /** Raw paths show for queries that were traced. */
    public static void draw(SvgPlot plot, RoadmapView roadmap, List<Path> paths) {
        boolean dense = roadmap.nodeCount() > 5000;
        plot.segments(roadmap.nodes(), roadmap.edges(), ROADMAP, dense ? 0.3 : 0.6, 0.55);
        plot.dots(roadmap.nodes(), ROADMAP, dense ? 1.2 : 3);
        plot.legend("roadmap", ROADMAP);
        double pixels = paths.size() > 10 ? 1.2 : 2.6;
        for (Path path : paths) {
            if (path.rawPoints().length > 0) {
                plot.polyline(path.rawPoints(), SvgPlot.colour(ORANGE), pixels * 0.75, 1);
                plot.legend("raw path", SvgPlot.colour(ORANGE));
            }
        }
        for (Path path : paths) {
            if (path.size() > 0) {
                draw(plot, path, pixels);
            }
        }
    }

    private static void draw(SvgPlot plot, Path path, double pixels) {
        boolean found = path.status() == PathStatus.FOUND;
        String colour = SvgPlot.colour(found ? BLUE : PINK);
        plot.polyline(path.points(), colour, pixels, 1);
        plot.legend(found ? "smoothed path" : "to the nearest reachable point", colour);
        mark(plot, path, 0, "start", SvgPlot.colour(GREEN), 4 * pixels);
        if (found) {
            mark(plot, path, path.size() - 1, "goal", SvgPlot.colour(VERMILION), 4 * pixels);
        }
    }

    private static void mark(SvgPlot plot, Path path, int point, String label, String colour, double pixels) {
        plot.dots(new double[] {path.x(point), path.y(point)}, colour, pixels);
        plot.legend(label, colour);
    }
}

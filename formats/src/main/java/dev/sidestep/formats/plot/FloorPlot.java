package dev.sidestep.formats.plot;

import dev.sidestep.formats.Numbers;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Floor;
import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.World;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws floors from above, the lowest first, each shaded by its height and thin enough to show those beneath. */
final class FloorPlot {
    private static final List<String> SHADES =
            List.of("#f1e9c6", "#c5dfb4", "#8fcbb9", "#6aaac8", "#7f86c6", "#a86fae");
    private static final String WALL = "#39424e";
    private static final String SEAM = "#e69f00";

    /** A floor that is not level is shaded in squares of so many pixels. */
    private static final int PATCH = 6;

    private final SvgPlot plot;
    private final DoubleSummaryStatistics range;

    private FloorPlot(SvgPlot plot, World world) {
        this.plot = plot;
        range = world.floors().stream().flatMapToDouble(FloorPlot::heights).summaryStatistics();
    }

    static void draw(SvgPlot plot, World world) {
        FloorPlot floors = new FloorPlot(plot, world);
        for (int shade = 0; shade <= floors.shade(floors.range.getMax()); shade++) {
            double z = floors.range.getMin() + floors.span() * shade / (SHADES.size() - 1);
            plot.legend("z " + Numbers.rounded(Math.rint(100 * z) / 100 + 0.0, 6), SHADES.get(shade));
        }
        world.floors().stream()
                .sorted(Comparator.comparingDouble(
                        floor -> heights(floor).average().orElse(0)))
                .forEachOrdered(floor -> floor.spec().ground().forEach(part -> floors.draw(floor, part)));
        for (Seam seam : world.seams()) {
            plot.polyline(new double[] {seam.ax(), seam.ay(), seam.bx(), seam.by()}, SEAM, 2, 1);
            plot.legend("seam", SEAM);
        }
    }

    private static DoubleStream heights(Floor floor) {
        if (floor.spec().relief() instanceof HeightGrid grid) {
            return IntStream.range(0, grid.columns() * grid.rows())
                    .mapToDouble(cell -> grid.height(cell % grid.columns(), cell / grid.columns()));
        }
        return floor.spec().ground().stream().map(Polygon::outline).flatMapToDouble(xy -> IntStream.range(
                        0, xy.length / 2)
                .mapToDouble(corner -> floor.heightAt(xy[2 * corner], xy[2 * corner + 1])));
    }

    private double span() {
        return range.getMax() - range.getMin();
    }

    private int shade(double z) {
        return span() == 0 ? 0 : (int) Math.round((z - range.getMin()) / span() * (SHADES.size() - 1));
    }

    private void draw(Floor floor, Polygon part) {
        if (floor.spec().relief() instanceof Relief.Flat flat) {
            plot.polygon(part.outline(), part.holes(), SHADES.get(shade(flat.height())), 0.6);
        } else {
            plot.within(part, 0.6, () -> patches(floor, part.bounds()));
        }
        plot.outline(part, WALL, 1);
    }

    /** Those of one shade in a row are one rectangle. */
    private void patches(Floor floor, Bounds box) {
        double size = PATCH * plot.pixel();
        int columns = (int) (box.width() / size) + 1;
        for (int row = 0; row <= box.height() / size; row++) {
            double y = box.minY() + row * size;
            int[] shades = IntStream.range(0, columns)
                    .map(column -> shade(floor.heightAt(box.minX() + (column + 0.5) * size, y + size / 2)))
                    .toArray();
            for (int from = 0, to = 1; to <= columns; to++) {
                if (to == columns || shades[to] != shades[from]) {
                    // Each overlaps the next, so that no hairline shows between them.
                    double left = box.minX() + from * size;
                    double right = box.minX() + (to + 0.5) * size;
                    double top = y + 1.5 * size;
                    plot.polygon(
                            new double[] {left, y, right, y, right, top, left, top},
                            List.of(),
                            SHADES.get(Math.max(0, Math.min(SHADES.size() - 1, shades[from]))),
                            1);
                    from = to;
                }
            }
        }
    }
}

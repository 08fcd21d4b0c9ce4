package dev.sidestep.renderer;

import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Spot;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** The lowest and highest ground of each floor, and so where the ray of a pixel meets it. */
final class Heights {
    private static final int STRIDES = 48;
    private static final int HALVINGS = 30;

    final Levels levels;
    private final List<DoubleSummaryStatistics> ranges;

    Heights(Levels levels) {
        this.levels = levels;
        ranges = IntStream.range(0, levels.count())
                .mapToObj(floor -> samples(floor).summaryStatistics())
                .toList();
    }

    private DoubleStream samples(int floor) {
        Relief relief = levels.hasFloors() ? levels.relief(floor) : new Relief.Flat(0);
        if (relief instanceof HeightGrid grid) {
            return IntStream.range(0, grid.columns() * grid.rows())
                    .mapToDouble(cell -> grid.height(cell % grid.columns(), cell / grid.columns()));
        }
        return relief instanceof Relief.Slope slope
                ? DoubleStream.of(slope.fromZ(), slope.toZ())
                : DoubleStream.of(relief.at(0, 0));
    }

    double lowest() {
        return ranges.stream()
                .mapToDouble(DoubleSummaryStatistics::getMin)
                .min()
                .orElseThrow();
    }

    double highest() {
        return ranges.stream()
                .mapToDouble(DoubleSummaryStatistics::getMax)
                .max()
                .orElseThrow();
    }

    /** Where the ray first meets the floor's ground; or if it misses that, the floor's heights as they go on beyond its edge. */
    Spot meet(int floor, Camera camera, double pixelX, double pixelY) {
        Vector2d point = new Vector2d();
        DoublePredicate isAbove = z -> z > levels.height(floor, camera.pointAt(pixelX, pixelY, z, point).x, point.y);
        double top = ranges.get(floor).getMax() + levels.headroom;
        double stride = (top - ranges.get(floor).getMin() + levels.headroom) / STRIDES;
        Spot beside = null;
        for (int i = 0; i < STRIDES; i++) {
            double high = top - i * stride;
            double low = top - (i + 1) * stride;
            boolean startsAbove = isAbove.test(high);
            if (startsAbove != isAbove.test(low)) {
                for (int k = 0; k < HALVINGS; k++) {
                    double middle = (high + low) / 2;
                    if (isAbove.test(middle) == startsAbove) {
                        high = middle;
                    } else {
                        low = middle;
                    }
                }
                if (levels.holds(floor, point.x, point.y)) {
                    return new Spot(floor, point.x, point.y);
                }
                beside = beside == null ? new Spot(floor, point.x, point.y) : beside;
            }
        }
        return Objects.requireNonNull(beside, "a ray from above the highest ground to below the lowest meets it");
    }
}

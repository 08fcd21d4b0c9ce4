package dev.sidestep.world.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A {@link CostField} for each floor, by the areas of one moment. Immutable. */
final class FloorCosts {
    private final Floors floors;
    private final CostField[] fields;

    /** Over all floors. */
    final boolean isFlat;

    final double least;

    FloorCosts(Floors floors, List<Area> areas, ToDoubleFunction<Area> factor) {
        this.floors = floors;
        List<Area> counted =
                areas.stream().filter(area -> factor.applyAsDouble(area) != 1).collect(toList());
        isFlat = counted.isEmpty();
        least = counted.stream().mapToDouble(factor).reduce(1, Math::min);
        Map<Integer, List<Area>> byFloor = new HashMap<>();
        for (Area area : counted) {
            for (int floor : floors.under(area.shape(), area.floor())) {
                byFloor.computeIfAbsent(floor, first -> new ArrayList<>()).add(area);
            }
        }
        fields = IntStream.range(0, floors.count())
                .mapToObj(floor -> new CostField(this, floor, byFloor.getOrDefault(floor, List.of()), factor))
                .toArray(CostField[]::new);
    }

    CostField on(int floor) {
        return fields[floor];
    }

    /** The cost of the straight way from a, on a floor, to b: a stretch for each floor that it crosses. */
    double along(int floor, double ax, double ay, double bx, double by, CostField.Scratch scratch) {
        double sum = 0;
        for (double share = floors.exitShare(floor, ax, ay, bx, by);
                share < 1;
                share = floors.exitShare(floor, ax, ay, bx, by)) {
            double x = ax + share * (bx - ax);
            double y = ay + share * (by - ay);
            sum += fields[floor].onThisFloor(ax, ay, x, y, scratch);
            floor = floors.trace(floor, ax, ay, x, y);
            ax = x;
            ay = y;
        }
        return sum + fields[floor].onThisFloor(ax, ay, bx, by, scratch);
    }

    void write(Encoder out) {
        for (CostField field : fields) {
            if (!floors.isPlane()) {
                out.writeInt(field.shapes().size());
            }
            field.write(out);
        }
    }
}

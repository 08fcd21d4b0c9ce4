package dev.sidestep.world.internal;

import dev.sidestep.world.Area;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** {@link FloorCosts} that are indexed when first asked for, so that a run of edits pays for one index. */
final class PendingField {
    private final Floors floors;
    private final List<Area> areas;
    private final ToDoubleFunction<Area> factor;
    private volatile @Nullable FloorCosts field;

    /** It reads the list later, so an edit that changes the field must make a new one. */
    PendingField(Floors floors, List<Area> areas, ToDoubleFunction<Area> factor) {
        this.floors = floors;
        this.areas = areas;
        this.factor = factor;
    }

    FloorCosts get() {
        FloorCosts known = field;
        return known != null ? known : index();
    }

    private synchronized FloorCosts index() {
        FloorCosts known = field != null ? field : new FloorCosts(floors, areas, factor);
        field = known;
        return known;
    }
}

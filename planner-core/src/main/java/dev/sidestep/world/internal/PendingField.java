package dev.sidestep.world.internal;

import dev.sidestep.world.Area;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A {@link CostField} that is indexed when first asked for, so that a run of edits pays for one index. */
final class PendingField {
    private final List<Area> areas;
    private final ToDoubleFunction<Area> factor;
    private volatile @Nullable CostField field;

    /** It reads the list later, so an edit that changes the field must make a new one. */
    PendingField(List<Area> areas, ToDoubleFunction<Area> factor) {
        this.areas = areas;
        this.factor = factor;
    }

    CostField get() {
        CostField known = field;
        return known != null ? known : index();
    }

    private synchronized CostField index() {
        CostField known = field != null ? field : new CostField(areas, factor);
        field = known;
        return known;
    }
}

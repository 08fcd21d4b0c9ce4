package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import java.util.List;
import java.util.stream.IntStream;

/** The shape of a formation. A spacing of 0 and a facing of NaN have not been set. */
public record SlotPattern(Kind kind, List<Double> offsets, double spacing, double facing) {
    /** In radii: the least spacing, at which those who walk abreast keep their margin, and the usual. */
    public static final double TIGHTEST = 2.3;

    private static final double USUAL = 3;

    /** Snapshots hold these by name. */
    public enum Kind {
        LINE,
        COLUMN,
        WEDGE,
        BOX,
        OFFSETS
    }

    public boolean hasRoomFor(int members) {
        return kind != Kind.OFFSETS || 2 * members <= offsets.size();
    }

    public double spacingFor(double radius) {
        return spacing == 0 ? USUAL * radius : Math.max(spacing, TIGHTEST * radius);
    }

    /** Replaces the list's contents by so many slots, each as the way ahead and the way to the left. */
    public void lay(int count, double radius, PointList slots) {
        if (kind == Kind.OFFSETS) {
            slots.clear();
            IntStream.range(0, count).forEach(i -> slots.add(offsets.get(2 * i), offsets.get(2 * i + 1)));
        } else {
            int files = kind == Kind.LINE ? count : kind == Kind.BOX ? (int) Math.ceil(Math.sqrt(count)) : 1;
            layRanks(count, files, kind == Kind.WEDGE ? 1 : 0, spacingFor(radius), slots);
        }
    }

    /** As {@link #lay}, for ranks that each have so many more than the last. */
    public static void layRanks(int count, int first, int growth, double spacing, PointList slots) {
        slots.clear();
        double sum = 0;
        for (int rank = 0; slots.size() < count; rank++) {
            int abreast = Math.min(first + growth * rank, count - slots.size());
            for (int file = 0; file < abreast; file++) {
                slots.add(-rank * spacing, (file - (abreast - 1) / 2.0) * spacing);
                sum += rank * spacing;
            }
        }
        for (int i = 0; i < count; i++) {
            slots.set(i, slots.x(i) + sum / count, slots.y(i));
        }
    }
}

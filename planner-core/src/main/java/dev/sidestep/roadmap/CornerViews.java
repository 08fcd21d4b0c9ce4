package dev.sidestep.roadmap;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Sheet;
import dev.sidestep.world.internal.TerrainView;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * For each corner, a box outside which no edit can give it a gap. Corners of all sheets are numbered together, with the
 * sheet in the lowest bits.
 */
final class CornerViews {
    private static final int SHEET_BITS = 2;
    private static final int SHEET = (1 << SHEET_BITS) - 1;

    private final Band band;
    private final EditReach[] reaches;
    /** By sheet; NaN for a corner that has not been searched. */
    private final double[][] boxes;

    CornerViews(Band band) {
        this.band = band;
        reaches = new EditReach[band.terrain().sheetCount()];
        boxes = new double[reaches.length][0];
        Arrays.setAll(reaches, sheet -> new EditReach());
    }

    Sheet sheetOf(int number) {
        return band.terrain().sheet(number & SHEET);
    }

    Corners cornersOf(int number) {
        return band.corners(number & SHEET);
    }

    /** The corner's number in its own sheet. */
    static int cornerOf(int number) {
        return number >> SHEET_BITS;
    }

    /** Whether the number is in use, by a corner that blocks the band. */
    boolean blocks(int number) {
        return (number & SHEET) < boxes.length && cornersOf(number).blocks(cornerOf(number), band.mask(number & SHEET));
    }

    /** Marks the corners whose nodes may be near the edits; all, if there are none. Some numbers may be unused. */
    void markNear(@Nullable Repair edits, BitSet marks) {
        for (int sheet = 0; sheet < boxes.length; sheet++) {
            int low = sheet;
            IntConsumer mark = corner -> marks.set(corner << SHEET_BITS | low);
            if (edits == null) {
                IntStream.range(0, band.corners(sheet).limit()).forEach(mark);
            } else {
                edits.visitCornersNear(band.corners(sheet), mark);
            }
        }
    }

    /** Marks the corners whose gaps the edits can matter to from afar. */
    void markViewers(Repair edits, BitSet marks) {
        for (int sheet = 0; sheet < boxes.length; sheet++) {
            int low = sheet;
            double[] views = boxes[sheet];
            reaches[sheet].visit(edits, views.length / 4, corner -> {
                if (edits.isNear(
                        views[4 * corner], views[4 * corner + 1], views[4 * corner + 2], views[4 * corner + 3])) {
                    marks.set(corner << SHEET_BITS | low);
                }
            });
        }
    }

    /** Keeps the view of the corner that has just been searched. */
    void store(int number, GapFinder gaps) {
        gaps.storeView(roomFor(number), 4 * cornerOf(number));
        cover(number & SHEET, cornerOf(number));
    }

    private double[] roomFor(int number) {
        int known = boxes[number & SHEET].length;
        if (known <= 4 * cornerOf(number)) {
            int limit = cornersOf(number).limit();
            boxes[number & SHEET] = Arrays.copyOf(boxes[number & SHEET], 4 * (limit + limit / 4));
            Arrays.fill(boxes[number & SHEET], known, boxes[number & SHEET].length, Double.NaN);
        }
        return boxes[number & SHEET];
    }

    private void cover(int sheet, int corner) {
        double[] views = boxes[sheet];
        if (!Double.isNaN(views[4 * corner])) {
            reaches[sheet].cover(
                    corner, views[4 * corner], views[4 * corner + 1], views[4 * corner + 2], views[4 * corner + 3]);
        }
    }

    /** For {@link #read} in a world with the same past. */
    void write(Encoder out) {
        Arrays.stream(boxes).forEach(views -> out.writeDoubles(views, views.length));
    }

    void read(Decoder in) {
        for (int sheet = 0; sheet < boxes.length; sheet++) {
            boxes[sheet] = in.readDoubles();
            in.require(boxes[sheet].length % 4 == 0, "a corner's view is not whole");
            for (int corner = 0; corner < boxes[sheet].length / 4; corner++) {
                cover(sheet, corner);
            }
        }
    }

    /** For {@link #readByPlace} in any world with the same shapes. */
    void writeByPlace(Encoder out) {
        List<Integer> order = inOrderOfPlace();
        out.writeInt(order.size());
        for (int number : order) {
            Arrays.stream(roomFor(number), 4 * cornerOf(number), 4 * cornerOf(number) + 4)
                    .forEach(out::writeDouble);
        }
    }

    void readByPlace(Decoder in) {
        List<Integer> order = inOrderOfPlace();
        in.require(in.readInt() == order.size(), "the corners do not match the world's");
        for (int number : order) {
            for (int side = 0; side < 4; side++) {
                roomFor(number)[4 * cornerOf(number) + side] = in.readDouble();
            }
            cover(number & SHEET, cornerOf(number));
        }
    }

    private List<Integer> inOrderOfPlace() {
        BitSet all = new BitSet();
        markNear(null, all);
        return all.stream()
                .filter(number -> (number & SHEET) < TerrainView.OWN_SHEETS && blocks(number))
                .boxed()
                .sorted(by(Corners::x)
                        .thenComparing(by(Corners::y))
                        .thenComparing(by(Corners::radius))
                        .thenComparing(by(Corners::firstAngle))
                        .thenComparing(by(Corners::sweep)))
                .collect(toList());
    }

    private Comparator<Integer> by(ToDoubleBiFunction<Corners, Integer> measure) {
        return Comparator.comparingDouble(number -> measure.applyAsDouble(cornersOf(number), cornerOf(number)));
    }
}

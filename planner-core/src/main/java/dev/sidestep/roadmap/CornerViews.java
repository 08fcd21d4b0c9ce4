package dev.sidestep.roadmap;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.Corners;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** For each corner of one sheet, a box outside which no edit can give it a gap. */
final class CornerViews {
    private final Corners corners;
    private final long mask;
    private final EditReach reach = new EditReach();
    private double[] boxes = new double[0];

    CornerViews(Corners corners, long mask) {
        this.corners = corners;
        this.mask = mask;
    }

    /** Searches for the gaps of every corner, or, after edits, of those that they can matter to. */
    void findGaps(GapFinder gaps, Placer.Scope region, @Nullable Repair edits, GapFinder.Gaps sink) {
        if (boxes.length < 4 * corners.limit()) {
            boxes = Arrays.copyOf(boxes, 5 * corners.limit());
        }
        BitSet affected = near(edits);
        if (edits != null) {
            reach.visit(edits, corners.limit(), corner -> {
                if (edits.isNear(
                        boxes[4 * corner], boxes[4 * corner + 1], boxes[4 * corner + 2], boxes[4 * corner + 3])) {
                    affected.set(corner);
                }
            });
        }
        for (int corner = affected.nextSetBit(0); corner >= 0; corner = affected.nextSetBit(corner + 1)) {
            if (corners.blocks(corner, mask)) {
                gaps.search(corners, corner, region, sink);
                gaps.storeView(boxes, 4 * corner);
                cover(corner);
            }
        }
    }

    /** The corners whose nodes may be near the edits; all, if there are none. Some numbers may be unused. */
    BitSet near(@Nullable Repair edits) {
        BitSet found = new BitSet();
        if (edits == null) {
            found.set(0, corners.limit());
        } else {
            edits.markCornersNear(corners, found);
        }
        return found;
    }

    private void cover(int corner) {
        reach.cover(corner, boxes[4 * corner], boxes[4 * corner + 1], boxes[4 * corner + 2], boxes[4 * corner + 3]);
    }

    /** What is known of the corners in the {@code edited} region is out of date, and is left out. */
    void write(Encoder out, Placer.Scope edited) {
        int[] order = corners.inOrderOfPlace(mask);
        out.writeInt(order.length);
        for (int corner : order) {
            boolean stale = edited.reaches(corners.x(corner), corners.y(corner), 0);
            for (int side = 0; side < 4; side++) {
                out.writeDouble(
                        !stale ? boxes[4 * corner + side] : side % 2 == 0 ? corners.x(corner) : corners.y(corner));
            }
        }
    }

    void read(Decoder in) {
        int[] order = corners.inOrderOfPlace(mask);
        in.require(in.readInt() == order.length, "the corners do not match the world's");
        boxes = new double[4 * corners.limit()];
        for (int corner : order) {
            for (int side = 0; side < 4; side++) {
                boxes[4 * corner + side] = in.readFinite();
            }
            cover(corner);
        }
    }
}

package dev.sidestep.roadmap;

import dev.sidestep.geometry.Planar;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Where edits can matter to numbered things, as one box for each run of numbers. Things with near
 * numbers tend to lie near each other, so a repair can skip most runs.
 */
final class EditReach {
    private static final int RUN = 32;

    private double[] boxes = new double[0];

    /** Notes that edits within a box matter to the thing. Boxes never shrink. */
    void cover(int thing, double minX, double minY, double maxX, double maxY) {
        int at = 4 * (thing / RUN);
        if (at >= boxes.length) {
            int known = boxes.length;
            boxes = Arrays.copyOf(boxes, 2 * at + 4);
            Arrays.fill(boxes, known, boxes.length, Double.NEGATIVE_INFINITY);
        }
        boxes[at] = Planar.greatest(boxes[at], -minX);
        boxes[at + 1] = Planar.greatest(boxes[at + 1], -minY);
        boxes[at + 2] = Planar.greatest(boxes[at + 2], maxX);
        boxes[at + 3] = Planar.greatest(boxes[at + 3], maxY);
    }

    /** Visits, in order, the numbers under {@code limit} of each run whose box is near an edit. */
    void visit(Repair edits, int limit, IntConsumer visitor) {
        for (int at = 0; at < boxes.length; at += 4) {
            if (edits.isNear(-boxes[at], -boxes[at + 1], boxes[at + 2], boxes[at + 3])) {
                for (int thing = at / 4 * RUN; thing < Math.min(limit, (at / 4 + 1) * RUN); thing++) {
                    visitor.accept(thing);
                }
            }
        }
    }
}

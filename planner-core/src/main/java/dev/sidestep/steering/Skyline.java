package dev.sidestep.steering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Which silhouette is nearest at each bearing of a cone: spans from left to right, with no gaps. */
final class Skyline {
    static final int NOTHING = -1;
    /** Spans narrower than this come from rounding where outlines meet. */
    private static final double SLIVER = 1e-10;

    private final List<Silhouette> silhouettes = new ArrayList<>();
    private final Vector2d crossings = new Vector2d();
    private final Spans spans = new Spans();
    private final Spans patch = new Spans();
    private int count;
    private double edge;

    /** Clears a cone that reaches to the given bearing on each side. */
    void reset(double edge) {
        this.edge = edge;
        count = 0;
        spans.size = 0;
        spans.append(-edge, NOTHING);
    }

    /** A silhouette to fill in and then {@link #raise}. */
    Silhouette next() {
        if (count == silhouettes.size()) {
            silhouettes.add(new Silhouette());
        }
        return silhouettes.get(count);
    }

    void raise() {
        Silhouette added = next();
        if (added.from < added.to) {
            cover(added.from, added.to);
        } else if (added.from - added.to > 1) {
            cover(added.from, Bearings.BEHIND);
            cover(-Bearings.BEHIND, added.to);
        }
        count++;
    }

    int size() {
        return spans.size;
    }

    double from(int span) {
        return spans.starts[span];
    }

    double to(int span) {
        return span + 1 < spans.size ? spans.starts[span + 1] : edge;
    }

    @Nullable
    Silhouette owner(int span) {
        return spans.owners[span] == NOTHING ? null : silhouettes.get(spans.owners[span]);
    }

    /** Whether something blocks the view at every bearing. */
    boolean isClosed() {
        for (int span = 0; span < spans.size; span++) {
            if (spans.owners[span] == NOTHING) {
                return false;
            }
        }
        return true;
    }

    void dropSlivers() {
        patch.size = 0;
        for (int span = 0; span < spans.size; span++) {
            if (to(span) - from(span) > SLIVER) {
                patch.append(patch.size == 0 ? -edge : from(span), spans.owners[span]);
            }
        }
        if (patch.size > 0) {
            spans.replace(0, spans.size, patch);
        }
    }

    private void cover(double wholeFrom, double wholeTo) {
        double from = Math.max(wholeFrom, -edge);
        double to = Math.min(wholeTo, edge);
        if (from >= to) {
            return;
        }
        int found = Arrays.binarySearch(spans.starts, 0, spans.size, from);
        int first = Math.max(0, found >= 0 ? found : -found - 2);
        int span = first;
        patch.size = 0;
        for (; span < spans.size && from(span) < to; span++) {
            int owner = spans.owners[span];
            if (from(span) < from) {
                patch.append(from(span), owner);
            }
            contest(owner, Math.max(from, from(span)), Math.min(to, to(span)));
            if (to < to(span)) {
                patch.append(to, owner);
            }
        }
        spans.replace(first, span, patch);
    }

    private void contest(int owner, double from, double to) {
        if (owner == NOTHING) {
            patch.append(from, count);
            return;
        }
        next().crossings(silhouettes.get(owner), crossings);
        double start = from;
        for (int k = 0; k < 2; k++) {
            double crossing = crossings.get(k);
            if (crossing > start && crossing < to) {
                award(owner, start, crossing);
                start = crossing;
            }
        }
        award(owner, start, to);
    }

    // No crossing lies inside the stretch, so one ray decides all of it. A tie stays with the owner.
    private void award(int owner, double from, double to) {
        double x = Bearings.right((from + to) / 2);
        double y = Bearings.ahead((from + to) / 2);
        boolean nearer = next().hit(x, y) < silhouettes.get(owner).hit(x, y) * (1 - 1e-12);
        patch.append(from, nearer ? count : owner);
    }

    private static final class Spans {
        double[] starts = new double[64];
        int[] owners = new int[64];
        int size;

        void append(double start, int owner) {
            if (size == 0 || owners[size - 1] != owner) {
                reserve(size + 1);
                starts[size] = start;
                owners[size++] = owner;
            }
        }

        void replace(int from, int to, Spans with) {
            int tail = size - to;
            size = from + with.size + tail;
            reserve(size);
            if (from + with.size != to) {
                System.arraycopy(starts, to, starts, from + with.size, tail);
                System.arraycopy(owners, to, owners, from + with.size, tail);
            }
            System.arraycopy(with.starts, 0, starts, from, with.size);
            System.arraycopy(with.owners, 0, owners, from, with.size);
        }

        private void reserve(int capacity) {
            if (capacity > starts.length) {
                starts = Arrays.copyOf(starts, 2 * capacity);
                owners = Arrays.copyOf(owners, 2 * capacity);
            }
        }
    }
}

package dev.sidestep.mesh;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One closed outline of a floor, with the ground on its left. It has a corner for each side of a tile and each end of a seam,
 * and keeps those that matter. Corners may be counted on past the last.
 */
final class Ring {
    /** In cells: how far an edge may reach into a wall. */
    private static final double OVERREACH = 0.15;

    /** In cells: how much ground an edge may leave out. */
    private static final double SHORTFALL = 0.5;

    /** In cells: the longest edge that the cells can have cut off a sharp corner. */
    private static final double BEVEL = 1.5;

    /** The most corners that a notch spans, and in cells how wide it may open. */
    private static final int NOTCH = 8;

    private static final double MOUTH = 2.5;

    private final Corner[] corners;

    /** By corner, the floor beyond the edge that starts there if that is a seam. */
    private final int[] beyond;

    private final boolean[] isKept;
    private final boolean isHole;

    Ring(List<Corner> corners, int[] beyond, boolean isHole) {
        this.corners = corners.toArray(new Corner[0]);
        this.beyond = beyond;
        this.isHole = isHole;
        isKept = new boolean[beyond.length];
        simplify();
    }

    /** Spares the division for the usual index. */
    private int wrapped(int index) {
        return index >= 0 && index < corners.length ? index : Math.floorMod(index, corners.length);
    }

    Corner corner(int index) {
        return corners[wrapped(index)];
    }

    int beyond(int index) {
        return beyond[wrapped(index)];
    }

    private boolean endsSeam(int index) {
        return beyond(index) != Layers.NONE || beyond(index - 1) != Layers.NONE;
    }

    /** The next that is kept. */
    int next(int index) {
        return seek(index, 1);
    }

    private int previous(int index) {
        return seek(index, -1);
    }

    private int seek(int index, int way) {
        int found = index + way;
        while (!isKept[wrapped(found)]) {
            found += way;
        }
        return found;
    }

    int[] kept() {
        IntList kept = new IntList();
        for (int index = 0; index < corners.length; index++) {
            kept.addTimes(index, isKept[index] ? 1 : 0);
        }
        return kept.toArray();
    }

    private void simplify() {
        for (int index = 0; index < corners.length; index++) {
            isKept[index] = endsSeam(index);
        }
        for (int index = 0; index < corners.length; index++) {
            closeNotch(index);
        }
        if (kept().length == 0) {
            isKept[Math.max(0, farthest(0, corners.length, 0, 0))] = true;
        }
        for (int from : kept()) {
            refine(from, next(from));
        }
        prune(OVERREACH);
        Arrays.stream(kept()).forEach(this::sharpen);
        prune(SHORTFALL);
    }

    /** Leaves out a nick in a wall that is too narrow for anyone, such as one tile of a skirting board. */
    private void closeNotch(int from) {
        Corner a = corner(from);
        for (int to = from + 2; to <= from + NOTCH && 2 * (to - from) < corners.length && !endsSeam(to - 1); to++) {
            double mouth = Planar.length(corner(to).x - a.x, corner(to).y - a.y);
            // A room's corner is at most half as deep as it is wide.
            if (mouth <= MOUTH
                    && farthest(from, to, Double.POSITIVE_INFINITY, Math.max(SHORTFALL, 0.6 * mouth)) >= 0
                    && farthest(from, to, OVERREACH, Double.POSITIVE_INFINITY) < 0) {
                for (int index = from + 1; index < to; index++) {
                    corner(index).moveTo(a.x, a.y);
                }
            }
        }
    }

    /** Douglas and Peucker's method. */
    private void refine(int from, int to) {
        for (int at = from; at < to; ) {
            int worst = farthest(at, next(at), OVERREACH, OVERREACH);
            if (worst < 0) {
                at = next(at);
            } else {
                isKept[worst] = true;
            }
        }
    }

    private void prune(double shortfall) {
        for (int index : kept()) {
            if (!endsSeam(index) && next(index) - previous(index) < corners.length) {
                isKept[index] = farthest(previous(index), next(index), OVERREACH, shortfall) >= 0;
            }
        }
    }

    /** The corner between two that is farthest from the edge between them, and past the limit on its side; or -1. */
    private int farthest(int from, int to, double toLeft, double toRight) {
        Corner a = corner(from);
        double dx = corner(to).x - a.x;
        double dy = corner(to).y - a.y;
        int found = -1;
        double most = 0;
        for (int index = from + 1; index < to; index++) {
            double x = corner(index).x - a.x;
            double y = corner(index).y - a.y;
            double offset = Planar.offsetSquared(x, y, dx, dy);
            if (offset > most && offset > (dx * y < dy * x ? toRight * toRight : toLeft * toLeft)) {
                most = offset;
                found = wrapped(index);
            }
        }
        return found;
    }

    /** Puts a short edge's two corners together where the longer edges beside it cross, if that is near. */
    private void sharpen(int from) {
        int to = next(from);
        if (!isKept[from] || endsSeam(from) || endsSeam(to) || next(to) - previous(from) >= corners.length) {
            return;
        }
        Corner a = corner(from);
        Corner b = corner(to);
        double inX = a.x - corner(previous(from)).x;
        double inY = a.y - corner(previous(from)).y;
        double outX = corner(next(to)).x - b.x;
        double outY = corner(next(to)).y - b.y;
        double turn = inX * outY - inY * outX;
        double share = ((b.x - a.x) * outY - (b.y - a.y) * outX) / turn;
        double x = a.x + share * inX;
        double y = a.y + share * inY;
        double bevel = Planar.length(b.x - a.x, b.y - a.y);
        // A wall's own corners have been felt exactly, and must not jut out farther.
        double reach = turn > 0 ? BEVEL : OVERREACH;
        if (bevel <= BEVEL
                && Math.min(Planar.length(inX, inY), Planar.length(outX, outY)) > 2 * bevel
                && Planar.pointToSegment(x, y, a.x, a.y, b.x, b.y) <= reach) {
            for (int index = from; index <= to; index++) {
                corner(index).moveTo(x, y);
            }
            isKept[wrapped(to)] = false;
        }
    }

    /**
     * Brings an edge a little nearer to the tiles' own outline, and tells whether that could be done.
     *
     * @param culprit the end that is in the way, if that is known
     */
    boolean retreat(int from, @Nullable Corner culprit) {
        int to = next(from);
        int worst = farthest(from, to, culprit == null ? 0 : OVERREACH, culprit == null ? 0 : OVERREACH);
        if (worst < 0 && culprit != null && culprit.goHome()) {
            refine(previous(from), next(to));
            return true;
        }
        worst = worst >= 0 ? worst : farthest(from, to, 0, 0);
        if (worst >= 0) {
            isKept[worst] = true;
            return true;
        }
        boolean isChanged = false;
        for (int index = from; index <= to; index++) {
            isChanged |= corner(index).goHome();
        }
        return isChanged;
    }

    /** Whether its corners still go round the way that the tiles' sides do. */
    boolean keepsItsWinding() {
        double area = 0;
        int[] kept = kept();
        for (int index : kept) {
            area += corner(index).x * corner(next(index)).y - corner(index).y * corner(next(index)).x;
        }
        return kept.length > 2 && (isHole ? area < 0 : area > 0);
    }

    double[] inWorld(Lattice lattice) {
        return Arrays.stream(kept())
                .mapToObj(this::corner)
                .flatMapToDouble(corner -> DoubleStream.of(lattice.worldX(corner.x), lattice.worldY(corner.y)))
                .toArray();
    }
}

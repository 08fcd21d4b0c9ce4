package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One closed outline of a floor, with the ground on its left. It has a step for each side of a tile, and a corner at the start of
 * some of those. Steps may be counted on past the last.
 */
final class Ring {
    /** In cells. A straight wall at any angle gives steps that stray by no more than a cell's diagonal. */
    private static final double TOLERANCE = 1.42;

    /** In cells. The end of a wall that is no thicker keeps both its corners. */
    private static final int BLUNT_END = 2;

    /** @param beyond the floor past it if it is part of a seam */
    record Step(int tile, int side, int beyond, double x, double y) {
        boolean isSeam() {
            return beyond != Layers.NONE;
        }
    }

    private final List<Step> steps;
    private final @Nullable Corner[] corners;
    final boolean isHole;

    Ring(List<Step> steps) {
        this.steps = steps;
        corners = new Corner[steps.size()];
        isHole = IntStream.range(0, size()).map(this::turn).sum() < 0;
    }

    int size() {
        return corners.length;
    }

    Step step(int index) {
        return steps.get(Math.floorMod(index, size()));
    }

    /** At the start of a step: 1 to the left, -1 to the right, or 0. */
    private int turn(int index) {
        return (step(index).side - step(index - 1).side + 5) % Lattice.SIDES - 1;
    }

    private boolean hasCorner(int index) {
        return corners[Math.floorMod(index, size())] != null;
    }

    Corner corner(int index) {
        return Objects.requireNonNull(corners[Math.floorMod(index, size())]);
    }

    void put(int index, @Nullable Corner corner) {
        corners[Math.floorMod(index, size())] = corner;
    }

    private void keep(int index) {
        if (!hasCorner(index)) {
            put(index, new Corner(step(index).x, step(index).y));
        }
    }

    int next(int index) {
        return seek(index, 1);
    }

    int previous(int index) {
        return seek(index, -1);
    }

    private int seek(int index, int way) {
        int found = index + way;
        while (!hasCorner(found)) {
            found += way;
        }
        return found;
    }

    /** The steps that start at a corner. */
    int[] starts() {
        return IntStream.range(0, size())
                .filter(index -> corners[index] != null)
                .toArray();
    }

    boolean endsSeam(int index) {
        return step(index).isSeam() || step(index - 1).isSeam();
    }

    /** Gives it as few corners as follow its steps, by Douglas and Peucker's method. The ends of seams have theirs already. */
    void simplify() {
        if (starts().length == 0) {
            int first = farthestFrom(farthestFrom(0));
            keep(first);
            keep(farthestFrom(first));
        }
        for (int from : starts()) {
            refine(from, next(from));
        }
        for (int index : starts()) {
            if (!endsSeam(index)
                    && next(index) - previous(index) < size()
                    && farthest(previous(index), next(index), TOLERANCE) < 0) {
                put(index, null);
            }
        }
        Arrays.stream(starts()).forEach(this::blunt);
    }

    private int farthestFrom(int index) {
        return farthest(index, index + size(), 0);
    }

    private void refine(int from, int to) {
        for (int at = from; at < to; ) {
            int worst = farthest(at, next(at), TOLERANCE);
            if (worst < 0) {
                at = next(at);
            } else {
                keep(worst);
            }
        }
    }

    /** The step between two whose start is farthest from the line between theirs; -1 if none is beyond the limit. */
    private int farthest(int from, int to, double limit) {
        Step a = step(from);
        Step b = step(to);
        int found = -1;
        double most = limit * limit;
        for (int index = from + 1; index < to; index++) {
            Step step = step(index);
            double offset = Planar.offsetSquared(step.x - a.x, step.y - a.y, b.x - a.x, b.y - a.y);
            if (offset > most) {
                most = offset;
                found = Math.floorMod(index, size());
            }
        }
        return found;
    }

    /** Gives a spike an end of its own, which can be fitted to the end of the thin wall that it stands for. */
    private void blunt(int index) {
        Step at = step(index);
        Step before = step(previous(index));
        Step after = step(next(index));
        if (turn(index) >= 0 || (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y) >= 0) {
            return;
        }
        for (int offset = 1; offset <= BLUNT_END; offset++) {
            for (int other : new int[] {index + offset, index - offset}) {
                if (turn(other) < 0) {
                    keep(other);
                    return;
                }
            }
        }
    }

    /** Brings the edge from a corner nearer to the steps, and tells whether that could be done. */
    boolean retreat(int from) {
        int to = next(from);
        boolean wasMoved = corner(from).goHome();
        if (corner(to).goHome() || wasMoved) {
            return true;
        }
        int worst = farthest(from, to, 0);
        if (worst >= 0) {
            keep(worst);
        }
        return worst >= 0;
    }

    /** Whether its corners still go round the way that its steps do. */
    boolean keepsItsWinding() {
        double area = 0;
        for (int index : starts()) {
            area += corner(index).x * corner(next(index)).y - corner(index).y * corner(next(index)).x;
        }
        return isHole ? area < 0 : area > 0;
    }

    double[] inWorld(Lattice lattice) {
        return Arrays.stream(starts())
                .mapToObj(this::corner)
                .flatMapToDouble(corner -> DoubleStream.of(lattice.worldX(corner.x), lattice.worldY(corner.y)))
                .toArray();
    }
}

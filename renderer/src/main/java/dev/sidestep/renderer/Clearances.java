package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The room that a disc has to spare at the points of a lattice over one floor, and the patches in which it can go from point to point. */
final class Clearances {
    /** Points between which the disc can walk. */
    static final class Patch {
        Spot roomiest;
        int size;
        int colour;

        Patch(Spot first) {
            roomiest = first;
        }
    }

    /** In spacings. */
    private static final double SEAM_PRECISION = 0.001;

    final int floor;
    final List<Patch> patches = new ArrayList<>();
    private final World world;
    private final Bounds box;
    private final double spacing;
    private final double radius;
    private final int columns;
    private final double[] spare;
    /** A point just over a seam is on the floor beyond it, so that the two floors' patches meet. */
    private final int[] floors;
    /** Whether a point is on this floor's own ground. */
    private final boolean[] held;

    private final @Nullable Patch[] patchOf;

    Clearances(World world, int floor, Bounds box, double spacing, double radius) {
        this.world = world;
        this.floor = floor;
        this.box = box;
        this.spacing = spacing;
        this.radius = radius;
        columns = (int) (box.width() / spacing) + 3;
        spare = new double[columns * ((int) (box.height() / spacing) + 3)];
        patchOf = new Patch[spare.length];
        held = new boolean[spare.length];
        for (int at = 0; at < held.length; at++) {
            held[at] = world.floor(floor).contains(x(at), y(at));
        }
        floors = IntStream.range(0, spare.length)
                .map(at -> held[at] ? floor : floorBeside(at))
                .toArray();
        Arrays.setAll(
                spare,
                at -> (held[at] || floors[at] != floor ? world.floor(floors[at]).clearance(x(at), y(at)) : 0) - radius);
        for (int at = 0; at < spare.length; at++) {
            if (spare[at] > 0 && patchOf[at] == null && held[at]) {
                flood(at);
            }
        }
    }

    private double x(int at) {
        return box.minX() + (at % columns - 0.5) * spacing;
    }

    private double y(int at) {
        int row = at / columns;
        return box.minY() + (row - 0.5) * spacing;
    }

    private int[] neighbours(int at) {
        return new int[] {
            at % columns > 0 ? at - 1 : -1,
            (at + 1) % columns > 0 ? at + 1 : -1,
            at - columns,
            at + columns < spare.length ? at + columns : -1
        };
    }

    private int floorBeside(int at) {
        for (int other : neighbours(at)) {
            if (other >= 0 && held[other]) {
                return world.floor(floor).walk(x(other), y(other), x(at), y(at)).floor();
            }
        }
        return floor;
    }

    private void flood(int first) {
        Patch patch = new Patch(new Spot(floor, x(first), y(first)));
        patches.add(patch);
        patchOf[first] = patch;
        double most = 0;
        for (Deque<Integer> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); patch.size++) {
            int at = open.pop();
            if (spare[at] > most) {
                most = spare[at];
                patch.roomiest = new Spot(floors[at], x(at), y(at));
            }
            for (int next : neighbours(at)) {
                if (next >= 0
                        && spare[next] > 0
                        && patchOf[next] == null
                        && (spare[at] > spacing
                                || world.floor(floors[at]).isClear(x(at), y(at), x(next), y(next), radius))) {
                    patchOf[next] = patch;
                    open.push(next);
                }
            }
        }
    }

    /** Hands over the patches as convex outlines, by marching squares. Whole squares in a row are joined. */
    void trace(ObjIntConsumer<double[]> tiles) {
        for (int at = 0; at + columns + 1 < spare.length; at++) {
            int last = at;
            while (isWhole(last)) {
                last++;
            }
            int[] corners = {at, Math.max(last, at + 1), Math.max(last, at + 1) + columns, at + columns};
            int[] colours = Arrays.stream(corners)
                    .map(this::colourAt)
                    .filter(colour -> colour != 0)
                    .distinct()
                    .toArray();
            if (colours.length == 1 && (at + 1) % columns > 0) {
                tiles.accept(outline(corners), colours[0]);
            }
            at = Math.max(at, last - 1);
        }
    }

    private int colourAt(int at) {
        Patch patch = patchOf[at];
        return patch == null || !held[at] ? 0 : patch.colour;
    }

    private boolean isWhole(int at) {
        int colour = colourAt(at);
        return (at + 1) % columns > 0
                && colour != 0
                && colourAt(at + 1) == colour
                && colourAt(at + columns) == colour
                && colourAt(at + columns + 1) == colour;
    }

    /** What lies over a seam is for the floor there to draw. */
    private boolean isDrawn(int at) {
        return held[at] && spare[at] > 0;
    }

    private double[] outline(int[] corners) {
        DoubleStream.Builder outline = DoubleStream.builder();
        for (int i = 0; i < corners.length; i++) {
            int here = corners[i];
            int next = corners[(i + 1) % corners.length];
            if (isDrawn(here)) {
                outline.add(x(here)).add(y(here));
            }
            if (isDrawn(here) != isDrawn(next)) {
                double share = isDrawn(here) ? drawnShare(here, next) : 1 - drawnShare(next, here);
                outline.add(x(here) + share * (x(next) - x(here))).add(y(here) + share * (y(next) - y(here)));
            }
        }
        return outline.build().toArray();
    }

    /** How far the patch goes from a point that is drawn toward one that is not. */
    private double drawnShare(int from, int to) {
        if (spare[to] <= 0) {
            return spare[from] / (spare[from] - spare[to]);
        }
        double share = 0;
        for (double step = 0.5; step > SEAM_PRECISION; step /= 2) {
            double tried = share + step;
            if (world.floor(floor).contains(x(from) + tried * (x(to) - x(from)), y(from) + tried * (y(to) - y(from)))) {
                share = tried;
            }
        }
        return share;
    }
}

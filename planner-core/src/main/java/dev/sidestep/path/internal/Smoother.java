package dev.sidestep.path.internal;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Band;
import dev.sidestep.world.internal.CostField;

/** Pulls a path taut, bend by bend, until no bend gains. It never moves a link, or raises the cost. */
final class Smoother {
    private static final int MOST_PASSES = 16;
    private static final int REFRACTIONS = 2;
    private static final int SETTLED = 0;
    private static final int LOOSE = 1;
    private static final int DIRECTIONS = 16;

    private final Bend bend = new Bend();
    private final CostField.Scratch scratch;
    private final Refraction refraction;
    private PointList current = new PointList();
    private PointList next = new PointList();
    private int work;

    Smoother(CostField.Scratch scratch) {
        this.scratch = scratch;
        refraction = new Refraction(scratch);
    }

    /** Writes the smoothed form of {@code raw} to {@code out}, and returns how many bends it worked on. */
    int smooth(Band band, double radius, PointList raw, PointList out) {
        work = 0;
        out.clear();
        for (int from = 0, to = 0; to < raw.size(); to++) {
            if (to == raw.size() - 1 || raw.tag(to) != PointList.NO_TAG) {
                smoothWalk(band, radius, raw, from, to, out);
                out.setTag(out.size() - 1, raw.tag(to));
                from = to + 1;
            }
        }
        if (out.size() == 1) {
            out.add(out, 0);
        }
        return work;
    }

    /** Only leaves out the legs that have no length. */
    static void dropRepeats(PointList raw, PointList out) {
        out.clear();
        for (int i = 0; i < raw.size(); i++) {
            if (i > 0 && raw.tag(i - 1) == PointList.NO_TAG && raw.x(i) == out.lastX() && raw.y(i) == out.lastY()) {
                out.truncate(out.size() - 1);
            }
            out.add(raw, i);
        }
        if (out.size() == 1) {
            out.add(out, 0);
        }
    }

    private void smoothWalk(Band band, double radius, PointList raw, int from, int to, PointList out) {
        load(raw, from, to);
        tighten(band, radius);
        for (int round = 0; round < REFRACTIONS && !band.terrain().costs().isFlat(); round++) {
            int bends = refraction.bend(band, radius, current, next, LOOSE);
            if (bends == 0) {
                break;
            }
            work += bends;
            swap();
            tighten(band, radius);
        }
        mergeBends(band, radius);
        if (!isClear(band, radius)) {
            load(raw, from, to);
        }
        for (int i = 0; i < current.size(); i++) {
            out.addOn(current.floor(i), current.x(i), current.y(i));
        }
    }

    private void tighten(Band band, double radius) {
        boolean loose = current.size() > 2;
        for (int pass = 0; pass < MOST_PASSES && loose; pass++) {
            loose = pass(band, radius);
        }
    }

    /** Puts one point in place of two that are close together, where that costs next to nothing. */
    private void mergeBends(Band band, double radius) {
        next.clear();
        for (int i = 0; i < current.size(); i++) {
            if (next.size() < 2 || i == current.size() - 1 || !mergeWithLast(band, radius, i)) {
                next.add(current, i);
            }
        }
        swap();
    }

    private boolean mergeWithLast(Band band, double radius, int i) {
        double x = next.lastX();
        double y = next.lastY();
        double gapX = current.x(i) - x;
        double gapY = current.y(i) - y;
        if (gapX * gapX + gapY * gapY > radius * radius / 9) {
            return false;
        }
        double inX = x - next.x(next.size() - 2);
        double inY = y - next.y(next.size() - 2);
        double outX = current.x(i + 1) - current.x(i);
        double outY = current.y(i + 1) - current.y(i);
        double onward = (gapX * outY - gapY * outX) / (inX * outY - inY * outX);
        double detour = Math.abs(onward) * Planar.length(inX, inY)
                + Planar.length(gapX - onward * inX, gapY - onward * inY)
                - Planar.length(gapX, gapY);
        double tipX = x + onward * inX;
        double tipY = y + onward * inY;
        int tipFloor = band.floors().trace(next.lastFloor(), x, y, tipX, tipY);
        if (!(detour < 0.01 * radius)
                || !band.on(next.lastFloor()).isClear(x, y, tipX, tipY, radius)
                || !band.joins(tipFloor, tipX, tipY, current.floor(i), current.x(i), current.y(i), radius)) {
            return false;
        }
        next.setOn(next.size() - 1, tipFloor, tipX, tipY);
        return true;
    }

    private void swap() {
        PointList done = next;
        next = current;
        current = done;
    }

    private void load(PointList raw, int from, int to) {
        current.clear();
        for (int i = from; i <= to; i++) {
            if (i == from || raw.x(i) != current.lastX() || raw.y(i) != current.lastY()) {
                current.addOn(raw.floor(i), raw.x(i), raw.y(i), LOOSE);
            }
        }
    }

    /** The promise of clearance rests on this check, not on the arithmetic of the bends. */
    private boolean isClear(Band band, double radius) {
        for (int i = 1; i < current.size(); i++) {
            if (!band.joins(current, i - 1, current, i, radius * (1 - 1e-6))) {
                return false;
            }
        }
        return true;
    }

    private boolean pass(Band band, double radius) {
        boolean anyLoose = false;
        next.clear();
        next.add(current, 0);
        for (int i = 1; i < current.size() - 1; i++) {
            if (current.tag(i) == SETTLED) {
                next.add(current, i);
            } else if (pull(band, radius, i)) {
                current.setTag(i + 1, LOOSE);
                anyLoose = true;
            }
        }
        next.add(current, current.size() - 1);
        swap();
        return anyLoose;
    }

    /** Appends what replaces point {@code i}, and tells whether that changes enough to loosen its neighbours. */
    private boolean pull(Band band, double radius, int i) {
        work++;
        int start = next.size() - 1;
        double bx = current.x(i + 1);
        double by = current.y(i + 1);
        double before = bendCost(band, current.x(i), current.y(i), bx, by);
        bend.pull(band, radius, next, current, i);
        band.floors().retrace(next, start + 1);
        double after = cost(band.on(next.lastFloor()), next.lastX(), next.lastY(), bx, by);
        for (int k = start; k < next.size() - 1; k++) {
            after += cost(band.on(next.floor(k)), next.x(k), next.y(k), next.x(k + 1), next.y(k + 1));
        }
        if (!band.terrain().costs().isFlat() && after > before * (1 + 1e-9)) {
            next.truncate(start + 1);
            after = slide(band, radius, i, before);
        }
        for (int k = start + 1; k < next.size(); k++) {
            next.setTag(k, SETTLED);
        }
        boolean changed = next.size() != start + 2 || before - after > Bend.LEAST_GAIN * before;
        if (changed) {
            next.setTag(start, LOOSE);
        }
        return changed;
    }

    /** Where pulling taut would cost more, moves the point downhill in cost instead, and returns the new cost. */
    private double slide(Band band, double radius, int i, double cost) {
        double x = current.x(i);
        double y = current.y(i);
        double bx = current.x(i + 1);
        double by = current.y(i + 1);
        double stepX = (bx - next.lastX()) / 8;
        double stepY = (by - next.lastY()) / 8;
        for (int round = 0; round < 7; round++, stepX /= 2, stepY /= 2) {
            work++;
            for (int k = 0; k < DIRECTIONS; k++) {
                double tried = bendCost(band, x + stepX, y + stepY, bx, by);
                if (tried < cost && band.joinsVia(next, x + stepX, y + stepY, current, i + 1, radius)) {
                    cost = tried;
                    x += stepX;
                    y += stepY;
                }
                // A little over a sixteenth of a turn, so that each round tries new directions.
                double turned = 0.92 * stepX - 0.392 * stepY;
                stepY = 0.392 * stepX + 0.92 * stepY;
                stepX = turned;
            }
        }
        next.add(x, y);
        band.floors().retrace(next, next.size() - 1);
        return cost;
    }

    private double bendCost(Band band, double x, double y, double bx, double by) {
        return band.costVia(next, x, y, bx, by, scratch);
    }

    private double cost(Band band, double ax, double ay, double bx, double by) {
        return band.terrain().costs().along(ax, ay, bx, by, scratch);
    }
}

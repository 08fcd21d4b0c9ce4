package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Band;
import dev.sidestep.world.internal.Corners;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.Sheet;
import java.util.Arrays;

/**
 * Pulls one bend of a path taut. The legs a-v and v-b are clear, so whatever keeps the path from
 * going straight from a to b is a disc round some corner that reaches into their triangle. The new
 * legs are tangents to those discs, and stay in the triangle, so they are clear too.
 */
final class Bend {
    /** A smaller share of a bend's length is not worth another point, or another pass. */
    static final double LEAST_GAIN = 3e-3;

    private static final int DEEPEST = 6;

    private final IntList near = new IntList();

    /** For each disc: its centre, relative to a, and its radius with the agent's added. */
    private double[] discs = new double[3 * 32];

    private int count;
    private double originX;
    private double originY;
    private double margin;
    private double tolerance;
    private double tangentX;
    private double tangentY;
    private double tangentLength;

    /** Appends to {@code out}, which ends at a, the points that take the place of v in a path: perhaps none. They have no floors yet. */
    void pull(Band band, double radius, PointList out, PointList path, int v) {
        originX = out.lastX();
        originY = out.lastY();
        double vx = path.x(v) - originX;
        double vy = path.y(v) - originY;
        double bx = path.x(v + 1) - originX;
        double by = path.y(v + 1) - originY;
        margin = 1e-5 * radius + 4 * Math.ulp(Math.abs(originX) + Math.abs(originY));
        tolerance = Math.max(0.01 * radius, LEAST_GAIN * (Planar.length(vx, vy) + Planar.length(bx - vx, by - vy)));
        count = 0;
        for (int sheet = 0; sheet < band.terrain().sheetCount(); sheet++) {
            if (!band.terrain().sheet(sheet).isEmpty()) {
                int first = count;
                gather(band.corners(sheet), band.mask(sheet), radius, vx, vy, bx, by);
                if (!band.floors().isPlane()) {
                    keepLevel(band.terrain().sheet(sheet), band.floors(), first, out, path, v);
                }
            }
        }
        if (count > 0) {
            wrap(0, 0, vx, vy, bx, by, 0, out);
        }
    }

    /** Drops the discs, from the first on, whose corners none of the bend's three points is in line with. */
    private void keepLevel(Sheet sheet, Floors floors, int first, PointList out, PointList path, int v) {
        int kept = first;
        for (int disc = first; disc < count; disc++) {
            int corner = near.get(disc - first);
            if (isLevel(sheet, floors, corner, path, v)
                    || isLevel(sheet, floors, corner, out, out.size() - 1)
                    || isLevel(sheet, floors, corner, path, v + 1)) {
                System.arraycopy(discs, 3 * disc, discs, 3 * kept++, 3);
            }
        }
        count = kept;
    }

    private static boolean isLevel(Sheet sheet, Floors floors, int corner, PointList points, int index) {
        double x = points.x(index);
        double y = points.y(index);
        return floors.join(sheet.floorBeside(corner, x, y), points.floor(index), x, y);
    }

    /** Leaves the corner of each new disc in {@link #near}. */
    private void gather(Corners corners, long mask, double radius, double vx, double vy, double bx, double by) {
        // A strip along the chord, moved halfway toward v, holds the triangle.
        double share = Planar.nearestShare(vx, vy, bx, by);
        double shiftX = (vx - share * bx) / 2;
        double shiftY = (vy - share * by) / 2;
        double x = originX + shiftX;
        double y = originY + shiftY;
        corners.collectRoughly(x, y, x + bx, y + by, Planar.length(shiftX, shiftY) + radius, near);
        if (discs.length < 3 * (count + near.size()) + 3) {
            discs = Arrays.copyOf(discs, 6 * (count + near.size()) + 3);
        }
        int before = count;
        int close = keepClose(corners, radius, vx, vy, bx, by);
        for (int i = 0; i < close; i++) {
            int id = near.get(i);
            discs[3 * count] = corners.x(id) - originX;
            discs[3 * count + 1] = corners.y(id) - originY;
            discs[3 * count + 2] = radius + corners.radius(id);
            near.set(count - before, id);
            count += corners.blocks(id, mask) && reachesInto(3 * count, 0, 0, vx, vy, bx, by) ? 1 : 0;
        }
    }

    /** Drops, with no branches, the corners that are wholly outside some side of the triangle: nearly all. */
    private int keepClose(Corners corners, double radius, double vx, double vy, double bx, double by) {
        double side = 1 - 2 * Planar.negative(bx * vy - by * vx);
        double chord = 1.001 * Planar.length(bx, by);
        double first = Planar.length(vx, vy);
        double second = Planar.length(bx - vx, by - vy);
        int kept = 0;
        for (int i = 0; i < near.size(); i++) {
            int id = near.get(i);
            double x = corners.x(id) - originX;
            double y = corners.y(id) - originY;
            double reach = radius + corners.radius(id);
            near.set(kept, id);
            kept += 1
                    - (Planar.negative(reach * chord + side * (bx * y - by * x))
                            | Planar.negative(reach * first - side * (vx * y - vy * x))
                            | Planar.negative(reach * second - side * ((bx - vx) * (y - vy) - (by - vy) * (x - vx))));
        }
        return kept;
    }

    private boolean reachesInto(int disc, double ax, double ay, double vx, double vy, double bx, double by) {
        double x = discs[disc] - ax;
        double y = discs[disc + 1] - ay;
        if (Planar.offsetSquared(x, y, bx - ax, by - ay) < discs[disc + 2] * discs[disc + 2]) {
            return true;
        }
        double first = (vx - ax) * y - (vy - ay) * x;
        double second = (bx - vx) * (discs[disc + 1] - vy) - (by - vy) * (discs[disc] - vx);
        double third = (by - ay) * x - (bx - ax) * y;
        // A centre that is truly inside is well off both legs; rounding alone puts one in a flat triangle.
        return first * second > 0
                && first * third > 0
                && Math.abs(third) > discs[disc + 2] * Planar.length(bx - ax, by - ay) / 2;
    }

    private void wrap(double ax, double ay, double vx, double vy, double bx, double by, int depth, PointList out) {
        double side = (bx - ax) * (vy - ay) > (by - ay) * (vx - ax) ? 1 : -1;
        if (!tangent(ax, ay, vx, vy, bx, by, side)) {
            return;
        }
        double inX = tangentX;
        double inY = tangentY;
        double inLength = tangentLength;
        if (!tangent(bx, by, vx, vy, ax, ay, -side)) {
            out.add(originX + vx, originY + vy);
            return;
        }
        double turn = inX * tangentY - inY * tangentX;
        double toTip = ((bx - ax) * tangentY - (by - ay) * tangentX) / turn;
        double fromTip = ((bx - ax) * inY - (by - ay) * inX) / turn;
        if (!(Math.abs(turn) > 1e-9 && toTip > 0 && fromTip > 0)) {
            out.add(originX + vx, originY + vy);
            return;
        }
        double tipX = ax + toTip * inX;
        double tipY = ay + toTip * inY;
        // Cut off the tip with a line parallel to the one between the two points of contact.
        double backIn = Planar.clamp(toTip - inLength, 0, toTip);
        double backOut = Planar.clamp(fromTip - tangentLength, 0, fromTip);
        double px = -backIn * inX;
        double py = -backIn * inY;
        double qx = -backOut * tangentX;
        double qy = -backOut * tangentY;
        double chord = Planar.length(qx - px, qy - py);
        double gain = backIn + backOut - chord;
        double share = depth < DEEPEST && gain > tolerance ? freeShare(tipX, tipY, px, py, qx, qy) : 0;
        if (share * gain > tolerance) {
            wrap(ax, ay, tipX + share * px, tipY + share * py, tipX + share * qx, tipY + share * qy, depth + 1, out);
            wrap(
                    out.lastX() - originX,
                    out.lastY() - originY,
                    tipX + share * qx,
                    tipY + share * qy,
                    bx,
                    by,
                    depth + 1,
                    out);
        } else {
            out.add(originX + tipX, originY + tipY);
        }
    }

    /** How much of the triangle between the tip and the offsets p and q, by height, no disc reaches into. */
    private double freeShare(double tipX, double tipY, double px, double py, double qx, double qy) {
        double scale = Math.copySign(1 / Planar.length(qx - px, qy - py), (qy - py) * px - (qx - px) * py);
        double downX = (qy - py) * scale;
        double downY = (px - qx) * scale;
        double height = px * downX + py * downY;
        double free = height;
        for (int disc = 0; disc < 3 * count; disc += 3) {
            double depth = (discs[disc] - tipX) * downX + (discs[disc + 1] - tipY) * downY - discs[disc + 2] - margin;
            if (depth < free && reachesInto(disc, tipX + px, tipY + py, tipX, tipY, tipX + qx, tipY + qy)) {
                free = depth;
            }
        }
        return free / height;
    }

    /** Finds the tangent from a that passes all discs in the triangle on v's side; false if it holds none. */
    private boolean tangent(double ax, double ay, double vx, double vy, double bx, double by, double side) {
        boolean found = false;
        for (int disc = 0; disc < 3 * count; disc += 3) {
            if (!reachesInto(disc, ax, ay, vx, vy, bx, by)) {
                continue;
            }
            double x = discs[disc] - ax;
            double y = discs[disc + 1] - ay;
            double square = x * x + y * y;
            double radius = Planar.least(discs[disc + 2] + margin, Math.sqrt(square));
            double length = Math.sqrt(Planar.greatest(0, square - radius * radius));
            double towardX = (x * length - side * y * radius) / square;
            double towardY = (y * length + side * x * radius) / square;
            if (!found || side * (tangentX * towardY - tangentY * towardX) > 0) {
                tangentX = towardX;
                tangentY = towardY;
                tangentLength = length;
                found = true;
            }
        }
        // The margin must not turn the new leg out beyond the old one.
        if (found && side * ((vx - ax) * tangentY - (vy - ay) * tangentX) > 0) {
            double length = Planar.length(vx - ax, vy - ay);
            tangentX = (vx - ax) / length;
            tangentY = (vy - ay) / length;
        }
        return found;
    }
}

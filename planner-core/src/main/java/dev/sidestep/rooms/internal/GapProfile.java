package dev.sidestep.rooms.internal;

import dev.sidestep.geometry.Planar;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The shape of the space on both sides of a gap, found with rays parallel to it. Rays do not care
 * how many corners a ragged wall has. A side is 1 for the left and -1 for the right.
 */
final class GapProfile {
    private static final double RAY_SPACING = 0.5;
    /** A wall that falls back by less is only rough. */
    private static final double FALLS_BACK = 0.9;

    private static final double SLANT_REACH = 3;
    private static final double SHALLOWEST_ROOM = 1.5;
    private static final double WIDEST_MOUTH = 12.5;
    /** The widths up to which a gap looks like a door; a wider one needs longer walls beside it. */
    private static final double DOOR = 5.5;
    /** Where two passages cross, a disc of 1.41 times their width fits. A room takes a larger one. */
    private static final double ROOM_OVER_PASSAGE = 1.55;

    private static final double[] DISC_SHIFTS = {0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8};

    final Gap gap;
    final Jamb from;
    final Jamb to;

    private final Rims rims;
    private final double width;
    private final double leftRoom;
    private final double rightRoom;

    GapProfile(Rims rims, Gap gap) {
        this.rims = rims;
        this.gap = gap;
        width = gap.width();
        double depth = Math.max(Jamb.THICKEST_WALL + 2.5 * FreeSpace.MARGIN, 0.8 * width);
        leftRoom = rims.reach(gap.at(0, 0), -gap.alongY(), gap.alongX(), depth);
        rightRoom = rims.reach(gap.at(0, 0), gap.alongY(), -gap.alongX(), depth);
        from = jamb(-1);
        to = jamb(1);
    }

    private Jamb jamb(int end) {
        return new Jamb(flank(end, 1), flank(end, -1));
    }

    private Jamb.Flank flank(int end, int side) {
        double depth = Double.POSITIVE_INFINITY;
        double shoulder = 0;
        double[] backs = new double[(int) (room(side) / RAY_SPACING) + 1];
        int ray = 0;
        for (double at = RAY_SPACING / 2; at < room(side); at += RAY_SPACING) {
            double back = fallBack(end, side * at, 3 * width);
            if (back >= FALLS_BACK && shoulder < FALLS_BACK) {
                depth = edge(end, side, Math.max(0, at - RAY_SPACING), at, FALLS_BACK, 3);
            }
            shoulder = Math.max(shoulder, back);
            backs[ray++] = back;
        }
        double further = Math.min(SLANT_REACH, 0.9 * shoulder);
        if (further < 2 * FALLS_BACK) {
            return new Jamb.Flank(depth, shoulder, 0);
        }
        ray = 0;
        while (backs[ray] < further) {
            ray++;
        }
        double at = (ray + 0.5) * RAY_SPACING;
        double deeper = edge(end, side, Math.max(0, at - RAY_SPACING), at, further, 3);
        return new Jamb.Flank(depth, shoulder, Math.max(0, deeper - depth) / (further - FALLS_BACK));
    }

    /** The depth between two at which the wall first falls back by so much. */
    private double edge(int end, int side, double near, double far, double back, int halvings) {
        double low = near;
        double high = far;
        for (int i = 0; i < halvings; i++) {
            double middle = (low + high) / 2;
            if (fallBack(end, side * middle, 2 * back) >= back) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return (low + high) / 2;
    }

    private double fallBack(int end, double left, double limit) {
        return rims.reach(gap.at(0, left), end * gap.alongX(), end * gap.alongY(), gap.half() + limit) - gap.half();
    }

    private double room(int side) {
        return side > 0 ? leftRoom : rightRoom;
    }

    /** How many times wider than the gap the space on that side is. */
    private double opening(int side) {
        return 1 + (from.flank(side).shoulder() + to.flank(side).shoulder()) / width;
    }

    /** Ranks doorways that compete: narrow, well framed and straight across comes first. */
    double doubt(Door.Kind kind) {
        return width * kind.doubt * (1 + 0.5 * Math.min(1, from.slant() + to.slant()));
    }

    private int wallEnds() {
        return (from.isWallEnd(width) ? 1 : 0) + (to.isWallEnd(width) ? 1 : 0);
    }

    boolean hasRoomOnBothSides() {
        return Math.min(leftRoom, rightRoom) >= SHALLOWEST_ROOM;
    }

    /** Whether walls run on from both ends, in line with the gap, on one side at least. */
    boolean isInLineWithWalls() {
        return corners(1) == 2 || corners(-1) == 2;
    }

    private int corners(int side) {
        return (from.isCorner(side, width) ? 1 : 0) + (to.isCorner(side, width) ? 1 : 0);
    }

    /** What kind of doorway the gap is, or null if it is none. */
    Door.@Nullable Kind judge() {
        if (!hasRoomOnBothSides()) {
            return null;
        }
        double opening = Math.min(opening(1), opening(-1));
        double excess = Math.max(0, width - DOOR);
        boolean inLine = isInLineWithWalls();
        boolean besideLongWall = excess == 0 && Math.max(opening(1), opening(-1)) >= 3.5;
        if (gap.isDoubtful() && !inLine && !besideLongWall) {
            return null;
        }
        if (wallEnds() == 2
                && opening >= 1.35 + 0.08 * excess
                && (excess == 0 || (from.isAimedWall(width) && to.isAimedWall(width)))) {
            return Door.Kind.FRAMED;
        }
        boolean aimed = from.isAimedWall(width) || to.isAimedWall(width);
        if (wallEnds() > 0 && opening >= 1.6 + 0.13 * excess && (aimed || (inLine && excess == 0))) {
            return inLine ? Door.Kind.MOUTH : Door.Kind.STUB;
        }
        if (isMouth(1) || isMouth(-1)) {
            return inLine ? Door.Kind.MOUTH : Door.Kind.FLUSH;
        }
        return null;
    }

    private boolean isMouth(int side) {
        if (corners(side) == 0 || width > WIDEST_MOUTH || room(-side) < Math.max(3, 0.7 * width)) {
            return false;
        }
        boolean twoCorners = corners(side) == 2;
        boolean square = from.flank(side).slant() + to.flank(side).slant() <= 0.6;
        if (opening(-side) > 1.6) {
            // The passage is short: a gap in a very thick wall, if that wall is long.
            double least = twoCorners ? 2.2 : 2.8;
            if (opening(side) >= least && opening(-side) >= least) {
                // A pinch between two corners counts if it is narrow, and not just the diagonal of a crossing.
                return square
                        || (width <= DOOR
                                && holdsDisc(1, ROOM_OVER_PASSAGE * width)
                                && holdsDisc(-1, ROOM_OVER_PASSAGE * width));
            }
            if (width > DOOR || !square) {
                return false;
            }
        }
        // Walls that flare may be no more than a corridor's bend.
        return holdsDisc(side, (twoCorners && square ? ROOM_OVER_PASSAGE : 2.1) * width);
    }

    private boolean holdsDisc(int side, double diameter) {
        double radius = diameter / 2 - FreeSpace.MARGIN;
        Coordinate middle = gap.at(0, 0);
        for (double depth = 1.02 * radius; depth < 2 * radius; depth += 0.15 * radius) {
            for (double shift : DISC_SHIFTS) {
                Coordinate centre = gap.at(shift * radius, side * depth);
                double distance = centre.distance(middle);
                double dx = (centre.x - middle.x) / distance;
                double dy = (centre.y - middle.y) / distance;
                if (rims.clearance(centre, radius) >= radius && rims.reach(middle, dx, dy, distance) >= distance) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The gap moved to the middle of its wall, or into line with the corners of its mouth. */
    Gap hung() {
        double left = Math.min(exactDepth(from, -1, 1), exactDepth(to, 1, 1));
        double right = Math.min(exactDepth(from, -1, -1), exactDepth(to, 1, -1));
        double shift = shift(left, right);
        double limit = gap.half() + FALLS_BACK;
        for (double tried : new double[] {Planar.clamp(shift, -rightRoom / 2, leftRoom / 2), shift / 2}) {
            Coordinate middle = gap.at(0, tried);
            double back = rims.reachAnything(middle, -gap.alongX(), -gap.alongY(), limit);
            double ahead = rims.reachAnything(middle, gap.alongX(), gap.alongY(), limit);
            if (back < limit && ahead < limit && back + ahead > gap.half()) {
                return new Gap(gap.at(-back, tried), gap.at(ahead, tried), gap.fromIsland(), gap.toIsland());
            }
        }
        return gap;
    }

    /** How far to the left a door hangs, in a wall that goes on so far to the left and the right of a gap. */
    static double shift(double left, double right) {
        if (left + right - 2 * FreeSpace.MARGIN <= Jamb.THICKEST_WALL) {
            return (left - right) / 2;
        }
        if (Math.min(left, right) > Jamb.THICKEST_WALL) {
            return 0;
        }
        return left < right ? left - FreeSpace.MARGIN : FreeSpace.MARGIN - right;
    }

    private double exactDepth(Jamb jamb, int end, int side) {
        double depth = jamb.flank(side).depth();
        if (Double.isInfinite(depth)) {
            return depth;
        }
        // A wall that flares began to fall back some way before that counted.
        return edge(end, side, Math.max(0, depth - 2 * FALLS_BACK), depth + RAY_SPACING / 8, FALLS_BACK / 2, 24);
    }
}

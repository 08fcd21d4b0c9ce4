package dev.sidestep.roadmap;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/**
 * Walks from a point to ever more clearance, and ends where there is most.
 *
 * <p>The distance to each outline is convex, so its tangent plane never overstates it. A step climbs
 * the least of those planes, and so cannot pass through less clearance than it starts from.
 */
public final class Climber {
    /** On level ground all climbers go this way, and so meet. No wall is likely to lie square to it. */
    private static final double USUAL_X = 0.8137;

    private static final double USUAL_Y = 0.5813;
    private static final double LEVEL = 2e-6;
    private static final double STRIDE = 0.4;
    private static final int MOST_TURNS = 12;

    /** The length of a blind step past a joint, as a share of the clearance. */
    private static final double NUDGE = 0.02;

    private static final int CROWDED = 128;
    private static final int FACINGS = 128;

    private final int[] nearestFacing = new int[FACINGS];
    private final IntList near = new IntList();
    private final IntList touching = new IntList();

    /** For each near outline: the unit vector away from it, and the distance. */
    private double[] planes = new double[3 * 32];

    /** How many outlines it has ever looked at. */
    long surveyed;

    private int floor;
    private double x;
    private double y;
    private double clearance;
    private double stride;
    private double lastLength;
    private double preferredX;
    private double preferredY;
    private double preferredUpTo;
    private double directionX;
    private double directionY;
    private double lastX;
    private double lastY;
    private double nudgedX;
    private double nudgedY;

    /** The last turn was between two outlines that face each other. */
    private boolean inCorridor;

    private double acrossX;
    private double acrossY;

    public int floor() {
        return floor;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double clearance() {
        return clearance;
    }

    public void start(int fromFloor, double fromX, double fromY, double fromClearance) {
        floor = fromFloor;
        x = fromX;
        y = fromY;
        clearance = fromClearance;
        stride = STRIDE * fromClearance;
        preferredUpTo = 0;
        lastX = USUAL_X;
        lastY = USUAL_Y;
        nudgedX = Double.POSITIVE_INFINITY;
    }

    /** Takes the first step out of a gap, along a unit vector; false if there is no more room that way. */
    boolean leaveGap(Band band, double towardX, double towardY) {
        preferredX = towardX;
        preferredY = towardY;
        preferredUpTo = clearance * (1 + 1e-4);
        double length = stride;
        for (int at = 3 * survey(band, stride) - 3; at >= 0; at -= 3) {
            double slope = planes[at] * towardX + planes[at + 1] * towardY;
            if (slope < -0.01) {
                length = Math.min(length, (planes[at + 2] - clearance) / -slope / 2);
            }
        }
        return length > 0 && moveBy(band, length * towardX, length * towardY);
    }

    /** Takes a step; false at a summit. */
    public boolean step(Band band) {
        double before = clearance;
        boolean moved = step(band, stride) || nudge(band);
        // Long strides are for corridors, where the clearance hardly changes. Beyond a seam they could meet a wall
        // unseen.
        stride = band.floors().isPlane() && clearance - before < 0.1 * stride && lastLength > 0.99 * stride
                ? 2 * stride
                : STRIDE * clearance;
        return moved;
    }

    /**
     * Just ahead of a joint in a corridor's wall, the joint's plane leans across the way and fakes a
     * summit. So this steps past blindly, and stays there if that is no lower.
     */
    private boolean nudge(Band band) {
        if (!inCorridor || Planar.length(x - nudgedX, y - nudgedY) < 5 * NUDGE * clearance) {
            return false;
        }
        int nudgedFloor = floor;
        nudgedX = x;
        nudgedY = y;
        double before = clearance;
        double length = Math.copySign(NUDGE * before, acrossX * lastY - acrossY * lastX);
        double dx = -acrossY * length;
        double dy = acrossX * length;
        for (int way = 1; way >= -1; way -= 2) {
            survey(band, 2 * NUDGE * before);
            moveBy(band, way * dx, way * dy);
            step(band, NUDGE * before / 4);
            if (clearance > before * (1 - way * 1e-6)) {
                return true;
            }
            floor = nudgedFloor;
            x = nudgedX;
            y = nudgedY;
            clearance = before;
        }
        return false;
    }

    /** Takes a step of at most the given length. */
    boolean step(Band band, double longest) {
        int count = survey(band, longest);
        if (count > CROWDED) {
            // Beside a curve of many small pieces, each turn would get past just one of them.
            int fromFloor = floor;
            double fromX = x;
            double fromY = y;
            double before = clearance;
            if (climb(band, thinOut(count), longest)
                    && clearance > before
                    && band.on(fromFloor).isClear(fromX, fromY, x, y, before * (1 - 1e-9))) {
                return true;
            }
            floor = fromFloor;
            x = fromX;
            y = fromY;
            clearance = before;
            survey(band, longest);
        }
        return climb(band, count, longest);
    }

    /** Keeps only the nearest plane of those that face about the same way, and returns how many are left. */
    private int thinOut(int count) {
        Arrays.fill(nearestFacing, -1);
        for (int at = 0; at < 3 * count; at += 3) {
            int facing = (int) (Planar.quarterTurns(planes[at], planes[at + 1]) * FACINGS / 4) % FACINGS;
            if (nearestFacing[facing] < 0 || planes[at + 2] < planes[nearestFacing[facing] + 2]) {
                nearestFacing[facing] = at;
            }
        }
        Arrays.sort(nearestFacing);
        int kept = 0;
        for (int at : nearestFacing) {
            if (at >= 0) {
                System.arraycopy(planes, at, planes, 3 * kept++, 3);
            }
        }
        return kept;
    }

    private boolean climb(Band band, int count, double longest) {
        double dx = 0;
        double dy = 0;
        double left = longest;
        for (int turn = 0; turn < MOST_TURNS && left > 0; turn++) {
            double level = findTouching(count);
            if (!chooseDirection()) {
                break;
            }
            double length = lengthOfTurn(count, level, left);
            for (int at = 0; at < 3 * count; at += 3) {
                planes[at + 2] += length * slope(at);
            }
            dx += length * directionX;
            dy += length * directionY;
            left -= length;
        }
        lastLength = longest - left;
        return moveBy(band, dx, dy);
    }

    private boolean moveBy(Band band, double dx, double dy) {
        if (Planar.length(dx, dy) <= 1e-4 * clearance) {
            return false;
        }
        floor = band.floors().trace(floor, x, y, x + dx, y + dy);
        x += dx;
        y += dy;
        lastX = dx;
        lastY = dy;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            least = Planar.least(least, band.terrain().outlines().distance(near.get(i), x, y));
        }
        // A wall that was hidden on another floor may have come into sight.
        clearance = band.floors().isPlane()
                ? least
                : band.terrain()
                        .on(floor)
                        .outlines()
                        .clearance(x, y, 2 * clearance + Planar.length(dx, dy), band.team());
        return true;
    }

    /** Finds the plane of each outline that a step of this length could make the nearest. */
    private int survey(Band band, double longest) {
        Capsules outlines = band.terrain().on(floor).outlines();
        double reach = clearance * (1 + 1e-4) + 2 * longest;
        outlines.collect(x, y, reach, band.team(), near);
        if (planes.length < 3 * near.size()) {
            planes = new double[6 * near.size()];
        }
        int count = 0;
        for (int i = 0; i < near.size(); i++) {
            double distance = outlines.away(near.get(i), x, y, planes, 3 * count);
            if (distance <= reach) {
                planes[3 * count + 2] = distance;
                near.set(count++, near.get(i));
            }
        }
        near.truncate(count);
        surveyed += count;
        return count;
    }

    private double findTouching(int count) {
        double level = Double.POSITIVE_INFINITY;
        for (int at = 0; at < 3 * count; at += 3) {
            level = Planar.least(level, planes[at + 2]);
        }
        touching.clear();
        for (int at = 0; at < 3 * count; at += 3) {
            if (planes[at + 2] <= level * (1 + 1e-6)) {
                touching.add(at);
            }
        }
        return level;
    }

    /** The steepest way up is halfway between the two touching planes that differ most. */
    private boolean chooseDirection() {
        int first = touching.get(0);
        int second = first;
        double leastDot = 2;
        for (int i = 0; i < touching.size(); i++) {
            for (int k = 0; k < i; k++) {
                int a = touching.get(i);
                int b = touching.get(k);
                double dot = planes[a] * planes[b] + planes[a + 1] * planes[b + 1];
                if (dot < leastDot) {
                    leastDot = dot;
                    first = a;
                    second = b;
                }
            }
        }
        inCorridor = leastDot < -0.9999;
        acrossX = planes[first];
        acrossY = planes[first + 1];
        directionX = planes[first] + planes[second];
        directionY = planes[first + 1] + planes[second + 1];
        double length = Planar.length(directionX, directionY);
        if (length < LEVEL) {
            boolean prefers = clearance < preferredUpTo;
            directionX = -planes[first + 1];
            directionY = planes[first];
            length = Math.copySign(
                    1, directionX * (prefers ? preferredX : USUAL_X) + directionY * (prefers ? preferredY : USUAL_Y));
        }
        directionX /= length;
        directionY /= length;
        for (int i = 0; i < touching.size(); i++) {
            if (slope(touching.get(i)) < -LEVEL) {
                return false;
            }
        }
        return true;
    }

    /** How far it is until another plane becomes the lowest. */
    private double lengthOfTurn(int count, double level, double longest) {
        double rise = 1;
        for (int i = 0; i < touching.size(); i++) {
            rise = Planar.least(rise, slope(touching.get(i)));
        }
        double length = longest;
        for (int at = 0; at < 3 * count; at += 3) {
            double closing = rise - slope(at);
            if (closing > 0 && planes[at + 2] - level < length * closing) {
                length = (planes[at + 2] - level) / closing;
            }
        }
        return length;
    }

    private double slope(int at) {
        return planes[at] * directionX + planes[at + 1] * directionY;
    }
}

package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import java.util.ArrayList;
import java.util.List;

/** The path that an agent follows, how far along it is, and the narrow places on it. */
public final class PathCorridor {
    private static final double[] NO_LENGTHS = {};

    /** Never written: an agent that has had no route has no lists of its own. */
    private static final PointList NO_POINTS = new PointList();

    public PointList points = NO_POINTS;
    public List<Crossing> crossings = List.of();

    /** The waypoint that it heads for. */
    public int next;

    /** How far off that waypoint it aims. */
    public double berth;

    /** It ends short of a goal that cannot be reached. */
    public boolean endsShort;

    /** Near its end is good enough when others are in the way. */
    public boolean loose;

    /** The share of the agent's radius that it was planned for: under 1 while one for its size is sought. */
    public float fit = 1;

    /** How its goal has moved since it was sought. */
    public float driftX;

    public float driftY;

    /** It was sought in haste, and any new one is to be taken. */
    public boolean isRough;

    /** The first crossing that is not done with. */
    public int firstCrossing;

    private double[] after = NO_LENGTHS;

    public boolean isEmpty() {
        return points.size() == 0;
    }

    public int last() {
        return points.size() - 1;
    }

    /** The floor that a point lies on. */
    public int floor(int point) {
        return points.floor(point);
    }

    /** The length from a waypoint to the end. */
    public double after(int waypoint) {
        return after[waypoint];
    }

    /** The leg on which the given length is left. */
    public int legAt(double left) {
        int leg = 0;
        while (leg < last() - 1 && after[leg + 1] > left) {
            leg++;
        }
        return leg;
    }

    /** How many legs are searched for bottlenecks. Of a rough route, only those that begin within this length. */
    public int surveyedLegs(double roughLength) {
        return isRough ? legAt(after[0] - roughLength) + 1 : last();
    }

    /** Whether the leg from this waypoint is a link. */
    public boolean isLink(int waypoint) {
        return points.tag(waypoint) != PointList.NO_TAG;
    }

    /** Call before the lists are written. */
    public void makeLists() {
        if (points.equals(NO_POINTS)) {
            points = new PointList();
            crossings = new ArrayList<>(0);
        }
    }

    public void clear() {
        if (!isEmpty()) {
            points.clear();
        }
        fit = 1;
        endsShort = false;
        driftX = 0;
        driftY = 0;
        isRough = false;
        loose = false;
    }

    public void set(PointList path, boolean shortOfGoal, boolean looseEnd) {
        makeLists();
        points.copyFrom(path);
        fit = 1;
        measure();
        endsShort = shortOfGoal;
        loose = shortOfGoal || looseEnd;
    }

    /** Makes it the straight way from an agent to a place, and aims the agent there. */
    public void setStraight(Bodies bodies, int slot, int floor, double x, double y) {
        makeLists();
        clear();
        bodies.addPlace(slot, points);
        points.addOn(floor, x, y);
        measure();
        aimAtNext(bodies, slot);
    }

    /** Drops the part that is behind an agent, who keeps its aim. */
    public void startAt(Bodies bodies, int slot) {
        int dropped = next - 1;
        for (int i = next; i < points.size() && dropped > 0; i++) {
            points.setOn(i - dropped, points.floor(i), points.x(i), points.y(i));
            points.setTag(i - dropped, points.tag(i));
            after[i - dropped] = after[i];
        }
        if (dropped >= 0) {
            points.truncate(points.size() - dropped);
            points.setOn(0, bodies.floor[slot], bodies.x[slot], bodies.y[slot]);
            after[0] = after[1] + points.legLength(0);
            next = 1;
        }
    }

    /** Moves its last point, or adds one; the agent keeps its aim, unless that was on the last leg. Returns the length gained. */
    public double moveEnd(Bodies bodies, int slot, int floor, double x, double y, boolean adds) {
        int waypoint = next;
        double kept = berth;
        double before = after[0];
        boolean aimsAtEnd = next == last();
        points.truncate(adds ? points.size() : last());
        points.addOn(floor, x, y);
        measure();
        next = waypoint;
        double gain = after[0] - before;
        for (int i = 0; i < crossings.size(); i++) {
            crossings.get(i).left = Math.max(0, crossings.get(i).left + gain);
        }
        if (aimsAtEnd) {
            aimAtNext(bodies, slot);
        } else {
            berth = kept;
            bodies.beyond[slot] = (float) Math.max(after[next], bodies.beyond[slot] + gain);
            bodies.left[slot] += (float) gain;
        }
        return gain;
    }

    public void measure() {
        if (after.length < points.size()) {
            after = new double[points.size() > 2 ? points.size() + points.size() / 4 + 2 : 2];
        }
        after[last()] = 0;
        for (int i = last() - 1; i >= 0; i--) {
            after[i] = after[i + 1] + points.legLength(i);
        }
        next = isLink(0) ? 0 : 1;
        berth = 0;
    }

    /** Makes a waypoint the agent's aim. */
    public void aim(Bodies bodies, int slot, int waypoint, double x, double y) {
        next = waypoint;
        bodies.aimX[slot] = x;
        bodies.aimY[slot] = y;
        bodies.beyond[slot] = (float) after[waypoint];
        bodies.left[slot] = (float) (bodies.distance(slot, x, y) + after[waypoint]);
    }

    public void aimAtNext(Bodies bodies, int slot) {
        berth = 0;
        aim(bodies, slot, next, points.x(next), points.y(next));
    }

    /** Replaces the list's contents by the way ahead of an agent, from where it stands. */
    public void copyRest(Bodies bodies, int slot, PointList out) {
        out.clear();
        bodies.addPlace(slot, out);
        for (int i = next; i < points.size(); i++) {
            out.add(points, i);
        }
    }
}

package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;

/**
 * Interest and danger for each of a ring of directions, fixed in the world: slot k of n points 2 pi
 * k / n from +x. A direction's value is its interest less its danger.
 */
public final class ContextMap {
    /** How far beyond a small thing's own width its danger reaches: 60 degrees. */
    private static final double FALLOFF_COS = 0.5;

    private static final double FALLOFF_SIN = Math.sqrt(0.75);

    private Compass compass;
    private double[] interest;
    private double[] danger;

    public ContextMap(int slots) {
        this(new Compass(slots));
    }

    ContextMap(Compass compass) {
        this.compass = compass;
        interest = new double[compass.slots];
        danger = new double[compass.slots];
    }

    ContextMap reset(Compass compass) {
        this.compass = compass;
        if (interest.length < compass.slots) {
            interest = new double[compass.slots];
            danger = new double[compass.slots];
        }
        clear();
        return this;
    }

    public void clear() {
        Arrays.fill(interest, 0, slots(), 0);
        Arrays.fill(danger, 0, slots(), 0);
    }

    public int slots() {
        return compass.slots;
    }

    public double directionX(int slot) {
        return compass.x[slot];
    }

    public double directionY(int slot) {
        return compass.y[slot];
    }

    public double interest(int slot) {
        return interest[Objects.checkIndex(slot, slots())];
    }

    public double danger(int slot) {
        return danger[Objects.checkIndex(slot, slots())];
    }

    public double value(int slot) {
        return interest(slot) - danger[slot];
    }

    public void addInterest(int slot, double amount) {
        interest[Objects.checkIndex(slot, slots())] += Checks.finite("interest", amount);
    }

    /** Adds interest about a direction. The shape is given the cosine of each slot's angle from it. */
    public void addInterest(double x, double y, double weight, DoubleUnaryOperator shape) {
        double length = Checks.finite("the direction's length", Planar.length(x, y));
        for (int k = 0; length > 0 && k < slots(); k++) {
            addInterest(k, weight * shape.applyAsDouble((compass.x[k] * x + compass.y[k] * y) / length));
        }
    }

    /** Raises a slot's danger to this. Dangers do not sum, so a wall in many pieces is no worse than in one. */
    public void addDanger(int slot, double amount) {
        if (Checks.finite("danger", amount) > danger(slot)) {
            danger[slot] = amount;
        }
    }

    /** Adds danger about a direction. The shape is given the cosine of each slot's angle from it. */
    public void addDanger(double x, double y, double weight, DoubleUnaryOperator shape) {
        double length = Checks.finite("the direction's length", Planar.length(x, y));
        for (int k = 0; length > 0 && k < slots(); k++) {
            addDanger(k, weight * shape.applyAsDouble((compass.x[k] * x + compass.y[k] * y) / length));
        }
    }

    /**
     * Adds danger round the bearing of a small thing at the given offset from the agent. It peaks
     * there and fades smoothly, over a wider angle the more of the view the thing fills.
     *
     * @param clearance how near the agent's centre may come to the thing's
     */
    public void addDangerRound(double x, double y, double clearance, double peak) {
        double distance = Checks.finite("the offset's length", Planar.length(x, y));
        if (Checks.finite("danger", peak) <= 0 || distance == 0) {
            return;
        }
        double sin = Planar.clamp(Checks.finite("clearance", clearance) / distance, 0, 1);
        double rim = Math.sqrt(1 - sin * sin) * FALLOFF_COS - sin * FALLOFF_SIN;
        double scale = 1 / (1 - rim);
        double alongX = x / distance * scale;
        double alongY = y / distance * scale;
        double offset = rim * scale;
        double[] slotX = compass.x;
        double[] slotY = compass.y;
        for (int k = 0; k < slotX.length; k++) {
            double share = slotX[k] * alongX + slotY[k] * alongY - offset;
            danger[k] = Math.max(danger[k], peak * share * Math.abs(share));
        }
    }

    /** The slot of highest value; the first of equals. */
    public int bestSlot() {
        int best = 0;
        double highest = interest[0] - danger[0];
        for (int k = 1; k < slots(); k++) {
            if (interest[k] - danger[k] > highest) {
                highest = interest[k] - danger[k];
                best = k;
            }
        }
        return best;
    }

    /** The best direction in radians, between slots: the top of a parabola through the best and its two neighbours. */
    public double bestDirection() {
        int best = bestSlot();
        double before = value(best == 0 ? slots() - 1 : best - 1);
        double after = value(best == slots() - 1 ? 0 : best + 1);
        double bend = 2 * value(best) - before - after;
        return Trig.wrap((best + (bend > 0 ? (after - before) / (2 * bend) : 0)) * compass.spacing);
    }

    /** The value in any direction, interpolated between the slots on either side. */
    public double valueAt(double radians) {
        double position = Trig.wrap(Checks.finite("direction", radians)) / compass.spacing;
        double below = Math.floor(position);
        int slot = (int) below + (below < 0 ? slots() : 0);
        return value(slot) + (position - below) * (value(slot == slots() - 1 ? 0 : slot + 1) - value(slot));
    }

    Insight.Slots copy() {
        return new Insight.Slots(Arrays.copyOf(interest, slots()), Arrays.copyOf(danger, slots()), bestDirection());
    }
}

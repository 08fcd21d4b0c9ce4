package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Trig;

/** The unit directions of a context map's slots. Slot 0 points along +x. */
final class Compass {
    final int slots;
    final double spacing;
    final double[] x;
    final double[] y;

    Compass(int slots) {
        this.slots = Checks.between("slots", slots, 3, Integer.MAX_VALUE);
        spacing = Trig.TURN / slots;
        x = new double[slots];
        y = new double[slots];
        for (int k = 0; k < slots; k++) {
            x[k] = Trig.cos(k * spacing);
            y[k] = Trig.sin(k * spacing);
        }
    }
}

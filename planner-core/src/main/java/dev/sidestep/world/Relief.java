package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;

/** The heights of a floor. They tell floors apart and go into output; walking is measured in x and y alone. Immutable. */
public sealed interface Relief permits Relief.Flat, Relief.Slope, HeightGrid {
    /** The height at a point. */
    double at(double x, double y);

    /** One height everywhere. */
    record Flat(double height) implements Relief {
        public Flat {
            Checks.coordinate("height", height);
        }

        @Override
        public double at(double x, double y) {
            return height;
        }
    }

    /** A stair or a ramp, which rises evenly along the line from one point to another, and is level beyond them. */
    record Slope(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) implements Relief {
        /** @throws IllegalArgumentException if a number is not finite, or one point is straight above the other */
        public Slope {
            Checks.point(fromX, fromY);
            Checks.point(toX, toY);
            Checks.coordinate("z", fromZ);
            Checks.coordinate("z", toZ);
            Checks.positive("the slope's run", Planar.length(toX - fromX, toY - fromY));
        }

        @Override
        public double at(double x, double y) {
            double share = Planar.nearestShare(x - fromX, y - fromY, toX - fromX, toY - fromY);
            return (1 - share) * fromZ + share * toZ;
        }
    }
}

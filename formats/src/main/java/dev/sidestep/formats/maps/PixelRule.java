package dev.sidestep.formats.maps;

import java.util.function.DoublePredicate;

/** Says which opaque pixels are free, by their grey from 0 to 255. */
record PixelRule(DoublePredicate greyIsFree) {
    /** ROS 1 takes the mean of the colours, and Nav2 their luma (Rec. 601). A path must be safe for either. */
    boolean isFree(double red, double green, double blue) {
        if (red == green && green == blue) {
            return greyIsFree.test(red);
        }
        return greyIsFree.test((red + green + blue) / 3)
                && greyIsFree.test(Math.rint(0.299 * red + 0.587 * green + 0.114 * blue));
    }
}

package dev.sidestep.renderer;

/**
 * The picture's colours, as 0xAARRGGBB. The agents' come from Okabe and Ito's set, which stays distinct under the
 * common kinds of colour blindness; status is told by shape, never by colour alone.
 */
public final class Palette {
    public static final int OUTSIDE = 0xFF232B38;
    public static final int FLOOR = 0xFFF5F3EE;
    public static final int FLOOR_LINE = 0xFFE8E5DD;
    public static final int SHADOW = 0xFFDAD7D0;
    public static final int SOLID = 0xFF414E64;
    public static final int INK = 0xFF1B2230;
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLUE = 0xFF0072B2;
    public static final int ORANGE = 0xFFE69F00;
    public static final int GREEN = 0xFF009E73;
    public static final int PURPLE = 0xFFCC79A7;
    public static final int SKY = 0xFF56B4E9;
    public static final int VERMILION = 0xFFD55E00;
    public static final int GREY = 0xFF8791A1;

    private static final int[] CYCLE = {BLUE, ORANGE, GREEN, PURPLE, SKY, VERMILION};

    private Palette() {}

    /** One of six distinct colours, in turn. */
    public static int cycle(int index) {
        return CYCLE[Math.floorMod(index, CYCLE.length)];
    }

    /** The colour of a trip in this direction, so that opposed and crossing flows differ. */
    public static int ofTrip(double dx, double dy) {
        if (Math.abs(dx) >= Math.abs(dy)) {
            return dx >= 0 ? BLUE : ORANGE;
        }
        return dy >= 0 ? GREEN : PURPLE;
    }

    /** The colour at an opacity from 0 to 1. */
    public static int fade(int colour, double opacity) {
        return (int) (255 * Math.max(0, Math.min(1, opacity))) << 24 | colour & 0xFFFFFF;
    }

    /** An opaque colour a share of the way from one to another. */
    static int mix(int from, int to, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 0xFF;
            mixed |= (start + (int) (Math.max(0, Math.min(1, share)) * ((to >> shift & 0xFF) - start))) << shift;
        }
        return mixed;
    }
}

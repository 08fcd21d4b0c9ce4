package dev.sidestep.workbench.tools;

/** The settings of what the tools make next. */
public final class Brush {
    private static final double USUAL_RADII_A_SECOND = 1.4 / 0.25;

    public double radius;
    public double speed;
    public int groupSize = 40;
    public double areaCost = 3;
    public boolean areaClosed;
    public boolean linkIsOneWay;
    public boolean snaps;
    public double gridStep = 1;

    /** Suits size and speed to a map's scale. */
    void scaleTo(double usualRadius) {
        radius = usualRadius;
        // The power of two that is nearest a body's width suits metres and pixels alike.
        gridStep = Math.scalb(2.0, Math.getExponent(Math.sqrt(2) * usualRadius));
        speed = Mouse.tidy(USUAL_RADII_A_SECOND * usualRadius, usualRadius / 100);
    }
}

package dev.sidestep.workbench.tools;

/** The settings of what the tools make next. */
public final class Brush {
    private static final double USUAL_RADII_A_SECOND = 1.4 / 0.25;

    public double radius;
    public double speed;
    public int groupSize = 40;
    public double areaCost = 3;
    public boolean areaClosed;

    /** Suits size and speed to a map's scale. */
    void scaleTo(double usualRadius) {
        radius = usualRadius;
        speed = Mouse.tidy(USUAL_RADII_A_SECOND * usualRadius, usualRadius / 100);
    }
}

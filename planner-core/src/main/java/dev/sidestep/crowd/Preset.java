package dev.sidestep.crowd;

/** A size, a spread of speeds and a time gap that go together, in metres and seconds. Later releases may add constants. */
public enum Preset {
    /** An adult who walks on the level and is in no hurry, as fitted to recorded experiments. */
    PEDESTRIAN(0.18, 1.1, 1.6, 0.6);

    private final double radius;
    private final double leastSpeed;
    private final double mostSpeed;
    private final double timeGap;

    Preset(double radius, double leastSpeed, double mostSpeed, double timeGap) {
        this.radius = radius;
        this.leastSpeed = leastSpeed;
        this.mostSpeed = mostSpeed;
        this.timeGap = timeGap;
    }

    public double radius() {
        return radius;
    }

    /** Each agent draws the speed that it prefers from here to {@link #mostSpeed}, all equally likely. */
    public double leastSpeed() {
        return leastSpeed;
    }

    public double mostSpeed() {
        return mostSpeed;
    }

    /** See {@link AgentSpec#timeGap}. */
    public double timeGap() {
        return timeGap;
    }
}

package dev.sidestep.crowd;

/** What {@link Crowd#read(AgentValue, double[])} can read of every agent. Later releases may add to these. */
public enum AgentValue {
    /** x and y. */
    POSITION(2),
    /** x and y, in units a second. */
    VELOCITY(2),
    /** In radians, counter-clockwise from +x. */
    HEADING(1),
    RADIUS(1),
    /** See {@link Agent#z}. */
    HEIGHT(1),
    /** The number of its floor. */
    FLOOR(1);

    private final int width;

    AgentValue(int width) {
        this.width = width;
    }

    /** How many numbers it has for each agent. */
    public int width() {
        return width;
    }

    double of(Agent agent, int part) {
        return switch (this) {
            case POSITION -> part == 0 ? agent.x() : agent.y();
            case VELOCITY -> part == 0 ? agent.velocityX() : agent.velocityY();
            case HEADING -> agent.heading();
            case RADIUS -> agent.radius();
            case HEIGHT -> agent.z();
            case FLOOR -> agent.floor();
        };
    }
}

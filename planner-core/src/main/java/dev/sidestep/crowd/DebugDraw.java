package dev.sidestep.crowd;

/** Receives a picture of a crowd from {@link Crowd#draw}, in the world's units. The host chooses the colours. */
public interface DebugDraw {
    /** What a line or circle shows. Later releases may add to these. */
    enum Part {
        OBSTACLE,
        /** An agent's disc, and a line from its centre along its heading. */
        AGENT,
        /** A line to where the agent would be in a second. */
        VELOCITY,
        WANTED_VELOCITY,
        PATH,
        GOAL,
        /** A line across a one-lane passage in use, and one along its present direction. */
        PASSAGE,
        /** A line from an agent to the one that it makes room for. */
        YIELDING
    }

    void line(Part part, double ax, double ay, double bx, double by);

    void circle(Part part, double x, double y, double radius);

    /** Parts that it does not show are not worked out. */
    default boolean shows(Part part) {
        return true;
    }
}

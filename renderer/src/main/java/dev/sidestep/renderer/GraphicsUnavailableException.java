package dev.sidestep.renderer;

/** OpenGL 3.3 could not be had. The message tells the user what to do about it. */
public final class GraphicsUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Adds the cure to {@code cause}, which says what failed. */
    public GraphicsUnavailableException(String cause) {
        super("OpenGL 3.3 is not available: " + cause
                + ". Install a graphics driver (Debian and Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri),"
                + " or use --headless, with --plot for a picture.");
    }
}

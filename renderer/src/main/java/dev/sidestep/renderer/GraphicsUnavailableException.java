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

    /** For LWJGL's own native libraries, which no driver replaces. */
    public GraphicsUnavailableException(LinkageError natives) {
        super(
                "LWJGL's native libraries for " + System.getProperty("os.name") + " on " + System.getProperty("os.arch")
                        + " do not load (" + natives.getMessage() + "). Add this system's natives- jars of lwjgl,"
                        + " lwjgl-glfw and lwjgl-opengl, from the group org.lwjgl on Maven Central.",
                natives);
    }
}

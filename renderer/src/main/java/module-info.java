/** Draws a crowd with OpenGL 3.3. It knows no scenario files, windows or panels. */
module dev.sidestep.renderer {
    requires transitive dev.sidestep.core;
    requires transitive org.joml;
    requires static org.jspecify;
    requires org.locationtech.jts;
    requires org.lwjgl;
    requires org.lwjgl.egl;
    requires org.lwjgl.glfw;
    requires org.lwjgl.opengl;
    // These hold only native libraries, which LWJGL cannot see unless some module asks for them.
    requires org.lwjgl.natives;
    requires org.lwjgl.glfw.natives;
    requires org.lwjgl.opengl.natives;

    exports dev.sidestep.renderer;
}

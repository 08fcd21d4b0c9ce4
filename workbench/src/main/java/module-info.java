/** The window, with its panels and tools, and pictures of a run taken with no display. */
module dev.sidestep.workbench {
    requires transitive dev.sidestep.formats;
    requires transitive dev.sidestep.renderer;
    requires static org.jspecify;
    requires imgui.binding;
    requires imgui.lwjgl3;
    requires java.desktop;
    requires org.lwjgl;
    requires org.lwjgl.glfw;
    requires org.lwjgl.opengl;

    exports dev.sidestep.workbench;
}

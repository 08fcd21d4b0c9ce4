package dev.sidestep.workbench.panels;

import imgui.ImGui;
import org.lwjgl.system.Platform;

/** Says why Dear ImGui did not load. A zip has its native library only for the system that built it. */
final class MissingPanels {
    private MissingPanels() {}

    static String explain(LinkageError failure) {
        String library = "io/imgui/java/native-bin/" + System.mapLibraryName("imgui-java64");
        if (ImGui.class.getClassLoader().getResource(library) != null) {
            return "Dear ImGui's native library does not load on this " + System.getProperty("os.arch") + " machine ("
                    + failure + ")";
        }
        String system =
                switch (Platform.get()) {
                    case MACOSX -> "macos";
                    case WINDOWS -> "windows";
                    default -> "linux";
                };
        return "imgui-java-natives-" + system + "-" + ImGui.class.getPackage().getImplementationVersion()
                + ".jar is missing; put it in the lib folder, from the group io.github.spair on Maven Central";
    }
}

package dev.sidestep.workbench.panels;

import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.tools.Keys;
import imgui.ImGui;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;

/** Help, the file chooser, and the question about unsaved work. */
final class Dialogs {
    private static final String ID = "dialog";

    private final Gui gui;
    private final Desk desk;
    private final Keys keys;
    private final FileChooser chooser;
    private Dialog shown = Dialog.NONE;

    Dialogs(Gui gui, Desk desk, Keys keys) {
        this.gui = gui;
        this.desk = desk;
        this.keys = keys;
        chooser = new FileChooser(desk);
    }

    void draw() {
        Dialog wanted = desk.dialog();
        if (wanted != shown && wanted != Dialog.NONE) {
            ImGui.openPopup(ID);
            if (wanted == Dialog.OPEN || wanted == Dialog.SAVE) {
                chooser.start(wanted == Dialog.SAVE);
            }
        }
        shown = wanted;
        ImGui.setNextWindowPos(gui.width() / 2, gui.height() / 2, ImGuiCond.Always, 0.5f, 0.5f);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 18, 12);
        if (ImGui.beginPopupModal(
                ID, ImGuiWindowFlags.AlwaysAutoResize | ImGuiWindowFlags.NoTitleBar | ImGuiWindowFlags.NoMove)) {
            switch (wanted) {
                case NONE -> ImGui.closeCurrentPopup();
                case HELP -> help();
                case UNSAVED -> unsaved();
                case OPEN, SAVE -> {
                    Widgets.heading(
                            gui,
                            wanted == Dialog.OPEN
                                    ? "Open a scenario, a map or a snapshot"
                                    : desk.files().usualEnding().equals(LiveRun.SNAPSHOT_ENDING)
                                            ? "Save this moment (.snapshot)"
                                            : "Save the scenario (.json), or this moment (.snapshot)");
                    chooser.draw();
                }
            }
            ImGui.endPopup();
        }
        ImGui.popStyleVar();
    }

    private void unsaved() {
        Widgets.heading(gui, "Save your edits?");
        Widgets.text(Theme.QUIET, "The changes to " + desk.playback().shortName() + " will be lost otherwise.");
        ImGui.dummy(0, 6);
        if (Widgets.mainButton("Save (S)", 110)) {
            desk.files().save();
        }
        ImGui.sameLine();
        if (ImGui.button("Discard (D)", 110, 0)) {
            desk.files().proceed();
        }
        ImGui.sameLine();
        if (ImGui.button("Go back (Esc)", 110, 0)) {
            desk.files().cancel();
        }
    }

    private void help() {
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 6, 3);
        Widgets.heading(gui, "Keys");
        keys.help().forEach(line -> line(line.keys(), line.meaning()));
        Widgets.heading(gui, "Agents");
        line("Dart", "Points where it heads; the ring in its colour is its goal");
        line("Hollow", "Waiting, or making way");
        line("Dot, cross", "Arrived; stuck, or with no way to its goal");
        ImGui.popStyleVar();
        ImGui.dummy(0, 4);
        if (Widgets.mainButton("Close", 80)) {
            desk.files().cancel();
        }
    }

    private static void line(String term, String meaning) {
        Widgets.text(Theme.SKY, term);
        ImGui.sameLine(230);
        ImGui.pushTextWrapPos(900);
        ImGui.textUnformatted(meaning);
        ImGui.popTextWrapPos();
    }
}

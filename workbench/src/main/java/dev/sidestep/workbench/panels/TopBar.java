package dev.sidestep.workbench.panels;

import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import imgui.ImGui;
import imgui.flag.ImGuiComboFlags;
import java.util.List;

/** The demo picker, files, undo, and how the run stands. */
final class TopBar {
    private final Desk desk;
    private final List<String> demos = Demos.names();

    TopBar(Desk desk) {
        this.desk = desk;
    }

    void draw() {
        ImGui.setNextItemWidth(152);
        if (ImGui.beginCombo("##demo", desk.playback().shortName(), ImGuiComboFlags.HeightLargest)) {
            for (String demo : demos) {
                if (ImGui.selectable(demo, demo.equals(desk.playback().name()))) {
                    desk.files().openDemo(demo);
                }
            }
            ImGui.endCombo();
        } else {
            Widgets.tip("Pick a demo (PageUp, PageDown)");
        }
        LiveRun run = desk.playback() instanceof LiveRun live ? live : null;
        Edit undo = run == null ? null : run.log().nextUndo();
        Edit redo = run == null ? null : run.log().nextRedo();
        action(12, "New", "An empty floor (Ctrl+N)", true, desk.files()::openBlank);
        action(6, "Open", "A scenario or a map; or drop one on the window (Ctrl+O)", true, () -> desk.ask(Dialog.OPEN));
        action(6, "Save", "Write the scenario with your edits (Ctrl+S)", run != null, desk.files()::save);
        action(6, "Save as", "Ctrl+Shift+S", run != null, desk.files()::askWhereToSave);
        action(18, "Undo", undo == null ? "" : "Undo: " + undo.label() + " (Ctrl+Z)", undo != null, desk::undo);
        action(6, "Redo", redo == null ? "" : "Redo: " + redo.label() + " (Ctrl+Y)", redo != null, desk::redo);
        action(18, "Fit", "Show the whole world (F)", true, desk::fitView);
        action(6, "Help", "Keys and symbols (H)", true, () -> desk.ask(Dialog.HELP));
        String state = (desk.hasUnsavedWork() ? "unsaved  \u00b7  " : "")
                + desk.playback().tally(desk.playback().scene().frame());
        float start = ImGui.getWindowContentRegionMaxX() - ImGui.calcTextSizeX(state);
        if (start > ImGui.getItemRectMaxX() + 8) {
            ImGui.sameLine(start);
            ImGui.textUnformatted(state);
        }
    }

    private void action(float gap, String label, String tip, boolean enabled, Runnable action) {
        ImGui.sameLine(0, gap);
        if (Widgets.button(label, tip, enabled)) {
            desk.attempt(action);
        }
    }
}

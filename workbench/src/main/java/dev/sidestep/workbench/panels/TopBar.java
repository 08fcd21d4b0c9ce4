package dev.sidestep.workbench.panels;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.desk.Viewpoint;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.tools.Brush;
import imgui.ImGui;
import imgui.flag.ImGuiComboFlags;
import java.util.List;

/** The demo picker, files, undo, the grid, the floors, and how the run stands. */
final class TopBar {
    private static final double[] GRID_STEPS = {
        0.001, 0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 5, 8, 10, 16, 32, 50, 64, 100, 128, 1000
    };

    private final Desk desk;
    private final Brush brush;
    private final List<String> demos = Demos.names();

    TopBar(Desk desk, Brush brush) {
        this.brush = brush;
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
        snapping();
        if (desk.playback().scene().levels().hasFloors()) {
            floors(desk.viewpoint());
        }
        String state = (desk.hasUnsavedWork() ? "unsaved  \u00b7  " : "")
                + desk.playback().tally(desk.playback().scene().frame());
        float start = ImGui.getWindowContentRegionMaxX() - ImGui.calcTextSizeX(state);
        if (start > ImGui.getItemRectMaxX() + 8) {
            ImGui.sameLine(start);
            ImGui.textUnformatted(state);
        }
    }

    private void snapping() {
        ImGui.sameLine(0, 18);
        brush.snaps ^= ImGui.checkbox("Snap", brush.snaps);
        Widgets.tip("Keep what is drawn or dragged on a grid (S)");
        if (brush.snaps) {
            ImGui.sameLine();
            ImGui.setNextItemWidth(72);
            if (ImGui.beginCombo("##grid", Numbers.text(brush.gridStep), ImGuiComboFlags.HeightLargest)) {
                double usual = desk.playback().usualRadius();
                for (double step : GRID_STEPS) {
                    if (step >= usual / 8
                            && step <= 16 * usual
                            && ImGui.selectable(Numbers.text(step), step == brush.gridStep)) {
                        brush.gridStep = step;
                    }
                }
                ImGui.endCombo();
            }
        }
    }

    private void floors(Viewpoint viewpoint) {
        ImGui.sameLine(0, 18);
        ImGui.setNextItemWidth(132);
        if (ImGui.beginCombo("##floor", viewpoint.floorName(), ImGuiComboFlags.HeightLarge)) {
            for (int floor : viewpoint.choices()) {
                if (ImGui.selectable(
                        viewpoint.nameOf(floor) + "###" + floor,
                        floor == desk.playback().scene().floor())) {
                    viewpoint.show(floor);
                }
            }
            ImGui.endCombo();
        } else {
            Widgets.tip("The floor to look at and edit (L, Shift+L; I for the one under the cursor)");
        }
        action(
                6,
                viewpoint.isFromAbove() ? "Slant###view" : "Above###view",
                "Q; middle-drag turns and tilts",
                true,
                viewpoint::toggleSlant);
        ImGui.sameLine();
        ImGui.setNextItemWidth(64);
        double stretch = Widgets.slider("stretch", desk.camera().stretch(), 1, 20, true);
        Widgets.tip("How many times as tall heights are drawn");
        if (stretch != desk.camera().stretch()) {
            desk.camera().setStretch(stretch);
        }
    }

    private void action(float gap, String label, String tip, boolean enabled, Runnable action) {
        ImGui.sameLine(0, gap);
        if (Widgets.button(label, tip, enabled)) {
            desk.attempt(action);
        }
    }
}

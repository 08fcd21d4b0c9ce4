package dev.sidestep.workbench.panels;

import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiSliderFlags;

/** The few shapes that all panels are made of. Text is never taken as a format, so users' text stays text. */
final class Widgets {
    /** Where values start, to the right of their labels. */
    static final float VALUE_COLUMN = 96;

    private Widgets() {}

    static void heading(Gui gui, String text) {
        ImGui.dummy(0, 3);
        ImGui.pushFont(gui.bold());
        ImGui.textUnformatted(text);
        ImGui.popFont();
    }

    static void text(int colour, String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, colour);
        ImGui.textUnformatted(text);
        ImGui.popStyleColor();
    }

    /** It breaks lines at spaces alone. ImGui would also break a number at its decimal point. */
    static void paragraph(int colour, String text) {
        float width = ImGui.getContentRegionAvailX();
        StringBuilder lines = new StringBuilder();
        for (String word : text.split(" ", -1)) {
            String line = lines.substring(lines.lastIndexOf("\n") + 1);
            lines.append(line.isEmpty() ? "" : ImGui.calcTextSizeX(line + " " + word) > width ? "\n" : " ")
                    .append(word);
        }
        ImGui.pushTextWrapPos(0);
        text(colour, lines.toString());
        ImGui.popTextWrapPos();
    }

    /** Quiet text at the right-hand end of the line just drawn. */
    static void aside(String text) {
        ImGui.sameLine(ImGui.getWindowContentRegionMaxX() - ImGui.calcTextSizeX(text) - 2);
        text(Theme.QUIET, text);
    }

    static void row(String label, String value) {
        row(Theme.QUIET, label, value);
    }

    static void row(int labelColour, String label, String value) {
        text(labelColour, label);
        ImGui.sameLine(VALUE_COLUMN);
        ImGui.textUnformatted(value);
    }

    /** Puts a label before the control that comes next, which takes the rest of the line. */
    static void label(String label, float column) {
        ImGui.alignTextToFramePadding();
        text(Theme.QUIET, label);
        ImGui.sameLine(Math.max(column, ImGui.calcTextSizeX(label) + 18));
        ImGui.setNextItemWidth(-1);
    }

    static boolean button(String label, String tip, boolean enabled) {
        ImGui.beginDisabled(!enabled);
        boolean pressed = ImGui.button(label);
        ImGui.endDisabled();
        tip(tip);
        return pressed;
    }

    static boolean mainButton(String label, float width) {
        ImGui.pushStyleColor(ImGuiCol.Button, Theme.ACCENT);
        ImGui.pushStyleColor(ImGuiCol.ButtonHovered, Theme.HOVERED_ACCENT);
        boolean pressed = ImGui.button(label, width, 0);
        ImGui.popStyleColor(2);
        return pressed;
    }

    /** Two buttons side by side, of which one is lit. Returns whether the second is. */
    static boolean tabs(String first, String second, boolean secondIsLit) {
        float width = (ImGui.getContentRegionAvailX() - 2) / 2;
        boolean toFirst = secondIsLit ? ImGui.button(first, width, 0) : mainButton(first, width);
        ImGui.sameLine(0, 2);
        boolean toSecond = secondIsLit ? mainButton(second, width) : ImGui.button(second, width, 0);
        ImGui.spacing();
        return toSecond || (secondIsLit && !toFirst);
    }

    static void tip(String text) {
        if (!text.isEmpty() && ImGui.isItemHovered() && !ImGui.isItemActive()) {
            ImGui.beginTooltip();
            ImGui.pushTextWrapPos(320);
            ImGui.textUnformatted(text);
            ImGui.popTextWrapPos();
            ImGui.endTooltip();
        }
    }

    /** Returns the slider's value, which is exactly the given one unless the user moved it. */
    static double slider(String id, double value, double min, double max, boolean logarithmic) {
        float[] held = {(float) value};
        int flags = ImGuiSliderFlags.AlwaysClamp
                | ImGuiSliderFlags.NoRoundToFormat
                | (logarithmic ? ImGuiSliderFlags.Logarithmic : 0);
        boolean moved = ImGui.sliderFloat(
                "##" + id, held, (float) min, (float) max, max >= 200 ? "%.0f" : max >= 0.5 ? "%.2f" : "%.4f", flags);
        return moved ? new java.math.BigDecimal(held[0], new java.math.MathContext(3)).doubleValue() : value;
    }
}

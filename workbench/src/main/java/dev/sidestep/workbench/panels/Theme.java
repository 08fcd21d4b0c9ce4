package dev.sidestep.workbench.panels;

import dev.sidestep.renderer.Palette;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;

/** The panels' colours, in ImGui's byte order, and their spacing. */
final class Theme {
    static final int PANEL = of(0xFF1A202B);
    static final int WELL = of(0xFF121720);
    static final int CONTROL = of(0xFF2B3546);
    static final int HOVERED = of(0xFF3A475D);
    static final int ACCENT = of(0xFF1F6FA8);
    static final int HOVERED_ACCENT = of(0xFF2A82C0);
    static final int TEXT = of(0xFFE6EAF0);
    static final int QUIET = of(0xFF97A3B6);
    static final int SKY = of(Palette.SKY);
    static final int ORANGE = of(Palette.ORANGE);
    static final int GREEN = of(0xFF2FC49B);
    static final int WARNING = of(0xFFFF9257);
    static final int ERROR_FILL = of(0xFF7A2E0E);

    private Theme() {}

    /** Converts 0xAARRGGBB. */
    static int of(int colour) {
        return colour & 0xFF00FF00 | (colour & 0xFF) << 16 | colour >> 16 & 0xFF;
    }

    static void apply(ImGuiStyle style) {
        style.setWindowPadding(12, 8);
        style.setFramePadding(8, 4);
        style.setItemSpacing(6, 4);
        style.setWindowBorderSize(0);
        style.setWindowRounding(8);
        style.setWindowMinSize(8, 8);
        style.setPopupRounding(6);
        style.setFrameRounding(4);
        style.setGrabRounding(3);
        style.setGrabMinSize(7);
        style.setScrollbarSize(9);
        paint(style, TEXT, ImGuiCol.Text);
        paint(style, QUIET, ImGuiCol.TextDisabled);
        paint(style, PANEL, ImGuiCol.WindowBg, ImGuiCol.PopupBg);
        paint(style, WELL, ImGuiCol.ChildBg);
        paint(style, 0, ImGuiCol.ScrollbarBg);
        paint(style, CONTROL, ImGuiCol.FrameBg, ImGuiCol.Button, ImGuiCol.Separator, ImGuiCol.TitleBgActive);
        paint(style, HOVERED, ImGuiCol.FrameBgHovered, ImGuiCol.FrameBgActive, ImGuiCol.ButtonHovered);
        paint(style, HOVERED, ImGuiCol.HeaderHovered, ImGuiCol.Border);
        paint(style, QUIET, ImGuiCol.ScrollbarGrab);
        paint(style, ACCENT, ImGuiCol.ButtonActive, ImGuiCol.Header, ImGuiCol.HeaderActive, ImGuiCol.PlotHistogram);
        paint(style, ACCENT, ImGuiCol.SliderGrab, ImGuiCol.TextSelectedBg);
        paint(style, SKY, ImGuiCol.CheckMark, ImGuiCol.SliderGrabActive);
        paint(style, of(0x99101520), ImGuiCol.ModalWindowDimBg);
    }

    private static void paint(ImGuiStyle style, int colour, int... parts) {
        for (int part : parts) {
            style.setColor(part, colour);
        }
    }
}

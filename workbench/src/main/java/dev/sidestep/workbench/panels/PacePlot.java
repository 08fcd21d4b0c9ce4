package dev.sidestep.workbench.panels;

import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Pace;
import imgui.ImDrawList;
import imgui.ImGui;
import java.util.Locale;

/** Frame and step times against the budget for 60 frames a second. */
final class PacePlot {
    private static final float BUDGET_MILLIS = 1000f / 60;
    private static final float HEIGHT = 64;
    private static final int AVERAGED = 30;

    private PacePlot() {}

    static void draw(Gui gui, Desk desk) {
        Pace pace = desk.pace();
        Widgets.heading(gui, "Timing");
        Widgets.aside(desk.isBusy() ? pace.framesASecond() + " FPS" : "paused");
        float left = ImGui.getCursorScreenPosX();
        float bottom = ImGui.getCursorScreenPosY() + HEIGHT;
        float width = ImGui.getContentRegionAvailX();
        float scale = HEIGHT / (1.5f * BUDGET_MILLIS);
        float barWidth = width / Pace.SAMPLES;
        ImDrawList list = ImGui.getWindowDrawList();
        list.addRectFilled(left, bottom - HEIGHT, left + width, bottom, Theme.WELL);
        double frameSum = 0;
        double stepSum = 0;
        for (int i = 0; i < Pace.SAMPLES; i++) {
            float x = left + i * barWidth;
            float frameTop = bottom - Math.min(HEIGHT, pace.frameMillis(i) * scale);
            float stepTop = bottom - Math.min(HEIGHT, pace.stepMillis(i) * scale);
            list.addRectFilled(x, frameTop, x + barWidth, bottom, Theme.ACCENT);
            list.addRectFilled(x, stepTop, x + barWidth, bottom, Theme.ORANGE);
            if (i >= Pace.SAMPLES - AVERAGED) {
                frameSum += pace.frameMillis(i);
                stepSum += pace.stepMillis(i);
            }
        }
        float budget = Math.round(bottom - BUDGET_MILLIS * scale);
        list.addRectFilled(left, budget, left + width, budget + 1, Theme.QUIET);
        list.addRectFilled(left, bottom - HEIGHT, left + 104, budget - 2, Theme.WELL);
        list.addText(left + 4, budget - 17, Theme.TEXT, "16.7 ms: 60 FPS");
        ImGui.dummy(width, HEIGHT);
        Widgets.text(Theme.SKY, String.format(Locale.ROOT, "frame %.1f ms", frameSum / AVERAGED));
        ImGui.sameLine(140);
        Widgets.text(Theme.ORANGE, String.format(Locale.ROOT, "step %.2f ms", stepSum / AVERAGED));
    }
}

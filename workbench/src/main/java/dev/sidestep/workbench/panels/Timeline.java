package dev.sidestep.workbench.panels;

import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.workbench.run.Script;
import imgui.ImDrawList;
import imgui.ImGui;
import java.util.Locale;

/** Play, pause, step, speed, and a bar to scrub through the run. */
final class Timeline {
    private static final double[] SPEEDS = {0.125, 0.25, 0.5, 1, 2, 4, 8, 16};
    private static final float CLOCK_WIDTH = 244;

    private Timeline() {}

    static void draw(Desk desk) {
        Playback playback = desk.playback();
        if (Widgets.button("Restart", "Start again, keeping the edits (R)", true)) {
            desk.attempt(playback::restart);
        }
        ImGui.sameLine();
        if (Widgets.button("Back", "One step back (,)", true)) {
            playback.stepBack();
        }
        ImGui.sameLine();
        if (Widgets.mainButton(playback.isPlaying() ? "Pause###play" : "Play###play", 58)) {
            playback.setPlaying(!playback.isPlaying());
        }
        Widgets.tip("Space");
        ImGui.sameLine();
        if (Widgets.button("Step", "One step forward (.)", true)) {
            playback.stepForward();
        }
        ImGui.sameLine();
        speed(playback);
        ImGui.sameLine(0, 16);
        bar(playback, Math.max(40, ImGui.getContentRegionAvailX() - CLOCK_WIDTH - 12));
        ImGui.sameLine(0, 12);
        clock(desk, playback);
    }

    private static void speed(Playback playback) {
        ImGui.setNextItemWidth(74);
        if (ImGui.beginCombo("##speed", times(playback.speed()))) {
            for (double speed : SPEEDS) {
                if (ImGui.selectable(times(speed), speed == playback.speed())) {
                    playback.setSpeed(speed);
                }
            }
            ImGui.endCombo();
        }
    }

    private static String times(double speed) {
        return (speed >= 1 ? "" + Math.round(speed) : "1/" + Math.round(1 / speed)) + "\u00d7";
    }

    private static void bar(Playback playback, float width) {
        float left = ImGui.getCursorScreenPosX();
        float middle = ImGui.getCursorScreenPosY() + ImGui.getFrameHeight() / 2;
        double span = playback.end() - playback.start();
        ImGui.invisibleButton("scrub", width, ImGui.getFrameHeight());
        if (ImGui.isItemActive()) {
            playback.setPlaying(false);
            playback.seek(playback.start() + span * (ImGui.getMousePosX() - left) / width);
        }
        Widgets.tip("Drag to rewind");
        float head = left
                + width
                        * (span > 0 && !playback.isAtPresent()
                                ? (float) ((playback.time() - playback.start()) / span)
                                : 1);
        ImDrawList list = ImGui.getWindowDrawList();
        list.addRectFilled(left, middle - 3, left + width, middle + 3, Theme.CONTROL, 3f);
        list.addRectFilled(left, middle - 3, head, middle + 3, Theme.ACCENT, 3f);
        for (Script.Line line :
                playback.script().lines().subList(0, playback.script().countBefore(playback.end()))) {
            if (line.at() > playback.start()) {
                float x = left + width * (float) ((line.at() - playback.start()) / span);
                list.addRectFilled(x - 1, middle - 6, x + 1, middle + 6, Theme.ORANGE);
            }
        }
        list.addCircleFilled(head, middle, 7, Theme.SKY);
    }

    private static void clock(Desk desk, Playback playback) {
        String clock = String.format(Locale.ROOT, "%.2f s", playback.time());
        LiveRun run = playback instanceof LiveRun live ? live : null;
        if (run != null && run.isReplaying()) {
            ImGui.progressBar((float) run.replayProgress(), -1, 0, "Rebuilding " + clock);
            return;
        }
        ImGui.textUnformatted(clock);
        if (run != null && !run.isAtPresent()) {
            ImGui.sameLine(ImGui.getWindowContentRegionMaxX() - 140);
            if (Widgets.mainButton("Resume from here", 140)) {
                desk.attempt(run::resumeHere);
                run.setPlaying(true);
            }
            Widgets.tip("Drop what came after this moment, and go on from it (Enter)");
        } else {
            String ended = run != null && run.hasEnded() ? "ended at " : "";
            Widgets.aside(ended + "step " + playback.scene().frame().step());
        }
    }
}

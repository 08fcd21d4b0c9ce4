package dev.sidestep.workbench.panels;

import static org.lwjgl.opengl.GL33C.GL_COLOR;
import static org.lwjgl.opengl.GL33C.glClearBufferfv;

import dev.sidestep.renderer.Camera;
import dev.sidestep.workbench.Figure;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.desk.Notice;
import dev.sidestep.workbench.run.WatchedRun;
import dev.sidestep.workbench.tools.Keys;
import dev.sidestep.workbench.tools.Mouse;
import dev.sidestep.workbench.window.SystemWindow;
import dev.sidestep.world.Bounds;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiPopupFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import org.jspecify.annotations.Nullable;

/** Lays the panels round the scene: files above, tools left, inspector right, timeline below. */
public final class Panels implements AutoCloseable {
    private static final float BAR = 40;
    private static final float LEFT = 176;
    private static final float RIGHT = 256;
    private static final float PACE = 128;
    private static final float NARROWEST_SCENE = 200;
    private static final int FIXED = ImGuiWindowFlags.NoTitleBar
            | ImGuiWindowFlags.NoResize
            | ImGuiWindowFlags.NoMove
            | ImGuiWindowFlags.NoSavedSettings
            | ImGuiWindowFlags.NoFocusOnAppearing;

    private final Gui gui;
    private final Desk desk;
    private final Mouse mouse;
    private final TopBar topBar;
    private final Toolbox toolbox;
    private final Inspector inspector;
    private final Dialogs dialogs;
    private final float[] background = {0x1A / 255f, 0x20 / 255f, 0x2B / 255f, 1};
    private boolean coversScene;

    private Panels(Gui gui, Desk desk, Mouse mouse, Keys keys) {
        this.gui = gui;
        this.desk = desk;
        this.mouse = mouse;
        topBar = new TopBar(desk);
        toolbox = new Toolbox(gui, desk, mouse);
        inspector = new Inspector(gui, desk);
        dialogs = new Dialogs(gui, desk, keys);
    }

    /** The panels, or null, with a warning, where Dear ImGui's native library cannot be loaded. */
    public static @Nullable Panels openIfPossible(SystemWindow window, Desk desk, Mouse mouse, Keys keys) {
        try {
            return new Panels(new Gui(window), desk, mouse, keys);
        } catch (LinkageError e) {
            System.err.println(
                    "warning: no panels, as Dear ImGui does not load here (" + e + "); press H for the keys");
            return null;
        }
    }

    public Gui gui() {
        return gui;
    }

    /** Where the scene goes, in points. */
    public Bounds sceneArea() {
        return isShown()
                ? new Bounds(LEFT, BAR, gui.width() - RIGHT, gui.height() - BAR)
                : new Bounds(0, 0, gui.width(), gui.height());
    }

    /** Whether a menu or an error lies over the scene and takes the next click. */
    public boolean coversScene() {
        return coversScene;
    }

    /** Paints the panels' background. A clear is much cheaper in software than ImGui's blended rectangles. */
    public void clearBehind() {
        if (isShown()) {
            glClearBufferfv(GL_COLOR, 0, background);
        }
    }

    public void draw(double elapsedSeconds) {
        gui.begin(elapsedSeconds);
        float width = gui.width();
        float height = gui.height();
        if (isShown()) {
            panel("files", 0, 0, width, BAR, false, topBar::draw);
            panel("tools", 0, BAR, LEFT, height - 2 * BAR, true, toolbox::draw);
            panel("inspector", width - RIGHT, BAR, RIGHT, height - 2 * BAR - PACE, true, inspector::draw);
            panel("pace", width - RIGHT, height - BAR - PACE, RIGHT, PACE, false, () -> PacePlot.draw(gui, desk));
            panel("timeline", 0, height - BAR, width, BAR, false, () -> Timeline.draw(desk));
            bubble("hint", mouse.tool().hint(), Theme.PANEL, false);
        }
        labelFigures();
        coversScene = ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
        Notice notice = desk.notice();
        if (notice != null && desk.dialog() != Dialog.SAVE) {
            String text = notice.isError() ? notice.text() + "\nPress Esc to dismiss." : notice.text();
            bubble("notice", text, notice.isError() ? Theme.ERROR_FILL : Theme.ACCENT, true);
        }
        dialogs.draw();
        gui.end();
    }

    private boolean isShown() {
        return desk.showsPanels()
                && gui.width() >= LEFT + RIGHT + NARROWEST_SCENE
                && gui.height() >= 2 * BAR + NARROWEST_SCENE;
    }

    private void panel(String id, float x, float y, float width, float height, boolean scrolls, Runnable contents) {
        ImGui.setNextWindowPos(x, y);
        ImGui.setNextWindowSize(width, height);
        int still = scrolls ? 0 : ImGuiWindowFlags.NoScrollbar | ImGuiWindowFlags.NoScrollWithMouse;
        if (ImGui.begin(id, FIXED | ImGuiWindowFlags.NoBackground | ImGuiWindowFlags.NoBringToFrontOnFocus | still)) {
            contents.run();
        }
        ImGui.end();
    }

    private void bubble(String id, String text, int colour, boolean atTop) {
        Bounds area = sceneArea();
        float middle = (float) (area.minX() + area.maxX()) / 2;
        ImGui.setNextWindowPos(
                middle, (float) (atTop ? area.minY() + 10 : area.maxY() - 4), ImGuiCond.Always, 0.5f, atTop ? 0 : 1);
        ImGui.pushStyleColor(ImGuiCol.WindowBg, colour);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 12, atTop ? 8 : 4);
        if (ImGui.begin(id, FIXED | ImGuiWindowFlags.AlwaysAutoResize | ImGuiWindowFlags.NoInputs)) {
            ImGui.pushTextWrapPos((float) area.width() - 40);
            Widgets.text(atTop ? Theme.TEXT : Theme.QUIET, text);
            ImGui.popTextWrapPos();
        }
        ImGui.end();
        ImGui.popStyleVar();
        ImGui.popStyleColor();
    }

    private void labelFigures() {
        if (!(desk.playback() instanceof WatchedRun watched) || !watched.isAtPresent()) {
            return;
        }
        Camera camera = desk.camera();
        Bounds area = sceneArea();
        for (Figure figure : watched.figures()) {
            double x = area.minX() + camera.pixelX(figure.x() + figure.radius()) / camera.pixelRatio() + 6;
            double y = area.minY() + camera.pixelY(figure.y()) / camera.pixelRatio() - 20;
            if (area.contains(x, y)) {
                ImGui.getBackgroundDrawList().addText((float) x, (float) y, Theme.PANEL, figure.label());
            }
        }
    }

    @Override
    public void close() {
        gui.close();
    }
}

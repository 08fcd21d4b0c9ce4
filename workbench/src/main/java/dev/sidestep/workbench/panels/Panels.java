package dev.sidestep.workbench.panels;

import static org.lwjgl.opengl.GL33C.GL_COLOR;
import static org.lwjgl.opengl.GL33C.glClearBufferfv;

import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.desk.Notice;
import dev.sidestep.workbench.tools.Keys;
import dev.sidestep.workbench.tools.Mouse;
import dev.sidestep.workbench.window.SystemWindow;
import dev.sidestep.world.Bounds;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiPopupFlags;
import imgui.flag.ImGuiWindowFlags;
import org.jspecify.annotations.Nullable;

/** Lays the panels round the scene: files above, tools left, inspector right, timeline below. */
public final class Panels implements AutoCloseable {
    private static final float BAR = 40;
    private static final float LEFT = 176;
    private static final float RIGHT = 256;
    private static final float PACE = 128;
    private static final float HINT = 24;
    private static final float NARROWEST_SCENE = 200;
    /** Left alone, the panels are drawn 15 times a second: in software they cost more than a crowd of thousands. */
    private static final double STILL_SECONDS = 1.0 / 15;
    /** ImGui takes a few frames to digest an event. */
    private static final double RESTLESS_SECONDS = 0.2;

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
    private final Labels labels;
    private final float[] background = {0x1A / 255f, 0x20 / 255f, 0x2B / 255f, 1};
    private final KeptPicture kept;
    private boolean coversScene;
    private boolean reachesIntoScene;
    private boolean hasLabels;
    private double lastDrawn;

    private Panels(SystemWindow window, Desk desk, Mouse mouse, Keys keys) {
        gui = new Gui(window);
        kept = new KeptPicture(window);
        this.desk = desk;
        this.mouse = mouse;
        topBar = new TopBar(desk, mouse.brush());
        toolbox = new Toolbox(gui, desk, mouse);
        inspector = new Inspector(gui, desk);
        dialogs = new Dialogs(gui, desk, keys);
        labels = new Labels(desk);
    }

    /** The panels, or null, with a warning, where Dear ImGui's native library cannot be loaded. */
    public static @Nullable Panels openIfPossible(SystemWindow window, Desk desk, Mouse mouse, Keys keys) {
        try {
            return new Panels(window, desk, mouse, keys);
        } catch (LinkageError e) {
            System.err.println("warning: no panels, as " + MissingPanels.explain(e) + ". Press H for the keys.");
            return null;
        }
    }

    public Gui gui() {
        return gui;
    }

    /** Where the scene goes, in points. */
    public Bounds sceneArea() {
        return isShown()
                ? new Bounds(LEFT, BAR, gui.width() - RIGHT, gui.height() - BAR - HINT)
                : new Bounds(0, 0, gui.width(), gui.height());
    }

    /** Whether a menu or an error lies over the scene and takes the next click. */
    public boolean coversScene() {
        return coversScene;
    }

    /** Draws the panels, and between their background and themselves, the scene. */
    public void drawRound(Runnable scene, double secondsSinceInput) {
        double now = SystemWindow.now();
        if (kept.fitsWindow()
                && !reachesIntoScene
                && now - lastDrawn < STILL_SECONDS
                && secondsSinceInput > RESTLESS_SECONDS) {
            kept.restore();
            scene.run();
            if (hasLabels) {
                gui.begin();
                labels.draw(sceneArea());
                gui.end();
            }
            return;
        }
        // A clear is much cheaper in software than ImGui's blended rectangles.
        glClearBufferfv(GL_COLOR, 0, background);
        scene.run();
        draw();
        kept.keep();
        lastDrawn = now;
    }

    private void draw() {
        gui.begin();
        float width = gui.width();
        float height = gui.height();
        if (isShown()) {
            panel("files", 0, 0, width, BAR, false, topBar::draw);
            panel("tools", 0, BAR, LEFT, height - 2 * BAR, true, toolbox::draw);
            panel("inspector", width - RIGHT, BAR, RIGHT, height - 2 * BAR - PACE, true, inspector::draw);
            panel("pace", width - RIGHT, height - BAR - PACE, RIGHT, PACE, false, () -> PacePlot.draw(gui, desk));
            panel("timeline", 0, height - BAR, width, BAR, false, () -> Timeline.draw(desk));
            hint();
        }
        hasLabels = labels.draw(sceneArea());
        coversScene = ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
        Notice notice = desk.notice();
        if (notice != null && desk.dialog() != Dialog.SAVE) {
            String text = notice.isError() ? notice.text() + "\nPress Esc to dismiss." : notice.text();
            bubble(text, notice.isError() ? Theme.ERROR_FILL : Theme.ACCENT);
        }
        dialogs.draw();
        reachesIntoScene = coversScene || notice != null || desk.dialog() != Dialog.NONE || ImGui.isAnyItemHovered();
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

    private void hint() {
        Bounds area = sceneArea();
        String text = mouse.tool().hint();
        float left = (float) Math.max(area.minX(), (area.minX() + area.maxX() - ImGui.calcTextSizeX(text)) / 2);
        ImDrawList list = ImGui.getBackgroundDrawList();
        list.pushClipRect(LEFT, 0, (float) area.maxX(), gui.height());
        list.addText(left, (float) area.maxY() + 7, Theme.QUIET, text);
        list.popClipRect();
    }

    private void bubble(String text, int colour) {
        Bounds area = sceneArea();
        ImGui.setNextWindowPos(
                (float) (area.minX() + area.maxX()) / 2, (float) area.minY() + 10, ImGuiCond.Always, 0.5f, 0);
        ImGui.pushStyleColor(ImGuiCol.WindowBg, colour);
        if (ImGui.begin("notice", FIXED | ImGuiWindowFlags.AlwaysAutoResize | ImGuiWindowFlags.NoInputs)) {
            ImGui.pushTextWrapPos((float) area.width() - 40);
            ImGui.textUnformatted(text);
            ImGui.popTextWrapPos();
        }
        ImGui.end();
        ImGui.popStyleColor();
    }

    @Override
    public void close() {
        kept.close();
        gui.close();
    }
}

package dev.sidestep.workbench;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;

import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.panels.Panels;
import dev.sidestep.workbench.tools.Keys;
import dev.sidestep.workbench.tools.Mouse;
import dev.sidestep.workbench.window.Input;
import org.jspecify.annotations.Nullable;

/** Sends each event to the panels, and also to the scene unless the panels claim it. */
record Router(Desk desk, Mouse mouse, Keys keys, @Nullable Panels panels) implements Input {
    @Override
    public void cursor(double x, double y) {
        if (panels != null) {
            panels.gui().cursor(x, y);
        }
        mouse.move(x, y);
    }

    @Override
    public void button(int button, boolean down, int modifiers) {
        if (!down) {
            desk.attempt(() -> mouse.release(button));
        } else if (isOverScene()) {
            desk.attempt(() -> mouse.press(button, (modifiers & GLFW_MOD_SHIFT) != 0));
        }
        if (panels != null) {
            panels.gui().button(button, down);
        }
    }

    @Override
    public void scroll(double amount) {
        if (isOverScene()) {
            mouse.zoom(amount);
        } else if (panels != null) {
            panels.gui().scroll(amount);
        }
    }

    @Override
    public void key(int key, int scancode, int action, int modifiers) {
        if (panels != null) {
            panels.gui().key(key, scancode, action, modifiers);
        }
        boolean isTyping = panels != null && panels.gui().isTyping();
        if (action != GLFW_RELEASE && (!isTyping || key == GLFW_KEY_ESCAPE)) {
            desk.attempt(() -> keys.press(key, modifiers, action == GLFW_REPEAT));
        }
    }

    @Override
    public void character(int codePoint) {
        if (panels != null && panels.gui().isTyping()) {
            panels.gui().character(codePoint);
        } else {
            desk.attempt(() -> keys.type(codePoint));
        }
    }

    @Override
    public void dropped(String file) {
        desk.files().open(file);
    }

    @Override
    public void closeRequested() {
        desk.files().quit();
    }

    private boolean isOverScene() {
        return mouse.isOverScene() && desk.dialog() == Dialog.NONE && (panels == null || !panels.coversScene());
    }
}

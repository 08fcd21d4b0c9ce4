package dev.sidestep.workbench.window;

/** Receives a window's events. Positions are in points from its top left corner; keys and buttons are GLFW's. */
public interface Input {
    void cursor(double x, double y);

    void button(int button, boolean down, int modifiers);

    void scroll(double amount);

    void key(int key, int scancode, int action, int modifiers);

    void character(int codePoint);

    void dropped(String file);

    void closeRequested();
}

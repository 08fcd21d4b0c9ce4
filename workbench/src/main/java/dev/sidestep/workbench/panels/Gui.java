package dev.sidestep.workbench.panels;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;

import dev.sidestep.workbench.window.SystemWindow;
import imgui.ImFont;
import imgui.ImFontConfig;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.gl3.ImGuiImplGl3;
import imgui.glfw.ImGuiImplGlfw;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Dear ImGui's context, fonts and input. It works in points, whatever the screen's density. */
public final class Gui implements AutoCloseable {
    private static final String FONTS = "/com/formdev/flatlaf/fonts/inter/";
    private static final float FONT_POINTS = 15;

    private final GlyphRanges glyphs = new GlyphRanges();
    private final SystemWindow window;
    private final ImGuiImplGlfw keyboard = new ImGuiImplGlfw();
    private final ImGuiImplGl3 painter = new ImGuiImplGl3();
    private final ImGuiIO io;
    private ImFont bold;
    private double fontRatio;
    private double lastBegun;

    Gui(SystemWindow window) {
        this.window = window;
        ImGui.createContext();
        io = ImGui.getIO();
        io.setIniFilename(null);
        Theme.apply(ImGui.getStyle());
        keyboard.init(window.handle(), false);
        bold = loadFonts();
        painter.init("#version 330 core");
    }

    public void cursor(double x, double y) {
        io.addMousePosEvent((float) x, (float) y);
    }

    public void button(int button, boolean down) {
        keyboard.mouseButtonCallback(window.handle(), button, down ? GLFW_PRESS : GLFW_RELEASE, 0);
    }

    public void scroll(double amount) {
        io.addMouseWheelEvent(0, (float) amount);
    }

    public void key(int key, int scancode, int action, int modifiers) {
        // Plain letters come as characters too. ImGui would take their keys one a frame, and typing would lag.
        boolean isPlainLetter = key < GLFW_KEY_ESCAPE && (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0;
        if (!isPlainLetter || action == GLFW_RELEASE) {
            keyboard.keyCallback(window.handle(), key, scancode, action, modifiers);
        }
    }

    public void character(int codePoint) {
        io.addInputCharacter(codePoint);
    }

    public boolean isTyping() {
        // ImGui's own flag lags two frames behind a field that closes, which would swallow the next shortcut.
        return io.getWantTextInput() && ImGui.isAnyItemActive();
    }

    ImFont bold() {
        return bold;
    }

    float width() {
        return (float) (window.width() / window.pixelRatio());
    }

    float height() {
        return (float) (window.height() / window.pixelRatio());
    }

    void begin() {
        double now = SystemWindow.now();
        if (fontRatio != window.pixelRatio()) {
            bold = loadFonts();
            painter.destroyFontsTexture();
            painter.createFontsTexture();
        }
        io.setDisplaySize(width(), height());
        io.setDisplayFramebufferScale((float) fontRatio, (float) fontRatio);
        io.setDeltaTime((float) Math.max(1e-4, now - lastBegun));
        lastBegun = now;
        painter.newFrame();
        ImGui.newFrame();
    }

    void end() {
        ImGui.render();
        painter.renderDrawData(ImGui.getDrawData());
    }

    private ImFont loadFonts() {
        fontRatio = window.pixelRatio();
        io.getFonts().clear();
        io.setFontGlobalScale((float) (1 / fontRatio));
        loadFont("Inter-Regular.otf");
        ImFont semiBold = loadFont("Inter-SemiBold.otf");
        io.getFonts().build();
        return semiBold;
    }

    private ImFont loadFont(String file) {
        ImFontConfig config = new ImFontConfig();
        // Otherwise the atlas would keep, and later free, a pointer into the Java heap.
        config.setFontDataOwnedByAtlas(false);
        glyphs.giveTo(config);
        config.setSizePixels((float) (FONT_POINTS * fontRatio));
        try (InputStream in = Gui.class.getResourceAsStream(FONTS + file)) {
            return in == null
                    ? io.getFonts().addFontDefault(config)
                    : io.getFonts().addFontFromMemoryTTF(in.readAllBytes(), config.getSizePixels(), config);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            config.destroy();
        }
    }

    @Override
    public void close() {
        painter.shutdown();
        // The GLFW backend is not shut down: that throws where the system lacks one of its cursors.
        ImGui.destroyContext();
        glyphs.close();
    }
}

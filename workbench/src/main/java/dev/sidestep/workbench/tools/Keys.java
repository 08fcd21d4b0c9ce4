package dev.sidestep.workbench.tools;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_C;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_D;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_H;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_I;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_L;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_N;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_O;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Y;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;

import dev.sidestep.formats.Numbers;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Layer;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Dialog;
import dev.sidestep.workbench.desk.Viewpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The keyboard. One table both works the keys and is their help. Digits and signs go by what is typed, wherever a layout has them. */
public final class Keys {
    /** A line of help. */
    public record Help(String keys, String meaning) {}

    private record Binding(int key, int modifiers, boolean repeats, Runnable action) {}

    private static final int CONTROL = GLFW_MOD_CONTROL;
    private static final int SHIFT = GLFW_MOD_SHIFT;
    private static final double PAN_POINTS = 40;
    private static final double TURN = Math.toRadians(7.5);
    private static final Map<Layer, Character> LAYER_KEYS = new EnumMap<>(Map.ofEntries(
            Map.entry(Layer.ROADMAP, 'M'),
            Map.entry(Layer.SEARCH, 'X'),
            Map.entry(Layer.RAW_PATH, 'W'),
            Map.entry(Layer.PATHS, 'P'),
            Map.entry(Layer.ROOMS, 'O'),
            Map.entry(Layer.PASSAGES, 'A'),
            Map.entry(Layer.SENSES, 'V'),
            Map.entry(Layer.TRAILS, 'T'),
            Map.entry(Layer.DENSITY, 'D'),
            Map.entry(Layer.GOALS, 'G'),
            Map.entry(Layer.REACH, 'E'),
            Map.entry(Layer.TRAFFIC, 'K'),
            Map.entry(Layer.JOINT_PLANS, 'J'),
            Map.entry(Layer.TREES, 'B'),
            Map.entry(Layer.REASONS, 'Y')));

    private final Map<Integer, Runnable> typed = new HashMap<>();
    private final List<Binding> bindings = new ArrayList<>();
    private final List<Help> help = new ArrayList<>();
    private final Desk desk;
    private final Mouse mouse;

    public Keys(Desk desk, Mouse mouse) {
        this.desk = desk;
        this.mouse = mouse;
        bindTime();
        bindView();
        bindFloors();
        bindEditing();
    }

    /** The layers that have a key, with its letter. */
    public static Map<Layer, Character> layerKeys() {
        return Collections.unmodifiableMap(LAYER_KEYS);
    }

    public List<Help> help() {
        return help;
    }

    public void press(int key, int modifiers, boolean isRepeat) {
        if (desk.dialog() != Dialog.NONE) {
            answer(key);
            return;
        }
        // Command on a Mac does what Control does elsewhere.
        int held = ((modifiers & (CONTROL | GLFW_MOD_SUPER)) != 0 ? CONTROL : 0) | (modifiers & SHIFT);
        for (Binding binding : bindings) {
            if (binding.key() == key && binding.modifiers() == held && (binding.repeats() || !isRepeat)) {
                binding.action().run();
            }
        }
    }

    public void type(int codePoint) {
        Runnable action = typed.get(codePoint);
        if (action != null && desk.dialog() == Dialog.NONE) {
            action.run();
        }
    }

    private void answer(int key) {
        if (key == GLFW_KEY_ESCAPE || (desk.dialog() == Dialog.HELP && (key == GLFW_KEY_H || key == GLFW_KEY_F1))) {
            desk.files().cancel();
        } else if (desk.dialog() == Dialog.UNSAVED && key == GLFW_KEY_S) {
            desk.files().save();
        } else if (desk.dialog() == Dialog.UNSAVED && key == GLFW_KEY_D) {
            desk.files().proceed();
        }
    }

    private void bindTime() {
        describe("Space", "Play or pause");
        bind(GLFW_KEY_SPACE, 0, () -> desk.playback()
                .setPlaying(!desk.playback().isPlaying()));
        describe(".  ,", "One step forward, back");
        onTyped('.', () -> desk.playback().stepForward());
        onTyped(',', () -> desk.playback().stepBack());
        describe("Shift+Left, Right", "One second back, forward");
        repeat(GLFW_KEY_LEFT, SHIFT, () -> desk.playback().seek(desk.playback().time() - 1));
        repeat(GLFW_KEY_RIGHT, SHIFT, () -> desk.playback().seek(desk.playback().time() + 1));
        describe("Home, End", "To the start, to the present");
        bind(GLFW_KEY_HOME, 0, () -> desk.playback().seek(desk.playback().start()));
        bind(GLFW_KEY_END, 0, () -> desk.playback().seek(desk.playback().end()));
        describe("Enter", "Resume from the moment on show");
        bind(GLFW_KEY_ENTER, 0, () -> {
            desk.readyToEdit();
            desk.playback().setPlaying(true);
        });
        describe("[  ]", "Half, double speed");
        onTyped('[', () -> changeSpeed(0.5));
        onTyped(']', () -> changeSpeed(2));
        describe("R", "Restart, keeping the edits");
        bind(GLFW_KEY_R, 0, () -> desk.playback().restart());
    }

    private void bindView() {
        Camera camera = desk.camera();
        describe("Wheel, +  -", "Zoom");
        for (char sign : "+=-_".toCharArray()) {
            double factor = sign == '+' || sign == '=' ? 1.25 : 0.8;
            onTyped(sign, () -> camera.zoomAt(camera.width() / 2.0, camera.height() / 2.0, factor));
        }
        describe("Right-drag, arrows", "Pan");
        repeat(GLFW_KEY_LEFT, 0, () -> camera.panBy(PAN_POINTS * camera.pixelRatio(), 0));
        repeat(GLFW_KEY_RIGHT, 0, () -> camera.panBy(-PAN_POINTS * camera.pixelRatio(), 0));
        repeat(GLFW_KEY_UP, 0, () -> camera.panBy(0, PAN_POINTS * camera.pixelRatio()));
        repeat(GLFW_KEY_DOWN, 0, () -> camera.panBy(0, -PAN_POINTS * camera.pixelRatio()));
        describe("F, C", "Fit the world, follow the selected agent");
        bind(GLFW_KEY_F, 0, desk::fitView);
        bind(GLFW_KEY_C, 0, () -> desk.setFollows(!desk.follows()));
        LAYER_KEYS.forEach((layer, letter) -> bind(letter, 0, () -> desk.toggle(layer)));
        describe(
                LAYER_KEYS.values().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                "Layers: " + LAYER_KEYS.keySet().stream().map(Layer::key).collect(Collectors.joining(", ")));
        describe("Tab", "Hide or show the panels");
        bind(GLFW_KEY_TAB, 0, desk::togglePanels);
        describe("F12", "Save a picture of the window");
        bind(GLFW_KEY_F12, 0, desk.files()::photograph);
        describe("H, F1", "This help");
        bind(GLFW_KEY_H, 0, this::showHelp);
        bind(GLFW_KEY_F1, 0, this::showHelp);
    }

    private void bindFloors() {
        Viewpoint viewpoint = desk.viewpoint();
        describe(
                "Middle-drag, Ctrl+arrows",
                "With floors: turn and tilt (Shift+right-drag does too); Q looks from above");
        repeat(GLFW_KEY_LEFT, CONTROL, () -> viewpoint.turnBy(TURN, 0));
        repeat(GLFW_KEY_RIGHT, CONTROL, () -> viewpoint.turnBy(-TURN, 0));
        repeat(GLFW_KEY_UP, CONTROL, () -> viewpoint.turnBy(0, TURN));
        repeat(GLFW_KEY_DOWN, CONTROL, () -> viewpoint.turnBy(0, -TURN));
        bind(GLFW_KEY_Q, 0, viewpoint::toggleSlant);
        describe("L, Shift+L, I", "The next floor, the one before, the one under the cursor or all");
        repeat(GLFW_KEY_L, 0, () -> viewpoint.showNext(1));
        repeat(GLFW_KEY_L, SHIFT, () -> viewpoint.showNext(-1));
        bind(GLFW_KEY_I, 0, () -> viewpoint.isolate(mouse.spot().floor()));
    }

    private void bindEditing() {
        describe(
                "1 to 9, 0",
                "Tools: "
                        + mouse.tools().stream()
                                .map(tool -> tool.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", ")));
        for (int i = 0; i < mouse.tools().size(); i++) {
            Tool tool = mouse.tools().get(i);
            onTyped(Character.forDigit((i + 1) % 10, 10), () -> {
                mouse.choose(tool);
                if (!desk.hasPanels()) {
                    desk.say(tool.hint());
                }
            });
        }
        describe("S", "Snap to the grid");
        bind(GLFW_KEY_S, 0, () -> {
            mouse.brush().snaps ^= true;
            desk.say(
                    mouse.brush().snaps
                            ? "Snapping to a grid of " + Numbers.text(mouse.brush().gridStep)
                            : "Not snapping");
        });
        describe("Right-click", "Send the selected agents, or else everybody");
        describe("Shift+click, Ctrl+A", "Add to the selection, select all agents");
        bind(GLFW_KEY_A, CONTROL, () -> Commands.selectAll(desk));
        describe("N, Shift+N, ?", "Inspect the next agent, the next that is held up; print why in the terminal");
        onTyped('?', () -> Commands.tell(desk));
        repeat(GLFW_KEY_N, 0, () -> Commands.inspectNext(desk, false));
        repeat(GLFW_KEY_N, SHIFT, () -> Commands.inspectNext(desk, true));
        describe("Delete", "Delete the selection");
        bind(GLFW_KEY_DELETE, 0, () -> Commands.delete(desk));
        bind(GLFW_KEY_BACKSPACE, 0, () -> Commands.delete(desk));
        describe("Esc", "Dismiss, cancel or deselect");
        bind(GLFW_KEY_ESCAPE, 0, this::escape);
        describe("Ctrl+Z, Ctrl+Y", "Undo, redo");
        repeat(GLFW_KEY_Z, CONTROL, desk::undo);
        repeat(GLFW_KEY_Y, CONTROL, desk::redo);
        repeat(GLFW_KEY_Z, CONTROL | SHIFT, desk::redo);
        describe("PageUp, PageDown", "Previous, next demo");
        bind(GLFW_KEY_PAGE_UP, 0, () -> desk.files().openNextDemo(-1));
        bind(GLFW_KEY_PAGE_DOWN, 0, () -> desk.files().openNextDemo(1));
        describe("Ctrl+N, O, S, Q", "New, open, save (with Shift: save as), quit");
        bind(GLFW_KEY_N, CONTROL, desk.files()::openBlank);
        bind(
                GLFW_KEY_O,
                CONTROL,
                () -> withPanels(() -> desk.ask(Dialog.OPEN), "Drop a file on the window to open it."));
        bind(GLFW_KEY_S, CONTROL, desk.files()::save);
        bind(
                GLFW_KEY_S,
                CONTROL | SHIFT,
                () -> withPanels(desk.files()::askWhereToSave, "Ctrl+S saves under a free name."));
        bind(GLFW_KEY_Q, CONTROL, desk.files()::quit);
    }

    private void escape() {
        if (desk.notice() != null && desk.notice().isError()) {
            desk.dismissNotice();
        } else if (!mouse.tool().cancel()) {
            desk.selection().clear();
            mouse.choose(mouse.tools().get(0));
        }
    }

    private void changeSpeed(double factor) {
        desk.playback().setSpeed(desk.playback().speed() * factor);
        if (!desk.hasPanels() || !desk.showsPanels()) {
            desk.say("Speed " + desk.playback().speed() + "x");
        }
    }

    private void showHelp() {
        if (!desk.hasPanels()) {
            help.forEach(line -> System.err.printf("%-22s %s%n", line.keys(), line.meaning()));
        }
        withPanels(() -> desk.ask(Dialog.HELP), "The keys are listed in the terminal.");
    }

    private void withPanels(Runnable action, String otherwise) {
        if (desk.hasPanels()) {
            action.run();
        } else {
            desk.say(otherwise);
        }
    }

    private void describe(String keys, String meaning) {
        help.add(new Help(keys, meaning));
    }

    private void bind(int key, int modifiers, Runnable action) {
        bindings.add(new Binding(key, modifiers, false, action));
    }

    private void repeat(int key, int modifiers, Runnable action) {
        bindings.add(new Binding(key, modifiers, true, action));
    }

    private void onTyped(int codePoint, Runnable action) {
        typed.put(codePoint, action);
    }
}

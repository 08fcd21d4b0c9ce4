package dev.sidestep.workbench.tools;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import dev.sidestep.crowd.Agent;
import dev.sidestep.path.Path;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.run.LayerData;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.world.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mouse in the scene: the left button works the tool, the right sends or pans, and the wheel zooms. */
public final class Mouse {
    private static final double DRAG_POINTS = 4;
    private static final double ZOOM_A_NOTCH = 1.2;

    private final Desk desk;
    private final Brush brush = new Brush();
    private final ProbeTool probe;
    private final List<Tool> tools;
    private Tool tool;
    private @Nullable Playback playback;
    private Bounds area = new Bounds(0, 0, 1, 1);
    private double x = -1;
    private double y = -1;
    private double pressX;
    private double pressY;
    private int held = -1;
    private boolean dragged;

    public Mouse(Desk desk) {
        this.desk = desk;
        probe = new ProbeTool(desk, brush);
        tool = new SelectTool(desk);
        tools = List.of(
                tool,
                new ShapeTool(desk, brush, ShapeTool.Kind.WALL),
                new ShapeTool(desk, brush, ShapeTool.Kind.BOX),
                new ShapeTool(desk, brush, ShapeTool.Kind.PILLAR),
                new PolygonTool(desk),
                new ShapeTool(desk, brush, ShapeTool.Kind.AREA),
                new AgentTool(desk, brush, false),
                new AgentTool(desk, brush, true),
                probe);
    }

    /** Rounds to the power of ten just below {@code grain}, so that saved files hold short numbers. */
    public static double tidy(double value, double grain) {
        int places = (int) Math.ceil(-Math.log10(grain));
        return java.math.BigDecimal.valueOf(value)
                .setScale(places, java.math.RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    public void move(double toX, double toY) {
        dragged |= held >= 0 && Math.hypot(toX - pressX, toY - pressY) > DRAG_POINTS;
        if (dragged && held > GLFW_MOUSE_BUTTON_LEFT) {
            double ratio = desk.camera().pixelRatio();
            desk.setFollows(false);
            desk.camera().panBy((toX - x) * ratio, (toY - y) * ratio);
        }
        x = toX;
        y = toY;
    }

    public void press(int button, boolean shift) {
        if (held >= 0) {
            return;
        }
        held = button;
        dragged = false;
        pressX = x;
        pressY = y;
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            tool.press(worldX(), worldY(), shift);
        }
    }

    public void release(int button) {
        if (button != held) {
            return;
        }
        held = -1;
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            tool.release(worldX(), worldY(), dragged);
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT && !dragged) {
            Commands.send(desk, worldX(), worldY());
        }
    }

    public void zoom(double notches) {
        desk.camera().zoomAt(pixelX(), pixelY(), Math.pow(ZOOM_A_NOTCH, notches));
    }

    /** Lets the tool follow the cursor, and chooses the search that the layers explain. Once a frame. */
    public void update() {
        if (playback != desk.playback()) {
            playback = desk.playback();
            tool.cancel();
            brush.scaleTo(playback.usualRadius());
        }
        if (dragged || held < 0) {
            tool.track(worldX(), worldY());
        }
        Scene scene = desk.playback().scene();
        Path search = tool == probe ? probe.path() : null;
        if (search == null
                && (scene.layers().contains(Layer.SEARCH) || scene.layers().contains(Layer.RAW_PATH))) {
            Frame frame = scene.frame();
            Agent agent = desk.inspectedAgent(frame);
            int index = Math.max(desk.selection().inspected(frame), Math.min(0, frame.size() - 1));
            search = LayerData.trace(desk.playback().planner(), frame, index, agent == null ? 0 : agent.team());
        }
        scene.setSearch(search);
    }

    public void sketch(Sketch sketch) {
        if (isOverScene() || held >= 0) {
            tool.sketch(sketch, worldX(), worldY());
        }
    }

    /** Sets where the scene lies in the window, in points. */
    public void setArea(Bounds sceneArea) {
        area = sceneArea;
    }

    public boolean isOverScene() {
        return area.contains(x, y);
    }

    public List<Tool> tools() {
        return tools;
    }

    public Tool tool() {
        return tool;
    }

    public void choose(Tool chosen) {
        tool.cancel();
        tool = chosen;
    }

    public Brush brush() {
        return brush;
    }

    public double worldX() {
        return tidy(desk.camera().worldX(pixelX()), desk.camera().point());
    }

    public double worldY() {
        return tidy(desk.camera().worldY(pixelY()), desk.camera().point());
    }

    private double pixelX() {
        return (x - area.minX()) * desk.camera().pixelRatio();
    }

    private double pixelY() {
        return (y - area.minY()) * desk.camera().pixelRatio();
    }
}

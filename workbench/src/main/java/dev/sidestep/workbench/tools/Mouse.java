package dev.sidestep.workbench.tools;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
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
import dev.sidestep.world.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mouse in the scene: the left button works the tool, the right sends or pans, the middle turns, and the wheel zooms. */
public final class Mouse {
    private static final double DRAG_POINTS = 4;
    private static final double ZOOM_A_NOTCH = 1.2;
    private static final double RADIANS_A_POINT = 0.006;

    private final Desk desk;
    private final Brush brush = new Brush();
    private final Guide guide;
    private final SelectTool select;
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
    private boolean turns;
    /** The floor that the cursor was last over, on which it stays when it leaves the ground. */
    private int lastFloor;

    public Mouse(Desk desk) {
        this.desk = desk;
        probe = new ProbeTool(desk, brush);
        guide = new Guide(desk, brush);
        select = new SelectTool(guide);
        tool = select;
        tools = List.of(
                select,
                new ShapeTool(guide, ShapeTool.Kind.WALL),
                new ShapeTool(guide, ShapeTool.Kind.BOX),
                new ShapeTool(guide, ShapeTool.Kind.PILLAR),
                new PolygonTool(guide),
                new ShapeTool(guide, ShapeTool.Kind.AREA),
                new AgentTool(guide, false),
                new AgentTool(guide, true),
                probe,
                new LinkTool(guide));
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
        if (dragged && held > GLFW_MOUSE_BUTTON_LEFT && turns) {
            desk.viewpoint().turnBy((x - toX) * RADIANS_A_POINT, (y - toY) * RADIANS_A_POINT);
        } else if (dragged && held > GLFW_MOUSE_BUTTON_LEFT) {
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
        turns = (shift || button == GLFW_MOUSE_BUTTON_MIDDLE) && guide.levels().hasFloors();
        dragged = false;
        pressX = x;
        pressY = y;
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            tool.press(spot(), shift);
        }
    }

    public void release(int button) {
        if (button != held) {
            return;
        }
        held = -1;
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            tool.release(spot(), dragged);
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT && !dragged) {
            Spot goal = guide.placeOnGround(spot());
            if (goal != null) {
                Commands.send(desk, goal);
            }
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
            tool.track(spot());
        }
        Scene scene = desk.playback().scene();
        Path search = tool == probe ? probe.path() : null;
        if (search == null
                && (scene.layers().contains(Layer.SEARCH) || scene.layers().contains(Layer.RAW_PATH))) {
            Frame frame = scene.frame();
            Agent agent = desk.inspectedAgent(frame);
            int index = Math.max(desk.selection().inspected(frame), Math.min(0, frame.size() - 1));
            search = LayerData.trace(desk.plannerOnShow(), frame, index, agent == null ? 0 : agent.team());
        }
        scene.setSearch(search);
    }

    public void sketch(Sketch sketch) {
        if (tool == select) {
            select.sketchHandles(sketch);
        }
        if (isOverScene() || held >= 0) {
            Spot at = spot();
            if (tool.edits()) {
                guide.sketch(sketch.on(at.floor()), at);
            }
            tool.sketch(sketch.on(at.floor()), at);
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

    /** The place under the cursor: on the floor that the tool is working on, or else on the ground that is seen there. */
    public Spot spot() {
        Scene scene = desk.playback().scene();
        Spot spot = tool.floor() == Scene.ALL_FLOORS ? scene.spotAt(desk.camera(), pixelX(), pixelY()) : null;
        if (spot == null) {
            int floor = tool.floor() != Scene.ALL_FLOORS
                    ? tool.floor()
                    : scene.floor() != Scene.ALL_FLOORS ? scene.floor() : lastFloor;
            spot = scene.spotOn(floor < scene.levels().count() ? floor : 0, desk.camera(), pixelX(), pixelY());
        }
        lastFloor = spot.floor();
        return new Spot(
                spot.floor(),
                tidy(spot.x(), desk.camera().point()),
                tidy(spot.y(), desk.camera().point()));
    }

    private double pixelX() {
        return (x - area.minX()) * desk.camera().pixelRatio();
    }

    private double pixelY() {
        return (y - area.minY()) * desk.camera().pixelRatio();
    }
}

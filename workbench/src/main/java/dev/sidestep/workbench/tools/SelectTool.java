package dev.sidestep.workbench.tools;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Selection;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Selects by click or box, and drags agents, goals, obstacles, areas and their corners. */
final class SelectTool implements Tool {
    private static final int MOST_HANDLES = 500;

    private final Desk desk;
    private final Guide guide;
    private final Selection selection;
    private @Nullable Spot boxStart;
    private @Nullable Area areaUnderPress;
    private @Nullable Grab grab;
    /** The agent that is to be left as the only one selected, if the press turns out to be a click. */
    private int clicked = -1;

    SelectTool(Guide guide) {
        this.guide = guide;
        desk = guide.desk();
        selection = desk.selection();
    }

    @Override
    public String name() {
        return "Select";
    }

    @Override
    public String hint() {
        if (desk.presentRun() != null && Corners.of(selection.shape()).length > 0) {
            return "Drag a corner to move it, or the dot on an edge to add one. Click a corner and press Delete to remove it.";
        }
        return "Click an agent to inspect it, or drag a box."
                + (desk.playback() instanceof LiveRun ? " Drag agents, goals and obstacles. Right-click to send." : "");
    }

    @Override
    public boolean edits() {
        return false;
    }

    @Override
    public int floor() {
        return grab != null ? grab.floor() : boxStart != null ? boxStart.floor() : Scene.ALL_FLOORS;
    }

    @Override
    public void press(Spot at, boolean shift) {
        LiveRun run = desk.presentRun();
        Picker picker = new Picker(guide, at);
        Frame frame = desk.playback().scene().frame();
        grab = run == null ? null : ShapeGrab.corner(guide, onSelectedFloor(at));
        if (grab != null
                || pressAgent(frame, picker.agent(frame), at, shift)
                || (run != null && !shift && pressGoal(run, frame, picker.goal(frame), at))) {
            return;
        }
        Area wasSelected = selection.area();
        if (!shift) {
            selection.clear();
        }
        Link link = run == null ? null : picker.link(run);
        Obstacle obstacle = run == null ? null : picker.obstacle(run);
        areaUnderPress = run == null ? null : picker.area(run);
        if (link != null) {
            selection.select(link);
            return;
        } else if (obstacle != null) {
            selection.select(obstacle);
        } else if (wasSelected != null && areaUnderPress == wasSelected) {
            // Only an area that is already selected is dragged, or no box could start inside one.
            selection.select(wasSelected);
        }
        Shape shape = selection.shape();
        grab = shape == null ? null : ShapeGrab.whole(guide, shape, at);
        boxStart = shape == null ? at : null;
    }

    /** A corner on a floor's edge has another floor, or none, just beside it on the screen. */
    private Spot onSelectedFloor(Spot at) {
        Camera camera = desk.camera();
        return desk.playback()
                .scene()
                .spotOn(
                        selection.floor(),
                        camera,
                        camera.pixelX(at.x(), at.y()),
                        camera.pixelY(at.x(), at.y(), guide.levels().height(at)));
    }

    private boolean pressAgent(Frame frame, int index, Spot at, boolean shift) {
        if (index < 0) {
            return false;
        }
        int id = frame.id(index);
        if (!shift && !selection.agentIds().contains(id)) {
            selection.clear();
        }
        if (!shift || !selection.agentIds().remove(id)) {
            selection.addAgent(id);
        }
        LiveRun run = shift ? null : desk.presentRun();
        Agent held = run == null ? null : run.stage().agent(id);
        if (run != null && held != null) {
            grab = new AgentGrab(
                    guide,
                    selection.agents(run.stage()).stream()
                            .filter(agent -> agent.floor() == held.floor())
                            .toList(),
                    false,
                    Stage.spotOf(held),
                    at);
        }
        clicked = shift ? -1 : id;
        return true;
    }

    /** Takes the goal of all who share it, or if some of them are selected, of those. Only a plain point can be dragged. */
    private boolean pressGoal(LiveRun run, Frame frame, int index, Spot at) {
        Agent owner = index < 0 ? null : run.stage().agent(frame.id(index));
        Spot goal = owner == null ? null : owner.goal();
        List<Agent> sharers = run.simulation().crowd().agents().stream()
                .filter(agent -> goal != null
                        && goal.equals(agent.goal())
                        && run.simulation().describe(agent).goal() instanceof Goal.Point)
                .toList();
        if (goal == null || sharers.isEmpty()) {
            return false;
        }
        List<Agent> selected = sharers.stream()
                .filter(agent -> selection.agentIds().contains(agent.id()))
                .toList();
        List<Agent> agents = selected.isEmpty() ? sharers : selected;
        selection.clear();
        agents.forEach(agent -> selection.addAgent(agent.id()));
        grab = new AgentGrab(guide, agents, true, goal, at);
        return true;
    }

    @Override
    public void track(Spot at) {
        LiveRun run = desk.presentRun();
        if (run != null && grab != null) {
            grab.moveTo(run, at);
        }
    }

    @Override
    public void release(Spot at, boolean dragged) {
        try {
            if (dragged) {
                track(at);
            } else if (clicked >= 0) {
                selection.agentIds().retainAll(Set.of(clicked));
            }
            if (boxStart != null && dragged) {
                selectWithin(boxStart, at);
            } else if (boxStart != null && areaUnderPress != null) {
                selection.select(areaUnderPress);
            }
        } finally {
            cancel();
        }
    }

    /** A drag that is cut short stays where it got to, as an edit that can be undone. */
    @Override
    public boolean cancel() {
        boolean wasBusy = boxStart != null || grab != null;
        Edit edit = grab == null ? null : grab.edit();
        if (desk.playback() instanceof LiveRun run && edit != null) {
            run.remember(edit);
        }
        grab = null;
        boxStart = null;
        clicked = -1;
        return wasBusy;
    }

    @Override
    public void sketch(Sketch sketch, Spot at) {
        if (boxStart != null) {
            ShapeTool.marquee(sketch, boxStart, at);
        }
        if (grab != null) {
            guide.sketch(sketch, at);
        }
    }

    /** The handles of the selected shape, which show wherever the cursor is. */
    void sketchHandles(Sketch sketch) {
        double[] corners = Corners.of(desk.presentRun() == null ? null : selection.shape());
        double[] middles = Corners.middles(corners.length == 0 ? null : selection.shape());
        sketch.on(selection.floor());
        for (int at = 0; at < Math.min(middles.length, 2 * MOST_HANDLES); at += 2) {
            sketch.dot(middles[at], middles[at + 1], 3, Palette.BLUE);
        }
        for (int at = 0; at < Math.min(corners.length, 2 * MOST_HANDLES); at += 2) {
            sketch.dot(corners[at], corners[at + 1], 5.5, Palette.BLUE);
            sketch.dot(
                    corners[at], corners[at + 1], 3.8, at == 2 * selection.corner() ? Palette.ORANGE : Palette.WHITE);
        }
    }

    private void selectWithin(Spot from, Spot to) {
        Frame frame = desk.playback().scene().frame();
        Bounds box = ShapeTool.between(from, to);
        for (int i = 0; i < frame.size(); i++) {
            if (frame.floor(i) == from.floor() && box.contains(frame.x(i), frame.y(i))) {
                selection.addAgent(frame.id(i));
            }
        }
    }
}

package dev.sidestep.workbench.tools;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Spot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Places one agent or a group, and selects them, so that a right-click sends them off. */
public final class AgentTool implements Tool {
    /** Centres are at least this many radii apart. */
    private static final double TIGHTEST = 2.2;

    private static final double COMFORTABLE = 3;
    private static final double ROW_HEIGHT = Math.sqrt(3) / 2;
    private static final int MOST_SPOTS = 200_000;

    private final Desk desk;
    private final Brush brush;
    private final boolean placesGroups;
    private final Guide guide;
    private @Nullable Spot start;

    AgentTool(Guide guide, boolean placesGroups) {
        this.guide = guide;
        desk = guide.desk();
        brush = guide.brush();
        this.placesGroups = placesGroups;
    }

    public boolean placesGroups() {
        return placesGroups;
    }

    @Override
    public String name() {
        return placesGroups ? "Group" : "Agent";
    }

    @Override
    public String hint() {
        return (placesGroups ? "Click, or drag a box, to drop a group." : "Click to place an agent.")
                + " Then right-click to send.";
    }

    @Override
    public int floor() {
        return start == null ? Scene.ALL_FLOORS : start.floor();
    }

    @Override
    public void press(Spot at, boolean shift) {
        start = desk.readyToEdit() == null ? null : guide.fit(at);
    }

    @Override
    public void release(Spot at, boolean dragged) {
        Spot from = start;
        LiveRun run = cancel() ? desk.readyToEdit() : null;
        if (run == null || from == null) {
            return;
        }
        Crowd crowd = run.simulation().crowd();
        Spot to = guide.fit(at);
        List<Spot> spots;
        if (placesGroups) {
            double half = COMFORTABLE * brush.radius * Math.sqrt(brush.groupSize) / 2;
            spots = fill(
                    crowd,
                    to.floor(),
                    dragged
                            ? ShapeTool.between(from, to)
                            : new Bounds(to.x() - half, to.y() - half, to.x() + half, to.y() + half));
        } else {
            spots = crowd.hasRoom(to, brush.radius) ? List.of(to) : List.of();
        }
        if (spots.size() < (placesGroups ? brush.groupSize : 1)) {
            desk.say(spots.isEmpty() ? "There is no room there." : "There is room for only " + spots.size() + ".");
        }
        if (!spots.isEmpty()) {
            place(run, spots);
        }
    }

    @Override
    public boolean cancel() {
        boolean wasPressed = start != null;
        start = null;
        return wasPressed;
    }

    @Override
    public void sketch(Sketch sketch, Spot at) {
        Spot to = guide.fit(at);
        LiveRun run = desk.presentRun();
        if (placesGroups && start != null) {
            ShapeTool.marquee(sketch, start, to);
        } else if (run != null) {
            boolean fits = run.simulation().crowd().hasRoom(to, brush.radius);
            sketch.ring(to.x(), to.y(), brush.radius, 1.5, fits ? Palette.BLUE : Palette.VERMILION);
        }
    }

    private void place(LiveRun run, List<Spot> spots) {
        Traits traits = Traits.DEFAULT.withRadius(brush.radius).withSpeed(brush.speed);
        Map<Integer, AgentEntry> entries = new LinkedHashMap<>();
        spots.forEach(spot -> entries.put(
                run.log().newKey(), new AgentEntry(null, 0, run.stage().startAt(spot), new Goal.None(), traits)));
        run.apply(Edit.addingAgents("place " + Edit.count(spots.size()), entries));
        desk.selection().clear();
        for (Agent agent : run.simulation().crowd().agents()) {
            if (entries.containsKey(run.stage().keyOf(agent))) {
                desk.selection().addAgent(agent.id());
            }
        }
    }

    /** The loosest honeycomb that has room for the group in the box, or as many as fit. */
    private List<Spot> fill(Crowd crowd, int floor, Bounds box) {
        double tightest = Math.max(TIGHTEST * brush.radius, Math.sqrt(box.width() * box.height() / MOST_SPOTS));
        double spacing = Math.max(tightest, 1.2 * Math.sqrt(box.width() * box.height() / brush.groupSize));
        List<Spot> spots = honeycomb(crowd, floor, box, spacing);
        while (spots.size() < brush.groupSize && spacing > tightest) {
            spacing = Math.max(tightest, 0.9 * spacing);
            spots = honeycomb(crowd, floor, box, spacing);
        }
        return spots;
    }

    private List<Spot> honeycomb(Crowd crowd, int floor, Bounds box, double spacing) {
        List<Spot> spots = new ArrayList<>();
        for (int row = 0; row * spacing * ROW_HEIGHT <= box.height(); row++) {
            double y = Mouse.tidy(box.minY() + row * spacing * ROW_HEIGHT, brush.radius / 20);
            for (double across = row % 2 * spacing / 2; across <= box.width(); across += spacing) {
                double x = Mouse.tidy(box.minX() + across, brush.radius / 20);
                if (spots.size() < brush.groupSize && crowd.hasRoom(new Spot(floor, x, y), brush.radius)) {
                    spots.add(new Spot(floor, x, y));
                }
            }
        }
        return spots;
    }
}

package dev.sidestep.workbench.tools;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Bounds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    private boolean pressed;
    private double startX;
    private double startY;

    AgentTool(Desk desk, Brush brush, boolean placesGroups) {
        this.desk = desk;
        this.brush = brush;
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
    public void press(double x, double y, boolean shift) {
        pressed = desk.readyToEdit() != null;
        startX = x;
        startY = y;
    }

    @Override
    public void release(double x, double y, boolean dragged) {
        LiveRun run = cancel() ? desk.readyToEdit() : null;
        if (run == null) {
            return;
        }
        Crowd crowd = run.simulation().crowd();
        List<Start.Point> spots;
        if (placesGroups) {
            double half = COMFORTABLE * brush.radius * Math.sqrt(brush.groupSize) / 2;
            spots = fill(
                    crowd,
                    dragged
                            ? ShapeTool.between(startX, startY, x, y)
                            : new Bounds(x - half, y - half, x + half, y + half));
        } else {
            spots = crowd.hasRoom(x, y, brush.radius) ? List.of(new Start.Point(x, y)) : List.of();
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
        boolean wasPressed = pressed;
        pressed = false;
        return wasPressed;
    }

    @Override
    public void sketch(Sketch sketch, double x, double y) {
        LiveRun run = desk.presentRun();
        if (placesGroups && pressed) {
            ShapeTool.marquee(sketch, startX, startY, x, y);
        } else if (run != null) {
            boolean fits = run.simulation().crowd().hasRoom(x, y, brush.radius);
            sketch.ring(x, y, brush.radius, 1.5, fits ? Palette.BLUE : Palette.VERMILION);
        }
    }

    private void place(LiveRun run, List<Start.Point> spots) {
        Traits traits = Traits.DEFAULT.withRadius(brush.radius).withSpeed(brush.speed);
        Map<Integer, AgentEntry> entries = new LinkedHashMap<>();
        spots.forEach(spot -> entries.put(run.log().newKey(), new AgentEntry(null, 0, spot, new Goal.None(), traits)));
        run.apply(Edit.addingAgents("place " + Edit.count(spots.size()), entries));
        desk.selection().clear();
        for (Agent agent : run.simulation().crowd().agents()) {
            if (entries.containsKey(run.stage().keyOf(agent))) {
                desk.selection().addAgent(agent.id());
            }
        }
    }

    /** The loosest honeycomb that has room for the group in the box, or as many as fit. */
    private List<Start.Point> fill(Crowd crowd, Bounds box) {
        double tightest = Math.max(TIGHTEST * brush.radius, Math.sqrt(box.width() * box.height() / MOST_SPOTS));
        double spacing = Math.max(tightest, 1.2 * Math.sqrt(box.width() * box.height() / brush.groupSize));
        List<Start.Point> spots = honeycomb(crowd, box, spacing);
        while (spots.size() < brush.groupSize && spacing > tightest) {
            spacing = Math.max(tightest, 0.9 * spacing);
            spots = honeycomb(crowd, box, spacing);
        }
        return spots;
    }

    private List<Start.Point> honeycomb(Crowd crowd, Bounds box, double spacing) {
        List<Start.Point> spots = new ArrayList<>();
        for (int row = 0; row * spacing * ROW_HEIGHT <= box.height(); row++) {
            double y = Mouse.tidy(box.minY() + row * spacing * ROW_HEIGHT, brush.radius / 20);
            for (double across = row % 2 * spacing / 2; across <= box.width(); across += spacing) {
                double x = Mouse.tidy(box.minX() + across, brush.radius / 20);
                if (spots.size() < brush.groupSize && crowd.hasRoom(x, y, brush.radius)) {
                    spots.add(new Start.Point(x, y));
                }
            }
        }
        return spots;
    }
}

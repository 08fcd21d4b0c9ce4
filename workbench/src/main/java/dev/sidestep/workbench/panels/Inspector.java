package dev.sidestep.workbench.panels;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.Numbers;
import dev.sidestep.renderer.Frame;
import dev.sidestep.steering.Insight;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Encounter;
import dev.sidestep.workbench.desk.Story;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.run.Script;
import dev.sidestep.workbench.tools.Commands;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiStyleVar;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Says what the selection is doing and why; with nothing selected, what the scene is. */
final class Inspector {
    private static final float MAP_RADIUS = 48;
    private static final int EVENTS_SHOWN = 6;
    private static final int CHAIN_SHOWN = 4;

    private final Gui gui;
    private final Desk desk;
    private final Tuner tuner;
    private boolean tunes;

    Inspector(Gui gui, Desk desk) {
        this.gui = gui;
        this.desk = desk;
        tuner = new Tuner(desk);
    }

    void draw() {
        Frame frame = desk.playback().scene().frame();
        Story story = Story.of(desk);
        Link link = desk.selection().link();
        LiveRun run = desk.presentRun();
        Area area = desk.selection().area();
        if (story != null) {
            agent(story, run);
        } else if (run != null && link != null) {
            Widgets.heading(gui, "Link " + link.id());
            Widgets.paragraph(Theme.QUIET, link.spec().isOneWay() ? "It leads one way." : "It leads both ways.");
            deleteButton();
        } else if (run != null && desk.selection().shape() != null) {
            Widgets.heading(gui, area == null ? "Obstacle" : "Area");
            Widgets.paragraph(Theme.QUIET, "Drag it to move it.");
            if (area != null) {
                tuner.area(run, area);
            }
            deleteButton();
        } else {
            overview(frame);
        }
        tuner.finishGesture();
    }

    private void deleteButton() {
        if (ImGui.button(desk.selection().corner() < 0 ? "Delete" : "Delete the corner")) {
            desk.attempt(() -> Commands.delete(desk));
        }
    }

    private void overview(Frame frame) {
        Widgets.heading(gui, "Scene");
        if (!desk.playback().description().isEmpty()) {
            Widgets.paragraph(Theme.TEXT, desk.playback().description());
            ImGui.spacing();
        }
        events(frame.time());
        Bounds bounds = frame.scenery().bounds();
        Widgets.row("Size", Story.number(bounds.width()) + " \u00d7 " + Story.number(bounds.height()));
        Widgets.row("Agents", Numbers.grouped(frame.size()));
        AgentStatus[] statuses = AgentStatus.values();
        int[] counts = new int[statuses.length];
        for (int i = 0; i < frame.size(); i++) {
            counts[frame.status(i).ordinal()]++;
        }
        for (AgentStatus status : statuses) {
            if (counts[status.ordinal()] > 0) {
                Widgets.row("   " + nameOf(status), Numbers.grouped(counts[status.ordinal()]));
            }
        }
        ImGui.dummy(0, 6);
        Widgets.paragraph(
                Theme.QUIET,
                frame.size() == 0 && desk.playback() instanceof LiveRun
                        ? "Pick the Group tool, click to drop a crowd, then right-click to send it."
                        : "Click an agent to see what it is doing, and why.");
    }

    /** The scenario's events round this moment, with the latest picked out. */
    private void events(double time) {
        List<Script.Line> lines = desk.playback().script().lines();
        int past = desk.playback().script().countBefore(time);
        int first = Math.max(0, Math.min(past - EVENTS_SHOWN / 2, lines.size() - EVENTS_SHOWN));
        for (int i = first; i < Math.min(lines.size(), first + EVENTS_SHOWN); i++) {
            int colour = i == past - 1 ? Theme.ORANGE : Theme.QUIET;
            Widgets.text(colour, Numbers.rounded(lines.get(i).at(), 3) + " s");
            ImGui.sameLine(58);
            Widgets.paragraph(colour, lines.get(i).text());
        }
        ImGui.spacing();
    }

    private void agent(Story story, @Nullable LiveRun run) {
        Frame frame = story.frame();
        int i = story.index();
        int selected = desk.selection().agentIds().size();
        Agent agent = story.agent();
        String name = desk.playback().nameOf(frame.id(i));
        Widgets.heading(gui, "Agent " + frame.id(i) + (name == null ? "" : ": " + name));
        if (selected > 1) {
            Widgets.aside("of " + selected + " selected");
        }

        if (run != null && agent != null) {
            tunes = Widgets.tabs("Watch", "Tune", tunes);
            if (tunes) {
                tuner.agents(run, agent);
                return;
            }
        }
        facts(story);
        Insight insight = agent == null ? null : agent.insight();
        if (insight != null && insight.context() != null) {
            contextMap(insight.context());
        }
        neighbours(frame, i);
    }

    private void facts(Story story) {
        Frame frame = story.frame();
        int i = story.index();
        Agent agent = story.agent();
        Widgets.paragraph(story.obstruction() == null ? Theme.TEXT : Theme.WARNING, story.sentence());

        ImGui.spacing();
        Widgets.row("Status", nameOf(story.status()));
        story.orders().forEach(Widgets::row);
        Widgets.row("Radius", Story.number(frame.radius(i)));
        Widgets.row("Position", story.describe(frame.spot(i)));
        if (frame.scenery().levels().hasFloors()) {
            Widgets.row("Floor", frame.scenery().levels().name(frame.floor(i)));
        }
        if (frame.hasGoal(i)
                && !story.describe(frame.goal(i)).equals(story.orders().get("Target"))) {
            Widgets.row("Goal", story.describe(frame.goal(i)));
        }
        if (agent != null && agent.hasGoal()) {
            Widgets.row("Path", describePath(agent));
        }
        Widgets.row(Theme.GREEN, "Wants", velocity(frame.wantedX(i), frame.wantedY(i)));
        Widgets.row("Moves", velocity(frame.velocityX(i), frame.velocityY(i)));
        if (story.chain().isEmpty()) {
            Widgets.row("Waits for", "nobody");
        }
        for (int place = 0; place < Math.min(CHAIN_SHOWN, story.chain().size()); place++) {
            Widgets.row(
                    Theme.WARNING,
                    place == 0 ? "Waits for" : "   which for",
                    story.nameOf(story.chain().get(place)));
            if (ImGui.isItemClicked()) {
                inspect(story.chain().get(place));
            }
        }
        ImGui.pushStyleVar(ImGuiStyleVar.FramePadding, 2, 2);
        desk.setFollows(desk.follows() ^ ImGui.checkbox("Follow with the camera", desk.follows()));
        ImGui.popStyleVar();
    }

    private void neighbours(Frame frame, int self) {
        Widgets.heading(gui, "Neighbours");
        ImGui.sameLine(Widgets.VALUE_COLUMN + 14);
        Widgets.text(Theme.QUIET, "gap");
        Widgets.aside("collision in");
        List<Encounter> encounters = Encounter.around(frame, self);
        for (Encounter encounter : encounters) {
            if (ImGui.selectable("agent " + frame.id(encounter.index()))) {
                inspect(frame.id(encounter.index()));
            }
            ImGui.sameLine(Widgets.VALUE_COLUMN + 14);
            ImGui.textUnformatted(Story.number(encounter.gap()));
            ImGui.sameLine(180);
            boolean collides = Double.isFinite(encounter.seconds());
            Widgets.text(
                    collides ? Theme.WARNING : Theme.QUIET,
                    collides ? Story.number(encounter.seconds()) + " s" : "never");
        }
        if (encounters.isEmpty()) {
            Widgets.text(Theme.QUIET, "Nobody is near.");
        }
    }

    private void contextMap(Insight.Slots slots) {
        Widgets.heading(gui, "Context map");
        float x = ImGui.getCursorScreenPosX() + MAP_RADIUS;
        float y = ImGui.getCursorScreenPosY() + MAP_RADIUS;
        ImDrawList list = ImGui.getWindowDrawList();
        list.addCircleFilled(x, y, MAP_RADIUS, Theme.WELL);
        int count = slots.interest().length;
        for (int slot = 0; slot < count; slot++) {
            double angle = 2 * Math.PI * slot / count;
            spoke(list, x, y, angle, slots.interest()[slot], Theme.SKY, 5);
            spoke(list, x, y, angle, slots.danger()[slot], Theme.WARNING, 2);
        }
        spoke(list, x, y, slots.best(), 1, Theme.TEXT, 1.5f);
        list.addText(x + MAP_RADIUS + 16, y - 28, Theme.SKY, "interest (wide)");
        list.addText(x + MAP_RADIUS + 16, y - 8, Theme.WARNING, "danger (thin)");
        list.addText(x + MAP_RADIUS + 16, y + 12, Theme.TEXT, "best direction");
        ImGui.dummy(2 * MAP_RADIUS, 2 * MAP_RADIUS);
    }

    private void spoke(ImDrawList list, float x, float y, double angle, double value, int colour, float width) {
        float hub = 12;
        float reach = hub + (MAP_RADIUS - hub - 2) * (float) Math.max(0, Math.min(1, value));
        double onScreen =
                (desk.camera().isYDown() ? -angle : angle) - desk.camera().turn();
        float dx = (float) Math.cos(onScreen);
        float dy = (float) -Math.sin(onScreen);
        list.addLine(x + hub * dx, y + hub * dy, x + reach * dx, y + reach * dy, colour, width);
    }

    private void inspect(int id) {
        desk.selection().clear();
        desk.selection().addAgent(id);
    }

    private static String describePath(Agent agent) {
        double[] path = agent.remainingPath();
        double length = 0;
        for (int i = 0; i < path.length; i += 2) {
            length += Math.hypot(
                    path[i] - (i == 0 ? agent.x() : path[i - 2]), path[i + 1] - (i == 0 ? agent.y() : path[i - 1]));
        }
        int legs = Math.max(0, path.length / 2 - 1);
        return legs == 0 ? "none" : Story.number(length) + " in " + legs + (legs == 1 ? " leg" : " legs");
    }

    private static String velocity(double x, double y) {
        double speed = Math.hypot(x, y);
        long degrees = Math.floorMod(Math.round(Math.toDegrees(Math.atan2(y, x))), 360L);
        return Double.isNaN(speed)
                ? "not recorded"
                : speed == 0 ? "0" : Story.number(speed) + " /s at " + degrees + "\u00b0";
    }

    private static String nameOf(AgentStatus status) {
        return status.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

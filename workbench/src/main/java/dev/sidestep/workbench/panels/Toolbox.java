package dev.sidestep.workbench.panels;

import dev.sidestep.renderer.Layer;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.tools.AgentTool;
import dev.sidestep.workbench.tools.Brush;
import dev.sidestep.workbench.tools.Keys;
import dev.sidestep.workbench.tools.LinkTool;
import dev.sidestep.workbench.tools.Mouse;
import dev.sidestep.workbench.tools.ProbeTool;
import dev.sidestep.workbench.tools.ShapeTool;
import dev.sidestep.workbench.tools.Tool;
import imgui.ImGui;
import imgui.flag.ImGuiStyleVar;

/** The tools with their settings, and the layers. */
record Toolbox(Gui gui, Desk desk, Mouse mouse) {
    private static final float COLUMN = 66;
    private static final float TOOL_WIDTH = 74;
    private static final int LARGEST_GROUP = 5000;

    void draw() {
        Widgets.heading(gui, "Tools");
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 6, 7);
        for (int i = 0; i < mouse.tools().size(); i++) {
            Tool tool = mouse.tools().get(i);
            ImGui.beginDisabled(tool.edits() && !(desk.playback() instanceof LiveRun));
            if (i % 2 == 1) {
                ImGui.sameLine();
            }
            if (ImGui.selectable((i + 1) % 10 + "  " + tool.name(), tool == mouse.tool(), 0, TOOL_WIDTH, 0)) {
                mouse.choose(tool);
            }
            ImGui.endDisabled();
        }
        ImGui.popStyleVar();
        Widgets.heading(gui, "Layers");
        ImGui.pushStyleVar(ImGuiStyleVar.FramePadding, 2, 2);
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 6, 3);
        Keys.layerKeys().forEach((layer, letter) -> {
            if (ImGui.checkbox(
                    title(layer) + "###" + layer.key(),
                    desk.playback().scene().layers().contains(layer))) {
                desk.toggle(layer);
            }
            Widgets.tip(meaning(layer));
            Widgets.aside(letter.toString());
            if (layer == Layer.REACH && desk.playback().scene().layers().contains(layer)) {
                double usual = desk.playback().usualRadius();
                Widgets.label("Radius", COLUMN);
                desk.setReachRadius(Widgets.slider("reach", desk.reachRadius(), usual / 8, usual * 8, true));
            }
        });
        ImGui.popStyleVar(2);
        settings(mouse.tool(), mouse.brush());
    }

    private void settings(Tool tool, Brush brush) {
        double usual = desk.playback().usualRadius();
        if (tool instanceof AgentTool || tool instanceof ProbeTool) {
            Widgets.heading(gui, tool.name());
            Widgets.label("Radius", COLUMN);
            brush.radius = Widgets.slider("radius", brush.radius, usual / 4, usual * 8, true);
        }
        if (tool instanceof AgentTool placer) {
            Widgets.label("Speed", COLUMN);
            brush.speed = Widgets.slider("speed", brush.speed, usual / 2, usual * 40, true);
            if (placer.placesGroups()) {
                Widgets.label("Count", COLUMN);
                brush.groupSize = (int) Math.round(Widgets.slider("count", brush.groupSize, 2, LARGEST_GROUP, true));
            }
        }
        if (tool instanceof LinkTool) {
            Widgets.heading(gui, tool.name());
            brush.linkIsOneWay ^= ImGui.checkbox("One-way", brush.linkIsOneWay);
        }
        if (tool instanceof ShapeTool shapes && shapes.drawsAreas()) {
            Widgets.heading(gui, tool.name());
            Widgets.label("Cost", COLUMN);
            brush.areaCost = Widgets.slider("cost", brush.areaCost, 0.2, 20, true);
            brush.areaClosed ^= ImGui.checkbox("Closed", brush.areaClosed);
        }
    }

    private String title(Layer layer) {
        String title = layer == Layer.SEARCH
                ? "A* search"
                : layer.name().charAt(0) + layer.key().substring(1).replace('-', ' ');
        return desk.isSeeking(layer) ? title + "\u2026" : title;
    }

    private static String meaning(Layer layer) {
        return switch (layer) {
            case ROOMS -> "Rooms, and the doorways between them.";
            case ROADMAP -> "The graph on which paths are sought.";
            case SEARCH -> "The nodes that A* expands for the probe, or the selected agent, or the first.";
            case RAW_PATH -> "That search's path before smoothing (red) and after (black).";
            case PATHS -> "What is left of each agent's smoothed path.";
            case PASSAGES -> "Which way each one-lane passage flows just now.";
            case SENSES ->
                "The first steering agent's vision cone, whiskers and context map. Click another for its own.";
            case DENSITY -> "The share of the floor that is covered: yellow is sparse, purple is 70%.";
            case REACH -> "Where the centre of a body of this radius can go, in one colour for each connected part.";
            case TRAFFIC -> "How many are planned through each narrow place. Red is both ways at once.";
            case JOINT_PLANS -> "Those who are untangling a jam together, and the moves that they have left.";
            case TREES -> "The shared search for each goal that many agents have.";
            case REASONS -> "Whom agents wait for, and what keeps them from goals that they cannot reach.";
            default -> "";
        };
    }
}

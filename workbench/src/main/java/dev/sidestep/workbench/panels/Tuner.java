package dev.sidestep.workbench.panels;

import dev.sidestep.crowd.Agent;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.BehaviorType;
import dev.sidestep.steering.Body;
import dev.sidestep.steering.Setting;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.steering.Target;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.tools.Commands;
import dev.sidestep.world.Area;
import imgui.ImGui;
import imgui.flag.ImGuiSliderFlags;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Live sliders. Every movement acts at once, and a whole drag is undone as one edit. */
final class Tuner {
    private static final float COLUMN = 108;

    private final Desk desk;
    private final Map<String, Behavior> readyMade = new LinkedHashMap<>();
    private @Nullable Edit gesture;
    private @Nullable Patch areaBefore;

    Tuner(Desk desk) {
        this.desk = desk;
        for (BehaviorType type : BehaviorType.values()) {
            if (type.needs() == BehaviorType.Needs.NOTHING) {
                readyMade.put(type.key(), StockBehavior.of(type, List.of(), List.of()));
            } else if (type.needs() == BehaviorType.Needs.TARGET) {
                readyMade.put(type.key(), StockBehavior.of(type, List.of(Target.nearest()), List.of()));
            }
        }
    }

    /** Shows one agent's values; a change goes to all that are selected. */
    void agents(LiveRun run, Agent shown) {
        double usual = run.usualRadius();

        Widgets.label("Radius", COLUMN);
        double radius = Widgets.slider("radius", shown.radius(), usual / 4, usual * 8, true);
        if (radius != shown.radius()) {
            change(
                    run,
                    "resize",
                    agent -> agent.setRadius(radius),
                    agent -> restoring(agent.radius(), Agent::setRadius));
        }
        Widgets.label("Speed", COLUMN);
        double speed = Widgets.slider("speed", shown.speed(), usual / 2, usual * 40, true);
        if (speed != shown.speed()) {
            change(
                    run,
                    "change speed",
                    agent -> agent.setSpeed(speed),
                    agent -> restoring(agent.speed(), Agent::setSpeed));
        }
        chooseBehavior(run, shown);
        if (shown.behavior() instanceof StockBehavior behavior) {
            Body body = new Body().size(shown.radius()).speeds(shown.speed(), shown.maxSpeed());
            StockBehavior tuned = settings(behavior, body);
            if (tuned != null) {
                change(
                        run,
                        "tune a behaviour",
                        agent -> agent.setBehavior(tuned),
                        agent -> Edit.ordersOf(run.stage(), agent));
            }
        }
    }

    void area(LiveRun run, Area area) {
        Patch now = Patch.of(area);
        Widgets.label("Cost", COLUMN);
        double cost = Widgets.slider("cost", now.cost(), 0.2, 20, true);
        boolean closed = now.closedTeams() != 0;
        int teams = ImGui.checkbox("Closed", closed) ? (closed ? 0 : -1) : now.closedTeams();
        Patch after = new Patch(now.floor(), now.shape(), cost, teams, now.speedFactor());
        if (!after.equals(now)) {
            areaBefore = areaBefore == null ? now : areaBefore;
            gesture = Edit.ofArea("change an area", areaBefore, after);
            desk.attempt(() -> run.preview(Edit.ofArea("", now, after).forward()));
        }
    }

    /** Makes the drag undoable once the slider is let go. Once a frame. */
    void finishGesture() {
        if (gesture != null && !ImGui.isAnyItemActive()) {
            if (desk.playback() instanceof LiveRun run) {
                run.remember(gesture);
            }
            gesture = null;
            areaBefore = null;
        }
    }

    private void chooseBehavior(LiveRun run, Agent shown) {
        String current = shown.behavior() instanceof StockBehavior stock
                ? stock.type().key()
                : shown.behavior() == null ? "none" : "custom";
        Widgets.label("Behaviour", COLUMN);
        if (ImGui.beginCombo("##behaviour", current)) {
            if (ImGui.selectable("none")) {
                desk.attempt(() -> Commands.order(run, "stop", desk.selection().agents(run.stage()), Edit::halt));
            }
            readyMade.forEach((name, behavior) -> {
                if (ImGui.selectable(name)) {
                    List<Agent> agents = desk.selection().agents(run.stage());
                    desk.attempt(() -> Commands.order(run, "steer", agents, agent -> agent.setBehavior(behavior)));
                }
            });
            ImGui.endCombo();
        }
    }

    /** Returns the behaviour with the user's change, or null if there was none. */
    private @Nullable StockBehavior settings(StockBehavior behavior, Body body) {
        List<StockBehavior> changed = new ArrayList<>();
        for (Setting setting : behavior.type().settings()) {
            double before = behavior.value(setting, body);
            double after = control(setting, before, body);
            if (after != before) {
                desk.attempt(() -> changed.add(behavior.with(setting, after)));
            }
        }
        for (int i = 0; i < behavior.parts().size(); i++) {
            StockBehavior part = behavior.parts().get(i);
            ImGui.pushID(i);
            Widgets.text(Theme.SKY, part.type().key());
            StockBehavior tuned = settings(part, body);
            ImGui.popID();
            if (tuned != null) {
                List<StockBehavior> parts = new ArrayList<>(behavior.parts());
                parts.set(i, tuned);
                changed.add(behavior.withParts(parts));
            }
        }
        return changed.isEmpty() ? null : changed.get(0);
    }

    private static double control(Setting setting, double value, Body body) {
        Widgets.label(setting.key(), COLUMN);
        String id = "setting " + setting.key();
        double min = setting.sliderMin(body);
        double max = setting.sliderMax(body);
        double result =
                switch (setting.kind()) {
                    case NUMBER -> Widgets.slider(id, value, min, max, false);
                    case FLAG -> ImGui.checkbox("##" + id, value != 0) ? 1 - value : value;
                    case COUNT -> {
                        int[] count = {(int) value};
                        ImGui.sliderInt("##" + id, count, (int) min, (int) max, "%d", ImGuiSliderFlags.AlwaysClamp);
                        yield count[0];
                    }
                };
        Widgets.tip(setting.description());
        return result;
    }

    private void change(LiveRun run, String label, Consumer<Agent> change, Function<Agent, Consumer<Agent>> restorer) {
        Edit edit = Edit.changingAgents(label, run.stage(), desk.selection().agents(run.stage()), change, restorer);
        desk.attempt(() -> {
            run.preview(edit.forward());
            gesture = new Edit(label, edit.forward(), gesture == null ? edit.back() : gesture.back());
        });
    }

    private static Consumer<Agent> restoring(double value, java.util.function.ObjDoubleConsumer<Agent> setter) {
        return agent -> setter.accept(agent, value);
    }
}

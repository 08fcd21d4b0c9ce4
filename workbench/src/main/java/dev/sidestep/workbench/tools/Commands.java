package dev.sidestep.workbench.tools;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.renderer.Frame;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Area;
import dev.sidestep.world.Obstacle;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector2d;

/** What can be done to the selection. */
public final class Commands {
    private static final Set<AgentStatus> HELD_UP =
            Set.of(AgentStatus.WAITING, AgentStatus.YIELDING, AgentStatus.STUCK, AgentStatus.UNREACHABLE);

    private Commands() {}

    /** Sends the selected agents, or everybody if none is selected, to the free point nearest to this one. */
    public static void send(Desk desk, double x, double y) {
        LiveRun run = desk.readyToEdit();
        if (run == null) {
            return;
        }
        List<Agent> selected = desk.selection().agents(run.stage());
        List<Agent> agents =
                selected.isEmpty() ? List.copyOf(run.simulation().crowd().agents()) : selected;
        if (agents.isEmpty()) {
            desk.say("There is nobody to send. Place agents with the Agent or Group tool.");
            return;
        }
        Vector2d goal = new Vector2d(x, y);
        double radius = agents.stream().mapToDouble(Agent::radius).max().orElseThrow();
        // A little clear of the wall, so that the goal is still free when read back from a file.
        if (!run.simulation().world().isFree(x, y, radius)) {
            run.simulation().world().nearestFreePoint(x, y, 1.01 * radius, goal);
        }
        order(run, "send", agents, Edit.sendingTo(goal.x, goal.y));
        desk.say("Sent " + Edit.count(agents.size()) + (run.isPlaying() ? "" : ". Press Space to play."));
    }

    /** Gives agents a new goal or behaviour. */
    public static void order(LiveRun run, String verb, List<Agent> agents, Consumer<Agent> order) {
        String label = verb + " " + Edit.count(agents.size());
        run.apply(Edit.changingAgents(label, run.stage(), agents, order, agent -> Edit.ordersOf(run.stage(), agent)));
    }

    public static void delete(Desk desk) {
        LiveRun run = desk.readyToEdit();
        if (run == null) {
            return;
        }
        Obstacle obstacle = desk.selection().obstacle();
        Area area = desk.selection().area();
        List<Agent> agents = desk.selection().agents(run.stage());
        if (obstacle != null) {
            run.apply(Edit.ofObstacle("delete an obstacle", obstacle.shape(), null));
        } else if (area != null) {
            run.apply(Edit.ofArea("delete an area", Patch.of(area), null));
        } else if (!agents.isEmpty()) {
            run.apply(Edit.removingAgents(run.stage(), agents));
        }
        desk.selection().clear();
    }

    /** Selects the agent after the inspected one, or the next that is held up, and brings it into view. */
    public static void inspectNext(Desk desk, boolean heldUp) {
        Frame frame = desk.playback().scene().frame();
        int from = desk.selection().inspected(frame);
        for (int ahead = 1; ahead <= frame.size(); ahead++) {
            int i = (from + ahead) % frame.size();
            if (!heldUp || HELD_UP.contains(frame.status(i))) {
                desk.selection().clear();
                desk.selection().addAgent(frame.id(i));
                if (!desk.camera().sees(frame.x(i), frame.y(i), frame.x(i), frame.y(i), 0)) {
                    desk.camera().lookAt(frame.x(i), frame.y(i));
                }
                return;
            }
        }
        desk.say(heldUp ? "Nobody is held up." : "There is nobody to inspect.");
    }

    public static void selectAll(Desk desk) {
        Frame frame = desk.playback().scene().frame();
        for (int i = 0; i < frame.size(); i++) {
            desk.selection().addAgent(frame.id(i));
        }
    }
}

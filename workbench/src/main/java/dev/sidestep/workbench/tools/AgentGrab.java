package dev.sidestep.workbench.tools;

import dev.sidestep.crowd.Agent;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Spot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A drag of some agents, or of the goal that they share. Either goes to whichever floor is under the cursor. */
final class AgentGrab implements Grab {
    private final Guide guide;
    private final List<Agent> agents;
    private final boolean ofGoal;
    /** From the cursor to the thing that it holds, and by id, from that to each agent. */
    private final Vector2d hold;

    private final Map<Integer, Vector2d> offsets = new HashMap<>();
    private @Nullable Spot last;
    private @Nullable Edit whole;

    /** {@code held} is where the grabbed agent or goal is. */
    AgentGrab(Guide guide, List<Agent> agents, boolean ofGoal, Spot held, Spot cursor) {
        this.guide = guide;
        this.agents = agents;
        this.ofGoal = ofGoal;
        hold = new Vector2d(held.x() - cursor.x(), held.y() - cursor.y());
        agents.forEach(agent -> offsets.put(agent.id(), new Vector2d(agent.x() - held.x(), agent.y() - held.y())));
    }

    @Override
    public void moveTo(LiveRun run, Spot at) {
        Spot to = guide.placeOnGround(guide.levels()
                .walk(
                        at,
                        Mouse.tidy(at.x() + hold.x, guide.reach() / 10),
                        Mouse.tidy(at.y() + hold.y, guide.reach() / 10)));
        List<Agent> present = agents.stream().filter(Agent::isPresent).toList();
        // While the run plays, an agent that is held still would walk out of the hand.
        if (to == null || present.isEmpty() || (to.equals(last) && (ofGoal || !run.isPlaying()))) {
            return;
        }
        last = to;
        Edit edit = ofGoal ? Commands.sending(run, "move the goal of", present, to) : putting(run.stage(), present, to);
        run.preview(edit.forward());
        whole = new Edit(edit.label(), edit.forward(), whole == null ? edit.back() : whole.back());
    }

    private Edit putting(Stage stage, List<Agent> present, Spot to) {
        Map<Agent, Spot> places = new LinkedHashMap<>();
        for (Agent agent : present) {
            Vector2d offset = Objects.requireNonNull(offsets.get(agent.id()));
            places.put(
                    agent,
                    Commands.clearOfWalls(
                            stage.simulation().world(),
                            guide.levels().walk(to, to.x() + offset.x, to.y() + offset.y),
                            agent.radius()));
        }
        return Edit.movingAgents(stage, places);
    }

    @Override
    public @Nullable Edit edit() {
        return whole;
    }
}

package dev.sidestep.renderer;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a crowd into frames, and gives each agent a colour that it keeps. */
final class CrowdRecorder {
    private final List<String> behaviorKinds = new ArrayList<>();
    private int[] colours = new int[0];
    private @Nullable World world;
    private long revision;
    private @Nullable Scenery scenery;

    void record(Crowd crowd, History history) {
        if (scenery == null || crowd.world() != world || crowd.world().revision() != revision) {
            world = crowd.world();
            revision = world.revision();
            scenery = Scenery.of(world);
        }
        List<Agent> agents = crowd.agents();
        Frame frame = history.begin(crowd.steps(), crowd.time(), scenery, agents.size());
        for (int i = 0; i < agents.size(); i++) {
            Agent agent = agents.get(i);
            Agent other = agent.yieldsTo();
            frame.add(agent.id(), agent.x(), agent.y(), agent.radius(), colourOf(agent))
                    .withMotion(agent.velocityX(), agent.velocityY(), agent.heading())
                    .withWanted(agent.wantedVelocityX(), agent.wantedVelocityY())
                    .withStatus(agent.status(), other == null ? -1 : other.id());
            if (agent.hasGoal()) {
                frame.withGoal(agent.goalX(), agent.goalY());
            }
        }
    }

    private int colourOf(Agent agent) {
        int id = agent.id();
        if (id >= colours.length) {
            colours = Arrays.copyOf(colours, 2 * id + 16);
        }
        if (colours[id] == 0) {
            Behavior behavior = agent.behavior();
            if (behavior != null) {
                colours[id] = colourOfKind(
                        behavior instanceof StockBehavior stock
                                ? stock.type().key()
                                : behavior.getClass().getName());
            } else if (agent.hasGoal()) {
                colours[id] = Palette.ofTrip(agent.goalX() - agent.x(), agent.goalY() - agent.y());
            } else {
                return Palette.GREY;
            }
        }
        return colours[id];
    }

    private int colourOfKind(String kind) {
        if (!behaviorKinds.contains(kind)) {
            behaviorKinds.add(kind);
        }
        // Past blue and orange, which most travellers wear.
        return Palette.cycle(2 + behaviorKinds.indexOf(kind));
    }
}

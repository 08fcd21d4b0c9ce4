package dev.sidestep.renderer;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.BehaviorType;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.steering.Target;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Copies a crowd into frames, and gives each agent a colour that it keeps. */
final class CrowdRecorder {
    private static final int MOST_GOALS_REMEMBERED = 256;

    private final Map<Vector2d, Integer> goalColours = new HashMap<>();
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
            // A follower's goal is just where its present route ends, and a horde of those would hide its target.
            if (agent.hasGoal() && agent.followed() == null) {
                frame.withGoal(agent.goalX(), agent.goalY());
            } else {
                Target.Point mark = markOf(agent.behavior());
                if (mark != null) {
                    frame.withGoal(mark.x(), mark.y());
                }
            }
            if (scenery.levels().hasFloors()) {
                addFloors(agent, frame);
            }
        }
    }

    private static void addFloors(Agent agent, Frame frame) {
        int i = frame.size() - 1;
        frame.withFloor(agent.floor(), agent.z());
        if (frame.hasGoal(i)) {
            Spot goal = agent.goal();
            frame.withGoal(
                    goal != null ? goal : frame.scenery().levels().walk(frame.spot(i), frame.goalX(i), frame.goalY(i)));
        }
    }

    private static Target.@Nullable Point markOf(@Nullable Behavior behavior) {
        return behavior instanceof StockBehavior stock
                        && (stock.type() == BehaviorType.SEEK || stock.type() == BehaviorType.ARRIVE)
                        && stock.targets().get(0) instanceof Target.Point mark
                ? mark
                : null;
    }

    private int colourOf(Agent agent) {
        int id = agent.id();
        if (id >= colours.length) {
            colours = Arrays.copyOf(colours, 2 * id + 16);
        }
        if (colours[id] == 0) {
            Behavior behavior = agent.behavior();
            if (behavior != null) {
                colours[id] = colourOfKind(kindOf(behavior));
            } else if (agent.followed() != null) {
                colours[id] = colourOfKind("followers on layer " + agent.layer());
            } else if (agent.hasGoal() && changesHeight(agent)) {
                colours[id] = Palette.cycle(agent.floor());
            } else if (agent.hasGoal()) {
                colours[id] = colourOfTrip(agent);
            } else {
                return Palette.GREY;
            }
        }
        return colours[id];
    }

    private boolean changesHeight(Agent agent) {
        Levels levels = Objects.requireNonNull(scenery).levels();
        Spot goal = Objects.requireNonNull(agent.goal());
        return goal.floor() != agent.floor() && Math.abs(levels.height(goal) - agent.z()) > levels.headroom;
    }

    /** Those who share a goal share a colour, wherever they come from. */
    private int colourOfTrip(Agent agent) {
        Vector2d goal = new Vector2d(agent.goalX(), agent.goalY());
        int colour = goalColours.getOrDefault(goal, Palette.ofTrip(goal.x - agent.x(), goal.y - agent.y()));
        if (goalColours.size() < MOST_GOALS_REMEMBERED) {
            goalColours.put(goal, colour);
        }
        return colour;
    }

    private static String kindOf(Behavior behavior) {
        return behavior instanceof StockBehavior stock
                ? stock.type().key()
                        + stock.parts().stream().map(CrowdRecorder::kindOf).toList()
                : behavior.getClass().getName();
    }

    private int colourOfKind(String kind) {
        if (!behaviorKinds.contains(kind)) {
            behaviorKinds.add(kind);
        }
        // Past blue and orange, which most travellers wear.
        return Palette.cycle(2 + behaviorKinds.indexOf(kind));
    }
}

package dev.sidestep.workbench.run;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.ReachMap;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Scenery;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the layers that follow from the world on show, only while they are on and only when that changes. */
public final class LayerData {
    private final Survey<Map<Integer, RoomMap>> rooms = new Survey<>(LayerData::roomsOf);
    private final Survey<ReachMap> reach = new Survey<>(ReachMap::of);
    private @Nullable Scenery roadmapIsOf;
    private @Nullable Scenery plannerIsOf;
    private @Nullable Planner pastPlanner;
    private final Function<World, Planner> planners;

    /** The function makes the planners of past worlds. */
    public LayerData(Function<World, Planner> planners) {
        this.planners = planners;
    }

    /** The search from where the agent stands to its goal, if it has one. */
    public static @Nullable Path trace(Planner planner, Frame frame, int index, int team) {
        if (index < 0 || !frame.hasGoal(index)) {
            return null;
        }
        // A frame's floats can put an agent that touches a wall a hair inside it.
        double radius = Double.parseDouble(Float.toString((float) frame.radius(index)));
        Spot from = Objects.requireNonNullElse(
                Stage.freeNear(planner.world(), frame.spot(index), radius), frame.spot(index));
        return planner.plan(
                PathQuery.of(from, frame.goal(index)).radius(radius).team(team).traced());
    }

    /** A planner on the world as it was at the moment on show; {@code newest} is on that of the last frame. */
    @SuppressWarnings("ReferenceEquality") // A scenery is immutable and large: a new one means a change.
    public Planner plannerOnShow(Scene scene, Planner newest) {
        Scenery scenery = scene.frame().scenery();
        if (scenery == scene.history().last().scenery()) {
            return newest;
        }
        if (pastPlanner == null || scenery != plannerIsOf) {
            plannerIsOf = scenery;
            pastPlanner = planners.apply(scenery.toWorld());
        }
        return pastPlanner;
    }

    @SuppressWarnings("ReferenceEquality")
    public void updateRoadmap(Scene scene, Planner newest, double radius) {
        if (scene.layers().contains(Layer.ROADMAP) && scene.frame().scenery() != roadmapIsOf) {
            roadmapIsOf = scene.frame().scenery();
            scene.setRoadmap(plannerOnShow(scene, newest).roadmap(radius));
        }
    }

    /** Brings the rooms and the reach up to date: in the background, or if {@code waits}, now. */
    public void updateSurveys(Scene scene, double radius, double reachRadius, boolean waits) {
        if (scene.layers().contains(Layer.ROOMS)) {
            rooms.update(scene.frame().scenery(), radius, waits, scene::setRoomsByFloor);
        }
        if (scene.layers().contains(Layer.REACH)) {
            reach.update(scene.frame().scenery(), reachRadius, waits, scene::setReach);
        }
    }

    public boolean isSeeking(Layer layer) {
        return (layer == Layer.ROOMS && rooms.isUnderWay()) || (layer == Layer.REACH && reach.isUnderWay());
    }

    private static Map<Integer, RoomMap> roomsOf(Scenery scenery, double radius) {
        return IntStream.range(0, scenery.levels().count())
                .boxed()
                .collect(Collectors.toMap(floor -> floor, floor -> RoomMap.find(scenery.planOf(floor), radius)));
    }
}

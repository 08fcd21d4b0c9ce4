package dev.sidestep.renderer;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A part of the picture that can be switched on and off. */
public enum Layer {
    /** Floor, obstacles, areas and links. Without it, the rest is drawn over what the target already holds. */
    WORLD,
    /** The rooms and doorways given to {@link Scene#setRooms}. */
    ROOMS,
    /** The roadmap given to {@link Scene#setRoadmap}. */
    ROADMAP,
    /** The nodes that A* expanded for the path given to {@link Scene#setSearch}. */
    SEARCH,
    /** That path as A* found it, before smoothing. */
    RAW_PATH,
    /** What is left of each agent's smoothed path. */
    PATHS,
    /** The direction that each one-lane passage has just now. */
    PASSAGES,
    /** The vision cone, whiskers and context map of the first steering agent that has any. */
    SENSES,
    /** Where the agents have been. */
    TRAILS,
    /** The share of the floor that bodies cover. */
    DENSITY,
    GOALS,
    AGENTS,
    /** The ground given to {@link Scene#setReach}, coloured by connected part. */
    REACH,
    /** How many are planned through each narrow place, each way. */
    TRAFFIC,
    /** The moves that joint plans have yet to make. */
    JOINT_PLANS,
    /** The trees that serve the goals which many share. */
    TREES,
    /** Whom agents wait for, and what keeps them from goals that they cannot reach. */
    REASONS;

    /** The name used in files and on the command line, such as {@code raw-path}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The layer with that {@link #key()}. */
    public static Layer ofKey(String key) {
        for (Layer layer : values()) {
            if (layer.key().equalsIgnoreCase(key.strip())) {
                return layer;
            }
        }
        String known = Arrays.stream(values()).map(Layer::key).collect(Collectors.joining(", "));
        throw new IllegalArgumentException("unknown layer \"" + key + "\"; the layers are " + known);
    }
}

package dev.sidestep.formats.scenario;

import dev.sidestep.world.Shape;
import org.jspecify.annotations.Nullable;

/** An obstacle, with the id by which events know it. */
public record ObstacleEntry(@Nullable String id, Shape shape) {}

package dev.sidestep.formats.scenario;

import dev.sidestep.world.LinkSpec;
import org.jspecify.annotations.Nullable;

/** A link, with the id by which events know it. */
public record LinkEntry(@Nullable String id, LinkSpec spec) {}

package dev.sidestep.path.internal;

import dev.sidestep.path.Narrows;
import dev.sidestep.path.Obstruction;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import org.jspecify.annotations.Nullable;

/** Works out why a trip fails. Its roadmaps are its own, and are built when first needed, so that asking never changes a run. */
public final class Diagnosis {
    /** Beyond these, samples only cost time: a complete roadmap needs none. */
    private static final int MOST_SAMPLES = 1000;
    /** An agent that stands against a wall may be this far short of its radius from it. */
    private static final double TOUCHING = 0.998;

    private final World world;
    private final Roadmaps roadmaps;
    private @Nullable OpenWorld open;

    /** What stops an agent, and where. */
    public record Culprit(Obstruction.Cause cause, Spot place, @Nullable Area area, @Nullable Link link) {
        Culprit(Obstruction.Cause cause, Spot place) {
            this(cause, place, null, null);
        }
    }

    /** See {@link Obstruction}. */
    public record Verdict(Culprit culprit, double largestRadius, @Nullable Narrows narrows) {}

    /** With the planner's own samples, so that the planner agrees with it about a radius that only just fits. */
    public Diagnosis(World world, Roadmap.Sampling sampling) {
        this.world = world;
        roadmaps = new Roadmaps(
                Terrain.of(world),
                new Roadmap.Sampling(Math.min(MOST_SAMPLES, sampling.samples()), sampling.seed(), true),
                null);
        roadmaps.doWithoutAtlases();
    }

    /** Null if there is a way. Footprints on the given layers block it. */
    public synchronized @Nullable Verdict of(Spot from, Spot to, double radius, int team, int layers) {
        Trial trial = new Trial(roadmaps, from, to, team, roadmaps.layersFor(layers));
        double startRoom = trial.room(from);
        double goalRoom = trial.room(to);
        double most = Math.min(radius, Math.min(startRoom, goalRoom));
        boolean fits = startRoom >= TOUCHING * radius && goalRoom >= radius;
        if (fits && trial.succeeds(most)) {
            return null;
        }
        double largest = most > 1e-3 * radius ? WidestWay.radius(trial, most) : 0;
        Narrows narrows = largest > 0 && (fits || 1.001 * largest < most) ? WidestWay.narrows(trial, largest) : null;
        Culprit culprit;
        if (!fits) {
            boolean atStart = startRoom < TOUCHING * radius;
            culprit = atStart ? new Culprit(Obstruction.Cause.START_BLOCKED, from) : atGoal(trial, radius);
        } else {
            Culprit bar = OpenWorld.differsFrom(world, team) ? bar(trial, most, largest) : null;
            culprit = bar != null
                    ? bar
                    : new Culprit(
                            largest > 0 ? Obstruction.Cause.GAP : Obstruction.Cause.NO_OPENING,
                            narrows != null ? narrows.middle() : to);
        }
        return new Verdict(culprit, largest, narrows);
    }

    private Culprit atGoal(Trial trial, double radius) {
        Culprit cover =
                OpenWorld.differsFrom(world, trial.team) && open().repeat(trial).room(trial.to) >= radius
                        ? open().cover(trial, trial.to, radius)
                        : null;
        return cover != null ? cover : new Culprit(Obstruction.Cause.GOAL_BLOCKED, trial.to);
    }

    /** What the host could open. If nothing at all gets through, that counts even if only a smaller agent would then. */
    private @Nullable Culprit bar(Trial trial, double radius, double largest) {
        double tried = largest > 0 || open().repeat(trial).succeeds(radius)
                ? radius
                : WidestWay.radius(open().repeat(trial), radius);
        return tried > 0 ? open().culprit(trial, tried) : null;
    }

    private OpenWorld open() {
        if (open == null || open.revision != world.revision()) {
            open = new OpenWorld(world);
        }
        return open;
    }
}

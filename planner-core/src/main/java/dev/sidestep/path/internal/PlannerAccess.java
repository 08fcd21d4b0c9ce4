package dev.sidestep.path.internal;

import dev.sidestep.roadmap.Roadmaps;

/** Opens a {@link RoadmapsOwner}; a static method on that class would be inherited into the API. */
public final class PlannerAccess {
    private PlannerAccess() {}

    public static Roadmaps roadmaps(RoadmapsOwner planner) {
        return planner.roadmaps;
    }
}
